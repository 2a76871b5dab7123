//! Hints and reviews in Classic.

use bonbomb_candy::{Action, Error, Game, Review, Status, Target};
use bonbomb_dice::Seed;

fn play_out(seed: u64, choose: impl Fn(&Game) -> (usize, usize)) -> (u32, Vec<Action>) {
    let (mut game, mut actions) = (Game::classic(Seed(seed), Target::default()), Vec::new());
    while game.moves_left() > 0 {
        let action = if game.status() == Status::Won {
            Action::PlayOn
        } else {
            let (from, to) = choose(&game);
            Action::Swap { from, to }
        };
        game.play(action).unwrap();
        actions.push(action);
    }
    (game.score(), actions)
}

fn hinted(game: &Game) -> (usize, usize) {
    game.hint().map(|hint| (hint.from, hint.to)).unwrap()
}

#[test]
fn hints_score_a_median_of_12_000_in_a_short_sample() {
    let mut scores: Vec<_> = (0..21).map(|seed| play_out(seed, hinted).0).collect();
    scores.sort();
    assert!(scores[10] >= 12_000, "{scores:?}");
}

#[test]
fn a_review_finds_no_mistake_in_following_the_hints() {
    let review =
        Review::of(Game::classic(Seed(1), Target::default()), play_out(1, hinted).1).unwrap();
    assert_eq!((review.moves.len(), review.costliest.len()), (30, 0));
    assert!(review.skill > review.baseline);
}

#[test]
fn a_review_of_careless_play_adds_up_and_shows_the_three_dearest_moves() {
    let (score, actions) = play_out(1, |game| game.board().legal_swaps().next().unwrap());
    let review = Review::of(Game::classic(Seed(1), Target::default()), actions).unwrap();
    assert_eq!(review.moves.iter().map(|judged| judged.points).sum::<u32>(), score);
    assert_eq!(review.skill.checked_add_signed(review.luck), Some(score));
    let mut costs: Vec<_> = review.moves.iter().map(|judged| judged.cost).collect();
    costs.sort_by(|a, b| b.cmp(a));
    let shown: Vec<_> =
        review.costliest.iter().map(|worst| review.moves[worst.index].cost).collect();
    assert_eq!(shown, costs[..3]);
}

#[test]
fn a_review_refuses_actions_that_are_no_game() {
    let actions = [Action::Swap { from: 0, to: 99 }];
    assert_eq!(
        Review::of(Game::classic(Seed(1), Target::default()), actions),
        Err(Error::OffBoard(99))
    );
}
