//! Small signs, drawn from strokes.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Vec2, vec2};
use plinkton_formats::Medals;
use plinkton_text as words;
use render_api::{Color, Sprite};

use super::Painter;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Icon {
    Left,
    Right,
    Play,
    Pause,
    Restart,
    /// A frame, or a mark, back or on.
    Step(i8),
    Skip(i8),
    Minus,
    Plus,
    Check,
    Cross,
    Heart,
    Star,
    Lock,
    Download,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Medal {
    Finish,
    Unhurt,
    Par,
}

impl Medal {
    pub(crate) const ALL: [Self; 3] = [Self::Finish, Self::Unhurt, Self::Par];

    pub(crate) fn is_in(self, medals: Medals) -> bool {
        [medals.finish, medals.unhurt, medals.par][self as usize]
    }

    pub(crate) fn label(self) -> &'static str {
        [words::finish(), words::unhurt(), words::par()][self as usize]
    }

    pub(super) fn icon(self) -> Icon {
        [Icon::Check, Icon::Heart, Icon::Star][self as usize]
    }
}

impl Painter<'_> {
    /// Draws an icon that reaches `radius` from its centre.
    pub(super) fn icon(&mut self, icon: Icon, centre: Vec2, radius: f32, color: Color) {
        let at = |x: f32, y: f32| centre + vec2(x, y) * radius;
        let wide =
            |[ax, ay, bx, by]: [f32; 4], width: f32| Sprite::line(at(ax, ay), at(bx, by), width * radius);
        let line = |ends| wide(ends, 0.34);
        let parts: &[Sprite] = match icon {
            Icon::Left => &[line([0.3, -0.75, -0.45, 0.0]), line([-0.45, 0.0, 0.3, 0.75])],
            Icon::Right => &[line([-0.3, -0.75, 0.45, 0.0]), line([0.45, 0.0, -0.3, 0.75])],
            Icon::Play => &[Sprite::polygon(at(-0.1, 0.0), radius * 1.1, 3)],
            Icon::Pause => &[wide([-0.45, -0.65, -0.45, 0.65], 0.44), wide([0.45, -0.65, 0.45, 0.65], 0.44)],
            Icon::Restart => &[
                Sprite::arc(centre, radius, radius * 0.3, 0.78).angle(-FRAC_PI_2),
                Sprite::polygon(at(-0.05, -0.85), radius * 0.55, 3).angle(PI),
            ],
            Icon::Step(way) => {
                let way = f32::from(way);
                let head = Sprite::polygon(at(0.15 * way, 0.0), radius * 0.85, 3).rotation(Vec2::X * way);
                &[head, line([-0.75 * way, -0.6, -0.75 * way, 0.6])]
            }
            Icon::Skip(way) => {
                let head = |x: f32| Sprite::polygon(at(x * f32::from(way), 0.0), radius * 0.75, 3);
                &[-0.6, 0.4].map(|x| head(x).rotation(Vec2::X * f32::from(way)))
            }
            Icon::Download => &[
                line([0.0, -0.9, 0.0, 0.3]),
                line([-0.5, -0.15, 0.0, 0.35]),
                line([0.5, -0.15, 0.0, 0.35]),
                line([-0.8, 0.9, 0.8, 0.9]),
            ],
            Icon::Minus => &[line([-0.75, 0.0, 0.75, 0.0])],
            Icon::Plus => &[line([-0.75, 0.0, 0.75, 0.0]), line([0.0, -0.75, 0.0, 0.75])],
            Icon::Check => &[wide([-0.75, 0.05, -0.22, 0.58], 0.42), wide([-0.22, 0.58, 0.78, -0.55], 0.42)],
            Icon::Cross => &[line([-0.65, -0.65, 0.65, 0.65]), line([-0.65, 0.65, 0.65, -0.65])],
            Icon::Heart => &[
                Sprite::circle(at(-0.42, -0.26), radius * 0.6),
                Sprite::circle(at(0.42, -0.26), radius * 0.6),
                Sprite::polygon(at(0.0, 0.16), radius * 0.85, 4),
            ],
            Icon::Star => &[Sprite::star(at(0.0, 0.06), radius * 1.2, 5, 0.5).angle(-FRAC_PI_2)],
            Icon::Lock => &[
                Sprite::arc(at(0.0, -0.35), radius * 0.58, radius * 0.24, 0.62).angle(PI * 0.88),
                Sprite::rounded_box(at(0.0, 0.38), vec2(0.78, 0.58) * radius, radius * 0.2),
            ],
        };
        parts.iter().for_each(|part| self.put(part.fill(color)));
    }
}
