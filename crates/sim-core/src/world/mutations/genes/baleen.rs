//! The player eats the shards of what is struck.

use super::{Act, Gene};
use crate::event::Event;

pub(super) const GENE: Gene = Gene { answer, ..Gene::IDLE };

fn answer(act: &mut Act, event: Event) {
    if event.is_blow() && event.at.distance(act.cell().at) < act.by_rank(600.0, 1000.0) && !act.must_fast() {
        let worth = act.by_rank(1.0, 1.6);
        act.player().digest(worth);
        act.show(event.at, event.radius);
    }
}
