//! Pellets: drops of the player, to be eaten back.

use glam::vec2;
use render_api::{Color, Sprite};
use sim_core::Phase;

use super::bodies::Figure;
use super::{EYE, friends};
use crate::drawing::Drawing;
use crate::palette::{light, pale};

/// The dots that lead from a lost pellet toward its player.
const LEADS: u32 = 3;

pub(super) fn draw(drawing: &mut Drawing, figure: &Figure) {
    // In company it is anybody's, and so has nobody's colour.
    let own = drawing.colors.player;
    if crate::seats::is_company(drawing.world) {
        drawing.colors.player = drawing.colors.food[0];
    }
    draw_drop(drawing, figure);
    drawing.colors.player = own;
}

fn draw_drop(drawing: &mut Drawing, figure: &Figure) {
    let ripeness = if let Phase::Shed(progress) = figure.body.phase { 0.35 + 0.4 * progress } else { 1.0 };
    let color = drawing.colors.player;
    let drop = figure.shape.gradient(pale(color, 0.85), color).glow(light(color, 0.6), 9.0);
    drawing.put(drop.fade(ripeness));
    // Only a hit knocks off larger ones.
    if figure.body.radius > drawing.world.setup().rules.pellet_radius {
        draw_lost(drawing, figure);
    }
}

/// It has the player's face and halo, looks for its way home, and shows how long it has.
fn draw_lost(drawing: &mut Drawing, figure: &Figure) {
    let at = figure.at;
    let radius = figure.body.radius;
    let color = pale(drawing.colors.player, 0.55);
    let Some(player) = crate::seats::nearest(drawing.world, at)
        .filter(|_| !matches!(figure.body.phase, Phase::Exploding(_)))
    else {
        return;
    };
    let (home, distance) = (player.at() - at).normalize_and_length();
    drawing.illuminate(at, 70.0, drawing.colors.player, 0.3);
    drawing.put(figure.shape.gradient(Color::WHITE, color));
    for side in [-1.0, 1.0] {
        let eye = at + (vec2(side * 0.36, -0.05) + home * 0.2) * radius;
        drawing.put(Sprite::circle(eye, radius * 0.2).squash(vec2(1.0, 1.35)).fill(EYE));
    }
    friends::draw_countdown(drawing, figure, radius + 9.0, color);
    for lead in 0..LEADS {
        let share = (lead as f32 + (drawing.seconds * 1.5).fract()) / LEADS as f32;
        let far = radius + 14.0 + 42.0 * share;
        if far < distance - player.reach() {
            drawing.put(Sprite::circle(at + home * far, drawing.stroke(2.4)).fill(color.fade(1.0 - share)));
        }
    }
}
