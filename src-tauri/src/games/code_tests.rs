use bonbomb_candy::Target;
use bonbomb_dice::Seed;
use bonbomb_mines::Layout;
use proptest::prelude::*;
use proptest::sample::{Index, subsequence};

use super::candy::{CandyCode, PuzzleName};
use super::either::Code;
use super::mines::MinesCode;
use crate::date::Date;
use crate::error::{Error, ErrorCode};
use crate::testing::seeded;

fn write(code: &Code) -> String {
    match code {
        Code::Candy(code) => code.write(1),
        Code::Mines(code) => code.write(1),
    }
}

fn find(text: &str) -> Result<Code, Error> {
    Code::find(text).map(|(_, code)| code)
}

fn any_date() -> impl Strategy<Value = Date> {
    (0..365_000u32).prop_map(|number| Date::numbered(number).unwrap())
}

fn any_layout() -> impl Strategy<Value = Layout> {
    (5..=100usize, 5..=20usize).prop_flat_map(|(cols, rows)| {
        subsequence(Vec::from_iter(0..cols * rows), 1..=cols * rows - 9)
            .prop_map(move |mines| Layout::new(cols, rows, &mines).unwrap())
    })
}

fn any_code() -> impl Strategy<Value = Code> {
    let seed = || any::<u64>().prop_map(Seed);
    let target = (100..=10_000i64).prop_map(|points| Target::try_from(points).unwrap());
    let board = (any_layout(), any::<Option<Index>>(), any::<bool>(), prop::option::of(any_date()));
    prop_oneof![
        (seed(), target)
            .prop_map(|(seed, target)| Code::Candy(CandyCode::Classic { seed, target })),
        (seed(), 1..1000usize, any::<u16>()).prop_map(|(seed, number, fingerprint)| {
            Code::Candy(CandyCode::Journey { seed, number, fingerprint })
        }),
        any_date().prop_map(|date| Code::Candy(CandyCode::Daily(date))),
        any_date().prop_map(|date| Code::Candy(CandyCode::Puzzle(PuzzleName::Date(date)))),
        (1..1000usize).prop_map(|it| Code::Candy(CandyCode::Puzzle(PuzzleName::Number(it)))),
        seed().prop_map(|seed| Code::Candy(CandyCode::Blitz { seed })),
        seed().prop_map(|seed| Code::Candy(CandyCode::Zen { seed })),
        board.prop_map(|(layout, start, no_guess, daily)| {
            let start = start.map(|start| start.index(layout.level().grid().cells()));
            Code::Mines(MinesCode { layout, start, no_guess, daily })
        }),
    ]
}

fn full_width(text: &str) -> String {
    text.chars().map(|narrow| char::from_u32(u32::from(narrow) + 0xfee0).unwrap()).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_code_survives_a_chat(code in any_code(), before in "[a-m !.\n]*", after in "\\PC*") {
        let text = write(&code);
        let wrapped = text.replace('-', "\r\n> \u{200b}");
        let by_hand = text.replace('0', "o").replace('1', "l").replace('-', " ");
        for written in [text.to_lowercase(), full_width(&text), wrapped, by_hand, text] {
            prop_assert_eq!(&find(&format!("{before}{written}{after}"))?, &code);
        }
    }

    #[test]
    fn a_slip_never_gives_another_deal(code in any_code(), at: Index, letter in "[0-9A-Z]") {
        let text = write(&code).replace('-', "");
        let (head, tail) = text.split_at(at.index(text.len() - 1));
        let slips = [
            format!("{head}{letter}{}", &tail[1..]),
            format!("{head}{letter}{tail}"),
            format!("{head}{}", &tail[1..]),
            format!("{head}{}{}{}", &tail[1..2], &tail[..1], &tail[2..]),
        ];
        for slip in slips {
            let read = find(&format!("{slip} see you")).ok();
            prop_assert!(read.is_none_or(|read| read == code));
        }
        prop_assert!(find(head).is_err());
    }

    #[test]
    fn noise_after_the_prefix_is_refused(noise in "[0-9A-Z]{0,400}") {
        let refusal = find(&format!("BNBM1{noise}")).unwrap_err();
        prop_assert_eq!(refusal.code(), ErrorCode::CodeMistyped);
    }
}

#[test]
fn every_single_wrong_letter_is_refused() {
    let layout = "..*.. *.... ..... ...** .....".parse().unwrap();
    let text = MinesCode { layout, start: Some(20), no_guess: true, daily: None }.write(1);
    for (at, right) in text.char_indices().filter(|&(_, letter)| letter != '-') {
        for wrong in "0123456789ABCDEFGHJKMNPQRSTUVWXYZ".chars().filter(|&wrong| wrong != right) {
            let slip = format!("{}{wrong}{}", &text[..at], &text[at + 1..]);
            assert!(find(&slip).is_err(), "{slip}");
        }
    }
}
