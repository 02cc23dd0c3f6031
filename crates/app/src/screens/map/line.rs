//! The line that the levels are strung on, with light running down it, and the gauge.

use glam::{Vec2, vec2};
use plinkton_campaign::Chapter;
use render_api::Sprite;

use super::layout::Chart;
use crate::screens::chrome::{FOOTER_HEIGHT, HEADER_HEIGHT};
use crate::ui::{Area, Painter};

const BEADS_IN_CHAPTER: f32 = 96.0;

pub(super) fn draw(chart: &Chart, view_depth: f32, painter: &mut Painter<'_>) {
    painter.opacity = painter.entered();
    let accent = painter.theme.colors.accent;
    let chapters = Chapter::all().len() as f32;
    let mut shown = Area { min: Vec2::ZERO, max: chart.canvas.size() };
    shown.cut_top(HEADER_HEIGHT);
    shown.cut_bottom(FOOTER_HEIGHT);
    let first = (view_depth * BEADS_IN_CHAPTER) as i32;
    for bead in first..=first + BEADS_IN_CHAPTER as i32 {
        let depth = bead as f32 / BEADS_IN_CHAPTER;
        let at = vec2(chart.line_x(depth), (depth - view_depth) * chart.canvas.size().y);
        let clear = ((at.y - shown.min.y).min(shown.max.y - at.y) / 30.0).clamp(0.0, 1.0);
        let pulse = (0.5 + 0.5 * (depth * 14.0 - painter.seconds() * 1.6).sin()).powi(4);
        if depth < chapters - 0.16 {
            let light = accent.fade(clear * (0.4 + 0.6 * pulse));
            painter.put(Sprite::circle(at, 1.6 + pulse).fill(light).glow(light.fade(0.4).additive(), 7.0));
        }
    }
    let top = chart.stop(0.0);
    let bottom = chart.stop(chapters - 1.0);
    painter.put(Sprite::line(top, bottom, 1.5).fill(accent.fade(0.3)));
    painter.put(Sprite::line(top, chart.stop(view_depth.max(0.01)), 3.0).fill(accent));
    painter.opacity = 1.0;
}
