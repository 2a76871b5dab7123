//! Journey's levels, played through the public API and checked by a reader that sees only events.

mod page;

use bonbomb_candy::{Action, Bot, Error, Event, Game, Status, Stop};
use bonbomb_dice::{Dice, Seed};
use page::Page;

#[test]
fn over_100_000_random_moves_events_rebuild_a_settled_playable_board() {
    let mut player = Dice::new(Seed(1));
    for stop in Stop::all() {
        let mut moves = 0;
        while moves * Stop::all().len() < 100_000 {
            let mut game = Game::journey(Seed(player.below(usize::MAX) as u64), &stop.level);
            let mut page = Page::of(&game);
            page.assert_settled();
            while game.status() == Status::Playing {
                let swaps: Vec<_> = game.board().legal_swaps().collect();
                let (from, to) = swaps[player.below(swaps.len())];
                let events = game.play(Action::Swap { from, to }).unwrap();
                assert!(matches!(events[1], Event::Mark { .. }), "a legal swap clears something");
                events.into_iter().for_each(|event| page.apply(event));
                let truth = Page::of(&game);
                assert_eq!(page.cells, truth.cells, "level {}", stop.number);
                assert_eq!((page.score, &page.goals), (truth.score, &truth.goals));
                page.assert_settled();
                moves += 1;
            }
        }
    }
}

fn play_out(bot: Bot, stop: &Stop, seed: u64) -> (Game, Vec<Event>) {
    let (mut game, mut last) = (Game::journey(Seed(seed), &stop.level), Vec::new());
    while game.status() == Status::Playing {
        let (from, to) = bot.choose(game.position()).unwrap();
        last = game.play(Action::Swap { from, to }).unwrap();
    }
    (game, last)
}

#[test]
fn a_win_turns_spare_moves_into_a_bonus_and_cannot_be_played_on() {
    let (mut game, events) = play_out(Bot::Strong, Stop::numbered(1).unwrap(), 1);
    let [.., Event::Bonus { moves, points, stars, .. }, Event::End { won: true }] = events[..]
    else {
        panic!("no bonus in {events:?}");
    };
    assert_eq!((moves, points), (game.moves_left(), game.moves_left() * 1_000));
    let earned = game.level().unwrap().star_scores().into_iter().filter(|&s| game.score() >= s);
    assert_eq!(usize::from(stars), 1 + earned.count());
    assert_eq!(game.play(Action::PlayOn), Err(Error::CannotPlayOn));
    assert_eq!(game.hint(), Err(Error::GameOver));
}

#[test]
fn the_measured_difficulty_keeps_its_promises() {
    let casual = |stop: &Stop| u32::from(stop.difficulty.casual_win_percent);
    assert!(Stop::all().iter().all(|stop| stop.difficulty.strong_win_percent >= 70));
    assert!(Stop::all()[..5].iter().all(|stop| casual(stop) >= 90));
    assert!((150..=400).contains(&Stop::all()[50..].iter().map(casual).sum::<u32>()));
}

/// This also pins the rules: nearly any change to them, or to a level, moves a win rate.
#[test]
fn the_casual_bot_wins_exactly_as_often_as_the_map_says() {
    for stop in Stop::all() {
        let wins = (0..200).filter(|&seed| play_out(Bot::Casual, stop, seed).0.stars() > 0).count();
        let stated = usize::from(stop.difficulty.casual_win_percent);
        assert_eq!(wins / 2, stated, "run scripts/measure-levels {}", stop.number);
    }
}

#[test]
fn the_strong_bot_wins_most_of_a_short_sample_of_the_last_ten_levels() {
    let games = Stop::all()[50..].iter().flat_map(|stop| (0..5).map(move |seed| (stop, seed)));
    let wins = games.filter(|&(stop, seed)| play_out(Bot::Strong, stop, seed).0.stars() > 0);
    assert!(wins.count() >= 35);
}

#[test]
fn a_move_s_chances_follow_the_play_and_find_a_better_swap() {
    let stop = Stop::numbered(30).unwrap();
    let (mut game, mut player) = (Game::journey(Seed(1), &stop.level), Dice::new(Seed(0)));
    let mut all = Vec::new();
    while game.status() == Status::Playing {
        let swaps: Vec<_> = game.board().legal_swaps().collect();
        let (from, to) = swaps[player.below(swaps.len())];
        all.push(game.chances(from, to).unwrap().unwrap());
        game.play(Action::Swap { from, to }).unwrap();
    }
    assert_eq!(game.status(), Status::Lost);
    assert!(all[0].before.abs_diff(stop.difficulty.casual_win_percent.into()) < 30, "{all:?}");
    assert!(all.last().unwrap().after_played < 10);
    let costs = all.iter().filter_map(|it| Some(it.better.as_ref()?.1 - it.after_played));
    assert!(costs.max() > Some(15), "{all:?}");
}
