//! Playing small levels of format 2. The player starts at [200, 450], and there is no goal, unless a level has its own.

use plinkton_formats::{LevelSource, LoadedLevel, Report};
use sim_core::{Event, EventKind, Input, Obstacle, Phase, Setup, Steer, Vec2, World};

/// Ammunition that [`shoot`] sends to the right at 900 a second.
pub(crate) const CUE: &str =
    "{ name = 'cue', kind = 'avoid', shape = 'circle', radius = 18, speed = 0, at = [280, 450] }";
/// The keys of a round threat at rest.
pub(crate) const ROCK: &str = "kind = 'avoid', shape = 'circle', speed = 0";

pub(crate) fn try_load(body: &str) -> Result<LoadedLevel, Report> {
    LevelSource::from_text("level.toml", &format!("format = 2\n{body}")).load()
}

/// `CUE` and `ROCK` in the text stand for those constants.
#[track_caller]
pub(crate) fn start(body: &str) -> World {
    let unless =
        |key: &str, value| if body.contains(key) { String::new() } else { format!("{key}{value}\n") };
    let usual = unless("player = ", "{ at = [200, 450] }") + &unless("goal = ", "{ endless = true }");
    match try_load(&(usual + &body.replace("CUE", CUE).replace("ROCK", ROCK))) {
        Ok(loaded) => World::new(loaded.level, Setup::new(1)).unwrap(),
        Err(report) => panic!("{report}"),
    }
}

pub(crate) fn hold(world: &mut World, input: Input, ticks: u32) -> Vec<Event> {
    (0..ticks).flat_map(|_| world.tick(input).to_vec()).collect()
}

pub(crate) fn wait(world: &mut World, ticks: u32) -> Vec<Event> {
    hold(world, Input::default(), ticks)
}

/// Dashes to the right, and then waits.
pub(crate) fn shoot(world: &mut World, ticks: u32) -> Vec<Event> {
    world.tick(Input::new(Steer::along(Vec2::X), true));
    wait(world, ticks)
}

/// Waits for an event, for no more than ten seconds.
#[track_caller]
pub(crate) fn wait_for(world: &mut World, kind: EventKind) -> Event {
    let found = (0..1200).find_map(|_| of_kind(world.tick(Input::default()), kind).first().copied());
    found.unwrap_or_else(|| panic!("no {kind:?}"))
}

pub(crate) fn of_kind(events: &[Event], kind: EventKind) -> Vec<Event> {
    events.iter().copied().filter(|event| event.kind == kind).collect()
}

pub(crate) fn count(events: &[Event], kind: EventKind) -> usize {
    of_kind(events, kind).len()
}

/// The obstacles of a name that are not exploding.
pub(crate) fn named(world: &World, name: &str) -> Vec<Obstacle> {
    let obstacles = world.obstacles();
    let is_whole = |body: &Obstacle| !matches!(body.phase, Phase::Exploding(_));
    obstacles.iter().filter(|body| obstacles.groups()[body.group].name == name && is_whole(body)).collect()
}

#[track_caller]
pub(crate) fn the(world: &World, name: &str) -> Obstacle {
    let found = named(world, name);
    assert_eq!(found.len(), 1, "{name}");
    found[0]
}

#[track_caller]
pub(crate) fn assert_near(found: Vec2, wanted: [f32; 2], slack: f32) {
    assert!(found.distance(wanted.into()) <= slack, "{found} is not {wanted:?}");
}
