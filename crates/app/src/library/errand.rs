//! What the app asks of the library, and how that is done on the host's side.

use std::path::{Path, PathBuf};

use plinkton_formats::pack::{
    About, Bundle, Clash, Entry, Installed, Library, Pack, PackError, Placed, Version, open_checked,
};
use plinkton_formats::{LevelSource, LoadedLevel, printable};
use plinkton_text as words;

use super::{Details, Glimpse};
use crate::Request;
use crate::screens::miniature;

/// Not offered: something to read or change in the library of levels, which [`serve`](crate::serve) does.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct Errand(pub(crate) Box<Job>);

impl Errand {
    /// Whether it writes, which can take long and is worth finishing before the game quits.
    pub fn writes(&self) -> bool {
        !matches!(*self.0, Job::List | Job::Glimpse(_) | Job::Open(_) | Job::Recognise { .. })
    }
}

impl From<Job> for Request {
    fn from(job: Job) -> Self {
        Self::Library(Errand(job.into()))
    }
}

/// Something to install.
#[derive(Clone, Debug)]
pub(crate) enum Parcel {
    At(PathBuf),
    Level(LevelSource),
}

/// How far the player has agreed to an install.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Consent {
    NotYet,
    UnlessItReplaces,
    Given(Clash),
}

#[derive(Clone, Debug)]
pub(crate) enum Job {
    List,
    Glimpse(Vec<Entry>),
    /// Load the level that is named `PACK/STEM`, to be played.
    Open(String),
    /// Find out whether a replay's level is the one that the library has under this key.
    Recognise {
        key: String,
        level: LoadedLevel,
        seed: Option<u64>,
    },
    Install(Parcel, Consent),
    Uninstall {
        name: String,
        title: String,
    },
    RemoveLevel(String),
    SharePack {
        name: String,
        to: PathBuf,
    },
    ShareLevel {
        file: PathBuf,
        to: PathBuf,
    },
}

/// An install that waits for the player's word.
#[derive(Debug)]
pub(crate) struct Offer {
    pub(crate) parcel: Parcel,
    pub(crate) about: About,
    pub(crate) levels: usize,
    /// How many levels the pack has that it would replace.
    pub(crate) replaces: Option<usize>,
}

#[derive(Debug)]
pub(crate) enum Done {
    Listed(Vec<Pack>),
    Glimpsed(Vec<(PathBuf, Glimpse)>),
    Opened(Placed, Option<u64>),
    /// A replay's level, which the library does not have as it is.
    Unknown(LoadedLevel, Option<u64>),
    Offered(Offer),
    Installed {
        pack: String,
        news: String,
    },
    /// What to tell the player of a removal or a zip.
    Changed(String),
    /// The answer's messages say why.
    Failed,
}

impl Job {
    /// Gives what came of it, or what to tell the player of its failure.
    pub(crate) fn run(self, library: Option<&Library>) -> Result<Done, String> {
        let found = library.ok_or(PackError::NoLibrary);
        let removed = |error: PackError| words::not_removed(error.to_string());
        let shared = |zip: Result<PathBuf, PackError>| match zip {
            Ok(zip) => Ok(Done::Changed(words::shared(shown(&zip)))),
            Err(error) => Err(words::not_shared(error.to_string())),
        };
        match self {
            Self::List => Ok(Done::Listed(library.map(Library::packs).unwrap_or_default())),
            Self::Glimpse(levels) => {
                Ok(Done::Glimpsed(levels.iter().map(|level| (level.file.clone(), glimpse(level))).collect()))
            }
            Self::Open(name) => match found.and_then(|library| library.open(&name)) {
                Ok(placed) => Ok(Done::Opened(placed, None)),
                Err(error) => Err(words::not_opened(error.to_string())),
            },
            Self::Recognise { key, level, seed } => {
                let is_same = |own: &Placed| own.place.version == Version::new(&key, &level.source);
                let own = found.and_then(|library| library.open(&key)).ok().filter(is_same);
                Ok(own.map_or(Done::Unknown(level, seed), |own| Done::Opened(own, seed)))
            }
            Self::Install(parcel, consent) => {
                let name = parcel.name();
                let done = found.and_then(|library| install(library, parcel, consent));
                done.map_err(|error| words::not_installed(name, error.to_string()))
            }
            Self::Uninstall { name, title } => {
                found.and_then(|library| library.uninstall(&name)).map_err(removed)?;
                Ok(Done::Changed(words::removed_pack(title)))
            }
            Self::RemoveLevel(name) => {
                let kept_as = found.and_then(|library| library.remove_level(&name)).map_err(removed)?;
                Ok(Done::Changed(words::removed_level(shown(&kept_as))))
            }
            Self::SharePack { name, to } => shared(found.and_then(|library| library.share_pack(&name, &to))),
            Self::ShareLevel { file, to } => {
                shared(found.and_then(|library| library.share_level(&file, &to)))
            }
        }
    }
}

impl Parcel {
    fn name(&self) -> String {
        let path = match self {
            Self::At(path) => path,
            Self::Level(source) => Path::new(source.file()),
        };
        shown(path.file_name().map_or(path, Path::new))
    }
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

fn glimpse(entry: &Entry) -> Glimpse {
    let LoadedLevel { source, level, .. } = open_checked(&entry.file).map_err(|errors| errors.brief())?;
    Ok(Details {
        title: printable(&level.name),
        author: printable(&level.style.author),
        description: printable(&level.style.description),
        par: level.style.par,
        version: Version::new(&entry.key, &source),
        miniature: miniature(&level),
    })
}

fn install(library: &Library, parcel: Parcel, consent: Consent) -> Result<Done, PackError> {
    let bundle = match &parcel {
        Parcel::At(path) => Bundle::open(path)?,
        Parcel::Level(source) => Bundle::of_level(source)?,
    };
    let mut about = bundle.about.clone();
    if about.title.is_empty() {
        about.title.clone_from(&bundle.name);
    }
    let replaces = library.rival(&bundle).map(|pack| pack.levels.len());
    let clash = match (consent, replaces) {
        (Consent::Given(clash), _) => clash,
        (Consent::UnlessItReplaces, None) => Clash::KeepBoth,
        _ => return Ok(Done::Offered(Offer { parcel, about, levels: bundle.level_count(), replaces })),
    };
    let Installed { pack, broken, .. } = library.install(bundle, clash)?;
    let mut news =
        words::installed(about.phrasebook.say(&about.title), words::level_count(pack.levels.len()));
    if !broken.is_empty() {
        news = format!("{news} {}", words::installed_broken(broken.len()));
    }
    Ok(Done::Installed { pack: pack.name, news })
}
