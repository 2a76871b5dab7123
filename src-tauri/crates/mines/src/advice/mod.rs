//! What the solver tells the player: odds, hints, why a game was lost, and a verdict on each move.

mod endgame;
mod guess;
mod hint;
mod judge;
mod loss;
mod odds;
mod proof;
mod prover;
mod review;

pub use hint::Hint;
pub use loss::Loss;
pub use odds::Odds;
pub use proof::{Proof, Reason, Verdict};
pub use review::{Move, MoveKind, Review};
