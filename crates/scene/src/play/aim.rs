//! The aim line: where a dash would go, and what would come of it.

use std::f32::consts::FRAC_PI_4;

use glam::Vec2;
use render_api::{Color, Sprite};
use sim_core::level::{Health, Kind, Weakness};
use sim_core::{Dash, Obstacle, Outcome, Player, Shot, Steer, Strike, World};

use crate::drawing::{Drawing, chevron, dashes};
use crate::palette::{light, pale};

/// The distance from one dot to the next.
const PITCH: f32 = 17.0;

pub(crate) fn draw(drawing: &mut Drawing, player: &Player, steer: Steer) {
    let world = drawing.world;
    if player.dash() != Dash::Aiming || !player.is_swimming() || world.room_outcome() != Outcome::Playing {
        return;
    }
    let aim = world.aim_of(player, steer);
    let at = player.at() - player.step() * drawing.lag;
    let radius = player.radius();
    let struck = aim.strike.and_then(|(id, _)| world.obstacles().get(id));
    let rammed = struck.filter(|body| world.yields_to(player, body));
    let color = match aim.strike {
        Some((_, Strike::Hurts)) => pale(drawing.colors.threat[0], 0.3),
        _ if rammed.is_some() => pale(drawing.colors.gold, 0.3),
        _ => pale(drawing.colors.player, 0.7),
    };
    dots(drawing, [at, aim.end], [player.reach() + 16.0, radius], color);
    drawing
        .put(Sprite::circle(aim.end, radius).fill(color.fade(0.1)).rim(color.fade(0.7), drawing.stroke(1.5)));
    let mut bar = |along: Vec2| {
        let arm = along * radius * 0.55;
        drawing.put(Sprite::line(aim.end - arm, aim.end + arm, 4.0).fill(color));
    };
    match aim.strike {
        Some((_, Strike::Rings(shot))) => struck.iter().for_each(|body| draw_shot(drawing, &shot, body)),
        Some((_, Strike::Hurts)) => {
            [FRAC_PI_4, -FRAC_PI_4].into_iter().for_each(|angle| bar(Vec2::from_angle(angle)));
        }
        Some(_) if rammed.is_none() => bar(aim.direction.perp()),
        _ => {}
    }
    if let Some(body) = rammed.filter(|_| !matches!(aim.strike, Some((_, Strike::Hurts)))) {
        draw_target(drawing, &body);
    }
}

fn draw_shot(drawing: &mut Drawing, shot: &Shot, body: &Obstacle) {
    let radius = body.radius;
    let gold = drawing.colors.gold;
    let target = shot.target.and_then(|id| drawing.world.obstacles().get(id));
    let color = if target.is_some() { pale(gold, 0.3) } else { gold.fade(0.65) };
    let last_leg = shot.bank.unwrap_or(shot.from);
    if let Some(bank) = shot.bank {
        dots(drawing, [shot.from, bank], [radius, 8.0], color);
        drawing.put(Sprite::ring(bank, 9.0, drawing.stroke(2.2)).fill(color));
    }
    dots(drawing, [last_leg, shot.end], [if shot.bank.is_some() { 8.0 } else { radius }, 12.0], color);
    let way = (shot.end - last_leg).normalize_or(Vec2::X);
    if target.is_none() && is_stopped(drawing.world, shot, body) {
        // The same bar as for a dash that would only thud.
        let arm = way.perp() * 15.0;
        let bar = Sprite::line(shot.end - arm, shot.end + arm, drawing.stroke(5.0));
        return drawing.put(bar.fill(pale(drawing.colors.player, 0.7)));
    }
    for stroke in chevron(shot.end, way, 9.0, drawing.stroke(3.0)) {
        drawing.put(stroke.fill(color));
    }
    if let Some(target) = target {
        draw_target(drawing, &target);
    }
}

/// Whether a shot of this body ends at something that not every shot hurts.
fn is_stopped(world: &World, shot: &Shot, body: &Obstacle) -> bool {
    let mut is_stopped = false;
    world.obstacles().near(shot.end, body.radius, |other| {
        let group = &world.obstacles().groups()[other.group];
        let is_proof = group.health == Health::Unbreakable || group.weakness != Weakness::Shot;
        is_stopped |= is_proof && other.kind == Kind::Avoid && other.id != body.id;
    });
    is_stopped
}

/// Marks what would be hurt.
fn draw_target(drawing: &mut Drawing, target: &Obstacle) {
    let gold = drawing.colors.gold;
    let color = pale(gold, 0.3);
    let at = target.at - target.step * drawing.lag;
    let reach = target.radius + 20.0;
    drawing.put(Sprite::ring(at, reach, drawing.stroke(2.5)).fill(color).glow(light(gold, 0.5), 12.0));
    for dash in dashes(at, reach + 9.0, 5.0, 4, drawing.seconds * 1.5) {
        drawing.put(dash.fill(color));
    }
}

/// Dots that march from one point to another, leaving `gaps` at the two ends.
fn dots(drawing: &mut Drawing, [from, to]: [Vec2; 2], gaps: [f32; 2], color: Color) {
    let (direction, length) = (to - from).normalize_and_length();
    let mut along = gaps[0] + (drawing.seconds * 2.0).fract() * PITCH;
    while along < length - gaps[1] {
        let dot = Sprite::circle(from + direction * along, drawing.stroke(2.6));
        drawing.put(dot.fill(color).glow(light(color, 0.4), 6.0));
        along += PITCH;
    }
}
