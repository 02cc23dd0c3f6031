//! All reading and writing in play happens on one thread of its own, so that a slow disk costs no frame.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Duration;

use plinkton_app::Request;
use plinkton_formats::{
    LevelSource, LoadedLevel, Notice, Progress, Replay, Report, Settings, Shelved, Store, printable,
};

use crate::watch::{self, Watch};

/// How long quitting waits for a disk that has stopped answering.
const PATIENCE: Duration = Duration::from_secs(10);

enum Job {
    Serve(Request),
    Open(PathBuf),
}

/// What the disk has for the app.
pub(crate) enum Delivery {
    Message(String),
    Progress(Progress),
    Shelf(Vec<Shelved>),
    Replay(Box<Replay>),
    Level(LoadedLevel),
    /// The watched level, saved anew.
    Reload(Result<LoadedLevel, Report>),
}

pub(crate) struct Disk {
    jobs: Option<Sender<Job>>,
    deliveries: Receiver<Delivery>,
}

/// The saved settings and progress, and what the player should know about them.
pub(crate) fn load(store: Option<&Store>) -> (Settings, Progress, Vec<String>) {
    let Some(store) = store else {
        return (
            Settings::default(),
            Progress::default(),
            vec![plinkton_assets::words::menus::NO_HOME.into()],
        );
    };
    let ((settings, first), (progress, second)) = (store.load_settings(), store.load_progress());
    (settings, progress, first.iter().chain(&second).map(Notice::to_string).collect())
}

impl Disk {
    pub(crate) fn start(store: Option<Store>, watched: Option<PathBuf>) -> Self {
        let ((jobs, queue), (outbox, deliveries)) = (channel(), channel());
        let mut watch = watched.map(Watch::new);
        std::thread::spawn(move || {
            let wait = if watch.is_some() { watch::INTERVAL } else { Duration::MAX };
            loop {
                let done = match queue.recv_timeout(wait) {
                    Ok(Job::Open(path) | Job::Serve(Request::OpenReplay(path))) => vec![open(&path)],
                    Ok(Job::Serve(request)) => serve(store.as_ref(), request),
                    Err(RecvTimeoutError::Timeout) => {
                        watch.iter_mut().filter_map(Watch::poll).map(Delivery::Reload).collect()
                    }
                    Err(RecvTimeoutError::Disconnected) => break,
                };
                // If nobody is listening any more, the saves still have to be made.
                done.into_iter().for_each(|delivery| _ = outbox.send(delivery));
            }
        });
        Self { jobs: Some(jobs), deliveries }
    }

    pub(crate) fn serve(&self, request: Request) {
        self.send(Job::Serve(request));
    }

    /// Reads a level or a replay, whichever the file is.
    pub(crate) fn open(&self, path: PathBuf) {
        self.send(Job::Open(path));
    }

    fn send(&self, job: Job) {
        if self.jobs.as_ref().is_none_or(|jobs| jobs.send(job).is_err()) {
            crate::log("files can no longer be read or saved");
        }
    }

    pub(crate) fn next_delivery(&self) -> Option<Delivery> {
        self.deliveries.try_recv().ok()
    }
}

impl Drop for Disk {
    /// Waits for the saves that are under way, after a panic too.
    fn drop(&mut self) {
        self.jobs = None;
        while let Ok(delivery) = self.deliveries.recv_timeout(PATIENCE) {
            if let Delivery::Message(message) = delivery {
                crate::log(&message);
            }
        }
    }
}

fn serve(store: Option<&Store>, request: Request) -> Vec<Delivery> {
    let told = |notices: Vec<Notice>| notices.into_iter().map(|notice| Delivery::Message(notice.to_string()));
    match (store, request) {
        (_, Request::ListReplays) => vec![Delivery::Shelf(store.map(Store::replays).unwrap_or_default())],
        (Some(store), Request::SaveSettings(settings)) => told(store.save_settings(&settings)).collect(),
        (Some(store), Request::SaveProgress(mut progress)) => {
            told(store.save_progress(&mut progress)).chain([Delivery::Progress(progress)]).collect()
        }
        (Some(store), Request::Shelve(replay)) => {
            told(store.shelve(&replay).err().into_iter().collect()).collect()
        }
        _ => Vec::new(),
    }
}

fn open(path: &Path) -> Delivery {
    let opened = if Replay::is_at(path) || path.extension().is_some_and(|ending| ending == "replay") {
        Replay::open(path).map(Box::new).map(Delivery::Replay).map_err(|error| error.to_string())
    } else {
        let level = LevelSource::open(path).and_then(|source| source.load());
        level.map(Delivery::Level).map_err(|report| report.brief().into_iter().next().unwrap_or_default())
    };
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    opened.unwrap_or_else(|cause| Delivery::Message(format!("{}: {cause}", printable(&name))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dropped_file_is_a_level_a_replay_or_a_message_that_names_it() {
        let folder = tempfile::tempdir().unwrap();
        let dropped = |name: &str, bytes: &[u8]| {
            std::fs::write(folder.path().join(name), bytes).unwrap();
            open(&folder.path().join(name))
        };
        let Delivery::Level(level) = dropped("a.txt", plinkton_formats::STARTER_LEVEL.as_bytes()) else {
            panic!("no level")
        };
        let world = sim_core::World::new(level.level.clone(), sim_core::Setup::new(0)).unwrap();
        let replay = plinkton_formats::Recorder::new(&level, &world).finish(&world).to_bytes();
        assert!(matches!(dropped("b.toml", &replay), Delivery::Replay(_)));
        assert!(
            matches!(dropped("c.replay", &replay[..40]), Delivery::Message(text) if text.starts_with("c.replay: "))
        );
        assert!(
            matches!(dropped("d.toml", b"format = 1\nnme = 3"), Delivery::Message(text) if text.contains("Line 2"))
        );
    }
}
