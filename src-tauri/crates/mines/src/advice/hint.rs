use serde::Serialize;
use ts_rs::TS;

use super::guess::best_guess;
use super::odds::Analysis;
use super::prover::Prover;
use super::{Proof, Reason, Verdict};
use crate::Position;
use crate::solver::{Fact, Knowledge, Spot};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "MinesHint")]
#[non_exhaustive]
pub struct Hint {
    #[serde(flatten)]
    pub proof: Proof,
    /// Every one of the cells has a flag, which must come off before it can be opened. With a
    /// `safe` verdict, that is a flag proved wrong. When this is false, none of them has one.
    pub unflag: bool,
}

impl Hint {
    /// The first hint on a board that names a safe cell to `start` from, which no position shows.
    pub fn at_start(start: usize, flags: &[usize]) -> Self {
        let proof = Proof::bare(Verdict::Safe, start, Reason::FirstOpen);
        Self { proof, unflag: flags.contains(&start) }
    }
}

impl Position {
    /// The simplest deduction that moves the game on, or else the best guess.
    ///
    /// A flag that is provably wrong comes first. Otherwise the hint aims at the safe cell that
    /// is simplest to prove and nearest to `near`. If that proof leans on a mine that the player
    /// has not marked, the hint is that mine, so each hint is one step from what is on the board.
    ///
    /// A mine is marked if it is in `flags` or in `hinted`. Add the cells of each `mine` hint to
    /// `hinted`, and a player who never flags is not told the same thing twice. Neither list is
    /// trusted: a marked cell counts as a mine only if the numbers prove it. Entries that are not
    /// covered cells, and a `near` that is off the board, are ignored.
    ///
    /// Gives `None` once every safe cell is open.
    ///
    /// ```
    /// use bonbomb_mines::{Action, Game, Verdict};
    ///
    /// let mut game = Game::with_layout("*.*.. ..... ..... ..... .....".parse()?);
    /// game.play(Action::Open { cell: 24 })?;
    /// let hint = game.position().hint(&[2], &[], Some(24)).unwrap();
    /// assert_eq!((hint.proof.verdict, hint.proof.cells), (Verdict::Safe, vec![1]));
    /// # Ok::<(), bonbomb_mines::Error>(())
    /// ```
    pub fn hint(&self, flags: &[usize], hinted: &[usize], near: Option<usize>) -> Option<Hint> {
        let near = near.filter(|&cell| cell < self.numbers().len()).unwrap_or(self.good_start());
        let mut proof = if self.is_unlaid() {
            let unflagged =
                (near..self.numbers().len()).chain(0..near).find(|c| !flags.contains(c));
            Proof::bare(Verdict::Safe, unflagged.unwrap_or(near), Reason::FirstOpen)
        } else {
            self.next_step(flags, hinted, near)?
        };
        let is_flagged = |cell: &usize| flags.contains(cell);
        let unflag = proof.verdict != Verdict::Mine && proof.cells.iter().any(is_flagged);
        proof.cells.retain(|cell| is_flagged(cell) == unflag);
        Some(Hint { proof, unflag })
    }

    /// The simplest proof about any of `cells`, given that the `proven` cells are mines.
    pub(crate) fn prove(&self, cells: &[usize], proven: &[usize]) -> Option<Proof> {
        let mut knowledge = Knowledge::of(self);
        let frame = knowledge.frame;
        for &mine in proven {
            knowledge.settle(frame.spot(mine), true);
        }
        let near = frame.spot(*cells.first()?);
        Prover::new(knowledge, near).prove(|spot, _| cells.contains(&frame.cell(spot)))
    }

    /// The first step toward a verdict on `cell`, or else toward the nearest safe cell, for a player
    /// who sees the mines that single numbers show. There is none if `cell` is such a mine.
    pub(crate) fn first_step_toward(&self, cell: usize) -> Option<Proof> {
        let mut knowledge = Knowledge::of(self);
        let near = knowledge.frame.spot(cell);
        for clue in knowledge.clues() {
            knowledge.settle_plain_mines(clue);
        }
        if !knowledge.is_unknown(near) {
            return None;
        }
        let prover = || Prover::new(knowledge.clone(), near);
        let about_cell = prover().first_step(|spot, _| spot == near);
        about_cell.or_else(|| prover().first_step(|_, is_mine| !is_mine))
    }

    fn next_step(&self, flags: &[usize], hinted: &[usize], near: usize) -> Option<Proof> {
        let mut knowledge = Knowledge::of(self);
        if knowledge.unknown() == knowledge.mines_left() {
            return None;
        }
        let frame = knowledge.frame;
        let spots = |cells: &[usize]| -> Vec<Spot> {
            cells.iter().filter(|&&cell| self.is_covered(cell)).map(|&c| frame.spot(c)).collect()
        };
        let (flags, near) = (spots(flags), frame.spot(near));
        let marked = [spots(hinted), flags.clone()].concat();

        let truth = judge(knowledge.clone(), &marked);
        for &spot in marked.iter().filter(|&&spot| truth.fact(spot) == Fact::Mine) {
            knowledge.settle(spot, true);
        }
        let prover = || Prover::new(knowledge.clone(), near);
        if flags.iter().any(|&spot| truth.fact(spot) == Fact::Safe)
            && let Some(proof) = prover().prove(|spot, is_mine| !is_mine && flags.contains(&spot))
        {
            return Some(proof);
        }
        if let Some(proof) = prover().first_step(|_, is_mine| !is_mine) {
            return Some(proof);
        }
        // The mines that are left open nothing, so only a player who flags wants to hear of them.
        if !flags.is_empty()
            && let Some(proof) = prover().first_step(|spot, mine| mine && !marked.contains(&spot))
        {
            return Some(proof);
        }
        Some(best_guess(&Analysis::of(Knowledge::of(self))))
    }

    /// Three cells in from a corner, where bots that open on a zero win most often.
    fn good_start(&self) -> usize {
        let grid = self.level().grid();
        (grid.rows() / 2).min(3) * grid.cols() + (grid.cols() / 2).min(3)
    }
}

/// Works out as much as it takes to tell which of the `marked` cells are certain.
fn judge(mut knowledge: Knowledge, marked: &[Spot]) -> Knowledge {
    knowledge.deduce_all();
    let is_judged = marked.iter().all(|&spot| knowledge.fact(spot) != Fact::Unknown);
    if is_judged { knowledge } else { Analysis::of(knowledge).knowledge }
}
