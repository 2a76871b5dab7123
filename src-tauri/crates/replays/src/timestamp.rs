//! The ways in which files say when a game was played.

use time::PrimitiveDateTime;
use time::macros::format_description;

/// From 1990 to 2100, in Unix milliseconds.
const PLAUSIBLE: std::ops::Range<u64> = 631_152_000_000..4_102_444_800_000;

/// Unix milliseconds from a count of seconds, milliseconds or microseconds.
pub fn from_number(number: u64) -> Option<u64> {
    [number.saturating_mul(1000), number, number / 1000]
        .into_iter()
        .find(|ms| PLAUSIBLE.contains(ms))
}

/// The same from a number, from Arbiter's `17.4.2018.19:45:57:5503` or from `2021-05-23T17:55:44`.
/// Those two name no time zone, and are taken as UTC.
pub fn from_text(text: &str) -> Option<u64> {
    let arbiter = format_description!(
        "[day padding:none].[month padding:none].[year].[hour padding:none]:[minute]:[second]"
    );
    let iso = format_description!("[year]-[month]-[day]T[hour]:[minute]:[second]");
    let to_the_second = Vec::from_iter(text.split(':').take(3)).join(":").to_uppercase();
    let parse = |format| PrimitiveDateTime::parse(&to_the_second, format).ok();
    match parse(arbiter).or_else(|| parse(iso)) {
        Some(time) => from_number(time.assume_utc().unix_timestamp().try_into().ok()?),
        None => from_number(text.parse().ok()?),
    }
}
