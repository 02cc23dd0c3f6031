//! The pictures of the Descent's screens, and of the seats.

use glam::{FloatExt, Vec2, vec2};
use plinkton_scene::{Colors, crest, draw_emblem, seat_color};
use render_api::{Color, Sprite};
use sim_core::Mutation;
use sim_core::level::Palette;

use super::{Area, Icon, Ink, Painter};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Token {
    Emblem {
        mutation: Mutation,
        rank: u8,
        is_faint: bool,
    },
    /// The place of an emblem that is not there.
    Socket {
        is_locked: bool,
    },
    Pearl(Ink),
    /// The player, filling this share of its area.
    Cell(f32),
    /// The player of a seat, with its crest.
    Seat(usize),
    /// So many rounds won by a side, of so many that it needs.
    Wins {
        side: usize,
        won: u32,
        needed: u32,
    },
    /// The water of a demonstration, which its screen fills.
    Tank(Palette),
    /// Mass, as shares of the way from the least to the most: as it is, and once a price is paid.
    Mass {
        now: f32,
        after: f32,
    },
    /// The rooms of a run, of which so many are behind. `bosses` has a bit for each step, from the lowest.
    Route {
        steps: u32,
        behind: u32,
        bosses: u64,
    },
    /// A note of a tune: how high it is and how loudly it sounds, both from 0 to 1.
    Note {
        height: f32,
        ringing: f32,
    },
}

impl Painter<'_> {
    pub(super) fn token(&mut self, token: Token, area: Area) {
        let theme = self.theme;
        let at = area.centre();
        let radius = area.size().min_element() / 2.0;
        match token {
            Token::Emblem { mutation, rank, is_faint } => {
                let opacity = self.opacity * if is_faint { 0.42 } else { 1.0 };
                let centre = (at + self.shift) * self.unit;
                draw_emblem(self.frame, mutation, rank, centre, radius * self.unit, opacity);
            }
            Token::Socket { is_locked } => {
                let faint = theme.colors.muted.fade(0.35);
                self.put(Sprite::circle(at, radius * 0.86).fill(theme.ground(0.5)).rim(faint, 1.3));
                if is_locked {
                    self.icon(Icon::Lock, at, radius * 0.36, theme.colors.panel.mix(theme.colors.muted, 0.6));
                }
            }
            Token::Pearl(ink) => self.pearl(at, radius * 0.8, theme.ink(ink)),
            Token::Cell(share) => self.cell(at, radius * share),
            Token::Seat(seat) => {
                let at = at + Vec2::Y * radius * 0.34;
                let lean = 0.12 * (self.seconds() * 1.7 + seat as f32).sin();
                crest(seat, at, radius * 0.64, lean).for_each(|sprite| self.put(sprite));
                self.cell_in(seat_color(seat), at, radius * 0.64);
            }
            Token::Wins { side, won, needed } => {
                for (round, cell) in (0..).zip(area.grid(needed as usize, 1, 0.0)) {
                    if round < won {
                        self.pearl(cell.centre(), radius * 0.85, seat_color(side));
                    } else {
                        self.put(
                            Sprite::ring(cell.centre(), radius * 0.75, 1.5)
                                .fill(theme.colors.muted.fade(0.6)),
                        );
                    }
                }
            }
            Token::Tank(palette) => {
                let colors = Colors::of(palette);
                let water = if theme.is_stark { colors.high_contrast() } else { colors }.water;
                let plate = Self::plate(area, 10.0).gradient(water[1], water[2]);
                self.put(plate.rim(colors.accent.fade(0.3), 1.2));
            }
            Token::Mass { now, after } => self.mass(area, now, after),
            Token::Route { steps, behind, bosses } => self.route(area, steps, behind, bosses),
            Token::Note { height, ringing } => {
                let size = radius.min(area.size().y / 5.0) * (1.0 - 0.5 * height);
                let place = at.with_y((area.max.y - size).lerp(area.min.y + size, height));
                let tint = theme.colors.food[0].mix(theme.colors.food[1], height);
                let note = Sprite::circle(place, size * (1.0 + 0.4 * ringing));
                let glow = tint.fade(0.25 + 0.5 * ringing).additive();
                self.put(note.gradient(Color::WHITE, tint).glow(glow, 8.0 + 14.0 * ringing));
            }
        }
    }

    fn pearl(&mut self, at: Vec2, radius: f32, tint: Color) {
        let body = Sprite::circle(at, radius).gradient(tint.mix(Color::WHITE, 0.85), tint);
        self.put(body.rim(tint.mix(Color::WHITE, 0.6), 1.2).glow(tint.fade(0.4).additive(), radius * 0.8));
        self.put(Sprite::circle(at + vec2(0.32, -0.38) * radius, radius * 0.22).soft(radius * 0.15));
    }

    /// What would be paid is hollow.
    fn mass(&mut self, area: Area, now: f32, after: f32) {
        let colors = self.theme.colors;
        let width = area.size().y;
        let track = area.inset(width / 2.0, width / 2.0);
        let point = |share: f32| track.min.lerp(track.max, share.clamp(0.001, 1.0));
        self.put(
            Sprite::line(track.min, track.max, width)
                .fill(self.theme.ground(0.7))
                .rim(self.theme.edge(0.3), 1.2),
        );
        if after < now {
            let price = Sprite::line(track.min, point(now), width).fill(colors.gold.fade(0.18));
            self.put(price.rim(colors.gold, 1.6));
        }
        let left = Sprite::line(track.min, point(after), width);
        let glow = colors.player.fade(0.35).additive();
        self.put(left.gradient(colors.player.mix(Color::WHITE, 0.5), colors.player).glow(glow, 9.0));
    }

    /// The player stands on the first room that is not behind.
    fn route(&mut self, area: Area, steps: u32, behind: u32, bosses: u64) {
        let colors = self.theme.colors;
        let radius = (area.size().y / 2.0).min(area.size().x / steps as f32 / 2.0);
        let line = area.inset(radius, area.size().y / 2.0);
        let place =
            |step: u32| line.min.lerp(line.max, step.min(steps - 1) as f32 / (steps - 1).max(1) as f32);
        self.put(Sprite::line(line.min, line.max + 0.01, 2.0).fill(colors.muted.fade(0.35)));
        self.put(Sprite::line(line.min, place(behind) + 0.01, 3.0).fill(colors.accent));
        for step in 0..steps {
            let is_boss = bosses.checked_shr(step).is_some_and(|bits| bits & 1 == 1);
            let (shape, tint) = match is_boss {
                true if step < behind => (Sprite::star(place(step), radius, 8, 0.62), colors.gold),
                true => (Sprite::star(place(step), radius, 8, 0.62), colors.threat[0]),
                false => (Sprite::circle(place(step), radius * 0.42), colors.accent),
            };
            self.put(if step < behind {
                shape.fill(tint).glow(tint.fade(0.35).additive(), 8.0)
            } else {
                shape.fill(colors.panel).rim(tint.fade(0.75), 1.5)
            });
        }
        if behind < steps {
            self.cell(place(behind), radius * 0.62);
        }
    }
}
