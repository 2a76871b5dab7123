//! A finished game with its verdicts and its times.

use bonbomb_mines::{Cell, MoveKind, Pattern, Review, Setup, own_drill};

use crate::error::Error;
use crate::games::mines::finished::Finished;

/// A hesitation is a wait of so many times the game's usual one, and at least this long.
const HESITATION_FACTOR: u64 = 3;
const SHORTEST_HESITATION_MS: u64 = 1_000;

pub struct Judged {
    pub game: Finished,
    pub review: Review,
    /// For each step, the time since the last one that changed something.
    pub thought_ms: Vec<u64>,
}

impl Judged {
    pub fn of(game: Finished) -> Result<Self, Error> {
        let review = Review::of(&game.layout, game.record.actions.iter().map(|it| it.action))?;
        let (mut thought_ms, mut since) = (Vec::new(), 0);
        for (timed, judged) in game.record.actions.iter().zip(&review.moves) {
            thought_ms.push(timed.ms - since);
            if judged.kind != MoveKind::Wasted {
                since = timed.ms;
            }
        }
        Ok(Self { game, review, thought_ms })
    }

    pub fn steps_of(&self, kind: MoveKind) -> Vec<usize> {
        (0..self.thought_ms.len()).filter(|&step| self.review.moves[step].kind == kind).collect()
    }

    fn useful_steps(&self) -> impl Iterator<Item = usize> {
        let is_useful = |&step: &usize| {
            !matches!(self.review.moves[step].kind, MoveKind::Wasted | MoveKind::First)
        };
        (0..self.thought_ms.len()).filter(is_useful)
    }

    /// The median time for a move that changed something.
    pub fn usual_ms(&self) -> u64 {
        let mut times: Vec<_> = self.useful_steps().map(|step| self.thought_ms[step]).collect();
        times.sort_unstable();
        times.get(times.len() / 2).copied().unwrap_or(0)
    }

    pub fn hesitations(&self) -> Vec<usize> {
        let shortest = (self.usual_ms() * HESITATION_FACTOR).max(SHORTEST_HESITATION_MS);
        self.useful_steps().filter(|&step| self.thought_ms[step] >= shortest).collect()
    }

    /// The steps that were rightly made by a pattern, and that pattern.
    pub fn deductions(&self) -> impl Iterator<Item = (usize, Pattern)> {
        let moves = self.review.moves.iter().enumerate();
        let right = moves.filter(|(_, judged)| judged.kind != MoveKind::ProvenMine);
        right.filter_map(|(step, judged)| Some((step, judged.pattern?)))
    }

    /// The position before a step, as a drill.
    pub fn drill_before(&self, step: usize) -> Option<(Pattern, Setup)> {
        let before = self.game.record.game_at(step).ok()?;
        let (game, cell) = (before.game(), self.game.record.actions[step].action.cell());
        // A chord is about the cells around its own.
        let mut cells = [cell].into_iter().chain(game.level().grid().neighbours(cell));
        let is_covered = |&cell: &usize| game.cells()[cell] == Cell::Covered;
        own_drill(game, cells.find(is_covered)?)
    }
}
