//! Checks each group, and what the groups add up to.

use std::collections::BTreeMap;

use glam::Vec2;

use super::Place;
use super::findings::Findings;
use crate::Rect;
use crate::level::{Arena, Edge, Group, Layer, Outline, Placement, Source, Span, Wave};
use crate::limits::{
    MAX_COORDINATE, MAX_CROWDING, MAX_OBSTACLES, MAX_PLAY_OBSTACLES, MAX_RADIUS, MAX_SECONDS, MAX_SPEED,
    MAX_SPIN, MAX_VERTICES, MIN_PERIOD, MIN_RADIUS,
};

/// Obstacles that a level may ever spawn, so that each can have an id of its own.
const MAX_SPAWNED: u64 = 1_000_000_000;
/// Seconds for which a wave is there beyond its lifetime: announced before it, and dissolving after.
const WAVE_MARGIN: f32 = 2.0;

pub(super) fn check_all(groups: &[Group], arena: Option<&Arena>, found: &mut Findings) {
    let mut totals = Totals::default();
    for (index, group) in groups.iter().enumerate() {
        if check(group, arena, found.at(Place::Group(index)))
            && let Some(arena) = arena
        {
            totals.add(group, arena, found);
        }
    }
}

/// Whether the group's own values are sound.
pub(super) fn check(group: &Group, arena: Option<&Arena>, found: &mut Findings) -> bool {
    let before = found.problems.len();
    found.range("speed", group.speed, 0.0..=MAX_SPEED);
    found.range("spin", group.spin, -MAX_SPIN..=MAX_SPIN);
    found.range("turn", group.turn, -MAX_SPIN..=MAX_SPIN);
    found.number("chase", group.chase, -MAX_SPIN..=MAX_SPIN);
    found.range("sides", Span::new(group.sides[0] as f32, group.sides[1] as f32), 3.0..=MAX_VERTICES as f32);
    for (key, arc) in [("direction", group.direction), ("angle", group.angle)] {
        found.point(key, Vec2::new(arc.low, arc.high), -MAX_COORDINATE..=MAX_COORDINATE);
    }
    if let Outline::Vertices(points) = &group.outline {
        found.polygon(points);
    }
    let plays = group.kind.layer() == Layer::Play;
    let confines = arena.filter(|_| plays);
    if found.range("radius", group.radius, MIN_RADIUS..=MAX_RADIUS)
        && let Some(most) = confines.map(|arena| arena.size.min_element() / 2.0)
        && group.radius.high > most
    {
        let cause = format!("radius {} does not fit inside the arena", group.radius.high);
        found.error("radius", cause, format!("use at most {most}, or enlarge the arena"));
    }
    check_wave(&group.wave, plays, found);
    check_placement(group, confines.filter(|_| group.source.is_none()), found);
    super::life::check_group(group, arena, found);
    found.problems.len() == before
}

fn check_wave(wave: &Wave, plays: bool, found: &mut Findings) {
    found.number("arrive", wave.arrive, 0.0..=MAX_SECONDS);
    found.number("every", wave.every, MIN_PERIOD..=MAX_SECONDS);
    if let Some(lifetime) = wave.lifetime {
        found.number("lifetime", lifetime, MIN_PERIOD..=MAX_SECONDS);
    }
    if wave.times == 0 {
        found.error("times", "`times` is 0, so the group never arrives", "use 1 or more");
    }
    let timed =
        [("arrive", wave.arrive > 0.0), ("times", wave.times > 1), ("lifetime", wave.lifetime.is_some())];
    if let Some((key, _)) = timed.into_iter().find(|&(_, given)| given && !plays) {
        found.error(key, "scenery does not come in waves", format!("remove `{key}`"));
    }
}

fn check_placement(group: &Group, confines: Option<&Arena>, found: &mut Findings) {
    let between = |arena: &Arena| format!("keep between [0, 0] and {}", arena.size);
    match &group.placement {
        Placement::Anywhere => {}
        Placement::Area(area) => {
            let is_outside =
                |arena: &&Arena| area.min.min_element() < 0.0 || area.max.cmpgt(arena.size).any();
            if found.area(*area)
                && let Some(arena) = confines.filter(is_outside)
            {
                found.error("area", "`area` reaches outside the arena", between(arena));
            }
        }
        Placement::At(places) => {
            if places.len() != group.total as usize {
                let cause =
                    format!("`total` is {}, but the number of places is {}", group.total, places.len());
                found.error("total", cause, "leave `total` out, or spawn in an `area`");
            }
            if places.iter().all(|&place| found.point("at", place, -MAX_COORDINATE..=MAX_COORDINATE))
                && let Some(arena) = confines
            {
                // What starts beyond a wrapping edge has to be able to come in.
                let may_be_out = |edge| edge == Edge::Wrap && !group.anchored;
                let margin =
                    Vec2::from(arena.edges.map(|edge| if may_be_out(edge) { MAX_RADIUS } else { 0.0 }));
                let allowed = Rect { min: -margin, max: arena.size + margin };
                if let Some(place) = places.iter().find(|&&place| !allowed.contains(place)) {
                    found.error("at", format!("the place {place} is outside the arena"), between(arena));
                }
            }
        }
    }
}

/// The most waves that are there at one time, if nothing is eaten or shattered.
pub(super) fn waves_at_once(group: &Group) -> u32 {
    let Wave { every, times, lifetime, .. } = group.wave;
    let keeps_time = matches!(group.source, None | Some(Source::From(_)));
    lifetime
        .filter(|_| keeps_time)
        .map_or(times, |lifetime| times.min((((lifetime + WAVE_MARGIN) / every) as u32).saturating_add(1)))
}

/// What the groups so far add up to. A group that takes it past a limit is blamed, and left out.
#[derive(Default)]
pub(super) struct Totals {
    in_play: u64,
    in_all: u64,
    spawned: u64,
    /// For each area, by the bits of its corners: the obstacles that start in it, and the space they cover.
    crowds: BTreeMap<[u32; 4], (u64, f64)>,
}

impl Totals {
    pub(super) fn add(&mut self, group: &Group, arena: &Arena, found: &mut Findings) {
        let at_once = u64::from(group.total) * u64::from(waves_at_once(group));
        let plays = group.kind.layer() == Layer::Play;
        let counts = [
            (
                &mut self.in_play,
                if plays { at_once } else { 0 },
                MAX_PLAY_OBSTACLES as u64,
                "in the play layer",
            ),
            (&mut self.in_all, at_once, MAX_OBSTACLES as u64, "in all layers"),
            (&mut self.spawned, group.supply(), MAX_SPAWNED, "over all waves"),
        ];
        if let Some((sum, more, limit, scope)) =
            counts.iter().find(|(sum, more, limit, _)| *more > limit - **sum)
        {
            let total = sum.saturating_add(*more);
            let cause = format!("this makes a total of {total} obstacles {scope}, and the limit is {limit}");
            let remedy = if group.wave.times > 1 {
                "lower `total` or `times`, or set a `lifetime`"
            } else {
                "lower `total`"
            };
            return found.error("total", cause, remedy);
        }
        counts.into_iter().for_each(|(sum, more, ..)| *sum += more);
        if plays && group.source.is_none() {
            self.add_crowd(group, arena, found);
        }
    }

    fn add_crowd(&mut self, group: &Group, arena: &Arena, found: &mut Findings) {
        let whole = Rect::sized(arena.size);
        let areas = match group.placement {
            Placement::Area(area) if area != whole => &[area, whole][..],
            Placement::Area(_) | Placement::Anywhere => &[whole],
            Placement::At(_) => return,
        };
        for area in areas {
            // What is left of the others when a later wave comes depends on the play.
            let mut alone = (0, 0.0);
            let corners = [area.min.x, area.min.y, area.max.x, area.max.y].map(f32::to_bits);
            let crowd = if group.wave.arrive > 0.0 || group.after.is_some() {
                &mut alone
            } else {
                self.crowds.entry(corners).or_default()
            };
            let count = crowd.0 + u64::from(group.total);
            let cover = crowd.1 + group.cover();
            let percent = (100.0 * cover / f64::from(area.size().element_product().max(1.0))).floor();
            let limit = (100.0 * f64::from(MAX_CROWDING)).round();
            if count > 1 && percent > limit {
                let cause = format!(
                    "too crowded: obstacles would cover {percent}% of their area, and the limit is {limit}%"
                );
                return found.error("total", cause, "lower `total` or `radius`, or give them more room");
            }
            *crowd = (count, cover);
        }
    }
}
