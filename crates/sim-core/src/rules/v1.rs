//! Rules version 1, kept so that its replays end as they did. Nothing here may change.

use glam::Vec2;

use super::{Logic, Rules};
use crate::collision::Placed;
use crate::collision::cast::{Path, ray_to_circle};
use crate::collision::convex::Convex;
use crate::collision::grid::Bound;
use crate::ignores::Ignores;
use crate::math::inverse;
use crate::obstacles::body::Body;
use crate::obstacles::passage::Passage;
use crate::walls::Walls;
use crate::world::hash::Hasher;
use crate::{Rect, World};

pub(super) const LOGIC: Logic = Logic {
    hash,
    leave_walls,
    sweep_walls,
    is_pile: |overlaps, _| overlaps.meeting > 1 << 21,
    orders_entries: false,
    seals_edges: false,
    strings_walls: false,
    finds_impacts: false,
    moors_pellets: false,
};

/// What stands in for a rule that a recording lacks. These were constants of the code in version 1.
pub(super) fn rules() -> Rules {
    Rules {
        version: 1,
        glance: 0.35,
        aim_speed: 0.3,
        aim_grip: 0.0,
        bank_points: 0,
        double_points: 0,
        rake_points: 0,
        launch_ticks: 24,
        supply_ticks: 60,
        supply_count: 3,
        stall_ticks: 2400,
        pellet_life_ticks: 0,
        corner_slack: 0.0,
        most_cover: 0.0,
        ..Rules::default()
    }
}

/// It leaves out the spawner, and has a pellet's worth in the place of its speed.
fn hash(world: &World) -> u64 {
    let mut hasher = Hasher::default();
    hasher.add_standing(world);
    world.players.iter().for_each(|player| hasher.add_player(player));
    for body in world.parts.bodies.iter() {
        let cruise = world.pellets.worth.get(body.id).copied().unwrap_or(body.cruise);
        hasher.add_body(&Body { cruise, ..*body });
    }
    hasher.finish()
}

/// Each part pushes by itself, so a seam deflects.
fn leave_walls(passage: &mut Passage) {
    for _ in 0..3 {
        let mut touched = false;
        for part in passage.parts() {
            if let Some(contact) = passage.way_out(part) {
                touched = true;
                passage.leave(part, contact);
            }
        }
        if !touched || passage.parts().len() == 1 {
            break;
        }
    }
}

/// It tests every face and corner by itself, so a seam is a corner.
fn sweep_walls(walls: &Walls, circle: Bound, path: Path, filter: &Ignores) -> Option<(f32, Vec2)> {
    let area = Rect::spanning(circle.at, circle.at + path.direction * path.range).grown(circle.radius);
    let ((distance, normal), _) = walls.first(area, filter, |part| {
        let wall = part.placed();
        let is_in_line = path.direction.perp_dot(wall.at - circle.at).abs() <= wall.radius + circle.radius;
        let touch = is_in_line.then(|| sweep(wall, circle, path))??;
        Some((touch.0, touch))
    })?;
    (distance <= path.range).then_some((distance, normal))
}

fn sweep(wall: Placed<Convex>, Bound { at, radius }: Bound, path: Path) -> Option<(f32, Vec2)> {
    let from = wall.local(at);
    let direction = inverse(wall.rotation).rotate(path.direction);
    let touches = wall.form.faces.iter().flat_map(|face| {
        let [start, end] = face.ends.map(|end| end * wall.radius - from);
        let gap = -face.normal.dot(start);
        let closing = -face.normal.dot(direction);
        let distance = (gap - radius).max(0.0) / closing;
        let past = |end: Vec2| face.normal.perp().dot(direction * distance - end);
        let on_face = gap >= 0.0 && closing > 1e-6 && past(start) >= 0.0 && past(end) <= 0.0;
        let on_corner = ray_to_circle(direction, start, radius)
            .map(|distance| (distance, (direction * distance - start).normalize_or(face.normal)));
        [on_face.then_some((distance, face.normal)), on_corner]
    });
    let (distance, normal) = touches.flatten().min_by(|a, b| a.0.total_cmp(&b.0))?;
    Some((distance, wall.rotation.rotate(normal)))
}
