//! The bar along the top: the file, undo, the view, and trying the level.

use egui::{Align, Button, ComboBox, Label, Layout, RichText, ScrollArea, Ui};
use plinkton_text as words;

use super::keys;
use crate::actions::Action;
use crate::bench::{Bench, Pending};
use crate::disk::Subject;
use crate::gui::theme;
use crate::saving::Next;

const GRIDS: [Option<f32>; 5] = [None, Some(5.0), Some(10.0), Some(25.0), Some(50.0)];

pub(super) fn show(ui: &mut Ui, bench: &mut Bench, actions: &mut Vec<Action>) {
    ui.horizontal(|ui| {
        let back = ui.button(words::back()).on_hover_text(words::edit_back_help());
        if std::mem::take(&mut bench.offers_way_out) {
            back.request_focus();
        }
        actions.extend(back.clicked().then_some(Action::Go(Next::Leave)));
        let mut is_played = false;
        let mut button = |ui: &mut Ui, label: &str, help: &str, is_enabled: bool, action: Action| {
            if ui.add_enabled(is_enabled, Button::new(label)).on_hover_text(help).clicked() {
                actions.push(action);
            }
        };

        let chosen = file_menu(ui);
        button(ui, words::edit_save(), &keys("S"), true, Action::Save);
        ui.separator();
        button(ui, words::edit_undo(), &keys("Z"), bench.draft.document.can_undo(), Action::Undo);
        button(ui, words::edit_redo(), &keys("Shift+Z"), bench.draft.document.can_redo(), Action::Redo);
        ui.separator();
        grid_menu(ui, &mut bench.canvas.grid);
        button(ui, words::edit_fit(), words::edit_fit_help(), true, Action::Fit);
        ui.separator();
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let play = Button::new(RichText::new(words::edit_play()).color(theme::WELL)).fill(theme::GOOD);
            is_played = ui.add(play).on_hover_text(words::edit_play_help()).clicked();
            button(ui, words::edit_try(), words::edit_try_help(), true, Action::Await(Pending::Trial));
            button(ui, words::edit_pack(), words::edit_pack_help(), true, Action::Await(Pending::Pack));
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| standing(ui, bench));
        });
        actions.extend(chosen);
        actions.extend(is_played.then_some(Action::Await(Pending::Play)));
    });
}

fn file_menu(ui: &mut Ui) -> Option<Action> {
    let items = [
        (words::edit_new(), "N", Action::Go(Next::Open(Subject::New))),
        (words::edit_open(), "O", Action::ChooseLevel),
        (words::edit_save_as(), "Shift+S", Action::SaveAs),
    ];
    let mut chosen = None;
    ui.menu_button(words::edit_file(), |ui| {
        ui.set_min_width(220.0);
        for (label, key, action) in items {
            if ui.add(Button::new(label).shortcut_text(keys(key))).clicked() {
                chosen = Some(action);
            }
        }
        ui.menu_button(words::edit_built_in(), |ui| {
            ScrollArea::vertical().max_height(420.0).show(ui, |ui| {
                for (_, text) in plinkton_assets::LEVELS.iter().filter(|(name, _)| ui.button(*name).clicked())
                {
                    chosen = Some(Action::Go(Next::Open(Subject::Text((*text).into()))));
                }
            });
        });
    });
    chosen
}

fn grid_menu(ui: &mut Ui, grid: &mut Option<f32>) {
    let label = |grid: Option<f32>| grid.map_or(words::edit_no_grid().into(), words::edit_grid);
    ComboBox::from_id_salt("grid").width(90.0).selected_text(label(*grid)).show_ui(ui, |ui| {
        GRIDS.into_iter().for_each(|pitch| _ = ui.selectable_value(grid, pitch, label(pitch)));
    });
}

/// Which file it is, and whether that holds the work.
fn standing(ui: &mut Ui, bench: &Bench) {
    let (state, color) = match bench.is_unsaved() {
        false if bench.filing.theirs.is_some() => (words::edit_file_differs(), theme::GOLD),
        true => (words::edit_unsaved(), theme::GOLD),
        false if bench.filing.is_on_disk(&bench.draft.document) => (words::edit_saved(), theme::MUTED),
        false => (words::edit_not_saved_yet(), theme::MUTED),
    };
    ui.label(RichText::new(state).color(color));
    if let Some((name, path)) = bench.file_name().zip(bench.filing.file.as_ref()) {
        ui.add(Label::new(name).truncate().show_tooltip_when_elided(false))
            .on_hover_text(path.to_string_lossy());
    }
}
