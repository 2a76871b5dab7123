use super::board;
use crate::{Hint, Position, Power, Reason, Special};

#[test]
fn a_hint_names_the_best_thing_that_its_swap_does() {
    for (picture, (from, to), reason) in [
        ("r r b r", (3, 2), Reason::Clears { count: 3 }),
        ("r~ r~~ b r", (3, 2), Reason::Jelly { count: 2 }),
        ("1 r# r b r", (4, 3), Reason::Breaks { count: 2 }),
        ("r r- b r g", (3, 2), Reason::Fires { power: Power::Row, count: 5 }),
        ("r+ b+ g", (0, 1), Reason::Combines { power: Power::WideBurst }),
        (", , r , \n r r b r", (2, 6), Reason::Makes { special: Special::StripedColumn }),
        ("i , , , \n r r b r", (7, 6), Reason::Lowers),
        (", b b , \n r r b r", (7, 6), Reason::Chains),
    ] {
        let position = Position::new(board(picture), 9, &[]);
        let swap = position.board.checked_swap(from, to).unwrap().expect(picture);
        assert_eq!(Hint::explain(&position, swap).reason, reason, "{picture}");
    }
}
