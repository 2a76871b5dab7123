//! The review of a finished game: a verdict on each move, its figures, and what it has to teach.

mod findings;
mod judged;

use bonbomb_mines::{Action, MoveKind, Odds, Pattern};
use bonbomb_replays::{Move, Replay};
use serde::Serialize;
use ts_rs::TS;

use self::findings::Finding;
pub(super) use self::judged::Judged;
use super::finished::Finished;
use super::replay_files::{OpenedReplay, record_of};
use super::rules::Mines;
use crate::error::Error;
use crate::history::GameId;
use crate::session::Session;

/// The pace at which the way of the ZiNi is shown.
const ZINI_CLICK_MS: u32 = 500;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct MinesAnalysis {
    cols: usize,
    rows: usize,
    mines: usize,
    won: bool,
    elapsed_ms: u64,
    three_bv: usize,
    three_bv_solved: usize,
    openings: usize,
    islands: usize,
    zini: usize,
    clicks: Clicks,
    /// Those that changed something.
    useful_clicks: Clicks,
    /// The chance of surviving every guess, a fatal one included.
    luck: f64,
    /// False if some risks are estimates.
    exact: bool,
    moves: Vec<AnalysedMove>,
    /// The steps that a hesitation came before.
    hesitations: Vec<usize>,
    findings: Vec<Finding>,
}

#[derive(Default, Serialize, TS)]
#[ts(rename = "MinesClicks")]
struct Clicks {
    left: usize,
    right: usize,
    chord: usize,
}

impl Clicks {
    fn of(actions: impl Iterator<Item = Action>) -> Self {
        let mut clicks = Self::default();
        for action in actions {
            match action {
                Action::Open { .. } => clicks.left += 1,
                Action::Chord { .. } | Action::ChordOrFlag { .. } => clicks.chord += 1,
                _ => clicks.right += 1,
            }
        }
        clicks
    }
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "MinesMove")]
struct AnalysedMove {
    ms: u64,
    kind: MoveKind,
    risk: f64,
    /// What proved a `proved` move.
    pattern: Option<Pattern>,
    /// What proved the mine of a `flag` or a `provenMine`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    mine_pattern: Option<Pattern>,
    /// Since the last move that changed something.
    thought_ms: u64,
    three_bv_solved: usize,
}

pub fn analyse(session: &Session<Mines>, id: GameId) -> Result<MinesAnalysis, Error> {
    let judged = Judged::of(Finished::read(session, id)?)?;
    let Judged { game: Finished { layout, record, is_won }, review, thought_ms } = &judged;
    let steps = || record.actions.iter().zip(&review.moves);
    let useful = steps().filter(|(_, judged)| judged.kind != MoveKind::Wasted);
    let moves = steps().zip(thought_ms).map(|((timed, judged), &thought_ms)| AnalysedMove {
        ms: timed.ms,
        kind: judged.kind,
        risk: judged.risk,
        pattern: judged.pattern.filter(|_| judged.kind == MoveKind::Proved),
        mine_pattern: judged.pattern.filter(|_| judged.kind != MoveKind::Proved),
        thought_ms,
        three_bv_solved: judged.three_bv_solved,
    });
    let level = layout.level();
    Ok(MinesAnalysis {
        cols: level.grid().cols(),
        rows: level.grid().rows(),
        mines: level.mines(),
        won: *is_won,
        elapsed_ms: record.last_action_ms(),
        three_bv: layout.three_bv(),
        three_bv_solved: review.moves.last().map_or(0, |last| last.three_bv_solved),
        openings: layout.openings(),
        islands: layout.islands(),
        zini: layout.zini_clicks().len(),
        clicks: Clicks::of(record.actions.iter().map(|timed| timed.action)),
        useful_clicks: Clicks::of(useful.map(|(timed, _)| timed.action)),
        luck: review.luck(),
        exact: review.exact,
        moves: moves.collect(),
        hesitations: judged.hesitations(),
        findings: findings::of(&judged),
    })
}

/// The odds as the player could have known them after `step` actions.
pub fn odds_at(session: &Session<Mines>, id: GameId, step: usize) -> Result<Odds, Error> {
    Ok(session.finished(Some(id))?.record.game_at(step)?.game().position().odds())
}

/// Opens a game that clears the same board in as many clicks as its ZiNi.
pub fn open_zini(session: &Session<Mines>, id: GameId) -> Result<OpenedReplay, Error> {
    let Finished { layout, .. } = Finished::read(session, id)?;
    let timed = (0..).zip(layout.zini_clicks());
    let moves = timed.map(|(step, action)| Move { ms: step * ZINI_CLICK_MS, action, track: None });
    let record =
        record_of(Replay { moves: moves.collect(), layout, player: None, started_at: None });
    let id = record.id;
    session.opened.add(record);
    Ok(OpenedReplay { id })
}
