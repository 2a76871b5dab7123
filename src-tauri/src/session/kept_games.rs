//! The kept games of one kind, of which one is current.
//!
//! Play leaves one game in each slot. An import adds another device's games beside them.

use super::active_game::ActiveGame;
use super::rules::Rules;
use crate::error::Error;
use crate::history::History;

pub struct KeptGames<G: Rules> {
    /// In order of turn, so the last is the current one. An imported game's turn is 0.
    games: Vec<ActiveGame<G>>,
    /// The game in progress that a new one last replaced.
    dropped: Option<ActiveGame<G>>,
}

impl<G: Rules> KeptGames<G> {
    pub fn new(games: Vec<ActiveGame<G>>) -> Self {
        let mut kept = Self { games, dropped: None };
        kept.sort();
        kept
    }

    fn sort(&mut self) {
        self.games.sort_by_key(|game| (game.turn, game.record().time_of_play()));
    }

    pub fn all(&self) -> &[ActiveGame<G>] {
        &self.games
    }

    pub fn current(&mut self) -> Result<&mut ActiveGame<G>, Error> {
        self.games.last_mut().ok_or(Error::NoGame)
    }

    /// The most recently played of the games that match.
    pub fn take(&mut self, matches: impl Fn(&ActiveGame<G>) -> bool) -> Option<ActiveGame<G>> {
        let index = self.games.iter().rposition(matches)?;
        Some(self.games.remove(index))
    }

    /// Makes a new game current, and keeps the game in progress that it replaces for an undo.
    /// Tells whether there was one.
    pub fn start(&mut self, game: ActiveGame<G>, history: &History) -> bool {
        let Some(replaced) = self.replace(game, history) else { return false };
        self.dropped = Some(replaced);
        true
    }

    pub fn undo_start(&mut self, history: &History) -> Result<(), Error> {
        let mut dropped = self.dropped.take().ok_or(Error::NothingToUndo)?;
        dropped.set_paused(false);
        self.replace(dropped, history);
        Ok(())
    }

    /// If the game that it replaces was in progress, that goes into history and is returned.
    fn replace(&mut self, mut game: ActiveGame<G>, history: &History) -> Option<ActiveGame<G>> {
        game.turn = game.turn.max(self.last_turn());
        let replaced = self.take(|other| game.replaces(other));
        self.make_current(game);
        let mut replaced = replaced.filter(ActiveGame::is_in_progress)?;
        replaced.set_paused(true);
        history.add(replaced.leave());
        Some(replaced)
    }

    pub fn make_current(&mut self, mut game: ActiveGame<G>) {
        game.turn = self.last_turn().max(game.turn) + 1;
        for other in &mut self.games {
            other.set_paused(true);
        }
        let slot = game.record().slot();
        self.games.retain(|other| {
            other.is_worth_keeping() || (!other.is_daily() && other.record().slot() != slot)
        });
        self.games.push(game);
    }

    /// Adds another device's games, and tells how many were new here. Each takes the place only of
    /// an earlier state of itself. A game that has been begun here stays current.
    pub fn adopt(&mut self, mut games: Vec<ActiveGame<G>>) -> usize {
        let last_turn = self.last_turn();
        let mut current = self.games.last().filter(|it| it.is_begun()).map(|it| it.key.clone());
        let was_playing = current.is_some();
        let mut adopted = 0;
        games.sort_by_key(|game| game.turn);
        for mut game in games {
            if !self.has_use_for(&game) {
                continue;
            }
            let slot = game.record().slot();
            let is_superseded = |here: &mut ActiveGame<G>| {
                game.record().includes(here.record())
                    || (here.record().slot() == slot && !here.is_worth_keeping())
            };
            let superseded: Vec<_> = self.games.extract_if(.., is_superseded).collect();
            game.turn = superseded.iter().map(|it| it.turn).max().unwrap_or(0);
            if !was_playing || superseded.iter().any(|it| Some(&it.key) == current.as_ref()) {
                current = Some(game.key.clone());
            }
            self.dropped.take_if(|dropped| dropped.record().id == game.record().id);
            self.games.push(game);
            adopted += 1;
        }
        let is_current = |game: &ActiveGame<G>| Some(&game.key) == current.as_ref();
        if adopted > 0
            && let Some(mut game) = self.take(is_current)
        {
            self.sort();
            game.turn = last_turn;
            self.make_current(game);
        }
        adopted
    }

    fn has_use_for(&self, game: &ActiveGame<G>) -> bool {
        let slot = game.record().slot();
        let is_slot_in_use =
            self.games.iter().any(|here| here.record().slot() == slot && here.is_begun());
        let is_known = self.games.iter().any(|here| here.record().includes(game.record()));
        !is_known && (game.is_worth_keeping() || (game.is_begun() && !is_slot_in_use))
    }

    /// Removes the games that have been begun and have `ended` in another copy. Tells how many.
    pub fn close(&mut self, ended: impl Fn(&ActiveGame<G>) -> bool) -> usize {
        let last_turn = self.last_turn();
        self.dropped.take_if(|dropped| ended(dropped));
        let closed = self.games.extract_if(.., |game| game.is_begun() && ended(game)).count();
        // An action that was meant for a closed game must not reach the next one.
        if self.last_turn() < last_turn
            && let Some(next) = self.games.last_mut()
        {
            next.turn = last_turn + 1;
        }
        closed
    }

    fn last_turn(&self) -> u64 {
        self.games.last().map_or(0, |last| last.turn)
    }
}
