//! What the solver tells the player: odds, hints, and why a game was lost.

mod endgame;
mod guess;
mod hint;
mod loss;
mod odds;
mod proof;
mod prover;

pub use hint::Hint;
pub use loss::Loss;
pub use odds::Odds;
pub use proof::{Proof, Reason, Verdict};
