//! Swimming: of a fan of places to point at, the one that gains the most ground for the least danger.

use glam::Vec2;
use sim_core::{TICK_RATE, TICK_SECONDS};

use crate::sight::Seen;
use crate::{Moment, cheapest, compass, distance_to_segment};

/// Each swim is imagined for this many steps of this many seconds.
const STEPS: usize = 9;
const STEP: f32 = 0.08;
/// A sidestep and a flight.
const STRIDES: [f32; 2] = [70.0, 230.0];
/// Prices, as distances from the goal: of a hit at once, of just missing one, and of eating an unwanted pellet.
const HIT: f32 = 2400.0;
const GRAZE: f32 = 260.0;
const PELLET: f32 = 250.0;
/// What is a step further off matters this much less, since there will be time to think again.
const DISCOUNT: f32 = 0.78;
/// A hit within this many steps is too near to think again about.
const DOOM_STEPS: usize = 2;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Swim {
    pub(crate) pointer: Vec2,
    /// The place of a threat that even this swim is about to hit.
    pub(crate) doom: Option<Vec2>,
}

type Track = [Vec2; STEPS + 1];

pub(crate) fn swim(now: Moment<'_>, goal: Vec2, shuns_pellets: bool) -> Swim {
    let (at, rules) = (now.player.at(), now.world.setup().rules);
    let threats = noticed(now);
    let pellets = if shuns_pellets { &now.sight.pellets[..] } else { &[] };
    // A pointer upstream of a place holds the player on it.
    let lean = now.world.flow(at) / rules.pointer_gain;
    let judge = |place: Vec2| {
        let track = imagine(now, place - lean);
        let (danger, doom) = danger(now, &threats, &track);
        let is_eaten =
            |pellet: &&Seen| distance_to_segment(pellet.at, at, track[4]) < now.player.reach() + 12.0;
        let risk = danger + PELLET * pellets.iter().filter(is_eaten).count() as f32;
        (
            risk,
            0.6 * track[3].distance(goal) + 0.4 * track[6].distance(goal),
            Swim { pointer: place - lean, doom },
        )
    };

    let direct = judge(goal);
    if direct.0 == 0.0 {
        return direct.2;
    }
    let toward = (goal - at).normalize_or(Vec2::X);
    let fan = compass(16).flat_map(|turn| {
        let direction = turn.rotate(toward);
        let wall = now.world.cast(None, at, direction * STRIDES[1], now.player.radius() * 0.9);
        STRIDES.map(|stride| at + direction * wall.map_or(stride, |wall| wall.distance.min(stride)))
    });
    let swims = [direct, judge(at)].into_iter().chain(fan.map(judge));
    cheapest(swims.map(|(risk, distance, swim)| (risk + distance, swim))).map_or(direct.2, |(_, swim)| swim)
}

/// The threats that it has its eye on and could meet.
fn noticed(now: Moment<'_>) -> Vec<Seen> {
    let (at, horizon) = (now.player.at(), STEPS as f32 * STEP);
    let reach = now.world.setup().rules.swim_speed * horizon + now.player.radius();
    let is_near = |threat: &&Seen| {
        let seen_from_afloat = threat.after(horizon) - now.world.flow(at) * horizon;
        distance_to_segment(at, threat.at, seen_from_afloat) < threat.radius + reach
    };
    let threats = now.sight.threats.iter().filter(|threat| threat.is_followed && threat.wait < horizon);
    threats.filter(is_near).copied().collect()
}

/// Where the player would be after each step, with the pointer held still.
fn imagine(now: Moment<'_>, pointer: Vec2) -> Track {
    let (level, rules, radius) = (now.world.level(), now.world.setup().rules, now.player.radius());
    let agility = rules.agility * (level.player.radius / radius).sqrt() * TICK_RATE as f32 * STEP;
    let eased = agility / (1.0 + 0.7 * agility);
    let (mut track, mut velocity) = ([now.player.at(); STEPS + 1], now.player.velocity());
    for step in 0..STEPS {
        let at = track[step];
        let change = (((pointer - at) * rules.pointer_gain).clamp_length_max(rules.swim_speed) - velocity)
            * eased.min(1.0);
        let travel = (velocity + change * 0.6 + now.world.flow(at)) * STEP;
        track[step + 1] = (at + travel).min(level.arena.size - radius).max(Vec2::splat(radius));
        velocity += change;
    }
    track
}

/// The price of the threats along a track, and the one that it hits almost at once.
fn danger(now: Moment<'_>, threats: &[Seen], track: &Track) -> (f32, Option<Vec2>) {
    let grace = f32::from(now.player.grace()) * TICK_SECONDS;
    let (mut total, mut doom) = (0.0, None);
    for threat in threats {
        let (mut worst, mut weight) = (0.0f32, 1.0);
        for step in 0..STEPS {
            let [start, end] = [step, step + 1].map(|step| track[step] - threat.after(step as f32 * STEP));
            // What is already close is judged by where the step ends, or no way out would look better than another.
            let nearest = if step == 0 { end.length() } else { distance_to_segment(Vec2::ZERO, start, end) };
            let gap = (nearest - threat.radius - now.player.radius()) / now.wits.margin;
            if gap < 1.0 && (step + 2) as f32 * STEP > threat.wait.max(grace) {
                let price =
                    if gap < 0.0 { HIT * (0.5 - 0.5 * gap) } else { GRAZE * (1.0 - gap) * (1.0 - gap) };
                worst = worst.max(price * weight);
                doom = doom.or((gap < 0.0 && step < DOOM_STEPS).then_some(threat.at));
            }
            weight *= DISCOUNT;
        }
        total += worst;
    }
    (total, doom)
}
