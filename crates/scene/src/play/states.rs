//! What mutations do to the cell itself: a shell, a prow, a beat to dash on, and being out of reach.

use std::f32::consts::{PI, TAU};

use glam::Vec2;
use render_api::{Color, Sprite};
use sim_core::{Dash, Mutation, Player, World};

use crate::beat;
use crate::drawing::{Drawing, ease_out};
use crate::effects::Moments;
use crate::organs::family_color;
use crate::palette::{bloom, pale};

/// Mother of pearl.
pub(crate) const NACRE: [Color; 3] = [Color::hex(0xffe2c8), Color::hex(0xd8c8ff), Color::hex(0xc0fff0)];
const SCALES: usize = 12;

fn charge(world: &World, player: &Player, mutation: Mutation) -> Option<f32> {
    world.organs_of(player.seat()).iter().find(|organ| organ.mutation == mutation).map(|organ| organ.charge)
}

pub(super) fn draw(drawing: &mut Drawing, player: &Player, at: Vec2, moments: &Moments) {
    let world = drawing.world;
    if beat::is_kept(world) {
        draw_beat(drawing, player, at);
    }
    if charge(world, player, Mutation::Keel).is_some_and(|charge| charge >= 1.0) {
        let color = pale(family_color(Mutation::Keel.family()), 0.3);
        let prow = Sprite::arc(at, player.reach() + 4.0, 6.0, 0.14);
        drawing.put(prow.angle(player.heading().to_angle() - 0.14 * PI).fill(color));
    }
    let broken = drawing.after(moments.parry, 0.6);
    if player.has_shell() {
        draw_shell(drawing, player, at, 0.0, 1.0);
    } else if broken > 0.0 && charge(world, player, Mutation::Nacre).is_some() {
        let flown = if drawing.look.reduced_motion { 0.3 } else { ease_out(1.0 - broken) };
        draw_shell(drawing, player, at, 90.0 * flown, broken);
    }
}

/// The halo throbs on the beat. For a player who has to dash on it, a ring closes in to say when.
fn draw_beat(drawing: &mut Drawing, player: &Player, at: Vec2) {
    let throb = drawing.throb();
    let reach = player.reach();
    let color = pale(drawing.colors.player, 0.6);
    drawing.put(Sprite::ring(at, reach + 2.0, 4.0).fill(bloom(color, 0.45 * throb)));
    let can_dash = matches!(player.dash(), Dash::Ready | Dash::Aiming);
    if can_dash && charge(drawing.world, player, Mutation::Downbeat).is_some() {
        let near = drawing.beats().fract();
        let color = pale(family_color(Mutation::Downbeat.family()), 0.3);
        let ring = Sprite::ring(at, reach + 70.0 * (1.0 - near), drawing.stroke(1.2 + 2.0 * near));
        drawing.put(ring.fill(color.fade(0.85 * near)));
    }
}

/// Scales of pearl fill the halo, or have flown so far from it.
fn draw_shell(drawing: &mut Drawing, player: &Player, at: Vec2, flown: f32, opacity: f32) {
    let depth = (player.reach() - player.radius()).max(6.0);
    for scale in 0..SCALES {
        let way = Vec2::from_angle(TAU * scale as f32 / SCALES as f32 + drawing.seconds * 0.3);
        let middle = player.radius() + depth * 0.55;
        let color = NACRE[scale % NACRE.len()];
        let half = Vec2::new(depth * 0.55, 1.15 * PI * middle / SCALES as f32);
        let sprite = Sprite::circle(at + way * (middle + flown), 1.0).squash(half).rotation(way);
        drawing.put(sprite.gradient(Color::WHITE, color).rim(color.brighten(0.55), 1.0).fade(opacity));
    }
}

/// The ripple over a cell that is under the play. It is drawn over whatever passes, so the cell is never lost.
pub(super) fn draw_ripple(drawing: &mut Drawing, player: &Player, at: Vec2, depth: f32) {
    let color = pale(drawing.colors.player, 0.7).fade(depth);
    let ripple = Sprite::flower(at, player.radius() + 4.0, 16).angle(drawing.seconds * 0.8);
    drawing
        .put(ripple.stroke(color, drawing.stroke(3.0)).glow(bloom(drawing.colors.player, 0.6 * depth), 12.0));
    for bubble in 0..4 {
        let risen = (drawing.seconds * 0.8 + bubble as f32 * 0.27).fract();
        let offset = Vec2::new((bubble as f32 * 2.4).sin() * 0.6, -0.5 - 1.3 * risen) * player.radius();
        drawing.put(Sprite::ring(at + offset, 3.0 + 3.0 * risen, 1.5).fill(color.fade(1.0 - risen)));
    }
}
