//! Players obeying their controls: swimming, dashing and growing.

use glam::Vec2;

use super::Outcome;
use super::player::{Dash, Passing, Player};
use super::tick::Step;
use crate::Rules;
use crate::collision::bounce::limited;
use crate::event::{Event, EventKind};
use crate::input::Input;
use crate::math::TICK_SECONDS;
use crate::obstacles::body::Body;
use crate::obstacles::confine::Move;
use crate::obstacles::passage::SQUEEZE;

/// Running into a wall faster than this makes a sound.
const BUMP_SPEED: f32 = 200.0;

pub(super) fn move_players(step: &mut Step) {
    for seat in 0..step.players.len() {
        let player = &mut step.players[seat];
        player.body.from = player.body.at;
        if !player.is_out {
            obey(step, seat, step.inputs[seat]);
            glide(step, seat);
        }
    }
}

fn obey(step: &mut Step, seat: usize, input: Input) {
    let rules = step.context.rules;
    let player = &mut step.players[seat];
    player.grace = player.grace.saturating_sub(1);
    player.under = player.under.saturating_sub(1);
    player.reel = player.reel.saturating_sub(1);
    player.flung = if player.is_dashing() { 0 } else { player.flung.saturating_sub(1) };
    let (heading, push) = player.course(input.steer, rules);
    if !player.is_dashing() {
        player.heading = heading;
    }
    if input.cancel {
        cancel_aim(player);
    }
    if let Some(event) = work_dash(player, input.dash, rules) {
        step.events.push(event);
        // What is shed in a room that is over could not be eaten back, and would be missed in the next.
        let is_spared = step.is_room && step.goals.outcome != Outcome::Playing;
        if event.kind == EventKind::Dash && !is_spared {
            step.pellets.shed(player, step.context, step.bodies, step.spawner);
        }
    }
    accelerate(player, push, rules);
    player.passes = Passing::Nothing;
}

fn cancel_aim(player: &mut Player) {
    player.was_held = false;
    player.asked = 0;
    if player.dash == Dash::Aiming {
        player.dash = Dash::Ready;
    }
}

/// Takes the dash a tick further round its cycle, and tells if it has just begun or become ready.
fn work_dash(player: &mut Player, is_held: bool, rules: &Rules) -> Option<Event> {
    let is_released = player.was_held && !is_held;
    player.was_held = is_held;
    player.asked = if is_released { rules.dash_buffer_ticks + 1 } else { player.asked.saturating_sub(1) };
    match &mut player.dash {
        Dash::Dashing { left: left @ 2.. } | Dash::Cooling { left: left @ 2.., .. } => *left -= 1,
        Dash::Dashing { .. } => player.end_dash(rules.cooldown_ticks),
        Dash::Cooling { .. } => {
            player.dash = Dash::Ready;
            return Some(player.event(EventKind::DashReady));
        }
        Dash::Ready | Dash::Aiming if is_held => player.dash = Dash::Aiming,
        Dash::Ready | Dash::Aiming if player.asked > 0 => {
            player.dash = Dash::Dashing { left: rules.dash_ticks };
            player.asked = 0;
            let dash = player.event(EventKind::Dash);
            return Some(Event { direction: player.heading, speed: rules.dash_speed, ..dash });
        }
        Dash::Ready | Dash::Aiming => {}
    }
    None
}

fn accelerate(player: &mut Player, push: Vec2, rules: &Rules) {
    if player.is_dashing() {
        player.body.velocity = player.heading * rules.dash_speed;
        return;
    }
    let mut speed = rules.swim_speed;
    if player.dash == Dash::Aiming {
        speed *= rules.aim_speed;
    }
    let mut agility = rules.agility * (player.smallest / player.body.radius).sqrt();
    if player.reel > 0 {
        agility *= rules.reel_agility;
    }
    if player.is_flung() {
        agility *= rules.fling_agility;
    } else if player.dash == Dash::Aiming {
        agility = agility.max(rules.aim_grip);
    }
    let velocity = &mut player.body.velocity;
    *velocity += (push * speed - *velocity) * agility;
    // Decay alone would never reach zero, and would end in slow subnormal numbers.
    if velocity.length_squared() < 1e-6 {
        *velocity = Vec2::ZERO;
    }
}

/// Moves a player as far as the walls allow.
fn glide(step: &mut Step, seat: usize) {
    let Step { context, player_traits, .. } = *step;
    let player = &mut step.players[seat];
    let body = &mut player.body;
    body.at += (body.velocity + context.terrain.flow(player_traits.currents, body.at)) * TICK_SECONDS;
    let knock = context.confine(body, player_traits, body.from, Move::Tick, &mut step.scratch.walls);
    if player.is_flung() {
        // It banks as a shot does, where a swimmer would slide.
        player.body.velocity = limited(player.body.velocity + knock.normal * knock.speed);
    }
    if player.is_dashing() {
        if knock.speed <= context.rules.dash_speed * context.rules.glance {
            return;
        }
        player.end_dash(context.rules.cooldown_ticks);
    }
    if knock.speed > BUMP_SPEED {
        step.events.push(Event {
            wall: knock.wall,
            ..player.event(EventKind::Bump).struck(knock.normal, knock.speed)
        });
    }
    grow(step, seat);
}

/// Puts on a little of what has been eaten, unless the walls leave no room for it.
fn grow(step: &mut Step, seat: usize) {
    let Step { context, player_traits, .. } = *step;
    let player = &mut step.players[seat];
    let gain = player.digesting.min(context.rules.growth_step);
    if gain > 0.0 {
        let mut grown = Body { radius: player.body.radius + gain, ..player.body };
        context.push(&mut grown, player_traits, Vec2::ZERO, &mut step.scratch.walls);
        let overlap = context.terrain.walls.depth(grown.at, grown.radius, &player_traits.filter, |_| true);
        if overlap < SQUEEZE / 8.0 {
            player.body = grown;
            player.digesting -= gain;
        }
    }
}
