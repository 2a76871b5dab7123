//! The pointer's path, between the wire and a record.

use bonbomb_replays::{Sample, Track};
use serde::Serialize;
use ts_rs::TS;

use super::rules::Mines;
use crate::error::Error;
use crate::history::GameId;
use crate::session::Session;

/// Of a longer list, only the latest are looked at.
const MOST_SAMPLES: usize = 2_000;

/// What is stored of the samples that came with an action.
pub fn stored(samples: Option<Vec<Sample>>) -> Option<String> {
    let samples = samples?;
    Track::of(&samples[samples.len().saturating_sub(MOST_SAMPLES)..]).map(String::from)
}

/// A sample by the game's clock.
#[derive(Serialize, TS)]
pub struct PointerPlace {
    /// The step of the replay that it leads up to, from 0.
    step: usize,
    ms: u64,
    x: i16,
    y: i16,
    buttons: u8,
}

/// The whole path of a finished game. It is empty if none was recorded.
pub fn path(session: &Session<Mines>, id: GameId) -> Result<Vec<PointerPlace>, Error> {
    let record = session.finished(Some(id))?.record;
    let mut places = Vec::new();
    let mut latest = 0;
    for (step, timed) in record.actions.iter().enumerate() {
        let track = record.pointer.get(&step).cloned().map(Track::from);
        for Sample { ago_ms, x, y, buttons } in track.iter().flat_map(Track::samples) {
            // The pointer also moves while the game's clock stands still.
            latest = latest.max(timed.ms.saturating_sub(ago_ms.into()));
            places.push(PointerPlace { step, ms: latest, x, y, buttons });
        }
        latest = timed.ms;
    }
    Ok(places)
}
