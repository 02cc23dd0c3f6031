//! The seam between Plinkton and its renderers.
//!
//! The game fills a [`Frame`] with plain data and a [`Renderer`] draws it. A frame is complete in itself, so
//! a renderer made a moment ago can draw it: swapping renderers and recovering from a lost device are the same.
//!
//! ```
//! use render_api::{Color, Frame, LayerId, Sprite, Vec2};
//!
//! let mut frame = Frame::new([1280, 720]);
//! let (centre, pink) = (Vec2::new(640.0, 360.0), Color::hex(0xff7a8c));
//! let body = Sprite::polygon(centre, 40.0, 5).angle(0.3).gradient(pink.fade(0.4), pink.fade(0.1));
//! frame.push(LayerId::Play, body.rim(pink, 2.5).glow(pink.fade(0.5).additive(), 24.0));
//! frame.push(LayerId::Play, Sprite::polygon(centre, 22.0, 5).stroke(pink.fade(0.6), 1.0));
//! frame.push(LayerId::Play, Sprite::circle(centre, 5.0).gradient(Color::WHITE, pink));
//! ```
//!
//! # Conventions
//!
//! - **Space.** Lengths are physical pixels of the frame, whatever a layer's resolution. The origin is the top
//!   left corner and y points down, so positive angles turn clockwise. Pixel (i, j) is sampled at its centre,
//!   (i + ½, j + ½).
//! - **Colour.** Values are sRGB-encoded and premultiplied by alpha, and are blended and filtered just as they
//!   are: nothing is converted to linear light. `result = source + (1 − source.alpha) × beneath`, so a colour
//!   with no alpha adds light.
//! - **Order.** The backdrop, then each layer from background to interface, each sprite over the one before.
//! - **Output.** Values are clamped to 0..=1 and dithered to eight bits once, at the end. The picture is opaque.

mod atlas;
mod backdrop;
mod color;
#[cfg(feature = "conformance")]
pub mod conformance;
mod fallback;
mod frame;
mod outline;
mod picture;
mod renderer;
mod sprite;
mod text;

pub use atlas::{Atlas, AtlasError, Image, Strip};
pub use backdrop::{Backdrop, Shafts};
pub use color::Color;
pub use fallback::{AUTO, Failure, StartError, Started, start};
pub use frame::{Frame, Layer, LayerId, Pass, Resolution};
pub use glam::Vec2;
pub use outline::{Outline, Outlines};
pub use picture::Picture;
pub use raw_window_handle;
pub use renderer::{Backend, Offscreen, RenderError, Renderer, Window, WindowOptions};
pub use sprite::{Shape, Sprite};
pub use text::{Align, Anchor, Font, FontError, Text, TextStyle};
