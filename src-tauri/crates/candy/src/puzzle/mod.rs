//! Puzzles: a board to clear in a few moves, with no refills and no specials.

mod search;
mod solve;

use std::str::FromStr;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

pub use self::solve::Solution;
pub(crate) use self::solve::hint;
use crate::bits::{Bits, MAX_SIDE, STRIDE};
use crate::piece::Piece;
use crate::{Board, Color, Error, Goal, Position};

/// The solver tries every line, so a stored puzzle must be short.
const MOST_MOVES: u32 = 6;

/// Written by `scripts/puzzles find`. Codes and bests name a puzzle by its place, so lines are only added.
const FILE: &str = include_str!("../../levels/puzzles.txt");

static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    FILE.lines().map(|line| line.parse().expect("levels/puzzles.txt holds puzzles")).collect()
});

/// As text, its number of moves and then its rows. A candy is its colour's initial, and `.` is no cell.
///
/// ```
/// use bonbomb_candy::Puzzle;
///
/// let puzzle: Puzzle = "1 rbr brb".parse()?;
/// assert_eq!(puzzle.prove().unwrap().swaps, [(1, 4)]);
/// # Ok::<(), bonbomb_candy::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Puzzle {
    moves: u32,
    board: Board,
}

impl Puzzle {
    /// The list runs from the easiest grade to the hardest, with this many of each.
    pub const OF_A_GRADE: usize = 24;

    pub fn all() -> &'static [Self] {
        &ALL
    }

    /// From 1.
    pub fn numbered(number: usize) -> Result<&'static Self, Error> {
        ALL.get(number.wrapping_sub(1)).ok_or(Error::NoSuchPuzzle(number))
    }

    pub fn moves(&self) -> u32 {
        self.moves
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub(crate) fn position(&self) -> Position {
        Position::new(self.board.clone(), self.moves, &[Goal::candies(self.board.filled().len())])
    }

    /// Each column lists its candies from the bottom. There must be room for them on a board.
    fn of_columns(moves: u32, columns: &[Vec<Color>]) -> Self {
        let rows = columns.iter().map(Vec::len).max().unwrap_or(0);
        let mut board = Board::blank(columns.len(), rows, Color::ALL.len());
        board.makes_specials = false;
        for (x, column) in columns.iter().enumerate() {
            for (height, &color) in column.iter().enumerate() {
                let spot = (rows - 1 - height) * STRIDE + x;
                board.open |= Bits::at(spot);
                board.put(spot, Piece::plain(color));
            }
        }
        Self { moves, board }
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let words: Vec<_> = text.split(' ').take(MAX_SIDE + 2).collect();
        let (moves, rows) = (words[0].parse().map_err(|_| Error::BadPuzzle)?, &words[1..]);
        let cols = rows.first().map_or(0, |row| row.len());
        if !(1..=MOST_MOVES).contains(&moves) || cols.max(rows.len()) > MAX_SIDE {
            return Err(Error::BadPuzzle);
        }
        let color_at = |row: &str, x| Color::from_letter(row.chars().nth(x)?);
        let column = |x| rows.iter().rev().map_while(|row| color_at(row, x)).collect();
        let puzzle = Self::of_columns(moves, &Vec::from_iter((0..cols).map(column)));
        // A stray letter, a ragged row or a candy in the air would be written differently.
        let is_sound = cols > 0 && puzzle.to_string() == text && !puzzle.board.matched().any();
        if is_sound && puzzle.board.is_playable() { Ok(puzzle) } else { Err(Error::BadPuzzle) }
    }
}

impl std::fmt::Display for Puzzle {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{} {}", self.moves, self.board.to_string().trim_end().replace('\n', " "))
    }
}

impl TryFrom<String> for Puzzle {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Error> {
        text.parse()
    }
}

impl From<Puzzle> for String {
    fn from(puzzle: Puzzle) -> Self {
        puzzle.to_string()
    }
}
