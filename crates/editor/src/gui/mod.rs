//! egui, between the host's input and a [`Frame`](render_api::Frame)'s sprites.

mod input;
mod paint;
pub(crate) mod theme;

use glam::Vec2;
pub(crate) use input::Inputs;
pub use input::{Button, Input};
pub(crate) use paint::{Inset, paint};

pub(crate) fn vec(point: egui::Pos2) -> Vec2 {
    Vec2::new(point.x, point.y)
}

pub(crate) fn rect(area: egui::Rect) -> sim_core::Rect {
    sim_core::Rect { min: vec(area.min), max: vec(area.max) }
}
