//! The kept games of one kind: one in each slot, of which one is current.

use super::active_game::ActiveGame;
use super::rules::Rules;
use crate::error::Error;
use crate::history::History;

/// Every kept game is written with every move, so their number has a bound.
const MOST_DAILIES: usize = 31;

pub struct KeptGames<G: Rules> {
    /// In order of turn, so the last is the current one.
    games: Vec<ActiveGame<G>>,
    /// The game in progress that a new one last replaced.
    dropped: Option<ActiveGame<G>>,
}

impl<G: Rules> KeptGames<G> {
    pub fn new(mut games: Vec<ActiveGame<G>>) -> Self {
        games.sort_by_key(|game| game.turn);
        Self { games, dropped: None }
    }

    pub fn all(&self) -> &[ActiveGame<G>] {
        &self.games
    }

    pub fn current(&mut self) -> Result<&mut ActiveGame<G>, Error> {
        self.games.last_mut().ok_or(Error::NoGame)
    }

    pub fn in_slot(&self, slot: &str) -> Option<&ActiveGame<G>> {
        self.games.iter().find(|game| game.record().slot() == slot)
    }

    pub fn take(&mut self, slot: &str) -> Option<ActiveGame<G>> {
        let index = self.games.iter().position(|game| game.record().slot() == slot)?;
        Some(self.games.remove(index))
    }

    pub fn take_dropped(&mut self) -> Option<ActiveGame<G>> {
        self.dropped.take()
    }

    /// Makes a new game current, and keeps the game in progress that it replaces for an undo.
    /// Tells whether there was one.
    pub fn start(&mut self, game: ActiveGame<G>, history: &History) -> bool {
        let Some(replaced) = self.make_current(game, history) else { return false };
        self.dropped = Some(replaced);
        true
    }

    /// If a game in progress had the same slot, it goes into history and is returned.
    pub fn make_current(
        &mut self,
        mut game: ActiveGame<G>,
        history: &History,
    ) -> Option<ActiveGame<G>> {
        game.turn = self.last_turn().max(game.turn) + 1;
        for other in &mut self.games {
            other.set_paused(true);
        }
        let replaced = self.take(&game.record().slot()).filter(ActiveGame::is_underway);
        if let Some(replaced) = &replaced {
            history.add(replaced.entry());
        }
        self.games.retain(|other| !other.is_daily() || other.is_begun());
        self.games.push(game);
        self.drop_oldest_dailies(history);
        replaced
    }

    /// Puts another device's game in its slot. A game that is being played here stays current.
    pub fn adopt(&mut self, mut game: ActiveGame<G>, history: &History) {
        let slot = game.record().slot();
        game.turn = self.last_turn();
        let playing = self.games.pop_if(|last| last.is_begun() && last.record().slot() != slot);
        self.take(&slot);
        self.make_current(game, history);
        if let Some(playing) = playing {
            self.make_current(playing, history);
        }
    }

    fn last_turn(&self) -> u64 {
        self.games.last().map_or(0, |last| last.turn)
    }

    fn drop_oldest_dailies(&mut self, history: &History) {
        let dailies = self.games.iter().filter(|game| game.is_daily()).count();
        let excess = dailies.saturating_sub(MOST_DAILIES);
        for oldest in self.games.extract_if(.., |game| game.is_daily()).take(excess) {
            if oldest.is_underway() {
                history.add(oldest.entry());
            }
        }
    }
}
