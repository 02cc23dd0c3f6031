//! The day that chooses the Daily.

use std::fmt;

const SECONDS_IN_DAY: u64 = 24 * 60 * 60;

/// A day in UTC. It displays as `2024-10-04`, up to the end of the year 9999.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date(u32);

impl Date {
    /// The day that is so many days after 1 January 1970.
    pub fn from_days(days: u32) -> Self {
        Self(days)
    }

    /// The day that a Unix time falls in.
    pub fn from_unix_seconds(seconds: u64) -> Self {
        Self(u32::try_from(seconds / SECONDS_IN_DAY).unwrap_or(u32::MAX))
    }

    /// Days since 1 January 1970.
    pub fn days(self) -> u32 {
        self.0
    }
}

impl fmt::Display for Date {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let since_1970 = jiff::SignedDuration::from_hours(24 * i64::from(self.0));
        write!(formatter, "{}", jiff::civil::date(1970, 1, 1).saturating_add(since_1970))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn known_days_have_their_dates() {
        for (days, date) in [
            (0, "1970-01-01"),
            (11_016, "2000-02-29"),
            (20_088, "2024-12-31"),
            (47_540, "2100-02-28"),
            (47_541, "2100-03-01"),
            (u32::MAX, "9999-12-31"),
        ] {
            assert_eq!(Date::from_days(days).to_string(), date);
        }
    }

    #[test]
    fn a_day_ends_at_midnight() {
        let days = [86_399, 86_400, u64::MAX].map(|seconds| Date::from_unix_seconds(seconds).days());
        assert_eq!(days, [0, 1, u32::MAX]);
    }
}
