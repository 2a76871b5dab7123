//! The path through Learn, with the player's progress.

use bonbomb_mines::{Lesson, Pattern};
use serde::Serialize;
use ts_rs::TS;

use super::drill_stats::DrillStats;
use crate::games::mines::records::lesson_contest;
use crate::session::Sessions;
use crate::storage::Profile;

#[derive(Serialize, TS)]
pub struct LearnMap {
    /// From the simplest to the hardest.
    patterns: Vec<DrillStats>,
    /// In the order of teaching.
    lessons: Vec<LessonProgress>,
    /// The first lesson that is not done.
    suggested: Option<Lesson>,
}

impl LearnMap {
    pub fn of(sessions: &Sessions) -> Self {
        let progress = |lesson| LessonProgress::of(lesson, &sessions.saves.profile);
        let lessons: Vec<_> = Lesson::all().map(progress).collect();
        let suggested = lessons.iter().find(|it| it.done < it.boards).map(|it| it.id);
        Self { patterns: sessions.query_history(DrillStats::all), lessons, suggested }
    }
}

#[derive(Serialize, TS)]
pub struct LessonProgress {
    id: Lesson,
    group: LessonGroup,
    boards: usize,
    /// Up to the furthest board that has been won.
    pub(super) done: usize,
}

impl LessonProgress {
    pub(super) fn of(lesson: Lesson, profile: &Profile) -> Self {
        let group = match lesson.pattern() {
            _ if lesson.is_in_first_course() => LessonGroup::Course,
            None | Some(Pattern::MineCount) => LessonGroup::Skill,
            Some(_) => LessonGroup::Pattern,
        };
        let boards = lesson.boards();
        let done = profile.best(&lesson_contest(lesson)).unwrap_or(0).min(boards as u64) as usize;
        Self { id: lesson, group, boards, done }
    }
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
enum LessonGroup {
    Course,
    Pattern,
    Skill,
}
