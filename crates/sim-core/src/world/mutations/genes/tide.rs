//! Food is drawn into orbit, and spirals in. A shot that is spent nearby stays harmless.

use super::{Act, BAR_TICKS, Gene};
use crate::event::{Event, EventKind};

pub(super) const GENE: Gene = Gene { tick, answer };

const SPEED: f32 = 260.0;
const GRIP: f32 = 0.08;

fn reach(act: &Act) -> f32 {
    act.cell().radius * 2.0 + act.by_rank(130.0, 230.0)
}

fn tick(act: &mut Act) {
    let centre = act.cell().at;
    act.each_bite(centre, reach(act), |act, index| {
        let inward = (centre - act.body(index).at).normalize_or_zero();
        act.carry(index, (inward + inward.perp() * 0.6) * SPEED, GRIP);
    });
}

fn answer(act: &mut Act, event: Event) {
    if event.kind == EventKind::Collect {
        act.show(act.cell().at, reach(act));
    } else if event.kind == EventKind::Spent
        && event.at.distance(act.cell().at) < 2.0 * reach(act)
        && let Some(index) = act.shot(event.subject)
    {
        act.daze(index, 3 * BAR_TICKS as u16);
    }
}
