//! A player who is out of health drifts as a spore, until a friend brings it food.

use glam::Vec2;

use super::player::Player;
use super::seats::Water;
use super::tick::Step;
use crate::math::TICK_SECONDS;
use crate::{EventKind, Rules};

/// How quickly a spore makes up its distance beyond the leash, in shares a second.
const PULL: f32 = 2.5;
/// The share of the way to its wanted velocity that a spore goes in a tick.
const EASE: f32 = 0.05;

pub(super) fn tend(step: &mut Step) {
    for seat in 0..step.players.len() {
        let at = step.players[seat].at();
        let friends =
            step.players.iter().filter(|friend| step.players[seat].spore().is_some() && !friend.is_out);
        let nearest =
            friends.min_by(|a, b| a.at().distance_squared(at).total_cmp(&b.at().distance_squared(at)));
        if let Some(friend) = nearest.map(Player::seat) {
            drift(step, seat, friend);
            feed(step, seat, friend);
        }
    }
}

/// It passes through everything, so that it is never out of its friends' reach or sight.
fn drift(step: &mut Step, seat: usize, friend: usize) {
    let rules = step.context.rules;
    let offset = step.players[friend].at() - step.players[seat].at();
    let spore = &mut step.players[seat];
    let (_, push) = spore.course(step.inputs[seat].steer, rules);
    let pull = offset.normalize_or_zero() * (offset.length() - rules.spore_leash).max(0.0) * PULL;
    let body = &mut spore.body;
    body.velocity += (push * rules.spore_speed + pull - body.velocity) * EASE;
    body.at = (body.at + body.velocity * TICK_SECONDS).clamp(Vec2::ZERO, step.context.terrain.arena.size);
}

/// A friend gives of what it has eaten. With nothing to give it takes longer, so a level without food holds up nobody.
fn feed(step: &mut Step, seat: usize, friend: usize) {
    let rules = step.context.rules;
    let Ok([spore, friend]) = step.players.get_disjoint_mut([seat, friend]) else { return };
    let is_near = spore.at().distance(friend.at()) < friend.reach() + 2.0 * spore.smallest;
    let Some(fed) = spore.spore.as_mut().filter(|_| is_near) else { return };
    let portion = rules.gift / f32::from(rules.gift_ticks);
    if friend.spare() >= portion {
        friend.resize(friend.radius() - portion);
        *fed += 1.0 / f32::from(rules.gift_ticks);
    } else {
        *fed += 1.0 / f32::from(rules.nursing_ticks);
    }
    if *fed >= 1.0 {
        let water = Water { terrain: step.context.terrain, traits: step.player_traits };
        let is_open = water.is_open(friend.at(), spore.at(), spore.smallest);
        revive(spore, if is_open { spore.at() } else { friend.at() }, rules);
        step.events.push(spore.event(EventKind::Revive));
    }
}

pub(super) fn revive(player: &mut Player, at: Vec2, rules: &Rules) {
    player.resize(player.smallest);
    player.set_down(at);
    player.spore = None;
    player.health = 1;
    player.is_out = false;
    player.grace = 2 * rules.grace_ticks;
}
