//! Choosing what to do next. Everything is priced in seconds.

use glam::Vec2;
use sim_core::TICK_RATE;
use sim_core::level::{Edge, VIEW};

use crate::carom::{self, Plan};
use crate::mark::Mark;
use crate::route::Route;
use crate::sight::Seen;
use crate::{Moment, cheapest, duel};

/// Ticks after which the choice is made again.
const REVIEW: u64 = TICK_RATE as u64 / 2;
/// Ticks after which a bite or a shot that has been close to hand all the while is given up, and for how long.
const BITE_PATIENCE: u64 = 3 * TICK_RATE as u64 / 2;
const SHOT_PATIENCE: u64 = 4 * TICK_RATE as u64;
const SULK: u64 = 3 * TICK_RATE as u64;
const CLOSE_TO_HAND: f32 = 260.0;
/// Changing one's mind has a price, or two errands would take turns for ever.
const LOYALTY: f32 = 0.35;
/// The price of what only earns points, while something else would bring a goal nearer.
const ASIDE: f32 = 30.0;
/// The radius above the least at which mass is no longer worth going out of the way for.
const WELL_FED: f32 = 26.0;
/// The price of going toward a distant target, in the hope of a shot there.
const LURE: f32 = 9.0;
const FRIEND_FIRST: f32 = 2.5;

#[derive(Clone, Copy, Debug, Default)]
enum Errand {
    #[default]
    Rest,
    Eat(u32),
    Shoot(Plan),
    /// Wait for the next move against what shots cannot hurt.
    Duel,
    /// Feed the spore in this seat.
    Rescue(usize),
}

impl Errand {
    fn subject(self) -> Option<u32> {
        match self {
            Self::Rest | Self::Duel | Self::Rescue(_) => None,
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
    pub(crate) fn next_goal(&mut self, now: Moment<'_>, route: &mut Route) -> Mark {
        let tick = now.world.ticks();
        let goal = self.goal(now);
        if goal.is_none_or(|goal| goal.at.distance(now.player.at()) > CLOSE_TO_HAND) {
            self.close_since = tick;
        } else if tick > self.close_since + if self.plan().is_some() { SHOT_PATIENCE } else { BITE_PATIENCE }
        {
            self.shunned.extend(self.errand.subject().map(|id| (id, tick + SULK)));
            self.next_review = tick;
            self.close_since = tick;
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
        self.errand = errand;
        self.next_review = tick + REVIEW;
        self.goal(now).unwrap_or(Mark::fixed(now.player.at()))
    }

    /// `None` once the errand's subject is gone.
    fn goal(&self, now: Moment<'_>) -> Option<Mark> {
        match self.errand {
            Errand::Rest => Some(Mark::fixed(resting_place(now))),
            Errand::Eat(id) => now.sight.food.iter().find(|food| food.id == id).map(Seen::mark),
            Errand::Shoot(plan) => plan.approach(now),
            Errand::Duel => duel::post(now),
            Errand::Rescue(seat) => {
                let spore = now.world.players().get(seat).filter(|friend| friend.spore().is_some())?;
                Some(Mark { at: spore.at(), velocity: spore.velocity() })
            }
        }
    }

    fn choose(&self, now: Moment<'_>, route: &Route) -> Errand {
        if let Some(spore) =
            now.others().find(|other| other.spore().is_some() && now.is_nearest_to(other.at()))
        {
            return Errand::Rescue(spore.seat());
        }
        if duel::post(now).is_some() {
            return Errand::Duel;
        }
        let is_open = |id: u32| self.shunned.iter().all(|&(shunned, _)| shunned != id);
        let loyalty = |id: u32| if self.errand.subject() == Some(id) { 0.0 } else { LOYALTY };
        let aside = |is_wanted: bool| if is_wanted { 0.0 } else { ASIDE };

        let plans = carom::plans(now, route, is_open);
        let shot = cheapest(plans.into_iter().map(|(seconds, plan)| {
            let swerve = self.plan().map_or(0.0, |old| LOYALTY * (1.0 - old.direction.dot(plan.direction)));
            let deference = now.sight.threat(plan.ammunition).map_or(0.0, |cue| deference(now, cue));
            (seconds + swerve + loyalty(plan.ammunition) + aside(plan.is_wanted) + deference, plan)
        }));
        // With stars to break and nothing light enough to break them with, any food is wanted.
        let must_grow =
            now.world.tally().shatter.left() > 0 && carom::lacks_weight(now) || duel::must_grow(now);
        let bites = now.sight.food.iter().filter(|food| is_open(food.id)).map(|food| {
            let price =
                bite_price(now, route, food) + aside(food.is_wanted || must_grow).min(fullness(now, food));
            (price + loyalty(food.id) + deference(now, food), Errand::Eat(food.id))
        });
        let errands = bites.chain(shot.map(|(price, plan)| (price, Errand::Shoot(plan))));
        let best = cheapest(errands);
        // Something wanted that has no errand yet, such as a target off the screen, is worth going toward.
        let is_lured = |price: f32| price >= LURE && lure(now).is_some() && !must_grow;
        best.filter(|&(price, _)| !is_lured(price)).map_or(Errand::Rest, |(_, errand)| errand)
    }
}

/// The price of going for what a friend is nearer to.
fn deference(now: Moment<'_>, thing: &Seen) -> f32 {
    if now.is_nearest_to(thing.at) { 0.0 } else { FRIEND_FIRST }
}

/// The price of a bite that no goal wants. Where mass is health, that falls as the player gets lighter.
fn fullness(now: Moment<'_>, food: &Seen) -> f32 {
    let spare = now.player.radius() - now.player.sizes().low;
    if now.world.level().player.toll.is_none() || spare > WELL_FED || duel::is_sized(now) {
        return ASIDE;
    }
    let is_pellet = now.sight.pellets.iter().any(|pellet| pellet.id == food.id);
    2.5 * spare / WELL_FED - if is_pellet { 1.5 } else { 0.5 }
}

fn bite_price(now: Moment<'_>, route: &Route, food: &Seen) -> f32 {
    let arena = now.world.level().arena;
    let run = now.world.streak();
    let at = food.mark().lead(now, Vec2::ZERO);
    let seconds = route.seconds_to(now, food.mark()).max(food.wait);
    let later = food.after(seconds.min(2.0) + 0.2);
    if (0..2).any(|axis| arena.edges[axis] == Edge::Wrap && !(0.0..arena.size[axis]).contains(&later[axis])) {
        return f32::INFINITY;
    }
    let room = now.player.radius() + now.wits.margin;
    let is_guard = |threat: &&Seen| threat.after(seconds.min(1.0)).distance(at) < threat.radius + room;
    let guards = now.sight.threats.iter().take(32).filter(is_guard).count();
    let tune = match () {
        () if run.is_raised_by(food.radius) => -0.45,
        () if run.is_broken_by(food.radius) => 0.2 * run.multiplier() as f32,
        () => 0.0,
    };
    // A large bite leaves more room for a run below it.
    seconds + 0.8 * guards as f32 + tune - 0.015 * food.radius.min(30.0)
}

/// The nearest target, if it is off the screen.
fn lure(now: Moment<'_>) -> Option<Vec2> {
    let nearest = now.sight.threats.iter().find(|threat| threat.is_wanted)?;
    (!nearest.is_in_view).then_some(nearest.at)
}

/// Where the player started, which a level leaves room at, unless that is a long way back.
fn resting_place(now: Moment<'_>) -> Vec2 {
    let level = now.world.level();
    let at = now.player.at();
    // Friends rest side by side.
    let start = level.player.place(&level.arena)
        + [Vec2::ZERO, Vec2::Y, Vec2::NEG_Y, Vec2::X][now.player.seat()] * 130.0;
    lure(now).unwrap_or(if start.distance(at) < VIEW.x { start } else { at })
}
