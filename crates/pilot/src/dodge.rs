//! Swimming: of a fan of places to point at, the one that gains the most ground for the least danger.

use glam::Vec2;
use sim_core::{TICK_RATE, TICK_SECONDS};

use crate::mark::Mark;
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

/// A threat, and where it is expected to be after each step.
struct Course<'a> {
    threat: &'a Seen,
    track: Track,
}

pub(crate) fn swim(now: Moment<'_>, mark: Mark, shuns_pellets: bool) -> Swim {
    let at = now.player.at();
    let flow = now.world.flow(now.player.at());
    // Places here are points of the water, which goes on carrying them along.
    let goal = mark.lead(now, flow);
    let courses = noticed(now);
    let pellets = if shuns_pellets { &now.sight.pellets[..] } else { &[] };
    let judge = |place: Vec2| {
        let (track, swum) = imagine(now, place - at);
        let (danger, doom) = danger(now, &courses, &track);
        let is_eaten =
            |pellet: &&Seen| distance_to_segment(pellet.at, at, track[4]) < now.player.reach() + 12.0;
        let risk = danger + PELLET * pellets.iter().filter(is_eaten).count() as f32;
        let distance = 0.6 * swum[3].distance(goal - at) + 0.4 * swum[6].distance(goal - at);
        let pointer = place + flow * (now.wits.period as f32 * TICK_SECONDS / 2.0);
        (risk, distance, Swim { pointer, doom })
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
fn noticed<'a>(now: Moment<'a>) -> Vec<Course<'a>> {
    let at = now.player.at();
    let horizon = STEPS as f32 * STEP;
    let reach = now.world.setup().rules.swim_speed * horizon + now.player.radius();
    let is_near = |threat: &&Seen| {
        let seen_from_afloat = threat.after(horizon) - now.world.flow(at) * horizon;
        distance_to_segment(at, threat.at, seen_from_afloat) < threat.radius + reach
    };
    let threats = now.sight.threats.iter().filter(|threat| threat.is_followed && threat.wait < horizon);
    let course = |threat: &'a Seen| {
        let (mut later, mut track) = (*threat, [Vec2::ZERO; STEPS + 1]);
        for place in &mut track {
            *place = later.at;
            later.age(now.world, STEP);
        }
        Course { threat, track }
    };
    threats.filter(is_near).map(course).collect()
}

/// After each step of swimming `offset` through the water: where the player would be, and how far it has swum.
fn imagine(now: Moment<'_>, offset: Vec2) -> (Track, Track) {
    let level = now.world.level();
    let rules = now.world.setup().rules;
    let radius = now.player.radius();
    let agility = rules.agility * (level.player.radius / radius).sqrt() * TICK_RATE as f32 * STEP;
    let eased = (agility / (1.0 + 0.7 * agility)).min(1.0);
    let (mut track, mut swum) = ([now.player.at(); STEPS + 1], [Vec2::ZERO; STEPS + 1]);
    let mut velocity = now.player.velocity();
    for step in 0..STEPS {
        let wanted = ((offset - swum[step]) * rules.pointer_gain).clamp_length_max(rules.swim_speed);
        let change = (wanted - velocity) * eased;
        let stroke = (velocity + change * 0.6) * STEP;
        let travel = stroke + now.world.flow(track[step]) * STEP;
        let next = now.world.slide(None, track[step], travel, radius * 0.95);
        track[step + 1] = next.min(level.arena.size - radius).max(Vec2::splat(radius));
        swum[step + 1] = swum[step] + stroke;
        velocity += change;
    }
    (track, swum)
}

/// The price of the threats along a track, and the one that it hits almost at once.
fn danger(now: Moment<'_>, courses: &[Course<'_>], track: &Track) -> (f32, Option<Vec2>) {
    let grace = f32::from(now.player.grace()) * TICK_SECONDS;
    let mut total = 0.0;
    let mut doom = None;
    for Course { threat, track: course } in courses {
        let mut worst = 0.0f32;
        let mut weight = 1.0;
        for step in 0..STEPS {
            let [start, end] = [step, step + 1].map(|step| track[step] - course[step]);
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
