//! The solver, as pictures, against brute force, and over whole games.

mod advice;
mod boards;
mod drills;
mod lessons;
mod oracle;
mod patterns;
mod review;
mod sound;

use bonbomb_dice::{Dice, Seed};
use bonbomb_mines::Action::{Flag, Open};
use bonbomb_mines::{Game, Hint, Layout, Level, Status, Verdict};

/// A game from a picture: `*` is a mine, `#` a covered safe cell, and `.` or a digit an open one.
/// `F` is a flag on a mine and `X` a flag on a safe cell.
#[track_caller]
fn game(picture: &str) -> Game {
    let layout = picture.replace('F', "*").replace(|c: char| c != '*' && !c.is_whitespace(), ".");
    let mut game = Game::with_layout(layout.parse().unwrap());
    let marks: Vec<_> = picture.split_whitespace().flat_map(str::chars).collect();
    let cells = |kinds: &str| -> Vec<_> {
        (0..marks.len()).filter(|&cell| kinds.contains(marks[cell])).collect()
    };
    // Flags hold a flood back from the cells that are to stay covered.
    let flag = |cell| Flag { cell };
    let opens = cells(".12345678").into_iter().map(|cell| Open { cell });
    let flags = cells("#XF").into_iter().map(flag);
    for action in flags.chain(opens).chain(cells("#").into_iter().map(flag)) {
        game.play(action).unwrap();
    }
    let shown = picture.replace('*', "#").replace('X', "F");
    assert!(game.to_string().split_whitespace().eq(shown.split_whitespace()), "\n{game}");
    game
}

fn level(cols: usize, rows: usize, mines: usize) -> Level {
    Level::new(cols, rows, mines).unwrap()
}

fn started(level: Level, seed: u64, cell: usize) -> Game {
    let mut game = Game::new(level, Seed(seed));
    game.play(Open { cell }).unwrap();
    game
}

fn safe_cells(layout: &Layout) -> Vec<usize> {
    let mines: Vec<_> = layout.mines().collect();
    (0..layout.level().grid().cells()).filter(|cell| mines.binary_search(cell).is_err()).collect()
}

/// Opens up to `count` safe cells at random, which makes odder positions than play does.
fn open_at_random(game: &mut Game, count: usize, dice: &mut Dice) {
    let mut safe = safe_cells(game.layout().unwrap());
    dice.shuffle(&mut safe);
    for &cell in safe.iter().take(count) {
        if game.status() != Status::Won {
            game.play(Open { cell }).unwrap();
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Habit {
    Flags,
    NeverFlags,
}

/// Does what each hint says until the game ends, and gives the number of guesses that took.
/// `check` sees every hint, and the game that it was given for.
fn follow_hints(game: &mut Game, habit: Habit, mut check: impl FnMut(&Game, &Hint)) -> usize {
    let (mut told, mut near, mut guesses) = (Vec::new(), None, 0);
    while matches!(game.status(), Status::Ready | Status::Playing) {
        let hint = game.position().hint(&game.flags(), &told, near).unwrap();
        check(game, &hint);
        let before = (game.clone(), told.len());
        for &cell in &hint.proof.cells {
            let action = match hint.proof.verdict {
                Verdict::Mine if habit == Habit::NeverFlags => {
                    assert!(!told.contains(&cell), "{hint:?} again in\n{game}");
                    told.push(cell);
                    continue;
                }
                Verdict::Mine => Flag { cell },
                _ if hint.unflag => Flag { cell },
                _ => Open { cell },
            };
            if game.status() != Status::Won {
                game.play(action).unwrap();
            }
        }
        assert!(before != (game.clone(), told.len()), "{hint:?} did nothing in\n{game}");
        guesses += usize::from(hint.proof.verdict == Verdict::Guess);
        near = Some(hint.proof.cells[0]);
    }
    guesses
}
