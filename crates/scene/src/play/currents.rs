//! Moving water, shown by streaks that it carries.

use std::f32::consts::PI;

use arrayvec::ArrayVec;
use glam::{FloatExt, Vec2};
use render_api::{Color, Sprite};
use sim_core::level::Flow;
use sim_core::limits::MAX_CURRENTS;
use sim_core::{Presence, Rect};

use crate::dice::Dice;
use crate::drawing::{Drawing, dashes, haze};
use crate::palette::{light, pale};

/// Each square of this side has one streak at a time.
const CELL: f32 = 74.0;
const MOST_CELLS: f32 = 900.0;
/// The seconds that a streak lives.
const LIFE: f32 = 1.6;
/// Streaks go no faster than this, or they would be a blur.
const TOP_SPEED: f32 = 320.0;
const SEGMENTS: i32 = 3;
/// The width over which a stream's tint fades, centred on its edge, and over which its streaks do, inside it.
const FEATHER: f32 = 90.0;
const STREAK_FEATHER: f32 = 45.0;
/// Each stretch of a stream's edge this long has one wisp at a time, which lives this many seconds.
const WISP_PITCH: f32 = 85.0;
const WISP_LIFE: f32 = 3.4;

/// A current that shows, and how much.
struct Current {
    flow: Flow,
    solidity: f32,
}

pub(super) fn draw(drawing: &mut Drawing) {
    let world = drawing.world;
    let mut currents = ArrayVec::<_, MAX_CURRENTS>::new();
    for (index, current) in world.level().currents.iter().enumerate().take(MAX_CURRENTS) {
        let presence = world.current_presence(index);
        if let Presence::Coming(done) = presence {
            draw_ghost(drawing, current.flow, done);
        }
        currents.extend(
            (presence != Presence::Absent)
                .then(|| Current { flow: current.flow, solidity: solidity(presence) }),
        );
    }
    let currents = &currents[..];
    if currents.is_empty() {
        return;
    }
    let arena = Rect::sized(drawing.world.level().arena.size);
    for current in currents {
        let color = drawing.colors.accent.fade(current.solidity);
        match current.flow {
            Flow::Stream { area, velocity } => draw_band(drawing, area, velocity, color),
            Flow::Whirl { at, radius, .. } => {
                drawing.put_behind(
                    Sprite::circle(at, radius * 0.9).fill(light(color, 0.05)).soft(radius * 0.25),
                );
                drawing.put_behind(haze(at, radius * 0.6, drawing.colors.panel.fade(0.7 * current.solidity)));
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

/// How much of a current shows, from 0 to 1. One that does nothing never looks whole.
fn solidity(presence: Presence) -> f32 {
    match presence {
        Presence::Present => 1.0,
        Presence::Coming(done) => 0.1 + 0.6 * done,
        Presence::Going(done) => 0.8 * (1.0 - done),
        _ => 0.0,
    }
}

/// The outline of water that is about to move. It gives way to the streaks as they come.
fn draw_ghost(drawing: &mut Drawing, flow: Flow, done: f32) {
    let color = light(drawing.colors.accent, 0.55 * (6.0 * done.min(1.0 - done)).min(1.0));
    let width = drawing.stroke(2.0);
    match flow {
        Flow::Stream { area, .. } => {
            let outline = Sprite::rounded_box(area.min.midpoint(area.max), area.size() / 2.0, 12.0);
            drawing.put(outline.stroke(color, width));
        }
        Flow::Whirl { at, radius, .. } => {
            dashes(at, radius, width, 24, drawing.seconds * 0.3)
                .for_each(|dash| drawing.put(dash.fill(color)));
        }
        _ => {}
    }
}

/// A tint shows where a stream ends, which one that fills the arena does not.
fn draw_band(drawing: &mut Drawing, area: Rect, velocity: Vec2, color: Color) {
    let arena = drawing.world.level().arena.size;
    if area.contains(Vec2::ZERO) && area.contains(arena) {
        return;
    }
    let feather = FEATHER.min(area.size().min_element());
    // Where it meets the arena's border it does not end, so it fades only beyond that.
    let min = Vec2::select(area.min.cmple(Vec2::ZERO), area.min - feather / 2.0, area.min);
    let max = Vec2::select(area.max.cmpge(arena), area.max + feather / 2.0, area.max);
    let band = Sprite::rounded_box(min.midpoint(max), (max - min) / 2.0, feather / 2.0);
    drawing.put_behind(band.fill(light(color, 0.05)).soft(feather));

    let near = drawing.visible.grown(2.0 * WISP_PITCH);
    let heading = velocity.normalize_or(Vec2::X);
    for (axis, along) in [(0, 1), (1, 0)] {
        let [first, last] = [area.min.max(near.min), area.max.min(near.max)]
            .map(|end| (end[along] / WISP_PITCH).round() as i32);
        for (edge, inward) in [(area.min[axis], 1.0), (area.max[axis], -1.0)] {
            if edge <= near.min[axis].max(0.0) || edge >= near.max[axis].min(arena[axis]) {
                continue;
            }
            for index in first..last {
                let dice = Dice::new(edge.to_bits()).of(index).of(inward as i32);
                let stretch = Vec2::AXES[axis] * (edge + inward * feather * 0.15)
                    + Vec2::AXES[along] * (index as f32 + 0.5) * WISP_PITCH;
                draw_wisp(drawing, dice, stretch, heading, feather, color);
            }
        }
    }
}

/// A long smear of light that drifts with the water near `place`, and frays the straight edge there.
fn draw_wisp(drawing: &mut Drawing, mut dice: Dice, place: Vec2, heading: Vec2, feather: f32, color: Color) {
    let lives = drawing.seconds / WISP_LIFE + dice.roll();
    let age = lives.fract();
    let mut dice = dice.of(lives as i32);
    let at = place + (dice.point() - 0.5) * feather * 0.6 + heading * (age - 0.5) * feather;
    let size = Vec2::new(dice.between(0.9, 1.6), dice.between(0.2, 0.42)) * feather;
    let lean = Vec2::from_angle(dice.between(-0.14, 0.14));
    let wisp = haze(at, 1.0, light(color, 0.06 * (age * PI).sin()));
    drawing.put_behind(wisp.squash(size).rotation(heading.rotate(lean)));
}

/// From 0 on the edge of the moving water to 1 well inside it.
fn immersion(currents: &[Current], at: Vec2) -> f32 {
    let depth = |current: &Current| match current.flow {
        Flow::Stream { area, .. } => {
            (at - area.min).min(area.max - at).min_element()
                / STREAK_FEATHER.min(area.size().min_element() / 4.0)
        }
        flow => f32::from(flow.velocity_at(at) != Vec2::ZERO),
    };
    currents.iter().map(|current| depth(current).saturate() * current.solidity).fold(0.0, f32::max)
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
    let strength = (age * PI).sin() * (0.26 + speed / 1600.0) * immersion(currents, head);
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
