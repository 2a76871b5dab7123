//! Changes a no-guess board one mine at a time, and keeps only the moves that leave it solvable.

use bonbomb_dice::Dice;

use crate::playthrough::Playthrough;
use crate::{Layout, Step};

/// The bound on work: the boards played, times the cells in each.
const MAX_CELLS_PLAYED: usize = 600_000;

/// How many mines are looked at to find a crowded one, and how many cells to find it room.
const CHOICES: usize = 4;

/// A repair leaves mines in clumps. This moves them apart, until they touch each other no more
/// often than on a random board. The board still needs no step harder than `limit`.
pub(crate) fn spread(layout: Layout, start: usize, limit: Step, dice: &mut Dice) -> Layout {
    let mut board = Board::new(layout, start);
    let mut surplus = board.touching_pairs() as isize - board.touching_pairs_at_random() as isize;
    for _ in 0..board.tries() {
        if surplus <= 0 {
            break;
        }
        let crowding = |&cell: &usize| board.layout.count(cell);
        let from = (0..CHOICES).map(|_| board.any(true, dice)).max_by_key(crowding);
        let to = (0..CHOICES).map(|_| board.any(false, dice)).min_by_key(crowding);
        let Some((from, to)) = from.zip(to) else { break };
        let moved = board.layout.with_mine_moved(from, to);
        let gain = isize::from(board.layout.count(from)) - isize::from(moved.count(to));
        if gain >= 0 && board.is_solvable(&moved, limit) {
            board.layout = moved;
            surplus -= gain;
        }
    }
    board.layout
}

/// Moves mines at random until the board `is_wanted`. Failing that, two numbers still solve it.
pub(crate) fn move_mines_until(
    layout: Layout,
    start: usize,
    dice: &mut Dice,
    is_wanted: impl Fn(&Layout) -> bool,
) -> Layout {
    let mut board = Board::new(layout, start);
    if is_wanted(&board.layout) {
        return board.layout;
    }
    for _ in 0..board.tries() {
        let moved = board.layout.with_mine_moved(board.any(true, dice), board.any(false, dice));
        if is_wanted(&moved) {
            return moved;
        }
        if board.is_solvable(&moved, Step::TwoNumbers) {
            board.layout = moved;
        }
    }
    board.layout
}

struct Board {
    layout: Layout,
    start: usize,
    /// The cells that may hold a mine.
    allowed: Vec<usize>,
}

impl Board {
    fn new(layout: Layout, start: usize) -> Self {
        let allowed = Layout::cells_clear_of(layout.level().grid(), start);
        Self { layout, start, allowed }
    }

    fn tries(&self) -> usize {
        let level = self.layout.level();
        let has_room = level.mines() < self.allowed.len();
        if has_room { MAX_CELLS_PLAYED / level.grid().cells() } else { 0 }
    }

    /// A random mine, or a random cell that could take one.
    fn any(&self, is_mine: bool, dice: &mut Dice) -> usize {
        loop {
            let cell = self.allowed[dice.below(self.allowed.len())];
            if self.layout.is_mine(cell) == is_mine {
                return cell;
            }
        }
    }

    fn is_solvable(&self, layout: &Layout, limit: Step) -> bool {
        let mut play = Playthrough::new(layout, self.start);
        play.play_locally(limit);
        play.is_won()
    }

    fn touching_pairs(&self) -> usize {
        self.layout.mines().map(|mine| usize::from(self.layout.count(mine))).sum::<usize>() / 2
    }

    fn touching_pairs_at_random(&self) -> u64 {
        let level = self.layout.level();
        let is_allowed = |cell: &usize| self.allowed.binary_search(cell).is_ok();
        let neighbours = self.allowed.iter().flat_map(|&cell| level.grid().neighbours(cell));
        let pairs = neighbours.filter(is_allowed).count() as u64 / 2;
        let (mines, cells) = (level.mines() as u64, self.allowed.len() as u64);
        pairs * mines * (mines - 1) / (cells * (cells - 1))
    }
}
