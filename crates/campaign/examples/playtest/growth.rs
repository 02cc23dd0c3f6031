//! Is growing worth it? The pilot beside itself at a fixed size, seed for seed.

use std::ops::Range;

use anyhow::Result;
use plinkton_formats::LoadedLevel;
use plinkton_pilot::Skill;
use rayon::prelude::*;

use crate::report::Report;
use crate::trial::{self, Trial};

pub(crate) fn compare(levels: &[LoadedLevel], skills: &[Skill], seeds: Range<u64>) -> Result<()> {
    println!("| Growing, and not       |       Won |   Seconds |      Mean score |");
    println!("|------------------------|----------:|----------:|----------------:|");
    let mut all = [Vec::new(), Vec::new()];
    for LoadedLevel { level, .. } in levels {
        // Each seed of Endless is a level of its own.
        let of_seed = |seed| {
            if level.name == "Endless" { plinkton_campaign::endless(seed).level } else { level.clone() }
        };
        let games = |grows: bool| -> Result<Vec<Trial>> {
            let play = |seed| Ok(trial::at_size(&of_seed(seed), skills, seed, grows)?);
            seeds.clone().into_par_iter().map(play).collect()
        };
        let pair = [games(true)?, games(false)?];
        all.iter_mut().zip(&pair).for_each(|(all, games)| all.extend_from_slice(games));
        print_row(&level.name, pair);
    }
    print_row("All", all);
    Ok(())
}

fn print_row(name: &str, games: [Vec<Trial>; 2]) {
    let [grown, fixed] = games.map(|games| Report::new(name, games));
    let both = |measure: fn(&Report) -> f32| format!("{:.0}, {:.0}", measure(&grown), measure(&fixed));
    let seconds = both(|report| report.mean(|trial| trial.seconds));
    let score = both(|report| report.mean(|trial| trial.score as f32));
    println!("| {name:<22} | {:>8}% | {seconds:>9} | {score:>15} |", both(Report::percent_won));
}
