//! The same calls as for the system's files, which says what each means.

use std::io::{self, Cursor, ErrorKind};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use super::{Files, Stored, with};
use crate::fs::{Entry, Kind};

pub type File = Cursor<Arc<[u8]>>;
pub type Lock = ();

fn key(path: &Path) -> PathBuf {
    path.components().filter(|part| !matches!(part, Component::RootDir | Component::CurDir)).collect()
}

/// The file at a path, or those below it.
fn at_or_below(path: &Path) -> Vec<PathBuf> {
    let path = key(path);
    with(|memory| {
        let later = memory.files.range(path.clone()..).map(|(file, _)| file);
        later.take_while(|file| file.starts_with(&path)).cloned().collect()
    })
}

fn file(path: &Path) -> Option<Stored> {
    with(|memory| memory.files.get(&key(path)).cloned())
}

fn change(path: &Path, act: impl FnOnce(&mut Files)) -> io::Result<()> {
    with(|memory| {
        let refusal = memory.refusal.clone().filter(|(folder, _)| key(path).starts_with(folder));
        refusal.map_or(Ok(()), |(_, cause)| Err(io::Error::other(cause)))?;
        act(&mut memory.files);
        Ok(())
    })
}

fn found(path: &Path) -> io::Result<Vec<PathBuf>> {
    let files = at_or_below(path);
    if files.is_empty() {
        Err(io::Error::new(ErrorKind::NotFound, "there is no such file"))
    } else {
        Ok(files)
    }
}

pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let stored = Stored { bytes: bytes.into(), modified: with(|memory| memory.now) };
    change(path, |files| drop(files.insert(key(path), stored)))
}

pub fn exists(path: &Path) -> bool {
    found(path).is_ok()
}

pub use exists as is_taken;

pub fn is_folder(path: &Path) -> bool {
    exists(path) && file(path).is_none()
}

pub fn is_read_only(_: &Path) -> bool {
    false
}

pub fn modified(path: &Path) -> Option<SystemTime> {
    SystemTime::UNIX_EPOCH.checked_add(file(path)?.modified)
}

pub fn age(path: &Path) -> Option<Duration> {
    with(|memory| memory.now).checked_sub(file(path)?.modified)
}

pub fn canonicalize(path: &Path) -> io::Result<PathBuf> {
    found(path).map(|_| key(path))
}

pub fn list(folder: &Path) -> io::Result<impl Iterator<Item = io::Result<Entry>> + use<>> {
    let above = key(folder);
    let entry = |file: PathBuf| {
        let mut below = file.strip_prefix(&above).ok()?.iter();
        let name = below.next()?.to_string_lossy().into_owned();
        let kind = if below.next().is_some() { Kind::Folder } else { Kind::File };
        Some(Entry { path: folder.join(&name), name, kind })
    };
    let mut entries: Vec<_> = found(folder)?.into_iter().filter_map(entry).collect();
    entries.dedup();
    Ok(entries.into_iter().map(Ok))
}

pub fn open(path: &Path) -> io::Result<File> {
    found(path)?;
    file(path).map(|file| Cursor::new(file.bytes)).ok_or(ErrorKind::IsADirectory.into())
}

pub fn write_new(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if exists(path) { Err(ErrorKind::AlreadyExists.into()) } else { write(path, bytes) }
}

pub fn create_folder(_: &Path) -> io::Result<()> {
    Ok(())
}

pub use create_folder as remove_empty_folder;

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    let moving = found(from)?;
    let depth = key(from).iter().count();
    change(to, |files| {
        for old in moving {
            let new: PathBuf = key(to).iter().chain(old.iter().skip(depth)).collect();
            let stored = files.remove(&old);
            files.extend(stored.map(|stored| (new, stored)));
        }
    })
}

pub fn remove_file(path: &Path) -> io::Result<()> {
    let gone = found(path)?;
    change(path, |files| gone.iter().for_each(|file| drop(files.remove(file))))
}

pub use remove_file as remove_folder;

pub struct Scratch(PathBuf);

pub fn scratch(folder: &Path, prefix: &str) -> io::Result<Scratch> {
    Ok(Scratch(folder.join(prefix)))
}

impl Scratch {
    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = remove_folder(&self.0);
    }
}

#[derive(Debug)]
pub struct Draft {
    pub writer: Cursor<Vec<u8>>,
    path: PathBuf,
}

impl Draft {
    pub fn beside(path: &Path, _: &str) -> io::Result<Self> {
        Ok(Self { writer: Cursor::default(), path: path.into() })
    }

    pub fn commit(self) -> io::Result<()> {
        write(&self.path, self.writer.get_ref())
    }
}

/// The host lets one tab at a time at the files.
pub fn lock(_: &Path) -> io::Result<Option<Lock>> {
    Ok(None)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(folder: &str) -> Vec<(String, Kind)> {
        list(folder.as_ref()).unwrap().flatten().map(|entry| (entry.name, entry.kind)).collect()
    }

    #[test]
    fn a_folder_is_listed_moved_and_removed_apart_from_those_of_like_names() {
        for path in ["a/b/1", "/a/b/c/2", "a/b-x/3", "./a/b.toml"] {
            write_new(path.as_ref(), b"x").unwrap();
        }
        assert_eq!(names("a/b"), [("1".into(), Kind::File), ("c".into(), Kind::Folder)]);
        assert_eq!(write_new("a/b/1".as_ref(), b"y").unwrap_err().kind(), ErrorKind::AlreadyExists);
        assert_eq!(open("a/b".as_ref()).unwrap_err().kind(), ErrorKind::IsADirectory);
        rename("a/b".as_ref(), "d".as_ref()).unwrap();
        rename("a/b.toml".as_ref(), "a/e".as_ref()).unwrap();
        assert!(is_folder("d/c".as_ref()) && !exists("a/b".as_ref()));
        remove_folder("d".as_ref()).unwrap();
        assert_eq!(at_or_below("".as_ref()), ["a/b-x/3", "a/e"].map(PathBuf::from));
    }

    #[test]
    fn a_refusal_stops_changes_and_not_reading() {
        write("a".as_ref(), b"old").unwrap();
        with(|memory| memory.refusal = Some(("a".into(), "full".into())));
        assert_eq!(write("a".as_ref(), b"new").unwrap_err().to_string(), "full");
        assert!(remove_file("a".as_ref()).is_err() && write("b".as_ref(), b"").is_ok());
        assert_eq!(&*open("a".as_ref()).unwrap().into_inner(), b"old");
    }
}
