//! A fixed number of voices, and who gives way when they run out. Nothing here allocates after `new`.

use audio_api::Priority;
use kira::Frame;

use super::tone::Tone;
use super::voice::Voice;

const VOICES: usize = 48;
/// Room for stolen voices to fade beside those that replace them.
const ROOM: usize = 3 * VOICES;

/// The most voices that one priority may hold. The top two add up to [`VOICES`], so neither can shut out the other.
fn share(priority: Priority) -> usize {
    match priority {
        Priority::Ambient => 12,
        _ => VOICES / 2,
    }
}

pub(crate) struct Pool {
    voices: Vec<(Priority, Voice)>,
    sample_rate: f32,
    /// Seeds each voice's noise, so that no two splashes are alike and every render is.
    started: u64,
}

impl Pool {
    pub(crate) fn new(sample_rate: f32) -> Self {
        Self { voices: Vec::with_capacity(ROOM), sample_rate, started: 0 }
    }

    pub(crate) fn start(&mut self, tone: &Tone, priority: Priority) {
        let room = if priority >= Priority::Player { ROOM } else { ROOM - VOICES };
        if self.voices.len() >= room {
            return;
        }
        self.started += 1;
        let voice = Voice::new(tone, self.started, self.sample_rate);
        let held = || self.voices.iter().enumerate().filter(|(_, (_, voice))| !voice.is_released());
        let share_is_spent = held().filter(|(_, (other, _))| *other == priority).count() >= share(priority);
        if share_is_spent || held().count() >= VOICES {
            let weakest = held()
                .map(|(index, (other, voice))| (*other, voice.loudness(), index))
                .filter(|&(other, ..)| other == priority || other < priority && !share_is_spent)
                .min_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
            match weakest {
                Some((other, loudness, index))
                    if other < priority || priority >= Priority::Player || loudness < voice.loudness() =>
                {
                    self.steal(index);
                }
                _ => return,
            }
        }
        self.voices.push((priority, voice));
    }

    fn steal(&mut self, index: usize) {
        let (_, voice) = &mut self.voices[index];
        if voice.has_started() {
            voice.release();
        } else {
            self.voices.swap_remove(index);
        }
    }

    pub(crate) fn add_to(&mut self, out: &mut [Frame]) {
        self.voices.retain_mut(|(_, voice)| {
            voice.add_to(out);
            !voice.is_over()
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::synth::PAD;

    fn fill(pool: &mut Pool, priority: Priority, gain: f32) {
        for _ in 0..200 {
            pool.start(&Tone::new(PAD, 440.0).gain(gain), priority);
        }
        pool.add_to(&mut [Frame::ZERO; 16]);
    }

    fn held(pool: &Pool) -> [usize; 4] {
        [Priority::Ambient, Priority::World, Priority::Player, Priority::Essential].map(|priority| {
            pool.voices.iter().filter(|(other, voice)| *other == priority && !voice.is_released()).count()
        })
    }

    #[test]
    fn the_lowest_priority_gives_way_however_loud_it_is() {
        let mut pool = Pool::new(48_000.0);
        fill(&mut pool, Priority::Ambient, 1.0);
        fill(&mut pool, Priority::World, 1.0);
        assert_eq!(held(&pool), [12, 24, 0, 0]);
        fill(&mut pool, Priority::Essential, 0.1);
        assert_eq!(held(&pool), [0, 24, 0, 24]);
        fill(&mut pool, Priority::Player, 0.1);
        fill(&mut pool, Priority::World, 1.0);
        assert_eq!(held(&pool), [0, 0, 24, 24]);
    }

    #[test]
    fn endless_stealing_never_outgrows_the_room() {
        let mut pool = Pool::new(48_000.0);
        for _ in 0..20 {
            fill(&mut pool, Priority::Player, 1.0);
        }
        assert_eq!(pool.voices.capacity(), ROOM);
        pool.add_to(&mut [Frame::ZERO; 2_400]);
        assert_eq!(pool.voices.len(), share(Priority::Player));
    }
}
