//! A file that the player chose in the system's dialog. On a phone it is a URL, which only the
//! fs plugin can open.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use serde::Deserialize;
use tauri::{AppHandle, Runtime};
use tauri_plugin_fs::{FilePath, FsExt, OpenOptions};
use ts_rs::TS;

use crate::error::Error;
use crate::storage::Folder;

#[derive(Deserialize, TS)]
#[ts(type = "string")]
pub struct ChosenPath(FilePath);

type Open = dyn Fn(FilePath, OpenOptions) -> io::Result<File> + Send + Sync;

pub struct Files {
    open: Box<Open>,
    /// Holds a file's old content while it is overwritten.
    spare: PathBuf,
}

impl Files {
    pub fn new<R: Runtime>(app: AppHandle<R>, folder: &Folder) -> Self {
        let open = Box::new(move |path, options| app.fs().open(path, options));
        Self { open, spare: folder.join("replaced-file") }
    }

    pub fn read(&self, ChosenPath(path): &ChosenPath) -> Result<File, Error> {
        self.open_to_read(path).map_err(Error::CannotRead)
    }

    pub fn write_bytes(&self, path: &ChosenPath, bytes: &[u8]) -> Result<(), Error> {
        self.write(path, |to| to.write_all(bytes).map_err(Error::CannotWrite))
    }

    /// Replaces the file with what `fill` writes. A failure leaves the old one whole.
    pub fn write<T>(
        &self,
        ChosenPath(path): &ChosenPath,
        fill: impl FnOnce(&mut dyn Write) -> Result<T, Error>,
    ) -> Result<T, Error> {
        if let Some(path) = ordinary_file(path) {
            let part = path.with_added_extension("part");
            if let Ok(file) = File::create(&part) {
                let written = self.fill(file, &part.clone().into(), fill).and_then(|answer| {
                    fs::rename(&part, path).map_err(Error::CannotWrite)?;
                    Ok(answer)
                });
                if written.is_err() {
                    let _ = fs::remove_file(&part);
                }
                return written;
            }
        }
        self.write_in_place(path, fill)
    }

    /// For where the system allows no file beside it. The old content waits in the data folder,
    /// and stays there if it cannot be put back.
    fn write_in_place<T>(
        &self,
        path: &FilePath,
        fill: impl FnOnce(&mut dyn Write) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let has_spare = self.copy_to_spare(path).map_err(Error::CannotWrite)?;
        let file = self.open_to_write(path).map_err(Error::CannotWrite);
        let is_touched = file.is_ok();
        let written = file.and_then(|file| self.fill(file, path, fill));
        if has_spare {
            let put_back =
                || io::copy(&mut File::open(&self.spare)?, &mut self.open_to_write(path)?);
            if written.is_ok() || !is_touched || put_back().is_ok() {
                // One that is left over does no harm.
                let _ = fs::remove_file(&self.spare);
            }
        }
        written
    }

    /// Tells whether the file had any content. A device or a pipe has none.
    fn copy_to_spare(&self, path: &FilePath) -> io::Result<bool> {
        let Ok(mut old) = self.open_to_read(path) else { return Ok(false) };
        if !old.metadata().is_ok_and(|it| it.is_file() && it.len() > 0) {
            return Ok(false);
        }
        let mut spare = File::create(&self.spare)?;
        if let Err(cause) = io::copy(&mut old, &mut spare).and_then(|_| spare.sync_all()) {
            fs::remove_file(&self.spare)?;
            return Err(cause);
        }
        Ok(true)
    }

    fn open_to_write(&self, path: &FilePath) -> io::Result<File> {
        let options = OpenOptions::new().write(true).create(true).truncate(true).clone();
        (self.open)(path.clone(), options)
    }

    /// Reads the file back, since a phone's file provider may accept the bytes and keep none.
    fn fill<T>(
        &self,
        file: File,
        path: &FilePath,
        fill: impl FnOnce(&mut dyn Write) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let mut writer = BufWriter::new(Summing::new(file));
        let answer = fill(&mut writer)?;
        let verify = || {
            let Summing { inner: file, bytes, sum } = writer.into_inner()?;
            // A provider may hand out a pipe, which cannot be synced.
            let _ = file.sync_all();
            drop(file);
            let mut read = Summing::new(io::sink());
            io::copy(&mut io::Read::take(self.open_to_read(path)?, bytes + 1), &mut read)?;
            if (read.bytes, read.sum.finalize()) == (bytes, sum.finalize()) {
                Ok(answer)
            } else {
                Err(io::Error::other("it did not read back as it was written"))
            }
        };
        verify().map_err(Error::CannotWrite)
    }

    fn open_to_read(&self, path: &FilePath) -> io::Result<File> {
        (self.open)(path.clone(), OpenOptions::new().read(true).clone())
    }
}

/// Where `path` leads, unless that is a URL, a device or anything else that a rename cannot replace.
fn ordinary_file(path: &FilePath) -> Option<PathBuf> {
    let FilePath::Path(path) = path else { return None };
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.clone());
    (path.is_file() || !path.exists()).then_some(path)
}

struct Summing<W> {
    inner: W,
    bytes: u64,
    sum: crc32fast::Hasher,
}

impl<W> Summing<W> {
    fn new(inner: W) -> Self {
        Self { inner, bytes: 0, sum: crc32fast::Hasher::new() }
    }
}

impl<W: Write> Write for Summing<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.inner.write(bytes)?;
        self.bytes += written as u64;
        self.sum.update(&bytes[..written]);
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.inner.flush()
    }
}
