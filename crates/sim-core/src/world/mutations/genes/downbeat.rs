//! A dash that is let go on the beat ends in a shockwave.

use super::{Act, BEAT_TICKS, Gene};
use crate::event::{Event, EventKind};

pub(super) const GENE: Gene = Gene { tick, answer };

/// Ticks either side of the beat that count as on it.
const WINDOW: u64 = 10;

fn reach(act: &Act) -> f32 {
    act.cell().radius + act.by_rank(130.0, 200.0)
}

fn answer(act: &mut Act, event: Event) {
    let is_on_beat = (act.now() + WINDOW) % BEAT_TICKS <= 2 * WINDOW;
    if event.is_own_dash() {
        act.organ().count = is_on_beat.into();
    } else if event.kind == EventKind::Dash && is_on_beat {
        act.blast(event.at, reach(act));
    }
}

fn tick(act: &mut Act) {
    act.organ().charge = (act.now() % BEAT_TICKS) as f32 / BEAT_TICKS as f32;
    if !act.player().is_dashing() && std::mem::take(&mut act.organ().count) > 0 {
        act.blast(act.cell().at, reach(act));
    }
}
