//! Going through the play layer: what is in the frame, and how much detail it gets.

use arrayvec::ArrayVec;
use glam::{FloatExt, Vec2};
use render_api::{Color, LayerId, Sprite};
use sim_core::level::{Group, Kind, Picture};
use sim_core::{Obstacle, Phase};

use super::creatures::{self, Pass, signs};
use super::crowd::Crowd;
use super::{Shapes, food, friends, threat};
use crate::drawing::{Drawing, chevron, dashes, ease_out};
use crate::overview::Overview;
use crate::palette::{light, pale};
use crate::sea::creatures::Pose;

/// The most bodies that one frame draws in full, whatever the overview says.
const MOST_DETAILED: u32 = 420;
/// The most that light the water round them.
const MOST_LAMPS: u32 = 90;
/// The most bodies of creatures that are layered with each other. Any more are drawn one by one.
const MOST_LAYERED: usize = 192;
/// How far a body's glow and marks reach beyond twice its radius.
const AURA: f32 = 40.0;

/// A body that is drawn in full, as it is at this moment.
pub(super) struct Figure<'a> {
    pub(super) body: &'a Obstacle,
    pub(super) at: Vec2,
    pub(super) rotation: Vec2,
    /// Its shape in its place, plain white.
    pub(super) shape: Sprite,
    pub(super) color: Color,
    /// Radians that put it out of step with its neighbours.
    pub(super) phase: f32,
    pub(super) is_lamp: bool,
}

impl<'a> Figure<'a> {
    pub(super) fn new(
        drawing: &mut Drawing,
        shapes: &mut Shapes,
        body: &'a Obstacle,
        at: Vec2,
        is_lamp: bool,
    ) -> Self {
        let rotation = body.rotation(drawing.lag);
        Self {
            shape: shapes.sprite(drawing, body, at, body.radius).rotation(rotation),
            color: color_of(drawing, body.group, body.kind, body.shade()),
            phase: body.shade() * 60.0,
            body,
            at,
            rotation,
            is_lamp,
        }
    }

    /// Its shape at a share of its size.
    pub(super) fn inset(&self, share: f32) -> Sprite {
        self.shape.squash(Vec2::splat(share))
    }

    /// Draws its group's picture inside it, and says whether there is one.
    pub(super) fn draw_picture(&self, drawing: &mut Drawing) -> bool {
        let Some(picture) = drawing.cache.styles[self.body.group].picture else { return false };
        if matches!(picture, Picture::Creature(_)) {
            return false;
        }
        let (facing, tint) = match picture {
            Picture::Image(_) => (self.rotation, Color::WHITE),
            _ => (self.body.velocity.normalize_or(self.rotation), light(pale(self.color, 0.5), 1.0)),
        };
        let share = match picture {
            Picture::Image(index) => drawing.cache.fits.get(index).copied().unwrap_or(1.0),
            _ if self.body.kind == Kind::Avoid => 0.55,
            _ => 0.8,
        };
        let radius = self.body.radius * share;
        let view = drawing.view;
        let at = self.at + Vec2::Y * if picture == Picture::Kelp { radius } else { 0.0 };
        let mut brush = drawing.brush(LayerId::Play, view.zoom, view.origin, tint);
        // The built-in illustrations are sheer, and need a second coat to show against a lit body.
        for _ in 0..if matches!(picture, Picture::Image(_)) { 1 } else { 2 } {
            brush.picture(picture, Pose { at, radius, facing, phase: self.phase });
        }
        true
    }

    /// Whether it wears a picture of the level's own, which covers its body.
    pub(super) fn is_covered(&self, drawing: &Drawing) -> bool {
        matches!(drawing.cache.styles[self.body.group].picture, Some(Picture::Image(_)))
    }

    /// Draws its edge again over a picture that covers it, bolder and lined with dark to show against any colour.
    pub(super) fn draw_rim_over_picture(&self, drawing: &mut Drawing, color: Color, width: f32) {
        if self.is_covered(drawing) {
            drawing.put(self.shape.stroke(drawing.colors.panel.fade(0.8), width * 2.3));
            drawing.put(self.shape.stroke(color, width * 1.5));
        }
    }
}

/// The colour of a group's body. High contrast overrules the level's own.
#[inline]
pub(crate) fn color_of(drawing: &Drawing, group: usize, kind: Kind, shade: f32) -> Color {
    match kind {
        Kind::Avoid if drawing.world.is_friendly(group) => drawing.colors.gold,
        Kind::Avoid if drawing.look.high_contrast => drawing.colors.threat[0],
        _ if drawing.look.high_contrast => drawing.colors.food[0],
        Kind::Avoid if !drawing.cache.styles[group].is_dyed => match creatures::species_of(drawing, group) {
            Some(species) => creatures::hue(drawing, group, species),
            None => drawing.cache.styles[group].color(shade),
        },
        _ => drawing.cache.styles[group].color(shade),
    }
}

pub(crate) fn draw(drawing: &mut Drawing, overview: &Overview) {
    let world = drawing.world;
    let crowd = Crowd::new(drawing, overview);
    let mut shapes = Shapes::default();
    let mut detailed = 0;
    let near = drawing.visible.grown(AURA);
    let lag = drawing.lag;
    let groups = world.obstacles().groups();
    let mut layered = ArrayVec::<Obstacle, MOST_LAYERED>::new();
    let thinning = overview.thinning();
    let widening = (thinning as f32).sqrt();
    let is_shown = |group: usize, at: Vec2, radius: f32| {
        let group = &groups[group];
        let reach = if group.kind == Kind::Avoid { reach(group, radius) } else { 0.0 };
        near.grown(reach.max(2.0 * radius)).contains(at)
    };
    world.obstacles().pick_bodies(is_shown, |mut body| {
        if body.id & (thinning - 1) != 0 && overview.is_crowd[body.group] {
            return;
        }
        let at = body.at - body.step * lag;
        let stands_out = matches!(body.phase, Phase::Ringing(_) | Phase::Dazed(_) | Phase::Homing)
            || body.kind == Kind::Avoid && signs::warns(&groups[body.group]);
        if creatures::threat_species(drawing, &body).is_some() {
            if layered.try_push(body).is_err() {
                draw_creatures(drawing, &mut shapes, &[body], false);
            }
        } else if detailed < MOST_DETAILED && !overview.is_crowd[body.group] || stands_out {
            detailed += 1;
            draw_in_full(drawing, &mut shapes, &body, at, detailed <= MOST_LAMPS);
        } else {
            body.radius *= widening;
            crowd.draw(drawing, &mut shapes, &body, at);
        }
    });
    draw_creatures(drawing, &mut shapes, &layered, true);
    creatures::ghosts::draw(drawing);
    for incoming in world.incoming() {
        let color = pale(drawing.colors.threat[0], 0.25);
        let size = 10.0 + incoming.radius * 0.2;
        let strength = ease_out(incoming.progress * 3.0);
        drawing.illuminate(incoming.at, incoming.radius * 2.0 + 40.0, color, 0.4 * strength);
        let across = incoming.inward.perp() * incoming.radius;
        let bar = Sprite::line(incoming.at - across, incoming.at + across, 9.0);
        drawing.put(bar.fill(color).glow(light(color, 0.7), 18.0).fade(strength));
        for row in 0..3 {
            // The arrowheads light up one by one as it nears.
            let lit = 0.3 + 0.7 * (incoming.progress * 3.0 - row as f32).saturate();
            let tip = incoming.at + incoming.inward * size * (1.7 + row as f32);
            for stroke in chevron(tip, incoming.inward, size, drawing.stroke(3.5)) {
                drawing.put(stroke.fill(color.fade(lit * strength)));
            }
        }
    }
}

/// How much shows of a body on its way out over a wrapping edge, so that it is gone before it jumps.
#[inline]
pub(super) fn presence(arena: Vec2, at: Vec2, radius: f32) -> f32 {
    let outside = (-at).max(at - arena).max_element();
    ((radius - outside) / (0.8 * radius)).saturate()
}

/// How far beyond itself a threat's limbs, or the water that it sucks in, may show.
#[inline]
fn reach(group: &Group, radius: f32) -> f32 {
    let limbs = if matches!(group.picture, Some(Picture::Creature(_))) { creatures::REACH } else { 0.0 };
    signs::draught(group).max(limbs * radius)
}

fn draw_creatures(drawing: &mut Drawing, shapes: &mut Shapes, bodies: &[Obstacle], has_lamps: bool) {
    for pass in Pass::ALL {
        // From the last to the first, so that each link lies under the one that it follows.
        for (index, body) in bodies.iter().enumerate().rev() {
            let Some(species) = creatures::threat_species(drawing, body) else { continue };
            let at = body.at - body.step * drawing.lag;
            let figure = Figure::new(drawing, shapes, body, at, has_lamps && index < MOST_LAMPS as usize);
            fade_at_edge(drawing, &figure, |drawing| creatures::draw(drawing, &figure, species, pass));
        }
    }
}

#[inline(never)]
fn draw_in_full(drawing: &mut Drawing, shapes: &mut Shapes, body: &Obstacle, at: Vec2, is_lamp: bool) {
    let figure = Figure::new(drawing, shapes, body, at, is_lamp);
    fade_at_edge(drawing, &figure, |drawing| match (body.phase, body.kind) {
        (Phase::Arriving(progress), _) => draw_ghost(drawing, &figure, progress),
        (_, Kind::Avoid) if drawing.world.is_friendly(body.group) => friends::draw(drawing, &figure),
        (_, Kind::Avoid) => threat::draw(drawing, &figure),
        _ => food::draw(drawing, &figure),
    });
}

/// Fades what `draw` draws by the figure's [`presence`].
fn fade_at_edge(drawing: &mut Drawing, figure: &Figure, draw: impl FnOnce(&mut Drawing)) {
    let firsts = [drawing.frame.background.sprites.len(), drawing.frame.play.sprites.len()];
    draw(drawing);
    let presence = presence(drawing.world.level().arena.size, figure.at, figure.body.radius);
    if presence < 1.0 {
        let frame = &mut *drawing.frame;
        for sprite in
            frame.background.sprites[firsts[0]..].iter_mut().chain(&mut frame.play.sprites[firsts[1]..])
        {
            *sprite = sprite.fade(presence);
        }
    }
}

/// A body that is announced: an empty outline that fills up, in a ring that closes on it.
fn draw_ghost(drawing: &mut Drawing, figure: &Figure, progress: f32) {
    draw_outline(drawing, figure, progress, figure.body.kind == Kind::Avoid);
    drawing.put(figure.inset(progress).fill(figure.color.fade(0.3)));
}

/// The outline of a body that is announced, with or without the ring.
pub(super) fn draw_outline(drawing: &mut Drawing, figure: &Figure, progress: f32, has_ring: bool) {
    let color = figure.color;
    let shown = ease_out(progress * 4.0);
    drawing.put(figure.shape.stroke(color.fade(0.55 * shown), drawing.stroke(1.5)));
    if has_ring {
        let radius = figure.body.radius + 6.0 + 26.0 * (1.0 - progress);
        for dash in dashes(figure.at, radius, drawing.stroke(2.5), 6, drawing.seconds) {
            drawing.put(dash.fill(color.fade(0.8 * shown)));
        }
    }
}
