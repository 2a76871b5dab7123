//! The data folder, which one copy of the app holds at a time.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use parking_lot::Mutex;

use crate::error::StartError;

const RESERVE: &str = "reserve";

pub struct Folder {
    path: PathBuf,
    lock: Mutex<Option<File>>,
}

impl Folder {
    /// Fails only if another copy holds the folder: on a failing disk each save claims it anew.
    pub fn open(path: PathBuf) -> Result<Arc<Self>, StartError> {
        let folder = Self { path, lock: Mutex::default() };
        if folder.claim().is_err_and(|error| error.kind() == ErrorKind::WouldBlock) {
            return Err(StartError::AlreadyRunning);
        }
        // A kill may have left one behind.
        drop(Reserve(folder.join(RESERVE)));
        Ok(Arc::new(folder))
    }

    pub fn join(&self, name: &str) -> PathBuf {
        self.path.join(name)
    }

    /// Makes the folder, even if it was deleted while the app ran, and locks it. The
    /// single-instance plugin lets a second copy start where D-Bus is missing; this does not.
    pub fn claim(&self) -> io::Result<()> {
        let mut lock = self.lock.lock();
        let path = self.join("lock");
        if lock.is_none() || !path.exists() {
            fs::create_dir_all(&self.path)?;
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
        let to = self.join(to);
        fs::rename(self.join(from), &to)?;
        sync_folder(to.parent().unwrap_or(&self.path))
    }

    /// Makes the names of the files durable.
    pub fn sync(&self) -> io::Result<()> {
        sync_folder(&self.path)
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

    /// Takes up room on the disk until the result is dropped.
    pub fn reserve(&self, bytes: usize) -> io::Result<Reserve> {
        self.claim()?;
        let reserve = Reserve(self.join(RESERVE));
        // Zeros would take no room on a file system that compresses.
        let mut noise = vec![0u8; bytes];
        rand::fill(&mut noise[..]);
        let mut file = File::create(&reserve.0)?;
        file.write_all(&noise)?;
        file.sync_data()?;
        Ok(reserve)
    }
}

pub struct Reserve(PathBuf);

impl Drop for Reserve {
    fn drop(&mut self) {
        // The next start tries again.
        let _ = fs::remove_file(&self.0);
    }
}

pub fn sync_folder(path: &Path) -> io::Result<()> {
    if cfg!(unix) {
        File::open(path)?.sync_all()?;
    }
    Ok(())
}

pub fn remove_if_present(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        removed => removed,
    }
}
