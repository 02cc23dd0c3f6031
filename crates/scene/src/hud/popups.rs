//! Points that rise from where they were earned, with the name of what earned them.

use glam::Vec2;
use plinkton_text::{self as words, Number};
use render_api::{Sprite, TextStyle};

use super::Hud;
use super::text::line;
use crate::camera::around;
use crate::drawing::ease_out;
use crate::effects::{Effects, Feat, Popup};
use crate::palette::{light, pale};

/// The room at each end of a trick's name for its sparkle.
const SPARKLE: f32 = 30.0;

pub(super) fn draw(hud: &mut Hud, effects: &Effects) {
    for (age, popup) in effects.popups.younger(hud.drawing.clock, f32::MAX) {
        if age < popup.lasts() && hud.drawing.shows(popup.at, 100.0) {
            draw_popup(hud, popup, age);
        }
    }
}

fn draw_popup(hud: &mut Hud, popup: &Popup, age: f32) {
    let colors = hud.drawing.colors;
    let (name, size, color) = match popup.feat {
        Feat::Bite => (None, 21.0, pale(colors.food[0], 0.65)),
        Feat::Outgrown => (Some(words::hud_outgrown()), 23.0, pale(colors.food[0], 0.4)),
        Feat::Armored => (Some(words::hud_armored()), 25.0, pale(colors.gold, 0.3)),
        Feat::Revived => (Some(words::hud_revived()), 25.0, pale(colors.food[0], 0.4)),
        Feat::Goal => (Some(words::hud_sunk()), 46.0, pale(colors.gold, 0.75)),
        Feat::Wound => (None, 27.0, pale(colors.gold, 0.3)),
        Feat::Shatter => (Some(words::hud_shattered()), 27.0, pale(colors.gold, 0.3)),
        Feat::Bank => (Some(words::hud_bank()), 38.0, pale(colors.gold, 0.55)),
        Feat::Double => (Some(words::hud_double()), 38.0, pale(colors.gold, 0.55)),
        Feat::Rake => (Some(words::hud_rake()), 46.0, pale(colors.gold, 0.75)),
    };
    let points = Number(popup.points.into());
    let text = match name {
        Some(name) if popup.points == 0 || matches!(popup.feat, Feat::Outgrown | Feat::Armored) => line(name),
        Some(name) => line(format_args!("{name} +{points}")),
        None => line(format_args!("+{points}")),
    };
    let done = age / popup.lasts();
    let opacity = ((1.0 - done) * 3.5).min(1.0);
    let rise = if hud.drawing.look.reduced_motion { 0.0 } else { 26.0 * ease_out(done) };
    let pop = hud.drawing.pop(hud.drawing.clock - age, 0.2);
    // Pop-ups belong to the world, so they shrink with it, but only so far.
    let scale = (1.5 * hud.drawing.view.zoom / hud.unit).clamp(0.6, 1.0);
    let style = TextStyle::new(size * scale, color.fade(opacity)).centred().zoom(1.001 + 0.3 * pop);
    let sparkle = if popup.feat.is_trick() { SPARKLE * scale } else { 0.0 };
    let half = hud.measure(&text, style) / 2.0 + Vec2::X * sparkle;
    let at = hud.locate(popup.at) - Vec2::Y * rise * scale;
    let at = at.min(hud.size - half - 8.0).max(half + Vec2::new(8.0, hud.top()));
    hud.yielding(8.0, None, |hud| {
        // A trick is named over whatever it struck, which may be as bright as the name.
        hud.shade(at, half * 0.9, if popup.feat.is_trick() { 1.8 * opacity } else { opacity });
        hud.text(&text, at, style);
        for side in [-1.0, 1.0].into_iter().filter(|_| sparkle > 0.0) {
            let star = Sprite::star(at + Vec2::X * side * (half.x - sparkle * 0.35), sparkle * 0.4, 4, 0.3);
            hud.put(star.fill(color).glow(light(colors.gold, 0.6), 10.0).fade(opacity));
        }
        around(at, half * 2.0)
    });
}
