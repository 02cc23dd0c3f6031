//! The organs on the cell. They grow from its flanks, clear of where it aims and of its tails.

use std::f32::consts::PI;

use glam::Vec2;
use render_api::Sprite;
use sim_core::limits::MAX_ORGANS;
use sim_core::{Organ, Player};

use super::Triggers;
use super::figures::{family_color, figure};
use super::strokes::Place;
use crate::drawing::{Drawing, haze};
use crate::palette::{bloom, pale};

/// Degrees from the cell's nose, in the order that organs are gained.
const ROOTS: [f32; MAX_ORGANS] = [-92.0, 92.0, -46.0, 46.0, -138.0, 138.0];
/// How much larger the second rank is.
const GROWN: f32 = 1.25;

/// `ahead` is the way that the cell's body lies.
pub(crate) fn draw(drawing: &mut Drawing, player: &Player, at: Vec2, ahead: Vec2, triggers: &Triggers) {
    let throb = if drawing.look.reduced_motion { 0.0 } else { drawing.throb() };
    for (slot, (organ, degrees)) in drawing.world.organs().iter().zip(ROOTS).enumerate() {
        let pop = drawing.pop(triggers.moment(slot), 0.45);
        let size = (8.0 + 0.17 * player.radius()) * if organ.rank > 1 { GROWN } else { 1.0 };
        let sway = 0.12 * (drawing.pulse(0.5, slot as f32 * 2.1) - 0.5);
        let up = Vec2::from_angle(degrees.to_radians() + sway).rotate(ahead);
        let root = at + Vec2::from_angle(degrees.to_radians()).rotate(ahead) * player.radius() * 0.9;
        let place = Place {
            at: at + up * (player.reach() + size * (1.15 + 0.1 * throb + 0.35 * pop)),
            up,
            radius: size * (0.8 + 0.3 * pop),
            width: drawing.stroke(size * 0.16),
        };
        draw_bud(drawing, organ, root, place, drawing.after(triggers.moment(slot), 0.45));
    }
}

/// `heat` falls from 1 after it has gone off.
fn draw_bud(drawing: &mut Drawing, organ: &Organ, root: Vec2, place: Place, heat: f32) {
    let Place { at, up, radius, width } = place;
    let color = family_color(organ.mutation.family());
    let flesh = drawing.colors.panel.mix(color, 0.16 + 0.3 * heat);
    let skin = pale(drawing.colors.player, 0.5).mix(color, 0.6);
    let outer = radius * 1.27;
    drawing.put(haze(at, outer * 1.9, bloom(color, 0.14 + 0.14 * organ.charge + 0.3 * heat)));
    let neck = at - up * outer * 0.8;
    drawing.put(Sprite::line(root, root.midpoint(neck), radius * 0.8).fill(skin));
    drawing.put(Sprite::line(root, neck, radius * 0.5).fill(skin));
    if organ.rank > 1 {
        drawing.put(Sprite::flower(at, outer * 1.2, 11).rotation(up).fill(color.brighten(0.85)));
    }
    drawing.put(Sprite::circle(at, outer).fill(flesh).rim(flesh.mix(color, 0.3), width * 0.6));
    // Its skin closes round it from the stalk as it charges.
    let skin_arc = Sprite::arc(at, outer, width * 0.7, organ.charge);
    drawing.put(skin_arc.angle((-up).to_angle() - PI * organ.charge).fill(skin));
    let ink = pale(flesh.mix(color, 0.55 + 0.45 * organ.charge), (0.3 * organ.charge).max(heat));
    // Upright, it is the same sign as in the HUD and on its pearl.
    let place = Place { up: Vec2::NEG_Y, ..place };
    for stroke in figure(organ.mutation) {
        stroke.draw(place, &mut |sprite| drawing.put(sprite.fill(ink)));
    }
}
