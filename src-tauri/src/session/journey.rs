//! Journey's levels as the page is told of them, and the stars that have been won on each.

use bonbomb_candy::{Cell, Difficulty, Lesson, Level, LevelName, Stop};
use serde::Serialize;
use ts_rs::TS;

use crate::storage::{Contest, Profile};

/// A level's best is its stars and not its score, so that retuning it takes none away.
pub fn stars_contest(number: usize) -> Contest {
    Contest::new(format!("candy.stars.{number}"))
}

/// Tells apart two versions of a level that would play differently. It is part of share codes.
pub fn fingerprint(level: &Level) -> u16 {
    const NOT_PLAY: [&str; 4] = ["#", "name", "lesson", "stars"];
    let lines = level.text().lines().map(str::trim);
    let of_play = lines.filter(|line| !NOT_PLAY.iter().any(|start| line.starts_with(start)));
    crc32fast::hash(of_play.flat_map(str::split_whitespace).collect::<String>().as_bytes()) as u16
}

/// What stays the same throughout a level.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "CandyLevel")]
pub struct LevelView {
    number: usize,
    name: LevelName,
    lesson: Option<Lesson>,
    cols: usize,
    rows: usize,
    /// The scores for a second and a third star.
    star_scores: [u32; 2],
    /// The level after this one, if there is one.
    next: Option<usize>,
}

impl LevelView {
    pub fn new(number: usize, level: &Level) -> Self {
        Self {
            number,
            name: level.name().clone(),
            lesson: level.lesson(),
            cols: level.cols(),
            rows: level.rows(),
            star_scores: level.star_scores(),
            next: Stop::numbered(number + 1).ok().map(|stop| stop.number),
        }
    }
}

#[derive(Serialize, TS)]
pub struct CandyMap {
    levels: Vec<CandyStop>,
    /// The first of the levels with the fewest stars.
    suggested: usize,
}

#[derive(Serialize, TS)]
struct CandyStop {
    #[serde(flatten)]
    level: LevelView,
    /// The board before it is dealt.
    cells: Vec<Cell>,
    difficulty: Difficulty,
    /// The most that have been won here.
    stars: u64,
}

impl CandyMap {
    pub fn of(profile: &Profile) -> Self {
        let with_stars = |stop: &Stop| CandyStop {
            level: LevelView::new(stop.number, &stop.level),
            cells: stop.level.cells(),
            difficulty: stop.difficulty,
            stars: profile.best(&stars_contest(stop.number)).unwrap_or(0),
        };
        let levels: Vec<_> = Stop::all().iter().map(with_stars).collect();
        let suggested =
            levels.iter().min_by_key(|stop| stop.stars).map_or(1, |stop| stop.level.number);
        Self { levels, suggested }
    }
}
