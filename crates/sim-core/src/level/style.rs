//! The parts of a level that only its presentation reads.

use std::sync::Arc;

/// A level's look, sound and teaching.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Style {
    /// The colours of the water, and of whatever gives none of its own.
    pub palette: Palette,
    /// The voice of groups that choose none; `None` is the palette's.
    pub timbre: Option<Timbre>,
    /// Lines of teaching, shown one at a time.
    pub hints: Vec<Hint>,
    /// The score that earns a medal.
    pub par: Option<u64>,
    /// The level's own pictures, which [`Picture::Image`] indexes.
    pub images: Vec<Image>,
    /// Who made it.
    pub author: String,
    /// A line about it, for menus.
    pub description: String,
    /// Whether it has no music under its sounds.
    pub is_silent: bool,
}

/// A named set of colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Palette {
    /// Sunlit teal.
    #[default]
    Lagoon,
    /// Green forest water.
    Kelp,
    /// Violet dusk.
    Twilight,
    /// Near black, lit from below.
    Abyss,
}

/// A voice for an obstacle's notes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Timbre {
    /// Round and long.
    Bell,
    /// Thin and bright.
    Glass,
    /// Wooden and short.
    Marimba,
    /// A plucked string.
    Pluck,
    /// A drop of water.
    Drop,
}

/// An sRGB colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rgb(pub [u8; 3]);

/// An illustration for a group's obstacles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Picture {
    /// A pulsing jellyfish.
    Jellyfish,
    /// A small fish that faces the way it swims.
    Fish,
    /// A swaying stalk, rooted at the obstacle's place.
    Kelp,
    /// A bubble.
    Bubble,
    /// A gliding ray.
    Ray,
    /// A speck of plankton.
    Plankton,
    /// One of [`Style::images`].
    Image(usize),
    /// A creature, or a part of one, with its voice.
    Creature(Species),
}

/// How a creature looks and sounds. What it does is up to its group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Species {
    /// A spiny fish that swells.
    Puffer,
    /// A head, and the links behind it.
    Eel,
    /// A soft heart, and the shells on it.
    Clam,
    /// A body, and the claws on it.
    Crab,
    /// A small fish of a shoal.
    Minnow,
    /// Another cell.
    Rival,
    /// A hermit crab, and the plates of its shell.
    Hermit,
    /// A float, and the beads behind it.
    Siphonophore,
    /// An anglerfish, and its lure.
    Angler,
    /// A bell, and the tentacles behind it.
    BellJelly,
    /// A whale, with its fins, tail and barnacles.
    Whale,
}

/// A decoded picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    /// Pixels in a row.
    pub width: u32,
    /// Rows.
    pub height: u32,
    /// sRGB with straight alpha, four bytes a pixel, top row first.
    pub rgba: Arc<[u8]>,
}

/// A line of teaching.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hint {
    /// The words. `{move}` and `{dash}` stand for the controls of the device in use.
    pub text: String,
    /// What makes way for the next hint.
    pub until: Until,
    /// It is shown once the groups of this name have come and are gone, in place of any before it.
    pub after: Option<String>,
}

impl Hint {
    /// A hint that stays until something is done.
    pub fn new(text: impl Into<String>, until: Until) -> Self {
        Self { text: text.into(), until, after: None }
    }
}

/// What ends a [`Hint`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Until {
    /// The player has swum some way.
    Move,
    /// A bite.
    Eat,
    /// A dash.
    Dash,
    /// A carom.
    Carom,
    /// A shatter.
    Shatter,
    /// So many seconds have passed.
    Seconds(f32),
}
