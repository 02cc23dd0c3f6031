//! Finding the way in an arena larger than the frame: a small map, and pointers to goals out of view.

use glam::Vec2;
use render_api::{Color, Sprite};
use sim_core::level::Kind;
use sim_core::{Obstacle, Outcome, Presence, Rect};

use super::{Hud, MARGIN};
use crate::drawing::chevron;
use crate::overview::{Overview, is_goal};
use crate::palette::{light, pale};
use crate::play::Paint;

/// The most room that the map takes, at the usual text size.
const LARGEST: Vec2 = Vec2::new(210.0, 140.0);
const PADDING: f32 = 6.0;
/// More parts of walls than this would be a smear, so the map leaves them all out.
const MOST_WALLS: usize = 2000;
/// With more goals than this in sight, the player needs no pointing.
const PLENTY: u32 = 6;
/// The radius of a pointer, with its arrowhead.
const POINTER: f32 = 28.0;

/// Where the map goes, if the frame does not show the whole arena.
pub(super) fn area(hud: &Hud) -> Option<Rect> {
    let arena = hud.drawing.world.level().arena.size;
    let size = arena * (LARGEST.min(hud.size * 0.24) / arena).min_element() + 2.0 * PADDING;
    let is_larger = arena.cmpgt(hud.drawing.visible.size() + 1.0).any();
    is_larger.then(|| Rect { min: hud.size - MARGIN - size, max: hud.size - MARGIN })
}

pub(super) fn draw(hud: &mut Hud, overview: &Overview, area: Rect) -> Rect {
    let world = hud.drawing.world;
    let colors = hud.drawing.colors;
    let lag = hud.drawing.lag;
    let arena = world.level().arena.size;
    let scale = (area.size().x - 2.0 * PADDING) / arena.x;
    let place = |point: Vec2| area.min + PADDING + point.clamp(Vec2::ZERO, arena) * scale;
    hud.panel(area, 8.0, 0.8);
    let min = place(hud.drawing.visible.min);
    let max = place(hud.drawing.visible.max);
    let window = Sprite::rounded_box(min.midpoint(max), (max - min) / 2.0, 2.0);
    hud.put(window.fill(light(colors.accent, 0.07)).rim(colors.accent.fade(0.45), 1.0));
    for part in world.walls().iter().filter(|_| world.walls().len() <= MOST_WALLS) {
        let opacity = match world.wall_presence(part.wall()) {
            Presence::Present if world.wall_stops(part.wall(), None) => 0.75,
            Presence::Present | Presence::Coming(_) => 0.25,
            _ => continue,
        };
        let paint = Paint::of(hud.drawing, part.wall());
        let color = if paint.is_dyed { paint.edge } else { colors.muted };
        let centre = place(part.at(lag));
        let rotation = part.rotation(lag);
        let corner = |corner: &Vec2| place(part.at(lag) + rotation.rotate(*corner) * part.radius()) - centre;
        let outline = hud.drawing.frame.outlines.add(part.corners().iter().map(corner));
        hud.put(Sprite::outline(centre, outline, 1.0).fill(color.fade(opacity)));
    }
    for body in overview.bulk.iter().filter_map(|&id| world.obstacles().get(id)) {
        let bulk = Sprite::polygon(place(body.at), (body.radius * scale).max(1.6), 6);
        hud.put(bulk.fill(colors.threat[0].fade(0.8)));
    }
    let size = if overview.mapped.len() > 40 { 1.5 } else { 2.6 };
    for body in overview.mapped.iter().filter_map(|&id| world.obstacles().get(id)) {
        hud.put(token(hud, &body, place(body.at), size));
    }
    for player in world.present_players() {
        hud.put(Sprite::circle(place(player.at()), 3.0));
        hud.put(Sprite::ring(place(player.at()), 6.0, 1.3).fill(crate::seat_color(player.seat())));
    }
    area
}

/// Points, from the frame's edge, to the nearest goals beyond it, keeping off the panels along the bottom.
pub(super) fn draw_pointers(hud: &mut Hud, overview: &Overview, panels: [Rect; 2]) {
    let world = hud.drawing.world;
    let Some(player) = crate::seats::leader(world)
        .filter(|_| world.room_outcome() == Outcome::Playing && overview.goals_in_sight <= PLENTY)
    else {
        return;
    };
    let track = Rect { min: Vec2::new(0.0, hud.top()), max: hud.size }.grown(-POINTER - 6.0);
    let from = hud.locate(player.at()).max(track.min).min(track.max);
    let mut taken = arrayvec::ArrayVec::<Vec2, 3>::new();
    for body in overview.nearest.iter().filter_map(|&(_, id)| world.obstacles().get(id)) {
        if hud.drawing.shows(body.at, 0.0) || !is_goal(world, &body) {
            continue;
        }
        let direction = (hud.locate(body.at - body.step * hud.drawing.lag) - from).normalize_or(Vec2::X);
        let edges = Vec2::select(direction.cmpgt(Vec2::ZERO), track.max, track.min);
        let mut at =
            from + direction * ((edges - from).abs() / direction.abs().max(Vec2::splat(1e-6))).min_element();
        for panel in panels.map(|panel| panel.grown(POINTER)) {
            if (panel.min.x..panel.max.x).contains(&at.x) && panel.min.y > track.min.y {
                at.y = at.y.min(panel.min.y);
            }
        }
        if taken.iter().any(|other| other.distance(at) < 1.5 * POINTER) {
            continue;
        }
        let opacity = if taken.is_empty() { 1.0 } else { 0.6 };
        taken.push(at);
        hud.put(
            Sprite::circle(at, 14.0)
                .fill(hud.drawing.colors.panel.fade(0.6))
                .rim(Color::WHITE.fade(0.5), 1.4)
                .fade(opacity),
        );
        hud.put(token(hud, &body, at, 6.0).fade(opacity));
        let tip = at + direction * (POINTER - 3.0 * hud.drawing.pulse(1.2, 0.0));
        for stroke in chevron(tip, direction, 7.0, 3.2) {
            hud.put(stroke.fill(Color::WHITE.fade(opacity)));
        }
    }
}

/// A dot for a bite, and a star for something to shatter.
fn token(hud: &Hud, body: &Obstacle, at: Vec2, radius: f32) -> Sprite {
    match body.kind {
        Kind::Avoid => {
            Sprite::star(at, radius * 1.6, 5, 0.5).rotation(Vec2::NEG_Y).fill(hud.drawing.colors.gold)
        }
        _ => Sprite::circle(at, radius).fill(pale(hud.drawing.colors.food[0], 0.2)),
    }
}
