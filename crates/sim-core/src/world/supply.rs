//! Keeps a level winnable: leftovers come to the player, and what a goal needs comes back.

use super::World;
use super::player::Player;
use crate::level::{Group, Kind};
use crate::math::TICK_RATE;
use crate::obstacles::body::State;
use crate::obstacles::habitat::Role;

/// Ticks between looks at what is left.
const INTERVAL: u64 = TICK_RATE as u64 / 2;
/// After this long without a carom, the ammunition may be out of reach.
const STALL: u64 = 20 * TICK_RATE as u64;
/// The most that comes back at one time.
const HELPING: u32 = 3;

/// What is whole, or still to come in waves.
#[derive(Default)]
struct Stock {
    bites: u64,
    targets: u64,
    /// Bodies that the player could set ringing at full size.
    shots: u64,
    /// Those of them that are no targets.
    spare_shots: u64,
    lightest_shot: Option<f32>,
    /// The radius that eating all the food would add.
    growth: f32,
}

impl World {
    pub(super) fn keep_winnable(&mut self, player: &Player) {
        let tally = self.goals.tally;
        if !self.ticks().is_multiple_of(INTERVAL) || tally.collect.left() == 0 && tally.shatter.left() == 0 {
            return;
        }
        let rules = self.setup.rules;
        let groups = || self.level.groups.iter().enumerate().filter(|(_, group)| group.supply() > 0);
        let first = |kind, must_count: bool| {
            groups().find(|&(index, group)| {
                self.is_playable(index, kind)
                    && group.kind == kind
                    && (!must_count || self.goals.counts[index])
            })
        };
        let food = first(Kind::Collect, false).map(|(index, _)| index);
        let heaviest_at = |radius| rules.heaviest_shot(radius, self.level.player.radius);
        // Held a little under the limit, which growth reaches only to within rounding.
        let heaviest = heaviest_at(if food.is_some() { player.largest - 0.01 } else { player.radius() });
        let stock = self.stock(heaviest);
        let lacking =
            |needed: u32, there: u64| u64::from(needed).saturating_sub(there).min(HELPING.into()) as u32;

        let bites = first(Kind::Collect, true)
            .map(|(index, _)| (index, lacking(tally.collect.left(), stock.bites), f32::INFINITY));
        let mut orders = [bites, None, None, None];
        if tally.shatter.left() > 0 {
            let target =
                groups().find(|&(index, group)| group.kind == Kind::Avoid && self.goals.counts[index]);
            orders[1] =
                target.map(|(index, _)| (index, lacking(tally.shatter.left(), stock.targets), f32::INFINITY));

            let is_shot = |&(index, group): &(usize, &Group)| {
                group.is_ammunition() && group.radius.low <= heaviest && self.is_playable(index, Kind::Avoid)
            };
            let shot = groups().filter(is_shot).min_by(|a, b| a.1.radius.low.total_cmp(&b.1.radius.low));
            let is_stalled = |group: &Group| {
                self.ticks() - self.goals.last_carom > STALL && stock.shots <= group.total.into()
            };
            // The last target cannot be its own ammunition.
            let is_out = stock.shots == 0 || stock.spare_shots == 0 && stock.targets < 2;
            orders[2] =
                shot.filter(|(_, group)| is_out || is_stalled(group)).map(|(index, _)| (index, 1, heaviest));

            let reachable = heaviest_at(player.radius() + player.digesting + stock.growth);
            if stock.lightest_shot.is_some_and(|radius| radius > reachable) {
                orders[3] = food.map(|index| (index, HELPING, f32::INFINITY));
            }
        }
        if orders[2].is_some() {
            self.goals.last_carom = self.ticks();
        }
        self.obstacles.announce(orders.into_iter().flatten().filter(|order| order.1 > 0));

        let has_waited = self.ticks() - self.goals.last_bite >= rules.leftover_ticks.into();
        if self.level.goal.leftovers_drift
            && tally.collect.left() > 0
            && has_waited
            && stock.bites <= rules.leftovers.into()
        {
            self.call_leftovers();
        }
    }

    /// Whether a group is of `kind` and the player can touch it.
    fn is_playable(&self, group: usize, kind: Kind) -> bool {
        let habitat = &self.obstacles.habitat;
        habitat.breeds[group].kind == kind && habitat.breeds[group].filter.meets(&habitat.player.filter)
    }

    fn stock(&self, heaviest: f32) -> Stock {
        let (mut stock, obstacles) = (Stock::default(), &self.obstacles);
        let mut add = |group: usize, count: u64, radius: f32| {
            let (breed, counts) = (&obstacles.habitat.breeds[group], self.goals.counts[group]);
            if self.is_playable(group, Kind::Collect) {
                stock.bites += count * u64::from(counts);
                if breed.role != Role::Pellet {
                    stock.growth += count as f32 * radius * self.setup.rules.growth;
                }
            } else if breed.kind == Kind::Avoid {
                stock.targets += count * u64::from(counts);
                if breed.role == Role::Free
                    && !breed.spiked
                    && radius <= heaviest
                    && self.is_playable(group, Kind::Avoid)
                {
                    stock.shots += count;
                    stock.spare_shots += count * u64::from(!counts);
                    stock.lightest_shot =
                        Some(stock.lightest_shot.map_or(radius, |lightest| lightest.min(radius)));
                }
            }
        };
        for body in obstacles.bodies.iter().filter(|body| body.state.is_whole()) {
            add(body.group.into(), 1, body.radius);
        }
        for (index, (group, brood)) in obstacles.groups().iter().zip(&obstacles.broods).enumerate() {
            if brood.waves_left > 0 {
                add(index, u64::from(brood.waves_left) * u64::from(group.total), group.radius.low);
            }
        }
        stock
    }

    fn call_leftovers(&mut self) {
        for index in 0..self.obstacles.bodies.len() {
            let body = &self.obstacles.bodies[index];
            if self.goals.counts[usize::from(body.group)] && self.can_eat(&self.obstacles.habitat.view(body))
            {
                self.obstacles.bodies[index].state = State::Homing;
            }
        }
    }
}
