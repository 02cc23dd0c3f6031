//! What a best in a pack belongs to.

use xxhash_rust::xxh3::Xxh3;

use crate::LevelSource;

const SHELF_PREFIX: &str = "pack:";

/// A level of a pack, as it was at some time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Version {
    /// `PACK/STEM` in lower case, so that it is the same on every system.
    pub key: String,
    /// A hash of the level's text and pictures. The text's encoding and line endings do not count.
    pub fingerprint: String,
}

impl Version {
    /// The version of the level with this key that has this source.
    pub fn new(key: &str, source: &LevelSource) -> Self {
        let mut hash = Xxh3::new();
        // The text has the pictures' names.
        for part in [source.text().as_bytes()].into_iter().chain(source.images().map(|(_, png)| png)) {
            hash.update(&(part.len() as u64).to_le_bytes());
            hash.update(part);
        }
        Self { key: key.to_owned(), fingerprint: format!("{:016x}", hash.digest()) }
    }

    /// What its replays are filed under. The fingerprint is first, since a long key is cut short.
    pub fn shelf_key(&self) -> String {
        format!("{SHELF_PREFIX}{}:{}", self.fingerprint, self.key)
    }

    /// The version that a replay says it is of.
    pub fn of_shelf_key(key: &str) -> Option<Self> {
        let (fingerprint, key) = key.strip_prefix(SHELF_PREFIX)?.split_once(':')?;
        Some(Self { key: key.to_owned(), fingerprint: fingerprint.to_owned() })
    }
}
