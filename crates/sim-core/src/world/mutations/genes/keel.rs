//! A heavy player ploughs through stars: those that are loose ring, and the rest break.

use super::{Act, Gene, SHOT_SPEED};
use crate::world::player::Passing;

pub(super) const GENE: Gene = Gene { tick, ..Gene::IDLE };

/// It acts this far ahead, so that no point is ever touched.
const PROW: f32 = 26.0;

fn tick(act: &mut Act) {
    let cell = act.cell();
    // The aim line has to know whether it will still be heavy enough once the dash has shed.
    let radius = act.step.players[act.seat].radius_in_dash(act.step.context.rules);
    let charge = (radius / act.by_rank(32.0, 24.0)).min(1.0);
    act.organ().charge = charge;
    if charge < 1.0 {
        return;
    }
    let player = act.player();
    player.passes = player.passes.max(Passing::Stars);
    if !player.is_dashing() {
        return;
    }
    let ahead = player.heading;
    act.each_threat(cell.at, cell.radius + PROW, |act, index| {
        let star = *act.body(index);
        if act.step.context.traits(&star).spiked
            && (act.ring(index, ahead * 1.3 * SHOT_SPEED) || act.shatter(index, cell.at))
        {
            act.show(star.at, star.radius);
        }
    });
}
