//! Looking ahead: what a dash would do, and what is in the way. The aim line and the autopilot use this.

use glam::Vec2;

use super::World;
use super::player::Player;
use super::shot::Shot;
use super::view::View;
use crate::collision::cast::{Hit, Path};
use crate::collision::grid::Bound;
use crate::collision::slide::{Surroundings, slide};
use crate::input::Steer;
use crate::level::Kind;
use crate::math::TICK_SECONDS;
use crate::obstacles::body::{Body, State};

/// Of a crowd in the path of a dash, only this many of the nearest are tested.
const MAX_CANDIDATES: usize = 64;
/// A star is called harmless only if it stays so for this long after the dash would meet it.
const SLACK_TICKS: u16 = 12;

/// What a dash would do if it began now and everything kept its course.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Aim {
    /// The unit vector that it would go along.
    pub direction: Vec2,
    /// Where the player would be when it ended.
    pub end: Vec2,
    /// The id of the avoidable that it would meet, and what would come of that.
    pub strike: Option<(u32, Strike)>,
}

/// What comes of dashing into an avoidable.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Strike {
    /// It rings along this path.
    Rings(Shot),
    /// It is too heavy, anchored or a dazed star: a harmless thud.
    Thud,
    /// It is spiked.
    Hurts,
}

/// Where a moving circle first touches a wall or an edge.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Obstruction {
    /// How far it gets.
    pub distance: f32,
    /// The unit vector out of what it touches.
    pub normal: Vec2,
}

impl World {
    /// What the first player's dash would do with the controls as they are. `None` without a player.
    pub fn aim(&self, steer: Steer) -> Option<Aim> {
        self.player().map(|player| self.aim_of(player, steer))
    }

    /// What a dash along a unit vector would do if the first player were at `from`.
    pub fn aim_from(&self, from: Vec2, direction: Vec2) -> Option<Aim> {
        self.player().map(|player| self.aim_of_from(player, from, direction))
    }

    /// [`aim`](Self::aim) for any player.
    pub fn aim_of(&self, player: &Player, steer: Steer) -> Aim {
        self.aim_of_from(player, player.at(), player.course(steer, &self.parts.rules).0)
    }

    /// [`aim_from`](Self::aim_from) for any player.
    pub fn aim_of_from(&self, player: &Player, from: Vec2, direction: Vec2) -> Aim {
        self.view().aim(player, from, direction)
    }

    /// The first wall or edge that a circle touches on its way from `from` to `from + travel`. The circle
    /// is an obstacle of `group`, or a player for `None`, and passes through the walls that they do.
    pub fn cast(&self, group: Option<usize>, from: Vec2, travel: Vec2, radius: f32) -> Option<Obstruction> {
        self.view().cast(group, from, travel, radius)
    }

    /// Where a circle ends up if it moves by `travel` and slides along the walls and edges that it meets.
    /// `group` is as for [`World::cast`].
    pub fn slide(&self, group: Option<usize>, from: Vec2, travel: Vec2, radius: f32) -> Vec2 {
        slide(&Slider { view: self.view(), group, radius }, from, travel, self.parts.rules.corner_slack).0
    }

    /// Whether a circle fits at a place, among the walls that stand still. `group` is as for [`World::cast`].
    pub fn fits(&self, group: Option<usize>, at: Vec2, radius: f32) -> bool {
        let terrain = &self.parts.terrain;
        let filter = &self.view().traits_of(group).filter;
        crate::Rect::sized(terrain.arena.size).grown(-radius).contains(at)
            && terrain.walls.depth(at, radius, filter, |part| !part.moves()) == 0.0
    }

    /// The velocity of the water that would carry a player at a place.
    pub fn flow(&self, at: Vec2) -> Vec2 {
        self.parts.terrain.flow(self.player_traits.currents, at)
    }

    /// Whether neither of two groups ignores the other. `None` is a player.
    pub fn meets(&self, one: Option<usize>, other: Option<usize>) -> bool {
        let view = self.view();
        view.traits_of(one).filter.meets(&view.traits_of(other).filter)
    }

    /// Whether the wall with this index in the level stops a group. `None` is a player.
    pub fn wall_stops(&self, wall: usize, group: Option<usize>) -> bool {
        self.parts.terrain.walls.stops(wall, &self.view().traits_of(group).filter)
    }
}

/// A circle among the walls and edges.
struct Slider<'a> {
    view: View<'a>,
    group: Option<usize>,
    radius: f32,
}

impl Surroundings for Slider<'_> {
    type Id = ();

    fn cast(&self, at: Vec2, travel: Vec2) -> Option<((), Hit)> {
        let Obstruction { distance, normal } = self.view.cast(self.group, at, travel, self.radius)?;
        let point = at + travel.clamp_length_max(distance) - normal * self.radius;
        Some(((), Hit { distance, point, normal }))
    }

    /// Ticks keep bodies clear of the walls.
    fn clear_place(&self, at: Vec2) -> Vec2 {
        at
    }
}

impl View<'_> {
    fn aim(&self, player: &Player, from: Vec2, direction: Vec2) -> Aim {
        let rules = self.context.rules;
        let radius = player.radius_in_dash(rules);
        let stride = rules.dash_speed * TICK_SECONDS;
        let duration = f32::from(rules.dash_ticks) * TICK_SECONDS;
        let full = rules.dash_speed * duration;
        let length = self.cast(None, from, direction * full, radius).map_or(full, |wall| wall.distance);

        let mut candidates = [(0.0, 0); MAX_CANDIDATES];
        let mut count = 0;
        self.bodies.near(from + direction * (length / 2.0), length + radius, |index, body| {
            let offset = body.at - from;
            let slack = radius + body.radius + body.velocity.length() * duration;
            let is_in_path = direction.perp_dot(offset).abs() < slack
                && (-slack..length + slack).contains(&direction.dot(offset));
            if is_in_path && self.context.traits(body).kind == Kind::Avoid && !self.is_passed(player, body) {
                let entry = (offset.length() - body.radius, index);
                let place = candidates[..count].partition_point(|other| *other < entry);
                if place < MAX_CANDIDATES {
                    count = (count + 1).min(MAX_CANDIDATES);
                    candidates[place..count].rotate_right(1);
                    candidates[place] = entry;
                }
            }
        });
        for tick in 1..=(length / stride).ceil() as u16 {
            let end = from + direction * (stride * f32::from(tick)).min(length);
            let seconds = f32::from(tick) * TICK_SECONDS;
            let indices = candidates[..count].iter().map(|entry| entry.1);
            if let Some(index) = self.struck(&Body::new(end, radius), direction, indices, seconds) {
                let body = self.bodies.list[index].after(seconds);
                return Aim {
                    direction,
                    end,
                    strike: Some((body.id, self.strike(radius, direction, &body, tick))),
                };
            }
        }
        Aim { direction, end: from + direction * length, strike: None }
    }

    /// What comes of meeting a body in so many ticks.
    fn strike(&self, player_mass: f32, direction: Vec2, body: &Body, ticks: u16) -> Strike {
        if self.context.traits(body).spiked {
            let is_harmless =
                matches!(body.state, State::Dazed(left) | State::Ringing(left) if left > ticks + SLACK_TICKS);
            if is_harmless { Strike::Thud } else { Strike::Hurts }
        } else if !self.context.traits(body).rings
            || self.context.mass(body) > self.context.rules.ring_ratio * player_mass
        {
            Strike::Thud
        } else {
            Strike::Rings(self.bend(player_mass, direction, body).1)
        }
    }

    pub(super) fn cast(
        &self,
        group: Option<usize>,
        from: Vec2,
        travel: Vec2,
        radius: f32,
    ) -> Option<Obstruction> {
        let terrain = self.context.terrain;
        let (direction, range) = travel.normalize_and_length();
        let edges = (0..2).filter(|&axis| direction[axis] != 0.0).map(|axis| {
            let edge = if direction[axis] > 0.0 { terrain.arena.size[axis] - radius } else { radius };
            (((edge - from[axis]) / direction[axis]).max(0.0), Vec2::AXES[axis] * -direction[axis].signum())
        });
        let rules = self.context.rules;
        let path = Path { direction, range, slack: rules.corner_slack };
        let circle = Bound { at: from, radius };
        let wall = (rules.logic().sweep_walls)(&terrain.walls, circle, path, &self.traits_of(group).filter);
        let (distance, normal) = edges.chain(wall).min_by(|a, b| a.0.total_cmp(&b.0))?;
        (distance <= range).then_some(Obstruction { distance, normal })
    }
}
