//! The kira sound that plays every cue. One long-lived sound, because a kira track holds only so many.

use audio_api::Cue;
use kira::Frame;
use kira::info::Info;
use kira::sound::Sound;
use rtrb::{Consumer, Producer, RingBuffer};

use super::crowd::Crowd;
use super::{batch, score};
use crate::synth::Pool;

/// Several full frames can arrive between two of the device's buffers.
const QUEUE: usize = 4 * batch::CAPACITY;

pub(crate) struct CuePlayer {
    inbox: Consumer<Cue>,
    /// Cues and the second at which each is due, in the order they came.
    waiting: Vec<(f64, Cue)>,
    now: f64,
    crowd: Crowd,
    pool: Pool,
}

impl CuePlayer {
    pub(crate) fn new(sample_rate: f32) -> (Self, Producer<Cue>) {
        let (outbox, inbox) = RingBuffer::new(QUEUE);
        let waiting = Vec::with_capacity(QUEUE);
        (Self { inbox, waiting, now: 0.0, crowd: Crowd::new(), pool: Pool::new(sample_rate) }, outbox)
    }
}

impl Sound for CuePlayer {
    fn on_start_processing(&mut self) {
        while let Ok(cue) = self.inbox.pop() {
            let entry = (self.now + cue.delay.as_secs_f64(), cue);
            if self.waiting.len() < QUEUE {
                self.waiting.push(entry);
            } else if let Some(lesser) = self.waiting.iter_mut().find(|(_, other)| {
                other.priority < cue.priority || other.priority == cue.priority && other.delay > cue.delay
            }) {
                *lesser = entry;
            }
        }
    }

    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        let end = self.now + dt * out.len() as f64;
        for (due, cue) in self.waiting.extract_if(.., |(due, _)| *due < end) {
            let Some(gain) = self.crowd.admit(&cue, due) else { continue };
            score::perform(&cue, &mut |tone| {
                let tone = tone.gain(gain * cue.strength).dull(0.7 * (1.0 - cue.strength)).pan(cue.pan);
                self.pool.start(&tone.after((due - self.now) as f32), cue.priority);
            });
        }
        self.pool.add_to(out);
        self.now = end;
    }

    fn finished(&self) -> bool {
        false
    }
}
