//! Threats: dark, cut crystals with a bright edge that lies exactly where they hit.

use std::f32::consts::FRAC_PI_4;

use glam::{FloatExt, Vec2};
use render_api::{Color, Sprite};
use sim_core::{Phase, Silhouette};

use super::bodies::Figure;
use super::{TO_LIGHT, corners, sides};
use crate::palette::{bloom, light, pale};
use crate::stage::{Stage, dashes};

/// The share of a crystal's size that its flat middle has.
const TABLE: f32 = 0.52;
/// Under this many pixels of radius, or with more corners than this, facets are a blur.
const LEAST_FACETED: f32 = 11.0;
const MOST_FACETS: usize = 32;

pub(super) fn draw(stage: &mut Stage, figure: &Figure) {
    let (world, body, at, gold) = (stage.world, figure.body, figure.at, stage.colors.gold);
    let radius = body.radius;
    // A harmless body takes its own colour back just before it can hurt again.
    let until = |progress: f32, end: f32| ((1.0 - progress) / (1.0 - end)).saturate();
    let (color, heat) = match body.phase {
        Phase::Ringing(progress) => (figure.color.mix(gold, until(progress, 0.85)), until(progress, 0.5)),
        Phase::Dazed(progress) => (figure.color.mix(stage.colors.muted, 0.85 * until(progress, 0.7)), 0.0),
        Phase::Doomed => (pale(figure.color.mix(gold, 0.8), 0.2), 1.0),
        Phase::Exploding(_) => (pale(figure.color.mix(gold, 0.4), 0.3), 1.0),
        _ => (figure.color, 0.0),
    };
    if figure.is_lamp || heat > 0.0 {
        stage.illuminate(at, 36.0 + radius * (1.7 + heat), color, 0.12 + 0.1 * heat);
    }
    let crystal = figure.shape.fill(color.brighten(0.26 + 0.3 * heat).fade(0.94));
    let rim = stage.stroke(1.7 + radius * 0.022).min(radius * 0.3);
    let glow = bloom(color, 0.55 + 0.15 * heat);
    stage.put(crystal.rim(pale(color, 0.4 + 0.3 * heat), rim).glow(glow, 11.0 + radius.min(80.0) * 0.22));
    draw_facets(stage, figure, color);
    let has_picture = figure.draw_picture(stage);
    if world.can_ring(body) {
        let core = figure.inset(if has_picture { 0.2 } else { 0.34 }).gradient(pale(gold, 0.75), gold);
        stage.put(core.glow(bloom(gold, 0.6 + 0.25 * stage.pulse(0.8, figure.phase)), 5.0 + radius * 0.25));
    }
    let group = &world.obstacles().groups()[body.group];
    if group.anchored {
        draw_bolt(stage, figure, color);
    }
    match body.phase {
        Phase::Ringing(_) => draw_ringing(stage, figure, heat),
        Phase::Dazed(progress) => {
            for dash in dashes(at, radius + 8.0, stage.stroke(2.0), 8, stage.seconds * 2.0) {
                stage.put(dash.fill(Color::WHITE.fade(0.6 * until(progress, 0.7))));
            }
        }
        Phase::Drifting if stage.wardrobe.outfits[body.group].is_singled_out && world.is_wanted(body) => {
            let radius = radius + 7.0 + 2.0 * stage.pulse(0.8, figure.phase);
            for dash in dashes(at, radius, stage.stroke(1.2 + radius * 0.02), 4, FRAC_PI_4) {
                stage.put(dash.fill(pale(gold, 0.2).fade(0.7)));
            }
        }
        _ => {}
    }
}

fn draw_facets(stage: &mut Stage, figure: &Figure, color: Color) {
    let (at, radius) = (figure.at, figure.body.radius);
    let mut corners = corners(stage.world, figure.body);
    let is_star = matches!(figure.body.silhouette, Silhouette::Star(_));
    if corners.is_empty() {
        // Round would say "food", so a round threat is an urchin behind glass.
        let spines = if let Silhouette::Flower(petals) = figure.body.silhouette { petals.into() } else { 9 };
        let urchin = Sprite::star(at, radius * 0.9, spines, 0.45).rotation(figure.rotation);
        return stage.put(urchin.gradient(color.brighten(0.25), color));
    }
    if radius * stage.view.zoom >= LEAST_FACETED && corners.len() <= MOST_FACETS {
        corners.iter_mut().for_each(|corner| *corner = figure.rotation.rotate(*corner) * radius);
        for (from, to) in sides(&corners) {
            let outward = (from - to).perp().normalize_or_zero() * from.perp_dot(to).signum();
            let lit = 0.5 + 0.5 * outward.dot(TO_LIGHT);
            let shine = light(pale(color, 0.22 * lit.powi(4)), 0.03 + 0.56 * lit * lit);
            let facet = [at + from, at + to, at + to * TABLE, at + from * TABLE];
            let spike = [at + from, at + to, at];
            stage.put_polygon(if is_star { &spike } else { &facet }, |facet| facet.fill(shine));
        }
    }
    if !is_star {
        let table = figure.inset(TABLE).gradient(Color::CLEAR, light(color, 0.1));
        stage.put(table.rim(pale(color, 0.2).fade(0.7), 1.0 / stage.view.zoom));
    }
}

/// The head of a screw, which does not turn with the body.
fn draw_bolt(stage: &mut Stage, figure: &Figure, color: Color) {
    let (size, steel) = ((figure.body.radius * 0.2).min(13.0), pale(color, 0.55));
    let (slot, dark) = (Vec2::new(0.45, -0.45) * size, color.brighten(0.15));
    stage.put(
        Sprite::circle(figure.at, size * 1.2).gradient(steel, steel.brighten(0.7)).rim(dark, size * 0.2),
    );
    stage.put(Sprite::line(figure.at - slot, figure.at + slot, size * 0.32).fill(dark));
}

/// Its own outline spreads from a ringing body, like sound from a bell.
fn draw_ringing(stage: &mut Stage, figure: &Figure, heat: f32) {
    for wave in [0.25, 0.75] {
        let spread = (stage.seconds * 1.4 + wave).fract();
        let echo = figure.inset(1.0 + spread * (0.35 + 14.0 / figure.body.radius));
        stage.put(
            echo.stroke(light(stage.colors.gold, (0.3 + 0.6 * heat) * (1.0 - spread)), stage.stroke(2.0)),
        );
    }
}
