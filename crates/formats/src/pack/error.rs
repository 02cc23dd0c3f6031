//! Why a pack cannot be made, installed or found.

use std::{fmt::Display, path::Path};

use plinkton_text as text;

use super::{MAX_BYTES, MAX_DEPTH, MAX_ENTRIES, MAX_LEVELS, names};
use crate::{Report, files::MIB, printable, text::clipped};

/// Why a pack cannot be made, installed or found. It displays as a phrase that is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "their messages say it")]
pub enum PackError {
    #[error("{}", text::pack_unreadable(file, cause))]
    Unreadable { file: String, cause: String },
    #[error("{}", text::pack_unwritable(file, cause))]
    Unwritable { file: String, cause: String },
    #[error("{}", text::pack_not_a_zip())]
    NotAZip,
    #[error("{}", text::pack_damaged(shown(.0)))]
    Damaged(String),
    #[error("{}", text::pack_encrypted(shown(.0)))]
    Encrypted(String),
    #[error("{}", text::pack_method(shown(.0)))]
    Method(String),
    #[error("{}", text::pack_link(shown(.0)))]
    Link(String),
    #[error("{}", text::pack_outside(shown(.0)))]
    Outside(String),
    #[error("{}", text::pack_too_deep(shown(.0), MAX_DEPTH))]
    TooDeep(String),
    #[error("{}", text::pack_too_many_levels(MAX_LEVELS))]
    TooManyLevels,
    #[error("{}", text::pack_too_many_entries(text::Number(MAX_ENTRIES as u64)))]
    TooManyEntries,
    #[error("{}", text::pack_too_large(MAX_BYTES / MIB))]
    TooLarge,
    #[error("{}", text::pack_empty())]
    Empty,
    #[error("{}", text::pack_nested(shown(.0)))]
    Nested(String),
    #[error("{}", text::pack_several(shown(.0)))]
    Several(String),
    #[error("{}", text::pack_hidden(shown(.0)))]
    Hidden(String),
    /// The errors of each level that cannot be played. Only the first is displayed.
    #[error("{}", .0.first().map(first_error).unwrap_or_default())]
    Broken(Vec<Report>),
    #[error("{}", text::pack_manifest(shown(.0)))]
    Manifest(String),
    #[error("{}", text::pack_in_library())]
    InLibrary,
    #[error("{}", text::pack_missing(shown(.0)))]
    Missing(String),
    #[error("{}", text::pack_own(shown(.0)))]
    Own(String),
    #[error("{}", text::pack_no_library())]
    NoLibrary,
}

impl PackError {
    pub(super) fn unreadable(file: &Path, cause: impl Display) -> Self {
        Self::Unreadable { file: printable(&file.to_string_lossy()), cause: shown(&cause.to_string()) }
    }

    pub(super) fn unwritable(file: &Path, cause: impl Display) -> Self {
        Self::Unwritable { file: printable(&file.to_string_lossy()), cause: shown(&cause.to_string()) }
    }
}

impl From<Report> for PackError {
    fn from(report: Report) -> Self {
        Self::Broken(vec![report])
    }
}

fn shown(words: &str) -> String {
    clipped(words, 160)
}

fn first_error(report: &Report) -> String {
    let file = report.file().replace('\\', "/");
    text::pack_broken(names::file_name(&file), report.brief().into_iter().next().unwrap_or_default())
}
