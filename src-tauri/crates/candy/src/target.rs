use serde::{Deserialize, Serialize};

use crate::Error;

/// The score that wins a Classic game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct Target(u32);

impl Target {
    pub const MIN: u32 = 100;
    pub const MAX: u32 = 10_000;

    pub fn points(self) -> u32 {
        self.0
    }
}

impl Default for Target {
    fn default() -> Self {
        Self(1_200)
    }
}

impl TryFrom<i64> for Target {
    type Error = Error;

    fn try_from(points: i64) -> Result<Self, Error> {
        u32::try_from(points)
            .ok()
            .filter(|points| (Self::MIN..=Self::MAX).contains(points))
            .map(Self)
            .ok_or(Error::TargetOutOfRange(points))
    }
}
