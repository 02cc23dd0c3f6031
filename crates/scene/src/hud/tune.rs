//! The beat and the tune: a bead for each beat of two bars, as large as the bite that it plays.

use audio_api::{Note, Song};
use glam::{Vec2, vec2};
use render_api::{Color, Sprite};
use sim_core::Rect;

use super::Hud;
use crate::camera::around;
use crate::cues::Tune;
use crate::palette::{light, pale};

const PITCH: f32 = 24.0;
const BAR: usize = 4;

/// `top` is the middle of its upper edge.
pub(super) fn draw(hud: &mut Hud, tune: &Tune, top: Vec2) -> Rect {
    let colors = hud.drawing.colors;
    let area = around(top + Vec2::Y * 18.0, vec2(PITCH * (Song::BEATS + 1) as f32, 26.0));
    let middle = area.min.midpoint(area.max);
    let now = hud.drawing.beats() as usize % Song::BEATS;
    let throb = hud.drawing.throb();
    hud.shade(middle, area.size() / 2.0, 1.0);
    hud.put(Sprite::line(middle - Vec2::Y * 8.0, middle + Vec2::Y * 8.0, 1.4).fill(colors.muted.fade(0.5)));
    for (beat, note) in tune.by_beat().into_iter().enumerate() {
        let gap = if beat < BAR { -5.0 } else { 5.0 };
        let at = middle + Vec2::X * ((beat as f32 + 0.5 - BAR as f32) * PITCH + gap);
        let lowness = |note: Note| 1.0 - f32::from(note.step()) / f32::from(Note::HIGHEST.step());
        hud.put(match note {
            Some(note) => Sprite::circle(at, 2.5 + 7.0 * lowness(note)).fill(pale(colors.food[0], 0.3)),
            None => Sprite::ring(at, 3.5, 1.2).fill(colors.muted.fade(0.7)),
        });
        if beat == now {
            let ring = Sprite::ring(at, 11.0, 1.4 + 2.6 * throb).fill(Color::WHITE.fade(0.5 + 0.5 * throb));
            hud.put(ring.glow(light(colors.accent, 0.5 * throb), 8.0));
        }
    }
    area
}
