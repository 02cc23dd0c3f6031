//! A dash dives under threats, and strikes only ammunition.

use super::{Act, Gene};
use crate::event::Event;
use crate::world::player::Passing;

pub(super) const GENE: Gene = Gene { tick, answer };

fn tick(act: &mut Act) {
    act.player().passes = Passing::Threats;
    if act.player().is_dashing() {
        act.submerge(act.by_rank(50, 120));
    }
}

fn answer(act: &mut Act, event: Event) {
    if event.is_own_dash() {
        act.show_on_cell();
    }
}
