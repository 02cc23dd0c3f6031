//! How a document stands to its file: saved or not, changed by another program or not, and autosaved.

use std::path::{Path, PathBuf};

use plinkton_formats::{Autosave, Digest, LevelFile, Look};

use crate::disk::{Errand, Opened, Target};
use crate::document::{Document, Revision};

/// Seconds between looks at the file, and between autosaves.
const INTERVAL: f32 = 1.0;
const BYTE_ORDER_MARK: &str = "\u{feff}";

#[derive(Debug)]
pub(crate) struct Filing {
    pub(crate) file: Option<PathBuf>,
    /// The folder that the level's pictures are in.
    pub(crate) pictures: Option<PathBuf>,
    /// What the work is based on, if the file has ever held anything.
    known: Option<Digest>,
    /// What was last read or saved.
    saved: LevelFile,
    /// What was first read, so that undoing everything gives the same bytes in any encoding.
    first: LevelFile,
    /// What another program has put in the file meanwhile, or why that is no TOML.
    pub(crate) theirs: Option<Result<LevelFile, String>>,
    /// Names the autosave.
    id: u64,
    /// What that holds, if there is one.
    autosaved: Option<Revision>,
    /// Whether the file has been deleted or moved, which leaves all of the work unsaved.
    is_missing: bool,
    last_seen: Option<Revision>,
    is_looking: bool,
    since_look: f32,
}

impl Filing {
    /// Work that comes back is a step on top of the file, so that it can be undone.
    pub(crate) fn open(opened: Opened, id: u64) -> (Self, Document) {
        let Opened { file, known, content, pictures, recovered } = opened;
        let mut document = Document::parse(&content.text).unwrap_or_else(|_| Document::empty());
        let mut filing = Self {
            first: content.clone(),
            saved: content,
            file,
            pictures,
            known,
            theirs: None,
            id,
            autosaved: None,
            is_missing: false,
            last_seen: None,
            is_looking: false,
            since_look: 0.0,
        };
        if let Some(work) = recovered.filter(|work| document.replace(&work.text).is_ok()) {
            filing.id = work.id;
            filing.autosaved = Some(document.revision());
            if known.is_some() && work.known != known && filing.is_unsaved(&document) {
                filing.known = work.known;
                filing.theirs = Some(Ok(filing.saved.clone()));
            }
        }
        (filing, document)
    }

    pub(crate) fn is_unsaved(&self, document: &Document) -> bool {
        self.is_missing || document.is_in_step() || document.text() != self.saved.text
    }

    /// Whether there is a file, and it holds the document.
    pub(crate) fn is_on_disk(&self, document: &Document) -> bool {
        self.known.is_some() && self.theirs.is_none() && !self.is_unsaved(document)
    }

    /// A changed text is UTF-8, with the line endings and the mark that the file had.
    fn content(&self, document: &Document) -> LevelFile {
        let text = document.text();
        if let Some(same) = [&self.saved, &self.first].into_iter().find(|content| content.text == text) {
            return same.clone();
        }
        let before = &self.saved.bytes;
        let mark = if before.starts_with(BYTE_ORDER_MARK.as_bytes()) { BYTE_ORDER_MARK } else { "" };
        let ending = if before.windows(2).any(|pair| pair == b"\r\n") { "\r\n" } else { "\n" };
        LevelFile { bytes: format!("{mark}{}", text.replace('\n', ending)).into(), text: text.into() }
    }

    /// To its own file, if it has one.
    pub(crate) fn own_target(&self) -> Option<Target> {
        self.file.clone().map(|file| Target::Own(file, self.known))
    }

    pub(crate) fn save(&self, target: Target, document: &Document) -> Errand {
        Errand::Save(target, self.content(document), self.pictures.clone())
    }

    /// The file holds this now.
    pub(crate) fn agree(&mut self, file: PathBuf, content: LevelFile) {
        self.pictures = file.parent().map(Path::to_owned);
        self.file = Some(file);
        self.known = Some(Digest::of(&content.bytes));
        self.saved = content;
        self.is_missing = false;
        self.theirs = None;
    }

    /// Takes what the other program wrote in place of the document, as a step.
    pub(crate) fn take_theirs(&mut self, document: &mut Document) {
        if let (Some(Ok(theirs)), Some(file)) = (self.theirs.clone(), self.file.clone())
            && document.replace(&theirs.text).is_ok()
        {
            self.agree(file, theirs);
        }
    }

    /// Goes back to what was last saved, as a step.
    pub(crate) fn revert(&mut self, document: &mut Document) {
        self.is_missing = false;
        // It has been a document before.
        let _ = document.replace(&self.saved.text);
    }

    pub(crate) fn take_look(&mut self, look: Result<Look, String>) {
        self.is_looking = false;
        self.is_missing = matches!(look, Ok(Look::Missing)) && self.known.is_some();
        self.theirs = match look {
            // The look may be older than the reading that it tells of.
            Ok(Look::Other(theirs)) if Some(Digest::of(&theirs.bytes)) != self.known => Some(Ok(theirs)),
            Ok(_) => None,
            Err(cause) => Some(Err(cause)),
        };
    }

    pub(crate) fn advance(&mut self, seconds: f32, document: &Document, is_saving: bool) -> Vec<Errand> {
        self.since_look += seconds;
        let is_changing = self.last_seen.replace(document.revision()) != Some(document.revision());
        // Writing out a heavy document would be a stutter in a drag.
        if self.since_look < INTERVAL || is_saving || document.is_heavy() && is_changing {
            return Vec::new();
        }
        self.since_look = 0.0;
        let file = self.file.clone().filter(|_| !self.is_looking);
        self.is_looking |= file.is_some();
        file.map(|file| Errand::Look(file, self.known)).into_iter().chain(self.autosave(document)).collect()
    }

    /// Brings the autosave up to date. There is one only while there is unsaved work.
    pub(crate) fn autosave(&mut self, document: &Document) -> Option<Errand> {
        if !self.is_unsaved(document) {
            return self.drop_autosave();
        }
        (self.autosaved.replace(document.revision()) != Some(document.revision())).then(|| {
            let Self { id, known, .. } = *self;
            let text = document.text().into();
            Errand::Autosave(
                id,
                Some(Autosave { id, file: self.file.clone(), known, pictures: self.pictures.clone(), text }),
            )
        })
    }

    pub(crate) fn drop_autosave(&mut self) -> Option<Errand> {
        self.autosaved.take().map(|_| Errand::Autosave(self.id, None))
    }
}
