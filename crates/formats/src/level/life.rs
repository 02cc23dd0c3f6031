//! The keys of a group that make creatures and phases.

use std::collections::BTreeMap;

use audio_api::{Note, Tuning};
use sim_core::level::{Bearing, Beat, Behaviour, Group, Placement, Source, Span};
use sim_core::limits::{MAX_LINKS, MAX_SOURCED_GROUPS};

use super::report::Log;
use super::shorthand::OrBare;
use super::table::Spans;
use super::tables::GroupTable;

pub(super) fn source(table: &GroupTable, spans: &Spans, log: &mut Log) -> Option<Source> {
    spans.at_most_one_of(&["on", "from", "left_by"], log);
    spans.needs("links", "`on`", table.on.is_some(), log);
    let on = table.on.clone().map(|name| match table.links {
        Some(links) => Source::Behind(name, links),
        None => Source::On(name),
    });
    on.or(table.from.clone().map(Source::From)).or(table.left_by.clone().map(Source::LeftBy))
}

/// In the order that a body does them, which is part of the format.
pub(super) fn behaviours(table: &mut GroupTable, radius: f32) -> Vec<Behaviour> {
    let beat = |period: Option<f32>, phase: Option<f32>, usual: f32| {
        let mut beat = Beat::new(period.unwrap_or(usual));
        beat.phase = phase.unwrap_or(0.0);
        beat
    };
    [
        table.path.take().map(Behaviour::Path),
        table.flock.map(Behaviour::Flock),
        table.forage.map(Behaviour::Forage),
        table.hunt.map(Behaviour::Hunt),
        table.block.map(Behaviour::Block),
        table.lunge.take().map(|lunge| Behaviour::Lunge {
            speed: lunge.speed.unwrap_or(450.0),
            every: lunge.every.unwrap_or(5.0),
        }),
        table.face.take().map(|OrBare(face)| {
            Behaviour::Face(face.toward.unwrap_or(Bearing::Ahead), face.rate.unwrap_or(240.0))
        }),
        table.swell.take().map(|swell| {
            Behaviour::Swell(swell.to.unwrap_or(2.0 * radius), beat(swell.period, swell.phase, 3.2))
        }),
        table
            .swing
            .take()
            .map(|swing| Behaviour::Swing(swing.angle.unwrap_or(45.0), beat(swing.period, swing.phase, 3.2))),
        table.eat.take().map(|eat| Behaviour::Eat {
            growth: eat.growth.unwrap_or(0.1),
            largest: eat.largest.unwrap_or(2.0 * radius),
        }),
        table.inhale.take().map(|inhale| Behaviour::Inhale {
            speed: inhale.speed.unwrap_or(250.0),
            range: inhale.range.unwrap_or(500.0),
            beat: beat(inhale.period, inhale.phase, 6.4),
        }),
        (table.returns == Some(true)).then_some(Behaviour::Return),
        (table.cradle == Some(true)).then_some(Behaviour::Cradle),
    ]
    .into_iter()
    .flatten()
    .collect()
}

pub(super) fn set_notes(group: &mut Group, notes: &[Note]) {
    group.radii = notes.iter().copied().map(Tuning::radius).collect();
    group.radius = group.radii.iter().copied().map(Span::from).reduce(Span::union).unwrap_or(group.radius);
}

/// Gives each place of a group with `links` a whole chain, which tapers from its largest radius to its least.
pub(super) fn lay_chains(group: &mut Group, places_left: &mut u64) {
    let Some(Source::Behind(_, links @ 1..=MAX_LINKS)) = group.source else { return };
    group.total = group.total.saturating_mul(links);
    if let Placement::At(places) = &mut group.placement {
        if let Some(left) = places_left.checked_sub(places.len() as u64 * u64::from(links - 1)) {
            *places_left = left;
            *places = places.iter().flat_map(|&place| std::iter::repeat_n(place, links as usize)).collect();
        } else {
            // The level's own check names the limit that this is past.
            group.placement = Placement::Anywhere;
        }
    }
    if group.radii.is_empty() {
        let Span { low, high } = group.radius;
        let tapered =
            |link: u32| (high + (low - high) * (link as f32 / (links - 1).max(1) as f32)).max(low).min(high);
        group.radii = (0..links).map(tapered).collect();
    }
}

/// Gives the groups whose `times` is open a wave for each body that one can come from.
pub(super) fn count_waves(groups: &mut [Group], mut open: Vec<usize>) {
    // For each name: the bodies of its groups that are known, and how many of its groups are not.
    let mut names: BTreeMap<String, (u64, usize)> = BTreeMap::new();
    for (index, group) in groups.iter().enumerate() {
        let (bodies, unknown) = names.entry(group.name.clone()).or_default();
        match open.binary_search(&index) {
            Ok(_) => *unknown += 1,
            Err(_) => *bodies = bodies.saturating_add(group.supply()),
        }
    }
    // Each round settles at least one, unless the level is past its limit or has a cycle, and is refused.
    open.truncate(MAX_SOURCED_GROUPS);
    for _ in 0..open.len() {
        open.retain(|&index| {
            let group = &mut groups[index];
            let Some(&(parents, 0)) = group.source.as_ref().and_then(|source| names.get(source.name()))
            else {
                return true;
            };
            group.wave.times = parents.clamp(1, u32::MAX.into()) as u32;
            let (bodies, unknown) = names.entry(group.name.clone()).or_default();
            *bodies = bodies.saturating_add(group.supply());
            *unknown -= 1;
            false
        });
    }
}
