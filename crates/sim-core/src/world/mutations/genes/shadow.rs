//! A hit drops the player out of reach, with time to gather what was lost.

use super::{Act, BAR_TICKS, Gene};
use crate::event::{Event, EventKind};

pub(super) const GENE: Gene = Gene { answer, ..Gene::IDLE };

fn answer(act: &mut Act, event: Event) {
    if event.kind == EventKind::Hit {
        act.submerge(act.by_rank(2, 3) * BAR_TICKS as u16);
        act.show_on_cell();
    }
}
