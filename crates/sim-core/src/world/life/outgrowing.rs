//! Threats that a player has outgrown turn round, and are food.

use crate::event::EventKind;
use crate::obstacles::body::State;
use crate::world::tick::Step;

/// Ticks from one look to the next.
const INTERVAL: u64 = 12;
/// What has turned to food drifts no faster than this.
const TOP_SPEED: f32 = 70.0;

pub(in crate::world) fn turn_to_food(step: &mut Step) {
    let context = step.context;
    if !context.groups.has_outgrowable || !context.tick.is_multiple_of(INTERVAL) {
        return;
    }
    let active = step.players.iter().filter(|player| !player.is_out);
    let largest = active.map(|player| player.radius()).fold(0.0, f32::max);
    for body in &mut step.bodies.list {
        if let Some((share, food)) = context.traits(body).outgrown
            && body.radius <= share * largest
            && body.state == State::Drifting
        {
            step.events.push(body.event(EventKind::Outgrow));
            if step.goals.counts[usize::from(body.group)] {
                step.goals.tally.shatter.done += 1;
            }
            body.group = food;
            body.outline = 0;
            body.turn = 0.0;
            body.cruise = body.cruise.min(TOP_SPEED);
            body.velocity = body.velocity.clamp_length_max(TOP_SPEED);
            step.life.actors.remove(body.id);
        }
    }
}
