//! A file that the player chose in the system's dialog. On a phone it is a URL, which only the
//! fs plugin can open.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};

use tauri::{AppHandle, Runtime};
use tauri_plugin_fs::{FilePath, FsExt, OpenOptions};

use crate::error::Error;

pub struct ChosenFile {
    path: FilePath,
    open: Box<dyn Fn(FilePath, OpenOptions) -> io::Result<File> + Send>,
}

impl ChosenFile {
    pub fn new<R: Runtime>(app: AppHandle<R>, path: FilePath) -> Self {
        Self { path, open: Box::new(move |path, options| app.fs().open(path, options)) }
    }

    pub fn read(&self) -> Result<File, Error> {
        self.open_to_read(&self.path).map_err(Error::CannotRead)
    }

    /// Replaces the file with what `fill` writes. Where the system allows a file beside it, a
    /// failure leaves the old one whole.
    pub fn write<T>(
        &self,
        fill: impl FnOnce(&mut dyn Write) -> Result<T, Error>,
    ) -> Result<T, Error> {
        if let FilePath::Path(path) = &self.path
            && let path = fs::canonicalize(path).unwrap_or_else(|_| path.clone())
            && (path.is_file() || !path.exists())
            && let part = path.with_added_extension("part")
            && let Ok(file) = File::create(&part)
        {
            let written = self.fill(file, &part.clone().into(), fill).and_then(|answer| {
                fs::rename(&part, path).map(|()| answer).map_err(Error::CannotWrite)
            });
            return written.inspect_err(|_| drop(fs::remove_file(&part)));
        }
        let options = OpenOptions::new().write(true).create(true).truncate(true).clone();
        let file = (self.open)(self.path.clone(), options).map_err(Error::CannotWrite)?;
        self.fill(file, &self.path, fill)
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
