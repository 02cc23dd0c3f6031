//! The Hermit: a crab that glares out of a great spiral shell.

use glam::{FloatExt, Vec2, vec2};
use render_api::Color;

use super::beast::{Beast, Role};
use super::costume::Costume;
use super::hull::Hull;
use super::pen::{BONE, Pen, SIDES, spread};

pub(super) const COSTUME: Costume =
    Costume { hue: Color::hex(0xff6a48), beneath, head, part, joint, ..Costume::PLAIN };

const NACRE: Color = Color::hex(0xffe6d4);
const WINE: Color = Color::hex(0x8a1c58);
const WHORL_BEADS: u32 = 46;
/// How brightly each band of the shell is lit, from the inside out.
const TUBE: [f32; 9] = [0.15, 0.35, 0.6, 0.82, 0.97, 1.0, 0.9, 0.72, 0.5];
/// A plate's radii from one stripe to the next.
const STRIPE: f32 = 0.54;

fn beneath(pen: &mut Pen, beast: &Beast) {
    if let Some(leader) = beast.leader {
        // Each plate carries its sector of the shell's floor, and a horn.
        let centre = pen.local(leader.at);
        let out = |turn: f32, reach: f32| centre - Vec2::from_angle(turn).rotate(centre) * reach;
        pen.veil(&[centre, out(-0.32, 1.3), out(0.0, 1.36), out(0.32, 1.3)], 0.06);
        for turn in [-0.21, 0.0, 0.21] {
            pen.thread(centre, out(turn, 1.0), 0.04, 0.14);
        }
        pen.veil(&[out(0.16, 1.2), out(0.44, 1.15), out(0.4, 1.6)], 0.2);
        return;
    }
    for side in SIDES.into_iter().filter(|_| beast.role == Role::Head) {
        let sway = pen.wave(1.7, side);
        let feeler = |along: f32| {
            vec2(0.8 + 1.9 * along - 0.3 * along * along, side * (0.12 + (0.7 + 0.2 * sway) * along * along))
        };
        pen.strand(feeler, [0.06, 0.015], 0.5);
        let step = 0.08 * pen.wave(4.5, side);
        let out = |turn: f32, reach: f32| Vec2::from_angle(side * turn) * reach;
        pen.leg(out(0.8, 0.85), out(0.85 + step, 1.4), out(0.62 + step, 1.95), 0.12);
        // A hermit has one great claw and one small.
        let size = 1.0 + 0.3 * side;
        let wrist = vec2(1.1, side * 0.5);
        pen.thread(vec2(0.75, side * 0.35), wrist, 0.2, 0.25);
        let gape = 0.14 + 0.08 * pen.wave(3.0, side);
        for jaw in SIDES {
            let finger =
                |along: f32| wrist + vec2(0.8 * along, jaw * along * (gape + 0.7 * (1.0 - along))) * size;
            pen.strand(finger, [0.3 * size, 0.01], 0.3);
        }
    }
}

fn head(pen: &mut Pen, beast: &Beast) {
    // Its soft tail is curled up behind its face.
    for bead in (0..WHORL_BEADS).rev().step_by(2) {
        let along = bead as f32 / WHORL_BEADS as f32;
        let at = vec2(-0.42, 0.0) + Vec2::from_angle(0.9 + along * 8.5) * vec2(0.4, 0.62) * (1.0 - along);
        let ring = pen.disc(at, 0.24 - 0.15 * along).gradient(pen.tone(1.25), pen.tone(0.7).mix(WINE, 0.5));
        pen.put(ring.rim(pen.tone(0.2), pen.unit * 0.02));
    }
    for along in spread(7) {
        let out = -Vec2::from_angle(along * 1.5);
        pen.thorn(
            vec2(0.36, 0.0) + out * vec2(0.35, 0.55),
            vec2(0.36, 0.0) + out * vec2(0.66, 0.86),
            0.2,
            BONE,
        );
    }
    pen.oval(vec2(0.38, 0.0), vec2(0.5, 0.68), pen.tone(1.0), pen.tone(0.5));
    pen.gloss(vec2(0.38, 0.0), 0.6);
    pen.jaws(vec2(0.62, 0.32), [-0.1, 0.18 + 0.04 * pen.wave(3.0, 0.0)], 4, 0.13);
    pen.eyes(beast, vec2(0.22, 0.33), 0.23, 0.85);
}

fn part(pen: &mut Pen, beast: &Beast) {
    let whorl = Whorl::of(pen, beast);
    whorl.draw(pen, -1.3, 1.3);
    pen.thorn(whorl.point(0.0, 0.36), whorl.point(0.0, 0.95), 0.42, pen.tone(1.0));
}

/// The shell's pattern runs on over the seam between two plates.
fn joint(pen: &mut Pen, beast: &Beast) {
    // Plates with fewer sides than a hexagon leave a gap, which must stay open.
    let is_broad = pen.hull.depth(pen.origin) > 0.85 * pen.unit;
    let Some(next) = beast.neighbour.filter(|_| beast.role == Role::Part && is_broad) else { return };
    let whorl = Whorl::of(pen, beast);
    let inward = pen.place(whorl.point(0.0, -0.1)) - pen.origin;
    let [from, to] = [0.2, 0.8].map(|share| pen.origin.lerp(next, share) + inward);
    pen.hull = Hull::between(from, to, pen.unit * 0.4);
    let side = whorl.outward.perp_dot(pen.local(next)).signum();
    whorl.draw(pen, (1.5 * side).min(0.0), (1.5 * side).max(0.0));
}

/// A plate's place on the shell. The pattern goes by the angle round the Hermit, so that the plates share it.
struct Whorl {
    centre: Vec2,
    outward: Vec2,
    reach: f32,
    /// How far round from the back of the shell the plate is, in its own radii.
    round: f32,
}

impl Whorl {
    fn of(pen: &Pen, beast: &Beast) -> Self {
        let centre = beast.leader.map_or(vec2(-2.6, 0.0), |leader| pen.local(leader.at));
        let reach = centre.length().clamp(1.0, 20.0);
        let outward = (-centre).normalize_or(Vec2::X);
        let round = (-beast.facing).normalize_or(Vec2::X).angle_to(pen.axis.rotate(outward)) * reach;
        Self { centre: -outward * reach, outward, reach, round }
    }

    /// The point so far round the shell from the plate's middle, and so far out.
    fn point(&self, along: f32, out: f32) -> Vec2 {
        self.centre + Vec2::from_angle(along / self.reach).rotate(self.outward) * (self.reach + out)
    }

    /// Draws a tube with a nautilus's stripes, from so far round to so far.
    fn draw(&self, pen: &mut Pen, from: f32, to: f32) {
        let stripes =
            ((self.round + from) / STRIPE).floor() as i32..=((self.round + to) / STRIPE).ceil() as i32;
        for (band, shade) in TUBE.into_iter().enumerate() {
            let [inner, outer] = [0.0, 1.5].map(|more| -1.0 + 2.0 * (band as f32 + more) / TUBE.len() as f32);
            let color = pen.tone(0.75).mix(NACRE, shade * shade).brighten(0.3 + 0.7 * shade);
            // Pieces overlap so that no seam shows between them.
            for piece in [0.0, 0.25, 0.5, 0.75] {
                let [start, end] = [piece, piece + 0.28].map(|share| from.lerp(to, share));
                let corners = [(start, inner), (end, inner), (end, outer), (start, outer)];
                pen.patch(&corners.map(|(along, out)| self.point(along, out)), color);
            }
        }
        let rust = pen.tone(0.6).mix(WINE, 0.6).fade(0.85);
        for stripe in stripes {
            let along = stripe as f32 * STRIPE - self.round;
            let edge =
                |out: f32, side: f32| self.point(along + 0.3 * out * out + side * 0.075 * (out + 0.9), out);
            for out in [-0.9, -0.4, 0.1, 0.6] {
                pen.patch(
                    &[edge(out, -1.0), edge(out, 1.0), edge(out + 0.5, 1.0), edge(out + 0.5, -1.0)],
                    rust,
                );
            }
        }
    }
}
