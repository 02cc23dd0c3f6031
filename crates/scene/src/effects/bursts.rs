//! How each event looks.

use glam::Vec2;
use render_api::{Color, Sprite};
use sim_core::{Event, EventKind, Obstacle};

use crate::dice::Dice;
use crate::drawing::{Drawing, ease_out, haze};
use crate::palette::{bloom, light, pale};
use crate::play::{Shapes, color_of};

pub(super) const ECHO_SECONDS: f32 = 0.36;
pub(super) const SPARK_SECONDS: f32 = 0.3;

/// The seconds that an event shows for.
pub(super) fn lasts(kind: EventKind) -> f32 {
    match kind {
        EventKind::Reclaim | EventKind::Arrive | EventKind::Dash => 0.4,
        EventKind::Carom | EventKind::Thud | EventKind::Dissolve => 0.5,
        EventKind::Collect | EventKind::Hit => 0.65,
        EventKind::Shatter | EventKind::Explode => 1.0,
        EventKind::Win | EventKind::Lose => 1.5,
        _ => 0.0,
    }
}

/// An event at some point of its life.
struct Burst<'a, 'b> {
    drawing: &'a mut Drawing<'b>,
    at: Vec2,
    /// The way that it throws its pieces, or zero for all round.
    direction: Vec2,
    /// From 0 to 1.
    done: f32,
    dice: Dice,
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
            burst.ripple([radius, radius + 42.0], 3.0, colors.player);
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
        EventKind::Carom => {
            burst.flash(150.0, colors.gold, 0.4);
            burst.ripple([8.0, 95.0], 5.0, pale(colors.gold, 0.4));
            burst.streaks(11, 90.0, pale(colors.gold, 0.5));
        }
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

impl Burst<'_, '_> {
    fn flash(&mut self, radius: f32, color: Color, strength: f32) {
        let strength = if self.drawing.look.reduced_motion { strength / 2.0 } else { strength };
        self.drawing.illuminate(self.at, radius, color, strength * (1.0 - self.done).powi(3));
    }

    /// A ring that spreads from one radius to another. In reduced motion it only fades.
    fn ripple(&mut self, [from, to]: [f32; 2], width: f32, color: Color) {
        let spread = if self.drawing.look.reduced_motion { 0.25 } else { ease_out(self.done) };
        let left = 1.0 - self.done;
        let ring = Sprite::ring(self.at, from + (to - from) * spread, 0.8 + width * left * left);
        self.drawing.put(ring.fill(bloom(color, 0.85 * left * left)));
    }

    /// The bite shrinks into the player.
    fn swallow(&mut self, radius: f32, color: Color) {
        let gone = self.done * 5.0;
        if let Some(player) = self.drawing.world.player().filter(|_| gone < 1.0) {
            let bite = Sprite::circle(self.at.lerp(player.at(), gone), radius * (1.0 - gone));
            self.drawing.put(bite.gradient(light(Color::WHITE, 0.8), light(color, 0.6)));
        }
    }

    /// Calls `piece` with the whole flight of each of `count` pieces, how far through its life it is, and its dice.
    fn scatter(&mut self, count: i32, reach: f32, mut piece: impl FnMut(&mut Drawing, Vec2, f32, &mut Dice)) {
        self.dice = self.dice.of(count);
        for index in 0..if self.drawing.look.reduced_motion { 0 } else { count } {
            let mut dice = self.dice.of(index);
            let around =
                Vec2::from_angle(std::f32::consts::TAU * (index as f32 + dice.roll()) / count as f32);
            let flight = (around + self.direction) * reach * dice.between(0.4, 1.0);
            let done = self.done * dice.between(1.0, 1.5);
            if done < 1.0 {
                piece(self.drawing, flight, done, &mut dice);
            }
        }
    }

    fn motes(&mut self, count: i32, reach: f32, size: f32, color: Color) {
        let at = self.at;
        self.scatter(count, reach, |drawing, flight, done, dice| {
            let place = at + flight * ease_out(done) - Vec2::Y * 16.0 * done * done;
            let mote = Sprite::circle(place, size * dice.between(0.5, 1.0) * (1.0 - done));
            drawing.put(mote.fill(light(color, 1.0)).glow(light(color, 0.5 * (1.0 - done)), 7.0));
        });
    }

    fn streaks(&mut self, count: i32, reach: f32, color: Color) {
        let at = self.at;
        self.scatter(count, reach, |drawing, flight, done, _| {
            let [tail, head] = [done * 1.6 - 0.1, done * 1.6 + 0.04].map(|done| at + flight * ease_out(done));
            if done < 0.55 {
                drawing.put(Sprite::line(tail, head, 2.0).fill(bloom(color, 1.0 - done / 0.55)));
            }
        });
    }

    fn shards(&mut self, radius: f32, colors: [Color; 2]) {
        let at = self.at;
        self.scatter(
            (5.0 + radius * 0.3).min(22.0) as i32,
            radius * 2.8 + 70.0,
            |drawing, flight, done, dice| {
                let color = colors[usize::from(dice.roll() < 0.4)];
                let size = (3.5 + radius * dice.between(0.06, 0.24)).min(14.0) * (1.0 - done * done);
                let place = at + flight * (0.12 + 0.88 * ease_out(done)) + Vec2::Y * 22.0 * done * done;
                let shard = Sprite::polygon(place, size, 3).squash(Vec2::new(1.3, dice.between(0.5, 0.9)));
                let shard = shard.angle(dice.phase() + dice.between(-9.0, 9.0) * ease_out(done));
                drawing
                    .put(shard.fill(bloom(color, 0.85)).rim(pale(color, 0.4), 1.2).fade(1.0 - done * done));
            },
        );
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
