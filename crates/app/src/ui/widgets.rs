//! How each kind of item looks: glowing and rimmed, like the bodies of play.
//!
//! No state is told by colour alone. The focus has a thick rim and the player's cell beside it, and whatever is
//! on, earned or chosen is filled where its opposite is hollow.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use render_api::{Color, Sprite};

use super::page::Item;
use super::{Area, Icon, Ink, Medal, Painter, Token, Type, ease};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Widget {
    Text(Type),
    Icon(Icon, Ink),
    Logo,
    /// A ground for other items.
    Panel,
    /// A shadow without an edge, under words that have no panel.
    Shade,
    Button,
    /// The button that most players want.
    MainButton,
    /// A line of a list.
    Row,
    /// A large control that holds words and pictures, and may be the chosen one of its kind.
    Card {
        tint: Ink,
        is_chosen: bool,
    },
    Token(Token),
    Tab {
        is_chosen: bool,
    },
    /// Filled to this share.
    Slider(f32),
    /// A slider without a knob.
    Bar(f32),
    Switch(bool),
    /// The outline of a key, round its name.
    Keycap,
    /// A medal, which if it is earned appears this many seconds after its screen.
    Medal {
        medal: Medal,
        is_earned: bool,
        delay: f32,
    },
    /// A level on the map: the orb at the left end of its area.
    Node {
        state: NodeState,
        is_boss: bool,
    },
    /// A chapter on the map's gauge.
    Stop {
        is_chosen: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NodeState {
    Locked,
    Open,
    Finished,
}

impl Widget {
    pub(crate) const NODE_RADIUS: f32 = 26.0;
    /// From the left end of a node's area to the middle of its orb.
    pub(crate) const NODE_INSET: f32 = 38.0;
}

impl Painter<'_> {
    pub(super) fn widget(&mut self, item: &Item) {
        let area = item.area;
        let theme = self.theme;
        let lit = self.motion.lit(item.command);
        let colors = &theme.colors;
        let round = area.size().y / 2.0;
        match item.widget {
            Widget::Text(kind) => self.text(area, &item.label, kind),
            Widget::Icon(icon, ink) => self.icon(icon, area.centre(), round, theme.ink(ink)),
            Widget::Logo => self.logo(area),
            Widget::Panel => self.panel(area),
            Widget::Shade => self.put(Self::plate(area, round).fill(theme.ground(0.6)).soft(round)),
            Widget::Button => self.button(area, colors.accent, 0.0, lit),
            Widget::MainButton => self.button(area, colors.food[0], 1.0, lit),
            Widget::Row => {
                let plate =
                    Self::plate(area, 14.0).fill(theme.ground(0.7).mix(colors.accent, 0.03 + 0.13 * lit));
                self.lit_plate(plate, theme.edge(0.2), colors.accent, lit);
                self.marker(area, lit);
            }
            Widget::Card { tint, is_chosen } => self.card(area, theme.ink(tint), is_chosen, lit),
            Widget::Token(token) => self.token(token, area),
            Widget::Tab { is_chosen: true } => {
                let plate = Self::plate(area, round).fill(theme.ground(0.7).mix(colors.accent, 0.24));
                self.lit_plate(plate, colors.accent.fade(0.8), colors.accent, lit);
            }
            Widget::Tab { is_chosen: false } => {
                self.put(Self::plate(area, round).fill(colors.accent.fade(0.25 * lit)))
            }
            Widget::Slider(share) => {
                let knob = self.bar(area.inset(round, round - 3.0), share);
                let glow = colors.accent.fade(0.45).additive();
                self.put(
                    Sprite::circle(knob, round)
                        .gradient(Color::WHITE, colors.accent)
                        .rim(colors.text, 2.0)
                        .glow(glow, 12.0),
                );
            }
            Widget::Bar(share) => _ = self.bar(area, share),
            Widget::Switch(is_on) => self.switch(area, is_on),
            Widget::Keycap => {
                self.put(Self::plate(area, 8.0).fill(theme.ground(0.55)).rim(colors.muted.fade(0.6), 1.5))
            }
            Widget::Medal { medal, is_earned, delay } => self.medal(area, medal, is_earned, delay),
            Widget::Node { state, is_boss } => self.node(area, state, is_boss, lit),
            Widget::Stop { is_chosen } => {
                let stop = Sprite::circle(area.centre(), round - 4.0)
                    .fill(theme.ground(0.9).mix(colors.accent, 0.3 * lit));
                self.lit_plate(stop, theme.edge(0.45), colors.accent, f32::from(is_chosen));
            }
        }
    }

    fn panel(&mut self, area: Area) {
        let theme = self.theme;
        let corner = (area.size().y / 2.0).min(26.0);
        let plate = Self::plate(area, corner)
            .gradient(theme.ground(0.94).mix(theme.colors.water[1], 0.4), theme.ground(0.94));
        self.put(plate.rim(theme.edge(0.4), 1.5).glow(theme.colors.accent.fade(0.1).additive(), 28.0));
    }

    fn button(&mut self, area: Area, tint: Color, weight: f32, lit: f32) {
        let theme = self.theme;
        let corner = (area.size().y / 2.0).min(24.0 + 16.0 * weight);
        let ground = theme.ground(0.8);
        let share = 0.05 + 0.07 * weight + 0.13 * lit;
        let plate =
            Self::plate(area, corner).gradient(ground.mix(tint, share * 1.3), ground.mix(tint, share * 0.7));
        self.lit_plate(plate, theme.edge(0.4).mix(tint, weight * 0.7), tint, lit);
        if area.size().x > area.size().y * 1.2 {
            self.marker(area, lit);
        }
    }

    fn card(&mut self, area: Area, tint: Color, is_chosen: bool, lit: f32) {
        let ground = self.theme.ground(0.9);
        let share = 0.04 + 0.09 * lit + if is_chosen { 0.2 } else { 0.0 };
        let corner = (area.size().min_element() / 4.0).min(20.0);
        let plate =
            Self::plate(area, corner).gradient(ground.mix(tint, share * 1.3), ground.mix(tint, share * 0.7));
        let edge = tint.fade(if is_chosen || self.theme.is_stark { 0.95 } else { 0.35 });
        self.lit_plate(plate, edge, tint, lit);
        if lit > 0.5 {
            self.cell(vec2(area.centre().x, area.max.y), 9.0 * (2.0 * lit - 1.0));
        }
    }

    fn lit_plate(&mut self, plate: Sprite, edge: Color, tint: Color, lit: f32) {
        let rim = edge.mix(tint.mix(Color::WHITE, 0.7), lit);
        self.put(plate.rim(rim, 1.4 + 1.6 * lit).glow(tint.fade(0.34 * lit).additive(), 20.0 * lit));
    }

    /// The player's cell, on the left edge of the control that has the focus.
    fn marker(&mut self, area: Area, lit: f32) {
        if lit > 0.5 {
            self.cell(vec2(area.min.x + 1.0, area.centre().y), 10.0 * (2.0 * lit - 1.0));
        }
    }

    /// The player, with its face where there is room for one.
    pub(crate) fn cell(&mut self, at: Vec2, radius: f32) {
        self.cell_in(self.theme.colors.player, at, radius);
    }

    pub(super) fn cell_in(&mut self, color: Color, at: Vec2, radius: f32) {
        let ink = Color::hex(0x082048);
        let body =
            Sprite::circle(at, radius).gradient(color.mix(Color::WHITE, 0.95), color.mix(Color::WHITE, 0.1));
        self.put(
            body.rim(Color::WHITE, (radius * 0.06).max(1.2))
                .glow(color.fade(0.6).additive(), radius * 0.6 + 8.0),
        );
        if radius < 6.0 {
            return;
        }
        let seconds = self.seconds();
        let face = at + vec2(-0.16 * (seconds * 0.6).sin(), 0.07 * (seconds * 0.9).cos()) * radius;
        let open = if (seconds / 4.3).fract() > 0.97 { 0.2 } else { 1.35 };
        for side in [-1.0, 1.0] {
            let eye = face + vec2(side * 0.33, -0.1) * radius;
            self.put(Sprite::circle(eye, radius * 0.16).squash(vec2(1.0, open)).fill(ink));
            self.put(Sprite::circle(eye + vec2(0.045, -0.065 * open) * radius, radius * 0.045 * open));
        }
        self.put(
            Sprite::arc(face + Vec2::Y * radius * 0.2, radius * 0.2, radius * 0.07, 0.3)
                .angle(0.1 * TAU)
                .fill(ink),
        );
    }

    /// Draws a track that is filled to `share`, and gives the point that it is filled to.
    fn bar(&mut self, area: Area, share: f32) -> Vec2 {
        let accent = self.theme.colors.accent;
        let y = area.centre().y;
        let width = area.size().y;
        let from = vec2(area.min.x, y);
        let to = vec2(area.max.x, y);
        let filled = from.lerp(to, share.clamp(0.001, 1.0));
        self.put(Sprite::line(from, to, width / 2.0).fill(self.theme.colors.muted.fade(0.35)));
        self.put(Sprite::line(from, filled, width).fill(accent).glow(accent.fade(0.3).additive(), 9.0));
        filled
    }

    fn switch(&mut self, area: Area, is_on: bool) {
        let colors = &self.theme.colors;
        let round = area.size().y / 2.0;
        let x = if is_on { area.max.x - round } else { area.min.x + round };
        let track = Self::plate(area, round);
        let knob = Sprite::circle(vec2(x, area.centre().y), round - 5.0);
        if is_on {
            let good = colors.food[0];
            self.put(track.fill(good.fade(0.3)).rim(good, 1.6).glow(good.fade(0.25).additive(), 10.0));
            self.put(knob.gradient(Color::WHITE, good));
        } else {
            self.put(track.stroke(colors.muted.fade(0.5), 1.4));
            self.put(knob.stroke(colors.muted, 1.8));
        }
    }

    fn medal(&mut self, area: Area, medal: Medal, is_earned: bool, delay: f32) {
        let colors = self.theme.colors;
        let at = area.centre();
        let radius = area.size().y / 2.0;
        let age = if delay > 0.0 && !self.theme.is_still { self.motion.since_entry - delay } else { 9.0 };
        let shown = if is_earned { ease(age / 0.25) } else { 0.0 };
        if shown < 1.0 {
            let faint = colors.muted.fade(0.4);
            self.put(Sprite::circle(at, radius * 0.92).fill(self.theme.ground(0.4)).rim(faint, 1.3));
            self.icon(medal.icon(), at, radius * 0.42, colors.panel.mix(colors.muted, 0.36));
        }
        if shown <= 0.0 {
            return;
        }
        let gold = colors.gold;
        let size = radius * (shown + 0.6 * shown * (1.0 - shown));
        let disc = Sprite::circle(at, size)
            .gradient(gold.mix(Color::WHITE, 0.35), gold.mix(Color::hex(0xd9822b), 0.5));
        let glow = gold.fade(0.4).additive();
        self.put(disc.rim(gold.mix(Color::WHITE, 0.7), (size * 0.07).max(1.2)).glow(glow, size * 0.6));
        if radius > 20.0 {
            self.put(Sprite::ring(at, size * 0.8, 1.2).fill(Color::hex(0x8a4d12).fade(0.45)));
        }
        self.icon(medal.icon(), at, size * 0.48, Color::hex(0x4a2806));
        let ripple = ease(age / 0.9);
        if ripple < 1.0 {
            self.put(
                Sprite::ring(at, radius * (1.0 + 0.7 * ripple), 2.0).fill(gold.fade(0.7 * (1.0 - ripple))),
            );
        }
    }

    fn node(&mut self, area: Area, state: NodeState, is_boss: bool, lit: f32) {
        let theme = self.theme;
        let at = vec2(area.min.x + Widget::NODE_INSET, area.centre().y);
        let colors = &theme.colors;
        if lit > 0.0 {
            let plate =
                Self::plate(area, area.size().y / 2.0).fill(theme.ground(0.55).mix(colors.accent, 0.08));
            self.put(
                plate.rim(theme.edge(0.55), 1.6).glow(colors.accent.fade(0.14).additive(), 18.0).fade(lit),
            );
        }
        if is_boss {
            let (tint, glow) = match state {
                NodeState::Locked => (colors.threat[0].mix(colors.panel, 0.35), 0.12),
                NodeState::Open => (colors.threat[0], 0.5),
                NodeState::Finished => (colors.gold, 0.4),
            };
            let thorns = Sprite::star(at, Widget::NODE_RADIUS + 13.0, 10, 0.7).angle(self.seconds() * 0.15);
            self.put(
                thorns
                    .fill(tint.mix(colors.panel, 0.45))
                    .rim(tint, 1.8)
                    .glow(tint.fade(glow).additive(), 18.0),
            );
        }
        let orb = Sprite::circle(at, Widget::NODE_RADIUS);
        let glowing = |tint: Color, share: f32| {
            let body = orb.gradient(colors.water[1], colors.water[2].mix(tint, share * 0.3));
            body.rim(tint.mix(Color::WHITE, 0.35), 2.5).glow(tint.fade(share).additive(), 20.0)
        };
        self.put(match state {
            NodeState::Locked => orb.fill(colors.panel).rim(colors.muted.fade(0.4), 1.4),
            NodeState::Open => glowing(colors.text, 0.2),
            NodeState::Finished => glowing(colors.accent, 0.42),
        });
        if lit > 0.5 {
            let orbit = Widget::NODE_RADIUS + 8.0;
            let angle = self.seconds() * 1.4;
            let trail = Sprite::arc(at, orbit + 1.0, 2.0, 0.3).angle(angle - 0.3 * TAU);
            self.put(trail.fill(colors.player.fade(0.6 * lit)));
            self.cell(at + Vec2::from_angle(angle) * orbit, 7.0 * lit);
        }
    }
}
