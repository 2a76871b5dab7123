//! A verdict on each move of a game.

use serde::Serialize;
use ts_rs::TS;

use super::judge::Judge;
use crate::three_bv::SolvedThreeBv;
use crate::{Action, Cell, Error, Event, Game, Layout, Pattern, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "MinesMoveKind")]
#[non_exhaustive]
pub enum MoveKind {
    /// The open that began the game.
    First,
    Proved,
    /// No cell was certainly safe.
    ForcedGuess,
    /// Some other cell was certainly safe.
    NeedlessGuess,
    /// It was certain to open a mine.
    ProvenMine,
    /// It set or removed a flag or a question mark.
    Flag,
    /// It changed nothing.
    Wasted,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Move {
    pub kind: MoveKind,
    /// The chance that it would open a mine. It is above zero only for a guess or a proven mine.
    pub risk: f64,
    /// For a proved move or a proven mine, and for a flag that one or two numbers prove: the hardest
    /// pattern that it took, beyond what earlier moves had shown.
    pub pattern: Option<Pattern>,
    /// The 3BV solved once it was made.
    pub three_bv_solved: usize,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    pub moves: Vec<Move>,
    /// False if a position was too tangled to count, or the game had too many such. Some risks are
    /// then estimates, and a move that was proved may count as a guess.
    pub exact: bool,
}

impl Review {
    /// Judges each action on what was visible before it. Flags prove nothing.
    ///
    /// ```
    /// use bonbomb_mines::Action::Open;
    /// use bonbomb_mines::{MoveKind, Review};
    ///
    /// let layout = "*.*.. ..... ..... ..... .....".parse()?;
    /// let review = Review::of(&layout, [Open { cell: 24 }, Open { cell: 1 }])?;
    /// assert_eq!((review.moves[1].kind, review.luck()), (MoveKind::Proved, 1.0));
    /// # Ok::<(), bonbomb_mines::Error>(())
    /// ```
    pub fn of(layout: &Layout, actions: impl IntoIterator<Item = Action>) -> Result<Self, Error> {
        let mut game = Game::with_layout(layout.clone());
        let mut judge = Judge::new(layout.level());
        let mut solved = SolvedThreeBv::new(layout);
        let mut moves = Vec::new();
        for action in actions {
            let is_first = game.status() == Status::Ready;
            let aimed_at = covered_cells_of(&game, action)?;
            let events = game.play(action)?;
            let (kind, risk, pattern) = match events.last() {
                None => (MoveKind::Wasted, 0.0, None),
                Some(&Event::Flag { at, on: true }) => (MoveKind::Flag, 0.0, judge.flag(at)),
                Some(Event::Flag { .. } | Event::Question { .. }) => (MoveKind::Flag, 0.0, None),
                Some(_) if is_first => (MoveKind::First, 0.0, None),
                Some(_) => judge.open(&aimed_at),
            };
            for &cell in events.iter().flat_map(Event::revealed) {
                judge.show(cell);
                solved.open(cell.at);
            }
            moves.push(Move { kind, risk, pattern, three_bv_solved: solved.count });
        }
        Ok(Self { moves, exact: judge.is_exact })
    }

    /// The chance of surviving every guess, a fatal one included.
    pub fn luck(&self) -> f64 {
        let guesses = self.moves.iter().filter(|it| it.kind != MoveKind::ProvenMine);
        guesses.map(|guess| 1.0 - guess.risk).product()
    }
}

/// The cells that an open or a chord would open by itself, without a flood.
fn covered_cells_of(game: &Game, action: Action) -> Result<Vec<usize>, Error> {
    let grid = game.level().grid();
    let cell = grid.check(action.cell())?;
    Ok(match action {
        Action::Open { .. } => vec![cell],
        _ => grid.neighbours(cell).filter(|&it| game.cells()[it] == Cell::Covered).collect(),
    })
}
