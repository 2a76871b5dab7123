//! Puzzles, Blitz and Zen.

mod page;

use std::collections::BTreeSet;

use bonbomb_candy::{Action, Blitz, Error, Event, Game, Puzzle, Reason, Status};
use bonbomb_dice::{Dice, Seed};
use page::Page;

fn any_swap(game: &Game, player: &mut Dice) -> Action {
    let swaps: Vec<_> = game.board().legal_swaps().collect();
    let (from, to) = swaps[player.below(swaps.len())];
    Action::Swap { from, to }
}

/// Plays to the end at three moves a second, and gives the last events and the number of moves.
fn play_at_random(game: &mut Game, player: &mut Dice, refills: bool) -> (Vec<Event>, u64) {
    let mut page = Page::of(game);
    for moves in 1.. {
        let events = game.play_at(any_swap(game, player), moves * 333).unwrap();
        events.iter().for_each(|event| page.apply(event.clone()));
        let truth = Page::of(game);
        assert_eq!(
            (&page.cells, page.score, &page.goals),
            (&truth.cells, truth.score, &truth.goals)
        );
        if refills {
            page.assert_settled();
        }
        if game.status() != Status::Playing {
            return (events, moves);
        }
    }
    unreachable!("every game ends")
}

#[test]
fn over_100_000_random_moves_in_each_mode_events_rebuild_the_board() {
    let player = &mut Dice::new(Seed(1));
    let puzzle = |seed: Seed| Game::puzzle(&Puzzle::all()[seed.0 as usize % Puzzle::all().len()]);
    let modes: [(&dyn Fn(Seed) -> Game, bool); 3] =
        [(&Game::blitz, true), (&Game::zen, true), (&puzzle, false)];
    for (deal, refills) in modes {
        let (mut moves, mut seed) = (0, 0);
        while moves < 100_000 {
            let mut game = deal(Seed(seed));
            moves += play_at_random(&mut game, player, refills).1;
            assert!(!refills || game.status() == Status::Won);
            seed += 1;
        }
    }
}

fn multipliers(gaps: &[u64]) -> Vec<u32> {
    let (mut game, mut ms, player) = (Game::blitz(Seed(1)), 0, &mut Dice::new(Seed(1)));
    let mut multipliers = Vec::new();
    for gap in gaps {
        ms += gap;
        let (swap, mut plain) = (any_swap(&game, player), game.clone());
        let points = |events: Vec<Event>| match events[2] {
            Event::Clear { points, .. } => points,
            _ => panic!("no wave in {events:?}"),
        };
        let (scored, unmultiplied) = (game.play_at(swap, ms), plain.play_at(swap, ms + 20_000));
        multipliers.push(points(scored.unwrap()) / points(unmultiplied.unwrap()));
    }
    multipliers
}

#[test]
fn quick_moves_raise_the_multiplier_and_each_wait_lowers_it() {
    let gaps = [&[1000; 14][..], &[2499, 2500, 5000, 1000, 9000]].concat();
    assert_eq!(multipliers(&gaps), [1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 5, 4, 2, 2, 1]);
}

#[test]
fn blitz_ends_with_a_last_blast_and_not_before_its_time() {
    let mut game = Game::blitz(Seed(1));
    let swap = any_swap(&game, &mut Dice::new(Seed(1)));
    assert_eq!(game.play_at(Action::TimeUp, Blitz::LIMIT_MS - 1), Ok(Vec::new()));
    let events = game.clone().play_at(Action::TimeUp, Blitz::LIMIT_MS).unwrap();
    assert_eq!(game.play_at(swap, u64::MAX).unwrap(), events, "a late swap is not played");
    assert!(matches!(events[..], [Event::Finale, .., Event::End { won: true }]));
    assert!(game.score() >= 4 * 20);
    assert_eq!(game.play_at(Action::TimeUp, Blitz::LIMIT_MS), Err(Error::GameOver));
    assert_eq!(Game::zen(Seed(1)).play(Action::TimeUp), Err(Error::NotTimed));
}

/// Each winning set of swaps, found through the game itself and with no short cut.
fn solutions(game: &Game, made: &[(usize, usize)], found: &mut BTreeSet<Vec<(usize, usize)>>) {
    match game.status() {
        Status::Won => {
            assert!(game.board().cells().iter().all(|cell| cell.color.is_none()));
            let mut swaps = made.to_vec();
            swaps.sort_unstable();
            found.insert(swaps);
        }
        Status::Lost => {}
        Status::Playing => {
            for (from, to) in game.board().legal_swaps() {
                let mut next = game.clone();
                next.play(Action::Swap { from, to }).unwrap();
                solutions(&next, &[made, &[(from, to)]].concat(), found);
            }
        }
    }
}

#[test]
fn each_puzzle_has_one_solution_and_no_shorter_one() {
    assert_eq!(Puzzle::all().len(), 5 * Puzzle::OF_A_GRADE);
    let dailies: Vec<_> = (0..20).map(|day| Puzzle::daily(Seed(day))).collect();
    for puzzle in Puzzle::all().iter().chain(&dailies) {
        let mut found = BTreeSet::new();
        solutions(&Game::puzzle(puzzle), &[], &mut found);
        assert_eq!(
            Vec::from_iter(found.iter().map(Vec::len)),
            [puzzle.moves() as usize],
            "{puzzle}"
        );
    }
}

#[test]
fn no_two_puzzles_share_an_outline_and_a_solution_even_in_a_mirror() {
    let mut seen = BTreeSet::new();
    for puzzle in Puzzle::all() {
        let cols = puzzle.board().cols();
        let outline = Vec::from_iter(puzzle.board().cells().iter().map(|cell| cell.hole));
        let swaps = puzzle.prove().unwrap().swaps;
        let ways = [false, true].map(|is_mirrored| {
            let x = |at: usize| if is_mirrored { cols - 1 - at % cols } else { at % cols };
            let ends = |&(from, to)| BTreeSet::from([from, to].map(|at| (x(at), at / cols)));
            BTreeSet::from_iter(swaps.iter().map(ends))
        });
        assert!(seen.insert((outline, BTreeSet::from(ways))), "{puzzle} repeats an earlier one");
    }
}

#[test]
fn a_second_solution_or_a_shorter_one_is_no_proof() {
    let proves = |text: &str| text.parse::<Puzzle>().unwrap().prove().is_some();
    assert_eq!(["1 rbr brb", "2 rbr brb", "1 rbrb brbr"].map(proves), [true, false, false]);
    for text in [
        "",
        "1",
        "0 rbr brb",
        "9 rbr brb",
        "1 rbr br",
        "1 rxr brb",
        "1 rbr .rb",
        "1 rrr bbg",
        "1 rgb",
    ] {
        assert_eq!(text.parse::<Puzzle>(), Err(Error::BadPuzzle), "{text}");
    }
}

#[test]
fn hints_solve_every_puzzle_from_any_dead_end() {
    let player = &mut Dice::new(Seed(2));
    for puzzle in Puzzle::all() {
        let mut game = Game::puzzle(puzzle);
        assert_eq!(game.play(Action::Undo), Err(Error::NothingToUndo));
        play_at_random(&mut game, player, false);
        if let Ok(Reason::Spoiled { undos }) = game.hint().map(|hint| hint.reason) {
            for left in (0..undos).rev() {
                game.play(Action::Undo).unwrap();
                assert_eq!(game.hint().unwrap().reason == Reason::Solves, left == 0);
            }
        }
        while let Ok(hint) = game.hint() {
            game.play(Action::Swap { from: hint.from, to: hint.to }).unwrap();
        }
        assert_eq!(game.status(), Status::Won, "{puzzle}");
    }
}

#[test]
fn a_seed_s_daily_puzzle_never_changes() {
    let texts: String = (0..30).map(|day| Puzzle::daily(Seed(day)).to_string()).collect();
    assert_eq!(Seed::from_text(&texts), Seed(2598253612039384648));
}
