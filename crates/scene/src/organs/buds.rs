//! The organs on the cell. They grow from its flanks, clear of where it aims and of its tails.

use std::f32::consts::PI;

use glam::Vec2;
use render_api::{Color, Sprite};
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
const GROWN: f32 = 1.15;
const DEEP: Color = Color::hex(0x0a1c48);

/// `ahead` is the way that the cell's body lies.
pub(crate) fn draw(drawing: &mut Drawing, player: &Player, at: Vec2, ahead: Vec2, triggers: &Triggers) {
    let throb = if drawing.look.reduced_motion { 0.0 } else { drawing.throb() };
    for (slot, (organ, degrees)) in drawing.world.organs_of(player.seat()).iter().zip(ROOTS).enumerate() {
        let pop = drawing.pop(triggers.moment(slot), 0.45);
        let size = (8.0 + 0.16 * player.radius()) * if organ.rank > 1 { GROWN } else { 1.0 };
        let sway = 0.12 * (drawing.pulse(0.5, slot as f32 * 2.1) - 0.5);
        let up = Vec2::from_angle(degrees.to_radians() + sway).rotate(ahead);
        let root = at + Vec2::from_angle(degrees.to_radians()).rotate(ahead) * player.radius() * 0.9;
        let place = Place {
            at: at + up * (player.reach() + size * (1.3 + 0.12 * throb + 0.35 * pop)),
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
    let skin = pale(color, 0.35);
    let outer = radius * 1.27;
    let lit = 0.6 + 0.4 * organ.charge;
    drawing.put(haze(at, outer * 2.0, bloom(color, 0.3 * lit + 0.3 * heat)));
    if organ.rank > 1 {
        draw_petals(drawing, place, color.brighten(0.5 + 0.5 * lit));
    }
    let [neck, shoulder] = [0.25, 0.8].map(|share| up.perp() * outer * share);
    let base = at - up * outer * 0.55;
    let blood = color.mix(drawing.colors.player, 0.4).brighten(0.8);
    let stalk = [root - neck, root + neck, base + shoulder, base - shoulder];
    drawing.put_polygon(&stalk, |stalk| stalk.fill(blood));
    let flesh = |depth: f32| DEEP.mix(color, depth * lit + 0.25 * heat);
    let bulb = Sprite::circle(at, outer).gradient(flesh(0.12), flesh(0.62));
    drawing.put(bulb.rim(flesh(0.5), width * 0.5));
    // Its skin closes round it from the stalk as it charges.
    let skin_arc = Sprite::arc(at, outer, width * 0.6, organ.charge);
    drawing.put(skin_arc.angle((-up).to_angle() - PI * organ.charge).fill(skin));
    let ink = pale(color, (0.75 * organ.charge).max(heat));
    // Upright, it is the same sign as in the HUD and on its pearl.
    let place = Place { up: Vec2::NEG_Y, radius: radius * 0.92, ..place };
    for stroke in figure(organ.mutation) {
        stroke.draw(place, &mut |sprite| drawing.put(sprite.fill(ink)));
    }
}

/// The second rank is in flower.
fn draw_petals(drawing: &mut Drawing, Place { at, up, radius, .. }: Place, color: Color) {
    for petal in [-2.0, 2.0, -1.0, 1.0, 0.0f32] {
        let way = Vec2::from_angle(0.78 * petal + 0.2 * (drawing.pulse(0.7, petal) - 0.5)).rotate(up);
        let petal = Sprite::circle(at + way * radius * 1.3, radius * (0.66 - 0.06 * petal.abs()));
        drawing.put(petal.gradient(color.brighten(0.6), color).rim(pale(color, 0.5), radius * 0.07));
    }
}
