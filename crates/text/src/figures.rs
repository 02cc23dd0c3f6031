//! Numbers and times as people read them. Displaying one allocates nothing.

use std::fmt;

use fluent_bundle::FluentValue;

/// A number with its thousands set apart: `12,480`.
#[derive(Clone, Copy, Debug)]
pub struct Number(pub u64);

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Spanish leaves four digits together.
        let is_short = crate::thousands_from().parse().is_ok_and(|least: u64| self.0 < least);
        if is_short { write!(f, "{}", self.0) } else { write_groups(self.0, f) }
    }
}

fn write_groups(number: u64, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    if number < 1000 {
        return write!(f, "{number}");
    }
    write_groups(number / 1000, f)?;
    write!(f, "{}{:03}", crate::thousands_separator(), number % 1000)
}

/// It stays a number, so that a message can choose its plural by it.
impl From<Number> for FluentValue<'_> {
    fn from(number: Number) -> Self {
        number.0.into()
    }
}

/// Plain digits such as `1200.5`, as the language writes them.
pub(crate) fn written(digits: &str) -> Option<String> {
    let whole = |digits: &str| digits.parse().ok().map(Number);
    Some(match digits.split_once('.') {
        Some((before, after)) => format!("{}{}{after}", whole(before)?, crate::decimal_separator()),
        None => whole(digits)?.to_string(),
    })
}

/// Seconds as minutes and seconds: `1:05`.
#[derive(Clone, Copy, Debug)]
pub struct Clock(pub u64);

impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{:02}", self.0 / 60, self.0 % 60)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_times_are_written_as_people_read_them() {
        let numbers = [0, 999, 1000, 12_048, 1_000_007].map(|number| Number(number).to_string());
        assert_eq!(numbers, ["0", "999", "1,000", "12,048", "1,000,007"]);
        assert_eq!([5, 60, 754].map(|seconds| Clock(seconds).to_string()), ["0:05", "1:00", "12:34"]);
    }
}
