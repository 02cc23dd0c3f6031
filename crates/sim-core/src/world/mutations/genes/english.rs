//! Shots curve toward a target that is ahead of them.

use glam::Vec2;

use super::{Act, Gene};
use crate::math::{TICK_SECONDS, heading, turn_toward};

pub(super) const GENE: Gene = Gene { tick, ..Gene::IDLE };

const RANGE: f32 = 420.0;

fn tick(act: &mut Act) {
    let turn = heading(act.by_rank(80.0, 170.0) * TICK_SECONDS).y;
    act.each_shot(|act, index| {
        let shot = *act.body(index);
        let way = |to: Vec2| (to - shot.at).normalize_or_zero();
        let ahead = shot.velocity.normalize_or_zero();
        if let Some(target) = act.best_target(&shot, RANGE, |target| way(target.at).dot(ahead) > 0.5) {
            act.body(index).velocity = turn_toward(shot.velocity, way(target.at), turn);
            if act.try_use(index, 1) {
                act.show(shot.at, shot.radius);
            }
        }
    });
}
