//! What is shattered splits into ringing halves.

use super::{Act, Gene};
use crate::event::{Event, EventKind};

pub(super) const GENE: Gene = Gene { answer, ..Gene::IDLE };

fn answer(act: &mut Act, event: Event) {
    if event.kind == EventKind::Shatter && act.generation < 2 {
        let radius = (event.radius / 2.0).clamp(8.0, 20.0);
        act.fire_fan(event.at, event.direction, radius, act.by_rank((2, 80.0), (3, 60.0)));
        act.show(event.at, event.radius);
    }
}
