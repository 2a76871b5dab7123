//! `prove` searches every puzzle exhaustively and times its hints. `find` prints a new list.

use std::collections::HashSet;
use std::hint::black_box;
use std::process::ExitCode;
use std::time::Instant;

use bonbomb_candy::{Game, Puzzle, Solution};
use bonbomb_dice::{Dice, Seed};

/// Each grade's moves, and how often at least random play must try to solve one of its puzzles.
const GRADES: [(u32, f64); 5] = [(2, 3.0), (3, 15.0), (4, 50.0), (4, 150.0), (5, 400.0)];
/// The first puzzles only show what a puzzle is.
const ONE_MOVE_PUZZLES: usize = 2;
const MOST_OF_AN_OUTLINE: usize = 2;

fn outline(puzzle: &Puzzle) -> Vec<bool> {
    puzzle.board().cells().iter().map(|cell| cell.hole).collect()
}

/// A solution's swaps in no order, and the same for its mirror image.
fn swaps_either_way(puzzle: &Puzzle, solution: &Solution) -> Vec<(usize, usize)> {
    let cols = puzzle.board().cols();
    let mirror = |at: usize| at - at % cols + (cols - 1 - at % cols);
    let sorted = |place: &dyn Fn(usize) -> usize| {
        let swaps = solution.swaps.iter().map(|&(from, to)| (place(from), place(to)));
        let mut swaps = Vec::from_iter(swaps.map(|(a, b)| (a.min(b), a.max(b))));
        swaps.sort_unstable();
        swaps
    };
    sorted(&|at| at).min(sorted(&mirror))
}

fn find() {
    let mut known = HashSet::new();
    let dice = &mut Dice::new(Seed::from_text("puzzles"));
    for (grade, (moves, least_tries)) in GRADES.into_iter().enumerate() {
        let most_tries = GRADES.get(grade + 1).map_or(f64::INFINITY, |next| next.1);
        let mut found: Vec<(Puzzle, f64)> = Vec::new();
        while found.len() < Puzzle::OF_A_GRADE {
            let moves = if grade == 0 && found.len() < ONE_MOVE_PUZZLES { 1 } else { moves };
            let (puzzle, solution) = Puzzle::find(moves, dice);
            let alike = found.iter().filter(|(other, _)| outline(other) == outline(&puzzle));
            if alike.count() < MOST_OF_AN_OUTLINE
                && (moves == 1 || (least_tries..most_tries).contains(&solution.tries))
                && known.insert((outline(&puzzle), swaps_either_way(&puzzle, &solution)))
            {
                found.push((puzzle, solution.tries));
            }
        }
        found.sort_by(|a, b| a.0.moves().cmp(&b.0.moves()).then(a.1.total_cmp(&b.1)));
        found.iter().for_each(|(puzzle, _)| println!("{puzzle}"));
    }
}

fn prove() {
    for (grade, puzzles) in (1..).zip(Puzzle::all().chunks(Puzzle::OF_A_GRADE)) {
        let prove =
            |it: &Puzzle| it.prove().unwrap_or_else(|| panic!("{it} has no single solution")).tries;
        let (first, last) = (prove(&puzzles[0]), puzzles.iter().map(prove).fold(0.0, f64::max));
        println!(
            "Grade {grade}: {} proved, found at random once in {first:.0} to {last:.0} tries",
            puzzles.len()
        );
    }
    let time = |work: &dyn Fn()| {
        let start = Instant::now();
        work();
        start.elapsed()
    };
    let hints = Puzzle::all().iter().map(|it| time(&|| _ = black_box(Game::puzzle(it).hint())));
    println!("The slowest first hint: {:.2?}", hints.max().unwrap_or_default());
    let dailies = (0..365).map(|day| time(&|| _ = black_box(Puzzle::daily(Seed(day)))));
    println!("The slowest of 365 dailies to find: {:.0?}", dailies.max().unwrap_or_default());
}

fn main() -> ExitCode {
    match std::env::args().nth(1).as_deref() {
        Some("find") => find(),
        None | Some("prove") => prove(),
        Some(_) => {
            eprintln!("usage: puzzles [prove | find]");
            return ExitCode::from(2);
        }
    }
    ExitCode::SUCCESS
}
