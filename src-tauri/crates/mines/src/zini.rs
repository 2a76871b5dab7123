//! ZiNi: a short way to clear a known board with flags and chords.
//!
//! A way is decided by the set of numbers that it chords on. It takes a click for each of those, one
//! for each mine that they touch, one to enter each connected group of chords and openings, and one
//! for each isolated number that no chord opens. Simulated annealing looks for a cheap set.

use bonbomb_dice::{Dice, Seed};

use crate::three_bv::{Role, areas};
use crate::{Action, Cell, Game, Grid, Layout, Status};

/// How often each number is tried, unless that is beyond [`MOST_TRIES`] in all.
const SWEEPS: usize = 2_500;
const MOST_TRIES: usize = 16_000_000;
/// The chance of taking a change that costs one click, out of [`CERTAIN`], in the first sweep.
const FIRST_CHANCE: usize = 3_000;
const CERTAIN: usize = 1 << 16;
/// Two chords that a search of this many steps does not join are taken to be in separate groups.
const MOST_VISITS: usize = 200;

impl Layout {
    /// Opens, flags and chords that win, the same on every device. Their number is the board's ZiNi.
    /// The search is not exhaustive, so a shorter way may exist.
    ///
    /// ```
    /// use bonbomb_mines::Layout;
    ///
    /// let layout: Layout = "..... .*... ..... ..... .....".parse()?;
    /// assert_eq!((layout.three_bv(), layout.zini_clicks().len()), (4, 4));
    /// # Ok::<(), bonbomb_mines::Error>(())
    /// ```
    pub fn zini_clicks(&self) -> Vec<Action> {
        let roles = self.roles();
        let mut plan = Plan::new(self.level().grid(), &roles);
        plan.anneal();
        let with_chords = self.clicks_for(&roles, &plan.is_on);
        let without = self.clicks_for(&roles, &vec![false; roles.len()]);
        if with_chords.len() < without.len() { with_chords } else { without }
    }

    fn clicks_for(&self, roles: &[Role], is_chord: &[bool]) -> Vec<Action> {
        let grid = self.level().grid();
        let (mut game, mut clicks) = (Game::with_layout(self.clone()), Vec::new());
        let cells = 0..grid.cells();
        let zeros = cells.clone().filter(|&cell| roles[cell] == Role::Zero);
        let chords = cells.clone().filter(|&cell| is_chord[cell]);
        let numbers = cells.filter(|&cell| roles[cell] != Role::Mine);
        for entry in zeros.chain(chords).chain(numbers) {
            let mut waiting = vec![Action::Open { cell: entry }];
            while let Some(click) = waiting.pop() {
                let is_covered = |cell: usize| game.cells()[cell] == Cell::Covered;
                let around = || grid.neighbours(click.cell()).filter(|&cell| is_covered(cell));
                let is_of_use = match click {
                    Action::Chord { .. } => around().any(|cell| roles[cell] != Role::Mine),
                    _ => is_covered(click.cell()),
                };
                if !is_of_use {
                    continue;
                }
                if let Action::Chord { .. } = click
                    && let Some(cell) = around().find(|&cell| roles[cell] == Role::Mine)
                {
                    waiting.extend([click, Action::Flag { cell }]);
                    continue;
                }
                let events = game.play(click).expect("a covered safe cell is left");
                let opened = events.iter().flat_map(|event| event.revealed()).map(|it| it.at);
                waiting
                    .extend(opened.filter(|&at| is_chord[at]).map(|cell| Action::Chord { cell }));
                clicks.push(click);
            }
        }
        debug_assert_eq!(game.status(), Status::Won);
        clicks
    }
}

/// A set of chords. A node is a cell, or an opening, which is numbered after the cells.
struct Plan {
    /// The numbers that a chord could be of use on.
    candidates: Vec<Candidate>,
    /// For each node, the numbers and openings that it touches.
    links: Vec<Vec<usize>>,
    /// For each node, whether it is a chord or an opening.
    is_on: Vec<bool>,
    /// For each mine and isolated number, how many chords it serves or is opened by.
    uses: Vec<u8>,
    /// For each node, the last search that reached it.
    reached_by: Vec<usize>,
    searches: usize,
    queue: Vec<usize>,
}

struct Candidate {
    cell: usize,
    mines: Vec<usize>,
    /// The isolated numbers that it touches or is.
    isolated: Vec<usize>,
}

impl Plan {
    fn new(grid: Grid, roles: &[Role]) -> Self {
        let is_number = |&cell: &usize| matches!(roles[cell], Role::Border | Role::Isolated);
        let numbers_around = |cell| grid.neighbours(cell).filter(is_number);
        let mut links: Vec<Vec<_>> =
            (0..roles.len()).map(|cell| numbers_around(cell).collect()).collect();
        for opening in areas(grid, roles, Role::Zero) {
            let mut border: Vec<_> = opening.into_iter().flat_map(numbers_around).collect();
            border.sort_unstable();
            border.dedup();
            let node = links.len();
            for &cell in &border {
                links[cell].push(node);
            }
            links.push(border);
        }
        let candidate = |cell| {
            let near =
                |role| grid.neighbours(cell).chain([cell]).filter(move |&it| roles[it] == role);
            let (mines, isolated) = (near(Role::Mine).collect(), near(Role::Isolated).collect());
            Candidate { cell, mines, isolated }
        };
        Self {
            candidates: (0..roles.len()).filter(is_number).map(candidate).collect(),
            is_on: (0..links.len()).map(|node| node >= roles.len()).collect(),
            uses: vec![0; roles.len()],
            reached_by: vec![0; links.len()],
            searches: 0,
            queue: Vec::new(),
            links,
        }
    }

    fn anneal(&mut self) {
        let dice = &mut Dice::new(Seed(0));
        let sweeps = SWEEPS.min(MOST_TRIES / self.candidates.len());
        for left in (0..=sweeps).rev() {
            let chance = FIRST_CHANCE * left / sweeps * left / sweeps;
            for index in 0..self.candidates.len() {
                let mut allowance = 0;
                while dice.below(CERTAIN) < chance {
                    allowance += 1;
                }
                self.try_toggle(index, allowance);
            }
        }
    }

    /// Adds or removes a chord, unless that costs more clicks than the allowance.
    fn try_toggle(&mut self, index: usize, allowance: isize) {
        let Candidate { cell, ref mines, ref isolated } = self.candidates[index];
        let was_on = self.is_on[cell];
        let only_its = |cells: &[usize]| {
            cells.iter().filter(|&&it| self.uses[it] == u8::from(was_on)).count() as isize
        };
        // The chord and a click to reach it. Each group that it joins saves one more.
        let cost_alone = 2 + only_its(mines) - only_its(isolated);
        let touching = self.links[cell].iter().filter(|&&node| self.is_on[node]).count();
        let is_taken = |groups: usize| {
            let cost = cost_alone - groups as isize;
            (if was_on { -cost } else { cost }) <= allowance
        };
        // A cell touches at most four groups, and to count them is the slow part.
        let is_taken = match (is_taken(touching.min(1)), is_taken(touching.min(4))) {
            (with_fewest, with_most) if with_fewest == with_most => with_most,
            _ => is_taken(self.groups_around(cell)),
        };
        if is_taken {
            self.is_on[cell] = !was_on;
            let Candidate { mines, isolated, .. } = &self.candidates[index];
            for &other in mines.iter().chain(isolated) {
                self.uses[other] = if was_on { self.uses[other] - 1 } else { self.uses[other] + 1 };
            }
        }
    }

    /// How many groups touch `cell`, when they may not join through it.
    fn groups_around(&mut self, cell: usize) -> usize {
        let Self { links, is_on, reached_by, queue, .. } = self;
        self.searches += 1;
        let search = self.searches;
        reached_by[cell] = search;
        let is_new = |reached_by: &[usize], node: usize| is_on[node] && reached_by[node] != search;
        let mut groups = 0;
        while let Some(&first) = links[cell].iter().find(|&&node| is_new(reached_by, node)) {
            groups += 1;
            reached_by[first] = search;
            queue.clear();
            queue.push(first);
            for visit in 0..MOST_VISITS {
                let is_any_left = links[cell].iter().any(|&node| is_new(reached_by, node));
                let Some(&node) = queue.get(visit).filter(|_| is_any_left) else { break };
                for &next in &links[node] {
                    if is_new(reached_by, next) {
                        reached_by[next] = search;
                        queue.push(next);
                    }
                }
            }
        }
        groups
    }
}
