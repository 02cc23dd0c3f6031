//! The English of release 0.1. The game takes its words from Fluent files instead.

#![allow(deprecated, reason = "these are the deprecated items")]

pub mod hud;
pub mod menus;
