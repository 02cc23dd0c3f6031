//! All reading and writing in play happens on one thread of its own, so that a slow disk costs no frame.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Duration;

use plinkton_app::{Answer, Request};
use plinkton_formats::{
    LevelSource, LoadedLevel, Notice, Progress, Replay, Report, Settings, Storage, Store, printable,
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
    Answer(Answer),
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
pub(crate) fn load(mut store: Option<Store>) -> (Settings, Progress, Vec<String>) {
    let (settings, of_settings) = store.load_settings();
    let (progress, of_progress) = store.load_progress();
    let notices = of_settings.iter().chain(&of_progress).map(Notice::to_string);
    (settings, progress, notices.chain(store.is_none().then(|| plinkton_text::no_home().into())).collect())
}

impl Disk {
    pub(crate) fn start(mut store: Option<Store>, watched: Option<PathBuf>) -> Self {
        let (jobs, queue) = channel();
        let (outbox, deliveries) = channel();
        let mut watch = watched.map(Watch::new);
        std::thread::spawn(move || {
            let wait = if watch.is_some() { watch::INTERVAL } else { Duration::MAX };
            loop {
                let done = match queue.recv_timeout(wait) {
                    Ok(Job::Open(path)) => Some(open(&path)),
                    Ok(Job::Serve(request)) => {
                        Some(Delivery::Answer(plinkton_app::serve(&mut store, request)))
                    }
                    Err(RecvTimeoutError::Timeout) => {
                        watch.as_mut().and_then(Watch::poll).map(Delivery::Reload)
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
            if let Delivery::Answer(answer) = delivery {
                answer.messages().iter().for_each(|message| crate::log(message));
            }
        }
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
