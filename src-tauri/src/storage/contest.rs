use serde_json::Value;

/// Which of two results is the better one.
#[derive(Clone, Copy)]
pub enum Order {
    HigherIsBetter,
    LowerIsBetter,
}

/// Something that the player can hold a best in.
pub struct Contest {
    /// Its key among the stored bests.
    pub key: String,
    pub order: Order,
    /// The largest possible result. A stored best above it could hide every real one.
    pub limit: u64,
}

impl Contest {
    pub fn beats(&self, result: u64, best: u64) -> bool {
        match self.order {
            Order::HigherIsBetter => result > best,
            Order::LowerIsBetter => result < best,
        }
    }

    /// Zero is never a best: no time could beat it. The first release stored it all the same.
    pub fn counts(result: u64) -> bool {
        result > 0
    }

    /// A stored best, if it is a possible result.
    pub fn read(&self, stored: &Value) -> Option<u64> {
        stored.as_u64().filter(|&best| best <= self.limit)
    }
}
