//! A half of the player circles it, an octave up. It herds food in, and throws itself at threats.

use super::{Act, BAR_TICKS, Gene};
use crate::math::heading;

pub(super) const GENE: Gene = Gene { tick, ..Gene::IDLE };

const DEGREES_A_TICK: u64 = 2;
const GUARD: f32 = 60.0;

fn tick(act: &mut Act) {
    let cell = act.cell();
    let halves = act.by_rank(1, 2);
    let rest = act.by_rank(2, 1) * BAR_TICKS;
    if !act.is_rested(rest) {
        return;
    }
    for half in 0..halves {
        let way = heading(((act.now() * DEGREES_A_TICK + half * 180) % 360) as f32);
        let at = cell.at + way * (1.6 * cell.radius + 30.0);
        let radius = cell.radius / 2.0;
        act.mark([at, cell.at], radius, 1);
        act.each_bite(at, radius + GUARD, |act, index| act.carry(index, -way * 400.0, 0.3));
        if act.is_rested(rest) && act.fire_at_target(at, radius + 2.0 * GUARD, radius) {
            act.rest(rest);
            act.show(at, radius);
        }
    }
}
