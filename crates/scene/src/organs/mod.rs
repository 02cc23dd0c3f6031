//! How mutations look: their organs, what they do and what they leave in the water.

mod buds;
mod emblem;
mod figures;
mod marks;
mod motifs;
mod strokes;
mod triggers;

pub(crate) use buds::draw as draw_buds;
pub use emblem::draw_emblem;
pub use figures::family_color;
pub(crate) use marks::draw as draw_marks;
pub(crate) use triggers::Triggers;
