//! Three devices play at random and exchange backups, through the real engines and files.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::path::Path;

use bonbomb_candy::{Action as CandyAction, JourneyLevel};
use bonbomb_dice::Seed;
use bonbomb_mines::{Action as MinesAction, Cell};
use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::{Value, from_value, json};
use tempfile::{TempDir, tempdir};

use super::{GameKind, Games, mines};
use crate::date::Date;
use crate::error::Error;
use crate::history::Origin;
use crate::session::{Advice, Record, Rules, Session, Versioned};
use crate::share::backup::Export;
use crate::testing::{seeded, storage_in};

const DEVICES: usize = 3;
const DATES: [&str; 2] = ["2027-03-01", "2027-03-02"];

#[derive(Clone, Debug)]
enum Step {
    NewClassic(u64),
    NewLevel(u64),
    NewBoard(u64),
    Daily(bool, usize),
    /// Candy Match moves, playing on after a win.
    Swaps(usize, Index),
    /// Safe cells of Minesweeper.
    Opens(usize, Index),
    HitMine,
    Hint(bool),
    Undo(bool),
    Continue(Index),
    Restart,
    /// Imports from the device this many places on.
    Import(usize),
}

fn steps() -> impl Strategy<Value = Vec<(usize, Step)>> {
    let counts = || prop::sample::select(&[1, 1, 2, 3, 300][..]);
    let step = prop_oneof![
        2 => any::<u64>().prop_map(Step::NewClassic),
        1 => any::<u64>().prop_map(Step::NewLevel),
        2 => any::<u64>().prop_map(Step::NewBoard),
        3 => (any::<bool>(), 0..DATES.len()).prop_map(|(game, date)| Step::Daily(game, date)),
        6 => (counts(), any::<Index>()).prop_map(|(count, at)| Step::Swaps(count, at)),
        6 => (counts(), any::<Index>()).prop_map(|(count, at)| Step::Opens(count, at)),
        2 => Just(Step::HitMine),
        1 => any::<bool>().prop_map(Step::Hint),
        1 => any::<bool>().prop_map(Step::Undo),
        3 => any::<Index>().prop_map(Step::Continue),
        1 => Just(Step::Restart),
        6 => (1..DEVICES).prop_map(Step::Import),
    ];
    prop::collection::vec((0..DEVICES, step), 60..120)
}

fn kind(is_candy: bool) -> GameKind {
    if is_candy { GameKind::Candy } else { GameKind::Mines }
}

/// Starts a known deal as a random one, so that it can set a best.
fn start<G: Rules>(session: &Session<G>, deal: Value) -> Result<(), Error> {
    let deal = Versioned { version: 1, deal: from_value(deal).unwrap() };
    session.start(Record::new(Origin::Random, deal)).map(drop)
}

struct Device {
    folder: TempDir,
    games: Games,
}

/// What two devices must agree on.
#[derive(Debug, PartialEq)]
struct State {
    bests: Value,
    history: Vec<Value>,
    calendar: Value,
    /// The records of the games in progress.
    kept: BTreeSet<String>,
}

impl Device {
    fn open(folder: TempDir) -> Self {
        Self { games: Games::open(&storage_in(folder.path())).unwrap(), folder }
    }

    fn restart(self) -> Self {
        let Self { folder, games } = self;
        games.sessions.suspend();
        drop(games);
        Self::open(folder)
    }

    fn export(&self, path: &Path) {
        let export = Export::prepare(&self.games.sessions, || Err(Error::NoGame)).unwrap();
        let mut bytes = Vec::new();
        export.write(&mut bytes).unwrap();
        fs::write(path, bytes).unwrap();
    }

    /// Also checks that the import took nothing away.
    fn import(&self, path: &Path) {
        let before = self.state();
        let open = || File::open(path).map_err(Error::CannotRead);
        assert_eq!(self.games.import(open).unwrap().unreadable, 0);
        self.state().assert_has_all_of(&before);
    }

    fn state(&self) -> State {
        let sessions = &self.games.sessions;
        let listed = sessions.all.iter().flat_map(|session| session.export().into_values());
        // A game without a move has only a hint to its name, and is kept only if it is a daily.
        let records = listed.map(|saved| saved["record"].clone());
        let kept = records.filter(|record| record["actions"] != "" || record["daily"].is_string());
        State {
            bests: json!(sessions.saves.profile.export().1),
            history: sessions.query_history(|games| games.iter().map(|it| json!(it)).collect()),
            calendar: json!(sessions.calendar(DATES[1].parse().unwrap())),
            kept: kept.map(|record| record.to_string()).collect(),
        }
    }

    /// A step that does not fit the device's games is refused, and changes nothing.
    fn play(&self, step: &Step) -> Result<(), Error> {
        let games = &self.games;
        match *step {
            Step::NewClassic(seed) => {
                start(&games.candy, json!({ "mode": "classic", "seed": Seed(seed), "target": 150 }))
            }
            Step::NewLevel(seed) => {
                let level = JourneyLevel::numbered(1).unwrap().level.text();
                let deal =
                    json!({ "mode": "journey", "seed": Seed(seed), "number": 1, "level": level });
                start(&games.candy, deal)
            }
            Step::NewBoard(seed) => {
                let deal = json!({ "cols": 9, "rows": 9, "mines": 10, "noGuess": false, "seed": Seed(seed) });
                start(&games.mines, deal)
            }
            Step::Daily(game, date) => {
                games.start_daily(kind(game), DATES[date].parse::<Date>().unwrap()).map(drop)
            }
            Step::Swaps(count, at) => (0..count).try_for_each(|_| self.swap(at)),
            Step::Opens(count, at) => (0..count).try_for_each(|_| self.open_cell(false, at)),
            Step::HitMine => self.open_cell(true, None),
            Step::Hint(true) => games.candy.ask_advice(Advice::Hint).map(drop),
            Step::Hint(false) => mines::advice::odds(&games.mines).map(drop),
            Step::Undo(game) => games.undo_new(kind(game)).map(drop),
            Step::Continue(at) => {
                let listed = games.in_progress();
                if listed.is_empty() {
                    return Ok(());
                }
                let chosen = json!(at.get(&listed));
                let key = chosen["key"].as_str().unwrap();
                games.continue_game(kind(chosen["game"] == "candy"), key).map(drop)
            }
            Step::Restart | Step::Import(_) => unreachable!("the test itself takes these steps"),
        }
    }

    fn swap(&self, at: Index) -> Result<(), Error> {
        self.games.candy.set_paused(false)?;
        let snapshot = self.games.candy.snapshot()?;
        let game = &snapshot.game.game;
        let swaps: Vec<_> = game.board().legal_swaps().collect();
        let &(from, to) = at.get(&swaps);
        let action =
            if game.can_play_on() { CandyAction::PlayOn } else { CandyAction::Swap { from, to } };
        self.games.candy.play(snapshot.turn, action).map(drop)
    }

    fn open_cell(&self, is_mine: bool, at: impl Into<Option<Index>>) -> Result<(), Error> {
        self.games.mines.set_paused(false)?;
        let snapshot = self.games.mines.snapshot()?;
        let game = snapshot.game.game();
        let mines: Vec<_> = game.layout().iter().flat_map(|layout| layout.mines()).collect();
        let fits =
            |cell: &usize| game.cells()[*cell] == Cell::Covered && mines.contains(cell) == is_mine;
        let cells: Vec<_> = (0..game.cells().len()).filter(fits).collect();
        if cells.is_empty() {
            return Err(Error::GameOver);
        }
        let cell = at.into().map_or(cells[0], |at| *at.get(&cells));
        self.games.mines.play(snapshot.turn, MinesAction::Open { cell }).map(drop)
    }
}

impl State {
    fn solved_days(&self) -> BTreeSet<String> {
        let days = self.calendar["days"].as_array().unwrap().iter();
        let tries = days.flat_map(|day| ["candy", "mines"].map(|game| (day, game)));
        let is_solved = |tried: &Value| tried["outcome"] == "won" && tried["assisted"] == false;
        let solved = tries.filter(|&(day, game)| is_solved(&day[game]));
        solved.map(|(day, game)| format!("{game} {}", day["date"])).collect()
    }

    /// Whether each game is won, by id. A game in progress may yet be.
    fn games(&self) -> BTreeMap<String, bool> {
        let records = self.kept.iter().map(|it| serde_json::from_str::<Value>(it).unwrap());
        let kept = records.filter(|it| it["actions"] != "").map(|it| (it["id"].to_string(), false));
        let ended = self.history.iter().map(|it| (it["id"].to_string(), it["outcome"] == "won"));
        kept.chain(ended).collect()
    }

    fn assert_has_all_of(&self, other: &Self) {
        for (key, best) in other.bests.as_object().unwrap() {
            let (here, there) = (self.bests[key].as_u64().unwrap(), best.as_u64().unwrap());
            assert!(if key.starts_with("mines.") { here <= there } else { here >= there }, "{key}");
        }
        assert!(self.solved_days().is_superset(&other.solved_days()));
        let games = self.games();
        for (id, is_won) in other.games() {
            assert!(games.get(&id) >= Some(&is_won), "game {id} is gone, or no longer won");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(12) })]

    #[test]
    fn devices_agree_and_lose_nothing_whatever_the_order_of_their_backups(
        steps in steps(),
        orders in prop::collection::vec(Just(Vec::from_iter(0..DEVICES)).prop_shuffle(), DEVICES + 1),
    ) {
        let files = tempdir().unwrap();
        let path = |device: usize| files.path().join(format!("{device}.json"));
        let new_device = || Device::open(tempdir().unwrap());
        let mut devices = Vec::from_iter((0..DEVICES).map(|_| new_device()));
        for (at, step) in steps {
            match step {
                Step::Restart => {
                    let device = devices.remove(at);
                    let before = device.state();
                    devices.insert(at, device.restart());
                    prop_assert_eq!(devices[at].state(), before);
                }
                Step::Import(places) => {
                    devices[(at + places) % DEVICES].export(&path(0));
                    devices[at].import(&path(0));
                }
                step => drop(devices[at].play(&step)),
            }
        }

        let before: Vec<_> = devices.iter().map(Device::state).collect();
        for (at, device) in devices.iter().enumerate() {
            device.export(&path(at));
        }
        devices.push(new_device());
        for (device, order) in devices.iter().zip(orders) {
            for from in order {
                device.import(&path(from));
            }
        }
        let merged = devices[0].state();
        for earlier in &before {
            merged.assert_has_all_of(earlier);
        }
        for device in devices {
            prop_assert_eq!(&device.restart().state(), &merged);
        }
    }
}
