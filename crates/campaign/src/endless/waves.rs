//! The waves of threats. Each is a group that arrives after the start, so the simulation announces it, and holds
//! back any body that the player is under.

use Pattern::{Creatures, Shapes};

use super::creatures::{Wave, boss, boss_levels, clams, crabs, eels, puffers, rivals};
use crate::choices::Choices;

/// Seconds until the first wave, between waves, and that one lasts.
const FIRST: u32 = 2;
const EVERY: u32 = 8;
const LIFETIME: u32 = 15;
/// After this many waves, the last one comes again and again and never leaves.
const WAVES: u32 = 60;

/// A boss comes before each of these waves, and has the water to itself for so many seconds.
const BOSS_WAVES: [u32; 4] = [10, 20, 30, 40];
const LULL: u32 = 24;

/// What a wave is made of, given its number.
#[derive(Clone, Copy)]
enum Pattern {
    /// The keys of one group.
    Shapes(fn(u32, &mut Choices) -> String),
    Creatures(fn(u32) -> Wave),
}

/// Gentlest first. Each wave opens two more.
const PATTERNS: [Pattern; 13] = [
    Shapes(drift),
    Shapes(rack),
    Creatures(puffers),
    Shapes(squall),
    Creatures(eels),
    Shapes(reef),
    Creatures(rivals),
    Shapes(hunters),
    Creatures(clams),
    Shapes(wheel),
    Creatures(crabs),
    Shapes(giants),
    Shapes(hail),
];

/// Every wave, as the inside of an inline table.
pub(super) fn all(choices: &mut Choices) -> Vec<String> {
    let mut recent = [usize::MAX; 2];
    let mut bosses = boss_levels();
    let mut waves = Vec::new();
    let mut arrive = FIRST;
    for wave in 0..WAVES {
        if BOSS_WAVES.contains(&wave) {
            waves.extend(boss(bosses.remove(choices.below(bosses.len() as u32) as usize), arrive));
            arrive += LULL;
        }
        let open = (0..PATTERNS.len()).take(2 * wave as usize + 2);
        let pattern = choices.pick(&open.filter(|pattern| !recent.contains(pattern)).collect::<Vec<_>>());
        recent = [recent[1], pattern];
        let Wave { keys, offspring } = match PATTERNS[pattern] {
            Shapes(keys) => Wave { keys: keys(wave, choices), offspring: &[] },
            Creatures(creatures) => creatures(wave),
        };
        let name = format!(r#""wave-{wave}""#);
        waves.push(format!(
            r#"name = {name}, kind = "avoid", {keys}, arrive = {arrive}, lifetime = {LIFETIME}"#
        ));
        waves.extend(
            offspring.iter().map(|keys| format!("{}, lifetime = {LIFETIME}", keys.replace("NAME", &name))),
        );
        arrive += EVERY;
    }
    // Too large to be outgrown, so that every game ends.
    let keys = format!(r#"shape = "star", sides = 4, total = 8, radius = 28, {}"#, speed(100, WAVES));
    waves.push(format!(r#"kind = "avoid", {keys}, arrive = {arrive}, every = {EVERY}, times = 40"#));
    // Whatever the wave, there is something to shoot it with.
    let timing = format!("arrive = {FIRST}, every = {EVERY}, times = 10000, lifetime = {LIFETIME}");
    waves.push(format!(
        r#"name = "cues", kind = "avoid", sides = 8, radius = 30, speed = [15, 30], {timing}"#
    ));
    waves
}

/// A range of speeds that starts at `base` and rises with each wave.
fn speed(base: u32, wave: u32) -> String {
    let low = base + 5 * wave;
    format!("speed = [{low}, {}]", low * 4 / 3)
}

fn drift(wave: u32, _: &mut Choices) -> String {
    format!("total = {}, radius = [24, 38], {}", 4 + wave / 2, speed(50, wave))
}

/// A breather: a prize for one good shot.
fn rack(wave: u32, choices: &mut Choices) -> String {
    let (x, angle) = choices.pick(&[(500, 180), (1100, 0)]);
    let rack = format!("rack = {{ at = [{x}, 450], rows = {}, angle = {angle} }}", 3 + wave / 12);
    format!(r#"shape = "star", sides = 6, radius = 26, {rack}"#)
}

/// A rank that sweeps the arena, with gaps that the largest player fits through.
fn squall(wave: u32, choices: &mut Choices) -> String {
    let (line, most, direction) = choices.pick(&[
        ("[[40, 40], [40, 860]]", 6, 0),
        ("[[1560, 40], [1560, 860]]", 6, 180),
        ("[[40, 40], [1560, 40]]", 10, 90),
        ("[[40, 860], [1560, 860]]", 10, 270),
    ]);
    let total = (4 + wave / 3).min(most);
    let speed = 130 + 8 * wave;
    format!(
        "sides = 4, radius = 28, total = {total}, line = {line}, direction = {direction}, speed = {speed}"
    )
}

fn reef(wave: u32, _: &mut Choices) -> String {
    format!(r#"shape = "star", sides = [6, 9], anchored = true, total = {}, radius = [28, 44]"#, 5 + wave / 3)
}

fn hunters(wave: u32, _: &mut Choices) -> String {
    let chase = 40 + wave;
    format!(
        "sides = 3, total = {}, radius = [26, 32], spin = 140, chase = {chase}, {}",
        2 + wave / 3,
        speed(80, wave)
    )
}

/// A ring whose stars all swing round the same way.
fn wheel(wave: u32, choices: &mut Choices) -> String {
    let total = (6 + wave / 3).min(14);
    let turn = choices.pick(&[-50, 50]);
    let speed = 110 + 5 * wave;
    let motion = format!("direction = {}, speed = {speed}, turn = {turn}", choices.below(360));
    format!(r#"shape = "star", sides = 5, radius = 22, total = {total}, ring = {{ radius = 340 }}, {motion}"#)
}

fn giants(wave: u32, _: &mut Choices) -> String {
    format!("sides = [6, 7], total = {}, radius = [58, 68], {}", 2 + wave / 6, speed(40, wave))
}

fn hail(wave: u32, _: &mut Choices) -> String {
    let fall = "area = [0, 0, 1600, 200], direction = [60, 120]";
    format!(
        r#"shape = "star", sides = 4, total = {}, radius = [14, 18], {fall}, {}"#,
        4 + wave / 2,
        speed(100, wave)
    )
}
