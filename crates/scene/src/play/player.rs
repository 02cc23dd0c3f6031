//! The player: a bright cell with a face and tails, in a halo that shows its reach and its dash.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::Vec2;
use render_api::{Color, Sprite};
use sim_core::{Contest, Dash, EventKind, Outcome, Player, TICK_SECONDS, World};

use super::{company, states, weight};
use crate::drawing::{Drawing, chevron, dashes, haze, sunk};
use crate::effects::Moments;
use crate::hud::is_last_chance;
use crate::organs::{self, Triggers};
use crate::palette::{bloom, pale};
use crate::seats;

/// Ticks that the wake lasts.
const WAKE: usize = 60;
/// The joints of a tail, and the share of the player's radius from one to the next.
const JOINTS: usize = 11;
const LINK: f32 = 0.3;
const SQUASH_SECONDS: f32 = 0.35;
pub(crate) const EYE: Color = Color::hex(0x082048);
/// The water that it is seen through while it is under the play, and the share of the way there that a tick takes.
const DEEP: Color = Color::hex(0x1446a0);
const DIVE: f32 = 0.08;
/// A player who moves further than this in a tick has been set down afresh, and leaves no wake on the way.
const LEAP: f32 = 60.0;

/// What the player's picture remembers from tick to tick.
#[derive(Clone, Debug)]
pub(crate) struct Swimmer {
    /// Where it has been, latest first.
    wake: [Vec2; WAKE],
    /// A chain that it drags behind it, which the tails wave about.
    spine: [Vec2; JOINTS],
    /// Where the eyes look, up to a unit long.
    gaze: Vec2,
    /// Radians of the tails' beat, which quickens with speed.
    beat: f32,
    /// The direction of the last blow, as long as it was hard, and its moment.
    blow: (Vec2, f32),
    /// How far under the play it is, from 0 to 1.
    depth: f32,
}

impl Swimmer {
    pub(crate) fn new(player: Option<&Player>) -> Self {
        let (at, radius) = player.map_or((Vec2::ZERO, 1.0), |player| (player.at(), player.radius()));
        let spine = std::array::from_fn(|joint| at - Vec2::X * radius * LINK * joint as f32);
        Self { wake: [at; WAKE], spine, gaze: Vec2::ZERO, beat: 0.0, blow: (Vec2::ZERO, 0.0), depth: 0.0 }
    }

    pub(crate) fn observe(&mut self, world: &World, player: &Player, clock: f32) {
        if self.wake[0].distance(player.at()) > LEAP {
            *self = Self::new(Some(player));
        }
        self.wake.rotate_right(1);
        self.wake[0] = player.at();
        self.spine[0] = player.at();
        let mut behind = -player.heading();
        for joint in 1..JOINTS {
            // A little stiffness straightens the chain out behind the heading.
            let slack = (self.spine[joint] - self.spine[joint - 1]).normalize_or(behind);
            behind = slack.lerp(behind, 0.08).normalize_or(behind);
            self.spine[joint] = self.spine[joint - 1] + behind * player.radius() * LINK;
        }
        let pace = (player.velocity().length() / world.setup().rules.swim_speed).min(1.5);
        let interest = if player.dash() == Dash::Aiming { 1.0 } else { (0.3 + pace).min(1.0) };
        self.gaze = self.gaze.lerp(player.heading() * interest, 0.14);
        self.beat = (self.beat + (4.0 + 11.0 * pace) * TICK_SECONDS) % TAU;
        self.depth = (self.depth + if player.is_under() { DIVE } else { -DIVE }).clamp(0.0, 1.0);
        for event in world.events().iter().filter(|event| event.seat == Some(player.seat() as u8)) {
            use EventKind::{Bump, Carom, Fling, Hit, Thud};
            if matches!(event.kind, Hit | Bump | Carom | Thud | Fling) {
                self.blow = (event.direction * (0.12 + event.speed / 2000.0).min(0.34), clock);
            }
        }
    }

    /// Draws the light that it leaves behind.
    pub(crate) fn draw_wake(&self, drawing: &mut Drawing) {
        let Some(player) = alive(drawing).filter(|_| !drawing.look.reduced_motion) else { return };
        let color = if player.is_flung() { drawing.colors.gold } else { drawing.colors.player };
        for (age, pair) in self.wake.windows(2).enumerate() {
            let left = 1.0 - age as f32 / WAKE as f32;
            let stride = pair[0].distance(pair[1]);
            // Light for each unit of the way, so that the wake is even, and gone at rest.
            let strength = (stride / player.radius()).min(0.5) * left * (0.16 + 0.05 * stride);
            if strength > 0.004 {
                let at = pair[0].lerp(pair[1], drawing.lag);
                let radius = player.radius() * (0.45 + 0.95 * left);
                drawing.put(haze(at, radius, bloom(color, strength)));
            }
        }
    }

    /// Draws what bodies pass over: its organs, which must hide no threat, and all of it while it is out of reach.
    pub(crate) fn draw_beneath(&self, drawing: &mut Drawing, moments: &Moments, triggers: &Triggers) {
        let Some(player) = alive(drawing) else { return };
        let at = player.at() - player.step() * drawing.lag;
        let ahead = (self.spine[0] - self.spine[3]).normalize_or(player.heading());
        self.dimmed(drawing, |drawing| {
            organs::draw_buds(drawing, player, at, ahead, triggers);
            organs::draw_halves(drawing, player);
            if player.is_under() {
                self.draw_cell(drawing, player, at, moments);
            }
        });
    }

    pub(crate) fn draw_above(&self, drawing: &mut Drawing, moments: &Moments) {
        let Some(player) = alive(drawing) else { return };
        let at = player.at() - player.step() * drawing.lag;
        if !player.is_under() {
            self.dimmed(drawing, |drawing| self.draw_cell(drawing, player, at, moments));
        }
        if self.depth > 0.0 {
            states::draw_ripple(drawing, player, at, self.depth);
        }
    }

    /// Dims what `draw` draws by its depth.
    fn dimmed(&self, drawing: &mut Drawing, draw: impl FnOnce(&mut Drawing)) {
        let first = drawing.frame.play.sprites.len();
        draw(drawing);
        if self.depth > 0.0 {
            for sprite in &mut drawing.frame.play.sprites[first..] {
                *sprite = sunk(*sprite, DEEP, 0.5 * self.depth);
            }
        }
    }

    fn draw_cell(&self, drawing: &mut Drawing, player: &Player, at: Vec2, moments: &Moments) {
        let radius = player.radius();
        let color = drawing.colors.player.mix(drawing.colors.threat[0], drawing.after(moments.hit, 0.5));
        let is_company = seats::is_company(drawing.world);
        drawing.illuminate(at, 130.0 + radius * 3.0, color, 0.2);
        self.draw_tails(drawing, at, radius, color);
        draw_halo(drawing, player, at, moments);

        let (axis, stretch) = self.stretch(drawing, player);
        let size = radius * (1.0 + 0.14 * drawing.pop(moments.bite, 0.25));
        let cell = Sprite::circle(at, size).rotation(axis).squash(Vec2::new(stretch, 1.0 / stretch));
        if is_company {
            company::draw_marks(drawing, player, at);
        }
        // In company its colour has to show from across the room.
        let (core, edge) =
            if is_company { (pale(color, 0.75), color) } else { (Color::WHITE, pale(color, 0.5)) };
        let cell = cell.gradient(core, edge).rim(Color::WHITE, drawing.stroke(1.4));
        drawing.put(cell.glow(bloom(color, 0.6), 14.0 + radius * 0.5));
        weight::draw(drawing, player, at, moments);
        states::draw(drawing, player, at, moments);
        self.draw_face(drawing, player, at, moments);
    }

    /// The axis along which it is drawn out, and by how much: a spring after a blow, else its speed.
    fn stretch(&self, drawing: &Drawing, player: &Player) -> (Vec2, f32) {
        let blow = self.blow.0;
        let left = drawing.after(self.blow.1, SQUASH_SECONDS);
        if drawing.look.reduced_motion {
            (Vec2::X, 1.0)
        } else if left > 0.0 && blow != Vec2::ZERO {
            (blow.normalize(), 1.0 - blow.length() * left * left * ((1.0 - left) * 3.0 * PI).cos())
        } else {
            let (axis, speed) = player.velocity().normalize_and_length();
            (axis, 1.0 + (speed / 2000.0).powi(2).min(0.22))
        }
    }

    fn draw_tails(&self, drawing: &mut Drawing, at: Vec2, radius: f32, color: Color) {
        let beat = if drawing.look.reduced_motion { 0.0 } else { self.beat };
        for (side, joints) in [(-1.0, JOINTS - 2), (1.0, JOINTS - 2), (0.0, JOINTS)] {
            let point = |joint: usize| {
                let along = self.spine[joint] - self.spine[joint - 1];
                let share = joint as f32 / JOINTS as f32;
                let wave =
                    (share * 7.5 - beat + side * 1.1).sin() * share * 0.3 + side * (0.3 + share * 0.35);
                at + self.spine[joint] - self.spine[0] + along.perp() * wave / LINK
            };
            for joint in 3..joints {
                let left = 1.0 - (joint - 2) as f32 / (joints - 2) as f32;
                let link = Sprite::line(point(joint - 1), point(joint), radius * (0.05 + 0.22 * left));
                drawing.put(link.fill(pale(color, 0.25 + 0.6 * left)));
            }
        }
    }

    fn draw_face(&self, drawing: &mut Drawing, player: &Player, at: Vec2, moments: &Moments) {
        let radius = player.radius();
        let middle = at + self.gaze * radius * 0.27;
        let is_hurt = drawing.after(moments.hit.max(moments.parry), 0.6) > 0.0;
        let has_lost = |contest: &Contest| contest.winner() != Some(contest.game().side(player.seat()));
        let has_won =
            drawing.world.room_outcome() == Outcome::Won && !drawing.world.contest().is_some_and(has_lost);
        let is_glad = has_won || drawing.after(moments.shatter, 0.6) > 0.0;
        let is_keen = matches!(player.dash(), Dash::Aiming | Dash::Dashing { .. });
        let is_blinking = (drawing.seconds / 3.7).fract() > 0.965;
        for side in [-1.0, 1.0] {
            let eye = middle + Vec2::new(side * 0.33, -0.1) * radius;
            if is_hurt {
                let inward = Vec2::NEG_X * side;
                for stroke in chevron(eye + inward * radius * 0.1, inward, radius * 0.2, radius * 0.12) {
                    drawing.put(stroke.fill(EYE));
                }
            } else if is_glad {
                drawing.put(
                    Sprite::arc(eye + Vec2::Y * radius * 0.08, radius * 0.23, radius * 0.12, 0.5)
                        .angle(PI)
                        .fill(EYE),
                );
            } else {
                let open = if is_blinking {
                    0.25
                } else if is_keen {
                    0.8
                } else {
                    1.35
                };
                let pupil = Sprite::circle(eye, radius * 0.175).squash(Vec2::new(1.0, open));
                drawing.put(pupil.angle(if is_keen { -side * 0.6 } else { 0.0 }).fill(EYE));
                drawing
                    .put(Sprite::circle(eye + Vec2::new(0.05, -0.07 * open) * radius, radius * 0.05 * open));
            }
        }
        let mouth = middle + Vec2::Y * radius * 0.33;
        let gape = drawing.after(moments.bite, 0.22);
        let sprite = match () {
            () if is_hurt => Sprite::circle(mouth, radius * 0.11),
            () if gape > 0.0 => Sprite::circle(mouth, radius * (0.09 + 0.13 * gape)),
            () if is_last_chance(drawing.world, player) => {
                Sprite::arc(mouth + Vec2::Y * radius * 0.2, radius * 0.26, radius * 0.1, 0.3).angle(1.2 * PI)
            }
            () => {
                Sprite::arc(mouth - Vec2::Y * radius * 0.13, radius * 0.2, radius * 0.08, 0.3).angle(0.2 * PI)
            }
        };
        drawing.put(sprite.fill(EYE));
    }
}

/// The player who is being drawn, unless it has burst.
fn alive<'a>(drawing: &Drawing<'a>) -> Option<&'a Player> {
    drawing.world.players().get(drawing.seat).filter(|player| player.is_swimming())
}

/// The halo is the reach. It fills as the dash comes back, and then carries an arrowhead.
fn draw_halo(drawing: &mut Drawing, player: &Player, at: Vec2, moments: &Moments) {
    let reach = player.reach();
    let color = pale(drawing.colors.player, 0.55);
    let width = drawing.stroke(1.7);
    drawing.put(Sprite::circle(at, reach).fill(EYE.fade(0.6)).rim(color.fade(0.45), width * 0.7));
    match player.dash() {
        Dash::Cooling { left, of } => {
            let charged = 1.0 - (f32::from(left) + drawing.lag) / f32::from(of);
            drawing.put(
                Sprite::arc(at, reach + width, width * 1.5, charged).angle(-FRAC_PI_2).fill(color.fade(0.8)),
            );
        }
        Dash::Ready | Dash::Aiming => {
            let pop = drawing.pop(moments.ready, 0.3);
            drawing.put(Sprite::ring(at, reach + 5.0 * pop, width * (1.0 + pop)).fill(pale(color, 0.2)));
            let tip = at + player.heading() * (reach + 10.0);
            for stroke in chevron(tip, player.heading(), 5.0, drawing.stroke(2.4)) {
                drawing.put(stroke.fill(pale(color, 0.5)));
            }
        }
        _ => {}
    }
    if player.grace() > 0 && drawing.world.room_outcome() == Outcome::Playing {
        let left = f32::from(player.grace()) / f32::from(drawing.world.setup().rules.grace_ticks);
        // A mutation may give a longer grace than a hit does.
        let left = left.min(1.0);
        for dash in dashes(at, reach + 6.0 + 12.0 * left, 2.0 + 2.0 * left, 6, drawing.seconds * 2.5) {
            drawing.put(dash.fill(Color::WHITE.fade(0.35 + 0.55 * left)));
        }
    }
}
