//! Pages of controls, words and pictures, and how they are painted.
//!
//! A page is laid out in units of its own: it is at least 640 of them wide and 720 high, in any window.

mod area;
mod icons;
mod logo;
mod motion;
mod page;
mod painter;
mod porthole;
mod text;
mod tokens;
mod widgets;

pub(crate) use area::Area;
pub(crate) use icons::{Icon, Medal};
pub(crate) use motion::{Hush, Motion, ease};
pub(crate) use page::{Drift, Page, Words};
pub(crate) use painter::{Ink, Painter, Theme};
pub(crate) use text::Type;
pub(crate) use tokens::Token;
pub(crate) use widgets::{NodeState, Widget};
