//! Run it with `scripts/fuzz-replays`. `FORMAT` names the one reader to fuzz.

#![no_main]

use std::sync::LazyLock;

use bonbomb_replays::{Format, Replay};
use libfuzzer_sys::{Corpus, fuzz_target};

static FORMAT: LazyLock<String> = LazyLock::new(|| std::env::var("FORMAT").expect("FORMAT is set"));

fuzz_target!(|file: &[u8]| -> Corpus {
    if !Format::of(file).is_ok_and(|format| format.to_string() == *FORMAT) {
        return Corpus::Reject;
    }
    if let Ok(replay) = Replay::read(file) {
        for written in [replay.to_evf(), replay.to_rawvf().into()] {
            let read = Replay::read(&written).expect("what is written can be read");
            assert_eq!(
                (read.elapsed_ms(), read.layout),
                (replay.elapsed_ms(), replay.layout.clone())
            );
        }
    }
    Corpus::Keep
});
