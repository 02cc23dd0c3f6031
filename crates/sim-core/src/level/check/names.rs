//! Checks that every name which a level uses means something.

use std::collections::BTreeSet;

use super::Place;
use super::findings::Findings;
use crate::level::{Kind, Level, PLAYER_NAME};

/// Names that a remedy lists.
const OFFERED: usize = 8;

pub(super) fn check(level: &Level, found: &mut Findings) {
    let groups =
        level.groups.iter().enumerate().map(|(at, group)| (Place::Group(at), &group.name, &group.ignore));
    let walls = level.walls.iter().enumerate().map(|(at, wall)| (Place::Wall(at), &wall.name, &wall.ignore));
    let bearers = groups.chain(walls);
    let known = set(bearers.clone().map(|(_, name, _)| name.as_str()).chain([PLAYER_NAME]));
    for (place, name, ignore) in bearers {
        if name.eq_ignore_ascii_case(PLAYER_NAME) {
            found.at(place).error("name", "the name \"player\" is taken by the player", "choose another");
        }
        check_list("ignore", ignore, &known, "no group or wall", found.at(place));
    }
    for (index, current) in level.currents.iter().enumerate() {
        check_list("ignore", &current.ignore, &known, "no group", found.at(Place::Current(index)));
    }

    let of_kind =
        |kind| set(level.groups.iter().filter(|group| group.kind == kind).map(|group| group.name.as_str()));
    let threats = of_kind(Kind::Avoid);
    let playing = &of_kind(Kind::Collect) | &threats;
    for (place, key, name) in level.awaited_names() {
        // Food is never shattered, so it leaves nothing.
        let (known, nobody) = if key == "left_by" {
            (&threats, "no `avoid` group")
        } else {
            (&playing, "no `collect` or `avoid` group")
        };
        check_list(key, &[name.to_owned()], known, nobody, found.at(place));
    }
    let goal = &level.goal;
    found.at(Place::Goal);
    check_list("collect_from", &goal.collect_from, &of_kind(Kind::Collect), "no `collect` group", found);
    check_list("shatter_from", &goal.shatter_from, &threats, "no `avoid` group", found);
}

fn set<'a>(names: impl Iterator<Item = &'a str>) -> BTreeSet<&'a str> {
    names.filter(|name| !name.is_empty()).collect()
}

fn check_list(
    key: &'static str,
    names: &[String],
    known: &BTreeSet<&str>,
    nobody: &str,
    found: &mut Findings,
) {
    let quoted = |name: &str| format!("\"{name:.40}\"");
    let unknown: Vec<_> = names.iter().filter(|name| !known.contains(name.as_str())).take(OFFERED).collect();
    if !found.list(key, names) || unknown.is_empty() {
        return;
    }
    let unknown: Vec<_> = unknown.into_iter().map(|name| quoted(name)).collect();
    let offered: Vec<_> = known.iter().take(OFFERED).map(|name| quoted(name)).collect();
    let remedy = match known.len() {
        0 => "give one that `name`".to_owned(),
        1..=OFFERED => format!("give one that `name`, or use {}", offered.join(" or ")),
        _ => format!("give one that `name`, or use another such as {}", offered.join(" or ")),
    };
    found.error(key, format!("{nobody} is named {}", unknown.join(" or ")), remedy);
}
