//! Where a carom sends a body: the bend toward a target, and the path with its one bank.

use glam::Vec2;

use super::view::View;
use crate::collision::Placed;
use crate::collision::bounce::bounce;
use crate::collision::cast::{Path, ray_to_circle, sweep};
use crate::level::Kind;
use crate::math::{TICK_SECONDS, heading, inverse};
use crate::obstacles::body::{Body, State};

/// The share of its bounding radius that a spinning polygon can be counted on to touch things with.
const GIRTH: f32 = 0.8;
/// How much further off the dash a target that counts may be than one that does not, and still be chosen.
const GOAL_PREFERENCE: f32 = 0.12;
/// A bank shot is helped by up to this many steps either way, each this share of the bend.
const BANK_STEPS: i8 = 6;
const BANK_STEP: f32 = 0.1;

/// The path that a body would ring along.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Shot {
    /// Where it starts.
    pub from: Vec2,
    /// Where it first bounces off a wall or an edge, if it does so before it strikes anything.
    pub bank: Option<Vec2>,
    /// Where it strikes an avoidable, meets a second wall or stops ringing.
    pub end: Vec2,
    /// The id of the avoidable that it would shatter or wound.
    pub target: Option<u32>,
}

/// A body about to be struck by a dash.
struct Launch<'a> {
    view: View<'a>,
    body: &'a Body,
    dash: Vec2,
    player_mass: f32,
}

impl View<'_> {
    /// The normal of a carom, bent toward a target if one is in clear line, and the shot that it gives.
    pub(super) fn bend(&self, player_mass: f32, dash: Vec2, body: &Body) -> (Vec2, Shot) {
        let launch = Launch { view: *self, body, dash, player_mass };
        let scores =
            |(_, target): &(Shot, Option<&Body>)| target.is_some_and(|target| launch.is_wanted(target));
        let straight = launch.trace(dash);
        if straight.0.bank.is_some() && scores(&straight) {
            return (dash, straight.0);
        }
        // A shell may be in the way.
        let is_open = |&(normal, _): &(Vec2, bool)| !launch.is_blocked(normal);
        let direct = launch.lead_best_target().filter(is_open);
        if direct.is_none_or(|(_, is_wanted)| !is_wanted) {
            for step in (1..=BANK_STEPS).flat_map(|step| [step, -step]) {
                let normal = heading(f32::from(step) * BANK_STEP * self.context.rules.bend).rotate(dash);
                let banked = launch.trace(normal);
                if scores(&banked) {
                    return (normal, banked.0);
                }
            }
        }
        direct.map_or((dash, straight.0), |(normal, _)| (normal, launch.trace(normal).0))
    }
}

impl<'a> Launch<'a> {
    fn velocity(&self, normal: Vec2) -> Vec2 {
        let velocities = [self.dash * self.view.context.rules.dash_speed, self.body.velocity];
        bounce(velocities, [self.player_mass, self.body.radius], normal)[1]
    }

    /// How far a shot at `speed` gets: it slows evenly over the last half of its ringing.
    fn range(&self, speed: f32) -> f32 {
        speed * f32::from(self.view.context.rules.ring_ticks) * TICK_SECONDS * 0.72
    }

    /// A target's velocity over the ground, with the water that carries it.
    fn drift(&self, target: &Body) -> Vec2 {
        let context = self.view.context;
        if context.mass(target).is_infinite() {
            return target.velocity;
        }
        target.velocity + context.terrain.flow(context.traits(target).currents, target.at)
    }

    fn can_strike(&self, target: &Body) -> bool {
        let context = self.view.context;
        let traits = context.traits(target);
        target.id != self.body.id
            && traits.kind == Kind::Avoid
            && matches!(target.state, State::Drifting | State::Dazed(_))
            && traits.filter.meets(&context.traits(self.body).filter)
    }

    fn would_hurt(&self, target: &Body, has_banked: bool) -> bool {
        self.view.context.recipe(target).yields_to_shot(self.body.radius, has_banked)
    }

    fn is_wanted(&self, target: &Body) -> bool {
        self.view.goals.counts[usize::from(target.group)]
    }

    fn wall_ahead(&self, from: Vec2, direction: Vec2, range: f32) -> Option<(f32, Vec2)> {
        let hit = self.view.cast(
            Some(self.body.group.into()),
            from,
            direction * range,
            self.body.radius * GIRTH,
        )?;
        Some((hit.distance, hit.normal))
    }

    /// The normal within the bend that leads the likeliest target, and whether that target counts.
    fn lead_best_target(&self) -> Option<(Vec2, bool)> {
        let from = self.body.at;
        let limit = heading(self.view.context.rules.bend);
        let unbent = self.velocity(self.dash);
        let range = self.range(unbent.length());
        let mut best: Option<((f32, u32), Vec2, bool)> = None;
        self.view.bodies.near(from + self.dash * (range / 2.0), range * 0.6, |_, target| {
            let offset = target.at - from;
            if !self.can_strike(target)
                || !self.would_hurt(target, false)
                || offset.dot(self.dash) < 0.5 * offset.length()
            {
                return;
            }
            // Bending changes the speed, and the speed the lead, so the two are settled together.
            let mut normal = self.dash;
            let mut meeting = offset;
            let drift = self.drift(target);
            for _ in 0..4 {
                let velocity = self.velocity(normal);
                meeting = offset + drift * (meeting.length() / velocity.length().max(1.0));
                let error = inverse(velocity.normalize_or(normal)).rotate(meeting.normalize_or(normal));
                normal = error.rotate(normal).normalize();
            }
            let distance = meeting.length();
            let is_wanted = self.is_wanted(target);
            let off = self.dash.perp_dot(normal).abs();
            let cost =
                (off + 0.05 * distance / range + if is_wanted { 0.0 } else { GOAL_PREFERENCE }, target.id);
            let clear = (distance - target.radius).max(0.0);
            if normal.dot(self.dash) >= limit.x
                && distance < range
                && best.is_none_or(|(least, ..)| cost < least)
                && self.wall_ahead(from, meeting.normalize_or(normal), clear).is_none()
            {
                best = Some((cost, normal, is_wanted));
            }
        });
        best.map(|(_, normal, is_wanted)| (normal, is_wanted))
    }

    /// The path of a shot, and the body that it would hurt.
    fn trace(&self, normal: Vec2) -> (Shot, Option<&'a Body>) {
        let (shot, struck) = self.trace_to_body(normal);
        let target = struck.filter(|body| self.would_hurt(body, shot.bank.is_some()));
        (Shot { target: target.map(|body| body.id), ..shot }, target)
    }

    fn is_blocked(&self, normal: Vec2) -> bool {
        let (shot, struck) = self.trace_to_body(normal);
        struck.is_some_and(|body| !self.would_hurt(body, shot.bank.is_some()))
    }

    fn trace_to_body(&self, normal: Vec2) -> (Shot, Option<&'a Body>) {
        let velocity = self.velocity(normal);
        let speed = velocity.length().max(1.0);
        let mut direction = velocity.normalize_or(normal);
        let mut shot = Shot { from: self.body.at, bank: None, end: self.body.at, target: None };
        let mut travelled = 0.0;
        loop {
            let range = (self.range(speed) - travelled).max(0.0);
            let wall = self.wall_ahead(shot.end, direction, range);
            let length = wall.map_or(range, |(distance, _)| distance);
            let target = self.first_target(shot.end, direction * speed, travelled / speed, length);
            shot.end += direction * target.map_or(length, |(distance, _)| distance);
            match (target, wall) {
                (None, Some((_, normal))) if shot.bank.is_none() => {
                    shot.bank = Some(shot.end);
                    direction = direction.reflect(normal);
                    travelled = length;
                }
                _ => return (shot, target.map(|(_, body)| body)),
            }
        }
    }

    /// The first avoidable met within `length` by a shot that sets off in `delay` seconds, and how far on.
    fn first_target(&self, from: Vec2, velocity: Vec2, delay: f32, length: f32) -> Option<(f32, &'a Body)> {
        let (speed, mut first) = (velocity.length(), None::<((f32, u32), &Body)>);
        let middle = from + velocity * (length / 2.0 / speed);
        self.view.bodies.near(middle, length * 0.7 + 2.0 * self.body.radius, |_, target| {
            let drift = self.drift(target);
            let (closing, closing_speed) = (velocity - drift).normalize_and_length();
            let offset = target.at + drift * delay - from;
            let reach = (self.body.radius + target.radius) * GIRTH;
            let gap = if self.view.context.traits(target).is_tough {
                // It may be large and far from round, and there may be a way past it.
                let path = Path { direction: closing, range: f32::MAX, slack: 0.0 };
                let shape = Placed { at: offset, ..self.view.context.placed(target) };
                sweep(Placed::circle(Vec2::ZERO, self.body.radius * GIRTH), path, shape)
                    .map(|hit| hit.distance.max(0.0))
            } else {
                ray_to_circle(closing, offset, reach)
            };
            if let Some(distance) = gap.map(|gap| gap * speed / closing_speed)
                && distance <= length
                && self.can_strike(target)
                && first.is_none_or(|(least, _)| (distance, target.id) < least)
            {
                first = Some(((distance, target.id), target));
            }
        });
        first.map(|((distance, _), body)| (distance, body))
    }
}
