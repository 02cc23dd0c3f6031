//! A spent shot comes back ringing, and stops harmless beside the player.

use super::{Act, BAR_TICKS, Gene, SHOT_SPEED};
use crate::event::{Event, EventKind};
use crate::math::{TICK_SECONDS, heading, turn_toward};
use crate::obstacles::body::State;

pub(super) const GENE: Gene = Gene { tick, answer };

const STOP: f32 = 130.0;

fn answer(act: &mut Act, event: Event) {
    if event.kind == EventKind::Spent
        && act.generation <= act.by_rank(0, 1)
        && let Some(index) = act.shot(event.subject)
        && act.try_use(index, 1)
    {
        act.renew(index, (act.cell().at - event.at).normalize_or_zero() * SHOT_SPEED);
        act.show(event.at, event.radius);
    }
}

fn tick(act: &mut Act) {
    let cell = act.cell();
    let turn = heading(240.0 * TICK_SECONDS).y;
    act.each_shot(|act, index| {
        if act.uses(index) == 0 {
            return;
        }
        let daze = act.by_rank(1, 2) * BAR_TICKS as u16;
        let shot = act.body(index);
        shot.velocity = turn_toward(shot.velocity, (cell.at - shot.at).normalize_or_zero(), turn);
        if shot.at.distance(cell.at) < cell.radius + shot.radius + STOP {
            shot.velocity *= 0.02;
            shot.state = State::Dazed(daze);
        }
    });
}
