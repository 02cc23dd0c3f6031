//! Where the window was left.

use serde::{Deserialize, Serialize};

/// The window when it last was not filling the screen. Not offered: it is for the game's own window.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct WindowPlace {
    /// The width and height inside its frame, in logical pixels.
    pub size: Option<[f32; 2]>,
    /// The top left corner of its frame, in physical pixels. Wayland does not tell.
    pub position: Option<[i32; 2]>,
    pub maximized: bool,
}
