//! All reading and writing in play happens on threads of its own, so that a slow disk costs no frame.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Duration;

use plinkton_app::{Answer, Maker, Request};
use plinkton_formats::pack::Bundle;
use plinkton_formats::{
    LevelSource, LoadedLevel, Notice, Progress, Replay, Report, Settings, Storage, Store, printable,
};

use crate::errands::Errands;
use crate::watch::{self, Watch};

/// How long quitting waits for any one save.
const PATIENCE: Duration = Duration::from_secs(10);

#[expect(clippy::large_enum_variant, reason = "nearly every job is the large kind")]
enum Job {
    Serve(Request),
    Open(PathBuf),
}

/// What a job saves, most precious first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Saving {
    Level,
    Progress,
    Settings,
    Descent,
    Replay,
}

impl Job {
    fn saving(&self) -> Option<Saving> {
        match self {
            Self::Serve(Request::Editor(_)) => Some(Saving::Level),
            Self::Serve(Request::SaveProgress(_)) => Some(Saving::Progress),
            Self::Serve(Request::SaveSettings(_)) => Some(Saving::Settings),
            Self::Serve(Request::SaveDescent(_)) => Some(Saving::Descent),
            Self::Serve(Request::Shelve(_)) => Some(Saving::Replay),
            _ => None,
        }
    }
}

/// A level, progress, settings and the Descent go before replays, which can be large. The rest keep their order.
fn take_most_urgent(backlog: &mut Vec<Job>) -> Option<Job> {
    let urgency = |&index: &usize| backlog[index].saving().unwrap_or(Saving::Replay);
    (0..backlog.len()).min_by_key(urgency).map(|index| backlog.remove(index))
}

/// What the disk has for the app.
pub(crate) enum Delivery {
    Message(String),
    Answer(Answer),
    Replay(Box<Replay>),
    Level(LoadedLevel),
    /// A zip or a folder, to be installed.
    Pack(PathBuf),
    /// The watched level, saved anew.
    Reload(Result<LoadedLevel, Report>),
}

pub(crate) struct Disk {
    jobs: Option<Sender<Job>>,
    /// Each with the save that it ends, if it does.
    deliveries: Receiver<(Option<Saving>, Delivery)>,
    under_way: Vec<Saving>,
    /// Dropping this waits for an install, once the saves are made.
    errands: Errands,
}

/// The saved settings and progress, and what the player should know about them.
pub(crate) fn load(mut store: Option<Store>) -> (Settings, Progress, Vec<String>) {
    let (settings, of_settings) = store.load_settings();
    let (progress, of_progress) = store.load_progress();
    let notices = of_settings.iter().chain(&of_progress).map(Notice::to_string);
    (settings, progress, notices.chain(store.is_none().then(|| plinkton_text::no_home().into())).collect())
}

impl Disk {
    pub(crate) fn start(mut store: Option<Store>, watched: Option<PathBuf>, maker: Option<Maker>) -> Self {
        let (jobs, queue) = channel();
        let (outbox, deliveries) = channel();
        let errands = Errands::start(store.clone(), maker);
        let mut watch = watched.map(Watch::new);
        std::thread::spawn(move || {
            let wait = if watch.is_some() { watch::INTERVAL } else { Duration::MAX };
            let mut backlog = Vec::new();
            loop {
                backlog.extend(queue.try_iter());
                let job = take_most_urgent(&mut backlog).map_or_else(|| queue.recv_timeout(wait), Ok);
                let saving = job.as_ref().ok().and_then(Job::saving);
                let done = match job {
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
                done.into_iter().for_each(|delivery| _ = outbox.send((saving, delivery)));
            }
        });
        Self { jobs: Some(jobs), deliveries, under_way: Vec::new(), errands }
    }

    pub(crate) fn serve(&mut self, request: Request) {
        match request {
            Request::Library(_) | Request::Export(_) => self.errands.send(request),
            Request::Index(_) => self.errands.think(request),
            Request::Editor(ref job) if !job.is_for_disk() => self.errands.think(request),
            request => self.send(Job::Serve(request)),
        }
    }

    /// Reads a level or a replay, whichever the file is, or says that it is a pack.
    pub(crate) fn open(&mut self, path: PathBuf) {
        self.send(Job::Open(path));
    }

    fn send(&mut self, job: Job) {
        self.under_way.extend(job.saving());
        if self.jobs.as_ref().is_none_or(|jobs| jobs.send(job).is_err()) {
            crate::log("files can no longer be read or saved");
        }
    }

    pub(crate) fn next_delivery(&mut self) -> Option<Delivery> {
        self.wait_for_delivery(Duration::ZERO).or_else(|| self.errands.next_answer().map(Delivery::Answer))
    }

    fn wait_for_delivery(&mut self, patience: Duration) -> Option<Delivery> {
        let (saved, delivery) = self.deliveries.recv_timeout(patience).ok()?;
        if let Some(index) = self.under_way.iter().position(|&saving| Some(saving) == saved) {
            self.under_way.remove(index);
        }
        Some(delivery)
    }

    /// Waits for the saves that are under way, for as long as they go on arriving. Gives what there is to tell.
    fn finish(&mut self, patience: Duration) -> Vec<String> {
        self.jobs = None;
        let mut messages = Vec::new();
        while !self.under_way.is_empty()
            && let Some(delivery) = self.wait_for_delivery(patience)
        {
            if let Delivery::Answer(answer) = delivery {
                messages.extend_from_slice(answer.messages());
            }
        }
        self.under_way.sort_unstable();
        for lost in self.under_way.chunk_by(PartialEq::eq) {
            let what = match lost[0] {
                Saving::Level => "the level in the editor".into(),
                Saving::Progress => "progress".into(),
                Saving::Settings => "settings".into(),
                Saving::Descent => "the Descent".into(),
                Saving::Replay => format!("replays ({})", lost.len()),
            };
            messages.push(format!("the disk has stopped answering. Not saved: {what}"));
        }
        self.under_way.clear();
        messages
    }
}

impl Drop for Disk {
    /// After a panic too.
    fn drop(&mut self) {
        self.finish(PATIENCE).iter().for_each(|message| crate::log(message));
    }
}

fn open(path: &Path) -> Delivery {
    let opened = if Replay::is_at(path) || path.extension().is_some_and(|ending| ending == "replay") {
        Replay::open(path).map(Box::new).map(Delivery::Replay).map_err(|error| error.to_string())
    } else if Bundle::is_at(path) {
        Ok(Delivery::Pack(path.to_owned()))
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

    fn a_run() -> Request {
        let level = LevelSource::from_text("a.toml", plinkton_formats::STARTER_LEVEL).load().unwrap();
        let world = sim_core::World::new(level.level.clone(), sim_core::Setup::new(0)).unwrap();
        Request::Shelve(plinkton_formats::Recorder::new(&level, &world).finish(&world).into())
    }

    #[test]
    fn progress_and_settings_go_before_replays_and_a_listing_after_them() {
        let asked = [
            a_run(),
            Request::ListReplays,
            Request::SaveSettings(Settings::default()),
            Request::SaveProgress(Progress::default()),
        ];
        let mut backlog = Vec::from(asked.map(Job::Serve));
        let order: Vec<_> =
            std::iter::from_fn(|| take_most_urgent(&mut backlog)).map(|job| job.saving()).collect();
        assert_eq!(order, [Some(Saving::Progress), Some(Saving::Settings), Some(Saving::Replay), None]);
    }

    #[test]
    fn quitting_waits_for_every_save_and_names_those_that_a_stuck_disk_loses() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::in_folder(folder.path());
        let mut disk = Disk::start(Some(store.clone()), None, None);
        (0..3).for_each(|_| disk.serve(a_run()));
        assert_eq!(disk.finish(Duration::MAX), [""; 0]);
        assert_eq!(store.replays().len(), 3);

        let (jobs, _never_read) = channel();
        let (_never_sent, deliveries) = channel();
        let mut stuck =
            Disk { jobs: Some(jobs), deliveries, under_way: Vec::new(), errands: Errands::start(None, None) };
        [a_run(), Request::SaveSettings(Settings::default()), a_run()]
            .into_iter()
            .for_each(|save| stuck.serve(save));
        let told = stuck.finish(Duration::ZERO);
        assert!(
            matches!(&told[..], [first, second] if first.ends_with(": settings") && second.ends_with(": replays (2)")),
            "{told:?}"
        );
    }

    #[test]
    fn a_dropped_file_is_a_level_a_replay_a_pack_or_a_message_that_names_it() {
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
        assert!(matches!(
            [dropped("e.ZIP", b""), open(folder.path())],
            [Delivery::Pack(_), Delivery::Pack(_)]
        ));
        assert!(matches!(dropped("b.toml", &replay), Delivery::Replay(_)));
        assert!(
            matches!(dropped("c.replay", &replay[..40]), Delivery::Message(text) if text.starts_with("c.replay: "))
        );
        assert!(
            matches!(dropped("d.toml", b"format = 1\nnme = 3"), Delivery::Message(text) if text.contains("Line 2"))
        );
    }
}
