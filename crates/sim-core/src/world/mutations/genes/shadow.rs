//! A hit drops the player out of reach, with time to gather what was lost.

use super::{Act, Gene};
use crate::BEAT_TICKS;
use crate::event::{Event, EventKind};

pub(super) const GENE: Gene = Gene { answer, ..Gene::IDLE };

fn answer(act: &mut Act, event: Event) {
    if event.kind == EventKind::Hit {
        act.submerge(act.by_rank(5, 7) * BEAT_TICKS as u16);
        act.show_on_cell();
    }
}
