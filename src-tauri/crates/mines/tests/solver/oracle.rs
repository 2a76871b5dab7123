//! Brute force, which shares no code with the solver. A set of cells is a bit for each.

use bonbomb_mines::{Grid, Position, Proof, Reason, Step, Verdict};

pub type Cells = u64;

pub fn set(cells: impl IntoIterator<Item = usize>) -> Cells {
    cells.into_iter().fold(0, |set, cell| set | 1 << cell)
}

pub fn around(grid: Grid, cell: usize) -> Cells {
    set(grid.neighbours(cell))
}

pub fn covered(position: &Position) -> Cells {
    set((0..position.numbers().len()).filter(|&cell| position.numbers()[cell].is_none()))
}

/// Every layout that fits the position.
pub fn layouts(position: &Position) -> Vec<Cells> {
    let open: Vec<_> =
        (0..position.numbers().len()).filter(|&cell| position.numbers()[cell].is_some()).collect();
    let mut sums = sums_of(position, &open);
    sums.push((covered(position), position.level().mines() as u32));
    let mut layouts = Vec::new();
    search(&sums, 0, covered(position), &mut |layout| {
        layouts.push(layout);
        false
    });
    layouts
}

pub fn always_safe(position: &Position, layouts: &[Cells]) -> Cells {
    layouts.iter().fold(covered(position), |safe, layout| safe & !layout)
}

pub fn always_mines(layouts: &[Cells]) -> Cells {
    layouts.iter().fold(Cells::MAX, |mines, layout| mines & layout)
}

pub fn chance(layouts: &[Cells], cell: usize) -> f64 {
    layouts.iter().filter(|&layout| layout >> cell & 1 == 1).count() as f64 / layouts.len() as f64
}

/// Whether the proof's verdict follows from the numbers in `because` and its known mines alone.
pub fn follows(position: &Position, proof: &Proof, because: &[usize]) -> bool {
    let mut sums = sums_of(position, because);
    if matches!(proof.reason, Reason::MineCount { .. }) {
        sums.push((covered(position), position.level().mines() as u32));
    }
    let known = set(proof.known.iter().copied());
    proof.cells.iter().all(|&cell| {
        let contrary = if proof.verdict == Verdict::Safe { 1 << cell } else { 0 };
        !search(&sums, known | contrary, covered(position) & !known & !(1 << cell), &mut |_| true)
    })
}

/// The cells that a step proves safe, and those that it proves mines, given the `known` mines.
pub fn proved_by(step: Step, position: &Position, known: Cells) -> (Cells, Cells) {
    let free = covered(position) & !known;
    let open = (0..position.numbers().len()).filter(|&cell| position.numbers()[cell].is_some());
    let mut sums = sums_of(position, &Vec::from_iter(open));
    sums.retain(|sum| sum.0 & free != 0);
    let total = (covered(position), position.level().mines() as u32);
    let groups: Vec<_> = match step {
        Step::OneNumber => sums.iter().map(|&sum| vec![sum]).collect(),
        Step::TwoNumbers => {
            sums.iter().flat_map(|&a| sums.iter().map(move |&b| vec![a, b])).collect()
        }
        Step::Chain => vec![sums],
        _ => vec![[sums, vec![total]].concat()],
    };
    let (mut safe, mut mines) = (0, 0);
    for sums in &groups {
        let touched = sums.iter().fold(0, |cells, sum| cells | sum.0) & free;
        for cell in (0..Cells::BITS).map(|cell| 1 << cell).filter(|cell| cell & touched != 0) {
            let can_be = |mine| search(sums, known | mine, free ^ cell, &mut |_| true);
            safe |= if can_be(cell) { 0 } else { cell };
            mines |= if can_be(0) { 0 } else { cell };
        }
    }
    (safe, mines)
}

fn sums_of(position: &Position, numbers: &[usize]) -> Vec<(Cells, u32)> {
    let grid = position.level().grid();
    let sum = |&cell: &usize| (around(grid, cell), position.numbers()[cell].unwrap().into());
    numbers.iter().map(sum).collect()
}

/// Tries both ways for each free cell in a sum, until `found` says to stop.
fn search(
    sums: &[(Cells, u32)],
    mines: Cells,
    free: Cells,
    found: &mut impl FnMut(Cells) -> bool,
) -> bool {
    let is_broken = |&(cells, sum): &(Cells, u32)| {
        (cells & mines).count_ones() > sum || (cells & (mines | free)).count_ones() < sum
    };
    if sums.iter().any(is_broken) {
        return false;
    }
    let Some(cells) = sums.iter().map(|sum| sum.0 & free).find(|&cells| cells != 0) else {
        return found(mines);
    };
    let cell = 1 << cells.trailing_zeros();
    search(sums, mines, free ^ cell, found) || search(sums, mines | cell, free ^ cell, found)
}
