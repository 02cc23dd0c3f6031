//! Keys have only eight directions, so in a long aim they turn the heading instead of setting it.

use glam::Vec2;
use sim_core::TICK_SECONDS;

/// For this many seconds of an aim the keys set the heading, so that a quick dash goes where they point.
const QUICK_SECONDS: f32 = 0.15;
/// The turn of one press, which is all that a key does until it has been down for longer than a tap.
const TAP: f32 = 2_f32.to_radians();
const TAP_SECONDS: f32 = 0.11;
/// How the turn of a held key speeds up, in radians a second squared.
const QUICKENING: f32 = 900_f32.to_radians();
/// A direction further off than this is a change of mind, and is taken at once.
const ABOUT_TURN: f32 = 110_f32.to_radians();
/// An input is rounded by less than this, so a heading that is further off was set by another device.
const ROUNDING: f32 = 0.5_f32.to_radians();

#[derive(Default)]
pub(super) struct Aim {
    seconds: f32,
    /// What the keys have turned the heading to, finer than an input can say.
    heading: Option<Vec2>,
    /// The push at a press that no tick has seen yet, so that no tap is too brief to count.
    pressed: Option<Vec2>,
    /// The push of the last tick, and the seconds that it has lasted.
    held: (Vec2, f32),
}

impl Aim {
    pub(super) fn heading(&self) -> Option<Vec2> {
        self.heading
    }

    pub(super) fn press(&mut self, push: Vec2) {
        self.pressed = Some(push);
    }

    /// Goes through one tick of an aim, in which the player faces along `facing`.
    pub(super) fn tick(&mut self, facing: Vec2, push: Vec2) {
        let pressed = self.pressed.take();
        self.seconds += TICK_SECONDS;
        if self.seconds < QUICK_SECONDS {
            return;
        }
        let is_same = push == self.held.0 && pressed.is_none();
        self.held = (push, if is_same { self.held.1 + TICK_SECONDS } else { 0.0 });
        self.heading.take_if(|heading| heading.angle_to(facing).abs() > ROUNDING);
        let Some(goal) = pressed.unwrap_or(push).try_normalize() else { return };
        let speed = (self.held.1 - TAP_SECONDS).max(0.0) * QUICKENING;
        let turn = if pressed.is_some() { TAP } else { speed * TICK_SECONDS };
        let from = self.heading.unwrap_or(facing);
        let is_about_turn = from.angle_to(goal).abs() > ABOUT_TURN;
        self.heading = Some(if is_about_turn { goal } else { from.rotate_towards(goal, turn) });
    }
}
