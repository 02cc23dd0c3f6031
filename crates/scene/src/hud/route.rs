//! How far down a run of rooms has come.

use glam::{FloatExt, Vec2, vec2};
use plinkton_text::{self as words, Number};
use render_api::{Align, Color, Sprite, TextStyle};
use sim_core::{Descent, Rect};

use super::status::WIDTH;
use super::text::line;
use super::{Hud, MARGIN};
use crate::palette::{light, pale};

const PITCH: f32 = 14.0;
/// How long a new depth is named for.
const TITLE_SECONDS: f32 = 3.6;

/// A bead for each room and a star for each boss, under the score.
pub(super) fn draw(hud: &mut Hud, descent: &Descent) -> Rect {
    let colors = hud.drawing.colors;
    let steps = descent.steps().max(1);
    let pitch = PITCH.min(WIDTH / steps as f32);
    let area = Rect {
        min: vec2(hud.size.x - MARGIN - pitch * steps as f32, hud.top() + 4.0),
        max: vec2(hud.size.x - MARGIN, hud.top() + 46.0),
    };
    let now = descent.room().step;
    let rooms = &descent.route().rooms;
    for doors in rooms.chunk_by(|a, b| a.step == b.step) {
        let step = doors[0].step;
        let at = area.min + vec2((step as f32 - 0.5) * pitch, 10.0);
        let color = if step <= now { pale(colors.accent, 0.3) } else { colors.muted.fade(0.55) };
        let size = pitch * 0.27;
        let bead = if doors[0].has_boss() {
            Sprite::star(at, size * 2.0, 5, 0.5).rotation(Vec2::NEG_Y)
        } else {
            Sprite::circle(at, size)
        };
        hud.put(if step <= now { bead.fill(color) } else { bead.stroke(color, 1.3) });
        if step == now {
            hud.put(Sprite::ring(at, size * 2.5, 1.8).fill(Color::WHITE).glow(light(color, 0.4), 6.0));
        }
    }
    let depth = line(format_args!("{} {}", words::hud_depth(), Number(descent.depth().into())));
    let style = TextStyle::new(15.0, colors.muted).tracking(0.07).align(Align::Right);
    hud.label(&depth, area.max - Vec2::Y * 9.0, style);
    area
}

/// Names the depth that was dropped to `seconds` ago.
pub(super) fn draw_title(hud: &mut Hud, descent: &Descent, seconds: f32) {
    let opacity = (seconds * 2.5).min((TITLE_SECONDS - seconds) * 1.5).saturate();
    if opacity == 0.0 {
        return;
    }
    let colors = hud.drawing.colors;
    let at = vec2(hud.size.x / 2.0, hud.top() + 110.0);
    let depth = line(format_args!("{} {}", words::hud_depth(), Number(descent.depth().into())));
    hud.shade(at + Vec2::Y * 14.0, vec2(190.0, 46.0), opacity);
    hud.text(&depth, at, TextStyle::new(62.0, colors.text.fade(opacity)).tracking(0.16).centred());
    let style = TextStyle::new(24.0, pale(colors.accent, 0.3).fade(opacity)).tracking(0.05).centred();
    hud.text(words::hud_octave_down(), at + Vec2::Y * 52.0, style);
}
