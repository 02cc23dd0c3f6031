//! How each event looks.

use glam::Vec2;
use render_api::Color;
use sim_core::{Event, EventKind, Obstacle, World};

use super::pieces::Burst;
use crate::armor::heft;
use crate::dice::Dice;
use crate::drawing::{Drawing, ease_out, haze};
use crate::palette::{bloom, light, pale};
use crate::play::{Shapes, color_of};
use crate::seats::player_of;

pub(super) const ECHO_SECONDS: f32 = 0.36;
pub(super) const SPARK_SECONDS: f32 = 0.3;

/// The seconds that an event shows for.
pub(super) fn lasts(kind: EventKind) -> f32 {
    match kind {
        EventKind::Reclaim
        | EventKind::Arrive
        | EventKind::Dash
        | EventKind::Deflect
        | EventKind::Swallow => 0.4,
        EventKind::Carom | EventKind::Thud | EventKind::Dissolve | EventKind::Flip | EventKind::Swell => 0.5,
        EventKind::Collect | EventKind::Hit | EventKind::Wound | EventKind::Fling | EventKind::Leave => 0.65,
        EventKind::Join | EventKind::Revive | EventKind::Fall | EventKind::Goal => 1.1,
        EventKind::Shatter | EventKind::Explode | EventKind::Outgrow => 1.0,
        EventKind::Win | EventKind::Lose => 1.5,
        _ => 0.0,
    }
}

/// Whether an event is the end of a boss, or of one of its phases.
pub(super) fn is_boss_falling(world: &World, event: &Event) -> bool {
    let group = event.subject.map(|subject| &world.obstacles().groups()[subject.group]);
    event.kind == EventKind::Shatter && group.is_some_and(|group| group.boss.is_some() && !group.is_part())
}

pub(super) fn draw(drawing: &mut Drawing, event: &Event, age: f32) {
    let done = age / lasts(event.kind);
    let colors = drawing.colors;
    let radius = event.radius.min(120.0);
    if done >= 1.0 {
        return;
    }
    let own = event.subject.map_or(colors.player, |subject| {
        color_of(drawing, subject.group, drawing.world.obstacles().groups()[subject.group].kind, 0.5)
    });
    let dice = Dice::new(event.at.x.to_bits()).of(event.at.y as i32);
    let power = 1.0 + player_of(drawing.world, event).map_or(0.0, |player| heft(drawing.world, player));
    let is_grand = is_boss_falling(drawing.world, event);
    let mut burst = Burst { drawing, at: event.at, direction: event.direction, done, dice };
    match event.kind {
        EventKind::Collect => {
            burst.swallow(radius, own);
            burst.flash(radius * 2.5 + 40.0, own, 0.3);
            burst.ripple([radius, radius * 1.6 + 46.0], 3.0, own);
            burst.motes(8, radius + 60.0, 3.4, pale(own, 0.4));
        }
        EventKind::Reclaim => burst.ripple([radius, 28.0], 2.0, colors.player),
        EventKind::Arrive => burst.ripple([radius, radius + 22.0], 2.0, own.fade(0.6)),
        EventKind::Dissolve => burst.motes(6, radius * 1.5, 2.5, own.fade(0.6)),
        EventKind::Dash => {
            burst.ripple([radius, radius + 42.0 * power], 3.0 * power, colors.player);
            burst.direction = -event.direction * 1.6;
            burst.motes(9, 60.0, 3.0, pale(colors.player, 0.5));
        }
        EventKind::Hit => {
            burst.flash(170.0, colors.threat[0], 0.45);
            burst.ripple([10.0, 120.0], 6.0, pale(colors.threat[0], 0.3));
            burst.direction = -event.direction * 0.6;
            burst.streaks(12, 110.0, pale(colors.threat[0], 0.4));
            burst.motes(8, 90.0, 4.0, pale(colors.player, 0.5));
        }
        EventKind::Join | EventKind::Revive => {
            burst.flash(240.0, colors.player, 0.4);
            burst.ripple([190.0, radius], 7.0, colors.player);
            burst.motes(14, 110.0, 5.0, pale(colors.player, 0.5));
        }
        EventKind::Goal => {
            burst.flash(420.0, colors.player, 0.4);
            burst.ripple([radius, 420.0], 12.0, colors.player);
            burst.motes(36, 320.0, 8.0, pale(colors.player, 0.4));
            burst.streaks(20, 300.0, pale(colors.gold, 0.4));
        }
        EventKind::Carom | EventKind::Fling => {
            burst.flash(150.0 * power, colors.gold, 0.4);
            burst.ripple([8.0, 95.0 * power], 5.0 * power, pale(colors.gold, 0.4));
            burst.streaks(11, 90.0 * power, pale(colors.gold, 0.5));
        }
        EventKind::Flip => {
            burst.ripple([8.0, 60.0], 4.0, pale(colors.gold, 0.4));
            burst.streaks(7, 70.0, pale(colors.gold, 0.5));
        }
        EventKind::Wound => {
            burst.direction *= -0.8;
            burst.flash(radius + 130.0, own.mix(colors.gold, 0.5), 0.4);
            burst.ripple([10.0, 70.0 + radius * 0.6], 6.0, pale(colors.gold, 0.5));
            burst.shards(radius.min(22.0), [own, colors.gold]);
            burst.streaks(10, 110.0, Color::WHITE);
        }
        // It has no gold and no shards, so that it is not taken for a blow that told.
        EventKind::Deflect => {
            burst.shield(pale(colors.muted, 0.5));
            burst.direction *= -1.2;
            burst.streaks(6, 50.0, colors.muted);
        }
        EventKind::Outgrow => {
            burst.flash(radius * 2.5 + 60.0, colors.food[0], 0.3);
            burst.melt(radius, [own, colors.food[0]]);
            burst.ripple([radius, radius * 1.6 + 56.0], 4.0, colors.food[0]);
            burst.motes(9, radius + 46.0, 3.0, pale(colors.food[0], 0.4));
        }
        EventKind::Swallow => burst.ripple([radius + 22.0, 2.0], 3.5, own),
        EventKind::Swell => burst.ripple([radius, radius * 1.5 + 24.0], 2.0, own.fade(0.6)),
        EventKind::Thud => {
            burst.ripple([8.0, 55.0], 7.0, colors.muted);
            burst.direction = -event.direction * 0.5;
            burst.motes(7, 50.0, 3.0, colors.muted);
        }
        EventKind::Shatter | EventKind::Explode => {
            burst.direction *= 0.45;
            burst.flash(radius * 3.5 + 60.0, own.mix(colors.gold, 0.4), 0.36);
            burst.ripple([radius * 0.6, radius * 3.2 + 50.0], 5.0, pale(colors.gold, 0.25));
            burst.ripple([radius * 0.3, radius * 2.0 + 20.0], 3.0, own);
            burst.shards(radius, [own, colors.gold]);
            burst.streaks((radius / 3.0) as i32, radius * 3.0 + 70.0, colors.gold);
            if is_grand {
                burst.ripple([radius, 720.0], 12.0, pale(own, 0.4));
                burst.motes(36, 420.0, 7.0, pale(colors.gold, 0.3));
            }
        }
        EventKind::Win => {
            burst.flash(420.0, colors.player, 0.3);
            burst.ripple([radius, 760.0], 14.0, pale(colors.gold, 0.4));
            burst.ripple([radius, 480.0], 9.0, colors.player);
            burst.motes(48, 520.0, 9.0, colors.gold);
            burst.motes(32, 320.0, 8.0, colors.food[0]);
            burst.streaks(28, 460.0, pale(colors.gold, 0.4));
        }
        _ => {
            burst.flash(260.0, colors.player, 0.35);
            burst.ripple([radius, 260.0], 5.0, colors.player);
            burst.motes(34, 190.0, 6.0, pale(colors.player, 0.5));
        }
    }
}

/// Where a ringing body was `age` seconds ago.
pub(super) fn draw_echo(drawing: &mut Drawing, body: &Obstacle, age: f32) {
    let left = 1.0 - age / ECHO_SECONDS;
    let gold = drawing.colors.gold;
    let strength = left * left * (body.velocity.length() / 500.0).min(1.0);
    let shape = Shapes::default().sprite(drawing, body, body.at, body.radius * (0.35 + 0.6 * left));
    drawing.put(
        shape
            .rotation(body.rotation(0.0))
            .fill(bloom(gold, 0.16 * strength))
            .rim(bloom(gold, 0.3 * strength), 1.5),
    );
    drawing.illuminate(body.at, body.radius * 1.8, gold, 0.07 * strength);
}

/// A glint along the line where two things met.
pub(super) fn draw_spark(drawing: &mut Drawing, event: &Event, age: f32) {
    let done = age / SPARK_SECONDS;
    let force = (event.speed / 500.0).min(1.0);
    let length = (8.0 + event.radius.min(50.0) * (0.4 + force)) * (0.4 + 0.6 * ease_out(done));
    let color = light(pale(drawing.colors.accent, 0.6), (0.35 + 0.65 * force) * (1.0 - done).powi(2));
    let glint = haze(event.at, length, color).squash(Vec2::new(0.25, 1.0));
    drawing.put(glint.rotation(event.direction.normalize_or(Vec2::X)));
}
