//! Warns of more obstacles in one space than can move there. The level has no errors.

use super::Place;
use super::findings::Findings;
use super::groups::waves_at_once;
use crate::level::{Group, Layer, Level, Placement, Wave};

/// More centres than this within about a radius of each other are a pile.
const MAX_ON_ONE_SPOT: usize = 8;

fn in_play(level: &Level) -> impl Iterator<Item = (usize, &Group)> {
    // When and where the others come depends on the play.
    let keeps_time = |group: &Group| group.source.is_none() && group.after.is_none();
    level
        .groups
        .iter()
        .enumerate()
        .filter(move |(_, group)| group.kind.layer() == Layer::Play && keeps_time(group))
}

pub(super) fn warn_of_overfilling(level: &Level, found: &mut Findings) {
    let percent = |group: &Group| {
        100.0 * group.cover() * f64::from(waves_at_once(group))
            / f64::from(level.arena.size.element_product())
    };
    // When each group is taken to come and to go. Anchored bodies may be thin, and crowd nothing by overlapping.
    let mut changes = Vec::new();
    for (index, group) in in_play(level).filter(|(_, group)| !group.anchored) {
        let Wave { arrive, every, times, lifetime, .. } = group.wave;
        changes.push((arrive, percent(group), index));
        changes.extend(
            lifetime.map(|lifetime| (arrive + every * (times - 1) as f32 + lifetime, -percent(group), index)),
        );
    }
    changes.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.total_cmp(&b.1)));
    let mut cover = 0.0;
    for (_, change, index) in changes {
        cover += change;
        let wave = level.groups[index].wave;
        if cover > 100.0 && change > 0.0 && (wave.times > 1 || wave.arrive > 0.0) {
            return found.at(Place::Group(index)).warn(
                if wave.times > 1 { "times" } else { "total" },
                format!("the waves would cover {cover:.0}% of the arena, so they would jam or be held back"),
                "lower `total` or `times`, or set a short `lifetime`",
            );
        }
    }
}

pub(super) fn warn_of_piles(level: &Level, found: &mut Findings) {
    let mut spots = Vec::new();
    for (index, group) in in_play(level) {
        let Placement::At(places) = &group.placement else { continue };
        // A power of two, so that groups of about one size share their squares.
        let side = 1 << (group.radius.high as u32).ilog2();
        let square = |place: &glam::Vec2| (*place / side as f32).floor().as_ivec2().to_array();
        spots.extend(
            places.iter().map(|place| ((group.wave.arrive.to_bits(), side, square(place)), index, *place)),
        );
    }
    spots.sort_unstable_by_key(|&(spot, index, _)| (spot, index));
    let piles = spots.chunk_by(|a, b| a.0 == b.0).filter(|pile| pile.len() > MAX_ON_ONE_SPOT);
    if let Some(pile @ [.., (_, index, place)]) = piles.max_by_key(|pile| pile.len()) {
        found.at(Place::Group(*index)).warn(
            "at",
            format!(
                "{} obstacles start in a pile at {}, which is slow and flies apart",
                pile.len(),
                place.round()
            ),
            "spread the places out, or spawn in an `area`",
        );
    }
}
