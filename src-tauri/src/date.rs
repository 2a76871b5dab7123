use std::fmt;
use std::str::FromStr;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};
use time::macros::{date, format_description};
use time::{OffsetDateTime, UtcOffset};
use ts_rs::TS;

/// The wall clock, which dates things but never times them.
pub fn unix_ms() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as u64)
}

/// A moment as the device's clock would have shown it, such as `2027-01-31 18:05:09`.
pub fn local_time(unix_ms: u64) -> Option<String> {
    let moment = OffsetDateTime::from_unix_timestamp((unix_ms / 1000).try_into().ok()?).ok()?;
    let local =
        moment.checked_to_offset(UtcOffset::local_offset_at(moment).unwrap_or(UtcOffset::UTC))?;
    local.format(format_description!("[year]-[month]-[day] [hour]:[minute]:[second]")).ok()
}

/// A day of the player's own calendar. It has no time zone, so travelling cannot move it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(into = "String", try_from = "String")]
#[ts(rename = "IsoDate", type = "string")]
pub struct Date(time::Date);

#[derive(Debug, thiserror::Error)]
#[error("a date is written as 2027-01-31, and is from the year 2000 to 2999")]
pub struct BadDate;

impl Date {
    const FIRST: time::Date = date!(2000 - 01 - 01);
    const LAST: time::Date = date!(2999 - 12 - 31);

    /// Days since the first date.
    pub fn number(self) -> u32 {
        self.0.to_julian_day().abs_diff(Self::FIRST.to_julian_day())
    }

    pub fn numbered(number: u32) -> Result<Self, BadDate> {
        let date = Self::FIRST.checked_add(time::Duration::days(number.into()));
        date.filter(|&date| date <= Self::LAST).map(Self).ok_or(BadDate)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Date {
    type Err = BadDate;

    fn from_str(text: &str) -> Result<Self, BadDate> {
        let date = time::Date::parse(text, format_description!("[year]-[month]-[day]")).ok();
        date.filter(|date| (Self::FIRST..=Self::LAST).contains(date)).map(Self).ok_or(BadDate)
    }
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.to_string()
    }
}

impl TryFrom<String> for Date {
    type Error = BadDate;

    fn try_from(text: String) -> Result<Self, BadDate> {
        text.parse()
    }
}
