//! Plinkton's levels, pictures and typefaces, embedded.
//!
//! ```
//! use plinkton_assets::{FISH_BODY, FISH_TAIL};
//!
//! // Where to draw the tail's top left corner, relative to the body's.
//! let x = FISH_BODY.joint[0] - FISH_TAIL.pivot[0];
//! assert!(x < 0.0, "a fish faces right");
//! ```

mod illustrations;
#[deprecated(note = "the game's words are translatable now, and these stay as they were in 0.1")]
pub mod words;

pub use illustrations::*;

/// Quicksand Bold, unmodified, as TrueType. Its licence, `font/OFL.txt`, must go wherever it goes.
pub const FONT: &[u8] = include_bytes!("../font/Quicksand-Bold.ttf");

/// Faces for the scripts that [`FONT`] lacks: Cyrillic and Greek, Chinese, and Japanese. They have the same licence.
pub static FALLBACK_FONTS: [&[u8]; 3] = [
    SMALL_FALLBACK_FONT,
    include_bytes!("../font/NotoSansCJKsc-Bold-subset.otf"),
    include_bytes!("../font/NotoSansCJKjp-Bold-subset.otf"),
];

/// The first of those. Not offered: it is all that a browser loads before it needs more.
#[doc(hidden)]
pub static SMALL_FALLBACK_FONT: &[u8] = include_bytes!("../font/Comfortaa-Bold.ttf");

/// The game's icon: a PNG of 256 × 256 pixels, 8-bit RGBA.
pub const ICON: &[u8] = include_bytes!("../png/icon.png");

/// The built-in levels in campaign order, each as its name and its TOML text.
pub const LEVELS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/levels.rs"));

/// The rooms of the Descent, each as its name and its TOML text. Not offered: they change from release to release.
#[doc(hidden)]
pub const ROOMS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/rooms.rs"));

/// The arenas of Versus, each as its name and its TOML text. Not offered: they change from release to release.
#[doc(hidden)]
pub const ARENAS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/arenas.rs"));

/// The boss that ends no chapter, as a level. Not offered: it is for Endless and the Descent.
#[doc(hidden)]
pub const BELL_JELLY: &str = include_str!("../bell-jelly.toml");
