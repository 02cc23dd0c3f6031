//! The thread that opens the device, watches it, and opens it again.

use std::panic::catch_unwind;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use audio_api::Notice;

use super::stream::{Source, Stream};
use crate::mixer::Mixer;

/// Between attempts while there is no device.
const RETRY: Duration = Duration::from_secs(1);
/// Between looks at a running stream.
const LOOK: Duration = Duration::from_millis(100);
/// Looks without progress before a stream counts as dead. Looks, not time, so that a sleeping machine is no stall.
const STALLED_LOOKS: u32 = 40;
/// A device that has taken this much sound works. A dead one may still fill its buffer once.
const PROVEN: Duration = Duration::from_millis(300);
/// Buffers start short, for prompt sound, and double while the machine cannot keep them full.
const SHORTEST_BUFFER: Duration = Duration::from_millis(10);
const LONGEST_BUFFER: Duration = Duration::from_millis(40);
/// The buffer grows beyond this many underruns, of which one is forgiven every twenty seconds.
const UNDERRUN_LIMIT: f32 = 2.0;
const FORGIVEN_A_LOOK: f32 = 0.005;

pub(super) enum Report {
    Opened(Box<Mixer>),
    Closed,
    Notice(Notice),
}

/// What the player believes.
#[derive(Clone, Copy, PartialEq)]
enum Told {
    Nothing,
    Playing,
    Silent,
}

enum Ending {
    /// The game is over.
    Stopped,
    /// A stream has ended. If the next opens at once, there is nothing to tell.
    Interrupted,
    Failed(String),
}

pub(super) struct DeviceWatcher {
    reports: Sender<Report>,
    stop: Receiver<()>,
    told: Told,
    buffer: Duration,
    source: Option<Source>,
}

impl DeviceWatcher {
    pub(super) fn new(reports: Sender<Report>, stop: Receiver<()>) -> Self {
        Self { reports, stop, told: Told::Nothing, buffer: SHORTEST_BUFFER, source: None }
    }

    pub(super) fn run(mut self) {
        loop {
            match self.play() {
                Ending::Stopped => return,
                Ending::Interrupted => {}
                Ending::Failed(cause) => {
                    match std::mem::replace(&mut self.told, Told::Silent) {
                        Told::Nothing => self.report(Report::Notice(Notice::NoDevice { cause })),
                        Told::Playing => self.report(Report::Notice(Notice::DeviceLost { cause })),
                        Told::Silent => {}
                    }
                    // Cues must not pile up for a device that may be long in coming.
                    if self.source.take().is_some() {
                        self.report(Report::Closed);
                    }
                    if !self.wait(RETRY) {
                        return;
                    }
                }
            }
        }
    }

    /// Opens a stream and stays with it to its end.
    fn play(&mut self) -> Ending {
        let buffer = self.buffer;
        let source = self.source.clone();
        match catch_unwind(|| Stream::open(buffer, source)) {
            Ok(Ok((stream, mixer))) => {
                if let Some(mixer) = mixer {
                    self.report(Report::Opened(Box::new(mixer)));
                }
                self.source = Some(stream.source.clone());
                self.watch(&stream)
            }
            Ok(Err(cause)) => Ending::Failed(cause),
            Err(_) => Ending::Failed("the sound driver crashed".into()),
        }
    }

    fn watch(&mut self, stream: &Stream) -> Ending {
        let mut played = Duration::ZERO;
        let mut idle_looks = 0;
        let mut underruns = 0f32;
        while self.wait(LOOK) {
            let before = std::mem::replace(&mut played, stream.played());
            idle_looks = if played == before { idle_looks + 1 } else { 0 };
            if idle_looks >= STALLED_LOOKS {
                return Ending::Failed("it takes no sound".into());
            }
            if played >= PROVEN && std::mem::replace(&mut self.told, Told::Playing) == Told::Silent {
                self.report(Report::Notice(Notice::SoundIsBack));
            }
            if let Some(cause) = stream.failure() {
                return if played >= PROVEN { Ending::Interrupted } else { Ending::Failed(cause) };
            }
            underruns = (underruns - FORGIVEN_A_LOOK).max(0.0) + stream.take_underruns() as f32;
            if underruns > UNDERRUN_LIMIT && self.buffer < LONGEST_BUFFER {
                self.buffer *= 2;
                return Ending::Interrupted;
            }
        }
        Ending::Stopped
    }

    /// Whether the game is still there afterwards.
    fn wait(&self, time: Duration) -> bool {
        self.stop.recv_timeout(time) == Err(RecvTimeoutError::Timeout)
    }

    fn report(&self, report: Report) {
        // With nobody listening, the next wait ends the thread.
        self.reports.send(report).ok();
    }
}
