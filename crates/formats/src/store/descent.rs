//! The Descent that is under way, kept as the replay of it so far.

use std::{io, path::Path};

use super::{Notice, Store, folder::Turn};
use crate::{Replay, ReplayError, SaveError, fs};

const FILE: &str = "descent.replay";

impl Store {
    pub(super) fn read_descent(&self) -> (Option<Replay>, Vec<Notice>) {
        let file = self.data.0.join(FILE);
        let turn = fs::exists(&file).then(|| self.data.take_turn().ok()).flatten();
        let mut notices = Vec::new();
        let run = open(&file, turn.as_ref(), &mut notices).unwrap_or_else(|cause| {
            notices.push(Notice::NotRead { file, cause: cause.to_string() });
            None
        });
        (run, notices)
    }

    pub(super) fn write_descent(&self, run: Option<&Replay>) -> Vec<Notice> {
        let file = self.data.0.join(FILE);
        let mut notices = Vec::new();
        let saved =
            self.data.take_turn().and_then(|turn| match (open(&file, Some(&turn), &mut notices)?, run) {
                (_, Some(run)) => turn.write(&file, &run.to_bytes()),
                (Some(_), None) => fs::remove_file(&file),
                (None, None) => Ok(()),
            });
        notices.extend(saved.err().map(|cause| Notice::NotSaved { file, cause: cause.to_string() }));
        notices
    }
}

/// The run in a file. `None` means that the path is free; an error, that it must not be written to.
fn open(file: &Path, turn: Option<&Turn>, notices: &mut Vec<Notice>) -> io::Result<Option<Replay>> {
    let (why, label) = match Replay::open(file) {
        Ok(run) => return Ok(Some(run)),
        Err(ReplayError::Unreadable(error)) => match error.kind() {
            io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => return Ok(None),
            io::ErrorKind::FileTooLarge => (SaveError::Damaged(error.to_string()), "damaged"),
            _ => return Err(error),
        },
        Err(ReplayError::Newer(format)) => (SaveError::Newer(format), "newer"),
        Err(ReplayError::Damaged(cause)) => (SaveError::Damaged(cause), "damaged"),
        Err(other) => (SaveError::Damaged(other.to_string()), "damaged"),
    };
    let kept_as = turn.and_then(|turn| turn.set_aside(file, label).ok());
    let kept_as = kept_as.ok_or_else(|| io::Error::other(why.clone()))?;
    notices.push(Notice::SetAside { file: file.into(), why, kept_as });
    Ok(None)
}
