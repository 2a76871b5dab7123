//! Finds exercises by playing random boards, always with the simplest pattern.

use bonbomb_dice::{Dice, Seed};

use super::exercise::{Exercise, Goal, Setup};
use super::picture;
use crate::playthrough::Playthrough;
use crate::solver::{Budget, Fact, Frontier, Knowledge, LayoutCount, Local, Spot};
use crate::{Cell, Layout, Level, Pattern, Step};

/// Sides and mines. A drill's board is as dense as Expert, and a lesson's as Intermediate.
const DRILL_BOARD: (usize, usize) = (7, 10);
const LESSON_BOARD: (usize, usize) = (8, 10);

/// A position with fewer open cells than this leaves nothing to look for.
const FEWEST_OPEN: usize = 16;
/// A longer proof is a puzzle, and no longer a drill.
const MOST_NUMBERS: usize = 4;
/// An opening may clear nearly all of a board.
const FEWEST_COVERED: usize = 34;

/// A position from play in which `pattern` applies, and nothing simpler does, nor any other pattern
/// of its step. Its flags are mines that single numbers prove, and some cell is provably safe.
///
/// A move that cannot be proved loses it. A seed's drill may differ between versions.
pub fn drill(pattern: Pattern, seed: Seed) -> Setup {
    Setup { is_strict: true, ..position_needing(pattern, seed) }
}

pub(super) fn position_needing(pattern: Pattern, seed: Seed) -> Setup {
    search(DRILL_BOARD, seed, |layout, mut play| {
        loop {
            if pattern.step() > Step::OneNumber {
                play.play_locally(Step::OneNumber);
            }
            let found = simplest_deductions(&play.knowledge, pattern.step());
            if are_all(&found, pattern) && play.knowledge.spots(Fact::Open).count() >= FEWEST_OPEN {
                let setup = Setup::new(&picture::write(layout, &play), Goal::OneMove);
                if Exercise::new(&setup).is_ok_and(|exercise| needs_only(&exercise, pattern)) {
                    return Some(setup);
                }
            }
            take_simplest(&mut play, found)?;
        }
    })
}

/// A board, opened at a zero, that cannot be cleared without `pattern` and needs nothing harder.
/// The two patterns of one number count as one, since neither clears a board alone.
pub(super) fn board_needing(pattern: Pattern, seed: Seed) -> Setup {
    let wanted = pattern.max(Pattern::AllSafe);
    search(LESSON_BOARD, seed, |layout, mut play| {
        if play.knowledge.unknown() < FEWEST_COVERED {
            return None;
        }
        let picture = picture::write(layout, &play);
        let mut hardest = Pattern::AllSafe;
        loop {
            play.play_locally(Step::OneNumber);
            if play.is_won() {
                return (hardest == wanted).then(|| Setup::new(&picture, Goal::Clear));
            }
            let found = simplest_deductions(&play.knowledge, wanted.step());
            hardest = hardest.max(take_simplest(&mut play, found).filter(|&it| it <= wanted)?);
        }
    })
}

/// Deals boards and opens each at a zero, until `examine` finds an exercise in one.
fn search(
    (side, mines): (usize, usize),
    seed: Seed,
    examine: impl Fn(&Layout, Playthrough) -> Option<Setup>,
) -> Setup {
    let level = Level::new(side, side, mines).expect("an allowed level");
    let dice = &mut Dice::new(seed);
    loop {
        let start = dice.below(level.grid().cells());
        let layout = Layout::scatter(level, start, dice);
        let mut play = Playthrough::new(&layout, start);
        play.open_proved();
        if let Some(setup) = examine(&layout, play) {
            return setup;
        }
    }
}

/// Checks a position from scratch, as a player sees it who did not watch it being played.
fn needs_only(exercise: &Exercise, pattern: Pattern) -> bool {
    let (position, cells) = (exercise.game().position(), exercise.game().cells());
    let mut knowledge = Knowledge::of(&position);
    let frame = knowledge.frame;
    let mut flags = exercise.game().flags().len();
    for local in deductions_from_one(&knowledge) {
        for mine in frame.spots(local.mines) {
            if cells[frame.cell(mine)] == Cell::Flag && knowledge.is_unknown(mine) {
                knowledge.settle(mine, true);
                flags -= 1;
            }
        }
    }
    flags == 0
        && are_all(&simplest_deductions(&knowledge, pattern.step()), pattern)
        && position.odds().odds.contains(&Some(0.0))
        && exercise.proof().is_some_and(|proof| {
            proof.pattern == Some(pattern) && proof.because.len() <= MOST_NUMBERS
        })
}

struct Deduction {
    pattern: Pattern,
    /// Each spot that it decides, and whether that is a mine.
    verdicts: Vec<(Spot, bool)>,
}

fn are_all(found: &[Deduction], pattern: Pattern) -> bool {
    !found.is_empty() && found.iter().all(|it| it.pattern == pattern)
}

fn take_simplest(play: &mut Playthrough, found: Vec<Deduction>) -> Option<Pattern> {
    let Deduction { pattern, verdicts } = found.into_iter().min_by_key(|it| it.pattern)?;
    for (spot, is_mine) in verdicts {
        play.knowledge.settle(spot, is_mine);
    }
    play.open_proved();
    Some(pattern)
}

fn deductions_from_one(knowledge: &Knowledge) -> Vec<Local> {
    knowledge.clues().into_iter().filter_map(|clue| Local::of_one(knowledge, clue)).collect()
}

/// Every deduction of the easiest step that applies, if that is no harder than `limit`.
fn simplest_deductions(knowledge: &Knowledge, limit: Step) -> Vec<Deduction> {
    let each = |(cells, is_mine)| knowledge.frame.spots(cells).map(move |spot| (spot, is_mine));
    let mut locals = deductions_from_one(knowledge);
    if locals.is_empty() && limit >= Step::TwoNumbers {
        locals.extend(knowledge.clues().into_iter().flat_map(|it| Local::of_two(knowledge, it)));
    }
    if !locals.is_empty() || limit < Step::Chain {
        let named = |local: Local| Deduction {
            pattern: Pattern::of(knowledge, local),
            verdicts: each((local.mines, true)).chain(each((local.safe, false))).collect(),
        };
        return locals.into_iter().map(named).collect();
    }

    let budget = &mut Budget::default();
    let frontier = Frontier::of(knowledge, budget);
    let verdicts = frontier.certain().into_iter().flat_map(each).collect();
    let mut found = Deduction { pattern: Pattern::Chain, verdicts };
    if found.verdicts.is_empty()
        && limit >= Step::MineCount
        && let Some(count) = LayoutCount::weigh(&frontier, knowledge.mines_left(), budget)
    {
        found = Deduction { pattern: Pattern::MineCount, verdicts: count.certain(knowledge) };
    }
    if found.verdicts.is_empty() { Vec::new() } else { vec![found] }
}
