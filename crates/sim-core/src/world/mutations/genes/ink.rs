//! A hit bursts into a shockwave.

use super::{Act, Gene};
use crate::event::{Event, EventKind};

pub(super) const GENE: Gene = Gene { answer, ..Gene::IDLE };

fn answer(act: &mut Act, event: Event) {
    if event.kind == EventKind::Hit {
        act.blast(act.cell().at, act.by_rank(240.0, 330.0));
    }
}
