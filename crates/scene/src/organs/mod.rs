//! How mutations look: their organs, what they do and what they leave in the water.

mod emblem;
mod figures;
mod strokes;

pub use emblem::draw_emblem;
pub use figures::family_color;
