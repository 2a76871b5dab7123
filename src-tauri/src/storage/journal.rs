//! Lines that are only ever added, kept in two files of the same bytes.
//!
//! Nothing is rewritten, so a kill can tear only the line being added. Whatever one file has lost
//! is read from the same place in the other.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;
use std::sync::Arc;

use super::folder::Folder;

/// Far more than any real line, so that a file of noise is not read into memory whole.
const MOST_BYTES_A_LINE: u64 = 32 * 1024 * 1024;

pub struct Journal {
    folder: Arc<Folder>,
    /// The file, which is written first, and its copy.
    paths: [PathBuf; 2],
}

/// What was found at one place.
pub struct Line<T, E> {
    pub parsed: Result<T, E>,
    /// The distance to the next line.
    pub bytes: u64,
    pub from_copy: bool,
}

impl Journal {
    pub fn new(folder: &Arc<Folder>, name: &str) -> Self {
        let paths = ["jsonl", "copy.jsonl"].map(|ending| folder.join(&format!("{name}.{ending}")));
        Self { folder: Arc::clone(folder), paths }
    }

    pub fn bytes(&self) -> u64 {
        self.sizes().into_iter().max().unwrap_or(0)
    }

    /// Whether the file is shorter than its copy, which no kill can cause.
    pub fn has_shrunk(&self) -> bool {
        let [file, copy] = self.sizes();
        file < copy
    }

    fn sizes(&self) -> [u64; 2] {
        self.paths.each_ref().map(|path| fs::metadata(path).map_or(0, |file| file.len()))
    }

    /// Returns once `lines`, each with its line break, are in both files.
    pub fn append(&self, lines: &[u8]) -> io::Result<()> {
        self.equalize()?;
        let is_new = self.bytes() == 0;
        let is_torn = !is_new && self.last_byte()? != b'\n';
        for path in &self.paths {
            let mut file = OpenOptions::new().create(true).append(true).open(path)?;
            if is_torn {
                file.write_all(b"\n")?;
            }
            file.write_all(lines)?;
            file.sync_data()?;
        }
        if is_new { self.folder.sync() } else { Ok(()) }
    }

    /// Gives the shorter file the end that it lacks.
    pub fn equalize(&self) -> io::Result<()> {
        self.folder.claim()?;
        let sizes = self.sizes();
        let shorter = usize::from(sizes[1] < sizes[0]);
        if sizes[0] != sizes[1] {
            let mut from = File::open(&self.paths[1 - shorter])?;
            from.seek(SeekFrom::Start(sizes[shorter]))?;
            let mut to = OpenOptions::new().create(true).append(true).open(&self.paths[shorter])?;
            io::copy(&mut from, &mut to)?;
            to.sync_data()?;
        }
        Ok(())
    }

    fn last_byte(&self) -> io::Result<u8> {
        let (mut file, mut last) = (File::open(&self.paths[0])?, [0]);
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
        Ok(last[0])
    }

    /// Whether either file holds `bytes` at `offset`.
    pub fn holds(&self, offset: u64, bytes: &[u8]) -> bool {
        let read = |path| {
            let (mut file, mut found) = (File::open(path)?, vec![0; bytes.len()]);
            file.seek(SeekFrom::Start(offset))?;
            file.read_exact(&mut found).map(|()| found)
        };
        self.paths.iter().any(|path| read(path).is_ok_and(|found| found == bytes))
    }

    /// A reader needs no lock, since what it reads never changes.
    pub fn reader(&self) -> Reader {
        let open = |path| File::open(path).ok().map(|file| (BufReader::new(file), 0));
        Reader { files: self.paths.each_ref().map(open) }
    }

    pub fn erase(&self) -> io::Result<()> {
        self.folder.claim()?;
        // The copy goes first: left alone, it would be taken for a sign of damage.
        self.paths.iter().rev().try_for_each(|path| match fs::remove_file(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            removed => removed,
        })?;
        self.folder.sync()
    }
}

pub struct Reader {
    /// Each with its position.
    files: [Option<(BufReader<File>, u64)>; 2],
}

impl Reader {
    /// The line at `offset`, from the first file where it parses. `None` if neither can be read.
    pub fn line<T, E>(
        &mut self,
        offset: u64,
        parse: impl Fn(&[u8]) -> Result<T, E>,
    ) -> Option<Line<T, E>> {
        let mut failed: Option<Line<T, E>> = None;
        for (which, slot) in self.files.iter_mut().enumerate() {
            let Some((file, position)) = slot else { continue };
            let mut text = Vec::new();
            let read = (file.seek_relative(offset as i64 - *position as i64))
                .and_then(|()| file.take(MOST_BYTES_A_LINE).read_until(b'\n', &mut text));
            if read.is_err() {
                *slot = None;
                continue;
            }
            let bytes = text.len() as u64;
            *position = offset + bytes;
            let line = Line { parsed: parse(&text), bytes, from_copy: which > 0 };
            if line.parsed.is_ok() {
                return Some(line);
            }
            // The shorter one cannot have swallowed a good line after it.
            if bytes > 0 && failed.as_ref().is_none_or(|other| bytes < other.bytes) {
                failed = Some(line);
            }
        }
        failed
    }
}
