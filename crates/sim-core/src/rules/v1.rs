//! Rules version 1, kept so that its replays end as they did. Nothing here may change.

use super::{Logic, Rules};
use crate::World;
use crate::obstacles::body::Body;
use crate::obstacles::passage::Passage;
use crate::world::hash::Hasher;

pub(super) const LOGIC: Logic = Logic {
    hash,
    leave_walls,
    is_pile: |overlaps, _| overlaps.meeting > 1 << 21,
    orders_entries: false,
    seals_edges: false,
    finds_impacts: false,
    moors_pellets: false,
};

/// What stands in for a rule that a recording lacks. These were constants of the code in version 1.
pub(super) fn rules() -> Rules {
    Rules {
        version: 1,
        glance: 0.35,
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
