//! What the tuning of the rules must keep true. `cargo xtask playtest` measures the same over more seeds.

use plinkton_campaign::{Chapter, Stage, stages};
use plinkton_pilot::Skill;

use crate::trial::{self, Habit, Trial};

/// The human-like pilot's games of some levels, on seeds that they were not tuned on.
fn games<'a>(stages: impl IntoIterator<Item = &'a Stage>, seeds: u64, habit: Habit) -> Vec<Trial> {
    let play =
        |stage: &Stage| trial::many(&stage.loaded().level, Skill::HumanLike, 2000..2000 + seeds, habit);
    stages.into_iter().flat_map(|stage| play(stage).unwrap()).collect()
}

fn total(games: &[Trial], of: fn(&Trial) -> f32) -> f32 {
    games.iter().map(of).sum()
}

fn wins(games: &[Trial]) -> f32 {
    total(games, |game| game.won.into()) / games.len() as f32
}

/// All but the finale, which is slow to play.
fn billiards() -> impl Iterator<Item = &'static Stage> {
    stages()[..23].iter().filter(|stage| stage.loaded().level.goal.shatter.is_some())
}

#[test]
fn about_four_caroms_in_five_hit_their_target() {
    let games = games(billiards(), 4, trial::as_told);
    let rate = total(&games, |game| game.shots_on_target as f32) / total(&games, |game| game.shots as f32);
    assert!((0.7..0.9).contains(&rate), "{rate}");
}

#[test]
fn the_first_chapter_is_won_and_the_last_is_not_a_given() {
    let chapters: Vec<_> = Chapter::all().map(Chapter::stages).collect();
    let [first, last] =
        [chapters[0], &chapters[3][..5]].map(|stages| wins(&games(stages, 6, trial::as_told)));
    assert!(first >= 0.9 && (0.2..0.7).contains(&last), "{first} and {last}");
}

#[test]
fn constant_dashing_is_not_the_best_play() {
    let levels = || stages()[6..23].iter();
    let [careful, dashing] = [trial::as_told, trial::always_dashing].map(|habit| games(levels(), 2, habit));
    assert!(wins(&careful) > wins(&dashing));
    let measures: [fn(&Trial) -> f32; 2] =
        [|game| game.score as f32, |game| -(game.hits as f32) / game.seconds];
    for better in measures {
        assert!(total(&careful, better) > total(&dashing, better));
    }
}
