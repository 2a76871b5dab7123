use bonbomb_dice::Dice;
use bonbomb_mines::{Lesson, Pattern, Setup, Status, drill};

use super::drill_stats::DrillStats;
use super::map::LessonProgress;
use crate::error::Error;
use crate::games::mines::deal::Deal;
use crate::games::mines::exercise_deal::{ExerciseDeal, Topic, no_board};
use crate::games::mines::rules::Mines;
use crate::games::mines::view::MinesView;
use crate::history::Origin;
use crate::session::{Record, Session, Sessions, seed_of};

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
    start(session, origin, Topic::Lesson { lesson, board }, setup)
}

/// Without a `pattern`, the drill is mixed.
pub fn start_drill(
    session: &Session<Mines>,
    sessions: &Sessions,
    pattern: Option<Pattern>,
    seed: Option<&str>,
) -> Result<MinesView, Error> {
    let (origin, seed) = seed_of(seed);
    let chosen = pattern.unwrap_or_else(|| {
        DrillStats::choose(&sessions.query_history(DrillStats::all), &mut Dice::new(seed))
    });
    let topic = Topic::Drill { drill: chosen, mixed: pattern.is_none() };
    start(session, origin, topic, drill(chosen, seed))
}

fn start(
    session: &Session<Mines>,
    origin: Origin,
    topic: Topic,
    setup: Setup,
) -> Result<MinesView, Error> {
    let deal = Deal::Exercise(ExerciseDeal { topic, setup });
    session.start(Record::new(origin, deal.under_newest_rules()))
}
