//! Keeping the files in memory in step with the browser's storage.
//!
//! The page runs each errand within a transaction, which no other tab can come between. It brings the files up to
//! date, has the errand served, and stores what has changed. Only then does the app hear the answer.

use std::collections::VecDeque;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use plinkton_app::{Answer, Request};
use plinkton_formats::fs::memory::{self, Files, Stored};
use plinkton_formats::{Settings, Store};
use plinkton_text as words;
use wasm_bindgen::prelude::*;

use crate::Game;

/// The folder that is stored. What is beside it lasts as long as the tab.
pub(crate) const STORED: &str = "plinkton";

pub(crate) struct Errands {
    pub(crate) store: Store,
    /// The first is under way while there is an answer.
    waiting: VecDeque<Request>,
    answer: Option<Answer>,
    /// The files as the browser has them.
    stored: Files,
    /// The settings that this tab last read or saved.
    settings: Option<Settings>,
}

/// A file to store, or with no bytes to remove.
#[wasm_bindgen(getter_with_clone)]
pub struct Change {
    pub path: String,
    pub bytes: Option<Vec<u8>>,
}

/// Puts a stored file in memory. `modified` is in milliseconds since 1970.
#[wasm_bindgen(js_name = putFile)]
pub fn put_file(path: &str, bytes: Vec<u8>, modified: f64) {
    let stored = Stored { bytes: bytes.into(), modified: Duration::from_millis(modified as u64) };
    memory::with(|memory| memory.files.insert(path.into(), stored));
}

/// Drops every stored file from memory, before they are put anew.
#[wasm_bindgen(js_name = forgetFiles)]
pub fn forget_files() {
    memory::with(|memory| memory.files.retain(|path, _| !path.starts_with(STORED)));
}

fn to_be_stored() -> Files {
    let mut files = memory::with(|memory| memory.files.clone());
    files.retain(|path, _| path.starts_with(STORED));
    files
}

impl Errands {
    /// Before anything is loaded, since that may set a file aside.
    pub(crate) fn new(store: Store) -> Self {
        Self {
            settings: store.peek_settings(),
            store,
            waiting: VecDeque::new(),
            answer: None,
            stored: to_be_stored(),
        }
    }

    pub(crate) fn add(&mut self, request: Request) {
        self.waiting.push_back(request);
    }

    fn serve_first(&mut self) {
        memory::with(|memory| memory.now = crate::unix_time());
        self.answer =
            self.waiting.front().map(|request| plinkton_app::serve(&mut self.store, request.clone()));
    }
}

#[wasm_bindgen]
impl Game {
    /// Whether there is anything to [`serve`](Self::serve).
    #[wasm_bindgen(js_name = hasErrand)]
    pub fn has_errand(&self) -> bool {
        !self.errands.waiting.is_empty()
    }

    /// Takes up what another tab has saved, once the files are up to date.
    #[wasm_bindgen(js_name = catchUp)]
    pub fn catch_up(&mut self) {
        self.errands.stored = to_be_stored();
        let store = &self.errands.store;
        let saved = store.peek_settings();
        let is_changed_here =
            self.errands.waiting.iter().any(|request| matches!(request, Request::SaveSettings(_)));
        if let Some(settings) = saved.clone().filter(|_| saved != self.errands.settings && !is_changed_here) {
            self.app.follow_settings(settings);
        }
        self.errands.settings = saved;
        // Saving merges.
        self.errands.add(Request::SaveProgress(Default::default()));
        self.errands.add(Request::LoadDescent);
    }

    /// Runs the next errand, and gives what it has changed.
    pub fn serve(&mut self) -> Vec<Change> {
        let errands = &mut self.errands;
        errands.serve_first();
        let before = &errands.stored;
        let now = to_be_stored();
        let change = |path: &Path, bytes| Change { path: path.to_string_lossy().into_owned(), bytes };
        let removed = before.keys().filter(|path| !now.contains_key(*path)).map(|path| change(path, None));
        let written = now
            .iter()
            .filter(|(path, file)| before.get(*path).is_none_or(|old| !Arc::ptr_eq(&old.bytes, &file.bytes)));
        removed.chain(written.map(|(path, file)| change(path, Some(file.bytes.to_vec())))).collect()
    }

    /// Takes back what was not stored, so that the errand can be served again.
    pub fn undo(&mut self) {
        forget_files();
        memory::with(|memory| memory.files.extend(self.errands.stored.clone()));
        memory::with(|memory| memory.files.retain(|path, _| !path.starts_with(crate::files::DOWNLOADS)));
    }

    /// The changes could not be stored. The errand is run again on the old files, which refuse them as a full disk
    /// would, so that the app says so and tries again later.
    pub fn refuse(&mut self, is_full: bool) {
        self.undo();
        let cause = if is_full { words::store_full() } else { words::store_refused() };
        memory::with(|memory| memory.refusal = Some((STORED.into(), cause.into())));
        self.errands.serve_first();
        memory::with(|memory| memory.refusal = None);
    }

    /// The errand is over.
    pub fn settle(&mut self) {
        let Some(answer) = self.errands.answer.take() else { return };
        self.errands.stored = to_be_stored();
        if let Some(Request::SaveSettings(_)) = self.errands.waiting.pop_front() {
            self.errands.settings = self.errands.store.peek_settings();
        }
        self.app.receive(answer);
        self.hand_over_downloads();
    }

    /// The browser has no storage to give at all.
    #[wasm_bindgen(js_name = warnOfNoStore)]
    pub fn warn_of_no_store(&mut self) {
        self.app.notify(words::no_store());
    }
}
