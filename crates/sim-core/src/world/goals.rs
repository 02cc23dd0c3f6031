//! What has been achieved, and whether it is enough.

use super::Outcome;
use super::tick::Step;
use super::view::View;
use crate::Rules;
use crate::event::{EventKind, Subject};
use crate::level::{Group, Kind, Level, Order};
use crate::math::{TICK_RATE, ticks};
use crate::obstacles::groups::{Groups, Role, Traits};

/// A count on its way to a goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Quota {
    /// How many so far, of those that count.
    pub done: u32,
    /// How many the goal asks for, if it asks for any.
    pub needed: Option<u32>,
}

impl Quota {
    /// How many more the goal asks for.
    pub fn left(self) -> u32 {
        self.needed.map_or(0, |needed| needed.saturating_sub(self.done))
    }
}

/// How a run is going.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// Bites.
    pub collect: Quota,
    /// Shatters.
    pub shatter: Quota,
    /// Ticks played. It stops at a win or a loss, and its goal is the time to survive.
    pub survive: Quota,
    /// Points, without the bonuses of a win.
    pub score: Quota,
    /// The tick at which the level is lost.
    pub time_limit: Option<u32>,
    /// Times that the player was hurt.
    pub hits: u32,
    /// Bodies set ringing.
    pub caroms: u32,
    /// Score that a win added for the time left.
    pub time_bonus: u64,
    /// Score that a win added for the health left.
    pub health_bonus: u64,
}

#[derive(Clone, Debug)]
pub(super) struct Goals {
    pub(super) tally: Tally,
    pub(super) outcome: Outcome,
    /// Ticks until the explosions of a win are over.
    pub(super) finale_left: u32,
    /// Whether each group counts toward its kind's goal.
    pub(super) counts: Vec<bool>,
    /// While food has to be eaten in order, the radius that is next.
    pub(super) next_bite: Option<f32>,
    pub(super) last_bite: u64,
    pub(super) last_carom: u64,
    /// What earlier rooms scored, which is no part of this one's goal.
    pub(super) score_before: u64,
    order: Order,
    is_endless: bool,
}

impl Goals {
    pub(super) fn new(level: &Level, groups: &Groups) -> Self {
        let goal = &level.goal;
        let is_given = goal.is_given() || goal.endless || level.versus.is_some();
        let everything = || goal.supply(&level.groups, Kind::Collect).min(u32::MAX.into()) as u32;
        let quota = |needed| Quota { done: 0, needed };
        let tick = |seconds| ticks(seconds).min(u32::MAX.into()) as u32;
        let counts = |(group, traits): (&Group, &Traits)| traits.role != Role::Pellet && goal.counts(group);
        let mut counts: Vec<bool> = groups.recipes.iter().zip(&groups.traits).map(counts).collect();
        // Outgrown threats would upset an order.
        for (_, food) in groups.traits.iter().filter_map(|traits| traits.outgrown) {
            counts[usize::from(food)] &= goal.order == Order::Any;
        }
        Self {
            tally: Tally {
                collect: quota(if is_given { goal.collect } else { Some(everything()) }),
                shatter: quota(goal.shatter),
                survive: quota(goal.survive.map(tick)),
                score: quota(goal.score),
                time_limit: goal.time_limit.map(tick),
                ..Tally::default()
            },
            outcome: Outcome::Playing,
            finale_left: 0,
            counts,
            next_bite: None,
            last_bite: 0,
            last_carom: 0,
            score_before: 0,
            order: goal.order,
            is_endless: goal.endless,
        }
    }

    pub(super) fn count_bite(&mut self, group: usize, tick: u64) {
        if self.counts[group] {
            self.tally.collect.done += 1;
        }
        self.last_bite = tick;
    }

    pub(super) fn count_carom(&mut self, tick: u64) {
        self.tally.caroms += 1;
        self.last_carom = tick;
    }

    /// Counts a tick. Meeting the goals with the last of the time or health is a win.
    fn judge(&mut self, health: u32) -> Outcome {
        let tally = &mut self.tally;
        tally.survive.done = tally.survive.done.saturating_add(1);
        if !self.is_endless
            && [tally.collect, tally.shatter, tally.survive, tally.score]
                .iter()
                .all(|quota| quota.left() == 0)
        {
            Outcome::Won
        } else if health == 0 || tally.time_limit.is_some_and(|limit| tally.survive.done >= limit) {
            Outcome::Lost
        } else {
            Outcome::Playing
        }
    }

    /// Works out the bonuses of a win, and returns their sum.
    fn award(&mut self, health: u32, rules: &Rules) -> u64 {
        let tally = &mut self.tally;
        let allowed = tally.time_limit.unwrap_or(rules.bonus_seconds * TICK_RATE);
        // A generous limit earns no more than a usual one, so that skill outscores it.
        let seconds = (allowed.saturating_sub(tally.survive.done) / TICK_RATE).min(rules.bonus_seconds);
        tally.time_bonus = u64::from(seconds) * u64::from(rules.second_points);
        tally.health_bonus = u64::from(health) * u64::from(rules.health_points);
        tally.time_bonus + tally.health_bonus
    }
}

impl View<'_> {
    /// While food has to be eaten in order, the radius that is next.
    pub(super) fn find_next_bite(&self) -> Option<f32> {
        let pick = match self.goals.order {
            Order::Any => return None,
            Order::LargestFirst => f32::max,
            Order::SmallestFirst => f32::min,
        };
        let food = self.bodies.list.iter().filter(|body| {
            let group = usize::from(body.group);
            body.state.is_whole() && self.goals.counts[group] && self.is_playable(group, Kind::Collect)
        });
        food.map(|body| body.radius).reduce(pick)
    }
}

/// Scores the tick's blows, and lets the streak run down.
pub(super) fn keep_score(step: &mut Step) {
    step.streak.wait();
    let Step { context, .. } = *step;
    for event in
        step.events.iter_mut().filter(|event| matches!(event.kind, EventKind::Shatter | EventKind::Wound))
    {
        let Some(Subject { group, .. }) = event.subject else { continue };
        let is_last = event.kind == EventKind::Shatter;
        let worth =
            context.groups.recipes[group].points.filter(|_| is_last).unwrap_or(context.rules.shatter_points);
        let (trick, bonus) =
            event.other.map_or((None, 0), |shot| step.flights.count_blow(shot.id, context.rules));
        event.trick = trick;
        event.points = step.streak.blow(worth + bonus, context.rules);
        if is_last && step.goals.counts[group] {
            step.goals.tally.shatter.done += 1;
        }
    }
    step.goals.tally.score.done =
        (step.streak.score - step.goals.score_before).try_into().unwrap_or(u32::MAX);
    if step.multiplier_before > 1 && step.streak.multiplier == 1 {
        step.announce(EventKind::RunEnd);
    }
}

pub(super) fn choose_next_bite(step: &mut Step) {
    step.goals.next_bite = step.view().find_next_bite();
}

/// Decides whether the run is won or lost, and which players are out of it.
pub(super) fn judge(step: &mut Step) {
    let health = step.players.iter().filter(|player| !player.is_away).map(|player| player.health).sum();
    step.goals.outcome = step.goals.judge(health);
    match step.goals.outcome {
        Outcome::Playing => drop_the_fallen(step, Some(0.0)),
        Outcome::Lost => {
            step.announce(EventKind::Lose);
            for player in step.players.iter_mut() {
                player.is_out = true;
                player.spore = None;
            }
        }
        Outcome::Won => {
            step.streak.score += step.goals.award(health, step.context.rules);
            step.spawner.call_off();
            step.goals.finale_left = step.bodies.explode_all(step.context);
            step.announce(EventKind::Win);
        }
    }
}

/// Takes the players who have just run out of health out of play, as spores or not.
pub(super) fn drop_the_fallen(step: &mut Step, spore: Option<f32>) {
    for player in step.players.iter_mut().filter(|player| player.health == 0 && !player.is_out) {
        player.is_out = true;
        player.spore = spore;
        step.events.push(player.event(EventKind::Fall));
    }
}

pub(super) fn count_down_finale(step: &mut Step) {
    step.goals.finale_left = step.goals.finale_left.saturating_sub(1);
}
