//! The signs on a body that only a carom hurts: how much more the player must grow, and then that it is time.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, TAU};

use glam::{FloatExt, Vec2};
use render_api::{Color, LayerId, Sprite};

use super::species_of;
use crate::drawing::{Drawing, chevron, dashes};
use crate::palette::{bloom, light, pale};
use crate::play::bodies::Figure;

const ARROWS: u32 = 6;

pub(super) fn draw(drawing: &mut Drawing, figure: &Figure) {
    let world = drawing.world;
    let Some(player) = crate::seats::swimmers(world).max_by(|a, b| a.radius().total_cmp(&b.radius())) else {
        return;
    };
    let rules = world.setup().rules;
    let radius = figure.body.radius;
    // A dash sheds a little before it lands.
    let needed = radius / rules.ring_ratio + rules.shed;
    let start = world.level().player.radius;
    let is_heavy = world.can_ring(figure.body);
    let grown =
        if is_heavy { 1.0 } else { ((player.radius() - start) / (needed - start).max(1.0)).saturate() };
    let gold = drawing.colors.gold;
    draw_gauge(drawing, figure, grown, is_heavy);
    if world.can_ram(figure.body) {
        draw_call(drawing, figure);
    } else if !is_heavy && drawing.look.hud {
        // The size to grow to, round the player.
        let round = player.at() - player.step() * drawing.lag;
        let goal = dashes(round, needed, drawing.stroke(2.0), 20, 0.0).map(|dash| dash.fill(gold.fade(0.45)));
        let so_far = Sprite::arc(round, needed + 1.0, drawing.stroke(4.0), grown).angle(-FRAC_PI_2);
        for sprite in goal.chain([so_far.fill(gold.fade(0.85))]) {
            drawing.frame.push(LayerId::Interface, drawing.view.place(sprite));
        }
    }
}

/// The gold core of anything that can be rung, which here fills its setting as the player grows.
fn draw_gauge(drawing: &mut Drawing, figure: &Figure, grown: f32, is_heavy: bool) {
    let gold = drawing.colors.gold;
    let radius = figure.body.radius;
    let has_face = species_of(drawing, figure.body.group).is_some();
    let at = figure.at - figure.rotation * if has_face { 0.42 * radius } else { 0.0 };
    let size = (radius * 0.3).min(25.0);
    let width = size * 0.18;
    drawing.put(Sprite::circle(at, size).fill(drawing.colors.panel.fade(0.65)).rim(gold.fade(0.4), width));
    drawing.put(Sprite::arc(at, size, width, grown).angle(-FRAC_PI_2).fill(gold));
    let core = Sprite::polygon(at, size * (0.15 + 0.55 * grown), 6).rotation(figure.rotation);
    drawing.put(match is_heavy {
        true => core
            .gradient(Color::WHITE, gold)
            .glow(bloom(gold, 0.7 + 0.3 * drawing.pulse(1.2, 0.0)), size * 1.5),
        false => core.fill(gold.brighten(0.55)),
    });
}

/// A gold halo, and arrowheads that point in at it from all round.
fn draw_call(drawing: &mut Drawing, figure: &Figure) {
    let gold = drawing.colors.gold;
    let radius = figure.body.radius;
    let beat = drawing.pulse(1.2, 0.0);
    drawing.illuminate(figure.at, radius * 2.4, gold, 0.3);
    let halo = figure.inset(1.0 + 9.0 / radius).stroke(light(gold, 0.9), drawing.stroke(3.0));
    drawing.put(halo.glow(bloom(gold, 0.5), 16.0));
    for index in 0..ARROWS {
        let out = Vec2::from_angle(FRAC_PI_4 + TAU * index as f32 / ARROWS as f32);
        let tip = figure.at + out * (radius + 16.0 + 14.0 * beat);
        for stroke in chevron(tip, -out, 8.0 + radius.min(150.0) * 0.06, drawing.stroke(4.5)) {
            drawing.put(stroke.fill(pale(gold, 0.3)).glow(bloom(gold, 0.5), 9.0));
        }
    }
}
