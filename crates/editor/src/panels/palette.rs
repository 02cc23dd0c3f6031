//! The tools and stamps, and the line that says what the one in hand does.

use egui::{Align2, Button, FontId, Label, RichText, Ui, vec2};
use plinkton_text as words;

use super::heading;
use crate::actions::Action;
use crate::bench::Bench;
use crate::canvas::Tool;
use crate::draft::Thing;
use crate::draft::stamps::{Formation, Stamp};
use crate::gui::{Inset, theme};

const GAP: f32 = 4.0;
const STAMP_HEIGHT: f32 = 54.0;

pub(super) fn show(ui: &mut Ui, bench: &mut Bench, actions: &mut Vec<Action>) {
    ui.spacing_mut().item_spacing = vec2(GAP, GAP);
    ui.spacing_mut().button_padding.x = 2.0;
    let width = ui.available_width();
    let cell = |columns: f32| ((width + GAP) / columns - GAP).floor();
    let in_hand = bench.canvas.tool;
    let has_group = bench.draft.selection.iter().any(|thing| matches!(thing, Thing::Group(_)));
    // The first has a row to itself.
    for row in [&Tool::PLAIN[..1]].into_iter().chain(Tool::PLAIN[1..].chunks(2)) {
        ui.horizontal(|ui| {
            for &(tool, key) in row {
                let button =
                    Button::new(words::edit_tool(tool.id()).unwrap_or_default()).selected(tool == in_hand);
                let size = vec2(cell(row.len() as f32), 24.0);
                let response =
                    ui.add_enabled_ui(tool != Tool::Path || has_group, |ui| ui.add_sized(size, button)).inner;
                if response
                    .on_hover_text(key.name())
                    .on_disabled_hover_text(words::edit_path_needs())
                    .clicked()
                {
                    actions.push(Action::TakeUp(tool));
                }
            }
        });
    }

    heading(ui, words::edit_bodies());
    let stamps: Vec<_> = Stamp::all().iter().enumerate().collect();
    for row in stamps.chunks(3) {
        ui.horizontal(|ui| {
            for &(index, stamp) in row {
                let response = ui.add_sized(
                    [cell(3.0), STAMP_HEIGHT],
                    Button::new("").selected(in_hand == Tool::Stamp(stamp)),
                );
                let (picture, name) = response.rect.split_top_bottom_at_y(response.rect.bottom() - 17.0);
                ui.painter().add(Inset(index).shape(picture.shrink(2.0).translate(vec2(0.0, 2.0))));
                let label = words::edit_stamp(&stamp.name).unwrap_or_default();
                ui.painter().text(
                    name.center(),
                    Align2::CENTER_CENTER,
                    label,
                    FontId::proportional(12.0),
                    theme::TEXT,
                );
                if response.on_hover_text(words::edit_stamp_help(&stamp.name).unwrap_or_default()).clicked() {
                    actions.push(Action::TakeUp(Tool::Stamp(stamp)));
                }
            }
        });
    }
    heading(ui, words::edit_formations());
    for row in Formation::ALL.chunks(3) {
        ui.horizontal(|ui| {
            for &formation in row {
                let label = words::edit_formation(formation.key()).unwrap_or_default();
                let button = Button::new(label).selected(bench.canvas.formation == formation);
                if ui.add_sized([cell(3.0), 24.0], button).clicked() {
                    bench.canvas.formation = formation;
                }
            }
        });
    }
}

pub(super) fn hint(ui: &mut Ui, bench: &Bench) {
    let canvas = &bench.canvas;
    let key = match canvas.tool {
        _ if canvas.is_drawing() => "drawing",
        Tool::Select if !bench.draft.selection.is_empty() => "selected",
        Tool::Stamp(_) if canvas.formation != Formation::One => "formation",
        tool => tool.id(),
    };
    let small = |words: String| RichText::new(words).small().color(theme::MUTED);
    ui.spacing_mut().interact_size.y = 0.0;
    egui::Sides::new().shrink_left().truncate().height(14.0).show(
        ui,
        |ui| ui.add(Label::new(small(words::edit_hint(key).unwrap_or_default().into())).truncate()),
        |ui| canvas.place().map(|place| ui.label(small(format!("{}, {}", place.x + 0.0, place.y + 0.0)))),
    );
}
