//! Lets bots play Versus, to see that it is fair, that skill tells, and that every round ends.

use std::ops::Range;

use anyhow::Result;
use plinkton_campaign::Arena;
use plinkton_pilot::Crew;
use plinkton_pilot::Skill::{self, Expert, HumanLike, Novice};
use rayon::prelude::*;
use sim_core::level::Game;
use sim_core::{Outcome, Setup, TICK_RATE, World};

/// A round that lasts longer than this has stalled.
const LONGEST_TICKS: u64 = 180 * TICK_RATE as u64;

struct Round {
    winner: Option<usize>,
    ticks: u64,
    had_overtime: bool,
}

/// Each seed is a round, in the arenas by turns.
pub(crate) fn report(seeds: Range<u64>) -> Result<()> {
    println!("| Game | Bots | Wins by side | Draws | Overtime | Stalls | Median | Longest |");
    println!("|---|---|---|--:|--:|--:|--:|--:|");
    let tables: [&[Skill]; 8] = [
        &[HumanLike; 2],
        &[HumanLike; 3],
        &[HumanLike; 4],
        &[Expert; 2],
        &[Novice; 2],
        &[Expert, HumanLike],
        &[HumanLike, Novice],
        &[Novice, Expert],
    ];
    for &game in Game::ALL {
        let levels: Vec<_> = Arena::all().map(|arena| arena.load(game).level).collect();
        for skills in tables.into_iter().filter(|skills| game != Game::Pockets || skills.len() != 3) {
            let play = |seed: u64| {
                let level = levels[seed as usize % levels.len()].clone();
                Ok(play(
                    World::new(level, Setup::new(seed).with_players(skills.len()))?,
                    Crew::new(skills, seed),
                ))
            };
            print_row(game, skills, seeds.clone().into_par_iter().map(play).collect::<Result<_>>()?);
        }
    }
    Ok(())
}

fn play(mut world: World, mut crew: Crew) -> Round {
    while world.outcome() == Outcome::Playing && world.ticks() < LONGEST_TICKS {
        world.play(crew.turn(&world));
    }
    let contest = world.contest();
    Round {
        winner: contest.and_then(|contest| contest.winner()),
        ticks: world.ticks(),
        had_overtime: contest.is_some_and(|contest| contest.ticks_left().is_none()),
    }
}

fn print_row(game: Game, skills: &[Skill], mut rounds: Vec<Round>) {
    rounds.sort_by_key(|round| round.ticks);
    let count = |counts: &dyn Fn(&Round) -> bool| rounds.iter().filter(|round| counts(round)).count();
    let share = |counts: &dyn Fn(&Round) -> bool| {
        format!("{:.0}%", 100.0 * count(counts) as f32 / rounds.len() as f32)
    };
    let sides = (0..skills.len()).filter(|&seat| game.side(seat) == seat);
    let wins: Vec<_> = sides.map(|side| share(&|round| round.winner == Some(side))).collect();
    let bots: Vec<_> = skills.iter().map(|skill| format!("{skill:?}")).collect();
    let seconds = |round: Option<&Round>| round.map_or(0, |round| round.ticks / u64::from(TICK_RATE));
    println!(
        "| {} | {} | {} | {} | {} | {} | {} s | {} s |",
        game.name(),
        bots.join(", "),
        wins.join(", "),
        share(&|round| round.winner.is_none()),
        share(&|round| round.had_overtime),
        count(&|round| round.ticks >= LONGEST_TICKS),
        seconds(rounds.get(rounds.len() / 2)),
        seconds(rounds.last()),
    );
}
