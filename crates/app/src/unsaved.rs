//! Saves that failed, as on a full disk, and are to be tried again.

use plinkton_formats::Replay;

use crate::Request;
use crate::outbox::Outbox;
use crate::profile::Profile;

/// Seconds between tries.
const INTERVAL: f32 = 30.0;

/// What a request was to save.
#[derive(Debug)]
pub(crate) enum Save {
    Settings,
    Progress,
    Descent,
    Replay(Box<Replay>),
}

#[derive(Default)]
pub(crate) struct Unsaved {
    settings: bool,
    progress: bool,
    pub(crate) descent: bool,
    replays: Vec<Replay>,
    since_failure: f32,
}

impl Unsaved {
    pub(crate) fn is_empty(&self) -> bool {
        !(self.settings || self.progress || self.descent) && self.replays.is_empty()
    }

    pub(crate) fn add(&mut self, save: Save) {
        self.since_failure = 0.0;
        match save {
            Save::Settings => self.settings = true,
            Save::Progress => self.progress = true,
            Save::Descent => self.descent = true,
            Save::Replay(replay) => self.replays.push(*replay),
        }
    }

    pub(crate) fn advance(&mut self, seconds: f32, profile: &Profile, outbox: &mut Outbox) {
        self.since_failure += seconds;
        if self.since_failure >= INTERVAL {
            self.retry(profile, outbox);
        }
    }

    /// Asks again, with the settings, the progress and the Descent as they are by now.
    pub(crate) fn retry(&mut self, profile: &Profile, outbox: &mut Outbox) {
        let Self { settings, progress, descent, replays, .. } = std::mem::take(self);
        outbox.requests.extend(progress.then(|| Request::SaveProgress(profile.progress.clone())));
        outbox.requests.extend(settings.then(|| Request::SaveSettings(profile.settings.clone())));
        outbox.requests.extend(descent.then(|| Request::SaveDescent(profile.descent.clone().map(Box::new))));
        outbox.requests.extend(replays.into_iter().map(|replay| Request::Shelve(replay.into())));
    }
}
