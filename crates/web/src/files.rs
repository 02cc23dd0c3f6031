//! Files that come from the player and go to them. A page has no paths, so two folders in memory stand in.

use std::path::{Path, PathBuf};

use plinkton_app::{Chosen, FileDialog, Subject};
use plinkton_formats::fs::memory;
use plinkton_formats::{Dropped, LevelSource, printable};
use plinkton_text as words;
use wasm_bindgen::prelude::*;

use crate::Game;

pub(crate) const DOWNLOADS: &str = "Downloads";
const UPLOADS: &str = "Uploads";

fn upload_named(name: &str) -> PathBuf {
    Path::new(UPLOADS).join(name.replace('/', "_"))
}

/// A browser tells no folders, so a level's `art/crab.png` is the `crab.png` that came with it.
fn place_pictures(level: &Path) {
    let Ok(source) = LevelSource::open(level) else { return };
    for wanted in source.image_names().map(|name| Path::new(UPLOADS).join(name.replace('\\', "/"))) {
        let given = Path::new(UPLOADS).join(wanted.file_name().unwrap_or_default());
        memory::with(|memory| {
            let picture = memory.files.get(&given).cloned();
            memory.files.extend(picture.map(|picture| (wanted, picture)));
        });
    }
}

#[wasm_bindgen]
impl Game {
    /// Whether a file is small enough to be read. If not, the player is told.
    pub fn admits(&mut self, name: &str, bytes: f64) -> bool {
        let is_small = bytes <= Dropped::MAX_BYTES as f64;
        if !is_small {
            self.app.notify(&words::file_too_large(printable(name), Dropped::MAX_BYTES >> 20));
        }
        is_small
    }

    /// Forgets the files that were handed over before.
    #[wasm_bindgen(js_name = clearUploads)]
    pub fn clear_uploads(&mut self) {
        memory::with(|memory| memory.files.retain(|path, _| !path.starts_with(UPLOADS)));
    }

    /// Takes a file, beside those that came with it: a level may need its pictures.
    pub fn upload(&mut self, name: &str, bytes: Vec<u8>) {
        crate::store::put_file(&upload_named(name).to_string_lossy(), bytes, 0.0);
    }

    /// Opens one that has been taken.
    #[wasm_bindgen(js_name = openUpload)]
    pub fn open_upload(&mut self, name: &str) {
        let path = upload_named(name);
        place_pictures(&path);
        if !self.app.is_editing() || !name.to_lowercase().ends_with(".toml") {
            return self.app.open_file(path);
        }
        // What is saved to an upload would go with the tab, so the editor gets a copy.
        self.app.open_in_editor(Subject::Copy(path));
    }
}

impl Game {
    pub(crate) fn choose_file(&mut self, dialog: FileDialog) {
        let path = match dialog.save_as.as_deref().map(Path::new) {
            None => return self.page.choose_files(),
            // Without its ending, a name gets a number if it is taken.
            Some(name) if dialog.is_for_editor() => {
                self.errands.store.library().own_folder().join(name.with_extension(""))
            }
            Some(name) => Path::new(DOWNLOADS).join(name),
        };
        self.app.file_chosen(dialog, Chosen::File(path));
    }

    pub(crate) fn hand_over_downloads(&self) {
        let made: Vec<_> = memory::with(|memory| {
            memory.files.extract_if(.., |path, _| path.starts_with(DOWNLOADS)).collect()
        });
        for (path, file) in made {
            self.page.download(&path.file_name().unwrap_or_default().to_string_lossy(), file.bytes.to_vec());
        }
    }
}
