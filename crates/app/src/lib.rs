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
//! The devices turn an event into an intent (`input`). The screen on top (`screens`, in the stack of `menu`) turns
//! that into a command, and `app` carries it out. What is behind the menus is the one mode (`play`).

mod app;
mod career;
mod command;
mod dialog;
mod display;
mod event;
mod host;
mod input;
mod library;
mod menu;
mod messages;
mod options;
mod outbox;
mod pace;
mod play;
mod profile;
mod renderers;
mod screens;
mod serve;
mod share;
mod ui;
mod unlocks;
mod unsaved;

pub use app::App;
#[doc(hidden)]
pub use dialog::{Chosen, FileDialog};
pub use event::{Button, Event, PadInput, TouchPhase};
pub use host::{Diagnostics, Element, Request, Role, Screen, Status};
#[doc(hidden)]
pub use library::Errand;
#[doc(hidden)]
pub use play::{Indexer, Show, bites, fast_forward};
#[doc(hidden)]
pub use plinkton_editor::{Opened, Pointer, Subject};
#[doc(hidden)]
pub use renderers::{Renderers, Stop, Surface};
pub use serve::{Answer, serve};
#[doc(hidden)]
pub use share::{Export, Maker, Medium};
