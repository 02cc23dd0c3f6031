//! The editor's colours and type: those of the game's own dark water.

use egui::{Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Stroke, TextStyle, vec2};
use sim_core::level::Severity;

pub(crate) const PANEL: Color32 = Color32::from_rgb(0x07, 0x15, 0x26);
pub(crate) const WELL: Color32 = Color32::from_rgb(0x03, 0x0b, 0x17);
pub(crate) const PLATE: Color32 = Color32::from_rgb(0x12, 0x2c, 0x44);
pub(crate) const EDGE: Color32 = Color32::from_rgb(0x1d, 0x42, 0x5c);
pub(crate) const TEXT: Color32 = Color32::from_rgb(0xf0, 0xfa, 0xff);
pub(crate) const MUTED: Color32 = Color32::from_rgb(0xa3, 0xc3, 0xd1);
pub(crate) const ACCENT: Color32 = Color32::from_rgb(0x7f, 0xe3, 0xf0);
pub(crate) const GOOD: Color32 = Color32::from_rgb(0x5f, 0xf5, 0xc4);
pub(crate) const GOLD: Color32 = Color32::from_rgb(0xff, 0xd4, 0x5e);
pub(crate) const BAD: Color32 = Color32::from_rgb(0xff, 0x7a, 0x90);

pub(crate) fn of_severity(severity: Severity) -> Color32 {
    if severity == Severity::Error { BAD } else { GOLD }
}

/// egui measures words with the files that the game draws them from.
pub(crate) fn set_fonts(context: &Context, files: &[&'static [u8]]) {
    let mut fonts = FontDefinitions::empty();
    for (index, &face) in files.iter().enumerate() {
        fonts.font_data.insert(index.to_string(), FontData::from_static(face).into());
        for family in [FontFamily::Proportional, FontFamily::Monospace] {
            fonts.families.entry(family).or_default().push(index.to_string());
        }
    }
    context.set_fonts(fonts);
}

pub(crate) fn context() -> Context {
    let context = Context::default();
    context.set_theme(egui::Theme::Dark);
    context.options_mut(|options| {
        options.zoom_with_keyboard = false;
        options.input_options.surrender_focus_on = egui::SurrenderFocusOn::Presses;
    });
    context.all_styles_mut(dress);
    context
}

fn dress(style: &mut egui::Style) {
    let sizes = [
        (TextStyle::Small, 12.0),
        (TextStyle::Body, 14.0),
        (TextStyle::Button, 14.0),
        (TextStyle::Heading, 19.0),
    ];
    style.text_styles.extend(sizes.map(|(kind, size)| (kind, FontId::proportional(size))));
    style.interaction.selectable_labels = false;
    style.spacing.item_spacing = vec2(5.0, 5.0);
    style.spacing.button_padding = vec2(8.0, 3.0);
    style.spacing.interact_size = vec2(44.0, 24.0);
    style.spacing.tooltip_width = 320.0;
    style.spacing.scroll = egui::style::ScrollStyle::solid();
    style.spacing.scroll.fade.strength = 0.0;

    let visuals = &mut style.visuals;
    // The game's own font draws the letters, so egui should spend as little on its copies as it can.
    visuals.text_options.font_hinting = false;
    visuals.text_options.subpixel_binning = false;
    visuals.panel_fill = PANEL;
    visuals.window_fill = PANEL;
    visuals.window_stroke = Stroke::new(1.0, EDGE);
    visuals.extreme_bg_color = WELL;
    visuals.weak_text_color = Some(MUTED);
    visuals.selection.bg_fill = Color32::from_rgb(0x16, 0x63, 0x78);
    visuals.selection.stroke = Stroke::new(1.0, TEXT);
    visuals.text_cursor.stroke = Stroke::new(2.0, ACCENT);
    let widgets = &mut visuals.widgets;
    for (look, fill, edge) in [
        (&mut widgets.noninteractive, PANEL, EDGE),
        (&mut widgets.inactive, PLATE, PLATE),
        (&mut widgets.hovered, EDGE, ACCENT),
        (&mut widgets.active, EDGE, TEXT),
        (&mut widgets.open, EDGE, ACCENT),
    ] {
        look.bg_fill = fill;
        look.weak_bg_fill = fill;
        look.bg_stroke = Stroke::new(1.0, edge);
        look.fg_stroke = Stroke::new(1.6, TEXT);
        look.corner_radius = 6.into();
        look.expansion = 0.0;
    }
}
