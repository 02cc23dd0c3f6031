//! Endless and Daily: ordinary level files, written from a seed.

mod creatures;
mod waves;

use plinkton_formats::LoadedLevel;

use crate::Date;
use crate::choices::Choices;
use crate::stage::load_own;

const PALETTES: [&str; 4] = ["lagoon", "kelp", "twilight", "abyss"];

/// Still water, a whirlpool, twin eddies, or two streams.
const WATERS: [&str; 4] = [
    "",
    "{ radius = 450, swirl = 110 }",
    "{ at = [420, 450], radius = 380, swirl = 120 }, { at = [1180, 450], radius = 380, swirl = -120 }",
    "{ area = [0, 90, 1600, 290], velocity = [90, 0] }, { area = [0, 610, 1600, 810], velocity = [-90, 0] }",
];

/// Four sizes of food, so that there is always a run to play.
const BITES: [&str; 4] = [
    r#"shape = "flower", radius = [23, 25]"#,
    "radius = [16, 17.5]",
    "radius = [11.5, 12.5]",
    "radius = [8, 8.7]",
];

/// Waves that keep rising until the player loses. The level's own seed is drawn from `seed`.
pub fn endless(seed: u64) -> LoadedLevel {
    load_own("endless", &write("Endless", Choices::new("endless", seed)))
}

/// The [`endless`] level of a day, which is the same for everyone.
pub fn daily(date: Date) -> LoadedLevel {
    load_own("daily", &write(&format!("Daily {date}"), Choices::new("daily", date.days().into())))
}

fn write(name: &str, mut choices: Choices) -> String {
    let seed = choices.below(u32::MAX);
    let palette = choices.pick(&PALETTES);
    let water = choices.pick(&WATERS);
    let mut groups = vec![
        r#"kind = "background", total = 24"#.to_owned(),
        r#"kind = "floating", sprite = "bubble", total = 7, radius = [14, 44], direction = [260, 280]"#
            .to_owned(),
    ];
    for (order, bite) in BITES.iter().enumerate() {
        let timing = format!("arrive = {order}, every = 4, times = 20000, lifetime = 10");
        groups.push(format!(r#"name = "food", kind = "collect", total = 2, {bite}, {timing}"#));
    }
    let shoal = r#"sprite = "minnow", total = 12, radius = [9, 12], speed = 120, flock = 150, chase = -140"#;
    groups.push(format!(
        r#"name = "food", kind = "collect", {shoal}, arrive = 20, every = 40, times = 2000, lifetime = 16"#
    ));
    groups.extend(waves::all(&mut choices));
    let groups: String = groups.iter().map(|group| format!("    {{ {group} }},\n")).collect();
    format!(
        r#"format = 2
name = "{name}"
seed = {seed}
palette = "{palette}"
hint = "The waves never end. Score all that you can"
arena = {{ settle = 1 }}
player = {{ outgrow = 0.66, armor = 12 }}
goal = {{ endless = true }}
current = [{water}]
group = [
{groups}]
"#
    )
}
