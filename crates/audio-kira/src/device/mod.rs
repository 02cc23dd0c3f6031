//! Playing through a real device. kira's own cpal back end spins for good once its device is gone,
//! so a thread of ours drives cpal, and gives the game a fresh mixer whenever a device arrives.

mod host;
mod reserve;
mod stream;
mod watcher;

use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::Duration;

use audio_api::{Audio, AudioError, Cue, DevicePolicy, Mix, Notice};

use crate::mixer::{Mixer, VOLUME_GLIDE};
pub(crate) use host::list;
use watcher::{DeviceWatcher, Report};

/// How long a required device may take to open.
const OPEN_PATIENCE: Duration = Duration::from_secs(10);
/// How long quitting waits for the device to close. A hung driver must not hang the game.
const CLOSE_PATIENCE: Duration = Duration::from_millis(300);

pub(crate) struct Live {
    mixer: Option<Box<Mixer>>,
    reports: Receiver<Report>,
    /// Dropping it stops the watcher.
    running: Option<Sender<()>>,
}

impl Live {
    pub(crate) fn open(policy: DevicePolicy) -> Result<Self, AudioError> {
        let (report, reports) = channel();
        let (running, stop) = channel();
        thread::Builder::new()
            .name("sound device".into())
            .spawn(move || DeviceWatcher::new(report, stop).run())
            .map_err(|error| AudioError::Backend(error.to_string()))?;
        let mut live = Self { mixer: None, reports, running: Some(running) };
        if policy == DevicePolicy::Required {
            match live.reports.recv_timeout(OPEN_PATIENCE) {
                Ok(Report::Opened(mixer)) => live.mixer = Some(mixer),
                Ok(Report::Notice(Notice::NoDevice { cause })) => return Err(AudioError::NoDevice(cause)),
                _ => return Err(AudioError::NoDevice("the sound system does not answer".into())),
            }
        }
        Ok(live)
    }
}

impl Audio for Live {
    fn play(&mut self, cue: Cue) {
        if let Some(mixer) = &mut self.mixer {
            mixer.play(cue);
        }
    }

    fn update(&mut self, mix: &Mix) -> Vec<Notice> {
        let mut notices = Vec::new();
        for report in self.reports.try_iter() {
            match report {
                Report::Opened(mixer) => self.mixer = Some(mixer),
                Report::Closed => self.mixer = None,
                Report::Notice(notice) => notices.push(notice),
            }
        }
        if let Some(mixer) = &mut self.mixer {
            mixer.update(mix);
        }
        notices
    }
}

impl Drop for Live {
    fn drop(&mut self) {
        // A stream cut in mid-note clicks.
        if let Some(mixer) = &mut self.mixer {
            mixer.fade_out();
            thread::sleep(2 * VOLUME_GLIDE);
        }
        self.running = None;
        while self.reports.recv_timeout(CLOSE_PATIENCE).is_ok() {}
    }
}
