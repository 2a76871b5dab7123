//! The data folder, which one copy of the app holds at a time.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::sync::Arc;

use parking_lot::Mutex;

use crate::error::StartError;

pub struct Folder {
    path: PathBuf,
    lock: Mutex<Option<File>>,
}

impl Folder {
    /// Fails only if another copy holds the folder: on a failing disk each save claims it anew.
    pub fn open(path: PathBuf) -> Result<Arc<Self>, StartError> {
        let folder = Self { path, lock: Mutex::default() };
        match folder.claim() {
            Err(error) if error.kind() == ErrorKind::WouldBlock => Err(StartError::AlreadyRunning),
            _ => Ok(Arc::new(folder)),
        }
    }

    pub fn join(&self, name: &str) -> PathBuf {
        self.path.join(name)
    }

    /// The single-instance plugin lets a second copy start where D-Bus is missing; this does not.
    pub fn claim(&self) -> io::Result<()> {
        let mut lock = self.lock.lock();
        if lock.is_none() {
            fs::create_dir_all(&self.path)?;
            let path = self.join("lock");
            let file = File::create(&path).or_else(|_| File::open(&path))?;
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => return Err(ErrorKind::WouldBlock.into()),
                // A file system without locks must still be able to save.
                Ok(()) | Err(TryLockError::Error(_)) => *lock = Some(file),
            }
        }
        Ok(())
    }

    /// Makes the file `from` durable, then puts it in the place of `to` in one step.
    pub fn replace(&self, from: &str, to: &str) -> io::Result<()> {
        // Windows syncs only a file that is open for writing.
        OpenOptions::new().write(true).open(self.join(from))?.sync_all()?;
        fs::rename(self.join(from), self.join(to))?;
        self.sync()
    }

    /// Makes the names of the files durable.
    pub fn sync(&self) -> io::Result<()> {
        #[cfg(unix)]
        File::open(&self.path)?.sync_all()?;
        Ok(())
    }

    /// Renames a file, if it is there, to a name that is never written to.
    pub fn set_aside(&self, name: &str) -> io::Result<()> {
        let mut names = (1..).map(|n| self.join(&format!("{name}.damaged-{n}")));
        let aside = names.find(|path| !path.exists()).expect("the names never run out");
        match fs::rename(self.join(name), aside) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            moved => moved,
        }
    }
}
