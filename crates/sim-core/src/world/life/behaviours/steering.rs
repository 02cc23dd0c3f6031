//! Paths, flocks and facing.

use glam::Vec2;

use super::Act;
use crate::level::Bearing;
use crate::math::{TICK_SECONDS, heading, inverse, turn_toward};
use crate::world::tick::Step;

/// The share of the way to its wanted velocity that a body on a path goes in a tick.
const PATH_EASE: f32 = 0.05;
/// It turns for the next point this many seconds before the last, which rounds the corner.
const PATH_LEAD: f32 = 0.25;
/// At this distance from its shoal's middle, a body wants to get back as much as to go along.
const SHOAL_RADIUS: f32 = 110.0;

pub(super) fn follow_path(act: &mut Act, points: &[Vec2]) {
    let body = *act.body();
    let waypoint = &mut act.actor().waypoint;
    let Some(offset) = points.get(*waypoint as usize).map(|point| point - body.at) else { return };
    if offset.length() <= 1.0 + body.cruise * PATH_LEAD {
        *waypoint = (*waypoint + 1) % points.len() as u32;
    }
    // The only point of a path is a post to keep to.
    let wanted = if points.len() == 1 {
        offset.clamp_length_max(body.cruise)
    } else {
        offset.normalize_or_zero() * body.cruise
    };
    act.body().velocity += (wanted - body.velocity) * PATH_EASE;
}

pub(super) fn find_shoals(step: &mut Step) {
    let life = &mut *step.life;
    life.shoals.fill(Default::default());
    for body in life.actors.iter().filter_map(|(id, _)| step.bodies.get(*id)) {
        if let Some((places, headings, count)) = life.shoals.get_mut(usize::from(body.group)) {
            *places += body.at;
            *headings += body.velocity.normalize_or_zero();
            *count += 1.0;
        }
    }
}

pub(super) fn flock(act: &mut Act, rate: f32) {
    let body = *act.body();
    let (places, headings, count) = act.step.life.shoals[usize::from(body.group)];
    act.steer(headings / count + (places / count - body.at) / SHOAL_RADIUS, rate);
}

pub(super) fn face(act: &mut Act, bearing: Bearing, rate: f32) {
    let body = *act.body();
    let middle = act.step.context.terrain.arena.size / 2.0;
    let wanted = match bearing {
        Bearing::Player => act.toward_player(),
        Bearing::Away => -act.toward_player(),
        Bearing::Ahead => body.velocity,
        Bearing::Outward => body.at - middle,
        Bearing::Inward => middle - body.at,
    };
    let turned =
        turn_toward(body.rotation, wanted.normalize_or(body.rotation), heading(rate * TICK_SECONDS).y);
    act.body().spin = inverse(body.rotation).rotate(turned).normalize();
}
