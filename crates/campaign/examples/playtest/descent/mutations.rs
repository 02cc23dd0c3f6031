//! What each mutation is worth: single rooms with and without it, seed for seed.

use std::ops::Range;

use anyhow::{Context, Result};
use plinkton_campaign::{Plan, room_names};
use plinkton_pilot::{Picks, Skill};
use rayon::prelude::*;
use sim_core::{Mutation, TICK_SECONDS};

use super::{Handicap, Run, mean, play};

/// Deep down, staying alive is what counts. What does not help there is tried near the top, where aim does.
const DEPTHS: [u32; 2] = [3, 1];
/// A difference counts from this many standard errors, which chance gives in one of 160 measures.
const SURE: f32 = 2.5;
const BOSSES: [&str; 5] = ["hermit", "siphonophore", "angler", "bell-jelly", "whale"];
/// Those that are made for another are measured beside it.
const PARTNERS: &[(Mutation, Mutation)] = &[
    (Mutation::Spit, Mutation::Baleen),
    (Mutation::Ballast, Mutation::Breach),
    (Mutation::Keel, Mutation::Tide),
];

/// Each is a cost, so that less is better.
const MEASURES: [fn(&Run) -> f32; 4] = [
    |run| 100.0 * f32::from(!run.won),
    |run| run.hits() as f32 / run.minutes(),
    |run| -run.mass / run.ticks as f32,
    |run| run.rooms[0].1 as f32 * TICK_SECONDS,
];

pub(super) fn report(mutations: &[Mutation], skills: &[Skill], seeds: Range<u64>) -> Result<()> {
    let mut left = mutations.to_vec();
    for depth in DEPTHS {
        if !left.is_empty() {
            left = table(&left, |mutations| games(mutations, depth, skills, seeds.clone()), depth)?;
        }
    }
    println!("\nWithout a sure gain: {:?}", Vec::from_iter(left.iter().map(|mutation| mutation.name())));
    Ok(())
}

/// One room or boss for each seed.
fn games(mutations: &[Mutation], depth: u32, skills: &[Skill], seeds: Range<u64>) -> Result<Vec<Run>> {
    let rooms: Vec<_> = room_names().chain(BOSSES).collect();
    let game = |seed| {
        let mut plan = Plan::new(seed);
        plan.mutations = mutations.to_vec();
        let room = plan.load_room(rooms[seed as usize % rooms.len()], depth).context("a room is missing")?;
        play(&room.level, (skills, Picks::None), seed, Handicap::None)
    };
    seeds.into_par_iter().map(game).collect()
}

/// Prints a row for each mutation, and gives those that show no sure gain.
fn table(
    mutations: &[Mutation],
    games: impl Fn(&[Mutation]) -> Result<Vec<Run>>,
    depth: u32,
) -> Result<Vec<Mutation>> {
    let plain = games(&[])?;
    let [lost, hits, mass, seconds] = MEASURES.map(|measure| mean(&plain, measure));
    println!(
        "\nAt depth {depth} with none: {lost:.0}% lost, {hits:.1} hits a minute, mass {:.0}, {seconds:.0} s.",
        -mass
    );
    println!("* marks a sure gain.\n");
    println!("| At its second rank | Triggers | Points lost | Hits a minute |  Mass | Seconds of a win |");
    println!("|--------------------|---------:|------------:|--------------:|------:|-----------------:|");
    let mut unsure = Vec::new();
    for &mutation in mutations {
        let partner = PARTNERS.iter().filter(|pair| pair.0 == mutation).flat_map(|pair| [pair.1; 2]);
        let partner: Vec<_> = partner.collect();
        let plain = if partner.is_empty() { plain.clone() } else { games(&partner)? };
        let mutated = games(&[&[mutation; 2], &partner[..]].concat())?;
        let name = mutation.name().to_owned()
            + &partner.first().map_or(String::new(), |partner| format!(", by {}", partner.name()));
        let changes = [0, 1, 2, 3].map(|column| change(&mutated, &plain, column));
        unsure.extend(changes.iter().all(|(_, is_sure)| !is_sure).then_some(mutation));
        let [lost, hits, mass, seconds] =
            changes.map(|(change, is_sure)| format!("{change:+.1}{}", if is_sure { '*' } else { ' ' }));
        let triggers = mean(&mutated, |run| run.organs[0].triggers as f32);
        println!("| {name:<18} | {triggers:>8.1} | {lost:>11} | {hits:>13} | {mass:>5} | {seconds:>16} |");
    }
    Ok(unsure)
}

/// The mean change in one of the measures as the table shows it, and whether it is a sure gain.
fn change(mutated: &[Run], plain: &[Run], column: usize) -> (f32, bool) {
    let measure = MEASURES[column];
    let pairs = mutated.iter().zip(plain).filter(|(with, without)| column < 3 || with.won && without.won);
    let changes: Vec<_> = pairs.map(|(with, without)| measure(with) - measure(without)).collect();
    let change = mean(&changes, |&change| change);
    let variance = mean(&changes, |one| (one - change) * (one - change));
    let is_sure = -change > SURE * (variance / (changes.len() as f32 - 1.0)).sqrt();
    (if column == 2 { -change } else { change }, is_sure)
}
