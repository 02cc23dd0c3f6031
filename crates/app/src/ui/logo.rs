//! The name of the game, in tubes of light. A bite bounces on its i, and the player is its o.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Vec2, vec2};
use render_api::{Color, Sprite};

use super::{Area, Painter, ease};

/// The middle of a stroke, measured in heights of a small letter from the left end of the letter's baseline.
#[derive(Clone, Copy)]
enum Stroke {
    Line([f32; 2], [f32; 2]),
    /// Centre, radius, the angle that it starts at, and its share of a turn.
    Bow([f32; 2], f32, f32, f32),
}

use Stroke::{Bow, Line};

const N: &[Stroke] =
    &[Line([0.0, 0.0], [0.0, -1.0]), Bow([0.42, -0.58], 0.42, PI, 0.5), Line([0.84, -0.58], [0.84, 0.0])];

/// Each letter's place and strokes.
const LETTERS: [(f32, &[Stroke]); 8] = [
    (
        0.0,
        &[
            Line([0.0, 0.0], [0.0, -1.58]),
            Line([0.0, -1.58], [0.44, -1.58]),
            Bow([0.44, -1.1], 0.48, -FRAC_PI_2, 0.5),
            Line([0.0, -0.62], [0.44, -0.62]),
        ],
    ),
    (1.4, &[Line([0.0, -1.62], [0.0, -0.3]), Bow([0.3, -0.3], 0.3, FRAC_PI_2, 0.25)]),
    (2.14, &[Line([0.0, 0.0], [0.0, -0.92])]),
    (2.7, N),
    (
        4.1,
        &[Line([0.0, 0.0], [0.0, -1.62]), Line([0.0, -0.38], [0.68, -1.0]), Line([0.28, -0.6], [0.74, 0.0])],
    ),
    (
        5.22,
        &[
            Line([0.22, -1.44], [0.22, -0.34]),
            Bow([0.56, -0.34], 0.34, FRAC_PI_2, 0.25),
            Line([0.0, -1.0], [0.56, -1.0]),
        ],
    ),
    (6.74, &[]),
    (7.72, N),
];
const I: usize = 2;
const O: usize = 6;
/// The size of the whole, with the bite at the top of its bounce, and where the first baseline starts in it.
const SIZE: Vec2 = vec2(8.9, 2.3);
const ORIGIN: Vec2 = vec2(0.17, 2.05);
const TUBE: f32 = 0.29;
const BOUNCE_SECONDS: f32 = 1.5;

impl Painter<'_> {
    pub(super) fn logo(&mut self, area: Area) {
        let colors = self.theme.colors;
        let seconds = self.seconds();
        let size = (area.size() / SIZE).min_element();
        let place = |letter: usize| {
            let swell = 0.035 * (seconds * 1.3 - letter as f32 * 0.7).sin();
            area.centre() + (ORIGIN - SIZE / 2.0 + vec2(LETTERS[letter].0, swell)) * size
        };
        let tint = |letter: usize| colors.food[0].mix(colors.player, letter as f32 / 7.0);
        // Each coat goes over all the strokes before the next, so that they fuse where they meet.
        for coat in 0..4 {
            for (letter, (_, strokes)) in LETTERS.iter().enumerate() {
                let tint = tint(letter);
                let (width, color, softness) = match coat {
                    0 => (TUBE * 1.5, tint.fade(0.26).additive(), 0.62),
                    1 => (TUBE, tint.mix(Color::WHITE, 0.78), 0.0),
                    2 => (TUBE - 0.07, tint.mix(colors.panel, 0.22), 0.0),
                    _ => (TUBE - 0.19, tint.mix(Color::WHITE, 0.5), 0.11),
                };
                for stroke in *strokes {
                    self.put(tube(*stroke, place(letter), size, width).fill(color).soft(softness * size));
                }
            }
        }

        self.cell(place(O) + vec2(0.0, -0.5) * size, 0.64 * size);

        let food = colors.food[0];
        let phase = (seconds / BOUNCE_SECONDS).fract();
        let landing = place(I) + vec2(0.0, -1.28) * size;
        let bite = Sprite::circle(landing - Vec2::Y * 2.0 * phase * (1.0 - phase) * size, 0.21 * size);
        let glow = food.fade(0.5).additive();
        self.put(
            bite.fill(food.fade(0.35)).rim(food.mix(Color::WHITE, 0.4), 0.04 * size).glow(glow, 0.3 * size),
        );
        self.put(Sprite::circle(bite.centre, 0.08 * size));
        let ripple = Sprite::ring(landing, (0.2 + 0.7 * ease(phase)) * size, 1.6);
        self.put(ripple.fill(food.fade(0.6 * (1.0 - phase).powi(2))));
    }
}

fn tube(stroke: Stroke, origin: Vec2, size: f32, width: f32) -> Sprite {
    let at = |point: [f32; 2]| origin + Vec2::from(point) * size;
    match stroke {
        Line(from, to) => Sprite::line(at(from), at(to), width * size),
        Bow(centre, radius, start, sweep) => {
            Sprite::arc(at(centre), (radius + width / 2.0) * size, width * size, sweep).angle(start)
        }
    }
}
