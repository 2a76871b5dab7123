//! Lines that are only ever added, each to a file and to its copy.
//!
//! Nothing is rewritten, so a kill can tear only the line being added. The two files are read
//! separately, since a sync tool or a restore may replace just one of them.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Seek, SeekFrom, Write};
use std::iter;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::folder::{Folder, remove_if_present};

/// Far more than any real line, so that a file of noise is not read into memory whole.
const MOST_BYTES_A_LINE: u64 = 32 * 1024 * 1024;

/// One of the two files. The original is written first.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Replica {
    Original,
    Copy,
}

impl Replica {
    pub const BOTH: [Self; 2] = [Self::Original, Self::Copy];
}

/// Each file's size and time of change in nanoseconds, or `None` if it is not there.
pub type Stamp = [Option<(u64, u64)>; 2];

pub struct Journal {
    folder: Arc<Folder>,
    paths: [PathBuf; 2],
}

impl Journal {
    pub fn new(folder: &Arc<Folder>, name: &str) -> Self {
        let paths = ["jsonl", "copy.jsonl"].map(|ending| folder.join(&format!("{name}.{ending}")));
        Self { folder: Arc::clone(folder), paths }
    }

    fn path(&self, replica: Replica) -> &Path {
        &self.paths[replica as usize]
    }

    pub fn stamp(&self) -> Stamp {
        self.paths.each_ref().map(|path| {
            let file = fs::metadata(path).ok()?;
            let changed = file.modified().ok()?.duration_since(std::time::UNIX_EPOCH);
            Some((file.len(), changed.unwrap_or_default().as_nanos() as u64))
        })
    }

    /// Adds `lines`, each with its line break, to both files or to neither. Gives their offset in
    /// the original.
    pub fn append(&self, lines: &[u8]) -> io::Result<u64> {
        let offset = self.append_to(Replica::Original, lines)?;
        if let Err(cause) = self.append_to(Replica::Copy, lines) {
            OpenOptions::new().write(true).open(self.path(Replica::Original))?.set_len(offset)?;
            return Err(cause);
        }
        Ok(offset)
    }

    /// Returns once `lines` are durable. A failure gives back the room that it took.
    pub fn append_to(&self, replica: Replica, lines: &[u8]) -> io::Result<u64> {
        self.folder.claim()?;
        let options =
            OpenOptions::new().read(true).write(true).create(true).truncate(false).clone();
        let mut file = options.open(self.path(replica))?;
        let size = file.metadata()?.len();
        let written = write_at_end(&mut file, size, lines);
        if written.is_err() {
            file.set_len(size)?;
        } else if size == 0 {
            self.folder.sync()?;
        }
        written
    }

    /// Each line with its offset. A file that is not there has none.
    pub fn lines(
        &self,
        replica: Replica,
    ) -> io::Result<impl Iterator<Item = io::Result<(u64, Vec<u8>)>> + use<>> {
        let mut file = match File::open(self.path(replica)) {
            Ok(file) => Some(BufReader::with_capacity(1 << 16, file)),
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        let mut next_offset = 0;
        Ok(iter::from_fn(move || match read_line(file.as_mut()?) {
            Ok((0, _)) => None,
            Ok((bytes, line)) => {
                let offset = next_offset;
                next_offset += bytes;
                Some(Ok((offset, line)))
            }
            Err(error) => Some(Err(error)),
        }))
    }

    /// A reader needs no lock, since a line never moves.
    pub fn reader(&self) -> Reader {
        Reader { files: self.paths.each_ref().map(|path| File::open(path).ok()) }
    }

    pub fn erase(&self) -> io::Result<()> {
        // The copy goes first: left alone, it would be taken for a sign of damage.
        self.paths.iter().rev().try_for_each(|path| remove_if_present(path))?;
        self.folder.sync()
    }
}

/// Ends a torn last line first. Gives the offset of `lines`.
fn write_at_end(file: &mut File, size: u64, lines: &[u8]) -> io::Result<u64> {
    let mut last = [b'\n'];
    if size > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
    }
    if last != [b'\n'] {
        file.write_all(b"\n")?;
    }
    let offset = file.stream_position()?;
    file.write_all(lines)?;
    file.sync_data()?;
    Ok(offset)
}

/// The bytes that a line takes up, and its content.
fn read_line(file: &mut impl BufRead) -> io::Result<(u64, Vec<u8>)> {
    let mut line = Vec::new();
    let bytes = file.take(MOST_BYTES_A_LINE).read_until(b'\n', &mut line)?;
    Ok((bytes as u64, line_content(&line).to_vec()))
}

/// Leaves out the line break, and the byte-order mark that a Windows editor adds.
pub fn line_content(line: &[u8]) -> &[u8] {
    line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line).trim_ascii()
}

pub struct Reader {
    files: [Option<File>; 2],
}

impl Reader {
    pub fn line(&mut self, replica: Replica, offset: u64) -> Option<Vec<u8>> {
        let file = self.files[replica as usize].as_mut()?;
        file.seek(SeekFrom::Start(offset)).ok()?;
        read_line(&mut BufReader::new(file)).ok().map(|(_, line)| line)
    }
}
