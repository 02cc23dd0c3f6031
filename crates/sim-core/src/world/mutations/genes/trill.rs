//! A second dash follows the first at once, and its end scatters sparks at what is behind.

use super::{Act, BAR_TICKS, Gene};
use crate::event::Event;

pub(super) const GENE: Gene = Gene { tick, answer };

fn answer(act: &mut Act, event: Event) {
    if event.is_own_dash() {
        act.organ().count = 1;
    }
}

fn tick(act: &mut Act) {
    let rest = act.by_rank(3, 2) * BAR_TICKS / 2;
    let has_just_ended = !act.player().is_dashing() && std::mem::take(&mut act.organ().count) > 0;
    if act.is_rested(rest) && has_just_ended {
        act.player().refund_dash();
        act.rest(rest);
        let back = -act.player().heading;
        let way = act.lead(act.cell().at, back, 90.0);
        act.fire_fan(act.cell().at, way, 10.0, act.by_rank((3, 50.0), (5, 35.0)));
        act.show_on_cell();
    }
}
