//! Plinkton's screens and flow: input in; frames, cues and requests out. It has no window, clock or I/O.
//!
//! ```
//! use std::time::Duration;
//!
//! use plinkton_app::{App, Event, Screen};
//!
//! let mut app = App::new(Default::default(), Default::default(), &["cpu"], 7, 20_000);
//! let mut frame = render_api::Frame::new([1280, 720]);
//! app.input(Event::Key { name: "Enter", label: "", down: true });
//! app.update(Duration::from_millis(50));
//! app.draw(&mut frame);
//! assert_eq!(app.status().screen, Screen::Play);
//! assert!(frame.sprite_count() > 0);
//! ```
//!
//! A screen (`screens`) lays out a page of items (`ui`) from the state, afresh for each frame. Devices (`input`)
//! become commands on that page, or the steering of a run (`play`); `app` carries the commands out.

mod app;
mod career;
mod command;
mod event;
mod host;
mod input;
mod messages;
mod options;
mod play;
mod screens;
mod ui;

pub use app::App;
pub use event::{Button, Event};
pub use host::{Diagnostics, Element, Request, Role, Screen, Status};
