//! The replays that are kept: the best of each level, and the latest few.

use std::{cmp::Reverse, collections::BTreeMap, path::PathBuf, time::SystemTime};

use sim_core::Outcome;
use xxhash_rust::xxh3::xxh3_64;

use super::{Notice, Store, folder::Folder};
use crate::{LevelSource, Replay, Summary, fs, pack::Version, replay::read_summary};

/// Start the keys of levels that are not built in. Release 0.1 filed them by name, under the second.
const LOOSE: [&str; 2] = ["file:", "custom:"];

/// A replay on the shelf.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shelved {
    /// Its file, for [`Replay::open`].
    pub path: PathBuf,
    /// How the run went.
    pub summary: Summary,
    /// When its file was written.
    pub saved: SystemTime,
    /// Whether it is the player's best of its key. Assisted runs have a best of their own, and so have runs in company.
    pub is_best: bool,
    /// Its place in the order of runs. A file that someone else put there has none, and is never removed.
    number: Option<u64>,
}

impl Shelved {
    /// A replay that a [`Storage`](crate::Storage) of your own keeps. `path` is whatever it opens it by.
    pub fn new(path: PathBuf, summary: Summary, saved: SystemTime) -> Self {
        Self { path, summary, saved, is_best: false, number: None }
    }
}

impl LevelSource {
    /// What runs of this level compete under, if it is not built in: one key for each path that it is opened by
    /// in full. Replays are shared, so the key does not spell the path. Not offered.
    #[doc(hidden)]
    pub fn shelf_key(&self) -> String {
        format!("{}{:016x}", LOOSE[0], xxh3_64(self.path().as_os_str().as_encoded_bytes()))
    }
}

impl Store {
    /// How many of the latest runs are kept beside the bests.
    pub const LATEST_REPLAYS: usize = 10;

    /// How many bests of levels that are not built in are kept: the latest wins first.
    const LOOSE_BESTS: usize = 100;

    /// Where replays are kept.
    pub fn replay_folder(&self) -> PathBuf {
        self.data.0.join("replays")
    }

    /// The replays on the shelf, latest first. Only the header of each is read.
    pub fn replays(&self) -> Vec<Shelved> {
        let describe = |(name, path): (String, PathBuf)| {
            let summary = read_summary(&path).ok().filter(|_| !name.starts_with('.'))?;
            let saved = fs::modified(&path).unwrap_or(SystemTime::UNIX_EPOCH);
            Some(Shelved { number: number_in(&name), ..Shelved::new(path, summary, saved) })
        };
        let mut shelf: Vec<_> = Folder(self.replay_folder()).entries().filter_map(describe).collect();
        shelf.sort_by_key(|replay| Reverse((replay.number, replay.saved)));

        let mut bests = BTreeMap::new();
        for (index, Shelved { summary, .. }) in
            shelf.iter().enumerate().filter(|(_, replay)| replay.number.is_some())
        {
            // Of equal runs, the earlier keeps its place.
            let merit = (summary.outcome == Outcome::Won, summary.score, index);
            let best =
                bests.entry((summary.key.clone(), [summary.assisted, summary.together])).or_insert(merit);
            *best = merit.max(*best);
        }
        let mut loose = Vec::new();
        let mut of_packs = BTreeMap::new();
        for ((key, class), (is_won, _, index)) in bests {
            if let Some(version) = Version::of_shelf_key(&key) {
                // Of a level's versions, the one that was won last keeps its best.
                let best = of_packs.entry((version.key, class)).or_insert((!is_won, index));
                *best = (!is_won, index).min(*best);
            } else if LOOSE.iter().any(|prefix| key.starts_with(prefix)) {
                loose.push((!is_won, index));
            } else {
                shelf[index].is_best = true;
            }
        }
        of_packs.into_values().for_each(|(_, index)| shelf[index].is_best = true);
        loose.sort_unstable();
        loose.into_iter().take(Self::LOOSE_BESTS).for_each(|(_, index)| shelf[index].is_best = true);
        shelf
    }

    /// Puts a replay on the shelf, and removes those that are now neither a best nor among the latest.
    pub fn shelve(&self, replay: &Replay) -> Result<PathBuf, Notice> {
        let folder = Folder(self.replay_folder());
        let not_saved =
            |cause: std::io::Error| Notice::NotSaved { file: folder.0.clone(), cause: cause.to_string() };
        let bytes = replay.to_bytes();
        let turn = folder.take_turn().map_err(not_saved)?;
        let last = folder.entries().filter_map(|(name, _)| number_in(&name)).max().unwrap_or(0);
        let path = folder.0.join(file_name(last + 1));
        turn.write(&path, &bytes).map_err(not_saved)?;

        let own = self.replays().into_iter().filter(|replay| replay.number.is_some());
        for old in own.skip(Self::LATEST_REPLAYS).filter(|replay| !replay.is_best) {
            // One that stays is tried again next time.
            let _ = fs::remove_file(&old.path);
        }
        Ok(path)
    }
}

fn file_name(number: u64) -> String {
    format!("run-{number:06}.replay")
}

fn number_in(name: &str) -> Option<u64> {
    let number = name.strip_prefix("run-")?.strip_suffix(".replay")?.parse().ok()?;
    (number < u64::MAX && file_name(number) == name).then_some(number)
}
