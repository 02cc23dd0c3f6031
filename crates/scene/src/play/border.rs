//! The arena's edges: a solid line where things bounce, and a row of dots where they wrap.

use glam::Vec2;
use render_api::{LayerId, Sprite};
use sim_core::Rect;
use sim_core::level::Edge;

use crate::palette::light;
use crate::stage::Stage;

const DOT_PITCH: f32 = 25.0;
/// How much darker the water is outside the arena.
const VEIL: f32 = 0.42;

pub(super) fn draw(stage: &mut Stage) {
    let (arena, color) = (stage.world.level().arena, stage.colors.accent);
    draw_veil(stage, arena.size);
    for (axis, across) in [(0, 1), (1, 0)] {
        let shown = stage.visible.grown(DOT_PITCH);
        let (start, end) = (shown.min[across].max(0.0), shown.max[across].min(arena.size[across]));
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
                    let strength = 0.3 + 0.35 * stage.pulse(0.3, along * 0.02);
                    stage.put(
                        Sprite::circle(point(3.0, along), stage.stroke(1.9)).fill(light(color, strength)),
                    );
                }
            } else {
                let width = stage.stroke(2.4);
                let line = Sprite::line(point(0.0, start), point(0.0, end), width * 1.4);
                stage.put(line.fill(color.fade(0.6)));
                stage.put_behind(line.fill(light(color, 0.0)).glow(light(color, 0.2), 26.0));
            }
        }
    }
}

fn draw_veil(stage: &mut Stage, arena: Vec2) {
    let (outer, color) = (Rect::sized(stage.view.size).grown(4.0), stage.colors.panel.fade(VEIL));
    let (min, max) = (stage.view.pixel(Vec2::ZERO).max(outer.min), stage.view.pixel(arena).min(outer.max));
    let bands = [
        (outer.min, Vec2::new(outer.max.x, min.y)),
        (Vec2::new(outer.min.x, max.y), outer.max),
        (Vec2::new(outer.min.x, min.y), Vec2::new(min.x, max.y)),
        (Vec2::new(max.x, min.y), Vec2::new(outer.max.x, max.y)),
    ];
    for (from, to) in bands.into_iter().filter(|(from, to)| (to - from).min_element() > 4.5) {
        let band = Sprite::rounded_box(from.midpoint(to), (to - from) / 2.0, 0.0);
        stage.frame.push(LayerId::Background, band.fill(color));
    }
}
