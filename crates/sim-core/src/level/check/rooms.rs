//! Checks a run of rooms, and the mutations that a level starts with.

use super::{Findings, Place};
use crate::level::{Group, Layer, Level, Room};
use crate::limits::{
    MAX_DOORS, MAX_OBSTACLES, MAX_ORGANS, MAX_PLAY_OBSTACLES, MAX_RADIUS, MAX_ROOMS, MAX_WALLS,
};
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
    if !check_totals(level, found) {
        return;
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

/// Every room is spawned once when a run starts, so together they may be no larger than one level.
fn check_totals(level: &Level, found: &mut Findings) -> bool {
    type Count = fn(&Level) -> u64;
    fn total(level: &Level, counts: fn(&&Group) -> bool) -> u64 {
        level.groups.iter().filter(counts).map(|group| u64::from(group.total)).sum()
    }
    let limits: [(&str, usize, Count); 3] = [
        ("obstacles in the play layer", MAX_PLAY_OBSTACLES, |room| {
            total(room, |group| group.kind.layer() == Layer::Play)
        }),
        ("obstacles", MAX_OBSTACLES, |room| total(room, |_| true)),
        ("walls", MAX_WALLS, |room| room.walls.iter().map(|wall| wall.parts.len() as u64).sum()),
    ];
    for (what, limit, count) in limits {
        let mut sum = 0;
        let is_past_limit = |room: &Room| {
            sum += count(&room.level);
            sum > limit as u64
        };
        if let Some(index) = level.rooms.iter().position(is_past_limit) {
            let cause =
                format!("the rooms so far have {sum} {what}, and the limit for all together is {limit}");
            found.at(Place::Room(index)).error("level", cause, "make the rooms smaller, or remove some");
            return false;
        }
    }
    true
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
