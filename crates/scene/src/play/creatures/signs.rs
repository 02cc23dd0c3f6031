//! What any threat tells of its health and its attacks, with or without a species.

use std::f32::consts::TAU;

use glam::{FloatExt, Vec2};
use render_api::{Color, LayerId, Sprite};
use sim_core::level::{Behaviour, Group, Health, Span, Weakness};
use sim_core::{Creature, Phase};

use super::heft;
use crate::drawing::{Drawing, chevron, dashes, ease_out};
use crate::palette::{bloom, light, pale};
use crate::play::bodies::Figure;

const STREAKS: u32 = 64;
/// With more health than this, a pip stands for several blows.
const MOST_PIPS: u32 = 8;
/// The turn from one streak to the next, which never lines them up.
const GOLDEN_ANGLE: f32 = 2.399_963;

/// Whether a group's bodies give warnings, which a crowd's look would leave out.
#[inline]
pub(in crate::play) fn warns(group: &Group) -> bool {
    matches!(group.weakness, Weakness::Size(_) | Weakness::Carom)
        || eats(group)
        || group.behaviours.iter().any(|it| matches!(it, Behaviour::Lunge { .. } | Behaviour::Inhale { .. }))
}

#[inline]
fn eats(group: &Group) -> bool {
    group.behaviours.iter().any(|it| matches!(it, Behaviour::Eat { .. }))
}

/// How far from a body its inhaling shows.
pub(in crate::play) fn draught(group: &Group) -> f32 {
    let range =
        |behaviour: &Behaviour| if let Behaviour::Inhale { range, .. } = *behaviour { range } else { 0.0 };
    group.behaviours.iter().map(range).fold(0.0, f32::max)
}

/// Draws the signs that lie in the water, under the body.
pub(in crate::play) fn draw_beneath(drawing: &mut Drawing, figure: &Figure) {
    let Some(creature) = drawing.world.creature(figure.body.id) else { return };
    let range = draught(&drawing.world.obstacles().groups()[figure.body.group]);
    if figure.body.phase == Phase::Drifting && creature.effort > 0.0 && range > figure.body.radius {
        draw_streaks(drawing, figure, range, creature.effort);
    }
}

pub(in crate::play) fn draw_above(drawing: &mut Drawing, figure: &Figure) {
    let world = drawing.world;
    let group = &world.obstacles().groups()[figure.body.group];
    if matches!(figure.body.phase, Phase::Exploding(_) | Phase::Doomed) {
        return;
    }
    match group.weakness {
        Weakness::Size(sizes) => draw_note(drawing, figure, sizes),
        Weakness::Carom => heft::draw(drawing, figure),
        _ => {}
    }
    let Some(creature) = world.creature(figure.body.id) else { return };
    if creature.wind_up > 0.0 && matches!(figure.body.phase, Phase::Drifting | Phase::Dazed(_)) {
        draw_lunge(drawing, figure, &creature);
    }
    if let (Health::Blows(full @ 2..), None) = (group.health, &group.boss) {
        draw_pips(drawing, figure, &creature, full);
    }
}

/// A plain eater's belly, which fills out to a line and then blazes.
pub(in crate::play) fn draw_fullness(drawing: &mut Drawing, figure: &Figure) {
    if !eats(&drawing.world.obstacles().groups()[figure.body.group]) {
        return;
    }
    let Some(Creature { fullness, .. }) = drawing.world.creature(figure.body.id) else { return };
    let brim = figure.inset(0.72).fill(drawing.colors.panel.fade(0.7));
    // Anything warmer would be taken for the gold core.
    let color = pale(figure.color, 0.35);
    drawing.put(brim.rim(color, drawing.stroke(1.4)));
    let blaze = if fullness >= 1.0 { 0.6 + 0.2 * drawing.pulse(1.0, 0.0) } else { 0.0 };
    let belly = figure.inset(0.06 + 0.66 * fullness).gradient(pale(color, fullness), color);
    drawing.put(belly.glow(light(color, blaze), figure.body.radius * 0.4));
}

fn draw_streaks(drawing: &mut Drawing, figure: &Figure, range: f32, effort: f32) {
    let color = pale(figure.color, 0.6);
    let mouth = figure.body.radius * 0.6;
    for index in 0..STREAKS {
        let done = (drawing.seconds * 0.6 + index as f32 * 0.373).fract();
        // The water gathers speed, and curls, as it nears the mouth.
        let place = |done: f32| {
            let turn = index as f32 * GOLDEN_ANGLE + 0.25 * done * done;
            figure.at + Vec2::from_angle(turn) * range.lerp(mouth, done * (0.4 + 0.6 * done))
        };
        let strength = effort * (done * TAU / 2.0).sin() * (0.25 + 0.4 * done);
        for (back, share) in [(0.0, 1.0), (0.045, 0.55), (0.09, 0.25)] {
            let streak = Sprite::line(
                place(done - back - 0.04),
                place(done - back),
                drawing.stroke(1.0 + 1.6 * share),
            );
            drawing.put(streak.fill(light(color, strength * share)));
        }
    }
    for dash in dashes(figure.at, range, drawing.stroke(1.5), 48, 0.0) {
        drawing.put(dash.fill(light(color, 0.14 * effort)));
    }
}

/// Arrowheads that light up one by one the way that it will go, and a ring that closes.
fn draw_lunge(drawing: &mut Drawing, figure: &Figure, &Creature { wind_up, aim: way, .. }: &Creature) {
    let radius = figure.body.radius;
    let color = pale(drawing.colors.threat[0], 0.2 + 0.5 * wind_up);
    let shown = ease_out(wind_up * 4.0);
    let size = 11.0 + radius.min(100.0) * 0.16;
    drawing.illuminate(figure.at, radius * 2.0 + 60.0, drawing.colors.threat[0], 0.35 * wind_up);
    let echo = figure.inset(1.0 + (6.0 + 34.0 * (1.0 - wind_up)) / radius);
    drawing.put(echo.stroke(light(color, 0.5 * shown), drawing.stroke(2.0)));
    for row in 0..4 {
        let lit = 0.25 + 0.75 * (wind_up * 4.5 - row as f32).saturate();
        let tip = figure.at + way * (radius + size * (2.0 + 1.4 * row as f32));
        for stroke in chevron(tip, way, size, drawing.stroke(4.5)) {
            drawing
                .put(stroke.fill(color).glow(bloom(drawing.colors.threat[0], 0.7), 10.0).fade(lit * shown));
        }
    }
}

/// The size of player whose dash hurts it, on it and round the player.
fn draw_note(drawing: &mut Drawing, figure: &Figure, sizes: Span) {
    let world = drawing.world;
    let fits = world.can_ram(figure.body);
    let color = if fits { drawing.colors.gold } else { pale(figure.color, 0.75) };
    // A dash sheds a little before it lands.
    let largest = sizes.high + world.setup().rules.shed;
    let middle = sizes.low.midpoint(largest);
    let width = drawing.stroke(3.0);
    let at = figure.at;
    let ground = if fits { pale(color, 0.5) } else { drawing.colors.panel };
    drawing.put(
        Sprite::circle(at, largest.min(figure.body.radius))
            .gradient(ground.fade(0.9), drawing.colors.panel.fade(0.8)),
    );
    drawing.put(Sprite::ring(at, largest, largest - sizes.low).fill(color.fade(0.25)));
    let glow = bloom(color, if fits { 0.7 + 0.3 * drawing.pulse(1.5, 0.0) } else { 0.3 });
    drawing.put(
        Sprite::ring(at, middle + width / 2.0, width).fill(color).glow(glow, if fits { 22.0 } else { 8.0 }),
    );
    let Some(player) = crate::seats::nearest(world, at) else { return };
    if fits {
        drawing.illuminate(at, figure.body.radius * 2.0, color, 0.3);
    } else {
        drawing.put(
            Sprite::circle(at, player.radius().min(figure.body.radius))
                .fill(drawing.colors.player.fade(0.35)),
        );
    }
    if !drawing.look.hud {
        return;
    }
    // The player is drawn later and would hide a smaller ring, so this goes in the layer above.
    let color = if fits { color } else { figure.color };
    let round = player.at() - player.step() * drawing.lag;
    for dash in dashes(round, middle + 1.0, drawing.stroke(2.0), 12, 0.0) {
        drawing.frame.push(LayerId::Interface, drawing.view.place(dash.fill(color.fade(0.75))));
    }
}

fn draw_pips(drawing: &mut Drawing, figure: &Figure, creature: &Creature, full: u32) {
    let count = full.min(MOST_PIPS);
    let left = (u64::from(creature.health) * u64::from(count)).div_ceil(full.into());
    let color = pale(figure.color, 0.55);
    for index in 0..count {
        let across = (index as f32 - (count - 1) as f32 / 2.0) * 12.0;
        let pip = Sprite::polygon(figure.at + Vec2::new(across, -figure.body.radius - 15.0), 5.5, 4);
        let fill = if u64::from(index) < left { color } else { Color::BLACK.fade(0.5) };
        drawing.put(pip.fill(fill).rim(color.fade(0.8), drawing.stroke(1.0)));
    }
}
