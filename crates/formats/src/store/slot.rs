//! One saved value: a file, and a backup of the version before it.

use std::{
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use super::{
    Notice,
    folder::{Folder, Turn},
};
use crate::{SaveError, files::read_limited, fs, save::MAX_SAVE_BYTES};

/// A file's value, and a sentence for each thing in it that was of no use.
type Read<T> = (T, Vec<String>);

pub(super) struct Slot<T> {
    pub stem: &'static str,
    pub read: fn(&[u8]) -> Result<Read<T>, SaveError>,
    pub write: fn(&T) -> Vec<u8>,
}

impl<T: Default> Slot<T> {
    fn paths(&self, folder: &Folder) -> [PathBuf; 2] {
        ["json", "backup.json"].map(|ending| folder.0.join(format!("{}.{ending}", self.stem)))
    }

    pub(super) fn peek(&self, folder: &Folder) -> Option<T> {
        let [file, _] = self.paths(folder);
        (self.read)(&read_limited(&file, MAX_SAVE_BYTES).ok()?).ok().map(|(value, _)| value)
    }

    pub(super) fn load(&self, folder: &Folder) -> (T, Vec<Notice>) {
        let [file, backup] = self.paths(folder);
        // A read-only folder gives no turn. It can still be read, since files are only ever replaced whole.
        let turn = fs::exists(&folder.0).then(|| folder.take_turn().ok()).flatten();
        let mut notices = Vec::new();
        let mut open = |path: &Path| {
            self.open(path, turn.as_ref(), &mut notices).unwrap_or_else(|cause| {
                notices.push(Notice::NotRead { file: path.into(), cause: cause.to_string() });
                None
            })
        };
        if let Some((value, slips)) = open(&file) {
            notices.extend(slips.into_iter().map(|slip| Notice::Slip { file: file.clone(), slip }));
            return (value, notices);
        }
        let restored = open(&backup).map(|(value, _)| value);
        if let Some(value) = &restored {
            if let Some(turn) = turn.filter(|_| !fs::is_taken(&file)) {
                // If this fails, the backup stands in again next time.
                let _ = turn.write(&file, &(self.write)(value));
            }
            notices.push(Notice::Restored { file });
        }
        (restored.unwrap_or_default(), notices)
    }

    /// Replaces the saved value by what `change` makes of it, with no other store in between.
    pub(super) fn update(&self, folder: &Folder, change: impl FnOnce(T) -> T) -> Vec<Notice> {
        let [file, backup] = self.paths(folder);
        let mut notices = Vec::new();
        let saved = folder.take_turn().and_then(|turn| {
            let current = self.open(&file, Some(&turn), &mut notices)?.map(|(value, _)| value);
            // The backup is about to be replaced as well, so it gets the same care.
            let earlier = self.open(&backup, Some(&turn), &mut notices)?.map(|(value, _)| value);
            let old = current.as_ref().map(self.write);
            let new = (self.write)(&change(current.or(earlier).unwrap_or_default()));
            if old.as_ref() == Some(&new) {
                return Ok(());
            }
            turn.write(&backup, old.as_ref().unwrap_or(&new))?;
            turn.write(&file, &new)
        });
        notices.extend(saved.err().map(|cause| Notice::NotSaved { file, cause: cause.to_string() }));
        notices
    }

    /// The value in a file. `None` means that the path is free; an error, that it must not be written to.
    fn open(
        &self,
        path: &Path,
        turn: Option<&Turn>,
        notices: &mut Vec<Notice>,
    ) -> io::Result<Option<Read<T>>> {
        let why = match read_limited(path, MAX_SAVE_BYTES).map(|bytes| (self.read)(&bytes)) {
            Ok(Ok(value)) => return Ok(Some(value)),
            Ok(Err(why)) => why,
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            Err(error) if error.kind() == ErrorKind::FileTooLarge => SaveError::Damaged(error.to_string()),
            Err(error) => return Err(error),
        };
        let label = if matches!(why, SaveError::Newer(_)) { "newer" } else { "damaged" };
        let kept_as = turn.and_then(|turn| turn.set_aside(path, label).ok());
        let kept_as = kept_as.ok_or_else(|| io::Error::other(why.clone()))?;
        notices.push(Notice::SetAside { file: path.into(), why, kept_as });
        Ok(None)
    }
}
