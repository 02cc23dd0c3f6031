//! Moving water, shown by streaks that it carries.

use std::f32::consts::PI;

use glam::Vec2;
use render_api::Sprite;
use sim_core::Rect;
use sim_core::level::{Current, Flow};

use crate::dice::Dice;
use crate::drawing::{Drawing, haze};
use crate::palette::{light, pale};

/// Each square of this side has one streak at a time.
const CELL: f32 = 74.0;
const MOST_CELLS: f32 = 900.0;
/// The seconds that a streak lives.
const LIFE: f32 = 1.6;
/// Streaks go no faster than this, or they would be a blur.
const TOP_SPEED: f32 = 320.0;
const SEGMENTS: i32 = 3;

pub(super) fn draw(drawing: &mut Drawing) {
    let currents = &drawing.world.level().currents[..];
    if currents.is_empty() {
        return;
    }
    let arena = Rect::sized(drawing.world.level().arena.size);
    let color = drawing.colors.accent;
    for current in currents {
        match current.flow {
            // A tint shows where a stream ends, which one that fills the arena does not.
            Flow::Stream { area, .. } if !(area.contains(arena.min) && area.contains(arena.max)) => {
                let band = Sprite::rounded_box(area.min.midpoint(area.max), area.size() / 2.0, 0.0);
                drawing.put_behind(band.fill(light(color, 0.045)).soft(16.0));
            }
            Flow::Whirl { at, radius, .. } => {
                drawing.put_behind(
                    Sprite::circle(at, radius * 0.9).fill(light(color, 0.05)).soft(radius * 0.25),
                );
                drawing.put_behind(haze(at, radius * 0.6, drawing.colors.panel.fade(0.7)));
            }
            _ => {}
        }
    }

    let near = drawing.visible.grown(TOP_SPEED * LIFE / 2.0);
    let min = near.min.max(arena.min);
    let max = near.max.min(arena.max);
    let cell = CELL.max(((drawing.visible.size().min(arena.max)).element_product() / MOST_CELLS).sqrt());
    let first = (min / cell).as_ivec2();
    let last = (max / cell).as_ivec2();
    for y in first.y..=last.y {
        for x in first.x..=last.x {
            let mut dice = Dice::new(x as u32).of(y);
            let lives = drawing.seconds / LIFE + dice.roll();
            let home = (Vec2::new(x as f32, y as f32) + dice.of(lives as i32).point()) * cell;
            draw_streak(drawing, currents, home, lives.fract());
        }
    }
}

/// A streak passes `home` halfway through its life. Its head is its bright end, so a still one shows the way too.
fn draw_streak(drawing: &mut Drawing, currents: &[Current], home: Vec2, age: f32) {
    let flow = |at| {
        currents.iter().map(|current| current.flow.velocity_at(at)).sum::<Vec2>().clamp_length_max(TOP_SPEED)
    };
    let carried = |at: Vec2, seconds: f32| at + flow(at + flow(at) * seconds / 2.0) * seconds;
    if flow(home) == Vec2::ZERO {
        return;
    }
    let mut head = (0..3).fold(home, |at, _| carried(at, (age - 0.5) * LIFE / 3.0));
    let speed = flow(head).length();
    if speed < 4.0
        || !drawing.shows(head, CELL)
        || !Rect::sized(drawing.world.level().arena.size).contains(head)
    {
        return;
    }
    let color = pale(drawing.colors.accent, 0.3);
    let strength = (age * PI).sin() * (0.26 + speed / 1600.0);
    let seconds = (8.0 + speed * 0.07) / speed;
    drawing.put(Sprite::circle(head, drawing.stroke(1.7)).fill(light(color, strength)));
    for segment in 0..SEGMENTS {
        let tail = carried(head, -seconds);
        let left = 1.0 - segment as f32 / SEGMENTS as f32;
        let (along, length) = (tail - head).normalize_and_length();
        let half = Vec2::new(length, drawing.stroke(0.8 + 1.4 * left)) / 2.0;
        let piece = Sprite::rounded_box(head.midpoint(tail), half, 0.0).rotation(along);
        drawing.put(piece.fill(light(color, strength * left * 0.8)));
        head = tail;
    }
}
