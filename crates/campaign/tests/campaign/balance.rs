//! What the tuning of the rules must keep true. `cargo xtask playtest` measures the same over more seeds.

use plinkton_campaign::{Chapter, Stage, endless, stages};
use plinkton_pilot::Skill;
use rayon::prelude::*;

use crate::trial::{self, Habit, Trial};

/// The human-like pilot's games of some levels, on seeds that they were not tuned on.
fn games<'a>(stages: impl IntoIterator<Item = &'a Stage>, seeds: u64, habit: Habit) -> Vec<Trial> {
    let play =
        |stage: &Stage| trial::many(&stage.loaded().level, &[Skill::HumanLike], 2000..2000 + seeds, habit);
    stages.into_iter().flat_map(|stage| play(stage).unwrap()).collect()
}

fn total(games: &[Trial], of: fn(&Trial) -> f32) -> f32 {
    games.iter().map(of).sum()
}

fn wins(games: &[Trial]) -> f32 {
    total(games, |game| game.won.into()) / games.len() as f32
}

/// All but the bosses and the bloom, which are slow to play.
fn quick(stages: &[Stage]) -> impl Iterator<Item = &Stage> {
    stages.iter().filter(|stage| !stage.is_boss() && stage.name() != "the-bloom")
}

#[test]
fn nearly_every_level_has_billiards_and_most_shots_hit_their_target() {
    let by_level: Vec<_> = quick(stages()).map(|stage| games([stage], 3, trial::as_told)).collect();
    let with_caroms = by_level.iter().filter(|games| games.iter().all(|game| game.caroms > 0)).count();
    assert!(with_caroms >= 19, "{with_caroms} of {}", by_level.len());
    let games = by_level.concat();
    let rate = total(&games, |game| game.shots_on_target as f32) / total(&games, |game| game.shots as f32);
    assert!((0.55..0.9).contains(&rate), "{rate}");
}

#[test]
fn growing_pays_in_endless() {
    let [grown, fixed] = [true, false].map(|grows| {
        let play = |seed| trial::at_size(&endless(seed).level, &[Skill::HumanLike], seed, grows).unwrap();
        (2000..2010).into_par_iter().map(play).collect::<Vec<_>>()
    });
    assert!(total(&grown, |game| game.seconds) > 1.15 * total(&fixed, |game| game.seconds));
    assert!(total(&grown, |game| game.score as f32) > total(&fixed, |game| game.score as f32));
}

#[test]
fn the_first_chapter_is_won_and_the_last_is_not_a_given() {
    let chapters: Vec<_> = Chapter::all().map(Chapter::stages).collect();
    let [first, last] =
        [chapters[0], chapters[3]].map(|stages| wins(&games(quick(stages), 6, trial::as_told)));
    assert!(first >= 0.9 && (0.2..0.7).contains(&last), "{first} and {last}");
}

#[test]
fn constant_dashing_is_not_the_best_play() {
    let levels = || quick(&stages()[7..]);
    let [careful, dashing] = [trial::as_told, trial::always_dashing].map(|habit| games(levels(), 2, habit));
    assert!(wins(&careful) > wins(&dashing));
    let measures: [fn(&Trial) -> f32; 2] =
        [|game| game.score as f32, |game| -(game.hits as f32) / game.seconds];
    for better in measures {
        assert!(total(&careful, better) > total(&dashing, better));
    }
}
