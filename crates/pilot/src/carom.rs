//! Billiards: finding a shot, getting behind its ammunition, and knowing when to let go.

use glam::Vec2;
use sim_core::level::Weakness;
use sim_core::{Strike, TICK_SECONDS, bounce, heading};

use crate::mark::Mark;
use crate::route::Route;
use crate::sight::Seen;
use crate::{Moment, cheapest, compass, distance_to_segment};

/// How many of the nearest gold cores and targets are thought about.
const CUES: usize = 6;
const TARGETS: usize = 10;
/// Ammunition that moves faster than this cannot be stalked.
const CALM: f32 = 240.0;
/// The gaps to leave between the player and the ammunition, best first.
const STAND_OFF: [f32; 2] = [75.0, 35.0];
/// The seconds that a bank shot is worse than a straight one by, and a shot that only moves the ammunition.
const BANK_PRICE: f32 = 1.0;
const NUDGE_PRICE: f32 = 12.0;

/// A dash that has been decided on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stroke {
    pub(crate) direction: Vec2,
    /// The velocity to keep while aiming.
    pub(crate) drift: Vec2,
    pub(crate) target: Option<u32>,
}

impl Stroke {
    pub(crate) fn plain(direction: Vec2) -> Self {
        Self { direction, drift: Vec2::ZERO, target: None }
    }
}

/// A shot to get into place for.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Plan {
    pub(crate) ammunition: u32,
    pub(crate) direction: Vec2,
    pub(crate) is_wanted: bool,
    /// No target can be hit from where the ammunition lies, so this shot only moves it.
    is_nudge: bool,
}

impl Plan {
    /// The next place on the way to the shot. `None` once the ammunition is gone or flying.
    pub(crate) fn approach(&self, now: Moment<'_>) -> Option<Mark> {
        let cue = now.sight.threat(self.ammunition).filter(|cue| is_stalkable(cue))?;
        let at = now.player.at();
        let stance = stance(now, cue, self.direction)?;
        let berth = cue.radius + now.player.radius() + now.wits.margin;
        let is_in_the_way =
            distance_to_segment(cue.at, at, stance) < berth * 0.8 && (at - cue.at).dot(self.direction) > 0.0;
        let side = self.direction.perp() * self.direction.perp_dot(at - cue.at).signum();
        let rounds = [side, -side].map(|side| cue.at + (side - self.direction * 0.4) * (berth + 20.0));
        let fits = |round: &Vec2| is_in_the_way && now.world.fits(None, *round, now.player.radius());
        Some(Mark { at: rounds.into_iter().find(fits).unwrap_or(stance), ..cue.mark() })
    }
}

/// The shots that are on, each with its price in seconds.
pub(crate) fn plans(now: Moment<'_>, route: &Route, is_open: impl Fn(u32) -> bool) -> Vec<(f32, Plan)> {
    let is_wanted = now.world.tally().shatter.left() > 0;
    let mut plans = Vec::new();
    for cue in now.sight.threats.iter().filter(|cue| is_stalkable(cue) && is_open(cue.id)).take(CUES) {
        let first = plans.len();
        let offer = |plans: &mut Vec<(f32, Plan)>, direction: Vec2, price: f32, is_nudge: bool| {
            let Some(stance) = stance(now, cue, direction) else { return };
            let seconds = route.seconds_to(now, Mark { at: stance, ..cue.mark() })
                + price
                + cue.velocity.length() / CALM;
            if seconds.is_finite() {
                plans.push((seconds, Plan { ammunition: cue.id, direction, is_wanted, is_nudge }));
            }
        };
        for target in targets(now, cue) {
            let is_on = |&(direction, _): &(Vec2, f32)| {
                !is_guarded(now, target) || sighted(now, cue, direction).is_some()
            };
            if let Some((direction, length)) = straight(now, cue, target).filter(is_on) {
                offer(&mut plans, direction, length / 900.0, false);
            }
        }
        // A shot that is swallowed needs no aim line, any more than a nudge does.
        let hungry =
            now.sight.threats.iter().find(|threat| {
                threat.is_wanted && !threat.is_full && threat.weakness == Some(Weakness::Spikes)
            });
        if let Some((direction, length)) = hungry.and_then(|eater| straight(now, cue, eater)) {
            offer(&mut plans, direction, length / 900.0, true);
        }
        if !is_wanted || plans.len() > first {
            continue;
        }
        let needs_care = targets(now, cue).any(|target| is_guarded(now, target));
        for direction in compass(if needs_care { 40 } else { 120 }) {
            if let Some(price) =
                if needs_care { sighted(now, cue, direction) } else { banked(now, cue, direction) }
            {
                offer(&mut plans, direction, BANK_PRICE + price, false);
            }
        }
        if let Some(target) = targets(now, cue).next().filter(|_| plans.len() == first) {
            let toward = (target.at - cue.at).normalize_or_zero();
            compass(12).for_each(|way| offer(&mut plans, way, NUDGE_PRICE - 2.0 * way.dot(toward), true));
        }
    }
    plans
}

/// Whether the player is too light for all the ammunition in sight.
pub(crate) fn lacks_weight(now: Moment<'_>) -> bool {
    !now.sight.threats.iter().any(|threat| threat.rings)
}

/// A shot that is on from where the player is, and that the aim line agrees with.
pub(crate) fn chance(now: Moment<'_>, plan: Option<&Plan>) -> Option<Stroke> {
    let at = now.player.at();
    let rules = now.world.setup().rules;
    let dash = rules.dash_speed * f32::from(rules.dash_ticks) * TICK_SECONDS;
    let is_wanted = now.world.tally().shatter.left() > 0;
    let in_reach = now.sight.threats.iter().take_while(|cue| cue.at.distance(at) < dash + 100.0);
    in_reach.filter(|cue| cue.rings && !cue.can_ram).take(3).find_map(|cue| {
        // While it aims the player goes along with the ammunition, as far as it can.
        let drift = (cue.velocity - now.world.flow(at)).clamp_length_max(rules.swim_speed * rules.aim_speed);
        let slip = (cue.velocity - drift - now.world.flow(at)) * now.wits.reaction_seconds();
        let offset = cue.at + slip - at - now.player.velocity() * now.wits.reaction_seconds().min(0.07);
        let girth = cue.radius + now.player.radius();
        let is_lined_up = |direction: &Vec2| {
            (girth..girth + dash * 0.75).contains(&offset.dot(*direction))
                && direction.perp_dot(offset).abs() < girth * 0.55
        };

        let plan = plan.filter(|plan| plan.ammunition == cue.id);
        if let Some(plan) = plan.filter(|plan| plan.is_nudge && is_lined_up(&plan.direction)) {
            return Some(Stroke { direction: plan.direction, drift, target: None });
        }
        let planned =
            plan.into_iter().flat_map(|plan| [0.0, 4.0, -4.0].map(|off| heading(off).rotate(plan.direction)));
        let open = targets(now, cue).filter(|target| !is_guarded(now, target));
        let direct = open.filter_map(|target| Some(straight(now, cue, target)?.0));
        direct.chain(planned).filter(is_lined_up).take(4).find_map(|direction| {
            let Some((_, Strike::Rings(shot))) = now.aim(at, direction).strike else {
                return None;
            };
            let target = now.sight.threat(shot.target?).filter(|target| target.is_in_view)?;
            (target.is_wanted || !is_wanted).then_some(Stroke { direction, drift, target: Some(target.id) })
        })
    })
}

/// A dash into a threat that cannot be dodged, which makes it harmless.
pub(crate) fn parry(now: Moment<'_>, threat: Vec2) -> Option<Stroke> {
    let direction = (threat - now.player.at()).try_normalize()?;
    let (_, strike) = now.aim(now.player.at(), direction).strike?;
    (strike != Strike::Hurts).then(|| Stroke::plain(direction))
}

fn is_stalkable(cue: &Seen) -> bool {
    cue.rings && !cue.can_ram && cue.is_in_view && cue.velocity.length() < CALM
}

/// What a shot could score on: what the goal wants or, if it wants none, anything.
fn targets<'a>(now: Moment<'a>, cue: &'a Seen) -> impl Iterator<Item = &'a Seen> {
    let is_picky = now.world.tally().shatter.left() > 0;
    let counts = move |target: &&Seen| {
        target.id != cue.id
            && target.is_in_view
            && target.wait == 0.0
            && matches!(target.weakness, Some(Weakness::Shot | Weakness::Bank))
            && (target.is_wanted || !is_picky)
            && now.world.meets(Some(cue.group), Some(target.group))
    };
    now.sight.threats.iter().filter(counts).take(TARGETS)
}

/// Whether a straight shot may do it no harm: it needs a bank, or its creature has a shell.
fn is_guarded(now: Moment<'_>, target: &Seen) -> bool {
    target.weakness == Some(Weakness::Bank)
        || now.sight.threats.iter().any(|part| part.head == target.head && part.weakness.is_none())
}

/// The price of a dash along `direction`, if the aim line from behind the ammunition would end on something wanted.
fn sighted(now: Moment<'_>, cue: &Seen, direction: Vec2) -> Option<f32> {
    let from = cue.at - direction * (cue.radius + now.player.radius() + STAND_OFF[1]);
    let (_, Strike::Rings(shot)) = now.aim(from, direction).strike.filter(|(id, _)| *id == cue.id)? else {
        return None;
    };
    let bank = shot.bank.unwrap_or(shot.from);
    now.sight
        .threat(shot.target?)?
        .is_wanted
        .then(|| (shot.from.distance(bank) + bank.distance(shot.end)) / 900.0)
}

/// The velocity that a dash along `direction` gives the ammunition.
fn launch(now: Moment<'_>, cue: &Seen, direction: Vec2) -> Vec2 {
    let dash = direction * now.world.setup().rules.dash_speed;
    bounce([dash, cue.own_velocity(now.world)], [now.player.radius(), cue.radius], direction)[1]
}

/// How far a shot can be counted on to fly.
fn range(now: Moment<'_>, velocity: Vec2) -> f32 {
    velocity.length() * f32::from(now.world.setup().rules.ring_ticks) * TICK_SECONDS * 0.66
}

/// The dash that leads a target in clear line, and the length of that shot.
fn straight(now: Moment<'_>, cue: &Seen, target: &Seen) -> Option<(Vec2, f32)> {
    let offset = target.at - cue.at + (target.velocity - cue.velocity) * now.wits.reaction_seconds();
    let velocity = launch(now, cue, offset.try_normalize()?);
    let seconds = offset.length() / velocity.length().max(1.0);
    let meeting = offset + target.velocity * seconds;
    // The ammunition keeps the part of its own velocity that lies across the dash.
    let direction = (meeting - cue.own_velocity(now.world).reject_from(offset) * seconds).try_normalize()?;
    let flight = meeting.clamp_length_max((meeting.length() - target.radius).max(0.0));
    let is_clear = || now.world.cast(Some(cue.group), cue.at, flight, cue.radius * 0.9).is_none();
    (meeting.length() < range(now, velocity) && is_clear()).then_some((direction, meeting.length()))
}

/// The price of a dash along `direction`, if it would bank into a target: less for a short, square hit.
fn banked(now: Moment<'_>, cue: &Seen, direction: Vec2) -> Option<f32> {
    let velocity = launch(now, cue, direction);
    let out = velocity.try_normalize()?;
    let range = range(now, velocity);
    let cast = |from: Vec2, travel: Vec2| now.world.cast(Some(cue.group), from, travel, cue.radius * 0.8);
    let wall = cast(cue.at, out * range)?;
    let bank = cue.at + out * wall.distance;
    let back = out.reflect(wall.normal);
    let left = range - wall.distance;
    let end = bank + back * cast(bank, back * left).map_or(left, |wall| wall.distance);
    let hits = targets(now, cue).filter_map(|target| {
        let off = distance_to_segment(target.at, bank, end) / (cue.radius + target.radius);
        (off < 0.6).then(|| (off + (wall.distance + bank.distance(target.at)) / 900.0, ()))
    });
    cheapest(hits).map(|(price, ())| price)
}

/// Where to wait behind the ammunition, if there is room.
fn stance(now: Moment<'_>, cue: &Seen, direction: Vec2) -> Option<Vec2> {
    let radius = now.player.radius();
    STAND_OFF.into_iter().find_map(|gap| {
        let at = cue.at - direction * (cue.radius + radius + gap);
        let run_up = direction * gap;
        let is_in_the_way = |other: &Seen| {
            other.id != cue.id
                && other.velocity.length() < 60.0
                && distance_to_segment(other.at, at, at + run_up) < other.radius + radius + 12.0
        };
        let is_free = now.world.fits(None, at, radius)
            && now.world.cast(None, at, run_up, radius * 0.9).is_none()
            && !now.sight.threats.iter().take(48).any(is_in_the_way);
        is_free.then_some(at)
    })
}
