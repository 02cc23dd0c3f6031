//! Creatures: bodies with a species, drawn with faces and fins within the same bright rim as any threat.

mod angler;
mod apparition;
mod beast;
mod bell_jelly;
mod clam;
mod costume;
mod crab;
mod eel;
mod face;
mod fates;
pub(super) mod ghosts;
mod heft;
mod hermit;
mod hermit_shell;
mod hull;
pub(super) mod morsel;
mod pen;
mod puffer;
mod rival;
mod scars;
pub(super) mod signs;
mod siphonophore;
mod snack;
mod temper;
mod whale;
mod whale_head;

use glam::Vec2;
use render_api::{Color, Sprite};
use sim_core::level::{Health, Kind, Picture, Species, Weakness};
use sim_core::{Obstacle, Phase, Silhouette};

use super::bodies::{Figure, draw_outline};
use super::threat;
use crate::drawing::Drawing;
use crate::palette::{bloom, pale};
pub(crate) use apparition::draw_scenery;
use beast::{Beast, Role};
use costume::Costume;
pub(crate) use fates::Fates;
use pen::Pen;
pub(crate) use snack::Snack;

/// How many radii from a body its fins, feelers and looming shadow may reach.
pub(super) const REACH: f32 = 6.0;
/// How far, in radii, a face draws back before a lunge or after a blow.
const RECOIL: f32 = 0.1;
/// On a body less deep than this, a band of armour would leave no room for its art.
const LEAST_ARMORED: f32 = 22.0;

/// One sweep over all the creatures. They overlap, so each is drawn a little at a time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pass {
    Beneath,
    Links,
    Heads,
    Parts,
    Joints,
    Marks,
}

impl Pass {
    pub(super) const ALL: [Self; 6] =
        [Self::Beneath, Self::Links, Self::Heads, Self::Parts, Self::Joints, Self::Marks];
}

#[inline]
pub(super) fn species_of(drawing: &Drawing, group: usize) -> Option<Species> {
    match drawing.cache.styles[group].picture {
        Some(Picture::Creature(species)) => Some(species),
        _ => None,
    }
}

/// The species of a threat that is drawn here. What has come loose is plain ammunition.
#[inline]
pub(super) fn threat_species(drawing: &Drawing, body: &Obstacle) -> Option<Species> {
    species_of(drawing, body.group)
        .filter(|_| body.kind == Kind::Avoid && body.group < drawing.world.level().groups.len())
}

/// Whether a body is the head of a boss that is drawn here, which needs no mark to be known as the target.
pub(super) fn is_boss_head(drawing: &Drawing, body: &Obstacle) -> bool {
    threat_species(drawing, body).is_some()
        && drawing.world.obstacles().groups()[body.group].boss.is_some()
        && Role::of(drawing.world, body) == Role::Head
}

/// The colour of a group of threats of this species.
pub(super) fn hue(drawing: &Drawing, group: usize, species: Species) -> Color {
    let group = &drawing.world.obstacles().groups()[group];
    let is_barnacle = species == Species::Whale
        && group.outline == sim_core::level::Outline::Star
        && group.source.is_some();
    if is_barnacle { whale::BARNACLE } else { Costume::of(species).hue }
}

/// Draws this pass's share of a threat.
pub(super) fn draw(drawing: &mut Drawing, figure: &Figure, species: Species, pass: Pass) {
    let costume = Costume::of(species);
    let role = Role::of(drawing.world, figure.body);
    match (figure.body.phase, pass) {
        (Phase::Arriving(progress), Pass::Beneath) => apparition::loom(drawing, figure, costume, progress),
        (Phase::Arriving(progress), Pass::Marks) => {
            draw_outline(drawing, figure, progress, role == Role::Head)
        }
        (Phase::Arriving(_) | Phase::Exploding(_), _) => {}
        (_, Pass::Marks) => {
            if role != Role::Head {
                threat::draw_core(drawing, figure, true);
            }
            threat::draw_marks(drawing, figure);
            signs::draw_above(drawing, figure);
        }
        _ => match (role, pass) {
            (_, Pass::Beneath)
            | (Role::Link, Pass::Links | Pass::Joints)
            | (Role::Head, Pass::Heads)
            | (Role::Part, Pass::Parts | Pass::Joints) => draw_alive(drawing, figure, costume, pass),
            _ => {}
        },
    }
}

fn draw_alive(drawing: &mut Drawing, figure: &Figure, costume: &Costume, pass: Pass) {
    let beast = Beast::of(drawing, figure.body);
    let pen = &mut pen_for(drawing, figure, costume, &beast);
    match pass {
        Pass::Beneath => {
            signs::draw_beneath(pen.drawing, figure);
            draw_glow(pen, figure, &beast);
            (costume.beneath)(pen, &beast);
        }
        Pass::Joints => draw_joint(pen, figure, costume, &beast),
        _ => draw_solid(pen, figure, costume, &beast),
    }
}

fn pen_for<'a, 'b>(
    drawing: &'a mut Drawing<'b>,
    figure: &Figure,
    costume: &Costume,
    beast: &Beast,
) -> Pen<'a, 'b> {
    // High contrast, a level's own colours and scenery each give it a single colour.
    let is_natural = !drawing.look.high_contrast
        && !drawing.cache.styles[figure.body.group].is_dyed
        && figure.body.kind == Kind::Avoid;
    let flesh = (costume.flesh)(beast).filter(|_| is_natural).unwrap_or(figure.color);
    let [skin, edge] = [flesh, figure.color].map(|color| {
        pale(threat::tint(drawing, &Figure { color, ..*figure }).0, 0.65 * beast.pain * beast.pain)
    });
    // Parts and links have patterns, which can be cut anywhere.
    let mut pen = Pen::new(drawing, figure, skin, if beast.role == Role::Head { costume.room } else { 0.1 });
    pen.edge = edge;
    pen.seconds += beast.haste;
    pen
}

fn draw_glow(pen: &mut Pen, figure: &Figure, beast: &Beast) {
    let radius = figure.body.radius;
    let heat = threat::tint(pen.drawing, figure).1.max(beast.harm);
    if figure.is_lamp {
        let color = pen.skin.mix(pen.edge, heat);
        pen.drawing.illuminate(
            figure.at,
            36.0 + radius * (1.9 + heat),
            color,
            if beast.role == Role::Head { 0.12 + 0.12 * heat } else { 0.05 },
        );
    }
    // The glows of a chain add up.
    let strength = if beast.role == Role::Head { 0.42 + 0.2 * heat } else { 0.13 + 0.04 * heat };
    let reach = (11.0 + radius.min(80.0) * 0.22) * (1.0 + 0.5 * beast.harm);
    pen.put(figure.shape.fill(Color::CLEAR).glow(bloom(pen.edge, strength), reach));
    if beast.role == Role::Head {
        scars::draw_sparks(pen, figure, beast);
    }
}

fn rim_width(drawing: &Drawing, radius: f32) -> f32 {
    drawing.stroke(1.7 + radius.min(90.0) * 0.022).min(radius * 0.3)
}

/// Draws its flesh, its species' art, and the rim that lies where it hits.
fn draw_solid(pen: &mut Pen, figure: &Figure, costume: &Costume, beast: &Beast) {
    let radius = figure.body.radius;
    let group = &pen.drawing.world.obstacles().groups()[figure.body.group];
    pen.put(figure.shape.gradient(pen.tone(0.55), pen.tone(0.26)).fade(costume.opacity));
    if beast.role != Role::Link
        && matches!(figure.body.silhouette, Silhouette::Circle | Silhouette::Flower(_))
    {
        // Round would say "food", so a round threat has a saw behind its rim.
        let teeth = (8.0 + radius * 0.22) as u32;
        let saw =
            Sprite::star(figure.at, radius * 0.98, teeth, 1.0 - 3.6 / teeth as f32).rotation(figure.rotation);
        pen.put(saw.stroke(pen.hot(0.1), 1.2 + radius * 0.012));
    }
    match beast.role {
        Role::Head => {
            let shudder =
                if pen.drawing.look.reduced_motion { 0.0 } else { beast.pain * (beast.pain * 9.0).sin() };
            pen.origin = pen.place(Vec2::new(-beast.wind_up - beast.pain, 0.5 * shudder) * RECOIL);
            (costume.head)(pen, beast);
            scars::draw_cracks(pen, figure, beast);
        }
        Role::Part => (costume.part)(pen, beast),
        Role::Link => (costume.link)(pen, beast),
    }
    let rim = rim_width(pen.drawing, radius);
    let is_armored = group.health == Health::Unbreakable && beast.role != Role::Link;
    if is_armored && costume.is_plated && pen.hull.depth(figure.at) >= LEAST_ARMORED {
        threat::draw_armor(pen.drawing, figure, pen.edge, rim);
    }
    // A rim round flesh of another colour is all that says "threat", so it is hotter.
    let color = pen.hot(if pen.skin == pen.edge { 0.45 } else { 0.3 });
    // A ghost is seen through, and the rims of all its parts would be a tangle.
    if beast.role == Role::Head || !beast.is_dead {
        pen.put(figure.shape.stroke(color, rim));
    }
    if beast.role == Role::Head
        && group.weakness != Weakness::Carom
        && pen.drawing.world.can_ring(figure.body)
    {
        pen.jewel();
    }
}

fn draw_joint(pen: &mut Pen, figure: &Figure, costume: &Costume, beast: &Beast) {
    pen.hull.shrink(rim_width(pen.drawing, figure.body.radius));
    (costume.joint)(pen, beast);
    if beast.role == Role::Part && !beast.is_star {
        scars::draw_cracks(pen, figure, beast);
    }
}
