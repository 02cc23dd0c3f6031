//! How a run of Plinkton looks and sounds: a [`World`](sim_core::World) and its events in, a
//! [`Frame`](render_api::Frame) and [`Cue`](audio_api::Cue)s out.
//!
//! ```
//! use plinkton_scene::{Art, Controls, Look, Scene};
//! use sim_core::level::{Group, Kind, Level};
//! use sim_core::{Input, Setup, TICK_SECONDS, World};
//!
//! let mut level = Level::default();
//! level.groups.push(Group::new(Kind::Collect));
//! let mut world = World::new(level.into(), Setup::new(0))?;
//! let mut scene = Scene::tuned(&Art::new()?, &world);
//! let (mut frame, mut cues) = (render_api::Frame::new([1280, 720]), Vec::new());
//!
//! // Once for each tick:
//! world.tick(Input::default());
//! scene.observe(&world, &mut cues);
//!
//! // Once for each frame:
//! scene.advance(TICK_SECONDS);
//! frame.clear();
//! scene.draw(&world, 0.0, &Look::default(), &Controls::default(), &mut frame);
//! assert!(frame.sprite_count() > 100);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A scene reads no clock, so the same calls give the same frames and cues. The camera and the effects go by
//! ticks, and so pause and slow down with play; the water, shake and hit-stop go by [`Scene::advance`].

mod armor;
mod art;
mod beat;
mod camera;
mod cues;
mod dice;
mod drawing;
mod effects;
mod fight;
mod hud;
mod octave;
mod organs;
mod overview;
mod palette;
mod play;
mod scene;
mod sea;
mod seats;
mod settings;
mod sprite_cache;

pub use art::{Art, ArtError};
#[doc(hidden)]
pub use organs::{draw_emblem, family_color};
pub use palette::Colors;
pub use scene::Scene;
#[doc(hidden)]
pub use sea::creatures::{Brush, Pose};
#[doc(hidden)]
pub use seats::{crest, seat_color};
pub use settings::{Controls, Look, Stats};
