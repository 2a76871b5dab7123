//! Reading and writing replay files.

mod formats;
mod mouse;

use bonbomb_dice::{Dice, Seed};
use bonbomb_mines::Action::{Chord, ChordOrFlag, Flag, Open, Question};
use bonbomb_mines::{Game, Level, Status};
use bonbomb_replays::{Error, Format, Move, Replay, Sample, Track};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};

fn timed_actions(replay: &Replay) -> Vec<(u32, bonbomb_mines::Action)> {
    replay.moves.iter().map(|it| (it.ms, it.action)).collect()
}

#[test]
fn every_format_gives_the_same_game() {
    for (name, file) in formats::all() {
        let replay = Replay::read(&file).unwrap_or_else(|error| panic!("{name}: {error}"));
        let expected = [
            (0, Open { cell: 28 }),
            (900, Flag { cell: 1 }),
            (1400, Chord { cell: 9 }),
            (1550, Chord { cell: 12 }),
            (2070, Open { cell: 3 }),
        ];
        assert_eq!(timed_actions(&replay), expected, "{name}");
        assert_eq!(replay.layout, formats::layout(), "{name}");
        assert_eq!(replay.player.as_deref(), Some(formats::PLAYER), "{name}");
        assert_eq!(replay.started_at, Some(formats::STARTED_AT * 1000), "{name}");
        let to_flag = replay.moves[1].track.as_ref().unwrap().samples();
        assert_eq!(to_flag[0], Sample { ago_ms: 650, x: 40, y: 30, buttons: 0 }, "{name}");
    }
}

#[test]
fn rawvf_reads_the_same_however_it_was_saved() {
    let text = formats::rawvf();
    let clean = Replay::read(text.as_bytes()).unwrap();
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
    };
    let spaced =
        text.replace('\n', " \t\n\n  ").replace(' ', "  ").replace(": ", " : ").replace('(', "( ");
    let texts = [
        format!("\u{feff}{text}"),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.to_uppercase().replace("ANN", "Ann"),
        text.to_lowercase().replace("ann", "Ann"),
        text.trim_end().into(),
        format!("\n {spaced}"),
    ];
    let files =
        texts.map(Vec::from).into_iter().chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]);
    for file in files {
        assert_eq!(Replay::read(&file).as_ref(), Ok(&clean), "{}", String::from_utf8_lossy(&file));
    }
}

#[test]
fn a_refusal_names_its_cause() {
    let with = |mut file: Vec<u8>, at: usize, byte| {
        file[at] = byte;
        file
    };
    let unknown = |format, version| Error::UnknownVersion { format, version };
    let cases = [
        (Vec::new(), Error::Empty),
        (b"Dear diary".into(), Error::NotReplay),
        (formats::layout().to_mbf(), Error::NotReplay),
        (vec![0x11, 0x4d, 0, 0, 0, 0], Error::Mvf),
        (vec![30, 16, 0, 0, 0, 3, 0], Error::Mvf),
        (with(formats::evf3(), 0, 5), unknown(Format::Evf, 5)),
        (with(formats::evf3(), 0, 2), unknown(Format::Evf, 2)),
        (with(formats::rmv(2), 5, 3), unknown(Format::Rmv, 3)),
        (formats::rawvf_of("", "0 lc (70 50)\n0 lr (70 50)").into(), Error::Unfinished),
        (vec![0; Replay::MOST_BYTES + 1], Error::TooLarge),
        (formats::rawvf_of("", &"0 mv (1 1)\n".repeat(1_000_001)).into(), Error::TooManyEvents),
        (
            formats::rawvf_of("", &format!("0 lr (70 50)\n{}", "0 mr (1 1)\n".repeat(100_000)))
                .into(),
            Error::TooManyEvents,
        ),
    ];
    for (file, error) in cases {
        assert_eq!(Replay::read(&file), Err(error));
    }
    let bad_row = formats::rawvf().replace("0*0*000*", "0*0*00*");
    let error = Replay::read(bad_row.as_bytes()).unwrap_err();
    assert_eq!(error.to_string(), "the replay is damaged: row 1 of its board has the wrong length");
}

#[test]
fn a_cut_file_is_refused_unless_its_whole_game_is_there() {
    for (name, file) in formats::all() {
        let whole = Replay::read(&file).unwrap();
        for length in 16..file.len() {
            match Replay::read(&file[..length]) {
                Ok(replay) => assert_eq!(replay.moves, whole.moves, "{name} at {length}"),
                Err(Error::Unfinished) => assert_eq!(name, "rawvf"),
                Err(error) => assert_eq!(error, Error::CutShort, "{name} at {length}"),
            }
        }
    }
}

/// Any actions at all, as touch, keys and the settings allow.
fn any_game(seed: u64) -> Replay {
    let dice = &mut Dice::new(Seed(seed));
    let mut game = Game::new(Level::new(9, 7, 8).unwrap(), Seed(seed));
    let (mut moves, mut ms) = (Vec::new(), 0);
    while matches!(game.status(), Status::Ready | Status::Playing) {
        let cell = dice.below(63);
        let actions = [Open { cell }, Flag { cell }, Chord { cell }, Chord { cell }];
        let action = actions[if moves.is_empty() { 0 } else { dice.below(4) }];
        game.play(action).unwrap();
        let place = |dice: &mut Dice| dice.below(200) as i16 - 30;
        let sample = |ago_ms| Sample {
            ago_ms,
            x: place(dice),
            y: place(dice),
            buttons: dice.below(3) as u8,
        };
        let track = Track::of(&[900, 90, 9, 0].map(sample)).filter(|_| seed.is_multiple_of(2));
        moves.push(Move { ms, action, track });
        ms += [0, 70, 700, 70_000][dice.below(4)];
    }
    let layout = game.layout().unwrap().clone();
    Replay {
        layout, player: Some("=名前 <b>".into()), started_at: Some(1_800_000_000_000), moves
    }
}

#[test]
fn what_is_written_reads_back_the_same() {
    for seed in 0..300 {
        let game = any_game(seed);
        for file in [game.to_evf(), game.to_rawvf().into()] {
            let read = Replay::read(&file).unwrap();
            assert_eq!(timed_actions(&read), timed_actions(&game), "seed {seed}");
            assert_eq!((&read.layout, &read.player), (&game.layout, &game.player));
            assert_eq!(read.started_at, game.started_at);
            let says_so = String::from_utf8_lossy(&file).contains("pointer path not recorded");
            assert_eq!(says_so, !game.has_pointer());
            assert!(game.has_pointer() || !read.has_pointer());
        }
    }
}

#[test]
fn question_marks_and_flags_set_for_the_player_are_written_as_right_clicks() {
    let actions = [
        Open { cell: 28 },
        Flag { cell: 0 },
        Question { cell: 0 },
        Question { cell: 0 },
        ChordOrFlag { cell: 12 },
        Open { cell: 1 },
    ];
    let moves = actions.map(|action| Move { ms: 0, action, track: None }).into();
    let game = Replay { layout: formats::layout(), player: None, started_at: None, moves };
    let read = Replay::read(&game.to_evf()).unwrap();
    let flags = [0, 0, 28, 3].map(|cell| Flag { cell });
    let expected = [&[Open { cell: 28 }], &flags[..], &[Open { cell: 1 }]].concat();
    assert_eq!(Vec::from_iter(read.moves.iter().map(|it| it.action)), expected);
}

#[test]
fn a_track_keeps_presses_and_turns_and_stays_short() {
    let at = |step: i16| Sample {
        ago_ms: 4 * (200 - step) as u32,
        x: step.min(100),
        y: -(step - 100).max(0),
        buttons: u8::from(step >= 150),
    };
    let path: Vec<_> = (0..=200).map(at).collect();
    assert_eq!(Track::of(&path).unwrap().samples(), [0, 100, 150, 200].map(at));

    let dice = &mut Dice::new(Seed(0));
    let wild = |step: u32| Sample {
        ago_ms: 100_000 * (9_999 - step),
        x: dice.below(3000) as i16,
        y: -900,
        buttons: 0,
    };
    let track = Track::of(&Vec::from_iter((0..10_000).map(wild))).unwrap();
    assert!(String::from(track).len() < 500);
}

proptest! {
    #![proptest_config(Config { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_damaged_file_gives_a_refusal_or_a_game_that_ends(
        format in 0..6_usize,
        damage in prop::collection::vec((any::<Index>(), any::<u8>(), 0..4), 1..5),
    ) {
        let (_, mut file) = formats::all()[format].clone();
        for (place, byte, how) in damage {
            let at = place.index(file.len());
            match how {
                0 => file.insert(at, byte),
                1 => _ = file.remove(at),
                _ => file[at] = byte,
            }
        }
        if let Ok(replay) = Replay::read(&file) {
            let mut game = Game::with_layout(replay.layout.clone());
            for played in &replay.moves {
                game.play(played.action).unwrap();
            }
            prop_assert!(game.end().is_some() && replay.moves.is_sorted_by_key(|it| it.ms));
        }
    }

    #[test]
    fn any_text_is_a_short_track(text in "[A-Za-z0-9_ -]{0,300}") {
        prop_assert!(Track::from(text).samples().len() <= 32);
    }
}
