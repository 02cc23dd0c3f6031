//! A dash leaves a string. Shots bank off it, and it plucks loose threats into shots.

use glam::Vec2;

use super::{Act, BAR_TICKS, Gene, SHOT_SPEED};
use crate::event::{Event, EventKind};

pub(super) const GENE: Gene = Gene { tick, answer };

/// The string lies behind the dash, which may end sooner than it could.
const LENGTH: f32 = 260.0;
/// Until then it would turn aside the very shot that the dash was aimed at.
const SLACK_TICKS: u16 = 30;

fn answer(act: &mut Act, event: Event) {
    if event.kind == EventKind::Dash {
        let ends = [event.at - event.direction * LENGTH * 0.6, event.at + event.direction * LENGTH * 0.4];
        act.mark(ends, 0.0, act.by_rank(2, 4) * BAR_TICKS as u16);
    }
}

fn tick(act: &mut Act) {
    act.each_mark(|act, string| {
        let middle = (string.at + string.to) / 2.0;
        let across = (string.to - string.at).normalize_or(Vec2::X).perp();
        // Gives the way back, if the body has crossed the string in this tick.
        let crossed = |act: &mut Act, index: usize| {
            let body = *act.body(index);
            let [before, after] = [body.from, body.at].map(|at| (at - middle).dot(across));
            let is_within = body.at.distance(middle) < LENGTH / 2.0 + body.radius;
            (before * after < 0.0 && is_within).then(|| across * before.signum())
        };
        let is_taut = string.of - string.left > SLACK_TICKS;
        act.each_shot_of_anyone(|act, index| {
            if let Some(back) = crossed(act, index).filter(|_| is_taut && act.try_use(index, 3)) {
                let shot = &mut act.step.bodies.list[index];
                shot.velocity = shot.velocity.reflect(back);
                shot.at = shot.from;
                act.step.flights.bank(shot.id);
                act.step.events.push(shot.event(EventKind::Bounce).struck(back, shot.velocity.dot(back)));
            }
        });
        act.each_threat(middle, LENGTH / 2.0, |act, index| {
            if crossed(act, index).is_some_and(|back| act.try_pluck(index, back)) {
                let at = act.body(index).at;
                act.show(at, 0.0);
            }
        });
    });
}

impl Act<'_, '_> {
    fn try_pluck(&mut self, index: usize, back: Vec2) -> bool {
        self.ring(index, back * SHOT_SPEED) && self.try_use(index, 1)
    }
}
