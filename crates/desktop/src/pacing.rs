//! When the next frame is due. Not every renderer can wait for the display, and none may spin.

use std::time::{Duration, Instant};

/// Between steps of a window that is not being drawn.
pub(crate) const IDLE: Duration = Duration::from_millis(100);
const UNSYNCED: Duration = Duration::from_millis(2);

/// The time between frames on a display of this many millihertz.
pub(crate) fn period(vsync: bool, millihertz: Option<u32>) -> Duration {
    if !vsync {
        return UNSYNCED;
    }
    let hertz = millihertz.filter(|&rate| rate >= 20_000).map_or(60.0, |rate| f64::from(rate) / 1000.0);
    // A little early, so that a renderer which does wait for the display is the one that sets the pace.
    Duration::from_secs_f64(0.98 / hertz)
}

/// Deadlines follow each other evenly, but frames that were missed are not made up for.
pub(crate) fn next(due: Instant, now: Instant, period: Duration) -> Instant {
    (due + period).clamp(now, now + period)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn frames_follow_the_display_or_sixty_hertz() {
        let rate = |millihertz| (0.98 / period(true, millihertz).as_secs_f64()).round();
        assert_eq!([Some(144_000), Some(30_000), Some(0), None].map(rate), [144.0, 30.0, 60.0, 60.0]);
        assert!(period(false, Some(60_000)) < period(true, Some(240_000)));
    }

    #[test]
    fn a_stall_is_not_followed_by_a_burst() {
        let start = Instant::now();
        let period = Duration::from_millis(16);
        assert_eq!(next(start, start + period / 2, period), start + period);
        let late = start + Duration::from_secs(3);
        assert_eq!(next(next(start, late, period), late, period), late + period);
    }
}
