//! What a dash sheds flies forward, ringing.

use super::super::effects::AIM_HELP;
use super::{Act, Gene};
use crate::event::{Event, EventKind};

pub(super) const GENE: Gene = Gene { tick, answer };

fn tick(act: &mut Act) {
    act.player().spits = true;
}

fn answer(act: &mut Act, event: Event) {
    if event.kind == EventKind::Dash {
        let way = act.lead(event.at, event.direction, AIM_HELP);
        act.fire_fan(event.at, way, 13.0, act.by_rank((2, 5.0), (4, 8.0)));
        act.show_on_cell();
    }
}
