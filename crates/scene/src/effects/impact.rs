//! Hit-stop and shake. They go by real time, because play stands still meanwhile.

use glam::Vec2;
use sim_core::{EventKind, World};

use crate::armor::heft;
use crate::fight::is_of_boss;
use crate::seats::player_of;

const HOLD_SECONDS: f32 = 0.05;
const SHAKE_SECONDS: f32 = 0.12;
/// A blow is forgotten after this many ticks even if no real time passes, as when a run is skipped through.
const MOST_TICKS: u32 = 15;
/// The end of a boss is held and shaken for this many times as long.
const FINAL_BLOW: u32 = 4;
/// A carom is big if the body is at least this many times the player's radius.
const BIG_CAROM: f32 = 1.3;
/// Any carom shakes the picture once the player has put on this share of all that it can.
const HEAVY: f32 = 0.4;

/// The last hard blow.
#[derive(Clone, Debug, Default)]
pub(crate) struct Impact {
    /// The furthest that the picture is thrown, in world units.
    kick: Vec2,
    holds: bool,
    seconds_left: f32,
    ticks_left: u32,
    /// How many times slower than usual its time goes.
    slowness: u32,
}

impl Impact {
    pub(crate) fn observe(&mut self, world: &World) {
        self.ticks_left = self.ticks_left.saturating_sub(1);
        for event in world.events().iter().filter(|event| event.kind != EventKind::Bounce) {
            let Some(player) = player_of(world, event) else { return };
            let is_boss_hurt =
                matches!(event.kind, EventKind::Wound | EventKind::Shatter) && is_of_boss(world, event);
            let is_final = is_boss_hurt && world.boss().is_none();
            let (force, holds) = match event.kind {
                _ if is_final => (20.0, true),
                _ if is_boss_hurt => (10.0, true),
                EventKind::Hit | EventKind::Goal => (13.0, true),
                EventKind::Fling => (7.0, false),
                EventKind::Carom if event.radius >= player.radius() * BIG_CAROM => (8.0, true),
                EventKind::Carom if heft(world, player) > HEAVY => (7.0 * heft(world, player), false),
                EventKind::Thud => (6.0, false),
                EventKind::Shatter | EventKind::Wound => (4.0, false),
                _ => continue,
            };
            let slowness = if is_final { FINAL_BLOW } else { 1 };
            if holds && slowness >= self.slowness || !self.is_held() {
                let kick = event.direction.normalize_or(Vec2::Y) * force;
                *self = Self {
                    kick,
                    holds,
                    seconds_left: SHAKE_SECONDS,
                    ticks_left: MOST_TICKS * slowness,
                    slowness,
                };
            }
        }
    }

    pub(crate) fn advance(&mut self, seconds: f32) {
        self.seconds_left = (self.seconds_left - seconds / self.slowness.max(1) as f32).max(0.0);
    }

    pub(crate) fn is_held(&self) -> bool {
        // The slack keeps three frames at 60 Hz from falling short by a rounding error.
        self.holds && self.ticks_left > 0 && self.seconds_left > SHAKE_SECONDS - HOLD_SECONDS + 1e-4
    }

    /// How far the picture is thrown now: along the blow, back, and to rest.
    pub(crate) fn shake(&self) -> Vec2 {
        let left = if self.ticks_left > 0 { self.seconds_left / SHAKE_SECONDS } else { 0.0 };
        let swing = Vec2::from_angle((1.0 - left) * 10.0) * Vec2::new(1.0, 0.35);
        self.kick.rotate(swing) * left
    }
}
