use bonbomb_dice::Dice;
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Color {
    Red,
    Blue,
    Green,
    Yellow,
    Purple,
    Orange,
}

impl Color {
    pub(crate) const ALL: [Self; 6] =
        [Self::Red, Self::Blue, Self::Green, Self::Yellow, Self::Purple, Self::Orange];

    /// One of the first `palette` colours.
    pub(crate) fn draw(dice: &mut Dice, palette: usize) -> Self {
        Self::ALL[dice.below(palette)]
    }

    pub(crate) fn name(self) -> &'static str {
        ["red", "blue", "green", "yellow", "purple", "orange"][self as usize]
    }

    /// The colour's initial, as boards are written in text.
    pub(crate) fn letter(self) -> char {
        b"rbgypo"[self as usize].into()
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|color| color.letter() == letter)
    }
}
