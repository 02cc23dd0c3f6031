//! The system's file dialogs. One is open at a time, and the game goes on behind it.

use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::time::{Duration, Instant};

use plinkton_app::{Chosen, FileDialog};

/// `rfd` does not tell a dialog that was cancelled from one that never opened, but nobody cancels this soon.
const TOO_SOON: Duration = Duration::from_millis(400);

#[derive(Default)]
pub(crate) struct Dialogs {
    open: Option<Receiver<(FileDialog, Chosen)>>,
}

impl Dialogs {
    /// Does nothing while another is open.
    pub(crate) fn show(&mut self, dialog: FileDialog) {
        if self.open.is_none() {
            let (answer, open) = channel();
            self.open = Some(open);
            // On macOS `rfd` hands it back to the main thread, so there the picture waits.
            std::thread::spawn(move || {
                let chosen = choose(&dialog);
                let _ = answer.send((dialog, chosen));
            });
        }
    }

    pub(crate) fn answer(&mut self) -> Option<(FileDialog, Chosen)> {
        let answer = self.open.as_ref()?.try_recv();
        if !matches!(answer, Err(TryRecvError::Empty)) {
            self.open = None;
        }
        answer.ok()
    }
}

fn choose(dialog: &FileDialog) -> Chosen {
    let start = Instant::now();
    let (kind, endings) = dialog.filter;
    let native = rfd::FileDialog::new().set_title(dialog.title).add_filter(kind, endings);
    let path = match &dialog.save_as {
        Some(name) => native.set_file_name(name).save_file(),
        None => native.pick_file(),
    };
    match path {
        Some(path) => Chosen::File(path),
        None if start.elapsed() < TOO_SOON => Chosen::NoDialog,
        None => Chosen::Nothing,
    }
}
