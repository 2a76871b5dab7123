//! Specials going off: alone, in pairs, and by setting each other off.

use serde::Serialize;
use ts_rs::TS;

use crate::bits::{Bits, STRIDE};
use crate::matching::Swap;
use crate::observer::Observer;
use crate::piece::Piece;
use crate::{Board, Color, Special};

/// What goes off: one of the four specials, or one of the six pairs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "CandyPower")]
#[non_exhaustive]
pub enum Power {
    Row,
    Column,
    /// A wrapped candy: 3×3.
    Burst,
    /// A colour bomb.
    Color,
    /// Two striped: a row and a column.
    Cross,
    /// Striped and wrapped: three rows and three columns.
    WideCross,
    /// Two wrapped: 5×5.
    WideBurst,
    /// A bomb and a striped: that colour turns striped, and fires.
    ColorStriped,
    /// A bomb and a wrapped: that colour turns wrapped, and fires.
    ColorWrapped,
    /// Two bombs: everything.
    Board,
}

impl Power {
    /// Whether it takes two specials.
    pub fn is_pair(self) -> bool {
        !matches!(self, Self::Row | Self::Column | Self::Burst | Self::Color)
    }

    fn of(special: Special) -> Self {
        match special {
            Special::StripedRow => Self::Row,
            Special::StripedColumn => Self::Column,
            Special::Wrapped => Self::Burst,
            Special::Bomb => Self::Color,
        }
    }

    fn of_pair(one: Special, other: Special) -> Self {
        use Special::{Bomb, Wrapped};
        match (one, other) {
            (Bomb, Bomb) => Self::Board,
            (Bomb, Wrapped) | (Wrapped, Bomb) => Self::ColorWrapped,
            (Bomb, _) | (_, Bomb) => Self::ColorStriped,
            (Wrapped, Wrapped) => Self::WideBurst,
            (Wrapped, _) | (_, Wrapped) => Self::WideCross,
            _ => Self::Cross,
        }
    }

    /// The special that this power turns a plain candy into.
    fn turns(self, spot: usize) -> Option<Special> {
        let is_dark_square = (spot / STRIDE + spot % STRIDE) % 2 == 1;
        match self {
            Self::ColorStriped if is_dark_square => Some(Special::StripedColumn),
            Self::ColorStriped => Some(Special::StripedRow),
            Self::ColorWrapped => Some(Special::Wrapped),
            _ => None,
        }
    }
}

/// One firing.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shot {
    pub power: Power,
    pub at: usize,
    /// The other piece of the swap that fired it.
    pub partner: Option<usize>,
    pub color: Option<Color>,
    /// How many shots lie between the wave's start and this one.
    pub step: u32,
}

/// A wave's shots, fired until no special is left in their way. Each special fires once.
struct ChainReaction<'a, W> {
    board: &'a mut Board,
    observer: &'a mut W,
    hit: Bits,
    /// The cells whose special, if they have one, has fired or is about to.
    lit: Bits,
    spent: Bits,
}

impl Board {
    /// Fires what the swap and the `matched` cells set off. Returns every cell hit, those included.
    pub(crate) fn detonate(
        &mut self,
        matched: Bits,
        opener: Option<Shot>,
        observer: &mut impl Observer,
    ) -> Bits {
        let mut reaction =
            ChainReaction { board: self, observer, hit: matched, lit: matched, spent: Bits::NONE };
        if let Some(shot) = opener {
            reaction.fire(shot);
        }
        for step in u32::from(opener.is_some()).. {
            let ready = (reaction.lit & reaction.board.specials()) - reaction.spent;
            if !ready.any() {
                break;
            }
            for at in ready.iter() {
                reaction.set_off(at, step);
            }
        }
        reaction.hit
    }

    /// What a swap just made fires by itself, with no need of a match.
    pub(crate) fn shot_of(&self, Swap { from, to }: Swap) -> Option<Shot> {
        let (moved, displaced) = (self.piece(to)?, self.piece(from)?);
        let (power, at, partner) = match (moved.special, displaced.special) {
            (Some(one), Some(other)) => match Power::of_pair(one, other) {
                power if displaced == Piece::BOMB && moved != Piece::BOMB => (power, from, to),
                power => (power, to, from),
            },
            (Some(Special::Bomb), None) => (Power::Color, to, from),
            (None, Some(Special::Bomb)) => (Power::Color, from, to),
            _ => return None,
        };
        let color = moved.color.or(displaced.color);
        Some(Shot { power, at, partner: Some(partner), color, step: 0 })
    }

    fn area_of(&self, Shot { power, at, color, .. }: Shot) -> Bits {
        let (row, column) = (Bits::row_of(at), Bits::column_of(at));
        let (rows, columns) = (row.spread(STRIDE), column.spread(1));
        let area = match power {
            Power::Row => row,
            Power::Column => column,
            Power::Burst => rows & columns,
            Power::Cross => row | column,
            Power::WideCross => rows | columns,
            Power::WideBurst => {
                let x = at % STRIDE;
                let five_columns = (x.saturating_sub(2)..self.cols().min(x + 3))
                    .fold(Bits::NONE, |cells, x| cells | Bits::column_of(x));
                rows.spread(STRIDE) & five_columns
            }
            Power::Color | Power::ColorStriped | Power::ColorWrapped => {
                Bits::at(at) | color.map_or(Bits::NONE, |color| self.colored(color))
            }
            Power::Board => self.open,
        };
        area & self.open
    }
}

impl<W: Observer> ChainReaction<'_, W> {
    fn set_off(&mut self, at: usize, step: u32) {
        if let Some(Piece { color, special: Some(special) }) = self.board.piece(at) {
            let color = color.or_else(|| self.commonest_color());
            self.fire(Shot { power: Power::of(special), at, partner: None, color, step });
        }
    }

    /// Counts only what is still standing, so that two bombs in one blast take two colours.
    fn commonest_color(&self) -> Option<Color> {
        let standing = |color: &Color| (self.board.colored(*color) - self.hit - self.lit).len();
        Color::ALL.into_iter().rev().max_by_key(standing).filter(|color| standing(color) > 0)
    }

    fn fire(&mut self, shot: Shot) {
        let area = self.board.area_of(shot);
        let (mut struck, mut turned) = (area, Bits::NONE);
        self.spent |= Bits::at(shot.at);
        if let (Some(color), Some(_)) = (shot.color, shot.power.turns(shot.at)) {
            // These candies are not cleared by the bomb, but each by its own shot.
            struck = Bits::at(shot.at);
            turned = area - self.board.specials();
            for (spot, special) in turned.iter().filter_map(|at| Some((at, shot.power.turns(at)?)))
            {
                self.board.replace(spot, Piece::special(color, special));
            }
        } else if let Some(partner) = shot.partner {
            self.spent |= Bits::at(partner);
        }
        let takes = (struck & self.board.candies()) - self.hit;
        self.observer.fired(self.board, shot, area, takes, turned);
        self.hit |= struck;
        self.lit |= area;
    }
}
