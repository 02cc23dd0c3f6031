//! Plinkton's WGSL, embedded. Each constant is a whole module, with the entry points `vertex` and `fragment`.
//!
//! The shaders use no derivatives, multisampling or storage buffers, so every driver draws the same picture.

macro_rules! module {
    ($($file:literal),+) => { concat!($(include_str!(concat!("../wgsl/", $file, ".wgsl"))),+) };
}

/// Fills a canvas with the water: one triangle.
pub const BACKDROP: &str = module!("scene", "whole", "backdrop");

/// Draws a layer onto a canvas: a strip of four vertices for each instance, which is a `render_api::Sprite`.
pub const SPRITE: &str = module!("scene", "place", "distance", "sprite");

/// Lays the canvases over each other and dithers them to eight bits: one triangle.
pub const COMPOSE: &str = module!("whole", "compose");
