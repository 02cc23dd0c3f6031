//! Hunting, lunging, blocking and swelling.

use glam::Vec2;

use super::Act;
use crate::event::EventKind;
use crate::level::Beat;
use crate::math::ticks;
use crate::obstacles::body::State;

/// The ticks for which a lunge is announced, and for which it goes straight.
const WIND_UP: u64 = 90;
const CHARGE: u64 = 70;
/// The share of the way to a stop, or back to its own speed, that a lunger goes in a tick.
const BRAKE: f32 = 0.05;
/// Ammunition this near, and this well in line with a player, is lunged at in the player's place.
const CUE_RANGE: f32 = 280.0;
const IN_LINE: f32 = 0.8;
/// A shot is blocked from this far off. The sidle slows within this many seconds of its line.
const BLOCK_RANGE: f32 = 700.0;
const BLOCK_LEAD: f32 = 0.08;

pub(super) fn hunt(act: &mut Act, rate: f32) {
    let slimness = (act.actor().smallest / act.body().radius).min(1.0);
    let squared = slimness * slimness;
    act.steer(act.toward_player(), rate * squared * squared);
}

/// Gives whether it is winding up or charging, and so not free to steer.
pub(super) fn lunge(act: &mut Act, speed: f32, every: f32) -> bool {
    let period = ticks(every).max(WIND_UP + CHARGE);
    let age = act.step.context.tick - act.actor().born;
    let since = age % period;
    let left = period - since;
    act.actor().wind_up = 1.0 - left.min(WIND_UP) as f32 / WIND_UP as f32;
    act.actor().aim = if left < WIND_UP { lunge_aim(act) } else { Vec2::ZERO };
    let is_charging = age >= period && since < CHARGE;
    if left == WIND_UP {
        let event = act.body().event(EventKind::Lunge);
        act.step.events.push(event);
    } else if is_charging && since == 0 {
        act.body().velocity = lunge_aim(act) * speed;
    } else if !is_charging {
        let wanted = if left < WIND_UP { 1.0 } else { act.body().cruise };
        act.body().ease_speed(wanted, BRAKE);
    }
    is_charging || left <= WIND_UP
}

fn lunge_aim(act: &Act) -> Vec2 {
    let step = &*act.step;
    let body = &step.bodies.list[act.index];
    let mut best = (IN_LINE, u32::MAX, step.toward_player(body.at).normalize_or(body.rotation));
    step.bodies.near(body.at, CUE_RANGE, |_, cue| {
        let way = (cue.at - body.at).normalize_or_zero();
        let fit = way.dot(step.toward_player(cue.at));
        let is_cue =
            step.context.traits(cue).rings && cue.state == State::Drifting && cue.radius < body.radius;
        if is_cue && (fit, cue.id) > (best.0, best.1) {
            best = (fit, cue.id, way);
        }
    });
    best.2
}

pub(super) fn block(act: &mut Act, speed: f32) {
    let body = *act.body();
    let side = body.rotation.perp();
    let shots = act.step.flights.ids().filter_map(|id| act.step.bodies.get(id));
    let coming = shots
        .filter(|shot| shot.velocity.dot(body.at - shot.at) > 0.0 && shot.at.distance(body.at) < BLOCK_RANGE);
    let nearest = coming.min_by(|a, b| a.at.distance(body.at).total_cmp(&b.at.distance(body.at)));
    let Some(shot) = nearest.copied() else { return };
    let to_line = (shot.at - body.at).reject_from_normalized(shot.velocity.normalize_or(Vec2::X));
    act.body().velocity = side * (to_line.dot(side) / BLOCK_LEAD).clamp(-speed, speed);
}

pub(super) fn swell(act: &mut Act, radius: f32, beat: Beat) {
    let level = beat.level(act.step.context.tick);
    let before = beat.level(act.step.context.tick - 1);
    act.actor().effort = level;
    let wanted = act.actor().smallest + (radius - act.actor().smallest) * level;
    // One that has been ringing, or has only just arrived, catches up gently.
    act.body().radius += (wanted - act.body().radius) * 0.2;
    if before == 0.0 && level > 0.0 {
        let event = act.body().event(EventKind::Swell);
        act.step.events.push(event);
    }
}
