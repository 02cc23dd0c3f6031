//! The creatures and bosses of Endless. Each is a body's keys, and those of the groups that come from it.

use crate::stage::stages;

/// The keys of a wave's group, and of those that come from it, in which `NAME` stands for its name.
pub(super) struct Wave {
    pub(super) keys: String,
    pub(super) offspring: &'static [&'static str],
}

pub(super) fn puffers(wave: u32) -> Wave {
    let look = r#"sprite = "puffer", sides = 10, radius = 22, swell = { to = 52 }, face = "ahead""#;
    Wave { keys: format!("{look}, total = {}, speed = {}", 3 + wave / 4, 50 + 4 * wave), offspring: &[] }
}

pub(super) fn eels(wave: u32) -> Wave {
    let look = r#"sprite = "eel", vertices = [[5, 0], [2, 3.4], [-4, 3], [-4, -3], [2, -3.4]], radius = 30"#;
    Wave {
        keys: format!(
            r#"{look}, face = "ahead", total = {}, speed = {}, hunt = 35"#,
            1 + wave / 10,
            120 + 4 * wave
        ),
        offspring: &[r#"kind = "avoid", sprite = "eel", on = NAME, links = 6, sides = 6, radius = [15, 22]"#],
    }
}

pub(super) fn crabs(wave: u32) -> Wave {
    let look = r#"sprite = "crab", sides = 6, radius = 38, face = { toward = "player", rate = 120 }"#;
    Wave {
        keys: format!(
            r#"{look}, hurt_by = "bank", block = 220, returns = true, points = 1500, total = {}, speed = 70"#,
            1 + wave / 8
        ),
        offspring: &[
            r#"kind = "avoid", sprite = "crab", on = NAME, health = "unbreakable", sides = 5, radius = 24,
            at = [[40, -34], [40, 34]], swing = { angle = 18, period = 0.9 }"#,
        ],
    }
}

/// A breather, as the rack is.
pub(super) fn clams(_: u32) -> Wave {
    Wave {
        keys: r#"sprite = "clam", sides = 8, radius = 34, anchored = true, spin = 0, total = 2, area = [200, 200, 1400, 700]"#.into(),
        offspring: &[
            r#"kind = "avoid", sprite = "clam", on = NAME, health = "unbreakable", radius = 46, at = [[30, -30], [30, 30]],
            vertices = [[4, -8], [6, 0], [4, 8], [-2, 9], [-2, -9]], swing = { angle = 62, period = 6 }"#,
            r#"kind = "collect", sprite = "clam", left_by = NAME, radius = 24, speed = 0, points = 1000"#,
        ],
    }
}

pub(super) fn rivals(wave: u32) -> Wave {
    let look = r#"sprite = "rival", sides = 8, radius = 22, face = "ahead", health = 2, outgrow = 0.8"#;
    let habits = "forage = 200, eat = { growth = 0.1, largest = 36 }, lunge = { speed = 430, every = 5 }";
    Wave {
        keys: format!("{look}, {habits}, total = {}, speed = {}", 1 + wave / 8, 120 + 3 * wave),
        offspring: &[],
    }
}

/// The levels whose bosses come to Endless. The Whale is kept for the end of the campaign.
pub(super) fn boss_levels() -> Vec<&'static str> {
    let campaign = stages()
        .iter()
        .zip(plinkton_assets::LEVELS)
        .filter(|(stage, _)| stage.is_boss() && stage.name() != "whale");
    campaign.map(|(_, &(_, text))| text).chain([plinkton_assets::BELL_JELLY]).collect()
}

/// The keys of the groups between a level's headings for its boss and for its scenery, put off until `arrive`.
pub(super) fn boss(level: &str, arrive: u32) -> impl Iterator<Item = String> {
    let section = level.split("# The boss.").nth(1).and_then(|rest| rest.split("# Scenery").next());
    section.unwrap_or_default().split("[[group]]").skip(1).map(move |table| {
        let keys: Vec<&str> =
            table.lines().filter(|line| line.contains(" = ") && !line.starts_with('#')).collect();
        let follows = keys
            .iter()
            .any(|key| ["on ", "from ", "left_by ", "after "].iter().any(|start| key.starts_with(start)));
        keys.join(", ") + &if follows { String::new() } else { format!(", arrive = {arrive}") }
    })
}
