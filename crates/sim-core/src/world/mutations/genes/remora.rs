//! Pellets swim back to the player, and bring a little more with them. Only a few do at once, or hits would be free.

use super::{Act, Gene};
use crate::event::{Event, EventKind};
use crate::obstacles::body::State;

const SPEED: f32 = 320.0;

pub(super) const GENE: Gene = Gene { tick, answer };

fn tick(act: &mut Act) {
    if act.must_fast() {
        return;
    }
    let mut left = act.by_rank(1, 2);
    for slot in (0..act.step.pellets.worth.len()).rev() {
        if left > 0
            && let Some(index) = act.step.bodies.index(act.step.pellets.worth.id(slot))
            && act.body(index).state == State::Drifting
            && act.is_nearest(index)
        {
            let home = (act.cell().at - act.body(index).at).normalize_or_zero();
            act.carry(index, home * SPEED, 0.1);
            left -= 1;
        }
    }
}

fn answer(act: &mut Act, event: Event) {
    if event.kind == EventKind::Reclaim {
        let more = act.by_rank(0.2, 0.3);
        act.player().digest(more);
        act.show_on_cell();
    }
}
