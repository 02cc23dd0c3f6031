//! Keeps the music's pulse on the game's beat. The game's clock is read only once a frame, stops for a hit-stop or a
//! pause, and starts again in each room; the music's own is smooth, and is steered toward it.

use audio_api::Song;

/// Half a beat.
pub(super) const PULSE_SECONDS: f64 = Song::BEAT_SECONDS / 2.0;
/// How soon a difference between the clocks is made up, and the most that is made up without a jump.
const CHASE_SECONDS: f64 = 0.05;
const MOST_ASTRAY: f64 = 0.15;
/// After a jump, a pulse that was missed by less than this share of one is still played.
const LATE: f64 = 0.2;
/// A clock that races, as in a replay that is wound on, plays no pulses closer than this.
const LEAST_GAP: f64 = 0.1;
/// No run is this long.
const MOST_BEATS: f64 = 1e9;

#[derive(Default)]
pub(super) struct Follower {
    reading: Option<f64>,
    /// Seconds: the game's clock as it must be by now, and the music's.
    game: f64,
    own: f64,
    next_pulse: i64,
    resting: f64,
}

impl Follower {
    pub(super) fn read(&mut self, beats: f64) {
        if beats.abs() < MOST_BEATS && self.reading.replace(beats) != Some(beats) {
            self.game = beats * Song::BEAT_SECONDS;
            if (self.game - self.own).abs() > MOST_ASTRAY {
                self.own = self.game;
                self.next_pulse = (self.game / PULSE_SECONDS - LATE).ceil() as i64;
            }
        }
    }

    /// Lets a few milliseconds pass. Gives the number of a pulse that falls in them, and the seconds until it.
    pub(super) fn advance(&mut self, seconds: f64) -> Option<(i64, f32)> {
        let step = (seconds * (1.0 + (self.game - self.own) / CHASE_SECONDS)).max(0.0);
        let ahead = self.next_pulse as f64 * PULSE_SECONDS - self.own;
        self.own += step;
        self.game += seconds;
        self.resting -= seconds;
        if ahead >= step {
            return None;
        }
        self.next_pulse += 1;
        (self.resting <= 0.0).then(|| {
            self.resting = LEAST_GAP;
            (self.next_pulse - 1, (ahead / step * seconds).max(0.0) as f32)
        })
    }
}
