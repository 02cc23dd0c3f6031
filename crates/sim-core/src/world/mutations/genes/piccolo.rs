//! The lighter the player, the sooner the dash returns. It returns with a peep that dazes.

use super::{Act, Gene};
use crate::event::{Event, EventKind};
use crate::world::player::Dash;

pub(super) const GENE: Gene = Gene { tick, answer };

const PEEP_TICKS: u16 = 170;

/// From 1 at the least size to 0 at the largest.
fn lightness(act: &mut Act) -> f32 {
    let player = act.player();
    (player.largest - player.radius()).max(0.0) / (player.largest - player.smallest).max(1.0)
}

fn tick(act: &mut Act) {
    let lightness = lightness(act);
    act.organ().charge = lightness;
    let haste = (0.5 + lightness * act.by_rank(2.5, 5.0)).ceil() as u16;
    if let Dash::Cooling { left, .. } = &mut act.player().dash {
        *left = left.saturating_sub(haste).max(1);
    }
}

fn answer(act: &mut Act, event: Event) {
    if event.kind == EventKind::DashReady {
        let reach = event.radius + (0.4 + lightness(act)) * act.by_rank(160.0, 240.0);
        act.each_threat(event.at, reach, |act, index| _ = act.daze(index, PEEP_TICKS));
        act.show(event.at, reach);
    }
}
