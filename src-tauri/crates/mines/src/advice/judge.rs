//! Follows a game as its player saw it, and tells what could be known of each cell that they chose.

use super::odds::Analysis;
use super::prover::Prover;
use super::review::MoveKind;
use crate::solver::{Budget, Fact, Frontier, Knowledge, Spot};
use crate::{Level, Pattern, Revealed};

/// The steps that a whole game may take. The rest of its moves are judged by the numbers nearby.
const MOST_STEPS: usize = 150_000_000;
/// What a search costs for each cell, beyond the steps that it counts itself.
const STEPS_A_CELL: usize = 4;
/// A proof that reaches further from its cell than this counts as a chain.
const NEARBY: usize = 5;
/// A rough risk must never look like a certainty.
const DOUBT: f64 = 0.01;

pub(super) struct Judge {
    /// All that has been found to follow from the numbers. More numbers never undo any of it.
    provable: Knowledge,
    /// The numbers, with the mines that single numbers show and those that moves have leaned on.
    noticed: Knowledge,
    level: Level,
    steps_left: usize,
    pub is_exact: bool,
}

impl Judge {
    pub fn new(level: Level) -> Self {
        let (provable, noticed) = (Knowledge::covered(level), Knowledge::covered(level));
        Self { provable, noticed, level, steps_left: MOST_STEPS, is_exact: true }
    }

    pub fn show(&mut self, Revealed { at, count }: Revealed) {
        let spot = self.provable.frame.spot(at);
        self.provable.open(spot, count.into());
        self.noticed.open(spot, count.into());
        for number in self.noticed.frame.around(spot).into_iter().chain([spot]) {
            self.noticed.settle_plain_mines(number);
        }
    }

    /// The pattern that proves a new flag, if one or two numbers at a time do.
    pub fn flag(&mut self, cell: usize) -> Option<Pattern> {
        self.provable.deduce_all();
        let spot = self.provable.frame.spot(cell);
        (self.provable.fact(spot) == Fact::Mine).then(|| self.local_pattern(spot))?
    }

    /// The verdict on opening all these cells at once, with its risk and its pattern.
    pub fn open(&mut self, cells: &[usize]) -> (MoveKind, f64, Option<Pattern>) {
        let frame = self.provable.frame;
        let spots: Vec<_> = cells.iter().map(|&cell| frame.spot(cell)).collect();
        let risk = 1.0 - self.chance_that_all_are_safe(&spots);
        if risk == 0.0 {
            let patterns = spots.iter().map(|&spot| self.pattern(spot));
            return (MoveKind::Proved, risk, patterns.max());
        }
        if risk == 1.0 {
            let mine = spots.into_iter().find(|&spot| self.provable.fact(spot) == Fact::Mine);
            return (MoveKind::ProvenMine, risk, mine.map(|mine| self.pattern(mine)));
        }
        let was_any_safe = self.provable.spots(Fact::Safe).next().is_some();
        (if was_any_safe { MoveKind::NeedlessGuess } else { MoveKind::ForcedGuess }, risk, None)
    }

    /// The product of each cell's chance, given that those before it are safe.
    fn chance_that_all_are_safe(&mut self, spots: &[Spot]) -> f64 {
        self.provable.deduce_all();
        let mut chance = 1.0;
        let mut supposed: Option<Knowledge> = None;
        for &spot in spots {
            let knowledge = supposed.as_ref().unwrap_or(&self.provable);
            match knowledge.fact(spot) {
                Fact::Mine => chance = 0.0,
                Fact::Unknown if chance > 0.0 => {
                    let (risk, mut knowledge) = self.risk(knowledge.clone(), spot);
                    chance *= 1.0 - risk;
                    if supposed.is_none() {
                        self.provable = knowledge.clone();
                    }
                    // An estimate may have missed that the cell is a mine, so nothing may follow from it.
                    if self.is_exact && risk > 0.0 {
                        knowledge.settle(spot, false);
                        supposed = Some(knowledge);
                    }
                }
                _ => {}
            }
        }
        chance
    }

    /// Also gives back the knowledge, with every certain cell settled.
    fn risk(&mut self, knowledge: Knowledge, spot: Spot) -> (f64, Knowledge) {
        if self.steps_left == 0 {
            self.is_exact = false;
            return (rough_risk(&knowledge, spot), knowledge);
        }
        let analysis = self.counting_steps(|budget| Analysis::within(knowledge, budget));
        self.is_exact &= analysis.layout_count.is_some();
        (analysis.chances[spot], analysis.knowledge)
    }

    /// For a cell that is provable.
    fn pattern(&mut self, spot: Spot) -> Pattern {
        if let Some(pattern) = self.local_pattern(spot) {
            return pattern;
        }
        if self.steps_left == 0 {
            return Pattern::Chain;
        }
        let mut knowledge = self.noticed.clone();
        knowledge.deduce_all();
        if !knowledge.is_unknown(spot) {
            return Pattern::Chain;
        }
        let certain = self.counting_steps(|budget| Frontier::of(&knowledge, budget).certain());
        let mut decided = certain.into_iter().flat_map(|(cells, _)| knowledge.frame.spots(cells));
        if decided.any(|other| other == spot) { Pattern::Chain } else { Pattern::MineCount }
    }

    fn local_pattern(&mut self, spot: Spot) -> Option<Pattern> {
        let noticed = &self.noticed;
        let has_all_its_mines = |number| noticed.is_clue(number) && noticed.need(number) == 0;
        if noticed.fact(spot) == Fact::Mine {
            return Some(Pattern::AllMines);
        }
        if noticed.frame.around(spot).into_iter().any(has_all_its_mines) {
            return Some(Pattern::AllSafe);
        }
        let prover = Prover::new(noticed.clone(), spot);
        let (pattern, mines) = prover.hardest_local_pattern(&self.clues_near(spot))?;
        let is_mine = self.provable.fact(spot) == Fact::Mine;
        for mine in mines.into_iter().chain(is_mine.then_some(spot)) {
            self.noticed.settle(mine, true);
        }
        Some(pattern)
    }

    fn clues_near(&self, spot: Spot) -> Vec<Spot> {
        let (grid, frame) = (self.level.grid(), self.noticed.frame);
        let cell = frame.cell(spot);
        let span = |place: usize, side: usize| {
            place.saturating_sub(NEARBY)..=(place + NEARBY).min(side - 1)
        };
        let rows = span(cell / grid.cols(), grid.rows());
        let cells = rows
            .flat_map(|y| span(cell % grid.cols(), grid.cols()).map(move |x| y * grid.cols() + x));
        cells.map(|cell| frame.spot(cell)).filter(|&it| self.noticed.is_clue(it)).collect()
    }

    fn counting_steps<T>(&mut self, search: impl FnOnce(&mut Budget) -> T) -> T {
        let mut budget = Budget::default();
        let answer = search(&mut budget);
        let steps =
            Budget::default().left() - budget.left() + STEPS_A_CELL * self.level.grid().cells();
        self.steps_left = self.steps_left.saturating_sub(steps);
        answer
    }
}

/// The highest share of mines that any number beside the cell needs, or else that of the board.
fn rough_risk(knowledge: &Knowledge, spot: Spot) -> f64 {
    let clues = knowledge.frame.around(spot).into_iter().filter(|&it| knowledge.is_clue(it));
    let shares =
        clues.map(|it| knowledge.need(it) as f64 / knowledge.unknown_around(it).len() as f64);
    let overall = knowledge.mines_left() as f64 / knowledge.unknown() as f64;
    shares.reduce(f64::max).unwrap_or(overall).clamp(DOUBT, 1.0 - DOUBT)
}
