//! Eyes and jaws.

use glam::{FloatExt, Vec2, vec2};
use render_api::{Color, Sprite};

use super::beast::Beast;
use super::hull::{Corners, circle, cut};
use super::pen::{BONE, INK, Pen, SIDES, spread};
use crate::drawing::chevron;
use crate::palette::{bloom, pale};

const IRIS: Color = Color::hex(0xffb58a);
const ANGRY_IRIS: Color = Color::hex(0xff3820);

impl Pen<'_, '_> {
    /// The unit vector from a place in the world to the player, or ahead if there is none.
    pub(super) fn gaze(&self, from: Vec2) -> Vec2 {
        crate::seats::nearest(self.drawing.world, from)
            .map_or(self.axis, |player| (player.at() - from).normalize_or(self.axis))
    }

    /// An eye at `at` and its mirror image, which watch the player. `scowl`, from 0 to 1, is at rest.
    pub(super) fn eyes(&mut self, beast: &Beast, at: Vec2, radius: f32, scowl: f32) {
        for side in SIDES {
            self.eye(beast, at * vec2(1.0, side), radius, scowl.lerp(1.15, beast.anger()));
        }
    }

    fn eye(&mut self, beast: &Beast, at: Vec2, radius: f32, scowl: f32) {
        let socket = self.disc(at, radius * 1.18);
        let (centre, size) = (socket.centre, socket.half_size.x / 1.18);
        let inward = self.axis.perp() * -at.y.signum();
        let _ = self.eyes.try_push((centre, size));
        self.put(socket.fill(INK));
        if beast.is_dead {
            let lash = Sprite::arc(centre - self.axis * size * 0.3, size * 0.9, size * 0.28, 0.36);
            return self.put(lash.rotation(self.axis.rotate(Vec2::from_angle(-1.13))).fill(BONE));
        }
        if beast.is_wincing() {
            for stroke in chevron(centre + inward * size * 0.45, inward, size * 0.65, size * 0.32) {
                self.put(stroke.fill(BONE));
            }
            return;
        }
        let anger = beast.anger();
        let iris = IRIS.mix(ANGRY_IRIS, anger);
        let share = size / self.unit;
        let ball = self.disc(at, share).gradient(pale(iris, 0.95 - 0.45 * anger), pale(iris, 0.15));
        self.put(ball.glow(bloom(iris, 0.35 + 0.45 * anger), size * (0.8 + anger)));
        let pupil = self.local(centre + (self.gaze(centre) * 0.36 + self.axis * 0.1) * size);
        self.put(self.disc(pupil, share * 0.55).squash(vec2(1.0, 1.0 - 0.3 * scowl - 0.3 * anger)).fill(INK));
        self.put(self.disc(self.local(self.place(pupil) + vec2(0.14, -0.2) * size), share * 0.14));

        let is_blinking = !self.drawing.look.reduced_motion && self.wave(1.4, 0.0) > 0.996;
        let down = (self.axis - inward * 0.65 * scowl).normalize();
        let edge = if is_blinking { 0.7 } else { -0.85 + 0.5 * scowl } * size;
        let mut lid: Corners = circle().map(|point| centre + point * size * 1.1).collect();
        cut(&mut lid, down, down.dot(centre) + edge);
        self.put_clipped(lid, self.tone(0.42), self.tone(0.3));
        let [from, to] = SIDES.map(|end| self.local(centre + down * edge + down.perp() * end * size * 1.1));
        self.line(from, to, share * 0.26, INK);
    }

    /// The gold core of what can be rung, worn above the eyes, where it is not taken for a nose.
    pub(super) fn jewel(&mut self) {
        let gold = self.drawing.colors.gold;
        let setting = self.disc(vec2(-0.62, 0.0), 0.27);
        let size = setting.half_size.x.min(14.0);
        let gem = |share: f32| Sprite::polygon(setting.centre, size * share, 6).rotation(self.axis);
        let glow = bloom(gold, 0.6 + 0.25 * self.drawing.pulse(0.8, 0.0));
        let [setting, gem] = [gem(1.0).fill(INK), gem(0.78).gradient(pale(gold, 0.75), gold)];
        self.put(setting);
        self.put(gem.glow(glow, 5.0 + size));
    }

    /// A grin from `corner` to its mirror image. `lips` is how far each lip bows forward from there.
    pub(super) fn jaws(&mut self, corner: Vec2, lips: [f32; 2], teeth: u32, fang: f32) {
        let [upper, lower] = lips
            .map(|bow| move |across: f32| vec2(corner.x + bow * (1.0 - across * across), corner.y * across));
        // Slices overlap so that no seam shows between them.
        for across in spread(13).take(12) {
            let next = (across + 0.22).min(1.0);
            self.patch(&[upper(across), upper(next), lower(next), lower(across)], INK);
        }
        let gape = lips[1] - lips[0];
        let throat = self.disc(upper(0.0).midpoint(lower(0.0)), gape * 0.45).squash(vec2(1.0, 1.5));
        self.put(throat.gradient(self.edge.fade(0.55), Color::CLEAR));
        let width = corner.y * 1.25 / teeth as f32;
        for (lip, count, reach, way) in [(upper, teeth - 1, 0.7, 1.0), (lower, teeth, 0.82, -1.0)] {
            for (index, across) in spread(count).enumerate() {
                let root = lip(across * reach);
                let is_long = index.min(count as usize - 1 - index) % 2 == 1;
                let length = fang * (1.0 - 0.35 * across * across) * if is_long { 1.0 } else { 0.68 };
                self.thorn(root, root + vec2(way, -0.2 * across) * length, width, BONE);
            }
            self.curve(|along| lip(along * 2.0 - 1.0), width * 0.36, self.tone(1.05));
        }
    }
}
