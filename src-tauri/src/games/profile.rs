//! The settings and bests that a profile may hold.

use bonbomb_candy::Target;
use bonbomb_mines::Level;
use serde::Deserialize;
use serde_json::Value;

use super::{candy, mines};
use crate::storage::{Contest, LARGEST_NUMBER, Order, ProfileRules};

pub const PROFILE_RULES: ProfileRules = ProfileRules { is_setting, contest };

/// Separated by spaces. `build.rs` takes them from the page's catalogues.
const LANGUAGES: &str = env!("BONBOMB_LANGUAGES");

fn is_setting(key: &str, value: &Value) -> bool {
    let one_of = |names: &[&str]| value.as_str().is_some_and(|name| names.contains(&name));
    let within = |least, most| value.as_u64().is_some_and(|n| (least..=most).contains(&n));
    match key {
        "music" | "effects" | "vibration" | "tapToChord" | "askBeforeAdvice" | "tapToFlag"
        | "questionMarks" | "startInFlagMode" | "plainLook" | "compactLayout" | "learnOffered" => {
            value.is_boolean()
        }
        "cellSize" => value == 0 || within(16, 64),
        "volume" => within(0, 100),
        "holdMs" => within(200, 1_000),
        "speed" => one_of(&["relaxed", "normal", "fast"]),
        "theme" => one_of(&["system", "light", "dark"]),
        "language" => value == "system" || LANGUAGES.split(' ').any(|tag| value == tag),
        "target" => Target::deserialize(value).is_ok(),
        "customBoard" => <(usize, usize, usize)>::deserialize(value)
            .is_ok_and(|(cols, rows, mines)| Level::new(cols, rows, mines).is_ok()),
        // A later release may add a setting without a new format version.
        _ => true,
    }
}

fn contest(key: &str) -> Contest {
    match key.split_once('.') {
        Some(("candy", name)) => candy::records::contest(name),
        Some(("mines", name)) => mines::records::contest(name),
        // A lesson's progress, or a best that a later release has added without a new format version.
        _ => Contest { key: key.into(), order: Order::HigherIsBetter, limit: LARGEST_NUMBER },
    }
}
