//! A dash that is let go on the beat ends in a shockwave.

use super::{Act, BEAT_TICKS, Gene};
use crate::event::{Event, EventKind};

pub(super) const GENE: Gene = Gene { tick, answer };

/// Ticks either side of the beat that count as on it.
const WINDOW: u64 = 10;

fn answer(act: &mut Act, event: Event) {
    if event.kind == EventKind::Dash {
        act.organ().count = ((act.now() + WINDOW) % BEAT_TICKS <= 2 * WINDOW).into();
    }
}

fn tick(act: &mut Act) {
    act.organ().charge = (act.now() % BEAT_TICKS) as f32 / BEAT_TICKS as f32;
    if !act.player().is_dashing() && std::mem::take(&mut act.organ().count) > 0 {
        act.blast(act.cell().at, act.cell().radius + act.by_rank(130.0, 200.0));
    }
}
