//! Archives whose bytes depend only on the files in them.

use std::{
    collections::BTreeSet,
    io::{Cursor, Write},
};

use anyhow::Result;
use flate2::{Compression, write::GzEncoder};
use tar::{EntryType, Header};
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

/// Every entry's date, in seconds since 1970. Some tools take zero for a damaged archive.
pub(super) const DATE: u64 = 1_767_225_600;
pub(super) const DATE_IN_WORDS: &str = "Thu, 01 Jan 2026 00:00:00 +0000";

/// A file to be packaged.
pub(super) struct File {
    /// Relative, with forward slashes.
    pub(super) path: String,
    pub(super) bytes: Vec<u8>,
    mode: u32,
}

impl File {
    pub(super) fn new(path: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { path: path.into(), bytes: bytes.into(), mode: 0o644 }
    }

    pub(super) fn program(path: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { mode: 0o755, ..Self::new(path, bytes) }
    }

    pub(super) fn inside(&self, folder: &str) -> Self {
        Self { path: format!("{folder}/{}", self.path), bytes: self.bytes.clone(), mode: self.mode }
    }
}

pub(super) fn tar_gz(files: &[File]) -> Result<Vec<u8>> {
    let mut tar = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::best()));
    let mut append = |kind, path: &str, mode, bytes: &[u8]| {
        let mut header = Header::new_gnu();
        header.set_entry_type(kind);
        header.set_mode(mode);
        header.set_uid(0);
        header.set_gid(0);
        header.set_mtime(DATE);
        header.set_size(bytes.len() as u64);
        tar.append_data(&mut header, path, bytes)
    };
    let folders: BTreeSet<_> = files
        .iter()
        .flat_map(|file| file.path.match_indices('/').map(|(end, _)| &file.path[..=end]))
        .collect();
    for folder in folders {
        append(EntryType::Directory, folder, 0o755, &[])?;
    }
    for file in files {
        append(EntryType::Regular, &file.path, file.mode, &file.bytes)?;
    }
    Ok(tar.into_inner()?.finish()?)
}

pub(super) fn zip(files: &[File]) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated);
    for file in files {
        zip.start_file(&file.path, options.unix_permissions(file.mode))?;
        zip.write_all(&file.bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

#[cfg(test)]
mod tests {
    use std::io::read_to_string;

    use flate2::read::GzDecoder;

    use super::*;

    fn files() -> [File; 2] {
        [File::program("game", "code").inside("top/bin"), File::new("top/notes", "words")]
    }

    #[test]
    fn a_tar_lists_folders_first_and_keeps_the_program_runnable() {
        let bytes = tar_gz(&files()).unwrap();
        let mut tar = tar::Archive::new(GzDecoder::new(&bytes[..]));
        let entries = tar.entries().unwrap().map(|entry| {
            let entry = entry.unwrap();
            let head = format!("{} {:o}", entry.path().unwrap().display(), entry.header().mode().unwrap());
            format!("{head} {}", read_to_string(entry).unwrap())
        });
        let expected = ["top/ 755 ", "top/bin/ 755 ", "top/bin/game 755 code", "top/notes 644 words"];
        assert_eq!(entries.collect::<Vec<_>>(), expected);
    }

    #[test]
    fn a_zip_gives_its_files_back() {
        let mut zip = zip::ZipArchive::new(Cursor::new(zip(&files()).unwrap())).unwrap();
        assert_eq!(zip.len(), 2);
        assert_eq!(read_to_string(zip.by_name("top/bin/game").unwrap()).unwrap(), "code");
    }
}
