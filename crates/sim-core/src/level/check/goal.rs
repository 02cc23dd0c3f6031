//! Checks that a level's goal can be met.

use super::findings::Findings;
use super::{Place, reach, terrain};
use crate::level::{Group, Kind, Level, PLAYER_NAME, Source, Weakness};
use crate::limits::MAX_SECONDS;
use crate::{Rules, TICK_SECONDS};

pub(super) fn check(level: &Level, found: &mut Findings) {
    let goal = &level.goal;
    // A fault in a list of names has been reported, and what the list would supply is anyone's guess.
    let names_hold = found.problems.iter().all(|problem| problem.place != Place::Goal);
    for (key, wanted, kind) in
        [("collect", goal.collect, Kind::Collect), ("shatter", goal.shatter, Kind::Avoid)]
    {
        let Some(wanted) = wanted.filter(|_| names_hold) else { continue };
        let supply = supply(level, kind, Group::supply);
        if wanted == 0 {
            found.error(key, format!("`{key}` is 0, which is no goal"), "use 1 or more, or leave it out");
        } else if u64::from(wanted) > supply {
            let cause = format!("the goal is to {key} {wanted}, but the level supplies only {supply}");
            found.error(key, cause, format!("lower `{key}`, or raise the `total` of a group that counts"));
        }
    }
    let mut seconds =
        |key, time: Option<f32>| time.filter(|&time| found.number(key, time, TICK_SECONDS..=MAX_SECONDS));
    if let (Some(survive), Some(limit)) =
        (seconds("survive", goal.survive), seconds("time_limit", goal.time_limit))
        && survive > limit
    {
        let cause = format!("the goal is to survive {survive} seconds, but `time_limit` is {limit}");
        found.error("survive", cause, "lower `survive`, or remove `time_limit`");
    }
    if goal.score == Some(0) {
        found.error("score", "`score` is 0, which is no goal", "use 1 or more, or leave it out");
    }
    if goal.endless && goal.is_given() {
        let remedy = "remove `endless`, or `collect`, `shatter`, `survive` and `score`";
        found.error("endless", "an endless level cannot be won, so it has no other goal", remedy);
    }
}

/// Warns of goals that the numbers allow but play does not. The level has no errors.
pub(super) fn warn(level: &Level, found: &mut Findings) {
    let goal = &level.goal;
    let everything = (!goal.is_given() && !goal.endless).then(|| supply(level, Kind::Collect, Group::supply));
    match goal.collect.map(u64::from).or(everything) {
        Some(0) => {
            let cause = "the goal is to collect everything, but there is nothing to collect";
            found.warn("collect", cause, "add a group with kind = \"collect\", or give another goal");
        }
        Some(wanted) => {
            warn_of_shortage(level, ("collect", Kind::Collect), wanted, found);
            // From inside a wall, nothing could be reached.
            if terrain::wall_at_start(level).is_none() {
                reach::warn_of_sealed_food(level, wanted, found);
                found.at(Place::Goal);
            }
        }
        None => {}
    }
    if let Some(wanted) = goal.shatter {
        warn_of_shortage(level, ("shatter", Kind::Avoid), wanted.into(), found);
        let takes_shots = |group: &Group| {
            group.kind == Kind::Avoid
                && goal.counts(group)
                && matches!(group.weakness, Weakness::Shot | Weakness::Bank)
        };
        // What these launch is not a group that a dash sets ringing.
        let has_other_shots =
            level.walls.iter().any(|wall| wall.flip != 0.0) || level.groups.iter().any(Group::is_cradle);
        if level.groups.iter().any(takes_shots) && !has_other_shots {
            warn_of_missing_ammunition(level, found);
        }
    }
}

fn warn_of_shortage(level: &Level, (key, kind): (&'static str, Kind), wanted: u64, found: &mut Findings) {
    let deadline = level.goal.time_limit.unwrap_or(f32::INFINITY);
    let in_time = |group: &Group| {
        if !matches!(group.source, None | Some(Source::From(_))) {
            return group.supply();
        }
        let waves = ((deadline - group.wave.arrive) / group.wave.every).ceil() as u32;
        u64::from(group.total) * u64::from(waves.min(group.wave.times))
    };
    let edible =
        |group: &Group| if kind == Kind::Collect && ignores_player(group) { 0 } else { group.supply() };
    let in_time = supply(level, kind, in_time);
    let edible = supply(level, kind, edible);
    let goal = format!("the goal is to {key} {wanted}");
    if in_time < wanted {
        let cause = format!("{goal}, but only {in_time} arrive within `time_limit`");
        found.warn(key, cause, "bring the waves sooner, or raise `time_limit`");
    } else if edible < wanted {
        found.warn(
            key,
            format!("{goal}, but all except {edible} ignore the player"),
            "take \"player\" out of `ignore`",
        );
    }
}

fn warn_of_missing_ammunition(level: &Level, found: &mut Findings) {
    let rules = Rules::default();
    let usable = || level.groups.iter().filter(|group| group.total > 0 && !ignores_player(group));
    let has_food = usable().any(|group| group.kind == Kind::Collect);
    let start = level.player.radius;
    let full = start * level.player.growth;
    let unfed = level.player.mass.map_or(start, |mass| mass.min(full).max(start));
    let heaviest = rules.heaviest_shot(if has_food { full } else { unfed }, start);
    let targets =
        || level.groups.iter().filter(|group| group.kind == Kind::Avoid && level.goal.counts(group));
    let strikes = |shot: &Group| {
        targets().any(|target| !shot.ignore.contains(&target.name) && !target.ignore.contains(&shot.name))
    };
    let is_shot = |group: &&Group| group.is_ammunition() || group.kind == Kind::Avoid && group.comes_loose();
    // Only so many are tried, since each may be compared with every other group.
    let mut shots = usable().filter(is_shot);
    if shots.clone().next().is_some() && !shots.by_ref().take(100).any(strikes) && shots.next().is_none() {
        found.warn(
            "shatter",
            "all ammunition passes through its targets",
            "take them out of each other's `ignore`",
        );
    }
    match usable().filter(is_shot).map(|group| group.radius.low).reduce(f32::min) {
        None => {
            let remedy = "add an `avoid` group that is no star and is not anchored";
            found.warn("shatter", "the goal is to shatter, but there is nothing to launch", remedy);
        }
        Some(lightest) if lightest > heaviest => {
            let cause = format!(
                "the player can launch up to radius {heaviest:.0}, but the lightest ammunition has {lightest}"
            );
            found.warn("shatter", cause, "add lighter ammunition, or food and `growth`");
        }
        Some(_) => {}
    }
}

fn ignores_player(group: &Group) -> bool {
    group.ignore.iter().any(|name| name == PLAYER_NAME)
}

/// What the groups of `kind` that count toward the goal add up to. Their numbers may be unchecked.
fn supply(level: &Level, kind: Kind, of_group: impl Fn(&Group) -> u64) -> u64 {
    let counted = level.groups.iter().filter(|group| group.kind == kind && level.goal.counts(group));
    counted.map(of_group).fold(0, u64::saturating_add)
}
