//! The screens of the Descent.

mod between;
mod collection;
mod doors;
mod parts;
mod pause;
mod pearls;
mod replace;
mod results;
mod start;
mod tanks;

pub(super) use collection::Collection;
pub(super) use doors::Doors;
pub(super) use parts::{news, standing_of_saved};
pub(super) use pause::lay_out as lay_out_pause;
pub(super) use pearls::Pearls;
pub(super) use replace::Replace;
pub(super) use results::Results;
pub(super) use start::Start;
