//! MBF, the board file that Minesweeper programs exchange: columns and rows in a byte each, the
//! number of mines in two (big-endian), then each mine's column and row.

use crate::{Error, Layout};

impl Layout {
    /// No MBF file is longer than this.
    pub const MOST_MBF_BYTES: usize = 4 + 2 * u16::MAX as usize;

    /// ```
    /// use bonbomb_mines::Layout;
    ///
    /// let layout = Layout::from_mbf(&[6, 5, 0, 2, 1, 0, 5, 4])?;
    /// assert_eq!(layout.mines().collect::<Vec<_>>(), [1, 29]);
    /// assert_eq!(layout.to_mbf(), [6, 5, 0, 2, 1, 0, 5, 4]);
    /// # Ok::<(), bonbomb_mines::Error>(())
    /// ```
    pub fn from_mbf(bytes: &[u8]) -> Result<Self, Error> {
        // The format has no signature, so its length and its cells are all there is to go by.
        let (&[cols, rows, high, low], rest) = bytes.split_first_chunk().ok_or(Error::NotMbf)?;
        let (pairs, odd) = rest.as_chunks();
        if pairs.len() != usize::from(u16::from_be_bytes([high, low]))
            || !odd.is_empty()
            || pairs.iter().any(|&[x, y]| x >= cols || y >= rows)
        {
            return Err(Error::NotMbf);
        }
        let (cols, rows) = (usize::from(cols), usize::from(rows));
        let cell = |&[x, y]: &[u8; 2]| usize::from(y) * cols + usize::from(x);
        Self::new(cols, rows, &pairs.iter().map(cell).collect::<Vec<_>>()).map_err(|error| {
            if matches!(error, Error::RepeatedMine(_)) { Error::NotMbf } else { error }
        })
    }

    pub fn to_mbf(&self) -> Vec<u8> {
        let (grid, mines) = (self.level().grid(), self.level().mines());
        let pairs = self.mines().flat_map(|cell| [cell % grid.cols(), cell / grid.cols()]);
        let head = [grid.cols(), grid.rows(), mines >> 8, mines & 0xff];
        head.into_iter().chain(pairs).map(|number| number as u8).collect()
    }
}
