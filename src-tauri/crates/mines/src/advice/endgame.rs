//! Perfect play, once few enough layouts are left to list them.

use std::collections::HashMap;

use crate::solver::{Budget, Fact, Knowledge, LayoutCount, Spot, Weight};

/// A set of the unknown cells, a bit for each. A layout is the set of its mines.
type Cells = u128;

const MAX_LAYOUTS: f64 = 1500.0;

/// The cell that wins in the most layouts, or `None` if there are too many to search.
pub(super) fn best_move(knowledge: &Knowledge, layout_count: &LayoutCount) -> Option<Spot> {
    if layout_count.layouts.over(Weight::ONE) > MAX_LAYOUTS
        || knowledge.unknown() > Cells::BITS as usize
    {
        return None;
    }
    let spots: Vec<_> = knowledge.spots(Fact::Unknown).collect();
    let around = |centre| -> Cells {
        let cells = knowledge.frame.spots(knowledge.unknown_around(centre));
        cells.filter_map(|spot| spots.binary_search(&spot).ok()).map(|cell| 1 << cell).sum()
    };
    let all = (0..spots.len()).map(|cell| 1 << cell).sum();
    let mut sums: Vec<_> =
        knowledge.clues().into_iter().map(|clue| (around(clue), knowledge.need(clue))).collect();
    sums.push((all, knowledge.mines_left()));

    let mut search = Search {
        neighbours: spots.iter().map(|&spot| around(spot)).collect(),
        solved: HashMap::new(),
        budget: Budget::default(),
    };
    let mut layouts = Vec::new();
    search.list(&sums, 0, all, &mut layouts)?;
    let (_, cell) = search.best_guess(&layouts)?;
    Some(spots[cell?])
}

struct Search {
    neighbours: Vec<Cells>,
    solved: HashMap<Vec<Cells>, usize>,
    budget: Budget,
}

impl Search {
    /// Lists the ways to add `undecided` cells to `mines` so that each set holds its sum.
    fn list(
        &mut self,
        sums: &[(Cells, usize)],
        mines: Cells,
        undecided: Cells,
        layouts: &mut Vec<Cells>,
    ) -> Option<()> {
        self.budget.spend(sums.len())?;
        let can_hold = |&(cells, sum): &(Cells, usize)| {
            (size(cells & mines)..=size(cells & (mines | undecided))).contains(&sum)
        };
        if !sums.iter().all(can_hold) {
            return Some(());
        }
        let Some(cells) = sums.iter().map(|sum| sum.0 & undecided).find(|&cells| cells != 0) else {
            layouts.push(mines);
            return Some(());
        };
        let cell = 1 << cells.trailing_zeros();
        self.list(sums, mines, undecided ^ cell, layouts)?;
        self.list(sums, mines | cell, undecided ^ cell, layouts)
    }

    /// In how many of `layouts` perfect play wins.
    fn wins(&mut self, layouts: &[Cells]) -> Option<usize> {
        if layouts.len() == 1 {
            return Some(1);
        }
        self.budget.spend(layouts.len() + self.neighbours.len())?;
        if let Some(&wins) = self.solved.get(layouts) {
            return Some(wins);
        }
        // A safe cell is free to open, so one that tells the layouts apart is always best.
        let mined = layouts.iter().fold(0, |mined, layout| mined | layout);
        let doubtful = layouts.iter().fold(0, |varies, layout| varies | layout ^ layouts[0]);
        let telling = (0..self.neighbours.len()).find(|&cell| {
            let around = self.neighbours[cell] & doubtful;
            let differs = |layout: &Cells| size(layout & around) != size(layouts[0] & around);
            mined >> cell & 1 == 0 && around != 0 && layouts.iter().any(differs)
        });
        let wins = match telling {
            Some(cell) => self.wins_after(cell, layouts, 0)?,
            None => self.best_guess(layouts)?.0,
        };
        self.solved.insert(layouts.to_vec(), wins);
        Some(wins)
    }

    /// The most wins that a guess can lead to, and its cell.
    fn best_guess(&mut self, layouts: &[Cells]) -> Option<(usize, Option<usize>)> {
        self.budget.spend(layouts.len() * self.neighbours.len() / 8)?;
        let survivals = |cell| layouts.iter().filter(|&layout| layout >> cell & 1 == 0).count();
        let mut guesses: Vec<_> = (0..self.neighbours.len()).map(|c| (survivals(c), c)).collect();
        guesses.retain(|&(survivals, _)| survivals < layouts.len());
        guesses.sort_by_key(|&(survivals, _)| std::cmp::Reverse(survivals));
        let mut best = (0, None);
        for (survivals, cell) in guesses {
            if survivals <= best.0 {
                break;
            }
            let wins = self.wins_after(cell, layouts, best.0)?;
            if wins > best.0 {
                best = (wins, Some(cell));
            }
        }
        Some(best)
    }

    /// The wins that follow opening `cell`. It stops early once they cannot pass `to_beat`.
    fn wins_after(&mut self, cell: usize, layouts: &[Cells], to_beat: usize) -> Option<usize> {
        self.budget.spend(layouts.len())?;
        let mut by_number: [Vec<Cells>; 9] = Default::default();
        for &layout in layouts.iter().filter(|&layout| layout >> cell & 1 == 0) {
            by_number[size(layout & self.neighbours[cell])].push(layout);
        }
        let mut at_most: usize = by_number.iter().map(Vec::len).sum();
        for part in by_number.iter().filter(|part| !part.is_empty()) {
            if at_most <= to_beat {
                break;
            }
            at_most -= part.len() - self.wins(part)?;
        }
        Some(at_most)
    }
}

fn size(cells: Cells) -> usize {
    cells.count_ones() as usize
}
