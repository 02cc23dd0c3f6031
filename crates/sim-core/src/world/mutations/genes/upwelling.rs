//! A carom leaves a whirlpool, which gathers food and keeps threats harmless.

use super::{Act, BAR_TICKS, Gene};
use crate::event::{Event, EventKind};

pub(super) const GENE: Gene = Gene { tick, answer };

fn answer(act: &mut Act, event: Event) {
    if event.kind == EventKind::Carom {
        let reach = act.by_rank(150.0, 220.0);
        act.mark([event.at; 2], reach, act.by_rank(3, 5) * BAR_TICKS as u16 / 2);
        act.show(event.at, reach);
    }
}

fn tick(act: &mut Act) {
    act.each_mark(|act, pool| {
        let swirl = |act: &mut Act, index: usize, pull: f32| {
            let inward = (pool.at - act.body(index).at).normalize_or_zero();
            act.carry(index, inward.perp() * 90.0 + inward * pull, 0.04);
        };
        act.each_bite(pool.at, 2.0 * pool.radius, |act, index| swirl(act, index, 160.0));
        act.each_threat(pool.at, pool.radius, |act, index| {
            if act.is_loose(index) {
                swirl(act, index, 0.0);
            }
            act.daze(index, 45);
        });
    });
}
