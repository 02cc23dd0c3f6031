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
mod hermit;
mod hull;
pub(super) mod morsel;
mod pen;
mod puffer;
mod rival;
pub(super) mod signs;
mod siphonophore;
mod whale;

use glam::Vec2;
use render_api::{Color, Sprite};
use sim_core::level::{Health, Kind, Picture, Species};
use sim_core::{Obstacle, Phase, Silhouette};

use super::bodies::{Figure, draw_outline};
use super::threat;
use crate::drawing::Drawing;
use crate::palette::{bloom, pale};
pub(crate) use apparition::draw_scenery;
use beast::{Beast, Role};
use costume::Costume;
use pen::Pen;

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
    let role = Role::of(drawing, figure.body);
    match (figure.body.phase, pass) {
        (Phase::Arriving(progress), Pass::Beneath) => apparition::loom(drawing, figure, costume, progress),
        (Phase::Arriving(progress), Pass::Marks) => {
            draw_outline(drawing, figure, progress, role == Role::Head)
        }
        (Phase::Exploding(done), Pass::Marks) => apparition::ghost(drawing, figure, costume, done),
        (Phase::Arriving(_) | Phase::Exploding(_), _) => {}
        (_, Pass::Marks) => {
            threat::draw_marks(drawing, figure, true);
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
    let (color, heat) = threat::tint(drawing, figure);
    let skin = pale(color, 0.65 * beast.pain * beast.pain);
    let radius = figure.body.radius;
    if pass == Pass::Beneath {
        signs::draw_beneath(drawing, figure);
        if figure.is_lamp {
            drawing.illuminate(figure.at, 36.0 + radius * (1.9 + heat), skin, 0.12 + 0.1 * heat);
        }
        let glow = bloom(skin, if beast.role == Role::Head { 0.5 } else { 0.28 } + 0.15 * heat);
        drawing.put(figure.shape.fill(Color::CLEAR).glow(glow, 11.0 + radius.min(80.0) * 0.22));
    }
    let pen = &mut pen_for(drawing, figure, costume, &beast, skin);
    match pass {
        Pass::Beneath => (costume.beneath)(pen, &beast),
        Pass::Joints => (costume.joint)(pen, &beast),
        _ => draw_solid(pen, figure, costume, &beast),
    }
}

fn pen_for<'a, 'b>(
    drawing: &'a mut Drawing<'b>,
    figure: &Figure,
    costume: &Costume,
    beast: &Beast,
    skin: Color,
) -> Pen<'a, 'b> {
    // Parts and links have patterns, which can be cut anywhere.
    Pen::new(drawing, figure, skin, if beast.role == Role::Head { costume.room } else { 0.1 })
}

/// Draws its flesh, its species' art, and the rim that lies where it hits.
fn draw_solid(pen: &mut Pen, figure: &Figure, costume: &Costume, beast: &Beast) {
    let radius = figure.body.radius;
    pen.put(figure.shape.gradient(pen.tone(0.55), pen.tone(0.26)).fade(costume.opacity));
    if beast.role != Role::Link
        && matches!(figure.body.silhouette, Silhouette::Circle | Silhouette::Flower(_))
    {
        // Round would say "food", so a round threat has a saw behind its rim.
        let teeth = (8.0 + radius * 0.22) as u32;
        let saw =
            Sprite::star(figure.at, radius * 0.98, teeth, 1.0 - 3.6 / teeth as f32).rotation(figure.rotation);
        pen.put(saw.stroke(pen.tone(1.1), 1.2 + radius * 0.012));
    }
    match beast.role {
        Role::Head => {
            let shudder =
                if pen.drawing.look.reduced_motion { 0.0 } else { beast.pain * (beast.pain * 9.0).sin() };
            pen.origin = pen.place(Vec2::new(-beast.wind_up - beast.pain, 0.5 * shudder) * RECOIL);
            (costume.head)(pen, beast);
        }
        Role::Part => (costume.part)(pen, beast),
        Role::Link => (costume.link)(pen, beast),
    }
    let rim = pen.drawing.stroke(1.7 + radius.min(90.0) * 0.022).min(radius * 0.3);
    let is_armored = pen.drawing.world.obstacles().groups()[figure.body.group].health == Health::Unbreakable;
    if is_armored && beast.role != Role::Link && pen.hull.depth(figure.at) >= LEAST_ARMORED {
        threat::draw_armor(pen.drawing, figure, pen.skin, rim);
    }
    pen.put(figure.shape.stroke(pen.tone(1.45), rim));
}
