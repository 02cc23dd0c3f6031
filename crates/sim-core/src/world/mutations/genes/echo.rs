//! A ghost repeats each dash a bar later, as a shot as heavy as the player was. Other organs answer it as a dash.

use super::{Act, BAR_TICKS, Gene};
use crate::event::Event;

pub(super) const GENE: Gene = Gene { tick, answer };

fn answer(act: &mut Act, event: Event) {
    if event.is_own_dash() {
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
            act.haunt(ghost.at, (ghost.to - ghost.at).normalize_or_zero(), ghost.radius);
            act.show(ghost.at, ghost.radius);
        }
    });
}
