//! A carom leaves a flail, which swings round the player.

use super::{Act, BAR_TICKS, Gene, SHOT_SPEED};
use crate::event::{Event, EventKind};
use crate::math::heading;

pub(super) const GENE: Gene = Gene { tick, answer };

const LENGTH: f32 = 85.0;
const DEGREES_A_TICK: u64 = 3;
/// One that a wall has held back by this many lengths comes off.
const SNAP: f32 = 3.0;

fn answer(act: &mut Act, event: Event) {
    if event.kind != EventKind::Carom {
        return;
    }
    if act.is_rested(1)
        && let Some(index) = act.fire(event.at, event.direction * SHOT_SPEED, act.by_rank(16.0, 22.0))
    {
        act.try_use(index, 1);
        act.show(event.at, event.radius);
    }
    act.rest(act.by_rank(3, 6) * BAR_TICKS / 2);
}

fn tick(act: &mut Act) {
    let cell = act.cell();
    let is_over = act.is_rested(BAR_TICKS);
    let arm = heading((act.now() * DEGREES_A_TICK % 360) as f32) * (cell.radius + LENGTH);
    let mut is_swinging = false;
    act.each_shot(|act, index| {
        let flail = *act.body(index);
        if act.uses(index) != 1 {
            return;
        } else if is_over || flail.at.distance(cell.at) > SNAP * arm.length() {
            // A second use lets it go for good.
            act.try_use(index, 2);
            return;
        }
        let wall = act.step.view().cast(Some(flail.group.into()), cell.at, arm, flail.radius);
        let place = cell.at + wall.map_or(arm, |wall| arm.clamp_length_max(wall.distance));
        act.renew(index, ((place - flail.at) * 14.0).clamp_length_max(1.5 * SHOT_SPEED));
        act.mark([flail.at, cell.at], flail.radius, 1);
        is_swinging = true;
    });
    if !is_swinging {
        act.rest(0);
    }
}
