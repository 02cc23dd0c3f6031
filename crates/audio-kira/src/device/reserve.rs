//! Telling by the clock that a device has run dry.

use std::time::Duration;

/// A callback may be this late before it counts.
const SLACK: Duration = Duration::from_millis(3);

/// For a device that asks for as much as fills its buffer.
#[derive(Default)]
pub(super) struct Reserve {
    /// The most that it has asked for at once, as it does when it is empty.
    buffer: Duration,
    filled: Option<Duration>,
}

impl Reserve {
    /// Notes that it was given this much sound now. Says whether what it had was over by then.
    pub(super) fn add(&mut self, now: Duration, sound: Duration) -> bool {
        let had = self.buffer;
        self.buffer = had.max(sound);
        self.filled.replace(now).is_some_and(|filled| now.saturating_sub(filled) > had + SLACK)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_wait_that_is_longer_than_the_buffer_counts() {
        let mut reserve = Reserve::default();
        let calls = [(500, 20), (510, 10), (529, 19), (570, 20), (580, 10)];
        let dry =
            calls.map(|(now, sound)| reserve.add(Duration::from_millis(now), Duration::from_millis(sound)));
        assert_eq!(dry, [false, false, false, true, false]);
    }
}
