//! Checks a run of rooms, and the mutations that a level starts with.

use super::{Findings, Place};
use crate::level::Level;
use crate::limits::{MAX_DOORS, MAX_ORGANS, MAX_RADIUS, MAX_ROOMS};
use crate::world::mutations::TOP_RANK;

pub(super) fn check(level: &Level, found: &mut Findings) {
    check_mutations(level, found.at(Place::Player));
    if level.rooms.len() > MAX_ROOMS {
        let cause = format!("the level has more rooms than the limit of {MAX_ROOMS}");
        return found.at(Place::Room(MAX_ROOMS)).error("step", cause, "remove some");
    }
    if !level.rooms.is_empty() && level.groups.len() + level.walls.len() + level.currents.len() > 0 {
        let cause = "a level of rooms has no groups, walls or currents of its own";
        found.at(Place::Room(0)).error("level", cause, "move them into a room");
    }
    let mut last = 0_u32;
    for (index, room) in level.rooms.iter().enumerate() {
        found.at(Place::Room(index)).number("price", room.price, 0.0..=MAX_RADIUS);
        let doors = level.rooms[..=index].iter().filter(|other| other.step == room.step).count();
        if room.step == 0 || !(last..=last.saturating_add(1)).contains(&room.step) {
            found.error("step", "the steps are out of order", "count them from 1, and leave none out");
        } else if doors > if room.step == 1 { 1 } else { MAX_DOORS } {
            let remedy = format!("give the first step one room, and the others up to {MAX_DOORS}");
            found.error("step", "this step has too many rooms", remedy);
        }
        last = room.step;
        if !room.level.rooms.is_empty() {
            found.error("level", "a room cannot have rooms of its own", "give them steps of this level");
        } else if room.level.goal.endless {
            found.error("level", "an endless room could never be left", "give it a goal");
        } else if let Some(problem) = room.level.errors().into_iter().next() {
            found.error("level", problem.to_string(), "check the room as a level of its own");
        }
    }
}

fn check_mutations(level: &Level, found: &mut Findings) {
    let mut held = level.mutations.clone();
    held.sort_unstable();
    if let Some(same) = held.chunk_by(PartialEq::eq).find(|same| same.len() > TOP_RANK.into()) {
        let cause = format!("`{}` is listed {} times", same[0].name(), same.len());
        found.error("mutations", cause, "list it once, or twice for its second rank");
    } else if held.chunk_by(PartialEq::eq).count() > MAX_ORGANS {
        found.error("mutations", format!("a player holds at most {MAX_ORGANS} mutations"), "remove some");
    }
}
