//! All reading and writing in play happens on threads of its own, so that a slow disk costs no frame.

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Duration;

use plinkton_app::{Answer, Maker, Request};
use plinkton_formats::{LoadedLevel, Report, Store};

use crate::errands::{Errands, Job};
use crate::watch::{self, Watch};

/// How long quitting waits for any one save.
const PATIENCE: Duration = Duration::from_secs(10);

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
        match self.request {
            Request::Editor(_) => Some(Saving::Level),
            Request::SaveProgress(_) => Some(Saving::Progress),
            Request::SaveSettings(_) => Some(Saving::Settings),
            Request::SaveDescent(_) => Some(Saving::Descent),
            Request::Shelve(_) => Some(Saving::Replay),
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
    Answer(Answer),
    /// The watched level, saved anew.
    Reload(Result<LoadedLevel, Report>),
}

pub(crate) struct Disk {
    jobs: Option<Sender<Job>>,
    /// Each with the save that it ends, if it does.
    deliveries: Receiver<(Option<Saving>, Delivery)>,
    under_way: Vec<Saving>,

    errands: Errands,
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
                    Ok(job) => Some(Delivery::Answer(plinkton_app::serve(&mut store, job.take_up()))),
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
        let job = Job::from(request);
        match job.request {
            Request::Library(_) | Request::Export(_) => self.errands.send(job),
            ref request if request.is_thought() => self.errands.think(job),
            _ => self.send(job),
        }
    }

    /// Waits for the saves that are under way, and then for an install.
    pub(crate) fn close(&mut self) {
        self.finish(PATIENCE).iter().for_each(|message| crate::log(message));
        self.errands.close();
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
        self.close();
    }
}

#[cfg(test)]
mod tests {
    use plinkton_formats::{LevelSource, Progress, Settings};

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
        let mut backlog = Vec::from(asked.map(Job::from));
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
}
