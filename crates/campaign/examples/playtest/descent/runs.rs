//! Whole runs, on the same seeds for each way of playing.

use std::collections::BTreeMap;
use std::ops::Range;

use anyhow::Result;
use plinkton_pilot::{BUILDS, Picks, Skill};
use rayon::prelude::*;
use sim_core::{Mutation, TICK_SECONDS};

use super::{Handicap, Run, Table, mean, whole_run};

pub(super) fn report(wants: impl Fn(Table) -> bool, skills: &[Skill], seeds: Range<u64>) -> Result<()> {
    let ways = [
        (Table::None, "No picks", Picks::None, Handicap::None),
        (Table::Random, "Random picks", Picks::Random, Handicap::None),
        (Table::Planned, "Planned picks", Picks::Best, Handicap::None),
        (Table::Handicaps, "Planned, no caroms", Picks::Best, Handicap::NoCaroms),
        (Table::Handicaps, "Planned, no growth", Picks::Best, Handicap::NoGrowth),
    ];
    if !ways.iter().any(|way| wants(way.0)) {
        return Ok(());
    }
    println!(
        "|                    | Runs |  Won | Stalled | Rooms | Minutes of a win | Mass | Hits, banks, dashes a minute |"
    );
    println!(
        "|--------------------|-----:|-----:|--------:|------:|-----------------:|-----:|-----------------------------:|"
    );
    let mut all = Vec::new();
    for (table, name, picks, handicap) in ways.into_iter().filter(|way| wants(way.0)) {
        let play = |seed| whole_run((skills, picks), seed, handicap);
        let runs: Vec<Run> =
            Vec::from_iter(seeds.clone()).into_par_iter().with_max_len(1).map(play).collect::<Result<_>>()?;
        print_row(name, &runs);
        if table == Table::Planned {
            for (index, build) in BUILDS.iter().enumerate() {
                let of_build =
                    seeds.clone().zip(&runs).filter(|(seed, _)| *seed as usize % BUILDS.len() == index);
                print_row(
                    &format!("  {}", build.name),
                    &of_build.map(|(_, run)| run.clone()).collect::<Vec<_>>(),
                );
            }
        }
        all.push((table, runs));
    }
    all.iter().filter(|(table, _)| *table == Table::Planned).for_each(|(_, runs)| print_shares(runs));
    if wants(Table::Rooms) {
        print_rooms(all.iter().filter(|(table, _)| *table != Table::Handicaps).flat_map(|(_, runs)| runs));
    }
    Ok(())
}

fn print_row(name: &str, runs: &[Run]) {
    let wins: Vec<_> = runs.iter().filter(|run| run.won).collect();
    let a_minute = |count: fn(&Run) -> u32| mean(runs, |run| count(run) as f32) / mean(runs, Run::minutes);
    let pace = format!(
        "{:.1}, {:.1}, {:.0}",
        a_minute(Run::hits),
        a_minute(|run| run.banks),
        a_minute(|run| run.dashes)
    );
    let minutes =
        if wins.is_empty() { String::new() } else { format!("{:.1}", mean(&wins, |run| run.minutes())) };
    println!(
        "| {name:<18} | {:>4} | {:>3.0}% | {:>7} | {:>5.1} | {minutes:>16} | {:>4.0} | {pace:>28} |",
        runs.len(),
        100.0 * mean(runs, |run| run.won.into()),
        runs.iter().filter(|run| run.has_stalled).count(),
        mean(runs, |run| run.rooms.len() as f32),
        mean(runs, |run| run.mass / run.ticks as f32),
    );
}

fn print_shares(runs: &[Run]) {
    let share = |&mutation: &Mutation| {
        (
            100.0 * mean(runs, |run| run.organs.iter().any(|organ| organ.mutation == mutation).into()),
            mutation.name(),
        )
    };
    let shares: Vec<_> = Mutation::ALL.iter().map(share).filter(|&(share, _)| share > 0.0).collect();
    if let Some((most, name)) = shares.iter().max_by(|a, b| a.0.total_cmp(&b.0)) {
        println!(
            "\n{} mutations are in planned builds. The commonest, {name}, is in {most:.0}%.",
            shares.len()
        );
    }
}

fn print_rooms<'a>(runs: impl Iterator<Item = &'a Run>) {
    let mut rooms = BTreeMap::<&str, Vec<[f32; 4]>>::new();
    for run in runs {
        for (place, (name, ticks, hits)) in run.rooms.iter().enumerate() {
            let is_end = place + 1 == run.rooms.len() && !run.won;
            let visit = [
                *ticks as f32 * TICK_SECONDS,
                *hits as f32,
                is_end.into(),
                (is_end && run.has_stalled).into(),
            ];
            rooms.entry(name).or_default().push(visit);
        }
    }
    println!("\n| Room               | Visits | Seconds | Hits | Lost | Stalled |");
    println!("|--------------------|-------:|--------:|-----:|-----:|--------:|");
    for (name, visits) in rooms {
        let [seconds, hits, lost, stalled] = [0, 1, 2, 3].map(|column| mean(&visits, |visit| visit[column]));
        let count = visits.len();
        println!(
            "| {name:<18} | {count:>6} | {seconds:>7.0} | {hits:>4.1} | {:>3.0}% | {:>7.0} |",
            100.0 * lost,
            stalled * count as f32
        );
    }
}
