use bonbomb_dice::Dice;
use bonbomb_mines::{Lesson, Pattern, Setup, Status, drill};

use super::drill_stats::DrillStats;
use super::map::LessonProgress;
use crate::error::Error;
use crate::games::mines::deal::Deal;
use crate::games::mines::exercise_deal::{ExerciseDeal, Topic, no_board};
use crate::games::mines::rules::Mines;
use crate::games::mines::studies::Studies;
use crate::games::mines::view::MinesView;
use crate::history::{GameId, Origin};
use crate::session::{Record, Session, Sessions, seed_of};

const GAMES_TO_DRILL_FROM: usize = 20;

/// Without a `board`, it goes on with the lesson where it was left. A lesson that is done begins
/// again.
pub fn start_lesson(
    session: &Session<Mines>,
    sessions: &Sessions,
    lesson: Lesson,
    board: Option<usize>,
) -> Result<MinesView, Error> {
    let is_left_unfinished = |mines: &Mines| {
        matches!(mines.board.topic(), Some(Topic::Lesson { lesson: kept, .. }) if kept == lesson)
            && mines.board.status() == Status::Playing
    };
    if board.is_none()
        && let Some(view) = session.switch_to(is_left_unfinished)
    {
        return Ok(view);
    }
    let done = LessonProgress::of(lesson, &sessions.saves.profile).done;
    let board = board.unwrap_or(done % lesson.boards());
    let (origin, seed) = seed_of(None);
    let setup = lesson.board(board, seed).ok_or_else(|| no_board(lesson))?;
    session.start(record_of(origin, Topic::Lesson { lesson, board }, setup))
}

/// Without a `pattern`, the drill is mixed. Without a `seed`, it may be from the player's own games:
/// those come first for a pattern, and every other time or so in a mixed drill.
pub fn start_drill(
    session: &Session<Mines>,
    sessions: &Sessions,
    studies: &Studies,
    pattern: Option<Pattern>,
    seed: Option<&str>,
) -> Result<MinesView, Error> {
    let (origin, seed) = seed_of(seed);
    if origin == Origin::Random
        && (pattern.is_some() || rand::random())
        && let Some((id, drill, setup)) = unanswered_own_drill(session, sessions, studies, pattern)
    {
        let topic = Topic::Drill { drill, mixed: pattern.is_none() };
        return session.start(Record { id, ..record_of(origin, topic, setup) });
    }
    let chosen = pattern.unwrap_or_else(|| {
        DrillStats::choose(&sessions.query_history(DrillStats::all), &mut Dice::new(seed))
    });
    let topic = Topic::Drill { drill: chosen, mixed: pattern.is_none() };
    session.start(record_of(origin, topic, drill(chosen, seed)))
}

fn unanswered_own_drill(
    session: &Session<Mines>,
    sessions: &Sessions,
    studies: &Studies,
    pattern: Option<Pattern>,
) -> Option<(GameId, Pattern, Setup)> {
    let latest = sessions.query_history(|all| {
        let games = all.iter().rev().copied().filter(|game| Studies::covers(game));
        Vec::from_iter(games.take(GAMES_TO_DRILL_FROM).cloned())
    });
    let is_due = |(id, its_pattern, _): &&(GameId, Pattern, Setup)| {
        pattern.is_none_or(|wanted| wanted == *its_pattern)
            && sessions.saves.history.summary(*id).is_none()
    };
    let mut studied = latest.iter().filter_map(|game| studies.of(session, game));
    studied.find_map(|study| study.drills.iter().find(is_due).cloned())
}

fn record_of(origin: Origin, topic: Topic, setup: Setup) -> Record<Mines> {
    Record::new(origin, Deal::Exercise(ExerciseDeal { topic, setup }).under_newest_rules())
}
