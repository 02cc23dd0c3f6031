//! Serving the app's requests from a host's storage.

use plinkton_formats::{Notice, Progress, Replay, Shelved, Storage, printable};

use crate::Request;

/// What came of a request, for [`App::receive`](crate::App::receive).
#[derive(Debug, Default)]
#[must_use = "the app needs it"]
pub struct Answer {
    pub(crate) messages: Vec<String>,
    pub(crate) found: Option<Found>,
}

#[derive(Debug)]
pub(crate) enum Found {
    Progress(Progress),
    Shelf(Vec<Shelved>),
    Replay(Box<Replay>),
}

impl Answer {
    /// What the player will be told, which a host may want to log.
    pub fn messages(&self) -> &[String] {
        &self.messages
    }

    fn of(notices: Vec<Notice>, found: Option<Found>) -> Self {
        Self { messages: notices.iter().map(Notice::to_string).collect(), found }
    }
}

/// Saves, lists or opens what a request asks for. Any other request, such as [`Request::Quit`], is the host's
/// own business, and gets an empty answer.
///
/// It takes as long as the storage does, so a host with threads calls it on one of its own.
pub fn serve(storage: &mut dyn Storage, request: Request) -> Answer {
    match request {
        Request::SaveSettings(settings) => Answer::of(storage.save_settings(&settings), None),
        Request::SaveProgress(mut progress) => {
            let notices = storage.save_progress(&mut progress);
            Answer::of(notices, Some(Found::Progress(progress)))
        }
        Request::Shelve(replay) => Answer::of(storage.shelve(&replay), None),
        Request::ListReplays => Answer::of(Vec::new(), Some(Found::Shelf(storage.replays()))),
        Request::OpenReplay(path) => match storage.open_replay(&path) {
            Ok(replay) => Answer::of(Vec::new(), Some(Found::Replay(replay.into()))),
            Err(cause) => {
                let name = printable(&path.file_name().unwrap_or_default().to_string_lossy());
                Answer { messages: vec![format!("{name}: {cause}")], found: None }
            }
        },
        Request::NextRenderer | Request::Quit => Answer::default(),
    }
}
