//! The best score in two minutes.

use bonbomb_candy::{Event, Game};
use bonbomb_dice::Seed;
use serde::{Deserialize, Serialize};

use crate::date::Date;
use crate::error::Error;
use crate::games::candy::code::CandyCode;
use crate::games::candy::mode::Mode;
use crate::games::candy::records::contest;
use crate::storage::Contest;

/// More than the page takes to show one step of a move in Blitz, on the slowest device.
const MOST_MS_A_STEP: u64 = 500;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Blitz {
    pub seed: Seed,
}

impl Blitz {
    /// A swap that slides back gets none, or it would be a way to think for free.
    pub fn showing_ms(events: &[Event]) -> Option<u64> {
        let steps = |event: &Event| match event {
            Event::Mark { blasts, .. } => {
                1 + blasts.last().map_or(0, |last| 2 + u64::from(last.step))
            }
            Event::Shuffle { .. } => 1,
            _ => 0,
        };
        Some(events.iter().map(steps).sum::<u64>() * MOST_MS_A_STEP).filter(|&ms| ms > 0)
    }
}

impl Mode for Blitz {
    fn start(&self, _version: u32) -> Result<Game, Error> {
        Ok(Game::blitz(self.seed))
    }

    fn contest(&self) -> Option<Contest> {
        Some(contest("blitz"))
    }

    fn code(&self, _daily: Option<Date>) -> Option<CandyCode> {
        Some(CandyCode::Blitz { seed: self.seed })
    }
}
