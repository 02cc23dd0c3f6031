//! What each mutation is worth: single rooms with and without it, seed for seed.

use std::ops::Range;

use anyhow::{Context, Result};
use plinkton_campaign::{Plan, room_names};
use plinkton_pilot::{Picks, Skill};
use rayon::prelude::*;
use sim_core::{Mutation, TICK_SECONDS};

use super::{Handicap, Run, mean, play};

const DEPTH: u32 = 3;
/// A difference counts from this many standard errors, which chance gives in one of 160 measures.
const SURE: f32 = 2.5;
const BOSSES: [&str; 5] = ["hermit", "siphonophore", "angler", "bell-jelly", "whale"];
/// Those that are made for another are measured beside it.
const PARTNERS: &[(Mutation, Mutation)] =
    &[(Mutation::Spit, Mutation::Baleen), (Mutation::Ballast, Mutation::Breach)];

/// Each is a cost, so that less is better.
const MEASURES: [fn(&Run) -> f32; 4] = [
    |run| 100.0 * f32::from(!run.won),
    |run| run.hits() as f32 / run.minutes(),
    |run| -run.mass / run.ticks as f32,
    |run| run.rooms[0].1 as f32 * TICK_SECONDS,
];

pub(super) fn report(skill: Skill, seeds: Range<u64>) -> Result<()> {
    let rooms: Vec<_> = room_names().chain(BOSSES).collect();
    let games = |mutations: &[Mutation]| -> Result<Vec<Run>> {
        let game = |seed| {
            let mut plan = Plan::new(seed);
            plan.mutations = mutations.to_vec();
            let room =
                plan.load_room(rooms[seed as usize % rooms.len()], DEPTH).context("a room is missing")?;
            play(&room.level, (skill, Picks::None), seed, Handicap::None)
        };
        seeds.clone().into_par_iter().map(game).collect()
    };
    let plain = games(&[])?;
    let [lost, hits, mass, seconds] = MEASURES.map(|measure| mean(&plain, measure));
    println!(
        "\nWith none: {lost:.0}% lost, {hits:.1} hits a minute, mass {:.0}, {seconds:.0} s. * marks a sure gain.\n",
        -mass
    );
    println!("| At its second rank | Triggers | Points lost | Hits a minute |  Mass | Seconds of a win |");
    println!("|--------------------|---------:|------------:|--------------:|------:|-----------------:|");
    for &mutation in Mutation::ALL {
        let partner = PARTNERS.iter().filter(|pair| pair.0 == mutation).flat_map(|pair| [pair.1; 2]);
        let partner: Vec<_> = partner.collect();
        let plain = if partner.is_empty() { plain.clone() } else { games(&partner)? };
        let mutated = games(&[&[mutation; 2], &partner[..]].concat())?;
        let name = mutation.name().to_owned()
            + &partner.first().map_or(String::new(), |partner| format!(", by {}", partner.name()));
        let [lost, hits, mass, seconds] = [0, 1, 2, 3].map(|column| {
            let pairs =
                mutated.iter().zip(&plain).filter(|(with, without)| column < 3 || with.won && without.won);
            let changes: Vec<_> =
                pairs.map(|(with, without)| MEASURES[column](with) - MEASURES[column](without)).collect();
            let change = mean(&changes, |&change| change);
            let variance = mean(&changes, |one| (one - change) * (one - change));
            let is_sure = -change > SURE * (variance / (changes.len() as f32 - 1.0)).sqrt();
            format!("{:+.1}{}", if column == 2 { -change } else { change }, if is_sure { '*' } else { ' ' })
        });
        let triggers = mean(&mutated, |run| run.organs[0].triggers as f32);
        println!("| {name:<18} | {triggers:>8.1} | {lost:>11} | {hits:>13} | {mass:>5} | {seconds:>16} |");
    }
    Ok(())
}
