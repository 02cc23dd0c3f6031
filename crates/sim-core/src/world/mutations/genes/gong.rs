//! A dash into a wall, or into anything too heavy to ring, sends out a shockwave as heavy as the player.

use super::{Act, Gene};
use crate::event::{Event, EventKind};

pub(super) const GENE: Gene = Gene { answer, ..Gene::IDLE };

/// Only a dash meets a wall this fast.
const LEAST_SPEED: f32 = 450.0;

fn answer(act: &mut Act, event: Event) {
    let is_crash = event.kind == EventKind::Bump && event.subject.is_none() && event.speed > LEAST_SPEED;
    if is_crash || event.kind == EventKind::Thud {
        act.blast(act.cell().at, 100.0 + act.cell().radius * act.by_rank(5.0, 7.5));
    }
}
