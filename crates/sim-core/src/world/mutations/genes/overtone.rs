//! Each bank throws off a spark at a target.

use super::{Act, Gene};
use crate::event::Event;

pub(super) const GENE: Gene = Gene { answer, ..Gene::IDLE };

fn answer(act: &mut Act, event: Event) {
    if event.is_bank()
        && act.generation < 2
        && let Some(index) = act.shot(event.subject)
        && act.try_use(index, act.by_rank(1, 3))
    {
        let from = act.body(index).at;
        if act.fire_at_target(from, 600.0, 11.0) {
            act.show(event.at, event.radius);
        }
    }
}
