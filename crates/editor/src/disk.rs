//! What the editor asks of the disk. The host does it, on the thread that does all its saving.

use std::path::{Path, PathBuf};

use plinkton_formats::{Autosave, Digest, LevelFile, Look, Report, Store, printable};
use plinkton_text as words;

const NEW_LEVEL: &str = include_str!("new-level.toml");

/// What to edit.
#[derive(Clone, Debug)]
pub enum Subject {
    /// Whatever was last left unsaved, or else a new level.
    Latest,
    New,
    /// If there is no such file, a new level that will be saved there. If it is an installed pack's, a copy.
    File(PathBuf),
    /// A copy of this file, with the pictures beside it.
    Copy(PathBuf),
    /// A copy of a built-in level.
    Text(String),
}

/// A subject as it was found.
#[derive(Clone, Debug)]
pub struct Opened {
    pub(crate) file: Option<PathBuf>,
    /// What is in that, if it exists.
    pub(crate) known: Option<Digest>,
    pub(crate) content: LevelFile,
    /// The folder that its pictures are in.
    pub(crate) pictures: Option<PathBuf>,
    pub(crate) recovered: Option<Autosave>,
}

impl Subject {
    /// Reads it, with any work on it that was left unsaved. It fails for a file that is no TOML.
    pub fn open(self, store: Option<&Store>) -> Result<Opened, Report> {
        let mut autosaves = store.into_iter().flat_map(Store::autosaves);
        let of_text = |text: &str| {
            let content = LevelFile { bytes: text.into(), text: text.into() };
            Opened { file: None, known: None, content, pictures: None, recovered: None }
        };
        let of_file = |path: &Path| {
            let content =
                if let Look::Other(content) = LevelFile::read(path, None)? { Some(content) } else { None };
            let known = content.as_ref().map(|content| Digest::of(&content.bytes));
            let file = whole(path);
            let pictures = file.parent().map(Path::to_owned);
            Ok(Opened {
                file: Some(file),
                known,
                pictures,
                content: content.unwrap_or(of_text(NEW_LEVEL).content),
                recovered: None,
            })
        };
        Ok(match self {
            Self::New => of_text(NEW_LEVEL),
            Self::Text(text) => of_text(&text),
            Self::Copy(path) => Opened { file: None, known: None, ..of_file(&path)? },
            Self::File(path) if store.is_some_and(|store| store.library().has_installed(&path)) => {
                Self::Copy(path).open(store)?
            }
            Self::File(path) => {
                let opened = of_file(&path)?;
                Opened { recovered: autosaves.find(|work| work.file == opened.file), ..opened }
            }
            Self::Latest => {
                let recovered = autosaves.next();
                // If its file has been broken meanwhile, the work comes back without one.
                let opened = recovered.as_ref().and_then(|work| of_file(work.file.as_ref()?).ok());
                let pictures = recovered.as_ref().and_then(|work| work.pictures.clone());
                Opened { recovered, pictures, ..opened.unwrap_or(of_text(NEW_LEVEL)) }
            }
        })
    }
}

/// The one path of a file, however it was named. Its folder stays the one that it was named in, for its pictures.
fn whole(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or(path.into());
    let folder = path.parent().and_then(|folder| plinkton_formats::fs::canonicalize(folder).ok());
    folder.zip(path.file_name()).map_or(path.clone(), |(folder, name)| folder.join(name))
}

/// Where to save.
#[derive(Clone, Debug)]
pub(crate) enum Target {
    /// The level's file, which has to hold what is known.
    Own(PathBuf, Option<Digest>),
    /// One that the player has chosen, and agreed to replace.
    Chosen(PathBuf),
    /// A new one among the player's levels, named after this title.
    Library(String),
}

#[derive(Clone, Debug)]
pub(crate) enum Errand {
    Open(Subject),
    /// With the folder that its pictures are in.
    Save(Target, LevelFile, Option<PathBuf>),
    /// See whether a file still holds what is known.
    Look(PathBuf, Option<Digest>),
    Autosave(u64, Option<Autosave>),
}

#[derive(Debug)]
pub(crate) enum News {
    Nothing,
    Opened(Box<Opened>),
    NotOpened(String),
    Saved(PathBuf, LevelFile),
    NotSaved(String),
    /// What a file holds, or why that is no TOML.
    Looked(PathBuf, Result<Look, String>),
    NotAutosaved(String),
}

impl Errand {
    pub(crate) fn run(self, store: Option<&Store>) -> News {
        match self {
            Self::Open(subject) => match subject.open(store) {
                Ok(opened) => News::Opened(opened.into()),
                Err(report) => News::NotOpened(words::not_read(report.file(), first_of(&report))),
            },
            Self::Look(path, known) => {
                let look = LevelFile::read(&path, known).map_err(|report| first_of(&report));
                News::Looked(path, look)
            }
            Self::Save(target, content, pictures) => save(target, content, pictures.as_deref(), store),
            Self::Autosave(id, work) => match store.map(|store| store.autosave(id, work.as_ref())) {
                Some(Err(cause)) => News::NotAutosaved(words::edit_not_autosaved(cause.to_string())),
                _ => News::Nothing,
            },
        }
    }
}

fn first_of(report: &Report) -> String {
    report.brief().into_iter().next().unwrap_or_default()
}

fn save(target: Target, content: LevelFile, pictures: Option<&Path>, store: Option<&Store>) -> News {
    let is_named_in_full =
        |path: &Path| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"));
    let path = match &target {
        // The dialog asked about replacing the name as it was typed, so a longer one must replace nothing.
        Target::Chosen(path) if !is_named_in_full(path) => LevelFile::free_path(path),
        Target::Own(path, _) | Target::Chosen(path) => path.clone(),
        Target::Library(title) => match store.map(|store| store.place_for_level(title, &content, pictures)) {
            Some(Ok(path)) => path,
            Some(Err(cause)) => return News::NotSaved(words::not_saved(title.as_str(), cause.to_string())),
            None => return News::NotSaved(words::no_home().into()),
        },
    };
    let path = whole(&path);
    let elsewhere = pictures.filter(|&folder| Some(folder) != path.parent());
    let copied = elsewhere.map_or(Ok(()), |folder| content.copy_pictures(folder, &path));
    let written = copied.and_then(|()| match target {
        Target::Own(_, known) => content.write(&path, known),
        Target::Library(_) => content.write(&path, None),
        Target::Chosen(_) => content.replace(&path),
    });
    match written {
        Ok(()) => News::Saved(path, content),
        Err(cause) => News::NotSaved(words::not_saved(printable(&path.to_string_lossy()), cause.to_string())),
    }
}
