//! What the app knows of the player's own and installed levels. It has the names of all, and more only of those shown.

mod errand;

use std::collections::HashMap;
use std::path::PathBuf;

pub use errand::Errand;
pub(crate) use errand::{Consent, Done, Job, Offer, Parcel};
use plinkton_formats::pack::{Entry, Kind, Pack, Version};
use plinkton_text as words;
use sim_core::World;

/// Levels that are remembered after they have left the screen.
const MOST_GLIMPSES: usize = 48;

/// What the menus show of a level that can be played. Its text is safe to print.
#[derive(Debug)]
pub(crate) struct Details {
    pub(crate) title: String,
    pub(crate) author: String,
    pub(crate) description: String,
    pub(crate) par: Option<u64>,
    pub(crate) version: Version,
    pub(crate) miniature: Option<World>,
}

impl Details {
    pub(crate) fn author_or<'a>(&'a self, of_pack: &'a str) -> &'a str {
        if self.author.is_empty() { of_pack } else { &self.author }
    }
}

/// A level's details, or a sentence for each of its errors.
pub(crate) type Glimpse = Result<Details, Vec<String>>;

struct Known {
    glimpse: Glimpse,
    /// Whether it is from before the last listing. It is still shown, until a new one comes.
    is_stale: bool,
}

#[derive(Default)]
pub(crate) struct Catalog {
    /// `None` until the host has answered.
    pub(crate) packs: Option<Vec<Pack>>,
    known: HashMap<PathBuf, Known>,
    /// One request at a time, so that leafing through a large pack leaves no queue behind.
    is_asking: bool,
}

impl Catalog {
    pub(crate) fn pack(&self, name: &str) -> Option<&Pack> {
        self.packs.as_ref()?.iter().find(|pack| pack.name == name)
    }

    /// The level that is named `PACK/STEM`, with its pack.
    pub(crate) fn level(&self, name: &str) -> Option<(&Pack, &Entry)> {
        let pack = self.pack(pack_of(name))?;
        Some((pack, pack.levels.iter().find(|level| level.name == name)?))
    }

    pub(crate) fn glimpse(&self, level: &Entry) -> Option<&Glimpse> {
        self.known.get(&level.file).map(|known| &known.glimpse)
    }

    pub(crate) fn details(&self, level: &Entry) -> Option<&Details> {
        self.glimpse(level)?.as_ref().ok()
    }

    /// What menus call a pack. One of a single level goes by that level's name.
    pub(crate) fn title<'a>(&'a self, pack: &'a Pack) -> &'a str {
        match pack.kind {
            Kind::Own => words::my_levels(),
            Kind::Loose => words::loose_levels(),
            Kind::Installed if !pack.about.title.is_empty() => pack.about.phrasebook.say(&pack.about.title),
            Kind::Installed => {
                self.only_level(pack).map_or(&pack.name, |level| pack.about.phrasebook.say(&level.title))
            }
        }
    }

    pub(crate) fn author<'a>(&'a self, pack: &'a Pack) -> &'a str {
        let of_level = self.only_level(pack).filter(|_| pack.about.author.is_empty());
        of_level.map_or(&pack.about.author, |level| &level.author)
    }

    fn only_level(&self, pack: &Pack) -> Option<&Details> {
        let [level] = &pack.levels[..] else { return None };
        self.details(level).filter(|_| pack.kind == Kind::Installed)
    }

    pub(crate) fn take_listing(&mut self, packs: Vec<Pack>) {
        self.packs = Some(packs);
        self.known.values_mut().for_each(|known| known.is_stale = true);
    }

    pub(crate) fn take_glimpses(&mut self, glimpses: Vec<(PathBuf, Glimpse)>) {
        self.is_asking = false;
        self.known
            .extend(glimpses.into_iter().map(|(file, glimpse)| (file, Known { glimpse, is_stale: false })));
    }

    /// What to ask the host for, now that these levels are on screen.
    pub(crate) fn look_at(&mut self, mut shown: Vec<Entry>) -> Option<Job> {
        if self.known.len() > MOST_GLIMPSES {
            self.known.retain(|file, _| shown.iter().any(|level| level.file == *file));
        }
        shown.retain(|level| self.known.get(&level.file).is_none_or(|known| known.is_stale));
        let is_due = !shown.is_empty() && !std::mem::replace(&mut self.is_asking, true);
        is_due.then_some(Job::Glimpse(shown))
    }
}

/// The `PACK` of `PACK/STEM`.
pub(crate) fn pack_of(level: &str) -> &str {
    level.split_once('/').map_or(level, |(pack, _)| pack)
}
