//! Keeps a level winnable: leftovers come to the player, and what a goal needs comes back.

use super::player::Player;
use super::tick::Step;
use crate::level::{Group, Health, Kind, Weakness};
use crate::obstacles::body::State;
use crate::obstacles::groups::Role;
use crate::obstacles::spawn::Batch;

/// What is whole, or still to come in waves.
#[derive(Default)]
struct Stock {
    /// The food at hand that scores, whether or not it counts as `bites`.
    food: u64,
    bites: u64,
    /// Those of them that wait for no other group.
    bites_at_hand: u64,
    targets: u64,
    /// Bodies that a player could set ringing at full size.
    shots: u64,
    /// Those of them that are no targets.
    spare_shots: u64,
    lightest_shot: Option<f32>,
    /// The radius that eating all the food would add.
    growth: f32,
    /// Whether a threat that has to be beaten takes a shot to beat.
    needs_shots: bool,
    /// Whether one takes food: to grow on, or to be fed with.
    needs_food: bool,
}

pub(super) fn keep_winnable(step: &mut Step) {
    let rules = step.context.rules;
    let tally = step.goals.tally;
    let needs_supplies = tally.collect.left() > 0 || tally.shatter.left() > 0 || tally.score.left() > 0;
    if !needs_supplies || !step.context.tick.is_multiple_of(rules.supply_ticks.into()) {
        return;
    }
    let active = step.players.iter().filter(|player| !player.is_out);
    let Some(player) = active.max_by(|a, b| a.radius().total_cmp(&b.radius())) else { return };
    let food = first_group(step, |index, _| step.view().is_playable(index, Kind::Collect));
    // Held a little under the limit, which growth reaches only to within rounding.
    let full_size = if food.is_some() { player.largest - 0.01 } else { player.radius() };
    let heaviest = rules.heaviest_shot(full_size, player.smallest);
    let stock = take_stock(step, heaviest);

    let mut batches = [missing_bites(step, &stock), None, None, None];
    if tally.shatter.left() > 0 {
        batches[1] = missing_targets(step, &stock);
    } else if tally.score.left() > 0 && batches[0].is_none() {
        batches[1..3].copy_from_slice(&missing_points(step, &stock, heaviest));
    }
    let takes_shots = tally.shatter.left() > 0 || stock.needs_shots;
    if takes_shots {
        batches[2] = missing_shot(step, &stock, heaviest);
    }
    if takes_shots && is_too_light(step, player, &stock) || stock.needs_food && stock.food == 0 {
        batches[3] = food.map(|group| Batch::new(group, rules.supply_count));
    }
    if batches[2].is_some() {
        step.goals.last_carom = step.context.tick;
    }
    let mut taken = None;
    for batch in batches.into_iter().flatten() {
        step.spawner.bring_in(step.context, step.bodies, step.events, batch, &mut taken);
    }

    let has_waited = step.context.tick - step.goals.last_bite >= rules.leftover_ticks.into();
    let are_leftovers = tally.collect.left() > 0 && stock.bites_at_hand <= rules.leftovers.into();
    if step.level.goal.leftovers_drift && has_waited && are_leftovers {
        call_leftovers(step);
    }
}

/// The level's groups that spawn anything by themselves, and belong to the phase that is on.
fn groups<'a>(step: &Step<'a>) -> impl Iterator<Item = (usize, &'a Group)> {
    step.level.groups.iter().enumerate().filter(|&(index, group)| {
        let is_over = group.until.as_deref().is_some_and(|name| step.phases.gone_at(name).is_some());
        group.supply() > 0 && group.source.is_none() && !step.spawner.states[index].is_waiting && !is_over
    })
}

fn first_group(step: &Step, is_wanted: impl Fn(usize, &Group) -> bool) -> Option<usize> {
    groups(step).find(|&(index, group)| is_wanted(index, group)).map(|(index, _)| index)
}

/// The spares of the groups that wait for no other, each with the group that it stands in for.
fn spares<'a>(step: &Step<'a>) -> impl Iterator<Item = (usize, &'a Group)> {
    step.level.groups.iter().enumerate().filter_map(|(index, group)| {
        let has_begun = group.supply() > 0 && !step.spawner.states[index].is_waiting;
        let spare = step.context.groups.traits[index].spare.filter(|_| has_begun)?;
        Some((spare.into(), group))
    })
}

fn first_group_or_spare(step: &Step, is_wanted: impl Fn(usize, &Group) -> bool) -> Option<usize> {
    groups(step).chain(spares(step)).find(|&(index, group)| is_wanted(index, group)).map(|(index, _)| index)
}

/// Some of what `there` falls short of `needed` by.
fn shortfall(step: &Step, group: usize, needed: u32, there: u64) -> Option<Batch> {
    let count = u64::from(needed).saturating_sub(there).min(step.context.rules.supply_count.into());
    (count > 0).then(|| Batch::new(group, count as u32))
}

fn missing_bites(step: &Step, stock: &Stock) -> Option<Batch> {
    let counts = |index, _: &Group| step.view().is_playable(index, Kind::Collect) && step.goals.counts[index];
    shortfall(step, first_group_or_spare(step, counts)?, step.goals.tally.collect.left(), stock.bites)
}

fn missing_targets(step: &Step, stock: &Stock) -> Option<Batch> {
    let counts = |index: usize, group: &Group| group.kind == Kind::Avoid && step.goals.counts[index];
    shortfall(step, first_group_or_spare(step, counts)?, step.goals.tally.shatter.left(), stock.targets)
}

/// Food to score with or, in a level that has none, a target and a shot.
fn missing_points(step: &Step, stock: &Stock, heaviest: f32) -> [Option<Batch>; 2] {
    let scores =
        |index, group: &Group| step.view().is_playable(index, Kind::Collect) && group.points != Some(0);
    if let Some(food) = first_group(step, scores) {
        return [(stock.food == 0).then(|| Batch::new(food, step.context.rules.supply_count)), None];
    }
    let targets =
        groups(step).filter(|&(index, group)| group.kind == Kind::Avoid && step.goals.counts[index]);
    let target = targets.min_by_key(|(_, group)| group.is_ammunition());
    // The last one may be the ammunition.
    [
        target.and_then(|(index, _)| shortfall(step, index, 2, stock.targets)),
        missing_shot(step, stock, heaviest),
    ]
}

fn missing_shot(step: &Step, stock: &Stock, heaviest: f32) -> Option<Batch> {
    let traits = &step.context.groups.traits;
    let is_shot = |&(index, group): &(usize, &Group)| {
        traits[index].rings
            && !traits[index].is_tough
            && (group.comes_loose() || !group.is_tough())
            && traits[index].outgrown.is_none()
            && group.radius.low <= heaviest
            && step.view().is_playable(index, Kind::Avoid)
    };
    let by_weight = |a: &(usize, &Group), b: &(usize, &Group)| a.1.radius.low.total_cmp(&b.1.radius.low);
    let one = |group| Batch { group, count: 1, largest: heaviest };
    let has_waited = step.context.tick - step.goals.last_carom > step.context.rules.stall_ticks.into();
    // The last target cannot be its own ammunition.
    let is_out = stock.shots == 0 || stock.spare_shots == 0 && stock.targets < 2;
    let Some((index, group)) = groups(step).filter(is_shot).min_by(by_weight) else {
        // The level may have its own way to a shot, so that gets its chance first.
        let (spare, _) = spares(step).filter(is_shot).min_by(by_weight)?;
        return (stock.needs_shots && is_out && has_waited).then(|| one(spare));
    };
    let is_stalled = has_waited && stock.shots <= group.total.into();
    let spare = traits[index].spare.filter(|_| step.phases.awaits(index));
    (is_out || is_stalled).then(|| one(spare.map_or(index, usize::from)))
}

/// Whether all the food that there is would leave a player too light for the lightest shot.
fn is_too_light(step: &Step, player: &Player, stock: &Stock) -> bool {
    let grown = player.radius() + player.digesting + stock.growth;
    stock
        .lightest_shot
        .is_some_and(|radius| radius > step.context.rules.heaviest_shot(grown, player.smallest))
}

fn take_stock(step: &Step, heaviest: f32) -> Stock {
    let view = step.view();
    let mut stock = Stock::default();
    let mut add = |group: usize, count: u64, radius: f32, is_at_hand: bool| {
        let traits = view.traits_of(Some(group));
        let counted = if step.goals.counts[group] { count } else { 0 };
        if view.is_playable(group, Kind::Collect) {
            stock.bites += counted;
            if traits.role != Role::Pellet && is_at_hand {
                stock.food += count;
                stock.growth += count as f32 * radius * step.context.rules.growth;
            }
            if is_at_hand {
                stock.bites_at_hand += counted;
            }
        } else if traits.kind == Kind::Avoid {
            stock.targets += counted;
            let can_ring = traits.rings && !traits.is_tough && radius <= heaviest && is_at_hand;
            if can_ring && view.is_playable(group, Kind::Avoid) {
                stock.shots += count;
                stock.spare_shots += count - counted;
                stock.lightest_shot =
                    Some(stock.lightest_shot.map_or(radius, |lightest| lightest.min(radius)));
            }
        }
    };
    for body in step.bodies.list.iter().filter(|body| body.state.is_whole()) {
        add(body.group.into(), 1, body.radius, true);
    }
    for (index, (group, state)) in step.context.groups.recipes.iter().zip(&step.spawner.states).enumerate() {
        if state.waves_left > 0 {
            let is_at_hand = state.is_running() && group.source.is_none();
            add(index, u64::from(state.waves_left) * u64::from(group.total), group.radius.low, is_at_hand);
        }
    }
    for body in step.bodies.list.iter().filter(|body| body.state.is_whole()) {
        let group = step.context.recipe(body);
        if group.kind == Kind::Avoid && must_be_beaten(step, body.group.into(), group) {
            match group.weakness {
                Weakness::Shot | Weakness::Bank => stock.needs_shots = true,
                Weakness::Carom | Weakness::Size(_) => stock.needs_food = true,
                Weakness::Spikes => stock.needs_food |= group.eats(),
            }
        }
    }
    stock
}

/// Whether the goal counts a group of threats, or a phase waits for them and they do not leave by themselves.
fn must_be_beaten(step: &Step, index: usize, group: &Group) -> bool {
    let stays = group.wave.lifetime.is_none() && group.until.is_none() && group.health != Health::Unbreakable;
    step.goals.tally.shatter.left() > 0 && step.goals.counts[index] || stays && step.phases.awaits(index)
}

fn call_leftovers(step: &mut Step) {
    for index in 0..step.bodies.list.len() {
        let body = &step.bodies.list[index];
        if step.goals.counts[usize::from(body.group)] && step.view().can_eat(&step.context.view(body)) {
            step.bodies.list[index].state = State::Homing;
        }
    }
}
