//! Plinkton's deterministic simulation. It has no I/O, clock, window or sound.
//!
//! It can be used at three depths, each without the ones after it:
//!
//! | For | Start at |
//! |---|---|
//! | Collisions in any 2D game | [`Shape`], [`collide`] and [`bounce`]; [`Space`] and its [`Query`] for many bodies |
//! | Drifting, bouncing obstacles | [`Obstacles`] |
//! | The whole game | [`World`], made from a [`level::Level`] |
//!
//! Lengths are world units, with the origin at the top left and y down. Angles are degrees, clockwise.
//! Time goes in ticks of [`TICK_SECONDS`], and the same inputs give the same bits on every platform and
//! with any number of threads.

#![deny(clippy::disallowed_methods)]

mod collision;
mod event;
mod ignores;
mod input;
pub mod level;
pub mod limits;
mod math;
mod obstacles;
mod parts;
mod random;
mod rules;
mod side_table;
mod terrain;
mod walls;
mod world;

pub use collision::bounce::{bounce, bounce_with_restitution};
pub use collision::cast::{Hit, cast_ray, cast_shape};
pub use collision::distance::{Gap, contains_point, distance, point_distance};
pub use collision::points::{ContactPoint, Manifold, contact_points};
pub use collision::shape::{Piece, Shape, ShapeError};
pub use collision::space::filter::Filter;
pub use collision::space::query::Query;
pub use collision::space::walk::Slide;
pub use collision::space::{BodyId, Collision, Space};
pub use collision::{Contact, Pose, collide};
pub use event::{Event, EventKind, Subject, Trick};
pub use glam::Vec2;
pub use input::{Command, Input, Steer, Turn};
pub use math::{Rect, TICK_RATE, TICK_SECONDS, degrees, heading};
pub use obstacles::Obstacles;
pub use obstacles::outlines::Silhouette;
pub use obstacles::view::{Obstacle, Phase};
pub use rules::{Rules, RulesError};
pub use walls::WallPart;
pub use world::aim::{Aim, Obstruction, Strike};
pub use world::contest::{Contest, Pocket};
pub use world::descent::{Choice, Descent};
pub use world::goals::{Quota, Tally};
pub use world::incoming::Incoming;
pub use world::life::{Boss, Creature};
pub use world::mutations::{BAR_TICKS, BEAT_TICKS, Family, Mark, Mutation, Organ};
pub use world::pearls::Pearl;
pub use world::phases::Presence;
pub use world::player::{Dash, Player};
pub use world::shot::Shot;
pub use world::streak::Streak;
pub use world::{Outcome, Setup, StartError, World};

/// The old name of [`Streak`].
#[deprecated(note = "renamed to `Streak`")]
pub type Run = Streak;
