//! Each bite lulls the threats nearby.

use super::{Act, Gene};
use crate::event::{Event, EventKind};

pub(super) const GENE: Gene = Gene { answer, ..Gene::IDLE };

fn answer(act: &mut Act, event: Event) {
    if event.kind == EventKind::Collect {
        let reach = act.cell().radius + act.by_rank(150.0, 230.0);
        act.each_threat(event.at, reach, |act, index| _ = act.daze(index, act.by_rank(130, 220)));
        act.show(event.at, reach);
    }
}
