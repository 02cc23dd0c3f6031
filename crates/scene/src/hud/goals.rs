//! The goals and the clock: a row of dials, each with its figure and its word.

use std::f32::consts::FRAC_PI_2;

use arrayvec::ArrayVec;
use glam::Vec2;
use plinkton_text::{self as words, Clock, Number};
use render_api::{Anchor, Color, Sprite, TextStyle};
use sim_core::level::{Group, Kind, Level};
use sim_core::{Outcome, Quota, Rect, TICK_RATE};

use super::text::{Line, line};
use super::{GOALS_HEIGHT, Hud, MARGIN, STATUS_HEIGHT, boss, status};
use crate::camera::around;
use crate::cues::LAST_SECONDS;
use crate::effects::Moments;
use crate::fight::Fight;
use crate::palette::pale;

const DIAL: f32 = 19.0;
/// The room left of the first dial, between a dial and its text, and after the text.
const PADDING: [f32; 3] = [9.0, 10.0, 20.0];

#[derive(Clone, Copy, PartialEq)]
enum Icon {
    Food,
    Star,
    Clock,
    Points,
    /// The goal is met.
    Tick,
}

struct Gauge {
    icon: Icon,
    color: Color,
    /// How much of the dial is filled.
    share: f32,
    figure: Line,
    /// The figure at its widest, so that the row keeps still as it counts.
    widest: Line,
    word: &'static str,
    pop: f32,
}

/// Whether all that there is to shatter is a boss, whose health says it better than a count does.
fn wants_only_bosses(level: &Level) -> bool {
    let counts = |group: &&Group| group.kind == Kind::Avoid && level.goal.counts(group);
    level.groups.iter().filter(counts).all(|group| group.boss.is_some())
}

fn gauges(hud: &Hud, moments: &Moments, has_boss: bool) -> ArrayVec<Gauge, 5> {
    let drawing = &*hud.drawing;
    let tally = hud.drawing.world.tally();
    let colors = hud.drawing.colors;
    let share = |quota: Quota, needed: u32| quota.done as f32 / needed.max(1) as f32;
    let zeros = |text: &str| {
        let mut zeros = Line::default();
        text.chars().for_each(|sign| zeros.add(if sign.is_ascii_digit() { '0' } else { sign }));
        zeros
    };
    let count = |quota: Quota, icon, color, word, moment| {
        let needed = quota.needed?;
        let [done, all] = [quota.done.min(needed), needed].map(|count| Number(count.into()));
        Some(Gauge {
            icon: if quota.left() == 0 { Icon::Tick } else { icon },
            share: share(quota, needed),
            figure: line(format_args!("{done} / {all}")),
            widest: zeros(&line(format_args!("{all} / {all}"))),
            pop: drawing.pop(moment, 0.3),
            color,
            word,
        })
    };
    let clock = |seconds: u32, share, color, word| {
        let figure = line(Clock(seconds.into()));
        Gauge { icon: Icon::Clock, widest: zeros(&figure), figure, pop: 0.0, share, color, word }
    };
    let played = tally.survive.done;
    let survive = tally.survive.needed.map(|needed| {
        let gauge = clock(
            tally.survive.left().div_ceil(TICK_RATE),
            share(tally.survive, needed),
            colors.accent,
            words::hud_survive(),
        );
        Gauge { icon: if tally.survive.left() == 0 { Icon::Tick } else { Icon::Clock }, ..gauge }
    });
    let time = match tally.time_limit {
        Some(limit) => {
            let left = limit.saturating_sub(played);
            let is_urgent =
                left <= 2 * LAST_SECONDS * TICK_RATE && drawing.world.room_outcome() != Outcome::Won;
            let color = if is_urgent { pale(colors.threat[0], 0.25) } else { colors.accent };
            let gauge = clock(
                left.div_ceil(TICK_RATE),
                left as f32 / limit.max(1) as f32,
                color,
                words::hud_time_left(),
            );
            let beats = is_urgent && !drawing.look.reduced_motion;
            Some(Gauge {
                pop: if beats { ((left % TICK_RATE) as f32 / TICK_RATE as f32).powi(4) } else { 0.0 },
                ..gauge
            })
        }
        None => survive.is_none().then(|| clock(played / TICK_RATE, 0.0, colors.muted, words::hud_time())),
    };
    let bites = count(tally.collect, Icon::Food, colors.food[0], words::hud_eat(), moments.bite);
    let shatters = count(tally.shatter, Icon::Star, colors.gold, words::hud_shatter(), moments.shatter);
    let scored = moments.bite.max(moments.shatter);
    let points = count(tally.score, Icon::Points, pale(colors.gold, 0.3), words::hud_score(), scored);
    let shatters = shatters.filter(|_| !(has_boss && wants_only_bosses(drawing.world.level())));
    [bites, shatters, points, survive, time].into_iter().flatten().collect()
}

pub(super) fn draw(hud: &mut Hud, moments: &Moments, fight: Option<&Fight>) -> Rect {
    let gauges = gauges(hud, moments, fight.is_some());
    let colors = hud.drawing.colors;
    let styles = |scale: f32| {
        let style = |size: f32, color| TextStyle::new(size * scale, color).anchor(Anchor::Middle);
        [style(24.0, colors.text), style(13.5, colors.muted).tracking(0.07)]
    };
    let width = |gauge: &Gauge| {
        let [figure, word] = styles(1.0);
        2.0 * DIAL
            + PADDING[1]
            + hud.measure(&gauge.widest, figure).x.max(hud.measure(gauge.word, word).x)
            + PADDING[2]
    };
    let widths: ArrayVec<f32, 5> = gauges.iter().map(width).collect();
    let (corners, top) = if hud.is_narrow() {
        (0.0, MARGIN + STATUS_HEIGHT + 8.0)
    } else {
        (status::WIDTH + 12.0, MARGIN - 6.0)
    };
    let whole = PADDING[0] + fight.map_or(0.0, |_| boss::WIDTH) + widths.iter().sum::<f32>();
    let scale = ((hud.size.x - 2.0 * (MARGIN + corners)) / whole).min(1.0);
    let area =
        around(Vec2::new(hud.size.x / 2.0, top + GOALS_HEIGHT / 2.0), Vec2::new(whole, GOALS_HEIGHT) * scale);
    hud.panel(area, GOALS_HEIGHT / 2.0, 1.0);
    let mut left = Vec2::new(area.min.x + PADDING[0] * scale, top + GOALS_HEIGHT / 2.0);
    if let Some(fight) = fight {
        boss::draw(hud, fight, left, scale);
        left.x += boss::WIDTH * scale;
    }
    for (gauge, width) in gauges.iter().zip(widths) {
        let [figure, word] = styles(scale);
        draw_dial(hud, gauge, left + Vec2::X * DIAL * scale, DIAL * scale * (1.0 + 0.2 * gauge.pop));
        hud.text(&gauge.figure, left + Vec2::new(2.0 * DIAL + PADDING[1], -8.0) * scale, figure);
        hud.text(gauge.word, left + Vec2::new(2.0 * DIAL + PADDING[1], 14.0) * scale, word);
        left.x += width * scale;
    }
    area
}

fn draw_dial(hud: &mut Hud, gauge: &Gauge, at: Vec2, radius: f32) {
    let color = gauge.color;
    let width = radius * 0.2;
    hud.put(Sprite::ring(at, radius, width).fill(color.fade(0.2)));
    if gauge.share > 0.0 {
        hud.put(Sprite::arc(at, radius, width, gauge.share).angle(-FRAC_PI_2).fill(color));
    }
    let mut strokes = |points: [[f32; 2]; 3]| {
        let [first, corner, last] = points.map(|point| at + Vec2::from(point) * radius);
        for end in [first, last] {
            hud.put(Sprite::line(corner, end, width * 0.8).fill(color));
        }
    };
    match gauge.icon {
        Icon::Clock => strokes([[0.0, -0.45], [0.0, 0.0], [0.3, 0.2]]),
        Icon::Tick => strokes([[-0.36, 0.02], [-0.1, 0.28], [0.38, -0.26]]),
        Icon::Points => {
            for way in [Vec2::X, Vec2::Y].map(|axis| axis * radius * 0.38) {
                hud.put(Sprite::line(at - way, at + way, width).fill(color));
            }
        }
        Icon::Food => hud.put(Sprite::circle(at, radius * 0.42).gradient(Color::WHITE, color)),
        Icon::Star => hud.put(Sprite::star(at, radius * 0.6, 5, 0.5).rotation(Vec2::NEG_Y).fill(color)),
    }
}
