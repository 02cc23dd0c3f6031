//! Every word that the game shows a player, apart from those in level files.

pub mod hud;
pub mod menus;
