//! A near miss dazes the threat, and gives the dash back.

use super::{Act, BAR_TICKS, Gene};
use crate::level::Kind;

pub(super) const GENE: Gene = Gene { tick, ..Gene::IDLE };

const GAP: f32 = 14.0;
const DAZE_TICKS: u16 = 120;

fn tick(act: &mut Act) {
    let rest = act.by_rank(3, 1) * BAR_TICKS;
    if !act.is_rested(rest) || act.player().is_dashing() {
        return;
    }
    let cell = act.cell();
    act.each_threat(cell.at, cell.radius + GAP, |act, index| {
        let group = act.body(index).group.into();
        if act.step.view().is_playable(group, Kind::Avoid) && act.daze(index, DAZE_TICKS) {
            act.player().refund_dash();
            act.rest(rest);
            act.show_on_cell();
        }
    });
}
