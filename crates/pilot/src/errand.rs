//! Choosing what to do next. Everything is priced in seconds.

use glam::Vec2;
use sim_core::TICK_RATE;

use crate::carom::{self, Plan};
use crate::route::Route;
use crate::sight::Seen;
use crate::{Moment, cheapest};

/// Ticks after which the choice is made again.
const REVIEW: u64 = TICK_RATE as u64 / 2;
/// Ticks after which an errand that has been close to hand all the while is given up, and for as long.
const PATIENCE: u64 = 4 * TICK_RATE as u64;
const CLOSE_TO_HAND: f32 = 260.0;
/// Changing one's mind has a price, or two errands would take turns for ever.
const LOYALTY: f32 = 0.35;
/// The price of what only earns points, while something else would bring a goal nearer.
const ASIDE: f32 = 30.0;

#[derive(Clone, Copy, Debug, Default)]
enum Errand {
    #[default]
    Rest,
    Eat(u32),
    Shoot(Plan),
}

impl Errand {
    fn subject(self) -> Option<u32> {
        match self {
            Self::Rest => None,
            Self::Eat(id) => Some(id),
            Self::Shoot(plan) => Some(plan.ammunition),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Agenda {
    errand: Errand,
    next_review: u64,
    /// The tick since which the errand has been close to hand.
    close_since: u64,
    /// What has been given up on, and until which tick.
    shunned: Vec<(u32, u64)>,
}

impl Agenda {
    pub(crate) fn plan(&self) -> Option<&Plan> {
        if let Errand::Shoot(plan) = &self.errand { Some(plan) } else { None }
    }

    /// The place that the errand leads to, after choosing a new one if it is time to.
    pub(crate) fn next_goal(&mut self, now: Moment<'_>, route: &mut Route) -> Vec2 {
        let (tick, goal) = (now.world.ticks(), self.goal(now));
        if goal.is_none_or(|goal| goal.distance(now.player.at()) > CLOSE_TO_HAND) {
            self.close_since = tick;
        } else if tick > self.close_since + PATIENCE {
            self.shunned.extend(self.errand.subject().map(|id| (id, tick + PATIENCE)));
            (self.next_review, self.close_since) = (tick, tick);
        }
        if let Some(goal) = goal.filter(|_| tick < self.next_review) {
            return goal;
        }
        self.shunned.retain(|&(_, until)| tick < until);
        route.survey(now);
        let errand = self.choose(now, route);
        if errand.subject() != self.errand.subject() {
            self.close_since = tick;
        }
        (self.errand, self.next_review) = (errand, tick + REVIEW);
        self.goal(now).unwrap_or(now.player.at())
    }

    /// `None` once the errand's subject is gone.
    fn goal(&self, now: Moment<'_>) -> Option<Vec2> {
        match self.errand {
            Errand::Rest => Some(resting_place(now)),
            Errand::Eat(id) => {
                now.sight.food.iter().find(|food| food.id == id).map(|food| meeting(now, food))
            }
            Errand::Shoot(plan) => plan.approach(now),
        }
    }

    fn choose(&self, now: Moment<'_>, route: &Route) -> Errand {
        let is_open = |id: u32| self.shunned.iter().all(|&(shunned, _)| shunned != id);
        let loyalty = |id: u32| if self.errand.subject() == Some(id) { 0.0 } else { LOYALTY };
        let aside = |is_wanted: bool| if is_wanted { 0.0 } else { ASIDE };

        let plans = carom::plans(now, route, is_open);
        let shot = cheapest(plans.into_iter().map(|(seconds, plan)| {
            let swerve = self.plan().map_or(0.0, |old| LOYALTY * (1.0 - old.direction.dot(plan.direction)));
            (seconds + swerve + loyalty(plan.ammunition) + aside(plan.is_wanted), plan)
        }));
        // With stars to break and nothing light enough to break them with, any food is wanted.
        let must_grow = now.world.tally().shatter.left() > 0 && carom::lacks_weight(now);
        let bites = now.sight.food.iter().filter(|food| is_open(food.id)).map(|food| {
            let price = bite_price(now, route, food) + aside(food.is_wanted || must_grow);
            (price + loyalty(food.id), Errand::Eat(food.id))
        });
        let errands = bites.chain(shot.map(|(price, plan)| (price, Errand::Shoot(plan))));
        let best = cheapest(errands);
        // Something wanted that has no errand yet, such as a target off the screen, is worth going toward.
        let is_lured = |price: f32| price >= ASIDE && lure(now).is_some();
        best.filter(|&(price, _)| !is_lured(price)).map_or(Errand::Rest, |(_, errand)| errand)
    }
}

fn bite_price(now: Moment<'_>, route: &Route, food: &Seen) -> f32 {
    let (at, run) = (meeting(now, food), now.world.run());
    if !sim_core::Rect::sized(now.world.level().arena.size).contains(at) {
        return f32::INFINITY;
    }
    let seconds = route.seconds_to(now, at).max(food.wait);
    let room = now.player.radius() + now.wits.margin;
    let is_guard = |threat: &&Seen| threat.after(seconds.min(1.0)).distance(at) < threat.radius + room;
    let guards = now.sight.threats.iter().take(32).filter(is_guard).count();
    let tune = match () {
        () if run.is_raised_by(food.radius) => -0.3,
        () if run.is_broken_by(food.radius) => 0.15 * run.multiplier() as f32,
        () => 0.0,
    };
    // A large bite leaves more room for a run below it.
    seconds + 0.8 * guards as f32 + tune - 0.015 * food.radius.min(30.0)
}

/// Where the player would catch up with food.
fn meeting(now: Moment<'_>, food: &Seen) -> Vec2 {
    let (from, speed) = (now.player.at(), now.world.setup().rules.swim_speed);
    let velocity = food.velocity - now.world.flow(from);
    let seconds =
        (0..3).fold(0.0, |seconds, _| (from.distance(food.at + velocity * seconds) / speed).min(1.0));
    let travel = velocity * seconds;
    let wall = now.world.cast(Some(food.group), food.at, travel, food.radius);
    food.at + wall.map_or(travel, |wall| travel.clamp_length_max(wall.distance))
}

/// The nearest target, if it is too far off to plan a shot at.
fn lure(now: Moment<'_>) -> Option<Vec2> {
    let nearest = now.sight.threats.iter().find(|threat| threat.is_wanted)?;
    (nearest.at.distance(now.player.at()) > 420.0).then_some(nearest.at)
}

fn resting_place(now: Moment<'_>) -> Vec2 {
    let level = now.world.level();
    let is_one_screen = level.arena.size.cmple(sim_core::level::VIEW).all();
    lure(now).unwrap_or(if is_one_screen { level.player.place(&level.arena) } else { now.player.at() })
}
