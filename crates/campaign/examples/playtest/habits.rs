//! Is playing well worth it? The pilot's play beside cheaper habits, and beside a player who cannot grow.

use std::ops::Range;
use std::sync::Arc;

use anyhow::Result;
use plinkton_formats::LoadedLevel;
use plinkton_pilot::Skill;
use sim_core::level::{Layer, Level};
use sim_core::{Dash, Input, Steer, Vec2, World};

use crate::report::Report;
use crate::trial::{self, Habit, as_told};

pub(crate) fn compare(levels: &[LoadedLevel], skill: Skill, seeds: Range<u64>) -> Result<()> {
    let habits: [(&str, Habit, bool); 6] = [
        ("The pilot", as_told, true),
        ("Always dashing", always_dashing, true),
        ("Never growing", as_told, false),
        ("Nearest bite, blindly", nearest_bite, true),
        ("Sweeping to and fro", sweeping, true),
        ("Waiting", |_, _| Input::default(), true),
    ];
    for (title, shatters) in [("Levels without a shatter goal", false), ("Levels with one", true)] {
        println!("\n{title}\n\n{}", Report::HEADING);
        for (name, habit, grows) in habits {
            let mut trials = Vec::new();
            for loaded in levels.iter().filter(|loaded| loaded.level.goal.shatter.is_some() == shatters) {
                let mut level = Level::clone(&loaded.level);
                level.player.growth = if grows { level.player.growth } else { 1.0 };
                level.goal.time_limit.get_or_insert(180.0);
                trials.extend(trial::many(&Arc::new(level), skill, seeds.clone(), habit)?);
            }
            println!("{}", Report::new(name, trials));
        }
    }
    Ok(())
}

/// Steers as the pilot does, and taps the button whenever the dash is ready.
fn always_dashing(world: &World, input: Input) -> Input {
    Input::new(input.steer, world.player().is_some_and(|player| player.dash() == Dash::Ready))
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
