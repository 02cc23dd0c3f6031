//! Aiming stops time for the threats nearby, and burns mass.

use super::{Act, Gene};
use crate::math::TICK_SECONDS;
use crate::world::player::Dash;

pub(super) const GENE: Gene = Gene { tick, ..Gene::IDLE };

/// Radius burnt in a second.
const BURN: f32 = 1.0;

fn tick(act: &mut Act) {
    let player = act.player();
    if player.dash != Dash::Aiming || player.is_least() {
        act.organ().count = 0;
        return;
    }
    player.resize(player.radius() - BURN * TICK_SECONDS);
    let cell = act.cell();
    let reach = act.by_rank(300.0, 520.0);
    let linger = act.by_rank(45, 100);
    if std::mem::replace(&mut act.organ().count, 1) == 0 {
        act.show(cell.at, reach);
    }
    act.mark([cell.at; 2], reach, 1);
    act.each_threat(cell.at, reach, |act, index| {
        act.daze(index, linger);
        act.hold_still(index);
    });
}
