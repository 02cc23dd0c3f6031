//! The scoreboard of Versus, and the line that begins a round.

use glam::{Vec2, vec2};
use plinkton_text::{self as words, Clock};
use render_api::TextStyle;
use sim_core::level::Game;
use sim_core::{Contest, Rect, TICK_RATE};

use super::text::line;
use super::{GOALS_HEIGHT, Hud, MARGIN, STATUS_HEIGHT};
use crate::camera::around;
use crate::effects::Moments;
use crate::palette::pale;
use crate::seats::seat_color;

pub(super) fn draw_board(hud: &mut Hud, contest: &Contest, moments: &Moments) -> Rect {
    let colors = hud.drawing.colors;
    let (clock, color) = match contest.ticks_left() {
        Some(ticks) => (line(Clock(ticks.div_ceil(TICK_RATE.into()))), colors.text),
        None => (line(words::hud_overtime()), pale(colors.threat[0], 0.3)),
    };
    let style = TextStyle::new(26.0, color).centred();
    let middle_width = hud.measure(&clock, style).x.max(70.0) + 44.0;
    let top = if hud.is_narrow() { MARGIN + STATUS_HEIGHT + 8.0 } else { MARGIN - 6.0 };
    let middle = vec2(hud.size.x / 2.0, top + GOALS_HEIGHT / 2.0);
    let area = around(middle, vec2(middle_width + 60.0 * contest.pockets().len() as f32, GOALS_HEIGHT));
    hud.panel(area, GOALS_HEIGHT / 2.0, 1.0);
    hud.text(&clock, middle, style);
    for ((side, pocket), way) in contest.pockets().iter().enumerate().zip([-1.0, 1.0]) {
        let style = TextStyle::new(40.0, pale(seat_color(side), 0.15)).centred();
        let style = style.zoom(1.001 + 0.3 * hud.drawing.pop(moments.shatter, 0.5));
        hud.text(&line(pocket.goals), middle + Vec2::X * way * (middle_width / 2.0 + 20.0), style);
    }
    area
}

/// What to do, for as long as the players are held and a moment more.
pub(super) fn draw_kickoff(hud: &mut Hud, contest: &Contest) {
    const SECONDS: f32 = 4.0;
    let opacity = (6.0 * hud.drawing.after(0.0, SECONDS)).min(1.0);
    let colors = hud.drawing.colors;
    if let Some(left) = contest.kickoff() {
        let middle = vec2(hud.size.x / 2.0, hud.top() + 60.0);
        let style = TextStyle::new(40.0, pale(colors.accent, 0.4)).centred();
        let size = hud.measure(words::hud_ready(), style);
        hud.shade(middle, size / 2.0, 1.5);
        hud.text(words::hud_ready(), middle, style);
        let under = middle + Vec2::Y * size.y * 0.62;
        let half = Vec2::X * (size.x / 2.0 * left + 0.1);
        hud.put(render_api::Sprite::line(under - half, under + half, 4.0).fill(colors.accent));
    }
    if opacity > 0.0 && hud.drawing.look.hints {
        let aim =
            if contest.game() == Game::Pockets { words::pockets_help() } else { words::last_cell_help() };
        let style = TextStyle::new(24.0, colors.text.fade(opacity)).centred().wrap(hud.size.x - 4.0 * MARGIN);
        let size = hud.measure(aim, style) + vec2(52.0, 22.0);
        let middle = vec2(hud.size.x / 2.0, hud.size.y - MARGIN - size.y / 2.0);
        hud.panel(around(middle, size), 26.0, opacity);
        hud.text(aim, middle, style);
    }
}
