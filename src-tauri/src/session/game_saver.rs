//! Keeps each kept game's files up to date, at a cost that does not grow with the games.

use std::collections::HashMap;
use std::io;

use super::active_game::ActiveGame;
use super::game_file::{self, Condition, Saved, ToSave};
use super::rules::Rules;
use crate::notices::{Notice, Notices};
use crate::storage::{GameFiles, Replica};

pub struct GameSaver<G: Rules> {
    files: GameFiles,
    /// Every game that may have files, by key.
    on_disk: HashMap<String, OnDisk<G>>,
}

struct OnDisk<G: Rules> {
    /// `None` if the files must be written anew.
    known: Option<Known<G>>,
    /// Damaged files, which are set aside before they are replaced.
    damaged: Vec<Replica>,
}

/// What a game's files hold.
struct Known<G: Rules> {
    saved: Saved<G>,
    /// The clock as it has been synced and copied.
    durable_ms: u64,
    sizes: [Option<u64>; 2],
}

impl<G: Rules> Default for OnDisk<G> {
    fn default() -> Self {
        Self { known: None, damaged: Vec::new() }
    }
}

impl<G: Rules> GameSaver<G> {
    /// Reads every game of this kind, and raises a notice for any harm to them.
    pub fn open(files: GameFiles, notices: &Notices) -> (Self, Vec<ActiveGame<G>>) {
        let mut saver = Self { files, on_disk: HashMap::new() };
        let mut games = Vec::new();
        for key in saver.files.keys() {
            let (game, notice) = saver.recover(&key);
            if let Some(notice) = notice {
                notices.raise(notice, G::NAME, format_args!("game {key} at start: {notice:?}"));
            }
            games.extend(game);
        }
        (saver, games)
    }

    /// The game from whichever file has more of it.
    fn recover(&mut self, key: &str) -> (Option<ActiveGame<G>>, Option<Notice>) {
        let [original, copy] = Replica::BOTH.map(|replica| self.read(key, replica));
        if [original.condition, copy.condition].contains(&Some(Condition::Newer)) {
            return (None, Some(Notice::Newer));
        }
        let uses_copy = copy.progress() > original.progress();
        let is_hurt = original.condition == Some(Condition::Damaged) || original.game.is_none();
        let is_copy_good = copy.game.is_some() && copy.condition != Some(Condition::Damaged);
        let notice = match (is_hurt || uses_copy, is_copy_good) {
            (false, _) => None,
            (true, true) => Some(Notice::Restored),
            (true, false) => Some(Notice::Damaged),
        };

        let mut on_disk = OnDisk::default();
        if notice.is_some() {
            on_disk.damaged.push(Replica::Original);
        }
        if copy.condition == Some(Condition::Damaged) || notice == Some(Notice::Damaged) {
            on_disk.damaged.push(Replica::Copy);
        }
        let are_whole = [original.condition, copy.condition] == [Some(Condition::Whole); 2];
        if are_whole
            && original.progress() == copy.progress()
            && let (Some(game), Some(copied)) = (&original.game, &copy.game)
        {
            let (saved, sizes) = (game.saved(), self.files.sizes(key));
            on_disk.known = Some(Known { saved, durable_ms: copied.elapsed_ms(), sizes });
        }
        self.on_disk.insert(key.into(), on_disk);
        (if uses_copy { copy.game } else { original.game }, notice)
    }

    fn read(&self, key: &str, replica: Replica) -> Found<G> {
        let Some(file) = self.files.read(key, replica) else {
            return Found { game: None, condition: None };
        };
        let (saved, condition) = game_file::read(&file);
        match saved.map(|saved| ActiveGame::restore(key.into(), saved)) {
            Some(None) => Found { game: None, condition: Some(Condition::Damaged) },
            game => Found { game: game.flatten(), condition: Some(condition) },
        }
    }

    /// Tries every game, and gives the first failure.
    pub fn save(&mut self, games: Vec<ToSave<G>>) -> io::Result<()> {
        let mut result = Ok(());
        for game in games {
            result = result.and(self.save_one(game));
        }
        result
    }

    fn save_one(&mut self, ToSave { key, saved, is_clock_running }: ToSave<G>) -> io::Result<()> {
        let files = &self.files;
        let on_disk = self.on_disk.entry(key.clone()).or_default();
        // After a failure, or a change from outside, the files are written anew.
        let known = on_disk.known.take().filter(|known| known.sizes == files.sizes(&key));
        let mut durable_ms = saved.elapsed_ms;
        match known.map(|known| (saved.change_since(&known.saved), known)) {
            None => {
                set_aside(files, &key, &mut on_disk.damaged)?;
                files.write(&key, &saved.first_line())?;
            }
            Some((change, _)) if !change.is_only_clock() => files.append(&key, &change.line())?,
            Some((_, known)) if known.durable_ms == saved.elapsed_ms => {}
            Some((change, known)) if is_clock_running => {
                files.append_unsynced(&key, Replica::Original, &change.line())?;
                durable_ms = known.durable_ms;
            }
            Some((change, _)) => files.append(&key, &change.line())?,
        }
        on_disk.known = Some(Known { saved, durable_ms, sizes: files.sizes(&key) });
        Ok(())
    }

    /// Removes the files of every game but these.
    pub fn remove_others(&mut self, keys: &[String]) -> io::Result<()> {
        let others: Vec<_> = self.on_disk.keys().filter(|it| !keys.contains(it)).cloned().collect();
        for key in others {
            if let Some(on_disk) = self.on_disk.get_mut(&key) {
                set_aside(&self.files, &key, &mut on_disk.damaged)?;
            }
            self.files.remove(&key)?;
            self.on_disk.remove(&key);
        }
        Ok(())
    }
}

fn set_aside(files: &GameFiles, key: &str, damaged: &mut Vec<Replica>) -> io::Result<()> {
    while let Some(&replica) = damaged.first() {
        files.set_aside(key, replica)?;
        damaged.remove(0);
    }
    Ok(())
}

/// What one file holds.
struct Found<G: Rules> {
    game: Option<ActiveGame<G>>,
    /// `None` if the file is not there.
    condition: Option<Condition>,
}

impl<G: Rules> Found<G> {
    /// It leaves out the clock, which only the original follows by the second.
    fn progress(&self) -> Option<(usize, usize, u64)> {
        let game = self.game.as_ref()?;
        Some((game.record().actions.len(), game.record().advice.len(), game.turn))
    }
}
