//! Journey's levels, played through the public API and checked by a reader that sees only events.

use bonbomb_candy::{Action, Bot, Cell, Error, Event, Game, Special, Status, Stop};
use bonbomb_dice::{Dice, Seed};

/// What a page keeps. It knows no rule.
struct Page {
    cols: usize,
    cells: Vec<Cell>,
    score: u32,
    goals: Vec<u32>,
}

impl Page {
    fn of(game: &Game) -> Self {
        let goals = game.goals().iter().map(|goal| goal.done).collect();
        Self { cols: game.board().cols(), cells: game.board().cells(), score: game.score(), goals }
    }

    fn holds_piece(&self, at: usize) -> bool {
        let cell = self.cells[at];
        cell.color.is_some() || cell.special.is_some() || cell.ingredient
    }

    fn lift(&mut self, at: usize) -> Cell {
        assert!(self.holds_piece(at) && !self.cells[at].caged);
        let cell = &mut self.cells[at];
        let piece = *cell;
        (cell.color, cell.special, cell.ingredient) = (None, None, false);
        piece
    }

    fn vacant(&mut self, at: usize) -> &mut Cell {
        assert!(!self.holds_piece(at) && !self.cells[at].hole && self.cells[at].frosting == 0);
        &mut self.cells[at]
    }

    fn carry(&mut self, moves: impl IntoIterator<Item = (usize, usize)>) {
        let lifted: Vec<_> = moves.into_iter().map(|(from, to)| (self.lift(from), to)).collect();
        for (piece, to) in lifted {
            let cell = self.vacant(to);
            (cell.color, cell.special) = (piece.color, piece.special);
            cell.ingredient = piece.ingredient;
        }
    }

    fn check_path(&self, path: &[usize]) {
        for leg in path.windows(2) {
            let sideways = (leg[0] % self.cols).abs_diff(leg[1] % self.cols);
            let down = leg[1] / self.cols - leg[0] / self.cols;
            assert!(matches!((sideways, down), (0, 1..) | (1, 1)), "{path:?}");
        }
    }

    fn apply(&mut self, event: Event) {
        match event {
            Event::Swap { from, to, .. } => self.carry([(from, to), (to, from)]),
            Event::Mark { cells, blasts, .. } => {
                assert!(blasts.is_sorted_by_key(|blast| blast.step));
                assert!(blasts.iter().flat_map(|blast| &blast.takes).all(|at| cells.contains(at)));
            }
            Event::Clear { cells, points, made, jelly, frosting, cages, goals, .. } => {
                cages.iter().for_each(|&at| self.cells[at].caged = false);
                jelly.iter().for_each(|peel| self.cells[peel.at].jelly = peel.left);
                frosting.iter().for_each(|peel| self.cells[peel.at].frosting = peel.left);
                cells.iter().for_each(|&at| _ = self.lift(at));
                for made in made {
                    let cell = self.vacant(made.at);
                    (cell.color, cell.special) = (made.color, Some(made.special));
                }
                self.score += points;
                self.goals = goals;
            }
            Event::Fall { moves } => {
                for fall in &moves {
                    self.check_path(&[&[fall.from], &fall.via[..], &[fall.to]].concat());
                }
                self.carry(moves.iter().map(|fall| (fall.from, fall.to)));
            }
            Event::Refill { cells } => {
                for refill in cells {
                    self.check_path(&[&refill.via[..], &[refill.at]].concat());
                    self.vacant(refill.at).color = Some(refill.color);
                }
            }
            Event::Shuffle { cells } => self.cells = cells,
            Event::Bonus { points, .. } => self.score += points,
            _ => {}
        }
    }

    fn assert_settled(&self) {
        let (cols, cells) = (self.cols, &self.cells);
        let is_loose = |at: usize| self.holds_piece(at) && !cells[at].caged;
        for (at, cell) in cells.iter().enumerate() {
            let x = at % cols;
            assert!(!(cell.ingredient && cell.exit), "an ingredient waits at {at}");
            assert_eq!(
                cell.special == Some(Special::Bomb),
                cell.color.is_none() && cell.special.is_some()
            );
            for step in [cols].into_iter().chain((x + 2 < cols).then_some(1)) {
                let same = |n| {
                    cells.get(at + n * step).is_some_and(|next: &Cell| next.color == cell.color)
                };
                assert!(cell.color.is_none() || !same(1) || !same(2), "a match at {at}");
            }
            if !cell.hole && cell.frosting == 0 && !self.holds_piece(at) {
                let above = (x..at).step_by(cols).rfind(|&above| !cells[above].hole);
                assert!(above.is_some_and(|above| !is_loose(above)), "nothing fell into {at}");
                assert!(x == 0 || !is_loose(at - cols - 1), "nothing slid into {at}");
                assert!(x + 1 == cols || !is_loose(at - cols + 1), "nothing slid into {at}");
            }
        }
    }
}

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
