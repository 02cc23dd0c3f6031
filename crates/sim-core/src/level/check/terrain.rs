//! Checks walls and currents.

use std::f32::consts::TAU;

use glam::Vec2;

use super::Place;
use super::findings::Findings;
use crate::level::{Current, Flow, Level, PLAYER_NAME, Wall};
use crate::limits::{
    MAX_ARENA_SIDE, MAX_BOUNCE, MAX_COORDINATE, MAX_SECONDS, MAX_SPEED, MAX_SPIN, MAX_WALLS, MIN_PERIOD,
    MIN_RADIUS, MIN_WALL_THICKNESS,
};
use crate::{Pose, Rect, Shape, collide, heading};

/// What rounding may take from a wall that is written at exactly the least thickness, far from its pivot.
const THICKNESS_SLACK: f32 = 0.02;

pub(super) fn too_many_walls(found: &mut Findings) {
    let cause = format!("the level has more walls than the limit of {MAX_WALLS}, counting each part");
    found.error("vertices", cause, "remove some, or make them simpler");
}

pub(super) fn check_wall(wall: &Wall, found: &mut Findings) {
    found.point("at", wall.at, -MAX_COORDINATE..=MAX_COORDINATE);
    found.angle("angle", wall.angle);
    found.number("bounce", wall.bounce, 0.0..=MAX_BOUNCE);
    found.number("flip", wall.flip, -180.0..=180.0);
    super::life::check_timing(&wall.timing, found);
    let sways = wall.sway.is_none_or(|sway| {
            let sound = sway.reach.abs().cmple(Vec2::splat(MAX_ARENA_SIDE)).all()
                && (MIN_PERIOD..=MAX_SECONDS).contains(&sway.period)
                && sway.phase.abs() <= MAX_COORDINATE
 && sway.angle.abs() <= 360.0;
            if !sound {
                let remedy = format!(
                    "use a `period` from {MIN_PERIOD} to {MAX_SECONDS}, a `reach` up to {MAX_ARENA_SIDE}, an `angle` up to 360 and a `phase` in degrees"
                );
                found.error("sway", "`sway` has a number that is past its limit", remedy);
            }
            sound
        });
    if found.number("spin", wall.spin, -MAX_SPIN..=MAX_SPIN) & has_sound_parts(wall, found) & sways {
        check_tip_speed(wall, found);
    }
}

fn has_sound_parts(wall: &Wall, found: &mut Findings) -> bool {
    if wall.parts.is_empty() {
        found.error(
            "vertices",
            "the wall has no outline",
            "give it a part, or a path of two different points",
        );
    }
    wall.parts.iter().all(|part| {
        let Some(width) = found.polygon(part).map(|shape| shape.width()) else { return false };
        let thick_enough = width >= MIN_WALL_THICKNESS - THICKNESS_SLACK;
        if !thick_enough {
            let cause = format!(
                "the wall is {width:.2} thick at its thinnest, and the limit is {MIN_WALL_THICKNESS}"
            );
            found.error("thickness", cause, "make every part thicker, and every step of a path longer");
        }
        thick_enough
    })
}

fn check_tip_speed(wall: &Wall, found: &mut Findings) {
    let reach = wall.parts.iter().flatten().map(|corner| corner.length()).fold(0.0, f32::max);
    let turning = reach * wall.spin.abs().to_radians();
    let swaying = wall.sway.map_or(0.0, |sway| {
        (sway.reach.length() + reach * sway.angle.abs().to_radians()) * TAU / sway.period
    });
    if turning + swaying > MAX_SPEED {
        let cause = format!(
            "the wall's tip moves at {:.0} a second, and the speed limit is {MAX_SPEED}",
            turning + swaying
        );
        match turning >= swaying {
            true => found.error("spin", cause, "lower `spin`, or keep the outline nearer to `at`"),
            false => found.error("sway", cause, "lengthen its `period`, or shorten its `reach`"),
        }
    }
}

pub(super) fn check_currents(currents: &[Current], found: &mut Findings) {
    let mut sound: Vec<(Rect, f32)> = Vec::new();
    for (index, current) in currents.iter().enumerate() {
        found.at(Place::Current(index));
        super::life::check_timing(&current.timing, found);
        let speeds = || -MAX_SPEED..=MAX_SPEED;
        let (key, holds, area, speed) = match current.flow {
            Flow::Stream { area, velocity } => (
                "velocity",
                found.area(area) & found.point("velocity", velocity, speeds()),
                area,
                velocity.length(),
            ),
            Flow::Whirl { at, radius, swirl, pull } => {
                let holds = found.point("at", at, -MAX_COORDINATE..=MAX_COORDINATE)
                    & found.number("radius", radius, MIN_RADIUS..=MAX_ARENA_SIDE)
                    & found.number("swirl", swirl, speeds())
                    & found.number("pull", pull, speeds());
                ("swirl", holds, Rect::spanning(at, at).grown(radius), Vec2::new(swirl, pull).length())
            }
        };
        if !holds {
            continue;
        }
        let fastest = speed + fastest_within(area, &sound);
        if fastest > MAX_SPEED {
            let cause =
                format!("the water here can reach {fastest:.0} a second, and the speed limit is {MAX_SPEED}");
            found.error(key, cause, "slow this current, or those that it overlaps");
        } else {
            sound.push((area, speed));
        }
    }
}

/// The most that the top speeds of `flows` add up to at any point of `area`.
fn fastest_within(area: Rect, flows: &[(Rect, f32)]) -> f32 {
    let flows: Vec<_> = flows.iter().filter(|(other, _)| other.overlaps(area)).collect();
    let speed_at = |point: Vec2| flows.iter().filter(|flow| flow.0.contains(point)).map(|flow| flow.1).sum();
    // Where rectangles overlap, they share a corner made of one's left side and one's top.
    let corners =
        flows.iter().flat_map(|a| flows.iter().map(|b| Vec2::new(a.0.min.x, b.0.min.y).max(area.min)));
    corners.map(speed_at).fold(0.0, f32::max)
}

pub(super) fn wall_at_start(level: &Level) -> Option<&Wall> {
    let player = Shape::circle(level.player.radius).ok()?;
    let start = Pose::new(level.player.place(&level.arena), 0.0);
    let holds_player = |wall: &&Wall| {
        let swung = wall.sway.map_or(Vec2::ZERO, |sway| sway.reach * heading(sway.phase).y);
        let pose = Pose::new(wall.at + swung, wall.angle);
        let mut parts = wall.parts.iter().filter_map(|part| Shape::polygon(part).ok());
        !wall.ignore.iter().any(|name| name == PLAYER_NAME)
            && wall.timing.after.is_none()
            && wall.timing.arrive == 0.0
            && parts.any(|part| collide(&player, start, &part, pose).is_some())
    };
    level.walls.iter().find(holds_player)
}

pub(super) fn warn_of_start_in_wall(level: &Level, found: &mut Findings) {
    if let Some(wall) = wall_at_start(level) {
        found.warn(
            "at",
            format!("the player starts inside the wall at {}", wall.at),
            "move the player's `at`, or the wall",
        );
    }
}
