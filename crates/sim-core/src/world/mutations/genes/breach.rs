//! A shot comes down as a bomb, where it first strikes or is spent.

use super::{Act, Gene};
use crate::event::{Event, EventKind};

pub(super) const GENE: Gene = Gene { answer, ..Gene::IDLE };

fn answer(act: &mut Act, event: Event) {
    let shot =
        if event.is_blow() { event.other } else { event.subject.filter(|_| event.kind == EventKind::Spent) };
    if let Some(index) = act.shot(shot)
        && act.try_use(index, 1)
    {
        // A spark makes a lesser bomb.
        let reach = act.step.bodies.list[index].radius.min(44.0) * act.by_rank(4.5, 6.5);
        act.blast(event.at, reach);
    }
}
