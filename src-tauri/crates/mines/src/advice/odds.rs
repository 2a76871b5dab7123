use serde::Serialize;
use ts_rs::TS;

use crate::Position;
use crate::solver::{Budget, Frontier, Knowledge, LayoutCount, estimate};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "MinesOdds")]
#[non_exhaustive]
pub struct Odds {
    /// False if the position was too tangled to count, so that `odds` holds estimates.
    pub exact: bool,
    /// Each covered cell's chance of being a mine. Even among estimates, 0 and 1 are certain.
    pub odds: Vec<Option<f64>>,
}

impl Position {
    /// The share of the layouts that fit this position in which each covered cell is a mine.
    /// Before the mines are laid it is zero everywhere, since any first open is safe.
    pub fn odds(&self) -> Odds {
        if self.is_unlaid() {
            return Odds { exact: true, odds: vec![Some(0.0); self.numbers().len()] };
        }
        let Analysis { knowledge, chances, layout_count } = Analysis::of(Knowledge::of(self));
        let chance = |cell| self.is_covered(cell).then(|| chances[knowledge.frame.spot(cell)]);
        Odds {
            exact: layout_count.is_some(),
            odds: (0..self.numbers().len()).map(chance).collect(),
        }
    }
}

/// All that the solver can tell about a position.
pub(super) struct Analysis {
    /// With every certain cell settled.
    pub knowledge: Knowledge,
    /// The chance of a mine at each spot.
    pub chances: Vec<f64>,
    /// `None` if the chances are estimates.
    pub layout_count: Option<LayoutCount>,
}

impl Analysis {
    pub fn of(knowledge: Knowledge) -> Self {
        Self::within(knowledge, &mut Budget::default())
    }

    pub fn within(mut knowledge: Knowledge, budget: &mut Budget) -> Self {
        knowledge.deduce_all();
        let frontier = Frontier::of(&knowledge, budget);
        let layout_count = LayoutCount::weigh(&frontier, knowledge.mines_left(), budget);
        let chances = if let Some(layout_count) = &layout_count {
            let chances = layout_count.chances(&knowledge);
            for (spot, is_mine) in layout_count.certain(&knowledge) {
                knowledge.settle(spot, is_mine);
            }
            chances
        } else {
            for (cells, is_mine) in frontier.certain() {
                knowledge.settle_all(cells, is_mine);
            }
            estimate(&knowledge)
        };
        Self { knowledge, chances, layout_count }
    }
}
