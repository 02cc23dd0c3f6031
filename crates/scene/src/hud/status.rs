//! The top corners: health and the level's name, and the score and its multiplier.

use std::f32::consts::FRAC_PI_2;

use glam::Vec2;
use plinkton_text::{self as words, Number};
use render_api::{Align, Color, Sprite, TextStyle};
use sim_core::{Outcome, Rect};

use super::text::line;
use super::{Hud, MARGIN, STATUS_HEIGHT, mass};
use crate::armor;
use crate::effects::Moments;
use crate::palette::{light, pale};

/// The width of each corner.
pub(super) const WIDTH: f32 = 232.0;
/// More health than this is shown as a number.
const MOST_PIPS: u32 = 7;
const PIP: f32 = 12.0;
const PADDING: Vec2 = Vec2::new(12.0, 6.0);
/// The middles of the two lines.
const LINES: [f32; 2] = [MARGIN + 16.0, MARGIN + 50.0];

pub(super) fn draw_health(hud: &mut Hud, moments: &Moments) -> Rect {
    let world = hud.drawing.world;
    let Some((player, toll)) = world.player().zip(world.level().player.toll) else {
        return draw_pips(hud, moments);
    };
    let area = lay_ground(hud, WIDTH);
    mass::draw(hud, player, toll, Vec2::new(MARGIN, LINES[0]), moments);
    let style = TextStyle::new(19.0, hud.drawing.colors.muted);
    hud.label(&level_name(hud).within(WIDTH, hud, style), Vec2::new(MARGIN, LINES[1]), style);
    area
}

/// Gives the area of a corner of this width.
pub(super) fn lay_ground(hud: &mut Hud, width: f32) -> Rect {
    let area = Rect { min: Vec2::splat(MARGIN), max: MARGIN + Vec2::new(width, STATUS_HEIGHT) };
    if !hud.drawing.world.walls().is_empty() {
        // The bright edge of a wall would run through the health and the name.
        hud.panel(Rect { min: area.min - PADDING, max: area.max + PADDING * Vec2::X }, 20.0, 1.0);
    }
    area
}

fn draw_pips(hud: &mut Hud, moments: &Moments) -> Rect {
    let world = hud.drawing.world;
    let colors = hud.drawing.colors;
    let health = world.player().map_or(0, |player| player.health());
    let full = world.level().player.health;
    let armor = world.player().and_then(|player| armor::grown(world, player));
    let is_counted = full > MOST_PIPS - u32::from(armor.is_some());
    let name_style = TextStyle::new(19.0, colors.muted);
    let name = level_name(hud).within(WIDTH, hud, name_style);
    let count = line(format_args!("× {}", Number(health.into())));
    let count_style = TextStyle::new(26.0, colors.text);
    let pips = if is_counted { 34.0 + hud.measure(&count, count_style).x } else { full as f32 * 32.0 - 8.0 };
    let width = hud.measure(&name, name_style).x.max(pips + armor.map_or(0.0, |_| 36.0));
    let area = lay_ground(hud, width);
    for index in 0..if is_counted { 1 } else { full } {
        let at = Vec2::new(MARGIN + PIP + index as f32 * 32.0, LINES[0]);
        if index < health {
            let alarm = if health == 1 && full > 1 { hud.drawing.pulse(1.0, 0.0) } else { 0.0 };
            let glow = light(colors.player.mix(colors.threat[0], alarm), 0.6);
            let pip = Sprite::circle(at, PIP).gradient(pale(colors.player, 0.95), pale(colors.player, 0.15));
            hud.put(pip.rim(Color::WHITE, 1.4).glow(glow, 11.0));
        } else {
            hud.put(
                Sprite::circle(at, PIP - 1.0).fill(colors.panel.fade(0.4)).rim(colors.muted.fade(0.6), 1.8),
            );
        }
        let sting = hud.drawing.pop(moments.hit, 0.7);
        if index == health && sting > 0.0 {
            hud.put(Sprite::ring(at, PIP + 11.0 * (1.0 - sting), 4.0).fill(colors.threat[0].fade(sting)));
        }
    }
    if is_counted {
        hud.label(&count, Vec2::new(MARGIN + 34.0, LINES[0]), count_style);
    }
    if let Some(grown) = armor {
        draw_armor(hud, Vec2::new(MARGIN + pips + 10.0 + PIP, LINES[0]), grown, moments);
    }
    hud.label(&name, Vec2::new(MARGIN, LINES[1]), name_style);
    area
}

/// One more pip, with corners, that fills as the player grows.
fn draw_armor(hud: &mut Hud, at: Vec2, grown: f32, moments: &Moments) {
    let colors = hud.drawing.colors;
    let plate = |radius| Sprite::polygon(at, radius, 6).angle(FRAC_PI_2);
    let radius = PIP + 2.0;
    if grown >= 1.0 {
        let whole = plate(radius * (1.0 + 0.35 * hud.drawing.pop(moments.armored, 0.4)));
        let whole = whole.gradient(pale(colors.gold, 0.8), colors.gold).rim(Color::WHITE, 1.4);
        hud.put(whole.glow(light(colors.gold, 0.6), 11.0));
    } else {
        hud.put(plate(radius).fill(colors.panel.fade(0.4)).rim(colors.gold.fade(0.55), 1.6));
        hud.put(plate((radius - 4.0) * grown.sqrt()).fill(colors.gold.fade(0.55)));
    }
    let sting = hud.drawing.pop(moments.parry, 0.7);
    if sting > 0.0 {
        hud.put(plate(radius + 11.0 * (1.0 - sting)).stroke(colors.gold.fade(sting), 4.0));
    }
}

pub(super) fn draw_score(hud: &mut Hud, moments: &Moments) -> Rect {
    let world = hud.drawing.world;
    let colors = hud.drawing.colors;
    let right = hud.size.x - MARGIN;
    let pop = hud.drawing.pop(moments.bite.max(moments.shatter), 0.25);
    let style = |size, color| TextStyle::new(size, color).align(Align::Right);
    let score = line(Number(world.score()));
    let room = WIDTH / hud.measure(&score, style(38.0, colors.text)).x;
    let width = hud.label(
        &score,
        Vec2::new(right, LINES[0]),
        style(38.0, colors.text).zoom(room.min(1.0 + 0.12 * pop)),
    );

    let run = world.streak();
    if run.time_left() > 0.0 && world.room_outcome() == Outcome::Playing {
        let heat = (run.multiplier() - 1) as f32 / 5.0;
        let color = pale(colors.food[0], 0.3).mix(colors.gold, heat.min(1.0));
        let text = line(format_args!("{} ×{}", words::hud_streak(), run.multiplier()));
        hud.label(&text, Vec2::new(right, LINES[1] - 1.0), style(23.0, color).zoom(1.0 + 0.15 * pop));
        let end = Vec2::new(right - 2.0, MARGIN + STATUS_HEIGHT - 1.0);
        hud.put(Sprite::line(end - Vec2::X * 90.0, end, 4.0).fill(colors.text.fade(0.16)));
        let timer = Sprite::line(end - Vec2::X * 90.0 * run.time_left(), end, 4.0);
        hud.put(timer.fill(color).glow(light(color, 0.35), 7.0));
    }
    Rect { min: Vec2::new(right - width.max(90.0), MARGIN), max: Vec2::new(right, MARGIN + STATUS_HEIGHT) }
}

fn level_name(hud: &Hud) -> super::text::Line {
    let [name, date] = hud.drawing.look.phrasebook.say_dated(&hud.drawing.world.level().name);
    line(format_args!("{name}{date}"))
}
