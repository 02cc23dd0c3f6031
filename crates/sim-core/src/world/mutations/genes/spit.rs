//! What a dash sheds flies forward, ringing.

use super::{Act, Gene};
use crate::event::{Event, EventKind};

pub(super) const GENE: Gene = Gene { tick, answer };

fn tick(act: &mut Act) {
    act.player().spits = true;
}

fn answer(act: &mut Act, event: Event) {
    if event.kind == EventKind::Dash {
        act.fire_fan(event.at, event.direction, 13.0, act.by_rank((2, 9.0), (4, 11.0)));
        act.show_on_cell();
    }
}
