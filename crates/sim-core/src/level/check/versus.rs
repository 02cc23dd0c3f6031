//! Checks the terms of a round of Versus.

use glam::Vec2;

use super::Place;
use super::findings::Findings;
use crate::level::{Arena, Level};
use crate::limits::{MAX_PEARLS, MAX_PLAYERS, MAX_SECONDS};
use crate::{Rect, TICK_SECONDS};

pub(super) fn check(level: &Level, arena: Option<&Arena>, found: &mut Findings) {
    if let Some(index) = level.rooms.iter().position(|room| room.level.versus.is_some()) {
        found.at(Place::Room(index)).error("step", "a room cannot be a round of `versus`", "remove `versus`");
    }
    let Some(versus) = &level.versus else { return };
    found.at(Place::Versus);
    if !level.rooms.is_empty() {
        found.error("game", "a level of rooms cannot be a round of `versus`", "remove one or the other");
    }
    found.number("goals", versus.goals as f32, 1.0..=99.0);
    found.number("time", versus.time, TICK_SECONDS..=MAX_SECONDS);
    let lists = [
        ("starts", &versus.starts, MAX_PLAYERS..=MAX_PLAYERS),
        ("pearls", &versus.pearls, 1..=MAX_PEARLS),
        ("pockets", &versus.pockets, 2..=2),
    ];
    for (key, places, counts) in lists {
        let is_inside = |&place: &Vec2| arena.is_none_or(|arena| Rect::sized(arena.size).contains(place));
        if !counts.contains(&places.len()) {
            let (least, most) = counts.into_inner();
            let remedy =
                if least == most { format!("list {most}") } else { format!("list {least} to {most}") };
            found.error(key, format!("`{key}` has the wrong number of places: {}", places.len()), remedy);
        } else if !places.iter().all(is_inside) {
            found.error(key, format!("`{key}` has a place outside the arena"), "move it inside");
        }
    }
    if level.goal != Default::default() {
        found.at(Place::Goal).error("endless", "a round of `versus` has no other goal", "remove `goal`");
    }
}
