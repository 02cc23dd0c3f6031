//! The arena's edges: a solid line where things bounce, and a row of dots where they wrap.

use glam::Vec2;
use render_api::{LayerId, Sprite};
use sim_core::Rect;
use sim_core::level::Edge;

use crate::drawing::Drawing;
use crate::palette::light;

const DOT_PITCH: f32 = 25.0;
/// How much darker the water is outside the arena.
const VEIL: f32 = 0.42;

pub(super) fn draw(drawing: &mut Drawing) {
    let arena = drawing.world.level().arena;
    let color = drawing.colors.accent;
    draw_veil(drawing, arena.size);
    for (axis, across) in [(0, 1), (1, 0)] {
        let shown = drawing.visible.grown(DOT_PITCH);
        let start = shown.min[across].max(0.0);
        let end = shown.max[across].min(arena.size[across]);
        for (edge, inward) in [(0.0, 1.0), (arena.size[axis], -1.0)] {
            if !(shown.min[axis]..shown.max[axis]).contains(&edge) {
                continue;
            }
            let point = |inside: f32, along: f32| {
                Vec2::AXES[axis] * (edge + inward * inside) + Vec2::AXES[across] * along
            };
            if arena.edges[axis] == Edge::Wrap {
                for dot in (start / DOT_PITCH) as i32..(end / DOT_PITCH) as i32 {
                    let along = (dot as f32 + 0.5) * DOT_PITCH;
                    let strength = 0.3 + 0.35 * drawing.pulse(0.3, along * 0.02);
                    drawing.put(
                        Sprite::circle(point(3.0, along), drawing.stroke(1.9)).fill(light(color, strength)),
                    );
                }
            } else {
                let width = drawing.stroke(2.4);
                let line = Sprite::line(point(0.0, start), point(0.0, end), width * 1.4);
                drawing.put(line.fill(color.fade(0.6)));
                drawing.put_behind(line.fill(light(color, 0.0)).glow(light(color, 0.2), 26.0));
            }
        }
    }
}

fn draw_veil(drawing: &mut Drawing, arena: Vec2) {
    let outer = Rect::sized(drawing.view.size).grown(4.0);
    let color = drawing.colors.panel.fade(VEIL);
    let min = drawing.view.pixel(Vec2::ZERO).max(outer.min);
    let max = drawing.view.pixel(arena).min(outer.max);
    let bands = [
        (outer.min, Vec2::new(outer.max.x, min.y)),
        (Vec2::new(outer.min.x, max.y), outer.max),
        (Vec2::new(outer.min.x, min.y), Vec2::new(min.x, max.y)),
        (Vec2::new(max.x, min.y), Vec2::new(outer.max.x, max.y)),
    ];
    for (from, to) in bands.into_iter().filter(|(from, to)| (to - from).min_element() > 4.5) {
        let band = Sprite::rounded_box(from.midpoint(to), (to - from) / 2.0, 0.0);
        drawing.frame.push(LayerId::Background, band.fill(color));
    }
}
