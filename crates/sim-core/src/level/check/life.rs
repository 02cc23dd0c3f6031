//! Checks health, behaviours, sources and timings.

use std::collections::BTreeSet;

use glam::Vec2;

use super::Place;
use super::findings::Findings;
use super::groups::waves_at_once;
use crate::level::{
    Arena, Beat, Behaviour, Group, Health, Kind, Layer, Level, Placement, Source, Timing, Weakness,
};
use crate::limits::{
    MAX_ARENA_SIDE, MAX_COORDINATE, MAX_CREATURE_BODIES, MAX_FORAGERS, MAX_HEALTH, MAX_LINKS,
    MAX_PATH_POINTS, MAX_POINTS, MAX_RADIUS, MAX_SECONDS, MAX_SOURCED_GROUPS, MAX_SPEED, MAX_SPIN,
    MIN_PERIOD, MIN_RADIUS,
};

/// The most that `outgrow` and an eater's `growth` may be.
pub(super) const MAX_SHARE: f32 = 10.0;

impl Source {
    pub(crate) fn key(&self) -> &'static str {
        match self {
            Self::On(_) | Self::Behind(..) => "on",
            Self::From(_) => "from",
            Self::LeftBy(_) => "left_by",
        }
    }
}

impl Behaviour {
    fn key(&self) -> &'static str {
        match self {
            Self::Path(_) => "path",
            Self::Flock(_) => "flock",
            Self::Forage(_) => "forage",
            Self::Hunt(_) => "hunt",
            Self::Block(_) => "block",
            Self::Lunge { .. } => "lunge",
            Self::Face(..) => "face",
            Self::Swell(..) => "swell",
            Self::Swing(..) => "swing",
            Self::Eat { .. } => "eat",
            Self::Inhale { .. } => "inhale",
            Self::Return => "returns",
            Self::Cradle => "cradle",
        }
    }
}

impl Group {
    /// The first of its keys that only a world carries out.
    pub(crate) fn key_of_life(&self) -> Option<&'static str> {
        let given = [
            ("after", self.after.is_some()),
            ("until", self.until.is_some()),
            ("direction", self.bearing.is_some()),
        ];
        let keys = given
            .into_iter()
            .chain(self.keys_of_threats())
            .filter_map(|(key, is_given)| is_given.then_some(key));
        keys.chain(self.source.iter().map(Source::key))
            .chain(self.behaviours.iter().map(Behaviour::key))
            .next()
    }

    fn keys_of_threats(&self) -> [(&'static str, bool); 5] {
        [
            ("health", self.health != Health::default()),
            ("hurt_by", self.weakness != Weakness::Shot),
            ("boss", self.boss.is_some()),
            ("outgrow", self.outgrow.is_some()),
            ("cradle", self.is_cradle()),
        ]
    }
}

pub(super) fn check_group(group: &Group, arena: Option<&Arena>, found: &mut Findings) {
    if let Some(key) = group.key_of_life().filter(|_| group.kind.layer() != Layer::Play) {
        return found.error(key, format!("`{key}` is not for scenery"), "remove it, or change `kind`");
    }
    if let Some((key, _)) =
        group.keys_of_threats().into_iter().find(|&(_, is_given)| is_given && group.kind != Kind::Avoid)
    {
        found.error(key, format!("`{key}` is only for threats"), "remove it, or use kind = \"avoid\"");
    }
    if let Health::Blows(blows) = group.health {
        found.number("health", blows as f32, 1.0..=MAX_HEALTH as f32);
    }
    if let Weakness::Size(sizes) = group.weakness {
        found.range("hurt_by", sizes, MIN_RADIUS..=MAX_RADIUS);
    }
    if group.weakness == Weakness::Carom && !group.is_ammunition() {
        found.error(
            "hurt_by",
            "a star, a part or an anchored body cannot be caromed",
            "choose another weakness",
        );
    }
    if group.outgrow.is_some() && group.is_part() {
        found.error("outgrow", "a part cannot be outgrown", "remove `outgrow`");
    }
    group.outgrow.inspect(|&share| _ = found.number("outgrow", share, 0.0..=MAX_SHARE));
    group.points.inspect(|&points| _ = found.number("points", points as f32, 0.0..=MAX_POINTS as f32));
    _ = group
        .radii
        .iter()
        .all(|&radius| found.number("radius", radius, group.radius.low..=group.radius.high));
    if let Some(source) = &group.source {
        check_source(group, source, found);
    }
    group.behaviours.iter().for_each(|behaviour| check_behaviour(group, behaviour, arena, found));
}

fn check_source(group: &Group, source: &Source, found: &mut Findings) {
    if matches!(group.placement, Placement::Area(_)) {
        found.error(
            "area",
            format!("`area` cannot be given with `{}`", source.key()),
            "use `at` or a formation",
        );
    }
    if let Source::Behind(_, links) = *source
        && found.number("links", links as f32, 1.0..=MAX_LINKS as f32)
        && !group.total.is_multiple_of(links)
    {
        found.error("total", "`total` is no whole number of chains", "leave `total` out");
    }
    if group.wave.arrive > 0.0 && !matches!(source, Source::From(_)) {
        found.error("arrive", format!("`arrive` has no effect with `{}`", source.key()), "remove it");
    }
    if source.is_joined() && group.anchored {
        found.error(
            "anchored",
            "a part goes with its parent, so it cannot be `anchored`",
            "remove `anchored`",
        );
    }
}

fn check_behaviour(group: &Group, behaviour: &Behaviour, arena: Option<&Arena>, found: &mut Findings) {
    let key = behaviour.key();
    let radii = MIN_RADIUS..=arena.map_or(MAX_RADIUS, |arena| MAX_RADIUS.min(arena.size.min_element() / 2.0));
    let is_beat = |beat: Beat, found: &mut Findings| {
        found.number(key, beat.period, MIN_PERIOD..=MAX_SECONDS) && found.angle(key, beat.phase)
    };
    _ = match *behaviour {
        Behaviour::Path(ref points) => {
            let size = arena.map_or(Vec2::splat(MAX_COORDINATE), |arena| arena.size);
            if !(1..=MAX_PATH_POINTS).contains(&points.len()) {
                found.error(
                    key,
                    format!("`path` has {} points", points.len()),
                    format!("give it 1 to {MAX_PATH_POINTS}"),
                );
            }
            points.iter().all(|point| {
                found.number(key, point.x, 0.0..=size.x) && found.number(key, point.y, 0.0..=size.y)
            })
        }
        Behaviour::Flock(rate)
        | Behaviour::Forage(rate)
        | Behaviour::Hunt(rate)
        | Behaviour::Face(_, rate) => found.number(key, rate, 0.0..=MAX_SPIN),
        Behaviour::Block(speed) => found.number(key, speed, 0.0..=MAX_SPEED),
        Behaviour::Lunge { speed, every } => {
            found.number(key, speed, 0.0..=MAX_SPEED) && found.number(key, every, 2.0..=MAX_SECONDS)
        }
        Behaviour::Swell(radius, beat) => found.number(key, radius, radii) && is_beat(beat, found),
        Behaviour::Swing(degrees, beat) => found.number(key, degrees, -360.0..=360.0) && is_beat(beat, found),
        Behaviour::Eat { growth, largest } => {
            found.number(key, growth, 0.0..=MAX_SHARE) && found.number(key, largest, radii)
        }
        Behaviour::Inhale { speed, range, beat } => {
            found.number(key, speed, -MAX_SPEED..=MAX_SPEED)
                && found.number(key, range, MIN_RADIUS..=MAX_ARENA_SIDE)
                && is_beat(beat, found)
        }
        Behaviour::Return | Behaviour::Cradle => true,
    };
    let lack = match behaviour {
        Behaviour::Swing(..) if !matches!(group.source, Some(Source::On(_))) => "`on`, and no `links`",
        Behaviour::Cradle if !matches!(group.source, Some(Source::Behind(..))) => "`on` and `links`",
        Behaviour::Path(_)
        | Behaviour::Flock(_)
        | Behaviour::Forage(_)
        | Behaviour::Hunt(_)
        | Behaviour::Block(_)
        | Behaviour::Lunge { .. }
        | Behaviour::Face(..)
            if group.is_part() =>
        {
            "a body that is no part of another"
        }
        Behaviour::Flock(_)
        | Behaviour::Forage(_)
        | Behaviour::Hunt(_)
        | Behaviour::Block(_)
        | Behaviour::Lunge { .. }
            if group.anchored =>
        {
            "a body that is not `anchored`"
        }
        _ => return,
    };
    found.error(key, format!("`{key}` needs {lack}"), "change that, or remove this");
}

pub(super) fn check_timing(timing: &Timing, found: &mut Findings) {
    found.number("arrive", timing.arrive, 0.0..=MAX_SECONDS);
    timing.lifetime.inspect(|&seconds| _ = found.number("lifetime", seconds, MIN_PERIOD..=MAX_SECONDS));
}

/// Checks what the groups add up to.
pub(super) fn check_level(level: &Level, found: &mut Findings) {
    let sourced =
        || level.groups.iter().enumerate().filter_map(|(index, group)| Some((index, group.source.as_ref()?)));
    if let Some((index, source)) = sourced().nth(MAX_SOURCED_GROUPS) {
        let cause =
            format!("more groups have `on`, `from` or `left_by` than the limit of {MAX_SOURCED_GROUPS}");
        found.at(Place::Group(index)).error(source.key(), cause, "use a list of places in `at`");
    }
    let parents: BTreeSet<&str> = sourced().map(|(_, source)| source.name()).collect();
    let is_creature = |group: &Group| group.is_alive() || parents.contains(group.name.as_str());
    check_number(level, is_creature, ("bodies of creatures", MAX_CREATURE_BODIES), found);
    let forages =
        |group: &Group| group.behaviours.iter().any(|behaviour| matches!(behaviour, Behaviour::Forage(_)));
    check_number(level, forages, ("bodies that forage", MAX_FORAGERS), found);
}

fn check_number(
    level: &Level,
    counts: impl Fn(&Group) -> bool,
    (what, limit): (&str, usize),
    found: &mut Findings,
) {
    let mut bodies = 0u64;
    let is_past_limit = |group: &Group| {
        if counts(group) {
            bodies = bodies.saturating_add(u64::from(group.total) * u64::from(waves_at_once(group)));
        }
        bodies > limit as u64
    };
    if let Some(index) = level.groups.iter().position(is_past_limit) {
        let cause = format!("this makes {bodies} {what} at one time, and the limit is {limit}");
        found.at(Place::Group(index)).error("total", cause, "lower `total` or `times`, or set a `lifetime`");
    }
}
