//! The organs that are held, in a row under the health.

use glam::Vec2;
use render_api::Sprite;
use sim_core::Rect;
use sim_core::limits::MAX_ORGANS;

use super::status::WIDTH;
use super::{Hud, MARGIN};
use crate::organs::{Triggers, draw_emblem, family_color};
use crate::palette::pale;

const PITCH: f32 = WIDTH / MAX_ORGANS as f32;
const RADIUS: f32 = PITCH / 2.0 - 1.0;

pub(super) fn draw(hud: &mut Hud, triggers: &Triggers) -> Rect {
    let world = hud.drawing.world;
    let min = Vec2::new(MARGIN, hud.top() + 6.0);
    // Only a run of rooms can fill an empty place.
    let places = if world.descent().is_some() { MAX_ORGANS } else { world.organs().len() };
    for slot in 0..places {
        let at = min + Vec2::new(slot as f32 + 0.5, 0.5) * PITCH;
        let Some(organ) = world.organs().get(slot) else {
            hud.put(Sprite::ring(at, RADIUS * 0.5, 1.4).fill(hud.drawing.colors.muted.fade(0.35)));
            continue;
        };
        let radius = RADIUS * (1.0 + 0.25 * hud.drawing.pop(triggers.moment(slot), 0.35));
        let pixel = hud.origin + at * hud.unit;
        draw_emblem(hud.drawing.frame, organ.mutation, organ.rank, pixel, radius * hud.unit, 1.0);
        if organ.charge < 1.0 {
            let color = pale(family_color(organ.mutation.family()), 0.4);
            let ends = [-1.0, 1.0].map(|end| at + Vec2::new(end * (RADIUS - 5.0), RADIUS + 5.0));
            hud.put(Sprite::line(ends[0], ends[1], 4.0).fill(hud.drawing.colors.panel.mix(color, 0.22)));
            hud.put(Sprite::line(ends[0], ends[0].lerp(ends[1], organ.charge), 4.0).fill(color));
        }
    }
    Rect { min, max: min + Vec2::new(places as f32, 1.2) * PITCH }
}
