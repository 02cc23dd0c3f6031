//! Bumpers, which are lamps that light up as they kick, and flippers, which show their swing.

use std::f32::consts::TAU;

use glam::Vec2;
use render_api::{Color, Sprite};
use sim_core::level::Wall;
use sim_core::{Event, EventKind, World};

use super::stone::{RIM, Stone};
use super::{Paint, shape};
use crate::drawing::{Drawing, chevron, ease_out};
use crate::effects::Recent;
use crate::palette::{bloom, light, pale};

const KICK_SECONDS: f32 = 0.45;
/// A part with this many corners is round, and has arrowheads all about its middle.
const ROUND: usize = 8;
/// Along a straight side they are this far apart.
const PITCH: f32 = 34.0;
const MOST_ARROWS: f32 = 60.0;

pub(super) type Kicks = Recent<Event, 16>;

pub(super) fn is_bumper(wall: &Wall) -> bool {
    wall.bounce > 1.0
}

/// Whether an event is a bumper throwing a body or a player back.
pub(crate) fn is_kick(world: &World, event: &Event) -> bool {
    matches!(event.kind, EventKind::Bounce | EventKind::Bump)
        && event.wall.and_then(|wall| world.level().walls.get(wall as usize)).is_some_and(is_bumper)
}

pub(super) fn draw_bumper(drawing: &mut Drawing, stone: Stone, kicks: &Kicks) {
    let part = stone.part;
    let (at, rotation) = (part.at(drawing.lag), part.rotation(drawing.lag));
    let is_here = |kick: &Event| {
        kick.wall == Some(part.wall() as u32) && kick.at.distance(at) < part.radius() + kick.radius
    };
    let ages = kicks.younger(drawing.clock, KICK_SECONDS).filter(|(_, kick)| is_here(kick));
    let lit = ages.map(|(age, _)| 1.0 - age / KICK_SECONDS).fold(0.0, f32::max);
    let color = Paint::of(drawing, part.wall()).edge;
    let bright = pale(color, 0.2 + 0.7 * lit);
    let shape = shape(drawing, part);
    if stone.seams == 0 {
        let band = shape.fill(light(color, 0.45 * lit)).rim(bright, drawing.stroke(1.7 * RIM));
        drawing.put(band.glow(bloom(color, 0.4 + 0.5 * lit), 14.0));
    } else {
        drawing.put(shape.fill(light(color, 0.45 * lit)));
    }
    let width = drawing.stroke(2.2);
    if part.corners().len() >= ROUND {
        let radius = stone.clearance(Vec2::ZERO).min(part.radius());
        drawing.illuminate(at, radius * 2.0 + 30.0, color, 0.12 + 0.3 * lit);
        drawing.put(
            Sprite::circle(at, radius * 0.3).fill(drawing.colors.panel.mix(bright, lit)).rim(bright, width),
        );
        for way in (0..6).map(|index| rotation.rotate(Vec2::from_angle(TAU * index as f32 / 6.0))) {
            arrow(drawing, at + way * radius * (0.66 + 0.1 * lit), way, radius * 0.17, bright);
        }
        if lit > 0.0 && !drawing.look.reduced_motion {
            let wave = shape.squash(Vec2::splat(1.0 + 36.0 * ease_out(1.0 - lit) / radius));
            drawing.put(wave.stroke(light(bright, lit * lit), width));
        }
        return;
    }
    for side in (0..part.corners().len()).filter(|&side| !stone.is_seam(side)) {
        let [from, to] = stone.side(side).map(|end| at + rotation.rotate(end));
        let way = rotation.rotate(stone.outward(side));
        let size = ((stone.depth(side, Vec2::ZERO) - RIM) * 0.5).clamp(2.5, 7.0);
        let count = (from.distance(to) / PITCH).round().min(MOST_ARROWS);
        for index in 0..count as u32 {
            arrow(drawing, from.lerp(to, (index as f32 + 0.5) / count) - way * 2.0 * RIM, way, size, bright);
        }
    }
}

fn arrow(drawing: &mut Drawing, tip: Vec2, way: Vec2, size: f32, color: Color) {
    for stroke in chevron(tip, way, size, drawing.stroke(2.0)) {
        drawing.put(stroke.fill(color));
    }
}

/// Dots along the way that a flipper's tip goes, and an arrowhead where it stops.
pub(super) fn draw_swing(drawing: &mut Drawing, index: usize) {
    let wall = &drawing.world.level().walls[index];
    let corners = wall.parts.iter().flatten().copied();
    let Some(tip) = corners.max_by(|a, b| a.length_squared().total_cmp(&b.length_squared())) else { return };
    if wall.sway.is_some() || wall.spin != 0.0 || !drawing.shows(wall.at, tip.length()) {
        return;
    }
    let color = Paint::of(drawing, index).edge.fade(0.45);
    let arm = |share: f32| Vec2::from_angle((wall.angle + wall.flip * share).to_radians()).rotate(tip * 0.92);
    let count = (tip.length() * wall.flip.abs().to_radians() / 14.0).clamp(2.0, MOST_ARROWS) as u32;
    for dot in 1..count {
        drawing
            .put(Sprite::circle(wall.at + arm(dot as f32 / count as f32), drawing.stroke(1.6)).fill(color));
    }
    let way = arm(1.0).perp().normalize_or_zero() * wall.flip.signum();
    arrow(drawing, wall.at + arm(1.0), way, 6.0, color);
}
