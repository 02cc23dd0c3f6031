//! Turns a flood of cues into a texture: repeats merge, and the more there are the softer each is.

use audio_api::{Cue, Priority};

/// How many recent cues are checked for a repeat.
const MEMORY: usize = 64;
/// How long a cue counts toward the crowd.
const FADE_SECONDS: f64 = 0.35;
/// This many full-strength cues of one priority sound together before any is softened.
const UNCROWDED: f32 = 2.5;
/// The most by which a dense crowd stretches the wait between repeats of a note.
const SCATTER: f64 = 5.0;

pub(super) struct Crowd {
    random: fastrand::Rng,
    /// Cues, and until when each masks its like.
    recent: [Option<(f64, Cue)>; MEMORY],
    next: usize,
    /// For each priority, when it last sounded and the power of its recent cues then.
    power: [(f64, f32); 4],
}

impl Crowd {
    pub(super) fn new() -> Self {
        Self { random: fastrand::Rng::with_seed(1), recent: [None; MEMORY], next: 0, power: [(0.0, 0.0); 4] }
    }

    /// The gain of a cue that starts at `now` seconds, or `None` if it is lost in one just like it.
    pub(super) fn admit(&mut self, cue: &Cue, now: f64) -> Option<f32> {
        let masks = |(until, other): &(f64, Cue)| {
            now < *until
                && (other.sound, other.note) == (cue.sound, cue.note)
                && other.strength * 1.5 > cue.strength
        };
        if self.recent.iter().flatten().any(masks) {
            return None;
        }
        let (last, power) = &mut self.power[(cue.priority as usize).min(3)];
        *power = *power * ((*last - now) / FADE_SECONDS).exp() as f32 + cue.strength * cue.strength;
        *last = now;
        let room = (UNCROWDED / *power).min(1.0);

        // Quicker repeats of one note are heard as a buzz, or cancel each other. In a flood each note waits
        // a different while, or they would all strike together like a drill.
        let gap = if cue.priority == Priority::Ambient { 0.09 } else { 0.04 };
        let stretch = 1.0 + SCATTER * f64::from(1.0 - room) * self.random.f64();
        self.recent[self.next] = Some((now + gap * stretch, *cue));
        self.next = (self.next + 1) % MEMORY;
        Some(room.sqrt())
    }
}
