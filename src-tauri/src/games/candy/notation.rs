//! Actions as they are stored: `s10-18` swaps two cells, `p` plays on, `u` takes a move back, and `t`
//! says that the time is up.

use bonbomb_candy::Action;

use crate::session::Notation;

impl Notation for Action {
    fn write(self) -> String {
        match self {
            Self::Swap { from, to } => format!("s{from}-{to}"),
            Self::PlayOn => "p".into(),
            Self::Undo => "u".into(),
            Self::TimeUp => "t".into(),
            _ => unreachable!("every action has a notation"),
        }
    }

    fn read(text: &str) -> Option<Self> {
        match text {
            "p" => Some(Self::PlayOn),
            "u" => Some(Self::Undo),
            "t" => Some(Self::TimeUp),
            _ => {
                let (from, to) = text.strip_prefix('s')?.split_once('-')?;
                Some(Self::Swap { from: from.parse().ok()?, to: to.parse().ok()? })
            }
        }
    }
}
