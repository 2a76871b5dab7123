//! What a session does for the saves and for backups, whatever its game.

use std::io;

use serde_json::json;

use super::active_game::ActiveGame;
use super::game_session::Session;
use super::kept_games::KeptGames;
use super::record::Record;
use super::rules::Rules;
use super::sessions::{Adopted, AnySession};
use super::status::Stage;
use crate::date::Date;
use crate::history::{Entry, GameId, Origin, Outcome};
use crate::storage::Document;

impl<G: Rules> AnySession for Session<G> {
    fn name(&self) -> &'static str {
        G::NAME
    }

    fn kept_ids(&self) -> Vec<GameId> {
        self.kept.lock().all().iter().map(|game| game.record().id).collect()
    }

    fn dailies_underway(&self) -> Vec<Date> {
        let kept = self.kept.lock();
        let begun = kept.all().iter().filter(|game| game.is_begun()).map(ActiveGame::record);
        begun.filter(|record| record.origin == Origin::Daily).filter_map(|it| it.daily).collect()
    }

    fn running_clock(&self) -> Option<u64> {
        self.kept.lock().all().last()?.running_clock()
    }

    fn pause_as_of(&self, elapsed_ms: u64) {
        if let Ok(current) = self.kept.lock().current() {
            current.pause_as_of(elapsed_ms);
        }
    }

    fn pause(&self) {
        // The only refusal is that there is no game to pause.
        let _ = self.set_paused(true);
    }

    fn record_results(&self) {
        let kept = self.kept.lock();
        for game in kept.all().iter().filter(|it| it.game().figures().outcome != Outcome::Left) {
            self.saves.history.add(game.entry());
        }
    }

    fn store(&self) -> bool {
        self.save()
    }

    fn export(&self) -> Document {
        let mut listed = Document::new();
        let kept = self.kept.lock();
        for game in kept.all().iter().rev().filter(|game| game.is_begun()) {
            let mut name = game.record().slot();
            if listed.contains_key(&name) {
                name = format!("{name}/{}", listed.len());
            }
            listed.insert(name, json!(game.saved()));
        }
        listed
    }

    fn import(&self, listed: &Document) -> Adopted {
        let mut games: Vec<_> =
            listed.iter().filter_map(|(name, saved)| ActiveGame::from_list(name, saved)).collect();
        let unreadable = listed.len() - games.len();
        games.retain(|game| !self.has_ended(game));
        Adopted { games: self.kept.lock().adopt(games), unreadable }
    }

    fn close_ended(&self) -> usize {
        self.kept.lock().close(|game| self.has_ended(game))
    }

    fn entry_for(&self, record: &str) -> Option<Entry> {
        let record: Record<G> = serde_json::from_str(record).ok()?;
        let game = record.replay().filter(|game| game.stage() != Stage::Fresh)?;
        Some(record.entry(&game))
    }

    fn erase(&self) -> io::Result<()> {
        let mut saver = self.saver.lock();
        *self.kept.lock() = KeptGames::new(Vec::new());
        saver.remove_others(&[])
    }
}

impl<G: Rules> Session<G> {
    /// Whether history has a later result of this game, from a copy of it.
    fn has_ended(&self, game: &ActiveGame<G>) -> bool {
        let known = self.saves.history.summary(game.record().id);
        known.is_some_and(|known| game.is_superseded_by(&known))
    }
}
