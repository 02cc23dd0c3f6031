//! Dashes that are worth making for what a mutation does with them.

use glam::Vec2;
use sim_core::level::Weakness;
use sim_core::{Aim, BEAT_TICKS, Mutation, Organ, Strike, TICK_SECONDS, World};

use crate::carom::Stroke;
use crate::sight::Seen;
use crate::{Moment, cheapest, compass, distance_to_segment};

/// The radius above the least that is never spent on such a dash.
const RESERVE: f32 = 7.0;
/// How far sparks are trusted to hit.
const SPARK_RANGE: f32 = 520.0;
/// What breaking a threat is worth if no goal wants it, and what a dash has to be worth.
const ASIDE: f32 = 0.4;
const WORTH_A_DASH: f32 = 0.95;
/// Ticks either side of the beat that it takes to be on it.
const ON_BEAT: u64 = 8;

fn has(world: &World, mutation: Mutation) -> bool {
    world.organs().iter().any(|organ| organ.mutation == mutation)
}

/// The ticks that an aim which began now would have to be held on for, to be let go on the beat.
fn wait_for_beat(now: Moment<'_>) -> u64 {
    let phase = (now.world.room_ticks() + now.wits.reaction.max(1) + ON_BEAT) % BEAT_TICKS;
    if phase <= 2 * ON_BEAT || !has(now.world, Mutation::Downbeat) { 0 } else { BEAT_TICKS - phase }
}

/// Whether Downbeat's beat is too far off to wait for.
pub(crate) fn is_off_beat(now: Moment<'_>) -> bool {
    wait_for_beat(now) > now.wits.period
}

/// The tick to let go at.
pub(crate) fn release(now: Moment<'_>) -> u64 {
    now.world.ticks() + now.wits.reaction.max(1) + if is_off_beat(now) { 0 } else { wait_for_beat(now) }
}

/// A dash out of a corner, with a mutation that makes that safer than swimming.
pub(crate) fn escape(now: Moment<'_>, threat: Vec2) -> Option<Stroke> {
    let away = (now.player.at() - threat).try_normalize()?;
    let stops_time = has(now.world, Mutation::Fermata) && !now.player.is_least();
    let is_quick = now.wits.parries && has(now.world, Mutation::Sounding);
    let aim = now.aim(now.player.at(), away);
    ((stops_time || is_quick) && is_safe(now, &aim)).then(|| Stroke::plain(away))
}

/// The dash that would break the most, if any is worth its mass.
pub(crate) fn attack(now: Moment<'_>) -> Option<Stroke> {
    let at = now.player.at();
    let is_idle = now.world.organs_of(now.player.seat()).iter().all(|organ| !is_active(organ));
    let is_pressed = now.sight.threats.iter().take(4).any(|threat| {
        let soon = threat.after(2.0 * now.wits.reaction_seconds());
        threat.wait < 0.5
            && distance_to_segment(at, threat.at, soon) < threat.radius + now.player.radius() + 10.0
    });
    // What is spat cannot be eaten back.
    let reserve = if has(now.world, Mutation::Spit) { 2.5 * RESERVE } else { RESERVE };
    if is_idle || is_pressed || now.player.radius() < now.player.sizes().low + reserve {
        return None;
    }
    let at_targets = prey(now).take(5).filter_map(|threat| (threat.after(0.5) - at).try_normalize());
    let ways = at_targets.chain(compass(8)).map(|way| now.aim(at, way));
    let costs = ways.filter(|aim| is_safe(now, aim)).map(|aim| {
        (
            -now.world
                .organs_of(now.player.seat())
                .iter()
                .filter(|organ| is_active(organ))
                .map(|organ| worth(now, organ, &aim))
                .sum::<f32>(),
            aim.direction,
        )
    });
    cheapest(costs).filter(|&(cost, _)| -cost >= WORTH_A_DASH).map(|(_, way)| Stroke::plain(way))
}

fn is_active(organ: &Organ) -> bool {
    use Mutation::*;
    match organ.mutation {
        Gong | Wake | Spit | Downbeat | Echo | Glissando => true,
        Keel | Arpeggio | Trill => organ.charge >= 1.0,
        _ => false,
    }
}

/// What a blow would hurt, and is no ammunition that is needed.
fn prey<'a>(now: Moment<'a>) -> impl Iterator<Item = &'a Seen> {
    let is_prey = |threat: &&Seen| {
        threat.is_in_view
            && threat.wait < 1.0
            && threat.weakness == Some(Weakness::Shot)
            && (threat.is_wanted || !threat.rings)
    };
    now.sight.threats.iter().filter(is_prey).take(24)
}

fn is_safe(now: Moment<'_>, aim: &Aim) -> bool {
    let rules = now.world.setup().rules;
    let seconds = now.wits.reaction_seconds() + f32::from(rules.dash_ticks) * TICK_SECONDS;
    let ploughs = now
        .world
        .organs_of(now.player.seat())
        .iter()
        .any(|organ| organ.mutation == Mutation::Keel && organ.charge >= 1.0);
    // A dash glides on a little.
    let rest = aim.end + aim.direction * if aim.strike.is_none() { 50.0 } else { 0.0 };
    let is_clear = |threat: &Seen| {
        let place = threat.after(seconds);
        let reach = threat.radius + now.player.radius();
        let is_struck = aim.strike.is_some_and(|(id, _)| id == threat.id);
        let is_ploughed =
            ploughs && threat.is_spiked && distance_to_segment(place, now.player.at(), aim.end) < reach;
        let from = if threat.is_spiked { now.player.at() } else { aim.end };
        is_struck || is_ploughed || distance_to_segment(place, from, rest) > reach + 15.0
    };
    let dives = has(now.world, Mutation::Sounding);
    aim.strike.is_none_or(|(_, strike)| strike != Strike::Hurts)
        && (dives || now.sight.threats.iter().take(24).all(is_clear))
}

/// About how many threats an organ would break with a dash.
fn worth(now: Moment<'_>, organ: &Organ, aim: &Aim) -> f32 {
    let at = now.player.at();
    let radius = now.player.radius();
    let count = |from: Vec2, to: Vec2, reach: f32, suits: fn(&Seen) -> bool| -> f32 {
        let is_hit = |threat: &&Seen| {
            suits(threat) && distance_to_segment(threat.after(0.5), from, to) < reach + threat.radius
        };
        prey(now).filter(is_hit).map(|threat| if threat.is_wanted { 1.0 } else { ASIDE }).sum()
    };
    let shot = |way: Vec2, width: f32, suits| {
        let range =
            now.world.cast(None, at, way * SPARK_RANGE, 10.0).map_or(SPARK_RANGE, |wall| wall.distance);
        count(at, at + way * range, width, suits)
    };
    let is_alone = |threat: &Seen| threat.head == threat.id;
    let is_loose = |threat: &Seen| !threat.is_anchored && threat.head == threat.id;
    let crashes =
        matches!(aim.strike, Some((_, Strike::Thud))) || aim.strike.is_none() && aim.end.distance(at) < 150.0;
    match organ.mutation {
        Mutation::Spit => shot(aim.direction, 25.0, |_| true),
        Mutation::Arpeggio => shot(aim.direction, 70.0, |_| true),
        Mutation::Echo => shot(aim.direction, radius.min(36.0), |threat| threat.velocity.length() < 30.0),
        Mutation::Trill => 0.3 * count(aim.end, aim.end, 260.0, |_| true),
        Mutation::Gong if crashes => count(aim.end, aim.end, 80.0 + 5.0 * radius, is_alone),
        Mutation::Downbeat => count(aim.end, aim.end, 110.0 + radius, is_alone),
        Mutation::Keel => count(at, aim.end, radius, |threat| threat.is_spiked),
        Mutation::Wake => count(at, aim.end, radius + 50.0, is_loose),
        Mutation::Glissando => 0.3 * count(at, at, 220.0, is_loose),
        _ => 0.0,
    }
}
