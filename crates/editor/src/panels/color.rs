//! A colour as its digits, beside a swatch that opens some to choose from.

use egui::{Button, Color32, Popup, TextEdit, Ui, vec2};

const SWATCHES: [&str; 18] = [
    "#ff4d6d", "#ff7a59", "#ffa94d", "#ffd45e", "#e2ec8a", "#c9ffa8", "#5ff5c4", "#3ddc97", "#7fe3f0",
    "#6cc4ff", "#7fa6ff", "#a98bff", "#d98bff", "#ff8bd1", "#f0faff", "#a3c3d1", "#4d6b85", "#17334f",
];

pub(super) fn widget(ui: &mut Ui, digits: &str) -> Option<String> {
    let swatch = |digits: &str| {
        let color =
            Color32::from_hex(&format!("#{}", digits.trim().trim_start_matches('#'))).unwrap_or_default();
        Button::new("").fill(color).min_size(vec2(24.0, 22.0))
    };
    let mut new = None;
    Popup::menu(&ui.add(swatch(digits))).show(|ui| {
        for row in SWATCHES.chunks(6) {
            ui.horizontal(|ui| {
                row.iter()
                    .filter(|known| ui.add(swatch(known)).clicked())
                    .for_each(|&known| new = Some(known.into()))
            });
        }
    });
    let mut text = digits.to_owned();
    let edit =
        TextEdit::singleline(&mut text).char_limit(7).desired_width(f32::INFINITY).margin(vec2(6.0, 3.0));
    ui.add(edit).changed().then_some(text).or(new)
}
