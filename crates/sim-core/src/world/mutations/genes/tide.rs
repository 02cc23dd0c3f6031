//! Food is drawn into orbit, and spirals in. A shot that is spent nearby stays harmless, and is drawn near.

use super::{Act, BAR_TICKS, Gene};
use crate::event::{Event, EventKind};
use crate::obstacles::body::State;

pub(super) const GENE: Gene = Gene { tick, answer };

const SPEED: f32 = 260.0;
const GRIP: f32 = 0.08;
/// Ammunition stops this far off, which leaves room to get behind it.
const GAP: f32 = 110.0;

fn reach(act: &Act) -> f32 {
    act.cell().radius * 2.0 + act.by_rank(80.0, 150.0)
}

fn tick(act: &mut Act) {
    let centre = act.cell().at;
    act.each_bite(centre, reach(act), |act, index| {
        let inward = (centre - act.body(index).at).normalize_or_zero();
        act.carry(index, (inward + inward.perp() * 0.6) * SPEED, GRIP);
    });
    act.each_threat(centre, 2.0 * reach(act), |act, index| {
        let body = *act.body(index);
        // It is let go well before it can hurt again.
        if matches!(body.state, State::Dazed(left) if left > BAR_TICKS as u16) && act.is_ammunition(index) {
            let (inward, distance) = (centre - body.at).normalize_and_length();
            let beyond = distance - act.cell().radius - body.radius - GAP;
            act.carry(index, inward * (3.0 * beyond).clamp(0.0, SPEED), GRIP);
        }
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
