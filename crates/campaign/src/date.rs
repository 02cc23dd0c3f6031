//! The day that chooses the Daily.

use std::fmt;

const SECONDS_IN_DAY: u64 = 24 * 60 * 60;

/// A day in UTC. It displays as `2024-10-04`.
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

    /// The year, the month from 1 and the day from 1.
    fn year_month_day(self) -> (u32, u32, u32) {
        // Years are counted from 1 March, so that a leap day is the last of its year, in eras of 400.
        let days = u64::from(self.0) + 719_468;
        let (era, day) = ((days / 146_097) as u32, (days % 146_097) as u32);
        let year = (day - day / 1460 + day / 36_524 - day / 146_096) / 365;
        let day = day - (365 * year + year / 4 - year / 100);
        let month = (5 * day + 2) / 153;
        (era * 400 + year + u32::from(month >= 10), (month + 2) % 12 + 1, day - (153 * month + 2) / 5 + 1)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.year_month_day();
        write!(formatter, "{year:04}-{month:02}-{day:02}")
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
