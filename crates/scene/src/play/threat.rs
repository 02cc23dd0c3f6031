//! Threats: dark, cut crystals with a bright edge that lies exactly where they hit.

use std::f32::consts::FRAC_PI_4;

use glam::{FloatExt, Vec2};
use render_api::{Color, Sprite};
use sim_core::level::{Health, Weakness};
use sim_core::{Phase, Silhouette};

use super::bodies::Figure;
use super::creatures::{is_boss_head, signs, threat_species};
use super::{TO_LIGHT, corners, sides};
use crate::drawing::{Drawing, dashes};
use crate::palette::{bloom, light, pale};

/// The share of a crystal's size that its flat middle has.
const TABLE: f32 = 0.52;
/// Under this many pixels of radius, or with more corners than this, facets are a blur.
const LEAST_FACETED: f32 = 11.0;
const MOST_FACETS: usize = 32;
const STEEL: Color = Color::hex(0xd8d0dc);

/// Falls from 1 to 0 after `end`: a harmless body takes its own colour back just before it can hurt again.
fn until(progress: f32, end: f32) -> f32 {
    ((1.0 - progress) / (1.0 - end)).saturate()
}

/// Its colour in its present phase, and how hot it is, from 0 to 1.
pub(super) fn tint(drawing: &Drawing, figure: &Figure) -> (Color, f32) {
    let gold = drawing.colors.gold;
    match figure.body.phase {
        Phase::Ringing(progress) => (figure.color.mix(gold, until(progress, 0.85)), until(progress, 0.5)),
        Phase::Dazed(progress) => (figure.color.mix(drawing.colors.muted, 0.85 * until(progress, 0.7)), 0.0),
        Phase::Doomed => (pale(figure.color.mix(gold, 0.8), 0.2), 1.0),
        Phase::Exploding(_) => (pale(figure.color.mix(gold, 0.4), 0.3), 1.0),
        _ => (figure.color, 0.0),
    }
}

pub(super) fn draw(drawing: &mut Drawing, figure: &Figure) {
    let at = figure.at;
    let radius = figure.body.radius;
    let group = &drawing.world.obstacles().groups()[figure.body.group];
    let pain = drawing.world.creature(figure.body.id).map_or(0.0, |creature| creature.pain.min(1.0));
    let (color, heat) = tint(drawing, figure);
    let color = pale(color, 0.65 * pain * pain);
    signs::draw_beneath(drawing, figure);
    if figure.is_lamp || heat > 0.0 {
        drawing.illuminate(at, 36.0 + radius * (1.7 + heat), color, 0.12 + 0.1 * heat);
    }
    let crystal = figure.shape.fill(color.brighten(0.26 + 0.3 * heat).fade(0.94));
    let rim = drawing.stroke(1.7 + radius * 0.022).min(radius * 0.3);
    let glow = bloom(color, 0.55 + 0.15 * heat);
    drawing.put(crystal.rim(pale(color, 0.4 + 0.3 * heat), rim).glow(glow, 11.0 + radius.min(80.0) * 0.22));
    draw_facets(drawing, figure, color);
    signs::draw_fullness(drawing, figure);
    let has_picture = figure.draw_picture(drawing);
    figure.draw_rim_over_picture(drawing, pale(color, 0.25 + 0.3 * heat), rim);
    if group.health == Health::Unbreakable {
        draw_armor(drawing, figure, color, rim);
        drawing.put(figure.shape.stroke(pale(color, 0.4), rim));
    }
    if group.anchored {
        draw_bolt(drawing, figure, color);
    }
    draw_core(drawing, figure, has_picture);
    draw_marks(drawing, figure);
    signs::draw_above(drawing, figure);
}

/// A band of steel behind the rim of what cannot be broken, with a rivet at each corner.
pub(super) fn draw_armor(drawing: &mut Drawing, figure: &Figure, color: Color, rim: f32) {
    let radius = figure.body.radius;
    let band = (rim * 2.4).min(radius * 0.3);
    let steel = color.mix(STEEL, 0.6);
    drawing.put(figure.shape.stroke(color.brighten(0.1), band * 1.2));
    drawing.put(figure.shape.stroke(steel.brighten(0.7), band));
    let is_star = matches!(figure.body.silhouette, Silhouette::Star(_));
    // A sharp corner has no room for a rivet, so a star has them in its notches.
    for corner in
        corners(drawing.world, figure.body).iter().skip(is_star.into()).step_by(1 + usize::from(is_star))
    {
        let at =
            figure.at + figure.rotation.rotate(*corner * radius - corner.normalize_or_zero() * band * 1.3);
        drawing.put(
            Sprite::circle(at, band * 0.36).fill(pale(steel, 0.6)).rim(color.brighten(0.1), band * 0.08),
        );
    }
}

/// The gold core that says that it can be rung.
pub(super) fn draw_core(drawing: &mut Drawing, figure: &Figure, has_picture: bool) {
    let body = figure.body;
    let gold = drawing.colors.gold;
    // One that only a carom hurts has a gauge in its place.
    if drawing.world.can_ring(body)
        && drawing.world.obstacles().groups()[body.group].weakness != Weakness::Carom
    {
        if figure.is_covered(drawing) {
            // A dark setting keeps the gold apart from a bright picture.
            drawing.put(figure.inset(0.34).fill(drawing.colors.panel.fade(0.9)));
        } else if threat_species(drawing, body).is_some() {
            drawing.put(figure.inset(0.3).fill(drawing.colors.panel.fade(0.9)));
        }
        let core = figure.inset(if has_picture { 0.2 } else { 0.34 }).gradient(pale(gold, 0.75), gold);
        let glow = bloom(gold, 0.6 + 0.25 * drawing.pulse(0.8, figure.phase));
        drawing.put(core.glow(glow, 5.0 + body.radius * 0.25));
    }
}

/// Draws what says that it is ringing, is dazed or is a target.
pub(super) fn draw_marks(drawing: &mut Drawing, figure: &Figure) {
    let world = drawing.world;
    let body = figure.body;
    let at = figure.at;
    let gold = drawing.colors.gold;
    let radius = body.radius;
    match body.phase {
        Phase::Ringing(_) => draw_ringing(drawing, figure, tint(drawing, figure).1),
        Phase::Dazed(progress) => {
            for dash in dashes(at, radius + 8.0, drawing.stroke(2.0), 8, drawing.seconds * 2.0) {
                drawing.put(dash.fill(Color::WHITE.fade(0.6 * until(progress, 0.7))));
            }
        }
        Phase::Drifting if is_boss_head(drawing, body) => {}
        Phase::Drifting if drawing.cache.styles[body.group].is_singled_out && world.is_wanted(body) => {
            let radius = radius + 7.0 + 2.0 * drawing.pulse(0.8, figure.phase);
            for dash in dashes(at, radius, drawing.stroke(1.2 + radius * 0.02), 4, FRAC_PI_4) {
                drawing.put(dash.fill(pale(gold, 0.2).fade(0.7)));
            }
        }
        _ => {}
    }
}

fn draw_facets(drawing: &mut Drawing, figure: &Figure, color: Color) {
    let at = figure.at;
    let radius = figure.body.radius;
    let mut corners = corners(drawing.world, figure.body);
    let is_star = matches!(figure.body.silhouette, Silhouette::Star(_));
    if corners.is_empty() {
        // Round would say "food", so a round threat is an urchin behind glass.
        let spines = if let Silhouette::Flower(petals) = figure.body.silhouette { petals.into() } else { 9 };
        let urchin = Sprite::star(at, radius * 0.9, spines, 0.45).rotation(figure.rotation);
        return drawing.put(urchin.gradient(color.brighten(0.25), color));
    }
    if radius * drawing.view.zoom >= LEAST_FACETED && corners.len() <= MOST_FACETS {
        corners.iter_mut().for_each(|corner| *corner = figure.rotation.rotate(*corner) * radius);
        for (from, to) in sides(&corners) {
            let outward = (from - to).perp().normalize_or_zero() * from.perp_dot(to).signum();
            let lit = 0.5 + 0.5 * outward.dot(TO_LIGHT);
            let shine = light(pale(color, 0.22 * lit.powi(4)), 0.03 + 0.56 * lit * lit);
            let facet = [at + from, at + to, at + to * TABLE, at + from * TABLE];
            let spike = [at + from, at + to, at];
            drawing.put_polygon(if is_star { &spike } else { &facet }, |facet| facet.fill(shine));
        }
    }
    if !is_star {
        let table = figure.inset(TABLE).gradient(Color::CLEAR, light(color, 0.1));
        drawing.put(table.rim(pale(color, 0.2).fade(0.7), 1.0 / drawing.view.zoom));
    }
}

/// The head of a screw, which does not turn with the body.
fn draw_bolt(drawing: &mut Drawing, figure: &Figure, color: Color) {
    let size = (figure.body.radius * 0.2).min(13.0);
    let steel = pale(color, 0.55);
    let slot = Vec2::new(0.45, -0.45) * size;
    let dark = color.brighten(0.15);
    drawing.put(
        Sprite::circle(figure.at, size * 1.2).gradient(steel, steel.brighten(0.7)).rim(dark, size * 0.2),
    );
    drawing.put(Sprite::line(figure.at - slot, figure.at + slot, size * 0.32).fill(dark));
}

/// Its own outline spreads from a ringing body, like sound from a bell.
fn draw_ringing(drawing: &mut Drawing, figure: &Figure, heat: f32) {
    for wave in [0.25, 0.75] {
        let spread = (drawing.seconds * 1.4 + wave).fract();
        let echo = figure.inset(1.0 + spread * (0.35 + 14.0 / figure.body.radius));
        drawing.put(
            echo.stroke(light(drawing.colors.gold, (0.3 + 0.6 * heat) * (1.0 - spread)), drawing.stroke(2.0)),
        );
    }
}
