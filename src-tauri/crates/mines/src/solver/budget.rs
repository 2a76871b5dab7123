/// A bound on work. It counts steps and not time, so every device gives the same answer.
#[derive(Debug)]
pub(crate) struct Budget(usize);

impl Budget {
    pub fn left(&self) -> usize {
        self.0
    }

    /// Takes `steps` from the budget, or empties it and gives `None` if it has too few.
    pub fn spend(&mut self, steps: usize) -> Option<()> {
        let left = self.0.checked_sub(steps);
        self.0 = left.unwrap_or(0);
        left.map(drop)
    }
}

/// Enough for one search, and far more than the odds of an Expert position take.
impl Default for Budget {
    fn default() -> Self {
        Self(3_000_000)
    }
}
