//! A kept game's file. Its first line is the whole game, and each later line is what has changed.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::notation::{self, Timed};
use super::record::{AdviceRequest, Record};
use super::rules::Rules;
use crate::history::GameId;
use crate::storage::{is_default, line_content};

const VERSION: u64 = 2;

/// A kept game as it is stored. The board is not: it is replayed, so it is always a true one.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", bound = "")]
pub struct Saved<G: Rules> {
    pub turn: u64,
    pub elapsed_ms: u64,
    pub new_best: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub controls: G::Controls,
    pub record: Record<G>,
}

/// A game as it is to be saved.
pub struct ToSave<G: Rules> {
    pub key: String,
    pub saved: Saved<G>,
    pub is_clock_running: bool,
}

#[derive(Serialize, Deserialize)]
struct FirstLine<Game> {
    version: u64,
    game: Game,
}

/// The clock, and any other field that differs. `actions`, `advice` and `pointer` are added to the record's.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", bound = "", deny_unknown_fields)]
pub struct Change<G: Rules> {
    ms: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    turn: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    new_best: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    controls: Option<G::Controls>,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<GameId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    played_at: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    times_left: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    deal: Option<G::Deal>,
    #[serde(default, with = "notation", skip_serializing_if = "Vec::is_empty")]
    actions: Vec<Timed<G::Action>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    advice: Vec<AdviceRequest>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pointer: BTreeMap<usize, String>,
}

impl<G: Rules> Change<G> {
    pub fn is_only_clock(&self) -> bool {
        self.line() == json_line(&serde_json::json!({ "ms": self.ms }))
    }

    pub fn line(&self) -> Vec<u8> {
        json_line(self)
    }
}

fn json_line(value: &impl Serialize) -> Vec<u8> {
    let mut line = serde_json::to_vec(value).expect("a game is plain data");
    line.push(b'\n');
    line
}

impl<G: Rules> Saved<G> {
    pub fn first_line(&self) -> Vec<u8> {
        json_line(&FirstLine { version: VERSION, game: self })
    }

    /// What has changed since `old`, an earlier state of the same game.
    pub fn change_since(&self, old: &Self) -> Change<G> {
        fn if_changed<T: Clone + PartialEq>(new: &T, old: &T) -> Option<T> {
            (new != old).then(|| new.clone())
        }

        let (record, old_record) = (&self.record, &old.record);
        let new_paths = record.pointer.range(old_record.actions.len()..);
        Change {
            ms: self.elapsed_ms,
            turn: if_changed(&self.turn, &old.turn),
            new_best: if_changed(&self.new_best, &old.new_best),
            controls: if_changed(&self.controls, &old.controls),
            id: if_changed(&record.id, &old_record.id),
            played_at: if_changed(&record.played_at, &old_record.played_at).flatten(),
            times_left: if_changed(&record.times_left, &old_record.times_left),
            deal: if_changed(&record.deal, &old_record.deal),
            actions: record.actions[old_record.actions.len()..].to_vec(),
            advice: record.advice[old_record.advice.len()..].to_vec(),
            pointer: new_paths.map(|(&action, path)| (action, path.clone())).collect(),
        }
    }

    fn apply(&mut self, change: Change<G>) {
        let record = &mut self.record;
        self.elapsed_ms = change.ms;
        self.turn = change.turn.unwrap_or(self.turn);
        self.new_best = change.new_best.unwrap_or(self.new_best);
        self.controls = change.controls.unwrap_or(self.controls);
        record.id = change.id.unwrap_or(record.id);
        record.played_at = change.played_at.or(record.played_at);
        record.times_left = change.times_left.unwrap_or(record.times_left);
        if let Some(deal) = change.deal {
            record.deal = deal;
        }
        record.actions.extend(change.actions);
        record.advice.extend(change.advice);
        record.pointer.extend(change.pointer);
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Condition {
    Whole,
    /// Its last line was cut off, as a kill or a full disk can do.
    Torn,
    Damaged,
    Newer,
}

/// The game as of the file's last good line.
pub fn read<G: Rules>(file: &[u8]) -> (Option<Saved<G>>, Condition) {
    let mut lines = file.split_inclusive(|&byte| byte == b'\n');
    let first = lines.next().unwrap_or_default();
    let mut saved = match serde_json::from_slice(line_content(first)) {
        Ok(FirstLine::<Saved<G>> { version: VERSION, game }) => game,
        _ if is_newer(first) => return (None, Condition::Newer),
        _ => return (None, condition_of_bad(first)),
    };
    for line in lines.filter(|line| !line_content(line).is_empty()) {
        match serde_json::from_slice(line_content(line)) {
            Ok(change) => saved.apply(change),
            Err(_) => return (Some(saved), condition_of_bad(line)),
        }
    }
    (Some(saved), if file.ends_with(b"\n") { Condition::Whole } else { Condition::Torn })
}

fn is_newer(first_line: &[u8]) -> bool {
    let line = serde_json::from_slice::<serde_json::Value>(line_content(first_line));
    line.is_ok_and(|line| line["version"].as_u64() > Some(VERSION))
}

fn condition_of_bad(line: &[u8]) -> Condition {
    if line.ends_with(b"\n") { Condition::Damaged } else { Condition::Torn }
}
