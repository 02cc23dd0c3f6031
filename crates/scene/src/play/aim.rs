//! The aim line: where a dash would go, and what would come of it.

use std::f32::consts::FRAC_PI_4;

use glam::Vec2;
use render_api::{Color, Sprite};
use sim_core::{Dash, Outcome, Shot, Steer, Strike};

use crate::palette::{light, pale};
use crate::stage::{Stage, chevron, dashes};

/// The distance from one dot to the next.
const PITCH: f32 = 17.0;

pub(crate) fn draw(stage: &mut Stage, steer: Steer) {
    let world = stage.world;
    let is_aiming =
        |player: &&sim_core::Player| player.dash() == Dash::Aiming && world.outcome() == Outcome::Playing;
    let Some(player) = world.player().filter(is_aiming) else { return };
    let Some(aim) = world.aim(steer) else { return };
    let (at, radius) = (player.at() - player.step() * stage.lag, player.radius());
    let color = match aim.strike {
        Some((_, Strike::Hurts)) => pale(stage.colors.threat[0], 0.3),
        _ => pale(stage.colors.player, 0.7),
    };
    dots(stage, [at, aim.end], [player.reach() + 16.0, radius], color);
    stage.put(Sprite::circle(aim.end, radius).fill(color.fade(0.1)).rim(color.fade(0.7), stage.stroke(1.5)));
    let mut bar = |along: Vec2| {
        let arm = along * radius * 0.55;
        stage.put(Sprite::line(aim.end - arm, aim.end + arm, 4.0).fill(color));
    };
    match aim.strike {
        Some((id, Strike::Rings(shot))) => {
            draw_shot(stage, &shot, world.obstacles().get(id).map_or(0.0, |body| body.radius));
        }
        Some((_, Strike::Hurts)) => {
            [FRAC_PI_4, -FRAC_PI_4].into_iter().for_each(|angle| bar(Vec2::from_angle(angle)));
        }
        Some(_) => bar(aim.direction.perp()),
        None => {}
    }
}

fn draw_shot(stage: &mut Stage, shot: &Shot, radius: f32) {
    let gold = stage.colors.gold;
    let target = shot.target.and_then(|id| stage.world.obstacles().get(id));
    let color = if target.is_some() { pale(gold, 0.3) } else { gold.fade(0.65) };
    let last_leg = shot.bank.unwrap_or(shot.from);
    if let Some(bank) = shot.bank {
        dots(stage, [shot.from, bank], [radius, 8.0], color);
        stage.put(Sprite::ring(bank, 9.0, stage.stroke(2.2)).fill(color));
    }
    dots(stage, [last_leg, shot.end], [if shot.bank.is_some() { 8.0 } else { radius }, 12.0], color);
    for stroke in chevron(shot.end, (shot.end - last_leg).normalize_or(Vec2::X), 9.0, stage.stroke(3.0)) {
        stage.put(stroke.fill(color));
    }
    if let Some(target) = target {
        let (at, reach) = (target.at - target.step * stage.lag, target.radius + 20.0);
        stage.put(Sprite::ring(at, reach, stage.stroke(2.5)).fill(color).glow(light(gold, 0.5), 12.0));
        for dash in dashes(at, reach + 9.0, 5.0, 4, stage.seconds * 1.5) {
            stage.put(dash.fill(color));
        }
    }
}

/// Dots that march from one point to another, leaving `gaps` at the two ends.
fn dots(stage: &mut Stage, [from, to]: [Vec2; 2], gaps: [f32; 2], color: Color) {
    let (direction, length) = (to - from).normalize_and_length();
    let mut along = gaps[0] + (stage.seconds * 2.0).fract() * PITCH;
    while along < length - gaps[1] {
        let dot = Sprite::circle(from + direction * along, stage.stroke(2.6));
        stage.put(dot.fill(color).glow(light(color, 0.4), 6.0));
        along += PITCH;
    }
}
