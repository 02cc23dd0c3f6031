//! The list of everything in the level, which also reaches what is nowhere to be clicked.

use egui::{Button, ComboBox, RichText, ScrollArea, Ui};
use plinkton_formats::printable;
use plinkton_text as words;

use super::heading;
use crate::actions::Action;
use crate::bench::Bench;
use crate::document::Address;
use crate::draft::{Draft, Thing};
use crate::gui::theme;

const ROW: f32 = 20.0;

pub(super) fn show(ui: &mut Ui, bench: &mut Bench, actions: &mut Vec<Action>) {
    let Bench { draft, preview, .. } = bench;
    heading(ui, words::edit_contents());
    if draft.rooms() > 0 {
        rooms(ui, draft, actions);
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().interact_size.y = ROW;
    ui.spacing_mut().button_padding.y = 0.0;
    let rows: Vec<_> = [None].into_iter().chain(draft.things().map(Some)).collect();
    let mut list = ScrollArea::vertical().id_salt("outline").auto_shrink(false);
    // It follows a selection that was made elsewhere.
    let first = draft.selection.first().copied();
    let id = ui.scope_id().with("followed");
    let followed = ui.data(|data| data.get_temp::<Option<Thing>>(id));
    ui.data_mut(|data| data.insert_temp(id, first));
    if followed != Some(first) && !ui.rect_contains_pointer(ui.available_rect_before_wrap()) {
        let row = rows.iter().position(|&row| row == first).unwrap_or(0);
        list = list.vertical_scroll_offset(ROW * row.saturating_sub(2) as f32);
    }
    list.show_rows(ui, ROW, rows.len(), |ui, shown| {
        for &thing in &rows[shown] {
            let finding = preview.sketch.findings_in(draft.room()).find(|finding| finding.thing == thing);
            let mut label = thing.map_or(words::edit_level().into(), |thing| draft.label(thing));
            if thing.is_some_and(|thing| draft.has(thing, "on")) {
                label = words::edit_parts_of(label);
            }
            let label = match finding {
                Some(finding) => {
                    RichText::new(format!("! {label}")).color(theme::of_severity(finding.severity))
                }
                None => RichText::new(label),
            };
            let is_selected =
                thing.map_or(draft.selection.is_empty(), |thing| draft.selection.contains(&thing));
            let button = Button::selectable(is_selected, label)
                .truncate()
                .min_size([ui.available_width(), ROW].into());
            match thing.filter(|_| ui.input(|input| input.modifiers.shift || input.modifiers.command)) {
                _ if !ui.add(button.right_text("")).clicked() => {}
                Some(thing) if is_selected => _ = draft.selection.remove(&thing),
                Some(thing) => _ = draft.selection.insert(thing),
                None => actions.push(Action::Reveal(draft.room(), thing)),
            }
        }
    });
}

fn rooms(ui: &mut Ui, draft: &Draft, actions: &mut Vec<Action>) {
    let label = |room: Option<usize>| match room {
        None => words::edit_whole_run().into(),
        Some(room) => {
            let name = draft.document.word(&Address::default().key("room").index(room).key("name"));
            name.map_or_else(|| words::edit_room(room + 1), printable)
        }
    };
    ComboBox::from_id_salt("room")
        .width(ui.available_width())
        .truncate()
        .selected_text(label(draft.room()))
        .show_ui(ui, |ui| {
            for room in
                [None].into_iter().chain((0..draft.rooms().min(sim_core::limits::MAX_ROOMS)).map(Some))
            {
                if ui.selectable_label(room == draft.room(), label(room)).clicked() {
                    actions.push(Action::Reveal(room, None));
                }
            }
        });
}
