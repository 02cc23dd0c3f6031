//! Plinkton's deterministic simulation.

mod input;
pub mod level;
pub mod limits;
mod math;
mod rules;

pub use glam::Vec2;
pub use input::{Input, Steer};
pub use math::{Rect, TICK_RATE, TICK_SECONDS, degrees, heading};
pub use rules::{Rules, RulesError};
