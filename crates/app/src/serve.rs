//! Serving the app's requests from a host's storage.

use std::path::Path;

use plinkton_formats::{Dropped, Notice, Progress, Replay, Shelved, Storage, Store, Summary, printable};

use crate::Request;
use crate::library::Done;
use crate::play::{Indexed, Resumed, counts_as_best};
use crate::unsaved::Save;

/// What came of a request, for [`App::receive`](crate::App::receive).
#[derive(Debug, Default)]
#[must_use = "the app needs it"]
pub struct Answer {
    pub(crate) messages: Vec<String>,
    pub(crate) found: Option<Found>,
    pub(crate) failed: Option<Save>,
}

#[derive(Debug)]
pub(crate) enum Found {
    Progress(Box<Progress>),
    Shelf(Vec<Shelved>),
    Replay(Box<Replay>),
    Descent(Box<Replay>),
    Resumed(Box<Resumed>),
    NotResumed,
    Best(Box<Replay>),
    Index(Box<Indexed>),
    Library(Box<Done>),
    Editor(plinkton_editor::Done),
    /// With the name of its file.
    Dropped(String, Dropped),
}

impl Answer {
    /// What the player will be told, which a host may want to log.
    pub fn messages(&self) -> &[String] {
        &self.messages
    }

    fn saved(save: Save, notices: &[Notice]) -> Self {
        let has_failed = notices.iter().any(|notice| matches!(notice, Notice::NotSaved { .. }));
        Self {
            messages: notices.iter().map(Notice::to_string).collect(),
            found: None,
            failed: has_failed.then_some(save),
        }
    }

    pub(crate) fn told(message: String) -> Self {
        Self { messages: vec![message], ..Self::default() }
    }

    fn found(found: Found) -> Self {
        Self { found: Some(found), ..Self::default() }
    }
}

/// Saves, lists or opens what a request asks for. Any other request, such as [`Request::Quit`], is the host's
/// own business, and gets an empty answer.
///
/// It takes as long as the storage does, so a host with threads calls it on one of its own.
pub fn serve(storage: &mut dyn Storage, request: Request) -> Answer {
    match request {
        Request::SaveSettings(settings) => Answer::saved(Save::Settings, &storage.save_settings(&settings)),
        Request::SaveProgress(mut progress) => {
            let notices = storage.save_progress(&mut progress);
            Answer {
                found: Some(Found::Progress(progress.into())),
                ..Answer::saved(Save::Progress, &notices)
            }
        }
        Request::Shelve(replay) => {
            let notices = storage.shelve(&replay);
            Answer::saved(Save::Replay(replay), &notices)
        }
        Request::ListReplays => Answer::found(Found::Shelf(storage.replays())),
        Request::OpenReplay(path) => match storage.open_replay(&path) {
            Ok(replay) => Answer::found(Found::Replay(replay.into())),
            Err(cause) => Answer::told(format!("{}: {cause}", name_of(&path))),
        },
        Request::Open(path) => match Dropped::open(&path) {
            Ok(dropped) => Answer::found(Found::Dropped(name_of(&path), dropped)),
            Err(cause) => Answer::told(format!("{}: {cause}", name_of(&path))),
        },
        Request::Download(name, bytes) => crate::share::download(storage.folders(), name, &bytes),
        Request::SaveDescent(run) => Answer::saved(Save::Descent, &storage.save_descent(run.as_deref())),
        Request::LoadDescent => {
            let (run, notices) = storage.load_descent();
            let messages = notices.iter().map(Notice::to_string).collect();
            Answer { messages, found: run.map(Box::new).map(Found::Descent), failed: None }
        }
        Request::ResumeDescent(run) => match Resumed::of(*run) {
            Ok(resumed) => Answer::found(Found::Resumed(resumed.into())),
            Err(cause) => Answer {
                messages: vec![plinkton_text::not_resumed(cause.to_string())],
                ..Answer::found(Found::NotResumed)
            },
        },
        Request::Library(errand) => match errand.0.run(storage.folders().map(Store::library).as_ref()) {
            Ok(done) => Answer::found(Found::Library(done.into())),
            Err(message) => {
                Answer { messages: vec![message], ..Answer::found(Found::Library(Done::Failed.into())) }
            }
        },
        Request::ChooseFile(_) => Answer::told(plinkton_text::no_dialog().into()),
        Request::Editor(job) => Answer::found(Found::Editor(job.run(storage.folders()))),
        Request::FindBest(run) => match best_like(&run, storage) {
            Ok(best) => Answer::found(Found::Best(best.into())),
            Err(message) => Answer::told(message),
        },
        Request::Index(indexer) => Answer::found(Found::Index(indexer.run().into())),
        Request::Export(export) => export.run(storage.folders(), None),
        Request::NextRenderer | Request::Quit | Request::Copy(_) | Request::Paste => Answer::default(),
    }
}

fn name_of(path: &Path) -> String {
    printable(&path.file_name().unwrap_or_default().to_string_lossy())
}

/// The best that is kept of the same level, with as much company.
fn best_like(run: &Summary, storage: &mut dyn Storage) -> Result<Replay, String> {
    let is_like =
        |other: &Summary| other.key == run.key && other.together == run.together && counts_as_best(other);
    let alike = storage.replays().into_iter().filter(|other| is_like(&other.summary));
    let best = alike.max_by_key(|other| (other.summary.assisted == run.assisted, other.summary.score));
    storage.open_replay(&best.ok_or(plinkton_text::no_best_run())?.path).map_err(|cause| cause.to_string())
}
