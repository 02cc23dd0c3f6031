//! Creatures that are food: the Minnow, the Clam's pearl, and whatever has been outgrown.

use glam::{Vec2, vec2};
use render_api::{Color, Sprite};
use sim_core::level::Species;

use super::clam;
use super::pen::{Pen, SIDES};
use crate::drawing::Drawing;
use crate::play::bodies::Figure;

const PUPIL: Color = Color::hex(0x06302c);

/// Draws what is inside a bite of food of this species.
pub(in crate::play) fn draw(drawing: &mut Drawing, figure: &Figure, species: Species) {
    let is_outgrown = figure.body.group >= drawing.world.level().groups.len();
    let pen = &mut Pen::new(drawing, figure, figure.color, 0.9);
    pen.axis = figure.body.velocity.normalize_or(figure.rotation);
    match species {
        Species::Clam if !is_outgrown => clam::pearl(pen, Vec2::ZERO, 0.78),
        Species::Minnow => minnow(pen),
        _ => tamed(pen),
    }
}

/// Round fins, since points would say "threat".
fn draw_fins(pen: &mut Pen) {
    let beat = 0.35 * pen.wave(11.0, 0.0);
    for side in SIDES {
        let lobe = Vec2::from_angle(beat + side * 0.5);
        let fin =
            Sprite::circle(pen.place(vec2(-0.85, 0.0) - lobe * 0.55), pen.unit).squash(vec2(0.52, 0.27));
        pen.put(fin.rotation(pen.axis.rotate(lobe)).fill(pen.skin.fade(0.45)));
    }
}

pub(super) fn minnow(pen: &mut Pen) {
    draw_fins(pen);
    pen.put(pen.disc(Vec2::ZERO, 0.86).gradient(pen.tone(1.75), pen.tone(0.95)));
    // The eye stays on the upper side, and slides across as the fish turns over.
    let up = -(pen.axis.x * 3.0).clamp(-1.0, 1.0);
    let flap = vec2(0.26, 0.15 + 0.04 * pen.wave(9.0, 1.0));
    pen.put(pen.disc(vec2(-0.28, -0.2 * up), 1.0 / 2.0).squash(flap * 2.0).fill(pen.tone(0.7)));
    let eye = vec2(0.36, 0.18 * up);
    pen.put(pen.disc(eye, 0.32));
    let pupil = pen.local(pen.place(eye) + pen.gaze(pen.origin) * pen.unit * 0.08);
    pen.put(pen.disc(pupil, 0.21).fill(PUPIL));
}

/// Wide eyes and a small round mouth: it knows.
fn tamed(pen: &mut Pen) {
    draw_fins(pen);
    pen.put(pen.disc(Vec2::ZERO, 0.86).gradient(pen.tone(1.7), pen.tone(0.95)));
    pen.axis = Vec2::Y;
    for side in SIDES {
        let eye = vec2(-0.15, side * 0.33);
        pen.put(pen.disc(eye, 0.26).rim(pen.tone(0.5), pen.unit * 0.03));
        let pupil = pen.local(pen.place(eye) + pen.gaze(pen.origin) * pen.unit * 0.09);
        pen.put(pen.disc(pupil, 0.14).fill(PUPIL));
    }
    pen.put(pen.disc(vec2(0.38, 0.0), 0.12).fill(PUPIL));
}
