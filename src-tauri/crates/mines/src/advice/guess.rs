//! The best cell to open when none is certain.
//!
//! The safest cell is often not the best: one that is a little riskier may be far likelier to
//! show a number that ends the guessing.

use super::odds::Analysis;
use super::{Proof, Reason, Verdict, endgame};
use crate::solver::{Budget, Fact, Knowledge, LayoutCount, Spot};

/// How many cells are looked at two moves deep, at most.
const CANDIDATES: usize = 24;

/// What a safe cell to go on with is worth, beyond not having to guess on the next move.
const PROGRESS_BONUS: f64 = 0.05;

/// The second safest cell's share in a position's worth, since the safest may lead nowhere.
const RUNNER_UP_SHARE: f64 = 0.2;

pub(super) fn best_guess(analysis: &Analysis) -> Proof {
    let Analysis { knowledge, chances, layout_count } = analysis;
    let mut by_risk: Vec<_> = knowledge.spots(Fact::Unknown).collect();
    // Of equally safe cells, the one with fewer unknown neighbours is likelier to decide them.
    let rank = |spot: Spot| ((chances[spot] * 1e9) as u32, knowledge.unknown_around(spot).len());
    by_risk.sort_by_cached_key(|&spot| rank(spot));
    let safest = by_risk[0];
    let searched = layout_count.as_ref().and_then(|layout_count| {
        endgame::best_move(knowledge, layout_count)
            .or_else(|| coin_flip(knowledge))
            .or_else(|| look_ahead(analysis, layout_count, &by_risk))
    });
    let spot = searched.unwrap_or(safest);
    let (risk, exact) = (chances[spot], layout_count.is_some());
    let reason = Reason::Guess { risk, lowest_risk: chances[safest].min(risk), exact };
    Proof::bare(Verdict::Guess, knowledge.frame.cell(spot), reason)
}

/// One of two cells that share a mine and that no number can ever tell apart. That guess has to
/// be made some time, so making it first costs nothing, and what it shows may save another.
fn coin_flip(knowledge: &Knowledge) -> Option<Spot> {
    let frame = &knowledge.frame;
    let is_blind = |ours: Spot, theirs: Spot| {
        frame.around(ours).into_iter().all(|witness| {
            frame.distance(witness, theirs) <= 2
                || matches!(knowledge.fact(witness), Fact::Mine | Fact::Margin)
        })
    };
    knowledge.clues().into_iter().find_map(|clue| {
        let cells: Vec<_> = frame.spots(knowledge.unknown_around(clue)).collect();
        matches!(cells[..], [a, b] if is_blind(a, b) && is_blind(b, a)).then(|| cells[0])
    })
}

/// The cell that gives the best chance of surviving both this move and the next.
fn look_ahead(analysis: &Analysis, now: &LayoutCount, by_risk: &[Spot]) -> Option<Spot> {
    let Analysis { knowledge, chances, .. } = analysis;
    let budget = &mut Budget::default();
    let mut best = (0.0, None);
    for spot in candidates(knowledge, by_risk).take(CANDIDATES) {
        let safety = 1.0 - chances[spot];
        if safety * (1.0 + PROGRESS_BONUS) <= best.0 {
            break;
        }
        match worth(knowledge, now, spot, safety, best.0, budget) {
            Some(worth) if worth > best.0 => best = (worth, Some(spot)),
            Some(_) => {}
            None => break,
        }
    }
    best.1
}

/// Leaves out the cells far from every number that are just like one already given.
fn candidates(knowledge: &Knowledge, by_risk: &[Spot]) -> impl Iterator<Item = Spot> {
    let frame = knowledge.frame;
    let is_inland = move |spot| frame.patch(spot, |other| knowledge.is_clue(other)).is_empty();
    let mut seen = [false; 9];
    by_risk.iter().copied().filter(move |&spot| {
        let around = knowledge.unknown_around(spot);
        let is_remote = is_inland(spot) && frame.spots(around).all(is_inland);
        !is_remote || !std::mem::replace(&mut seen[around.len()], true)
    })
}

/// The worth of what follows each number that `spot` may show, weighed by that number's chance.
/// It stops early, with less than `to_beat`, once it cannot reach that.
fn worth(
    knowledge: &Knowledge,
    now: &LayoutCount,
    spot: Spot,
    safety: f64,
    to_beat: f64,
    budget: &mut Budget,
) -> Option<f64> {
    let known = knowledge.mines_around(spot).len();
    let (mut worth, mut unexplored) = (0.0, safety);
    for hidden in 0..=knowledge.unknown_around(spot).len() {
        if unexplored < 1e-9 || worth + unexplored * (1.0 + PROGRESS_BONUS) <= to_beat {
            break;
        }
        budget.spend(knowledge.frame.len())?;
        let mut next = knowledge.clone();
        next.open(spot, known + hidden);
        let then = LayoutCount::of(&next, budget)?;
        let chance = then.layouts.over(now.layouts);
        if chance > safety - 1e-9 {
            // A cell that can show only one number is a risk with nothing to learn from it.
            return Some(0.0);
        }
        worth += chance * prospects(&then);
        unexplored -= chance;
    }
    Some(worth)
}

fn prospects(layout_count: &LayoutCount) -> f64 {
    let (mut lowest, mut second) = (1.0_f64, 1.0_f64);
    for (_, risk) in layout_count.classes() {
        second = second.min(risk.max(lowest));
        lowest = lowest.min(risk);
    }
    if lowest == 0.0 {
        return 1.0 + PROGRESS_BONUS;
    }
    1.0 - lowest - RUNNER_UP_SHARE * (second - lowest)
}
