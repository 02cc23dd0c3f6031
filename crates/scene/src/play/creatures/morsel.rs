//! Creatures that are food: the Minnow, the Clam's pearl, a boss of the depth above, and whatever has been outgrown.

use glam::{Vec2, vec2};
use render_api::{Color, Sprite};
use sim_core::level::Species;

use super::pen::{Pen, SIDES};
use super::{Snack, clam};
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
        _ if Snack::exists(species) && !is_outgrown => {
            let Figure { at, phase, .. } = *figure;
            let phase = phase + 5.0 * pen.seconds;
            let snack = Snack { species, at, radius: figure.body.radius, gaze: pen.gaze(at), phase };
            snack.draw(&mut |sprite| pen.put(sprite));
        }
        _ => tamed(pen),
    }
}

/// Round fins, since points would say "threat".
fn draw_fins(pen: &mut Pen) {
    let beat = 0.35 * pen.wave(11.0, 0.0);
    for side in SIDES {
        let lobe = Vec2::from_angle(beat + side * 0.5);
        let fin = Sprite::circle(pen.place(vec2(-0.85, 0.0) - lobe * 0.62), pen.unit).squash(vec2(0.62, 0.3));
        pen.put(fin.rotation(pen.axis.rotate(lobe)).fill(pen.skin.fade(0.55)));
    }
}

pub(super) fn minnow(pen: &mut Pen) {
    draw_fins(pen);
    // Its back stays uppermost, and slides across as the fish turns over.
    let up = -(pen.axis.x * 4.0).clamp(-1.0, 1.0);
    let dorsal = Sprite::circle(pen.place(vec2(-0.3, 0.9 * up)), pen.unit).squash(vec2(0.5, 0.3));
    pen.put(dorsal.rotation(pen.axis.rotate(Vec2::from_angle(-0.5 * up))).fill(pen.skin.fade(0.45)));
    pen.put(pen.disc(Vec2::ZERO, 0.88).gradient(pen.tone(1.5), pen.tone(0.85)));
    for (x, radius) in [(0.3, 0.5), (0.0, 0.52)] {
        let stripe = Sprite::arc(pen.place(vec2(x, 0.0)), radius * pen.unit * 1.2, pen.unit * 0.13, 0.28);
        pen.put(stripe.rotation(pen.axis.rotate(Vec2::from_angle(2.26))).fill(pen.tone(0.62)));
    }
    for side in SIDES {
        // Seen from above, it shows both eyes.
        let size = if side * up >= 0.0 { 1.0 } else { 1.0 - up.abs() };
        let eye = vec2(0.42, side * (0.34 - 0.16 * up.abs()));
        pen.put(pen.disc(eye, 0.19 * size).fill(PUPIL));
        pen.put(pen.disc(eye + vec2(0.05, 0.06 * up), 0.07 * size));
    }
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
