//! What the player has achieved. It only ever improves, so two copies merge without loss in either order.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use serde::{Deserialize, Serialize};

use super::{PROGRESS_FORMAT, SaveError};
use crate::pack::Version;

/// The three medals of a level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Medals {
    /// It was won.
    pub finish: bool,
    /// It was won without a hit.
    pub unhurt: bool,
    /// It was won with its par score.
    pub par: bool,
}

impl Medals {
    /// How many there are.
    pub fn count(self) -> u32 {
        [self.finish, self.unhurt, self.par].map(u32::from).iter().sum()
    }

    fn combine(self, other: Self, keep: fn(bool, bool) -> bool) -> Self {
        Self {
            finish: keep(self.finish, other.finish),
            unhurt: keep(self.unhurt, other.unhurt),
            par: keep(self.par, other.par),
        }
    }
}

/// How a run ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct RunResult {
    /// Its score.
    pub score: u64,
    /// Its length.
    pub ticks: u64,
    /// What it earned: none unless it was won.
    pub medals: Medals,
    /// Whether an assist was on.
    pub assisted: bool,
}

impl RunResult {
    /// A run without medals or assists.
    pub fn new(score: u64, ticks: u64) -> Self {
        Self { score, ticks, ..Self::default() }
    }
}

/// A best, and whether to mark it as assisted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marked {
    /// The score or the ticks.
    pub value: u64,
    /// Whether an assist was on.
    pub assisted: bool,
}

/// A best made without assists and one made with them. Neither ever displaces the other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct Pair {
    #[serde(skip_serializing_if = "Option::is_none")]
    unassisted: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    assisted: Option<u64>,
}

impl Pair {
    fn of(value: u64, assisted: bool) -> Self {
        Self { unassisted: (!assisted).then_some(value), assisted: assisted.then_some(value) }
    }

    fn merged(self, other: Self, better: fn(u64, u64) -> u64) -> Self {
        let best = |a: Option<u64>, b| a.into_iter().chain(b).reduce(better);
        Self {
            unassisted: best(self.unassisted, other.unassisted),
            assisted: best(self.assisted, other.assisted),
        }
    }

    fn marked(self) -> impl Iterator<Item = Marked> {
        [(self.unassisted, false), (self.assisted, true)]
            .into_iter()
            .filter_map(|(value, assisted)| Some(Marked { value: value?, assisted }))
    }
}

/// The best results in a level or a mode.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bests {
    score: Pair,
    fastest: Pair,
    longest: Pair,
}

impl Bests {
    /// The highest score.
    pub fn score(&self) -> Option<Marked> {
        self.score.marked().max_by_key(|best| (best.value, !best.assisted))
    }

    /// The highest score made without assists.
    pub fn unassisted_score(&self) -> Option<u64> {
        self.score.unassisted
    }

    /// The fewest ticks that a level was won in.
    pub fn fastest(&self) -> Option<Marked> {
        self.fastest.marked().max_by_key(|best| (Reverse(best.value), !best.assisted))
    }

    /// The most ticks that a run of Endless or Daily lasted.
    pub fn longest(&self) -> Option<Marked> {
        self.longest.marked().max_by_key(|best| (best.value, !best.assisted))
    }

    fn merge(&mut self, other: &Self) -> Gains {
        let old = *self;
        self.score = old.score.merged(other.score, u64::max);
        self.fastest = old.fastest.merged(other.fastest, u64::min);
        self.longest = old.longest.merged(other.longest, u64::max);
        let best_time = (self.fastest, self.longest) != (old.fastest, old.longest);
        Gains { medals: Medals::default(), best_score: self.score != old.score, best_time }
    }

    fn record_lasting(&mut self, run: &RunResult) -> Gains {
        let [score, longest] = [run.score, run.ticks].map(|value| Pair::of(value, run.assisted));
        self.merge(&Self { score, longest, ..Self::default() })
    }
}

/// What has been achieved in one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct LevelProgress {
    /// The medals of all runs together.
    pub medals: Medals,
    /// The best of the runs that were won.
    pub bests: Bests,
}

impl LevelProgress {
    /// What a run earns, if it was won.
    fn of(run: &RunResult) -> Option<Self> {
        let [score, fastest] = [run.score, run.ticks].map(|value| Pair::of(value, run.assisted));
        let bests = Bests { score, fastest, ..Bests::default() };
        run.medals.finish.then_some(Self { medals: run.medals, bests })
    }

    fn merge(&mut self, other: &Self) -> Gains {
        let medals = other.medals.combine(self.medals, |theirs, ours| theirs && !ours);
        self.medals = self.medals.combine(medals, |old, new| old || new);
        Gains { medals, ..self.bests.merge(&other.bests) }
    }
}

/// What has been achieved in one kind of Descent: with a species at a Pressure, or on a day.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct DescentProgress {
    /// The greatest depth that was reached, from 1.
    pub depth: u32,
    /// The furthest room that was reached, from 1.
    pub room: u32,
    /// Whether it was ever won.
    pub won: bool,
    /// The highest score of the runs that ended, and the fastest win.
    pub bests: Bests,
}

impl DescentProgress {
    fn merge(&mut self, other: &Self) -> Gains {
        self.depth = self.depth.max(other.depth);
        self.room = self.room.max(other.room);
        self.won |= other.won;
        self.bests.merge(&other.bests)
    }
}

/// What a run added to the progress. Assisted and unassisted runs are each measured against their own kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Gains {
    /// The medals that are new.
    pub medals: Medals,
    /// Whether the score is a new best.
    pub best_score: bool,
    /// Whether the time is a new best.
    pub best_time: bool,
}

/// Medals and bests.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    levels: BTreeMap<String, LevelProgress>,
    endless: Bests,
    daily: BTreeMap<String, Bests>,
    descents: BTreeMap<String, DescentProgress>,
    found: BTreeSet<String>,
    /// By level and then by fingerprint. No version displaces another, since neither copy of a merge knows the later.
    packs: BTreeMap<String, BTreeMap<String, LevelProgress>>,
    /// The bests of runs in company, by what their replays are filed under.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    together: BTreeMap<String, Bests>,
}

impl Progress {
    /// What has been achieved in the level with this name; nothing, if it was never won.
    pub fn level(&self, name: &str) -> LevelProgress {
        self.levels.get(name).copied().unwrap_or_default()
    }

    /// The bests of Endless.
    pub fn endless(&self) -> Bests {
        self.endless
    }

    /// The bests of the Daily of a date, written as `2026-12-25`.
    pub fn daily(&self, date: &str) -> Bests {
        self.daily.get(date).copied().unwrap_or_default()
    }

    /// Adds a run of a level. One without the finish medal adds nothing.
    pub fn record_level(&mut self, name: &str, run: &RunResult) -> Gains {
        let Some(earned) = LevelProgress::of(run) else { return Gains::default() };
        self.levels.entry(name.to_owned()).or_default().merge(&earned)
    }

    /// Not offered: what has been achieved in a level of a pack, as that level is now.
    #[doc(hidden)]
    pub fn pack_level(&self, version: &Version) -> LevelProgress {
        let versions = self.packs.get(&version.key);
        versions.and_then(|versions| versions.get(&version.fingerprint)).copied().unwrap_or_default()
    }

    /// Not offered: the highest score in any other version of that level.
    #[doc(hidden)]
    pub fn old_best(&self, version: &Version) -> Option<Marked> {
        let others = self.packs.get(&version.key)?.iter().filter(|(other, _)| **other != version.fingerprint);
        others.filter_map(|(_, level)| level.bests.score()).max_by_key(|best| (best.value, !best.assisted))
    }

    /// Not offered: whether any version of the level with this [key](Version::key) was won.
    #[doc(hidden)]
    pub fn has_won(&self, key: &str) -> bool {
        self.packs.contains_key(key)
    }

    /// Not offered: adds a run of a level of a pack. One without the finish medal adds nothing.
    #[doc(hidden)]
    pub fn record_pack_level(&mut self, version: &Version, run: &RunResult) -> Gains {
        let Some(earned) = LevelProgress::of(run) else { return Gains::default() };
        self.merge_pack_level(&version.key, &version.fingerprint, &earned)
    }

    fn merge_pack_level(&mut self, key: &str, fingerprint: &str, other: &LevelProgress) -> Gains {
        self.packs.entry(key.to_owned()).or_default().entry(fingerprint.to_owned()).or_default().merge(other)
    }

    /// Not offered: the bests of several players, in whatever has this [key](crate::Summary::key).
    #[doc(hidden)]
    pub fn together(&self, key: &str) -> Bests {
        self.together.get(key).copied().unwrap_or_default()
    }

    /// Not offered: adds a run of several players, which never touches the bests of one.
    #[doc(hidden)]
    pub fn record_together(&mut self, key: &str, run: &RunResult) -> Gains {
        self.together.entry(key.to_owned()).or_default().record_lasting(run)
    }

    /// Not offered: gives a level its finish medal, which opens the next, and no best.
    #[doc(hidden)]
    pub fn record_finish(&mut self, name: &str) -> Gains {
        let medals = Medals { finish: true, ..Medals::default() };
        self.levels.entry(name.to_owned()).or_default().merge(&LevelProgress { medals, ..Default::default() })
    }

    /// Adds a run of Endless.
    pub fn record_endless(&mut self, run: &RunResult) -> Gains {
        self.endless.record_lasting(run)
    }

    /// Adds a run of the Daily of a date.
    pub fn record_daily(&mut self, date: &str, run: &RunResult) -> Gains {
        self.daily.entry(date.to_owned()).or_default().record_lasting(run)
    }

    /// What has been achieved in the kind of Descent with this name, such as `cell:0` or `daily:2026-12-25`.
    pub fn descent(&self, name: &str) -> DescentProgress {
        self.descents.get(name).copied().unwrap_or_default()
    }

    /// The greatest depth of any Descent, or 0.
    pub fn depth(&self) -> u32 {
        self.descents.values().map(|descent| descent.depth).max().unwrap_or(0)
    }

    /// Whether the mutation with this name has ever been held.
    pub fn has_found(&self, mutation: &str) -> bool {
        self.found.contains(mutation)
    }

    /// Adds a mutation to those that have been held.
    pub fn record_found(&mut self, mutation: &str) {
        self.found.insert(mutation.to_owned());
    }

    /// Adds how far a Descent has come, which counts whether or not it is ever finished.
    pub fn record_depth(&mut self, name: &str, depth: u32, room: u32) {
        self.merge_descent(name, &DescentProgress { depth, room, ..DescentProgress::default() });
    }

    /// Adds a Descent that has ended. The finish medal stands for a win.
    pub fn record_descent(&mut self, name: &str, run: &RunResult) -> Gains {
        let won = run.medals.finish;
        let score = Pair::of(run.score, run.assisted);
        let fastest = if won { Pair::of(run.ticks, run.assisted) } else { Pair::default() };
        let bests = Bests { score, fastest, ..Bests::default() };
        self.merge_descent(name, &DescentProgress { won, bests, ..DescentProgress::default() })
    }

    /// Not offered: marks a Descent as won, which opens the next pressure, with no best.
    #[doc(hidden)]
    pub fn record_descent_won(&mut self, name: &str) {
        self.merge_descent(name, &DescentProgress { won: true, ..DescentProgress::default() });
    }

    fn merge_descent(&mut self, name: &str, other: &DescentProgress) -> Gains {
        self.descents.entry(name.to_owned()).or_default().merge(other)
    }

    /// Takes over whatever `other` has done better.
    pub fn merge(&mut self, other: &Self) {
        for (name, level) in &other.levels {
            self.levels.entry(name.clone()).or_default().merge(level);
        }
        for (date, bests) in &other.daily {
            self.daily.entry(date.clone()).or_default().merge(bests);
        }
        for (name, descent) in &other.descents {
            self.merge_descent(name, descent);
        }
        for (key, versions) in &other.packs {
            for (fingerprint, level) in versions {
                self.merge_pack_level(key, fingerprint, level);
            }
        }
        for (key, bests) in &other.together {
            self.together.entry(key.clone()).or_default().merge(bests);
        }
        self.found.extend(other.found.iter().cloned());
        self.endless.merge(&other.endless);
    }

    /// Reads a progress file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, SaveError> {
        super::read(bytes, PROGRESS_FORMAT)
    }

    /// The contents of a progress file.
    pub fn to_bytes(&self) -> Vec<u8> {
        super::write(self, PROGRESS_FORMAT)
    }
}
