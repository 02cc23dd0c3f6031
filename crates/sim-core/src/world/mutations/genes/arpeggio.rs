//! Three bites charge a chord of great sparks, which the next dash lets fly. A rising bite counts double.

use super::super::effects::AIM_HELP;
use super::{Act, Gene};
use crate::event::{Event, EventKind};

pub(super) const GENE: Gene = Gene { tick, answer };

const BITES: u32 = 3;

fn tick(act: &mut Act) {
    act.has_counted(BITES);
}

fn answer(act: &mut Act, event: Event) {
    if event.kind == EventKind::Collect {
        let is_rising = act.step.streak.multiplier > act.step.multiplier_before;
        act.organ().count = (act.organ().count + 1 + u32::from(is_rising)).min(BITES);
    } else if event.is_own_dash() && act.has_counted(BITES) {
        act.organ().count = 0;
        let way = act.lead(event.at, event.direction, AIM_HELP);
        act.fire_fan(event.at, way, 24.0, act.by_rank((3, 20.0), (5, 18.0)));
        act.show_on_cell();
    }
}
