//! The folders that settings, progress and replays are kept in.

mod descent;
pub(crate) mod drafts;
mod folder;
mod shelf;
mod slot;
mod storage;

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use plinkton_text as text;
pub use shelf::Shelved;
pub use storage::Storage;

use self::{folder::Folder, slot::Slot};
use crate::{Progress, SAVE_FORMAT, SaveError, Settings, WindowPlace, fs, pack::Library, printable, save};

const SETTINGS: Slot<Settings> = Slot { stem: "settings", read: Settings::read, write: Settings::to_bytes };
const PROGRESS: Slot<Progress> = Slot {
    stem: "progress",
    read: |bytes| Ok((Progress::from_bytes(bytes)?, Vec::new())),
    write: Progress::to_bytes,
};
const WINDOW: Slot<WindowPlace> = Slot {
    stem: "window",
    read: |bytes| Ok((save::read(bytes, SAVE_FORMAT)?, Vec::new())),
    write: |place| save::write(place, SAVE_FORMAT),
};

/// Something that the player should be told. None is a reason to stop playing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Notice {
    /// A file could not be used, and now has another name so that nothing overwrites it.
    #[error("{}", text::set_aside(name(file), why.to_string(), shown(kept_as)))]
    SetAside {
        /// Where it was.
        file: PathBuf,
        /// What is wrong with it.
        why: SaveError,
        /// Where it is now.
        kept_as: PathBuf,
    },
    /// A file was missing or of no use, and its backup stands in.
    #[error("{}", text::restored(name(file)))]
    Restored {
        /// The file.
        file: PathBuf,
    },
    /// A file could not be read, and is left as it is.
    #[error("{}", text::not_read(shown(file), cause))]
    NotRead {
        /// The file.
        file: PathBuf,
        /// Why not.
        cause: String,
    },
    /// A file could not be written, and is left as it was.
    #[error("{}", text::not_saved(shown(file), cause))]
    NotSaved {
        /// The file.
        file: PathBuf,
        /// Why not.
        cause: String,
    },
    /// One thing in a file was of no use, and the rest is.
    #[error("{}", text::slip(name(file), slip))]
    Slip {
        /// The file.
        file: PathBuf,
        /// A sentence that names the setting.
        slip: String,
    },
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

fn name(path: &Path) -> String {
    shown(path.file_name().unwrap_or_default().as_ref())
}

/// Keeps settings, progress and replays on disk.
///
/// No method fails: each does what it can and returns [`Notice`]s of the rest. Any number of stores, in any
/// number of processes, may share the folders. Saving waits for the disk, so keep it off a frame's thread.
#[derive(Clone, Debug)]
pub struct Store {
    settings: Folder,
    data: Folder,
    /// Where the player would look for a file to send to someone.
    downloads: Option<PathBuf>,
}

impl Store {
    /// The store in `PLINKTON_HOME` if that is set, or else in the platform's own folders. `None` if the user
    /// has no home folder.
    pub fn locate() -> Option<Self> {
        if let Some(home) = std::env::var_os("PLINKTON_HOME").filter(|home| !home.is_empty()) {
            return Some(Self::in_folder(home));
        }
        let platform = etcetera::base_strategy::choose_native_strategy().ok()?;
        // On macOS the folder for configuration is only for the system's own property lists.
        let settings = if cfg!(target_os = "macos") { platform.data_dir() } else { platform.config_dir() };
        Some(Self {
            settings: Folder(settings.join("plinkton")),
            data: Folder(platform.data_dir().join("plinkton")),
            downloads: Some(platform.home_dir().join("Downloads")).filter(|folder| fs::is_folder(folder)),
        })
    }

    /// A store that keeps everything in one folder, which is made when something is first saved.
    pub fn in_folder(folder: impl Into<PathBuf>) -> Self {
        let folder = Folder(folder.into());
        Self { settings: folder.clone(), data: folder, downloads: None }
    }

    /// Not offered: with this folder for the files that the player asks for.
    #[doc(hidden)]
    #[must_use]
    pub fn with_downloads(self, folder: impl Into<PathBuf>) -> Self {
        Self { downloads: Some(folder.into()), ..self }
    }

    /// Where settings are kept.
    pub fn settings_folder(&self) -> &Path {
        &self.settings.0
    }

    /// Where progress and the folder of replays are kept.
    pub fn data_folder(&self) -> &Path {
        &self.data.0
    }

    /// The player's own and installed levels. Not offered: it is for the game's own screens and commands.
    #[doc(hidden)]
    pub fn library(&self) -> Library {
        Library::in_data_folder(&self.data.0)
    }

    /// Not offered: a path that nothing has yet, among the downloads if there is such a folder, or else in `shared`.
    #[doc(hidden)]
    pub fn place_for_export(&self, title: &str, ending: &str) -> PathBuf {
        let folder = self.downloads.clone().unwrap_or(self.data.0.join("shared"));
        let stem = drafts::stem_for(title);
        let first = folder.join(format!("{stem}.{ending}"));
        let others = (2..u32::MAX).map(|number| folder.join(format!("{stem}-{number}.{ending}")));
        [first.clone()].into_iter().chain(others).find(|path| !fs::exists(path)).unwrap_or(first)
    }

    /// The saved settings, or else their backup, or else the defaults.
    pub fn load_settings(&self) -> (Settings, Vec<Notice>) {
        SETTINGS.load(&self.settings)
    }

    /// Not offered: the saved settings if they can be read, for a command that must change no file.
    #[doc(hidden)]
    pub fn peek_settings(&self) -> Option<Settings> {
        SETTINGS.peek(&self.settings)
    }

    /// Not offered: makes this thread speak the saved language, if there is one, before loading has anything to say.
    #[doc(hidden)]
    pub fn speak_or(&self, system: text::Language) {
        self.peek_settings()
            .and_then(|saved| text::Language::named(&saved.language))
            .unwrap_or(system)
            .speak();
    }

    /// The saved progress, or else its backup, or else none.
    pub fn load_progress(&self) -> (Progress, Vec<Notice>) {
        PROGRESS.load(&self.data)
    }

    /// Where the window was left. Not offered: it is for the game's own window.
    #[doc(hidden)]
    pub fn load_window(&self) -> (WindowPlace, Vec<Notice>) {
        WINDOW.load(&self.data)
    }

    #[doc(hidden)]
    #[must_use]
    pub fn save_window(&self, place: WindowPlace) -> Vec<Notice> {
        WINDOW.update(&self.data, |_| place)
    }

    /// Saves settings in place of those before.
    #[must_use]
    pub fn save_settings(&self, settings: &Settings) -> Vec<Notice> {
        SETTINGS.update(&self.settings, |_| settings.clone())
    }

    /// Merges what is on disk into `progress`, since another copy of the game may have added to it, and saves that.
    #[must_use]
    pub fn save_progress(&self, progress: &mut Progress) -> Vec<Notice> {
        PROGRESS.update(&self.data, |saved| {
            progress.merge(&saved);
            progress.clone()
        })
    }
}
