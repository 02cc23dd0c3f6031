//! Every word that the game shows a player, apart from those in level files and the causes of errors.

pub mod hud;
pub mod menus;
