//! What version 1 stored and shared, opened by an imagined later release that has changed
//! Journey's rules and retuned its first level.

use std::path::Path;
use std::sync::Arc;

use bonbomb_candy::{Action, Event, JourneyLevel, Level};
use bonbomb_dice::Seed;
use serde::Serialize;
use serde_json::{Value, json};
use tempfile::tempdir;

use super::code::CandyCode;
use super::modes::{Deal, Journey};
use super::rules::Candy;
use super::view::{CandyReply, CandyView};
use crate::date::Date;
use crate::error::{Error, ErrorCode};
use crate::history::Origin;
use crate::session::{
    Figures, GameStatus, Record, Rules, Saves, Session, Sessions, Stage, Versioned,
};
use crate::share::code::{self, KIND_BITS};
use crate::storage::Contest;
use crate::testing::{ANY_HISTORY, ANY_PROFILE, storage_in};

const RELEASED: &str = include_str!("../../../../tests/fixtures/version-1/deals.json");

/// Version 2 deals another board from the same seed, so no stored move would fit it.
#[derive(Clone, PartialEq)]
struct Later(Candy);

impl Rules for Later {
    const NAME: &'static str = Candy::NAME;

    type Deal = Deal;
    type Action = Action;
    type Event = Event;
    type Controls = ();
    type View = CandyView;
    type Reply = CandyReply;

    fn start(version: u32, deal: &Deal) -> Result<Self, Error> {
        if version != 2 {
            return Candy::start(version, deal).map(Self);
        }
        let mut changed = json!(deal);
        changed["seed"] = json!(Seed::from_text(&changed["seed"].to_string()));
        let game = Candy::start(1, &serde_json::from_value(changed).unwrap())?.game;
        Ok(Self(Candy { deal: deal.clone(), game }))
    }

    fn daily(date: Date) -> Result<Versioned<Deal>, Error> {
        Candy::daily(date)
    }

    fn deal(&self) -> Deal {
        self.0.deal()
    }

    fn play(&mut self, action: Action, elapsed_ms: u64) -> Result<Vec<Event>, Error> {
        self.0.play(action, elapsed_ms)
    }

    fn slot(deal: &Deal) -> &'static str {
        Candy::slot(deal)
    }

    fn stage(&self) -> Stage {
        self.0.stage()
    }

    fn is_timed(&self) -> bool {
        self.0.is_timed()
    }

    fn contest(&self) -> Option<Contest> {
        self.0.contest()
    }

    fn result(&self, elapsed_ms: u64) -> Option<u64> {
        self.0.result(elapsed_ms)
    }

    fn figures(&self) -> Figures {
        self.0.figures()
    }

    fn code(&self, version: u32, daily: Option<Date>) -> Option<String> {
        self.0.code(version, daily)
    }

    fn view(&self, status: GameStatus, (): ()) -> CandyView {
        self.0.view(status, ())
    }

    fn reply(&self, status: GameStatus, events: Vec<Event>) -> CandyReply {
        self.0.reply(status, events)
    }
}

/// Level 1 in the later release: with another colour, and then as it is today.
fn later_texts() -> [Level; 2] {
    let today = JourneyLevel::numbered(1).unwrap().level.clone();
    let retuned: Level = today.text().replace("colors: 5", "colors: 6").parse().unwrap();
    assert_ne!(retuned, today);
    [retuned, today]
}

fn open<G: Rules>(folder: &Path) -> (Arc<Session<G>>, Sessions) {
    let sections = vec![Session::<G>::old_section()];
    let saves = Saves::open(&storage_in(folder), ANY_PROFILE, sections, ANY_HISTORY).unwrap();
    let session = Session::restore(&saves);
    (session.clone(), Sessions::new(vec![session], saves))
}

fn read_code(text: &str, newest: u32) -> Result<(u32, CandyCode), Error> {
    code::find(text, newest, |bits| CandyCode::read(bits.take(KIND_BITS)?, bits))
}

fn open_later(session: &Session<Later>, text: &str) -> Value {
    let (version, CandyCode::Journey { seed, number, fingerprint }) = read_code(text, 2).unwrap()
    else {
        panic!("{text} is not of Journey");
    };
    let journey = Journey::from_code(seed, number, fingerprint, later_texts().iter()).unwrap();
    let deal = Versioned { version, deal: Deal::Journey(journey) };
    json!(session.start(Record::new(Origin::Code, deal)).unwrap())
}

/// Makes the first legal swap, and gives the reply without its clock.
fn swap<G>(session: &Session<G>, candy: fn(&G) -> &Candy) -> Value
where
    G: Rules<Action = Action, Reply: Serialize>,
{
    let snapshot = session.snapshot().unwrap();
    let (from, to) = candy(&snapshot.game).game.board().legal_swaps().next().unwrap();
    let reply = json!(session.play(snapshot.turn, Action::Swap { from, to }).unwrap());
    json!([reply["events"], reply["score"], reply["stage"], reply["code"]])
}

fn initials(view: &Value) -> String {
    let cells = view["cells"].as_array().unwrap();
    cells.iter().map(|cell| &cell["color"].as_str().unwrap_or(".")[..1]).collect()
}

#[test]
fn a_stored_game_plays_on_and_replays_under_its_own_rules_and_text() {
    let folders = [tempdir().unwrap(), tempdir().unwrap()];
    let deal = Deal::Journey(Journey::new(Seed(7), 1).unwrap()).under_newest_rules();
    for folder in &folders {
        let (session, sessions) = open::<Candy>(folder.path());
        session.start(Record::new(Origin::Random, deal.clone())).unwrap();
        swap(&session, |candy| candy);
        sessions.suspend();
    }

    let (today, _) = open::<Candy>(folders[0].path());
    let (later, sessions) = open::<Later>(folders[1].path());
    today.set_paused(false).unwrap();
    later.set_paused(false).unwrap();
    while today.finished(None).is_err() {
        assert_eq!(swap(&later, |later| &later.0), swap(&today, |candy| candy));
    }

    sessions.flush();
    let record = later.finished(None).unwrap().record;
    assert!(record.actions.len() > 1);
    let first_board = initials(&json!(later.view_at(record.id, 0).unwrap()));
    assert_eq!(initials(&json!(later.retry(Some(record.id)).unwrap())), first_board);
    let under_version_2 = Record::new(Origin::Seed, Versioned { version: 2, ..deal });
    assert_ne!(initials(&json!(later.start(under_version_2).unwrap())), first_board);
}

#[test]
fn a_released_code_opens_its_old_board_and_a_new_one_is_refused_by_this_release() {
    let released: Value = serde_json::from_str(RELEASED).unwrap();
    let codes = released["codes"].as_array().unwrap();
    let old = codes.iter().find(|it| it["view"]["level"]["number"] == 1).unwrap();
    let old_text = old["code"].as_str().unwrap();

    let folder = tempdir().unwrap();
    let (later, _) = open::<Later>(folder.path());
    assert_eq!(initials(&open_later(&later, old_text)), old["candy"]);

    let (_, code) = read_code(old_text, 1).unwrap();
    let new_text = code.write(2);
    assert_ne!(initials(&open_later(&later, &new_text)), old["candy"]);
    assert_eq!(read_code(&new_text, 1).unwrap_err().code(), ErrorCode::NewerVersion);
    let mistyped = old_text.replace("BNBM1", "BNBM2");
    assert_eq!(read_code(&mistyped, 2).unwrap_err().code(), ErrorCode::CodeMistyped);
}

#[test]
fn a_version_that_a_mode_does_not_have_is_refused() {
    let deal = Deal::Journey(Journey::new(Seed(7), 1).unwrap());
    let refusal = |version| Candy::start(version, &deal).err().map(|error| error.code());
    let newer = Some(ErrorCode::NewerVersion);
    assert_eq!([0, 1, 2].map(refusal), [newer, None, newer]);
}
