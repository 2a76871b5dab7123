use bonbomb_mines::{Goal, Lesson, Pattern, Proof, Status};
use serde::Serialize;
use ts_rs::TS;

use super::board::Board;
use super::exercise_deal::Topic;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "MinesExercise")]
pub struct ExerciseView {
    /// `None` in a drill.
    lesson: Option<Lesson>,
    /// Which of the lesson's `boards` it is, from 0.
    board: usize,
    boards: usize,
    /// A mixed drill names it only once it is over.
    pattern: Option<Pattern>,
    mixed: bool,
    goal: Goal,
    targets: Vec<usize>,
    /// The simplest deduction in the starting position. A drill gives it only once it is over.
    proof: Option<Proof>,
    /// After a refused move, the proof that its cell is the opposite, if there is one.
    refutation: Option<Proof>,
    clicks: usize,
    most_clicks: Option<usize>,
}

impl ExerciseView {
    pub fn of(board: &Board) -> Option<Self> {
        let Board::Exercise(topic, exercise) = board else { return None };
        let is_over = exercise.status() != Status::Playing;
        let (lesson, board, pattern, mixed) = match *topic {
            Topic::Lesson { lesson, board } => (Some(lesson), board, lesson.pattern(), false),
            Topic::Drill { drill, mixed } => (None, 0, (is_over || !mixed).then_some(drill), mixed),
        };
        Some(Self {
            lesson,
            board,
            boards: lesson.map_or(1, Lesson::boards),
            pattern,
            mixed,
            goal: exercise.goal(),
            targets: exercise.targets().to_vec(),
            proof: (is_over || lesson.is_some()).then(|| exercise.proof()).flatten(),
            refutation: exercise.refutation(),
            clicks: exercise.clicks(),
            most_clicks: exercise.most_clicks(),
        })
    }
}
