//! The few things that a game has most to teach.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use bonbomb_mines::{MoveKind, Pattern, Step};
use serde::Serialize;
use ts_rs::TS;

use super::judged::Judged;

const MOST_FINDINGS: usize = 3;
/// Nothing is said of a habit that showed less often than this.
const FEWEST_CASES: usize = 3;
/// Nor of wasted clicks that are fewer than this share of all, in percent.
const LEAST_WASTED: usize = 15;

#[derive(Serialize, TS)]
#[ts(rename = "MinesFinding")]
pub struct Finding {
    #[serde(flatten)]
    fact: Fact,
    /// The step that shows it best.
    step: usize,
    /// What to drill for it, if that is a pattern.
    pattern: Option<Pattern>,
}

#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[ts(rename = "MinesFact")]
enum Fact {
    ProvenMine,
    /// The game was lost on a guess that could not be avoided.
    ForcedLoss {
        risk: f64,
    },
    /// `risk` is the chance of losing by any of them.
    NeedlessGuesses {
        count: usize,
        risk: f64,
    },
    /// Moves by this pattern took at least half as long again as the usual one.
    SlowPattern {
        count: usize,
        total_ms: u64,
        usual_ms: u64,
    },
    Hesitations {
        count: usize,
        total_ms: u64,
    },
    WastedClicks {
        count: usize,
        share: f64,
    },
}

/// What lost the game comes first, then what risked it, and then what cost the most time.
pub fn of(game: &Judged) -> Vec<Finding> {
    let mut slow = slow_patterns(game).into_iter();
    let first = [
        fatal_move(game),
        needless_guesses(game),
        slow.next(),
        hesitations(game),
        wasted_clicks(game),
    ];
    first.into_iter().flatten().chain(slow).take(MOST_FINDINGS).collect()
}

fn fatal_move(game: &Judged) -> Option<Finding> {
    let last = game.review.moves.last().filter(|_| !game.game.is_won)?;
    let fact = match last.kind {
        MoveKind::ProvenMine => Fact::ProvenMine,
        MoveKind::ForcedGuess => Fact::ForcedLoss { risk: last.risk },
        _ => return None,
    };
    Some(Finding { fact, step: game.review.moves.len() - 1, pattern: last.pattern })
}

fn needless_guesses(game: &Judged) -> Option<Finding> {
    let steps = game.steps_of(MoveKind::NeedlessGuess);
    let risk_of = |step: usize| game.review.moves[step].risk;
    let fatal =
        steps.last().filter(|&&step| !game.game.is_won && step + 1 == game.review.moves.len());
    let &step = fatal.or(steps.iter().max_by(|&&a, &&b| risk_of(a).total_cmp(&risk_of(b))))?;
    let risk = 1.0 - steps.iter().map(|&step| 1.0 - risk_of(step)).product::<f64>();
    let pattern = game.drill_before(step).map(|(pattern, _)| pattern);
    Some(Finding { fact: Fact::NeedlessGuesses { count: steps.len(), risk }, step, pattern })
}

/// The time that the steps took in all, and the slowest of them, if there are enough.
fn total_and_slowest(game: &Judged, steps: &[usize]) -> Option<(u64, usize)> {
    let &slowest = steps.iter().max_by_key(|&&step| game.thought_ms[step])?;
    let total_ms = steps.iter().map(|&step| game.thought_ms[step]).sum();
    (steps.len() >= FEWEST_CASES).then_some((total_ms, slowest))
}

fn slow_patterns(game: &Judged) -> Vec<Finding> {
    let mut by_pattern = BTreeMap::<_, Vec<_>>::new();
    for (step, pattern) in game.deductions().filter(|(_, it)| it.step() > Step::OneNumber) {
        by_pattern.entry(pattern).or_default().push(step);
    }
    let usual_ms = game.usual_ms();
    let mut slow = Vec::new();
    for (pattern, steps) in by_pattern {
        let count = steps.len();
        if let Some((total_ms, step)) = total_and_slowest(game, &steps)
            && let Some(lost_ms @ 1..) = total_ms.checked_sub(usual_ms * count as u64 * 3 / 2)
        {
            let fact = Fact::SlowPattern { count, total_ms, usual_ms };
            slow.push((lost_ms, Finding { fact, step, pattern: Some(pattern) }));
        }
    }
    slow.sort_by_key(|&(lost_ms, _)| Reverse(lost_ms));
    slow.into_iter().map(|(_, finding)| finding).collect()
}

fn hesitations(game: &Judged) -> Option<Finding> {
    let steps = game.hesitations();
    let (total_ms, step) = total_and_slowest(game, &steps)?;
    let fact = Fact::Hesitations { count: steps.len(), total_ms };
    let pattern = game.review.moves[step].pattern.filter(|it| it.step() > Step::OneNumber);
    Some(Finding { fact, step, pattern })
}

fn wasted_clicks(game: &Judged) -> Option<Finding> {
    let (steps, all) = (game.steps_of(MoveKind::Wasted), game.review.moves.len());
    let count = steps.len();
    let fact = Fact::WastedClicks { count, share: count as f64 / all as f64 };
    (count >= FEWEST_CASES && count * 100 >= all * LEAST_WASTED).then(|| Finding {
        fact,
        step: steps[0],
        pattern: None,
    })
}
