//! What a cell can hold.

use serde::Serialize;
use ts_rs::TS;

use crate::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "CandySpecial")]
#[non_exhaustive]
pub enum Special {
    /// Clears its row.
    StripedRow,
    /// Clears its column.
    StripedColumn,
    Wrapped,
    /// The colour bomb, which has no colour of its own.
    Bomb,
}

/// Anything that falls: a candy, a colour bomb or an ingredient.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Piece {
    pub color: Option<Color>,
    pub special: Option<Special>,
}

impl Piece {
    pub const INGREDIENT: Self = Self { color: None, special: None };
    pub const BOMB: Self = Self { color: None, special: Some(Special::Bomb) };

    pub fn plain(color: Color) -> Self {
        Self { color: Some(color), special: None }
    }

    pub fn special(color: Color, special: Special) -> Self {
        match special {
            Special::Bomb => Self::BOMB,
            _ => Self { color: Some(color), special: Some(special) },
        }
    }
}

/// A cell as the player sees it. In JSON every field but `color` is left out when empty.
///
/// `color`, `special` and `ingredient` describe the piece, and move with it. The rest stay put.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "CandyCell")]
#[non_exhaustive]
pub struct Cell {
    pub color: Option<Color>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub special: Option<Special>,
    #[serde(default, skip_serializing_if = "is_default")]
    #[ts(as = "Option<bool>", optional)]
    pub ingredient: bool,
    /// No part of the board. Pieces fall through it.
    #[serde(default, skip_serializing_if = "is_default")]
    #[ts(as = "Option<bool>", optional)]
    pub hole: bool,
    /// Layers of jelly under the piece, up to two.
    #[serde(default, skip_serializing_if = "is_default")]
    #[ts(as = "Option<u8>", optional)]
    pub jelly: u8,
    /// Layers of frosting in place of a piece, up to three.
    #[serde(default, skip_serializing_if = "is_default")]
    #[ts(as = "Option<u8>", optional)]
    pub frosting: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    #[ts(as = "Option<bool>", optional)]
    pub caged: bool,
    /// An ingredient that gets here is collected. Set only in levels that have ingredients.
    #[serde(default, skip_serializing_if = "is_default")]
    #[ts(as = "Option<bool>", optional)]
    pub exit: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
