//! Plays levels over many seeds, and reports how hard they are. `cargo xtask playtest` runs this.

mod curve;
mod descent;
mod growth;
mod habits;
mod report;
mod sheet;
mod trial;
mod versus;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use clap::Parser;
use plinkton_formats::{LevelSource, LoadedLevel};
use plinkton_pilot::Skill;
use render_api::Picture;
use sim_core::Mutation;

use report::Report;

/// A level with more obstacles than this is played on a fifth of the seeds.
const CROWD: u32 = 10_000;

#[derive(Parser)]
#[command(bin_name = "cargo xtask playtest", about = "Measure levels by letting the autopilot play them")]
struct Args {
    /// Level files, names of built-in levels, `endless`, or `descent` or `versus` alone; by default the whole campaign
    levels: Vec<String>,
    /// How many seeds to play each level with
    #[arg(long, default_value_t = 100)]
    seeds: u64,
    /// The first of the seeds. The campaign was tuned on those below 2000
    #[arg(long, default_value_t = 2000)]
    first_seed: u64,
    /// Let the expert play, not the human-like pilot
    #[arg(long)]
    expert: bool,
    /// How many pilots play together
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=4))]
    players: u8,
    /// Compare ways of playing, instead of levels
    #[arg(long)]
    habits: bool,
    /// Compare the pilot with itself when it cannot grow, on the same seeds
    #[arg(long)]
    growth: bool,
    /// For `descent`, only these parts of its report
    #[arg(long, value_enum, value_delimiter = ',')]
    only: Vec<descent::Table>,
    /// For `descent`, only what these mutations are worth
    #[arg(long, value_delimiter = ',', value_parser = mutation, conflicts_with = "only")]
    mutations: Vec<Mutation>,
    /// The folder for the difficulty curve, the contact sheet and a picture of each level
    #[arg(long, default_value = "target/playtest")]
    out: PathBuf,
    /// Print the table and draw nothing
    #[arg(long)]
    no_pictures: bool,
}

fn mutation(name: &str) -> Result<Mutation> {
    let found = Mutation::ALL.iter().find(|mutation| mutation.name() == name);
    found.copied().context("`plinkton mutations` lists no such name")
}

fn main() -> Result<()> {
    let args = Args::parse();
    let skills = &vec![if args.expert { Skill::Expert } else { Skill::HumanLike }; args.players.into()][..];
    let seeds = |count: u64| args.first_seed..args.first_seed.saturating_add(count);
    if args.levels == ["descent"] {
        return descent::report(&args.only, &args.mutations, skills, seeds(args.seeds));
    } else if args.levels == ["versus"] {
        return versus::report(seeds(args.seeds));
    }
    let levels: Vec<LoadedLevel> = if args.levels.is_empty() {
        plinkton_campaign::stages().iter().map(|stage| stage.loaded().clone()).collect()
    } else {
        args.levels.iter().map(|name| open(name)).collect::<Result<_>>()?
    };
    let roomy: Vec<_> = levels.iter().filter(|level| !is_crowded(level)).cloned().collect();
    if args.growth {
        return growth::compare(&roomy, skills, seeds(args.seeds));
    } else if args.habits {
        return habits::compare(&roomy, skills, seeds(args.seeds));
    }

    println!("{}", Report::HEADING);
    let mut reports = Vec::new();
    for loaded @ LoadedLevel { level, .. } in &levels {
        let count = if is_crowded(loaded) { args.seeds.div_ceil(5) } else { args.seeds };
        let report = Report::new(&level.name, trial::many(level, skills, seeds(count), trial::as_told)?);
        println!("{report}");
        reports.push(report);
    }
    println!("{}", Report::new("All", reports.iter().flat_map(|report| report.trials.clone()).collect()));
    if !args.no_pictures {
        std::fs::create_dir_all(&args.out).with_context(|| format!("cannot make {}", args.out.display()))?;
        save(&curve::draw(&reports)?, &args.out.join("curve.png"))?;
        sheet::draw(&levels, &args.out)?;
        eprintln!("The pictures are in {}", args.out.display());
    }
    Ok(())
}

fn open(name: &str) -> Result<LoadedLevel> {
    match plinkton_campaign::find(name) {
        Some(stage) => Ok(stage.loaded().clone()),
        None if name == "endless" => Ok(plinkton_campaign::endless(0)),
        None => {
            LevelSource::open(name).and_then(|source| source.load()).map_err(|errors| anyhow!("{errors}"))
        }
    }
}

fn is_crowded(loaded: &LoadedLevel) -> bool {
    loaded.level.groups.iter().any(|group| group.total > CROWD)
}

fn save(picture: &Picture, path: &Path) -> Result<()> {
    std::fs::write(path, picture.to_png()?).with_context(|| format!("cannot write {}", path.display()))
}
