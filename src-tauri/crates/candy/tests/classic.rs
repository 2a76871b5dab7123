//! Classic's rules, checked against an independent reading of its events.

use bonbomb_candy::{Action, Color, Error, Event, Game, Status, Target};
use bonbomb_dice::{Dice, Seed};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

type Colors = Vec<Option<Color>>;

fn game(seed: u64, target: i64) -> Game {
    Game::classic(Seed(seed), Target::try_from(target).unwrap())
}

fn colors(game: &Game) -> Colors {
    game.board().cells().iter().map(|cell| cell.color).collect()
}

fn play_any_swap(game: &mut Game, player: &mut Dice) -> Vec<Event> {
    let swaps: Vec<_> = game.board().legal_swaps().collect();
    let (from, to) = swaps[player.below(swaps.len())];
    game.play(Action::Swap { from, to }).unwrap()
}

/// Plays all 30 moves, on past a win.
fn play_out(mut game: Game, player: &mut Dice) -> Game {
    while game.moves_left() > 0 {
        if game.status() == Status::Won {
            game.play(Action::PlayOn).unwrap();
        }
        play_any_swap(&mut game, player);
    }
    game
}

fn in_a_run(board: &Colors) -> Vec<usize> {
    let across = (0..64).filter(|at| at % 8 < 6).map(|at| [at, at + 1, at + 2]);
    let down = (0..48).map(|at| [at, at + 8, at + 16]);
    let mut cells: Vec<_> = across
        .chain(down)
        .filter(|run| run.iter().all(|&at| board[at] == board[run[0]]))
        .flatten()
        .collect();
    cells.sort();
    cells.dedup();
    cells
}

fn all_swaps() -> impl Iterator<Item = (usize, usize)> {
    let across = (0..64).filter(|at| at % 8 < 7).map(|at| (at, at + 1));
    across.chain((0..56).map(|at| (at, at + 8)))
}

fn makes_a_match(board: &Colors, (from, to): (usize, usize)) -> bool {
    let mut board = board.clone();
    board.swap(from, to);
    !in_a_run(&board).is_empty()
}

fn assert_settled(board: &Colors) {
    assert!(board.len() == 64 && board.iter().all(Option::is_some));
    assert_eq!(in_a_run(board), []);
    assert!(all_swaps().any(|swap| makes_a_match(board, swap)));
}

/// Applies events as the page does, checking each against the rules. Returns the points.
fn replay(board: &mut Colors, events: &[Event]) -> u32 {
    let (mut wave, mut score) = (1, 0);
    for event in events {
        match event {
            Event::Swap { from, to, .. } => board.swap(*from, *to),
            Event::Chain { depth } => {
                wave += 1;
                assert_eq!(*depth, wave);
            }
            Event::Mark { cells, .. } => assert_eq!(*cells, in_a_run(board)),
            Event::Clear { cells, points, .. } => {
                assert_eq!(*cells, in_a_run(board));
                assert_eq!(*points, cells.len() as u32 * 20 * wave);
                score += points;
                cells.iter().for_each(|&at| board[at] = None);
            }
            Event::Fall { moves } => {
                let column = |board: &Colors, x: usize| {
                    (0..8).filter_map(|y| board[y * 8 + x]).collect::<Vec<_>>()
                };
                let before = board.clone();
                moves.iter().for_each(|fall| board[fall.from] = None);
                moves.iter().for_each(|fall| board[fall.to] = before[fall.from]);
                assert!((0..8).all(|x| column(board, x) == column(&before, x)));
                assert!((0..56).all(|at| board[at].is_none() || board[at + 8].is_some()));
            }
            Event::Refill { cells } => {
                for refill in cells {
                    assert_eq!(board[refill.at].replace(refill.color), None);
                }
            }
            Event::Shuffle { cells } => {
                assert!(!all_swaps().any(|swap| makes_a_match(board, swap)));
                *board = cells.iter().map(|cell| cell.color).collect();
            }
            Event::End { .. } => assert_eq!(Some(event), events.last()),
            other => panic!("Classic does not send {other:?}"),
        }
    }
    score
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn events_rebuild_a_full_matchless_playable_board(seed: u64, player: u64) {
        let (mut game, mut player) = (game(seed, 10_000), Dice::new(Seed(player)));
        let (mut board, mut score) = (colors(&game), 0);
        assert_settled(&board);
        while game.status() == Status::Playing {
            score += replay(&mut board, &play_any_swap(&mut game, &mut player));
            prop_assert_eq!(&board, &colors(&game));
            prop_assert_eq!(score, game.score());
            assert_settled(&board);
        }
    }

    #[test]
    fn a_swap_costs_a_move_only_if_it_matches(seed: u64) {
        let before = game(seed, 10_000);
        for (from, to) in all_swaps() {
            let mut game = before.clone();
            let events = game.play(Action::Swap { from, to }).unwrap();
            if makes_a_match(&colors(&before), (from, to)) {
                prop_assert_eq!(game.moves_left(), 29);
            } else {
                prop_assert_eq!(events, [Event::Swap { from, to, accepted: false }]);
                prop_assert_eq!(&game, &before);
            }
        }
    }
}

#[test]
fn any_legal_swap_scores_a_median_near_4160_and_seldom_needs_a_shuffle() {
    let mut player = Dice::new(Seed(0));
    let (mut scores, mut shuffled) = (Vec::new(), 0);
    for seed in 0..20_000 {
        let mut game = game(seed, 10_000);
        let mut was_shuffled = false;
        while game.status() == Status::Playing {
            let events = play_any_swap(&mut game, &mut player);
            was_shuffled |= events.iter().any(|event| matches!(event, Event::Shuffle { .. }));
        }
        scores.push(play_out(game, &mut player).score());
        shuffled += u32::from(was_shuffled);
    }
    scores.sort();
    let median = scores[scores.len() / 2];
    println!("median {median}; {shuffled} games were reshuffled");
    assert!(median.abs_diff(4_160) <= 100, "median {median}");
    assert!((200..=800).contains(&shuffled), "{shuffled} reshuffled");
}

#[test]
fn bad_swaps_are_refused_and_change_nothing() {
    let mut game = game(1, 1_200);
    let before = game.clone();
    for (from, to) in [(7, 8), (0, 9), (0, 2), (5, 5)] {
        assert_eq!(game.play(Action::Swap { from, to }), Err(Error::NotAdjacent(from, to)));
    }
    assert_eq!(game.play(Action::Swap { from: 56, to: 64 }), Err(Error::OffBoard(64)));
    assert_eq!(game.play(Action::PlayOn), Err(Error::CannotPlayOn));
    assert_eq!(game, before);
}

#[test]
fn the_last_move_wins_on_the_target_and_loses_a_point_short() {
    let played = |target| play_out(game(7, target), &mut Dice::new(Seed(7)));
    let score = i64::from(played(10_000).score());
    assert_eq!(played(score).status(), Status::Won);
    assert_eq!(played(score + 1).status(), Status::Lost);
}

#[test]
fn a_win_can_be_played_on_and_ends_as_won_again() {
    let (mut game, mut player) = (game(3, 100), Dice::new(Seed(3)));
    while game.status() == Status::Playing {
        play_any_swap(&mut game, &mut player);
    }
    assert_eq!(game.play(Action::Swap { from: 0, to: 1 }), Err(Error::GameOver));
    game.play(Action::PlayOn).unwrap();
    while game.moves_left() > 0 {
        assert_eq!(game.status(), Status::Playing);
        let events = play_any_swap(&mut game, &mut player);
        let ended = events.last() == Some(&Event::End { won: true });
        assert_eq!(ended, game.moves_left() == 0);
    }
    assert_eq!(game.play(Action::PlayOn), Err(Error::CannotPlayOn));
}

#[test]
fn a_target_is_from_100_to_10000() {
    for points in [-1, 0, 99, 10_001, i64::MAX] {
        assert_eq!(Target::try_from(points), Err(Error::TargetOutOfRange(points)));
    }
    assert_eq!(Target::try_from(100).map(Target::points), Ok(100));
    assert_eq!(Target::try_from(10_000).map(Target::points), Ok(10_000));
}

/// Stored games are replayed from their seed, so these values may never change.
#[test]
fn deals_refills_and_shuffles_are_pinned() {
    let deal = Game::classic(Seed::from_text("bonbomb"), Target::default());
    assert_eq!(
        deal.board().to_string().replace('\n', " "),
        "ypgroboo poropybp gyoybppg oprrpygr pyoygrro bbypopbg rroyypbr pgrbbryo "
    );
    let mut player = Dice::new(Seed(0));
    let total: u32 = (0..500).map(|seed| play_out(game(seed, 10_000), &mut player).score()).sum();
    assert_eq!(total, 2169620);
}
