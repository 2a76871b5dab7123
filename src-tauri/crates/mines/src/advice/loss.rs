use serde::Serialize;
use ts_rs::TS;

use super::Proof;
use super::odds::Analysis;
use super::prover::Prover;
use crate::Position;
use crate::solver::{Fact, Knowledge};

/// Why a game was lost. `cell` is the exploded mine that the explanation is about, and `risk` the
/// chance that it had of being one. Unless `exact`, risks are estimates.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[ts(rename = "MinesLoss")]
#[non_exhaustive]
pub enum Loss {
    /// The numbers showed that the cell was a mine.
    #[non_exhaustive]
    ProvenMine { cell: usize, proof: Proof },
    /// The cell was a gamble, while the cells of `proof` were certainly safe.
    #[non_exhaustive]
    MissedSafe { cell: usize, risk: f64, exact: bool, proof: Proof },
    /// No cell was certainly safe. Unless `exact`, none was that the solver could find.
    #[non_exhaustive]
    ForcedGuess { cell: usize, risk: f64, exact: bool, lowest_risk: f64 },
}

impl Position {
    /// Explains the loss of a game that stood at this position just before its fatal action.
    ///
    /// `exploded` is from the `End` event. A chord can explode several mines: then one that was
    /// provable is explained, or else the likeliest. Gives `None` if none is a covered cell.
    pub fn explain_loss(&self, exploded: &[usize]) -> Option<Loss> {
        let knowledge = Knowledge::of(self);
        let frame = knowledge.frame;
        let covered = exploded.iter().filter(|&&cell| self.is_covered(cell));
        let exploded: Vec<_> = covered.map(|&cell| frame.spot(cell)).collect();
        let Analysis { chances, layout_count, .. } = Analysis::of(knowledge.clone());
        let fatal = *exploded.iter().max_by(|&&a, &&b| chances[a].total_cmp(&chances[b]))?;
        let (cell, risk, exact) = (frame.cell(fatal), chances[fatal], layout_count.is_some());

        let prover = || Prover::new(knowledge.clone(), fatal);
        if risk == 1.0
            && let Some(proof) = prover().prove(|spot, is_mine| is_mine && spot == fatal)
        {
            return Some(Loss::ProvenMine { cell, proof });
        }
        Some(match prover().prove(|_, is_mine| !is_mine) {
            Some(proof) => Loss::MissedSafe { cell, risk, exact, proof },
            None => {
                let risks = knowledge.spots(Fact::Unknown).map(|spot| chances[spot]);
                Loss::ForcedGuess { cell, risk, exact, lowest_risk: risks.fold(risk, f64::min) }
            }
        })
    }
}
