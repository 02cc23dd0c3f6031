//! The system's file dialogs. One is open at a time, and the game goes on behind it.

use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::time::{Duration, Instant};

use plinkton_app::{Chosen, FileDialog};
use plinkton_formats::Store;
use winit::window::Window;

/// `rfd` does not tell a dialog that was cancelled from one that never opened, but nobody cancels this soon.
const TOO_SOON: Duration = Duration::from_millis(400);

#[derive(Default)]
pub(crate) struct Dialogs {
    open: Option<Receiver<(FileDialog, Chosen)>>,
}

impl Dialogs {
    /// Does nothing while another is open.
    pub(crate) fn show(&mut self, dialog: FileDialog, over: &Window) {
        if self.open.is_none() {
            let (kind, endings) = dialog.filter;
            let mut native = rfd::FileDialog::new().set_title(dialog.title).add_filter(kind, endings);
            if let Some(store) = Store::locate().filter(|_| dialog.is_for_editor()) {
                native = native.set_directory(store.library().own_folder());
            }
            // Windows would put a dialog with no owner behind a game that fills the screen.
            if cfg!(windows) {
                native = native.set_parent(over);
            }
            let (answer, open) = channel();
            self.open = Some(open);
            // On macOS `rfd` hands it back to the main thread, so there the picture waits.
            std::thread::spawn(move || {
                let chosen = choose(native, dialog.save_as.as_deref());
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

fn choose(native: rfd::FileDialog, save_as: Option<&str>) -> Chosen {
    let start = Instant::now();
    let path = match save_as {
        Some(name) => native.set_file_name(name).save_file(),
        None => native.pick_file(),
    };
    match path {
        Some(path) => Chosen::File(path),
        None if start.elapsed() < TOO_SOON => Chosen::NoDialog,
        None => Chosen::Nothing,
    }
}
