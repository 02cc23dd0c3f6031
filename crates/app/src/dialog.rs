//! Asking the host for one of the system's file dialogs.

use std::path::PathBuf;

use plinkton_text as words;

/// What a file is chosen for. To use a dialog, add a purpose, and deal with it in [`App::file_chosen`](crate::App).
#[derive(Clone, Debug)]
pub(crate) enum Purpose {
    /// A file of any kind.
    Open,
    Install,
    /// Where to save the pack with this name.
    SharePack(String),
    /// Where to save the level in this file.
    ShareLevel(PathBuf),
    Edit,
    SaveLevel,
}

/// Not offered: a file dialog for the game's own window to show. It goes back with the answer.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct FileDialog {
    pub title: &'static str,
    /// The name to suggest for a file to save. With none, it chooses a file to open.
    pub save_as: Option<String>,
    /// What the files that it shows are called, and their endings.
    pub filter: (&'static str, &'static [&'static str]),
    pub(crate) purpose: Purpose,
}

/// Not offered: what came of a [`FileDialog`].
#[doc(hidden)]
#[derive(Clone, Debug)]
pub enum Chosen {
    File(PathBuf),
    Nothing,
    /// The system has no dialog to show.
    NoDialog,
}

impl FileDialog {
    /// Whether it should start among the player's own levels.
    pub fn is_for_editor(&self) -> bool {
        matches!(self.purpose, Purpose::Edit | Purpose::SaveLevel)
    }

    pub(crate) fn to_open() -> Self {
        let filter = (words::files(), &["toml", "png", "zip", "replay", "json"][..]);
        Self { title: words::open_file(), save_as: None, filter, purpose: Purpose::Open }
    }

    pub(crate) fn to_install() -> Self {
        // Some dialogs mind the letter case.
        let filter = (words::packs_and_levels(), &["zip", "toml", "ZIP", "TOML"][..]);
        Self { title: words::install_dialog(), save_as: None, filter, purpose: Purpose::Install }
    }

    pub(crate) fn to_edit() -> Self {
        let filter = (words::edit_level_files(), &["toml", "TOML"][..]);
        Self { title: words::edit_open_dialog(), save_as: None, filter, purpose: Purpose::Edit }
    }

    pub(crate) fn to_save_level(name: String) -> Self {
        Self {
            title: words::edit_save_dialog(),
            save_as: Some(name),
            purpose: Purpose::SaveLevel,
            ..Self::to_edit()
        }
    }

    pub(crate) fn to_share(stem: &str, purpose: Purpose) -> Self {
        let filter = (words::zip_archives(), &["zip"][..]);
        Self { title: words::share_dialog(), save_as: Some(format!("{stem}.zip")), filter, purpose }
    }
}
