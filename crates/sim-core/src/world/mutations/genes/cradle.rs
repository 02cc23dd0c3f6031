//! A blow is passed on: what was struck flies on, ringing, at the next target.

use super::{Act, Gene};
use crate::event::{Event, EventKind};

pub(super) const GENE: Gene = Gene { answer, ..Gene::IDLE };

fn answer(act: &mut Act, event: Event) {
    if event.kind == EventKind::Shatter && act.generation < act.by_rank(1, 2) && event.other.is_some() {
        let radius = event.radius.clamp(12.0, 30.0);
        if act.fire_at_target(event.at, 420.0, radius) {
            act.show(event.at, radius);
        }
    }
}
