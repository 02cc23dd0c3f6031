//! Last Cell: knock mass off the others, and eat it.

use glam::Vec2;

use super::Verdict;
use crate::event::EventKind;
use crate::level::Game;
use crate::world::tick::Step;
use crate::world::{Outcome, toll};

/// Knocks a share of its mass off a player. One who has not that much to spare is out.
/// In any other game it does nothing.
pub(in crate::world) fn hurt(step: &mut Step, seat: usize, share: f32, direction: Vec2) {
    let is_on = step.contest.as_ref().is_some_and(|contest| contest.game == Game::LastCell);
    let player = &mut step.players[seat];
    if !is_on || player.grace > 0 || step.goals.outcome != Outcome::Playing {
        return;
    }
    player.grace = step.context.rules.grace_ticks;
    step.goals.tally.hits += 1;
    step.events.push(player.event(EventKind::Hit).struck(direction, step.context.rules.dash_speed));
    if player.spare() < share * player.radius() {
        player.health = 0;
    } else {
        toll::knock_off(step, seat, share);
    }
}

pub(super) fn judge(step: &mut Step) -> Verdict {
    if step.contest.as_ref().is_some_and(|contest| contest.clock < 0) {
        waste(step);
    }
    let mut left = step.players.iter().filter(|player| player.is_swimming());
    match (left.next(), left.next()) {
        (None, _) => Verdict::Draw,
        // Whoever plays alone, as an author does who tries an arena, has nobody to outlast.
        (Some(last), None) if step.players.len() > 1 => Verdict::WonBy(last.seat()),
        _ => Verdict::Open,
    }
}

/// In overtime nobody grows and everybody wastes away, so the heaviest lasts longest.
fn waste(step: &mut Step) {
    let wasting = step.context.rules.wasting;
    for player in step.players.iter_mut().filter(|player| !player.is_out) {
        player.digesting = 0.0;
        if player.spare() < wasting {
            player.health = 0;
        }
        player.resize(player.radius() - wasting);
    }
}
