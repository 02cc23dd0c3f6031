//! The seam between the game and wherever a host keeps things.

use std::path::Path;

use super::{Notice, Shelved, Store};
use crate::{Progress, Replay, ReplayError, Settings};

/// Where a host keeps settings, progress and replays. [`Store`] is the one for a disk.
///
/// What goes wrong is told in [`Notice`]s, since none of it is a reason to stop playing.
pub trait Storage {
    /// The saved settings, or else the defaults.
    fn load_settings(&mut self) -> (Settings, Vec<Notice>);

    /// The saved progress, or else none.
    fn load_progress(&mut self) -> (Progress, Vec<Notice>);

    /// Saves settings in place of those before.
    fn save_settings(&mut self, settings: &Settings) -> Vec<Notice>;

    /// Saves progress, having merged into it whatever another copy of the game has saved.
    fn save_progress(&mut self, progress: &mut Progress) -> Vec<Notice>;

    /// Keeps a run. It may drop older ones to make room.
    fn shelve(&mut self, replay: &Replay) -> Vec<Notice>;

    /// The runs that are kept, latest first.
    fn replays(&mut self) -> Vec<Shelved>;

    /// The run with the path that [`replays`](Self::replays) gave it.
    fn open_replay(&mut self, path: &Path) -> Result<Replay, ReplayError>;

    /// The Descent that is under way, as far as it was saved. By default there is none.
    fn load_descent(&mut self) -> (Option<Replay>, Vec<Notice>) {
        (None, Vec::new())
    }

    /// Saves the Descent so far in place of the one before, or with `None` removes that. By default it does neither.
    fn save_descent(&mut self, run: Option<&Replay>) -> Vec<Notice> {
        let _ = run;
        Vec::new()
    }

    /// Not offered: the folders that packs of levels and the editor's work are kept in. By default there are none.
    #[doc(hidden)]
    fn folders(&self) -> Option<&Store> {
        None
    }
}

impl Storage for Store {
    fn load_settings(&mut self) -> (Settings, Vec<Notice>) {
        Store::load_settings(self)
    }

    fn load_progress(&mut self) -> (Progress, Vec<Notice>) {
        Store::load_progress(self)
    }

    fn save_settings(&mut self, settings: &Settings) -> Vec<Notice> {
        Store::save_settings(self, settings)
    }

    fn save_progress(&mut self, progress: &mut Progress) -> Vec<Notice> {
        Store::save_progress(self, progress)
    }

    fn shelve(&mut self, replay: &Replay) -> Vec<Notice> {
        Store::shelve(self, replay).err().into_iter().collect()
    }

    fn replays(&mut self) -> Vec<Shelved> {
        Store::replays(self)
    }

    fn open_replay(&mut self, path: &Path) -> Result<Replay, ReplayError> {
        Replay::open(path)
    }

    fn load_descent(&mut self) -> (Option<Replay>, Vec<Notice>) {
        self.read_descent()
    }

    fn save_descent(&mut self, run: Option<&Replay>) -> Vec<Notice> {
        self.write_descent(run)
    }

    fn folders(&self) -> Option<&Store> {
        Some(self)
    }
}

/// `None` keeps nothing, as for a user with no home folder.
impl<S: Storage> Storage for Option<S> {
    fn load_settings(&mut self) -> (Settings, Vec<Notice>) {
        self.as_mut().map(S::load_settings).unwrap_or_default()
    }

    fn load_progress(&mut self) -> (Progress, Vec<Notice>) {
        self.as_mut().map(S::load_progress).unwrap_or_default()
    }

    fn save_settings(&mut self, settings: &Settings) -> Vec<Notice> {
        self.as_mut().map(|storage| storage.save_settings(settings)).unwrap_or_default()
    }

    fn save_progress(&mut self, progress: &mut Progress) -> Vec<Notice> {
        self.as_mut().map(|storage| storage.save_progress(progress)).unwrap_or_default()
    }

    fn shelve(&mut self, replay: &Replay) -> Vec<Notice> {
        self.as_mut().map(|storage| storage.shelve(replay)).unwrap_or_default()
    }

    fn replays(&mut self) -> Vec<Shelved> {
        self.as_mut().map(S::replays).unwrap_or_default()
    }

    fn open_replay(&mut self, path: &Path) -> Result<Replay, ReplayError> {
        let nowhere = || ReplayError::Unreadable(std::io::ErrorKind::NotFound.into());
        self.as_mut().ok_or_else(nowhere)?.open_replay(path)
    }

    fn load_descent(&mut self) -> (Option<Replay>, Vec<Notice>) {
        self.as_mut().map(S::load_descent).unwrap_or_default()
    }

    fn save_descent(&mut self, run: Option<&Replay>) -> Vec<Notice> {
        self.as_mut().map(|storage| storage.save_descent(run)).unwrap_or_default()
    }

    fn folders(&self) -> Option<&Store> {
        self.as_ref()?.folders()
    }
}
