//! Changes a no-guess board one mine at a time, and keeps only the moves that leave it solvable.

use bonbomb_dice::Dice;

use crate::playthrough::Playthrough;
use crate::{Layout, Step};

/// The bound on work: the boards played, times the cells in each.
const MAX_CELLS_PLAYED: usize = 600_000;

/// How many mines are looked at to find a crowded one, and how many cells to find it room.
const CHOICES: usize = 4;

/// A repair leaves mines in clumps. This moves them apart, until mines and safe cells touch as
/// often as on a random board. The board still needs no step harder than `limit`.
pub(crate) fn spread(layout: Layout, start: usize, limit: Step, dice: &mut Dice) -> Layout {
    let mut board = Board::new(layout, start);
    let (mut contacts, wanted) = (board.contacts(), board.contacts_at_random());
    for _ in 0..board.tries() {
        if contacts >= wanted {
            break;
        }
        let room = |&cell: &usize| safe_around(&board.layout, cell);
        let from = (0..CHOICES).map(|_| board.any(true, dice)).min_by_key(room);
        let to = (0..CHOICES).map(|_| board.any(false, dice)).max_by_key(room);
        let Some((from, to)) = from.zip(to) else { break };
        let moved = board.layout.with_mine_moved(from, to);
        let gained = safe_around(&moved, to) + usize::from(moved.count(from));
        let lost = safe_around(&board.layout, from) + usize::from(board.layout.count(to));
        if gained >= lost && board.is_solvable(&moved, limit) {
            board.layout = moved;
            contacts += gained - lost;
        }
    }
    board.layout
}

fn safe_around(layout: &Layout, cell: usize) -> usize {
    layout.level().grid().neighbours(cell).count() - usize::from(layout.count(cell))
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

    /// The pairs of a mine and a safe cell that touch.
    fn contacts(&self) -> usize {
        self.layout.mines().map(|mine| safe_around(&self.layout, mine)).sum()
    }

    fn contacts_at_random(&self) -> usize {
        let level = self.layout.level();
        let pairs: usize = self.allowed.iter().map(|&it| level.grid().neighbours(it).count()).sum();
        let (mines, cells) = (level.mines() as u64, level.grid().cells() as u64);
        (pairs as u64 * mines * (cells - mines) / (self.allowed.len() as u64 * cells)) as usize
    }
}
