//! Is playing well worth it? The pilot's play beside cheaper habits.

use std::ops::Range;
use std::sync::Arc;

use anyhow::Result;
use plinkton_formats::LoadedLevel;
use plinkton_pilot::Skill;
use sim_core::level::{Layer, Level};
use sim_core::{Input, Steer, Vec2, World};

use crate::report::Report;
use crate::trial::{self, Habit, always_dashing, as_told};

pub(crate) fn compare(levels: &[LoadedLevel], skills: &[Skill], seeds: Range<u64>) -> Result<()> {
    let habits: [(&str, Habit); 5] = [
        ("The pilot", as_told),
        ("Always dashing", always_dashing),
        ("Nearest bite, blindly", nearest_bite),
        ("Sweeping to and fro", sweeping),
        ("Waiting", |_, _| Input::default()),
    ];
    println!("| Way of playing         |  Won | Hits a minute | Mean score |");
    println!("|------------------------|-----:|--------------:|-----------:|");
    for (name, habit) in habits {
        let mut trials = Vec::new();
        for loaded in levels {
            let mut level = Level::clone(&loaded.level);
            level.goal.time_limit.get_or_insert(180.0);
            trials.extend(trial::many(&Arc::new(level), skills, seeds.clone(), habit)?);
        }
        let report = Report::new(name, trials);
        let hits = 60.0 * report.hits() / report.mean(|trial| trial.seconds).max(1.0);
        let won = report.percent_won();
        let score = report.mean(|trial| trial.score as f32);
        println!("| {name:<22} | {won:>3.0}% | {hits:>13.1} | {score:>10.0} |");
    }
    Ok(())
}

fn nearest_bite(world: &World, _: Input) -> Input {
    let at = world.player().map_or(Vec2::ZERO, |player| player.at());
    let food = world.obstacles().layer(Layer::Play).filter(|body| world.can_eat(body));
    let nearest = food.min_by(|a, b| a.at.distance(at).total_cmp(&b.at.distance(at)));
    Input::new(nearest.map_or(Steer::None, |food| Steer::toward(food.at)), false)
}

/// Crosses the arena at full speed, a little lower or higher each time.
fn sweeping(world: &World, _: Input) -> Input {
    let size = world.level().arena.size;
    let crossings = world.ticks() as f32 * sim_core::TICK_SECONDS * world.setup().rules.swim_speed / size.x;
    let to_and_fro = |turns: f32| (turns % 2.0 - 1.0).abs();
    Input::new(Steer::toward(size * Vec2::new(to_and_fro(crossings), to_and_fro(crossings / 7.3))), false)
}
