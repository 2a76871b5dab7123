//! A level's board, drawn with one character for each cell.

use super::{LevelError, LevelFault, Line};
use crate::bits::{Bits, MAX_SIDE, STRIDE};
use crate::piece::Piece;
use crate::{Board, Color, Special};

/// Stands in for the colours, which come with the deal.
const UNDEALT: Color = Color::Red;

pub(super) fn read(rows: &[Line], heading: usize, palette: usize) -> Result<Board, LevelError> {
    let cols = rows.first().map_or(0, |&(_, row)| symbols(row).count());
    if ![cols, rows.len()].iter().all(|side| (3..=MAX_SIDE).contains(side)) {
        return Err(LevelFault::BadSize.on(heading));
    }
    let mut board = Board::blank(cols, rows.len(), palette);
    for (y, &(line, row)) in rows.iter().enumerate() {
        let found = symbols(row).count();
        if found != cols {
            return Err(LevelFault::Ragged { expected: cols, found }.on(line));
        }
        for (x, symbol) in symbols(row).enumerate() {
            draw(&mut board, y * STRIDE + x, symbol).map_err(|fault| fault.on(line))?;
        }
    }
    if board.ingredients().any() {
        board.exits = board.floor();
    }
    Ok(board)
}

fn symbols(row: &str) -> impl Iterator<Item = char> {
    row.chars().filter(|symbol| !symbol.is_whitespace())
}

fn draw(board: &mut Board, spot: usize, symbol: char) -> Result<(), LevelFault> {
    let candy = Some(Piece::plain(UNDEALT));
    let special = |special| Some(Piece::special(UNDEALT, special));
    let (piece, jelly, frosting) = match symbol {
        '.' => return Ok(()),
        'o' | 'x' => (candy, 0, 0),
        'j' | 'X' => (candy, 1, 0),
        'J' => (candy, 2, 0),
        '1' => (None, 0, 1),
        '2' => (None, 0, 2),
        '3' => (None, 0, 3),
        'f' => (None, 1, 1),
        'F' => (None, 1, 2),
        'i' => (Some(Piece::INGREDIENT), 0, 0),
        '-' => (special(Special::StripedRow), 0, 0),
        '|' => (special(Special::StripedColumn), 0, 0),
        '+' => (special(Special::Wrapped), 0, 0),
        '*' => (special(Special::Bomb), 0, 0),
        _ => return Err(LevelFault::UnknownCell(symbol)),
    };
    board.open |= Bits::at(spot);
    board.jelly.lay(spot, jelly);
    board.frosting.lay(spot, frosting);
    if matches!(symbol, 'x' | 'X') {
        board.cages |= Bits::at(spot);
    }
    if let Some(piece) = piece {
        board.put(spot, piece);
    }
    Ok(())
}
