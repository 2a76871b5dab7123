//! Finds puzzles by playing backward from an empty board: putting lines of candies in, and swapping one
//! of them out of place.

use bonbomb_dice::{Dice, Seed};

use super::{Puzzle, Solution};
use crate::Color;
use crate::bits::{Bits, MAX_SIDE, STRIDE};

const TALLEST: usize = 7;
/// A step backward is tried this often before the board is given up.
const TRIES_A_STEP: usize = 30;
/// The last step must also even out the outline, which it can only do if few candies are lacking.
const TRIES_FOR_OUTLINE: usize = 150;
const MOST_LOPSIDED: usize = 3;
const DAILY_MOVES: u32 = 3;
const DAILY_LEAST_TRIES: f64 = 25.0;

impl Puzzle {
    /// The next puzzle of so many moves that `dice` lead to. Its outline is the same from the left as
    /// from the right, and has no gap.
    pub fn find(moves: u32, dice: &mut Dice) -> (Self, Solution) {
        loop {
            let (width, colors) = (4 + dice.below(2) + moves as usize / 2, 3 + dice.below(2));
            let mut palette = Color::ALL;
            let palette = dice.choose(&mut palette, colors);
            let mut step = |stack: Stack, tries, is_last| {
                (0..tries).find_map(|_| stack.step_back(palette, is_last, dice))
            };
            let empty =
                Stack { width: width.min(MAX_SIDE), heights: [0; _], colors: [[Color::Red; _]; _] };
            if let Some(stack) = (1..moves).try_fold(empty, |it, _| step(it, TRIES_A_STEP, false))
                && stack.lopsidedness() <= MOST_LOPSIDED
                && let Some(stack) = step(stack, TRIES_FOR_OUTLINE, true)
                && let puzzle =
                    Self::of_columns(moves, &Vec::from_iter(stack.columns().map(Vec::from)))
                && let Some(solution) = puzzle.prove()
            {
                return (puzzle, solution);
            }
        }
    }

    /// A seed's puzzle, which is the same in every release.
    pub fn daily(seed: Seed) -> Self {
        let dice = &mut Dice::new(seed);
        loop {
            let (puzzle, solution) = Self::find(DAILY_MOVES, dice);
            if solution.tries >= DAILY_LEAST_TRIES {
                return puzzle;
            }
        }
    }
}

/// Columns of candies, each from the bottom.
#[derive(Clone, Copy)]
struct Stack {
    width: usize,
    heights: [usize; MAX_SIDE],
    colors: [[Color; TALLEST]; MAX_SIDE],
}

impl Stack {
    fn columns(&self) -> impl Iterator<Item = &[Color]> {
        (0..self.width).map(|x| &self.colors[x][..self.heights[x]])
    }

    /// How many candies it takes to make the outline the same from both sides.
    fn lopsidedness(&self) -> usize {
        (0..self.width)
            .map(|x| self.heights[x].saturating_sub(self.heights[self.width - 1 - x]))
            .sum()
    }

    fn is_shapely(&self) -> bool {
        self.lopsidedness() == 0 && !self.heights[..self.width].contains(&0)
    }

    /// How many candies lie in lines of three or more.
    fn matched(&self) -> usize {
        let mut by_color = [Bits::NONE; Color::ALL.len()];
        for (x, column) in self.columns().enumerate() {
            for (y, &color) in column.iter().enumerate() {
                by_color[color as usize] |= Bits::at(y * STRIDE + x);
            }
        }
        by_color.into_iter().map(|it| (it.runs(1) | it.runs(STRIDE)).len() as usize).sum()
    }

    /// The board one move earlier, if what is tried leaves it settled.
    fn step_back(
        mut self,
        palette: &[Color],
        must_be_shapely: bool,
        dice: &mut Dice,
    ) -> Option<Self> {
        let (mut x, mut y) = (0, 0);
        // Each further line is a wave of a chain, and must break up the one that is cleared after it.
        for wave in 0..=dice.below(3) {
            let length = 3 + dice.below(4) / 3;
            (x, y) = self.insert_line(length, palette[dice.below(palette.len())], dice)?;
            if wave > 0 && self.matched() != length {
                return None;
            }
        }
        let (dx, dy) = [(1, 0), (-1, 0), (0, 1), (0, -1)][dice.below(4)];
        let (other_x, other_y) = (x.checked_add_signed(dx)?, y.checked_add_signed(dy)?);
        if other_y >= *self.heights.get(other_x)? || (must_be_shapely && !self.is_shapely()) {
            return None;
        }
        (self.colors[x][y], self.colors[other_x][other_y]) =
            (self.colors[other_x][other_y], self.colors[x][y]);
        (self.matched() == 0).then_some(self)
    }

    /// Pushes a line in under what is there, and gives one of its places.
    fn insert_line(
        &mut self,
        length: usize,
        color: Color,
        dice: &mut Dice,
    ) -> Option<(usize, usize)> {
        let (width, height) = if dice.below(3) == 0 { (1, length) } else { (length, 1) };
        let left = dice.below(self.width - width + 1);
        let bottom = dice.below(self.heights[left..left + width].iter().min()? + 1);
        for x in left..left + width {
            self.heights[x] += height;
            let lifted = self.colors[x].get_mut(bottom..self.heights[x])?;
            lifted.rotate_right(height);
            lifted[..height].fill(color);
        }
        Some((left + dice.below(width), bottom + dice.below(height)))
    }
}
