//! Level files. Text becomes a TOML tree (`syntax`), typed tables (`tables`) and a level (`build`), whose own
//! problems are traced back to the text (`origins`). Each step logs what it can and goes on.

mod build;
mod geometry;
mod hint;
pub(crate) mod images;
mod life;
mod note;
mod origins;
mod report;
mod schema;
mod shorthand;
mod survey;
mod syntax;
mod table;
mod tables;
mod value;

use std::{path::Path, sync::Arc};

pub use report::{Diagnostic, Location, Report};
pub use schema::level_schema;
use sim_core::level::{Level, Problem, Severity};
pub use survey::Survey;
pub use table::means;

use self::{
    build::Builder,
    images::{Gallery, ImageFiles},
    origins::Origins,
    report::Log,
    tables::LevelTable,
    value::{FromToml, Sprite, Value},
};
use crate::{
    files::{MIB, folder_of, read_limited},
    text::{self, spells},
};

/// The newest version of the level format that this release reads.
pub const LEVEL_FORMAT: u32 = 2;
pub(crate) const MAX_LEVEL_BYTES: usize = 4 * MIB;
/// A commented level that plays at once, for an author to start from.
pub const STARTER_LEVEL: &str = include_str!("starter.toml");

/// Everything that a level is read from: its text and the bytes of its PNGs. Cheap to clone.
#[derive(Clone, Debug, Eq)]
pub struct LevelSource {
    file: Arc<str>,
    /// The file's whole path, if it was opened from one.
    opened: Option<Arc<Path>>,
    text: Arc<str>,
    images: Arc<ImageFiles>,
    encoding_guessed: bool,
}

/// A replay's level equals the one that it was recorded in, though it was opened from no file.
impl PartialEq for LevelSource {
    fn eq(&self, other: &Self) -> bool {
        let Self { file, opened: _, text, images, encoding_guessed } = self;
        (file, text, images, encoding_guessed)
            == (&other.file, &other.text, &other.images, &other.encoding_guessed)
    }
}

/// A level that passed its checks. Cheap to clone, but for its warnings.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LoadedLevel {
    /// What it was read from, which is what a replay holds.
    pub source: LevelSource,
    /// The level.
    pub level: Arc<Level>,
    /// What is allowed but probably not meant. Mostly empty.
    pub warnings: Report,
}

impl LevelSource {
    /// A level that is built in or generated. `file` names it in messages.
    pub fn from_text(file: &str, text: &str) -> Self {
        let text = text::normalised(text).into();
        Self { file: file.into(), opened: None, text, images: Arc::default(), encoding_guessed: false }
    }

    /// A level from the bytes of its file, in whatever encoding they were saved.
    pub fn from_bytes(file: &str, bytes: &[u8]) -> Result<Self, Report> {
        let not_text =
            || Report::of_file(file, "this is not a text file", "a level is TOML text, best saved as UTF-8");
        let decoded = text::decode(bytes).ok_or_else(not_text)?;
        Ok(Self { encoding_guessed: decoded.guessed, ..Self::from_text(file, &decoded.text) })
    }

    /// Reads a level's file, and the PNGs that it names from its folder.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Report> {
        let path = path.as_ref();
        let file = path.display().to_string();
        let bytes = read_limited(path, MAX_LEVEL_BYTES).map_err(|error| unreadable(&file, &error))?;
        let source = Self::from_bytes(&file, &bytes)?;
        Ok(Self {
            opened: crate::fs::canonicalize(path).ok().map(Arc::from),
            ..source.with_images_from(folder_of(path))
        })
    }

    /// Adds the bytes of a PNG that the text names as a `sprite`.
    #[must_use]
    pub fn with_image(mut self, name: &str, png: Vec<u8>) -> Self {
        Arc::make_mut(&mut self.images).insert(name.to_owned(), Ok(png));
        self
    }

    /// The name of the file, as it was given.
    pub fn file(&self) -> &str {
        &self.file
    }

    pub(crate) fn path(&self) -> &Path {
        self.opened.as_deref().unwrap_or(Path::new(self.file()))
    }

    /// The name of each PNG, whether or not it could be read. Not offered: it is for `--watch`.
    #[doc(hidden)]
    pub fn image_names(&self) -> impl Iterator<Item = &str> {
        self.images.keys().map(String::as_str)
    }

    /// The TOML text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The name and bytes of each PNG.
    pub fn images(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.images.iter().filter_map(|(name, bytes)| Some((name.as_str(), bytes.as_deref().ok()?)))
    }

    /// The level with its warnings, or all of its errors.
    ///
    /// Whether walls leave room for every obstacle shows only when a world is started;
    /// [`explain`](Self::explain) finds the line for that.
    pub fn load(&self) -> Result<LoadedLevel, Report> {
        self.survey().loaded
    }

    fn judge(&self, built: Option<&(Arc<Level>, Origins)>, mut log: Log) -> Result<LoadedLevel, Report> {
        if self.text.len() > MAX_LEVEL_BYTES {
            return Err(too_large(&self.file));
        }
        let Some((level, origins)) = built else { return Err(self.report(log)) };
        origins.log_problems(level, &mut log);
        if log.errors() > 0 {
            return Err(self.report(log));
        }
        if let Some(at) = self.text.find(|c: char| !c.is_ascii()).filter(|_| self.encoding_guessed) {
            let cause = "the file is not Unicode, so this letter was read as Windows-1252";
            log.add(Severity::Warning, at..at, cause, "save it as UTF-8");
        }
        Ok(LoadedLevel { source: self.clone(), level: level.clone(), warnings: self.report(log) })
    }

    /// Finds the line of a problem that starting this level ran into.
    pub fn explain(&self, problem: &Problem) -> Report {
        let mut log = Log::default();
        let origins = self.build(&mut Log::default()).map(|(_, origins)| origins);
        origins.unwrap_or_default().log(problem, &mut log);
        self.report(log)
    }

    /// Warns of the letters in the level's name and hints for which `has` is false. Not offered: it is for
    /// `check`, which knows the typefaces.
    #[doc(hidden)]
    pub fn lacking_letters(&self, has: impl Fn(char) -> bool) -> Report {
        let mut log = Log::default();
        for table in self.tables(&mut Log::default()).iter().flat_map(LevelTable::with_rooms) {
            let hints = table.hint.iter().flatten().map(|hint| (&hint.0.text, hint.0.spans.of("text")));
            for (text, span) in hints.chain([(&table.name, table.spans.of("name"))]) {
                hint::warn_of_letters(text.as_deref().unwrap_or_default(), span, &has, &mut log);
            }
        }
        self.report(log)
    }

    fn report(&self, log: Log) -> Report {
        log.into_report(&self.file, &self.text)
    }

    fn build(&self, log: &mut Log) -> Option<(Level, Origins)> {
        let table = (self.text.len() <= MAX_LEVEL_BYTES).then(|| self.tables(log))??;
        let stem = Path::new(&*self.file).file_stem().unwrap_or_default().to_string_lossy();
        Some(Builder::new(log, Gallery::new(&self.images)).level(table, &text::clipped(&stem, 100)))
    }

    fn tables(&self, log: &mut Log) -> Option<LevelTable> {
        let root = syntax::parse(&self.text, log)?;
        is_readable(&root, log).then(|| LevelTable::read(&root, "", log))?
    }

    fn sprite_files(&self) -> Vec<String> {
        // Most levels have none, and need not be parsed twice. An escape could spell anything.
        if !self.text.contains('\\') && !self.text.to_ascii_lowercase().contains(".png") {
            return Vec::new();
        }
        let table = self.tables(&mut Log::default()).unwrap_or_default();
        let file = |sprite: &Sprite| if let Sprite::File(name) = sprite { Some(name.clone()) } else { None };
        let groups = table.with_rooms().flat_map(|level| level.group.iter().flatten());
        groups.filter_map(|group| file(group.sprite.as_ref()?)).collect()
    }
}

pub(crate) fn unreadable(file: &str, error: &std::io::Error) -> Report {
    match error.kind() {
        std::io::ErrorKind::FileTooLarge => too_large(file),
        _ => Report::of_file(file, &format!("the level cannot be read: {error}"), "check the path"),
    }
}

pub(crate) fn too_large(file: &str) -> Report {
    let cause = format!("the level is larger than the limit of {} MiB", MAX_LEVEL_BYTES / MIB);
    Report::of_file(file, &cause, "use `total` and formations instead of long lists")
}

/// Checks `format` before all else, since the keys of a newer one would only be reported as mistakes.
fn is_readable(root: &Value<'_>, log: &mut Log) -> bool {
    let mut entries = root.get_ref().as_table().into_iter().flatten();
    let Some((_, value)) = entries.find(|(key, _)| spells(key.get_ref(), "format")) else {
        log.error(
            0..0,
            "the level does not say its `format`",
            format!("start it with format = {LEVEL_FORMAT}"),
        );
        return true;
    };
    match u32::read(value, "format", &mut Log::default()) {
        Some(1) => log.is_format_1 = true,
        Some(0) => log.error(value.span(), "there is no format 0", format!("write format = {LEVEL_FORMAT}")),
        Some(format) if format > LEVEL_FORMAT => {
            let cause = format!("format {format} needs a newer game; this one reads up to {LEVEL_FORMAT}");
            log.error(value.span(), cause, "update Plinkton");
            return false;
        }
        _ => {}
    }
    true
}
