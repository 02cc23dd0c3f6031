//! Is the Descent balanced? Whole runs with each way of picking, and each mutation in single rooms.

mod mutations;
mod runs;

use std::ops::Range;
use std::sync::Arc;

use anyhow::Result;
use plinkton_campaign::Plan;
use plinkton_pilot::{Crew, Picks, Skill};
use sim_core::level::Level;
use sim_core::{Dash, EventKind, Mutation, Organ, Outcome, Setup, TICK_RATE, Trick, World};

/// A room that lasts this long has stalled, and its run counts as lost.
const STALL: u64 = 300 * TICK_RATE as u64;

/// The tables that can be asked for.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Table {
    None,
    Random,
    Planned,
    Handicaps,
    Mutations,
    Rooms,
}

pub(crate) fn report(
    tables: &[Table],
    chosen: &[Mutation],
    skills: &[Skill],
    seeds: Range<u64>,
) -> Result<()> {
    if !chosen.is_empty() {
        return mutations::report(chosen, skills, seeds);
    }
    let wants = |table| tables.is_empty() || tables.contains(&table);
    runs::report(wants, skills, seeds.clone())?;
    if wants(Table::Mutations) {
        mutations::report(Mutation::ALL, skills, seeds)?;
    }
    Ok(())
}

/// What a pilot is kept from doing.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Handicap {
    None,
    NoCaroms,
    NoGrowth,
}

#[derive(Clone, Default)]
struct Run {
    won: bool,
    has_stalled: bool,
    ticks: u64,
    /// The name, ticks and hits of each room that was entered.
    rooms: Vec<(String, u64, u32)>,
    organs: Vec<Organ>,
    /// The radius, summed over the ticks.
    mass: f32,
    banks: u32,
    dashes: u32,
}

impl Run {
    fn minutes(&self) -> f32 {
        self.ticks as f32 / (60 * TICK_RATE) as f32
    }

    fn hits(&self) -> u32 {
        self.rooms.iter().map(|room| room.2).sum()
    }
}

fn play(level: &Level, (skills, picks): (&[Skill], Picks), seed: u64, handicap: Handicap) -> Result<Run> {
    let mut setup = Setup::new(seed).with_players(skills.len());
    let mut level = level.clone();
    let start = level.player.mass;
    match handicap {
        Handicap::None => {}
        // No body is light enough to ring.
        Handicap::NoCaroms => setup.rules.ring_ratio = 0.1,
        // It may win back what it loses, and no more.
        Handicap::NoGrowth => level.rooms.iter_mut().for_each(|room| {
            let player = &mut Arc::make_mut(&mut room.level).player;
            player.growth = start.map_or(1.0, |mass| mass / player.radius);
        }),
    }
    let mut world = World::new(level.into(), setup)?;
    let mut pilot = Crew::new(skills, seed).picking(picks);
    let mut run = Run::default();
    while world.outcome() == Outcome::Playing && world.room_ticks() < STALL {
        world.play(pilot.turn(&world));
        if let Some(descent) = world.descent() {
            run.rooms.resize_with(descent.rooms().len(), || (descent.room().name.clone(), 0, 0));
        }
        if let (Some(room), Some(player)) = (run.rooms.last_mut(), world.player()) {
            room.1 = world.tally().survive.done.into();
            room.2 = world.tally().hits;
            run.mass += player.radius();
            run.dashes += u32::from(player.dash() == Dash::Dashing { left: setup.rules.dash_ticks });
        }
        let is_bank =
            |event: &&sim_core::Event| event.kind == EventKind::Shatter && event.trick == Some(Trick::Bank);
        run.banks += world.events().iter().filter(is_bank).count() as u32;
    }
    let won = world.outcome() == Outcome::Won;
    Ok(Run {
        won,
        has_stalled: world.outcome() == Outcome::Playing,
        ticks: world.ticks(),
        organs: world.organs().to_vec(),
        ..run
    })
}

fn whole_run(pilot: (&[Skill], Picks), seed: u64, handicap: Handicap) -> Result<Run> {
    play(&Plan::new(seed).load().level, pilot, seed, handicap)
}

fn mean<T>(items: &[T], of: impl Fn(&T) -> f32) -> f32 {
    items.iter().map(of).sum::<f32>() / items.len().max(1) as f32
}
