//! A ghost repeats each dash a bar later, as a shot as heavy as the player was.

use super::{Act, BAR_TICKS, Gene};
use crate::event::{Event, EventKind};

pub(super) const GENE: Gene = Gene { tick, answer };

fn answer(act: &mut Act, event: Event) {
    if event.kind == EventKind::Dash {
        for bars in 1..=act.by_rank(1, 2) {
            act.mark(
                [event.at, event.at + event.direction * 180.0],
                event.radius.min(36.0),
                bars * BAR_TICKS as u16,
            );
        }
    }
}

fn tick(act: &mut Act) {
    act.each_mark(|act, ghost| {
        if ghost.left == 0 {
            act.fire_fan(ghost.at, ghost.to - ghost.at, ghost.radius, (1, 0.0));
            act.show(ghost.at, ghost.radius);
        }
    });
}
