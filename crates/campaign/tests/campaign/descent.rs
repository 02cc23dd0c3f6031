//! The Descent as it is drawn from a seed, and whole runs of it. `cargo xtask playtest descent` measures its balance.

use std::collections::HashSet;

use plinkton_campaign::{Date, Law, Plan, RoomKind, Species, room_names};
use plinkton_formats::{LevelSource, LoadedLevel};
use plinkton_pilot::{Picks, Pilot, Skill};
use rayon::prelude::*;
use sim_core::level::Level;
use sim_core::{Input, Outcome, TICK_RATE, World};

const HALF_AN_HOUR: u64 = 30 * 60 * TICK_RATE as u64;

fn play(loaded: &LoadedLevel, skill: Skill, picks: Picks) -> World {
    let mut world = crate::start(loaded);
    let mut pilot = Pilot::new(skill, loaded.level.seed).picking(picks);
    while world.outcome() == Outcome::Playing && world.ticks() < HALF_AN_HOUR {
        world.play(pilot.turn(&world));
    }
    world
}

#[test]
fn every_room_is_a_level_without_warnings_and_waiting_wins_only_storms() {
    assert!(room_names().count() >= 32);
    plinkton_assets::ROOMS.par_iter().for_each(|&(name, text)| {
        let loaded = LevelSource::from_text(name, text).load().unwrap();
        assert_eq!(loaded.warnings.brief(), [""; 0], "{name}");
        let mut world = crate::start(&loaded);
        (0..60 * TICK_RATE).for_each(|_| _ = world.tick(Input::default()));
        assert!(world.outcome() != Outcome::Won || loaded.level.goal.survive.is_some(), "{name}");
    });
}

#[test]
fn a_run_has_four_depths_of_three_rooms_and_a_boss_and_a_hunt_behind_one_door() {
    for seed in [0, 1, 2, u64::MAX] {
        let level = Plan::new(seed).load().level;
        let steps: Vec<_> = level.rooms.chunk_by(|a, b| a.step == b.step).collect();
        assert_eq!(steps.iter().map(|doors| doors.len()).collect::<Vec<_>>(), {
            [[1, 2, 2, 1], [2, 2, 2, 1], [2, 2, 2, 1], [2, 2, 2, 1]].concat()
        });
        for (step, doors) in (1..).zip(steps) {
            let wanted = if step % 4 == 0 { RoomKind::Boss } else { RoomKind::Hunt };
            assert!(doors.iter().any(|room| RoomKind::of(room) == wanted), "step {step} of seed {seed}");
        }
        let names: HashSet<_> = level.rooms.iter().map(|room| &room.name).collect();
        assert_eq!(names.len(), level.rooms.len(), "seed {seed} has a room twice");
    }
}

#[test]
fn two_runs_share_few_rooms_and_the_bosses_vary() {
    let first_doors = |level: &Level| -> Vec<String> {
        level.rooms.chunk_by(|a, b| a.step == b.step).map(|doors| doors[0].name.clone()).collect()
    };
    let runs: Vec<_> =
        (0..12).into_par_iter().map(|seed| first_doors(&Plan::new(seed).load().level)).collect();
    let is_room = |name: &&String| room_names().any(|room| room == *name);
    let shared =
        |pair: &[Vec<String>]| pair[0].iter().filter(is_room).filter(|name| pair[1].contains(name)).count();
    let mean = runs.windows(2).map(shared).sum::<usize>() as f32 / 11.0;
    assert!(mean < 5.0, "{mean} of 12");
    let bosses: HashSet<_> = runs.iter().map(|run| [3, 7, 11, 15].map(|step| &run[step])).collect();
    assert!(bosses.len() >= 3 && bosses.iter().all(|bosses| bosses[3] == "whale"), "{bosses:?}");
}

#[test]
fn every_species_pressure_and_odd_law_changes_the_run_and_starts_without_warnings() {
    let with = |change: &dyn Fn(&mut Plan)| {
        let mut plan = Plan::new(3);
        change(&mut plan);
        plan
    };
    let species = Species::ALL.iter().map(|&species| with(&|plan| plan.species = species));
    let pressures = (1..=Law::PRESSURES.len() as u8).map(|pressure| with(&|plan| plan.pressure = pressure));
    let days = (20_000..20_007).map(|day| with(&|plan| plan.date = Some(Date::from_days(day))));
    let load = |plan: Plan| {
        let loaded = plan.load();
        assert_eq!(loaded.warnings.brief(), [""; 0], "{plan:?}");
        assert!(crate::start(&loaded).descent().is_some());
        loaded.level
    };
    let levels: Vec<_> =
        Vec::from_iter(species.chain(pressures).chain(days)).into_par_iter().map(load).collect();
    for (place, level) in levels.iter().enumerate() {
        assert!(levels[..place].iter().all(|other| other.rooms != level.rooms), "plan {place}");
    }
}

#[test]
fn picks_decide_how_deep_a_run_gets() {
    let [none, planned] = [Picks::None, Picks::Best].map(|picks| {
        let run = |seed| play(&Plan::new(seed).load(), Skill::HumanLike, picks);
        (2000..2005).into_par_iter().map(run).collect::<Vec<_>>()
    });
    let rooms = |runs: &[World]| runs.iter().map(|run| run.descent().unwrap().rooms().len()).sum::<usize>();
    assert!(rooms(&planned) > rooms(&none), "{} against {}", rooms(&planned), rooms(&none));
    assert!(none.iter().all(|run| run.organs().is_empty()));
    let wins: Vec<_> = planned.iter().filter(|run| run.outcome() == Outcome::Won).collect();
    assert!(!wins.is_empty() && wins.iter().all(|run| run.organs().len() >= 4));
}
