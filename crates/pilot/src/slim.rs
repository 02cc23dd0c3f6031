//! Dashing to shed weight in front of a gap, without dropping the pellets where they would be eaten back.

use glam::Vec2;

use crate::carom::Stroke;
use crate::mark::Mark;
use crate::route::Way;
use crate::{Moment, cheapest, compass, distance_to_segment};

/// Slimming is done between these distances from the gap.
const NEAREST: f32 = 130.0;
const FURTHEST: f32 = 380.0;

/// Whether a gap that is too narrow is near enough to start slimming for.
pub(crate) fn is_near(now: Moment<'_>, way: &Way) -> bool {
    way.neck.is_some_and(|neck| neck.distance(now.player.at()) < FURTHEST)
}

pub(crate) fn waiting_place(now: Moment<'_>, neck: Vec2) -> Mark {
    let offset = now.player.at() - neck;
    Mark::fixed(neck + offset.normalize_or_zero() * offset.length().max(NEAREST + 40.0))
}

/// A dash that meets nothing and ends in the clear.
pub(crate) fn dash(now: Moment<'_>, neck: Vec2) -> Option<Stroke> {
    let at = now.player.at();
    let reach = now.player.reach();
    if at.distance(neck) < NEAREST {
        return None;
    }
    let dashes = compass(12).filter_map(|direction| {
        let end = Some(now.aim(at, direction)).filter(|aim| aim.strike.is_none())?.end;
        let things = now.sight.pellets.iter().chain(&now.sight.threats);
        let met = things.filter(|thing| distance_to_segment(thing.at, at, end) < thing.radius + 1.5 * reach);
        let price = 300.0 * met.count() as f32 + (end.distance(neck) - (NEAREST + FURTHEST) / 2.0).abs();
        (end.distance(at) > 2.0 * reach).then_some((price, direction))
    });
    cheapest(dashes).map(|(_, direction)| Stroke::plain(direction))
}
