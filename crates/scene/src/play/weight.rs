//! What the player's weight shows as: plates of armour in its halo, and a bow wave.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::Vec2;
use render_api::Sprite;
use sim_core::{Dash, Player};

use crate::armor;
use crate::drawing::{Drawing, ease_out};
use crate::effects::Moments;
use crate::palette::{bloom, light, pale};

const PLATES: u32 = 6;
/// The share of its part of the circle that a plate covers.
const COVER: f32 = 0.84;
const PARRY_SECONDS: f32 = 0.6;

pub(super) fn draw(drawing: &mut Drawing, player: &Player, at: Vec2, moments: &Moments) {
    if matches!(player.dash(), Dash::Dashing { .. }) {
        draw_bow_wave(drawing, player, at);
    }
    let Some(grown) = armor::grown(drawing.world, player) else { return };
    let gold = pale(drawing.colors.gold, 0.15);
    let width = ((player.reach() - player.radius()) * 0.5).clamp(3.0, 7.0);
    let radius = player.radius() + 2.5 + width;
    if player.is_armored() {
        // The plates close in from outside.
        let radius = radius + 26.0 * drawing.pop(moments.armored, 0.45);
        for plate in plates(at, radius, width, 1.0) {
            drawing.put(plate.fill(gold).glow(bloom(gold, 0.5), 9.0));
        }
    } else {
        plates(at, radius - width / 4.0, width / 2.0, grown)
            .for_each(|plate| drawing.put(plate.fill(gold.fade(0.5))));
    }
    let left = drawing.after(moments.parry, PARRY_SECONDS);
    if left > 0.0 {
        let flown = if drawing.look.reduced_motion { 0.3 } else { ease_out(1.0 - left) };
        drawing.illuminate(at, radius + 140.0, gold, 0.35 * left * left);
        for (index, mut plate) in plates(at, radius + 10.0, width, 1.0).enumerate() {
            plate.centre += Vec2::from_angle(start(index as u32) + PI * COVER / PLATES as f32) * 80.0 * flown;
            drawing.put(plate.fill(gold.fade(left)).glow(light(gold, 0.5 * left), 9.0));
        }
    }
}

fn start(plate: u32) -> f32 {
    TAU * (plate as f32 + (1.0 - COVER) / 2.0) / PLATES as f32 - FRAC_PI_2
}

/// As many plates as make up `share` of the whole ring.
fn plates(at: Vec2, radius: f32, width: f32, share: f32) -> impl Iterator<Item = Sprite> {
    (0..PLATES).filter_map(move |index| {
        let whole = (share * PLATES as f32 - index as f32).min(1.0);
        (whole > 0.0)
            .then(|| Sprite::arc(at, radius, width, whole * COVER / PLATES as f32).angle(start(index)))
    })
}

/// The heavier the player, the more water a dash pushes before it.
fn draw_bow_wave(drawing: &mut Drawing, player: &Player, at: Vec2) {
    let heft = armor::heft(drawing.world, player);
    let color = pale(drawing.colors.player, 0.6);
    for wave in 0..3 {
        let strength = (heft * 3.0 - wave as f32).min(1.0) * (0.8 - 0.2 * wave as f32);
        if strength > 0.0 {
            let sweep = 0.36 - 0.06 * wave as f32;
            let arc = Sprite::arc(at, player.reach() + 8.0 + 10.0 * wave as f32, 3.5, sweep);
            drawing.put(arc.angle(player.heading().to_angle() - sweep * PI).fill(light(color, strength)));
        }
    }
}
