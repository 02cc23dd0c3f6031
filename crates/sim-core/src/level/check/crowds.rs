//! Warns of more obstacles in one space than can move there. The level has no errors.

use super::Place;
use super::findings::Findings;
use super::groups::waves_at_once;
use crate::Rules;
use crate::level::{Group, Layer, Level, Placement};

/// More centres than this within about a radius of each other are a pile.
const MAX_ON_ONE_SPOT: usize = 8;

fn in_play(level: &Level) -> impl Iterator<Item = (usize, &Group)> {
    level.groups.iter().enumerate().filter(|(_, group)| group.kind.layer() == Layer::Play)
}

pub(super) fn warn_of_overfilling(level: &Level, found: &mut Findings) {
    let percent = |group: &Group| {
        100.0 * group.cover() * f64::from(waves_at_once(&group.wave))
            / f64::from(level.arena.size.element_product())
    };
    let stays = |group: &Group| group.wave.lifetime.is_none();
    let staying: f64 =
        in_play(level).filter(|(_, group)| stays(group)).map(|(_, group)| percent(group)).sum();
    let waves = in_play(level).filter(|(_, group)| group.wave.times > 1 || group.wave.arrive > 0.0);
    let Some((index, largest)) = waves.max_by(|a, b| percent(a.1).total_cmp(&percent(b.1))) else { return };
    let cover = staying + if stays(largest) { 0.0 } else { percent(largest) };
    let limit = 100.0 * Rules::default().most_cover;
    if cover > f64::from(limit) {
        found.at(Place::Group(index)).warn(
            if largest.wave.times > 1 { "times" } else { "total" },
            format!("the waves would cover {cover:.0}% of the arena, and a wave waits while over {limit:.0}% is covered"),
            "lower `total` or `times`, or set a short `lifetime`",
        );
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
