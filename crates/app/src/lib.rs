//! Plinkton's screens and flow: input in; frames, cues and requests out.

mod app;
mod event;
mod host;

pub use app::App;
pub use event::{Button, Event};
pub use host::{Diagnostics, Request, Screen, Status};
