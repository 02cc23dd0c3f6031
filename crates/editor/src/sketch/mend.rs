//! Starting a level that has errors, without whatever has them. Nothing changes its place in a list.

use glam::Vec2;
use sim_core::level::{Current, Flow, Group, Level, Place, Severity, Wall};
use sim_core::{Rect, Setup, StartError, World};

/// Leaving out a creature's head is an error for its tail, and so on.
const MOST_ROUNDS: usize = 8;
const FAR_AWAY: Vec2 = Vec2::splat(-50_000.0);

pub(super) fn start(level: &Level) -> Option<World> {
    let mut level = level.clone();
    leave_out(&mut level, Place::Goal);
    for _ in 0..MOST_ROUNDS {
        let errors = level.problems().into_iter().filter(|problem| problem.severity == Severity::Error);
        let mut places: Vec<_> = errors.map(|error| error.place).collect();
        if places.is_empty() {
            match World::new(level.clone().into(), Setup::new(level.seed)) {
                Err(StartError::Level(problem)) => places.push(problem.place),
                started => return started.ok(),
            }
        }
        places.into_iter().for_each(|place| leave_out(&mut level, place));
    }
    None
}

fn leave_out(level: &mut Level, place: Place) {
    match place {
        Place::Arena => level.arena = Default::default(),
        Place::Versus => level.versus = None,
        Place::Player => {
            level.player = Default::default();
            level.mutations.clear();
        }
        Place::Goal if level.versus.is_some() => level.goal = Default::default(),
        Place::Goal => {
            level.goal = Default::default();
            level.goal.endless = true;
        }
        Place::Group(index) if let Some(group) = level.groups.get_mut(index) => {
            let mut empty = Group::new(group.kind);
            empty.name = std::mem::take(&mut group.name);
            empty.total = 0;
            *group = empty;
        }
        Place::Wall(index) if let Some(wall) = level.walls.get_mut(index) => {
            let mut speck = Wall::default();
            speck.name = std::mem::take(&mut wall.name);
            speck.at = FAR_AWAY;
            speck.parts = vec![vec![Vec2::ZERO, Vec2::X * 20.0, Vec2::Y * 20.0]];
            *wall = speck;
        }
        Place::Current(index) if let Some(current) = level.currents.get_mut(index) => {
            *current = Current::new(Flow::Stream { area: Rect::sized(Vec2::ONE), velocity: Vec2::ZERO });
        }
        _ => {
            level.style.hints.clear();
            level.rooms.clear();
        }
    }
}
