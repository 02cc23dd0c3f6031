//! What a hit costs: a shell, mass or health.

use super::tick::Step;
use crate::math::heading;
use crate::obstacles::body::Body;

/// The pellets that a toll is knocked off in, their speed, and the ticks for which they can be chased.
const PELLETS: u8 = 4;
const SPEED: f32 = 760.0;
const LIFE_TICKS: u16 = 480;

pub(super) fn take_hit(step: &mut Step, seat: usize) {
    let player = &mut step.players[seat];
    if std::mem::take(&mut player.has_shell) {
        return;
    }
    match step.level.player.toll.filter(|_| !player.is_least()) {
        Some(share) => knock_off(step, seat, share),
        None => player.take_hit(),
    }
}

pub(super) fn knock_off(step: &mut Step, seat: usize, share: f32) {
    let player = &mut step.players[seat];
    let before = player.radius();
    player.resize(before * (1.0 - share));
    let worth = (before - player.radius()) / f32::from(PELLETS);
    for number in 0..PELLETS {
        let way = heading(360.0 * (f32::from(number) + 0.5) / f32::from(PELLETS)).rotate(player.heading);
        let pellet =
            Body { velocity: way * SPEED, ..Body::new(player.at(), 1.5 * step.context.rules.pellet_radius) };
        step.pellets.drop(step.context, step.bodies, step.spawner, pellet, (worth, LIFE_TICKS));
    }
}
