//! Actions as they are stored: `s10-18` swaps two cells, and `p` plays on.

use bonbomb_candy::Action;

use crate::session::Notation;

impl Notation for Action {
    fn write(self) -> String {
        match self {
            Self::Swap { from, to } => format!("s{from}-{to}"),
            Self::PlayOn => "p".into(),
            _ => unreachable!("every action has a notation"),
        }
    }

    fn read(text: &str) -> Option<Self> {
        if text == "p" {
            return Some(Self::PlayOn);
        }
        let (from, to) = text.strip_prefix('s')?.split_once('-')?;
        Some(Self::Swap { from: from.parse().ok()?, to: to.parse().ok()? })
    }
}
