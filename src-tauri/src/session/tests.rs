//! The session, with real files and a game that exists only here.

use std::path::Path;
use std::sync::Arc;
use std::thread;

use serde::{Deserialize, Serialize};
use tempfile::tempdir;

use super::{
    Advice, AnySession, Figures, GameStatus, Notation, Record, Rules, Saves, Session, Sessions,
    Stage, Versioned,
};
use crate::date::Date;
use crate::error::{Error, ErrorCode};
use crate::history::{Category, Origin, Outcome};
use crate::storage::Contest;
use crate::testing::{ANY_HISTORY, ANY_PROFILE, contest, storage_in};

/// Each tap scores a point.
#[derive(Clone, PartialEq)]
struct Taps {
    mode: Mode,
    taps: u32,
    is_over: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Mode {
    /// Over after two taps.
    Short,
    /// Over at the first tap after this many milliseconds, which does not score.
    Timed(u64),
    Endless,
    /// Begins with this many points.
    HeadStart(u32),
}

#[derive(Clone, Copy, PartialEq)]
struct Tap;

impl Notation for Tap {
    fn write(self) -> String {
        "t".into()
    }

    fn read(text: &str) -> Option<Self> {
        (text == "t").then_some(Self)
    }
}

impl Taps {
    fn score(&self) -> u32 {
        if let Mode::HeadStart(points) = self.mode { points + self.taps } else { self.taps }
    }
}

impl Rules for Taps {
    const NAME: &'static str = "taps";

    type Deal = Mode;
    type Action = Tap;
    type Event = ();
    type Controls = ();
    type View = (GameStatus, u32);
    type Reply = Self::View;

    fn daily(_: Date) -> Result<Versioned<Mode>, Error> {
        Ok(Versioned { version: 1, deal: Mode::Short })
    }

    fn start(_: u32, &mode: &Mode) -> Result<Self, Error> {
        Ok(Self { mode, taps: 0, is_over: false })
    }

    fn deal(&self) -> Mode {
        self.mode
    }

    fn play(&mut self, _: Tap, elapsed_ms: u64) -> Result<Vec<()>, Error> {
        let is_late = matches!(self.mode, Mode::Timed(limit) if elapsed_ms >= limit);
        self.taps += u32::from(!is_late);
        self.is_over = is_late || (self.mode == Mode::Short && self.taps == 2);
        Ok(Vec::new())
    }

    fn slot(mode: &Mode) -> &'static str {
        match mode {
            Mode::Short => "short",
            Mode::Timed(_) => "timed",
            Mode::Endless => "endless",
            Mode::HeadStart(_) => "headStart",
        }
    }

    fn stage(&self) -> Stage {
        match (self.is_over, self.taps) {
            (true, _) => Stage::Over,
            (false, 0) => Stage::Fresh,
            (false, _) => Stage::Underway,
        }
    }

    fn is_timed(&self) -> bool {
        matches!(self.mode, Mode::Timed(_))
    }

    fn contest(&self) -> Option<Contest> {
        Some(contest(Self::slot(&self.mode)))
    }

    fn result(&self, _: u64) -> Option<u64> {
        Some(self.score().into())
    }

    fn figures(&self) -> Figures {
        Figures {
            category: Category::new(Self::slot(&self.mode)),
            outcome: if self.is_over { Outcome::Won } else { Outcome::Left },
            score: Some(self.score()),
            stars: None,
            three_bv: None,
        }
    }

    fn code(&self, _: u32, _: Option<Date>) -> Option<String> {
        None
    }

    fn view(&self, status: GameStatus, (): ()) -> Self::View {
        (status, self.score())
    }

    fn reply(&self, status: GameStatus, _: Vec<()>) -> Self::View {
        self.view(status, ())
    }
}

struct Device {
    session: Arc<Session<Taps>>,
    sessions: Sessions,
}

impl Device {
    fn open(folder: &Path) -> Self {
        let sections = vec![Session::<Taps>::old_section()];
        let saves = Saves::open(&storage_in(folder), ANY_PROFILE, sections, ANY_HISTORY).unwrap();
        let session = Session::restore(&saves);
        Self { sessions: Sessions::new(vec![session.clone()], saves), session }
    }

    fn restart(self, folder: &Path) -> Self {
        self.sessions.suspend();
        drop(self);
        Self::open(folder)
    }

    fn deal(&self, deal: Mode) -> (GameStatus, u32) {
        self.session.start(Record::new(Origin::Random, Versioned { version: 1, deal })).unwrap()
    }

    fn status(&self) -> GameStatus {
        self.session.view().unwrap().0
    }

    fn tap(&self) -> (GameStatus, u32) {
        self.session.play(self.status().turn, Tap).unwrap()
    }

    fn outcomes(&self) -> Vec<Outcome> {
        self.sessions.query_history(|games| games.iter().map(|game| game.outcome).collect())
    }
}

#[test]
fn each_slot_keeps_its_game_through_a_restart() {
    let folder = tempdir().unwrap();
    let device = Device::open(folder.path());
    for mode in [Mode::Endless, Mode::HeadStart(10), Mode::Timed(600_000)] {
        assert!(!device.deal(mode).0.undoable);
        device.tap();
    }

    let device = device.restart(folder.path());
    let back = |slot| device.session.switch(slot).map(|(status, score)| (score, status.paused));
    assert_eq!(back("headStart"), Some((11, false)));
    assert_eq!(back("timed"), Some((1, true)), "a timed game waits for the player");
    assert_eq!(back("endless"), Some((1, false)));
    assert_eq!(back("short"), None);
    assert_eq!(device.outcomes(), []);
}

#[test]
fn a_game_that_begins_part_played_is_dropped_for_nothing_until_a_move_is_made() {
    let folder = tempdir().unwrap();
    let device = Device::open(folder.path());
    assert_eq!(device.deal(Mode::HeadStart(10)).1, 10);
    assert!(!device.deal(Mode::HeadStart(20)).0.undoable);
    device.tap();
    assert!(device.deal(Mode::HeadStart(30)).0.undoable);
    assert_eq!(device.outcomes(), [Outcome::Left]);

    assert_eq!(device.session.undo_new().unwrap().1, 21);
    assert_eq!(device.outcomes(), []);
}

#[test]
fn a_game_that_the_clock_ends_replays_to_the_same_end() {
    let folder = tempdir().unwrap();
    let device = Device::open(folder.path());
    device.deal(Mode::Timed(3));
    device.tap();
    while device.status().elapsed_ms < 3 {
        thread::yield_now();
    }
    let (end, score) = device.tap();
    assert_eq!((end.stage, score), (Stage::Over, 1));

    let device = device.restart(folder.path());
    let (replayed, score) = device.session.view_at(end.id.unwrap(), 2).unwrap();
    assert_eq!((replayed.stage, replayed.elapsed_ms, score), (Stage::Over, end.elapsed_ms, 1));
    assert!(device.session.replay(end.id.unwrap()).is_ok(), "a replay needs no share code");
}

#[test]
fn only_a_timed_game_has_a_clock_for_the_autosave_to_watch() {
    let folder = tempdir().unwrap();
    let device = Device::open(folder.path());
    let is_watched = |mode| {
        device.deal(mode);
        device.tap();
        device.session.running_clock().is_some()
    };
    assert_eq!([Mode::Endless, Mode::Timed(600_000)].map(is_watched), [false, true]);
}

#[test]
fn an_endless_game_has_its_best_on_disk_before_it_is_announced() {
    let folder = tempdir().unwrap();
    let device = Device::open(folder.path());
    device.deal(Mode::Endless);
    device.tap();
    assert!(device.tap().0.new_best);
    drop(device);
    assert_eq!(Device::open(folder.path()).deal(Mode::Endless).0.best, Some(2));
}

#[test]
fn advice_and_a_second_try_set_no_best() {
    let folder = tempdir().unwrap();
    let device = Device::open(folder.path());
    device.deal(Mode::Short);
    device.session.ask_advice(Advice::Hint).unwrap();
    device.tap();
    assert_eq!(device.tap().0.best, None);
    device.session.retry(None).unwrap();
    assert_eq!(device.tap().0.best, None);
    device.deal(Mode::Short);
    assert_eq!(device.tap().0.best, Some(1));
}

#[test]
fn of_two_actions_for_one_turn_only_one_is_played() {
    let folder = tempdir().unwrap();
    let device = Device::open(folder.path());
    let turn = device.deal(Mode::Endless).0.turn;
    let play = || device.session.play(turn, Tap).err().map(|error| error.code());
    let refusals = thread::scope(|scope| {
        [scope.spawn(play), scope.spawn(play)].map(|thread| thread.join().unwrap())
    });
    assert_eq!(Vec::from_iter(refusals.into_iter().flatten()), [ErrorCode::StaleTurn]);
    assert_eq!(device.session.view().unwrap().1, 1);
}
