//! The waves of threats. Each is a group that arrives after the start, so the simulation announces it, and holds
//! back any body that the player is under.

use super::choices::Choices;

/// Seconds until the first wave, between waves, and that one lasts.
const FIRST: u32 = 2;
const EVERY: u32 = 8;
const LIFETIME: u32 = 15;
/// After this many waves, the last one comes again and again and never leaves.
const WAVES: u32 = 60;

/// The keys of a group, for the wave with this number.
type Pattern = fn(u32, &mut Choices) -> String;

/// Gentlest first. Each wave opens one more.
const PATTERNS: [Pattern; 8] = [drift, rack, squall, reef, hunters, wheel, giants, hail];

/// Every wave, as the inside of an inline table.
pub(super) fn all(choices: &mut Choices) -> Vec<String> {
    let mut recent = [usize::MAX; 2];
    let mut waves = Vec::new();
    for wave in 0..WAVES {
        let open = (0..PATTERNS.len()).take(wave as usize + 2);
        let pattern = choices.pick(&open.filter(|pattern| !recent.contains(pattern)).collect::<Vec<_>>());
        recent = [recent[1], pattern];
        let keys = PATTERNS[pattern](wave, choices);
        let arrive = FIRST + wave * EVERY;
        waves.push(format!(r#"kind = "avoid", {keys}, arrive = {arrive}, lifetime = {LIFETIME}"#));
    }
    let keys = hail(WAVES, choices);
    let arrive = FIRST + WAVES * EVERY;
    waves.push(format!(r#"kind = "avoid", {keys}, arrive = {arrive}, every = {EVERY}, times = 40"#));
    // Whatever the wave, there is something to shoot it with.
    let timing = format!("arrive = {FIRST}, every = {EVERY}, times = 10000, lifetime = {LIFETIME}");
    waves.push(format!(r#"kind = "avoid", sides = 8, radius = 30, speed = [15, 30], {timing}"#));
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
