//! What the editor asks before work could be lost.

use egui::{Button, Frame, Id, Key, Modal, RichText, Ui};
use plinkton_text as words;

use crate::actions::Action;
use crate::bench::Bench;
use crate::gui::theme;
use crate::saving::{Answer, Question};

pub(super) fn show(ui: &mut Ui, bench: &Bench, actions: &mut Vec<Action>) {
    let Some(question) = &bench.saving.question else { return };
    let (title, text, answers) = match question {
        Question::Unsaved(_) => {
            let answers = vec![(words::edit_save(), Answer::Save), (words::edit_discard(), Answer::Discard)];
            (words::edit_unsaved_title(), words::edit_unsaved_text().into(), answers)
        }
        Question::Conflict(_) => {
            (words::edit_conflict_title(), conflict_text(bench), conflict_answers(bench))
        }
    };
    let frame = Frame::popup(ui.style()).inner_margin(22).corner_radius(12);
    let modal = Modal::new(Id::unique("question")).frame(frame).show(ui.ctx(), |ui| {
        ui.set_width(420.0);
        ui.heading(title);
        ui.label(text);
        ui.add_space(12.0);
        // Enter gives the first answer, unless Tab has gone to another.
        let is_entered =
            ui.input(|input| input.key_pressed(Key::Enter)) && ui.memory(|memory| memory.focused().is_none());
        ui.horizontal(|ui| {
            for (place, (label, answer)) in
                answers.into_iter().chain([(words::edit_cancel(), Answer::Cancel)]).enumerate()
            {
                let button = Button::new(label).min_size([96.0, 30.0].into()).selected(place == 0);
                if ui.add(button).clicked() || is_entered && place == 0 {
                    actions.push(Action::Answer(answer));
                }
            }
        });
    });
    actions.extend(modal.should_close().then_some(Action::Answer(Answer::Cancel)));
}

/// Says at once that the file has changed, and waits to be answered.
pub(super) fn conflict_strip(ui: &mut Ui, bench: &Bench, actions: &mut Vec<Action>) {
    ui.horizontal(|ui| {
        for (label, answer) in conflict_answers(bench) {
            actions.extend(ui.button(label).clicked().then_some(Action::Answer(answer)));
        }
        ui.add(egui::Label::new(RichText::new(conflict_text(bench)).color(theme::GOLD)).wrap());
    });
}

fn conflict_text(bench: &Bench) -> String {
    match &bench.filing.theirs {
        Some(Err(cause)) => words::edit_conflict_broken(cause.as_str()),
        _ => words::edit_conflict_text().into(),
    }
}

fn conflict_answers(bench: &Bench) -> Vec<(&'static str, Answer)> {
    let can_load = matches!(bench.filing.theirs, Some(Ok(_)));
    let load = can_load.then_some((words::edit_take_theirs(), Answer::TakeTheirs));
    [(words::edit_save_copy(), Answer::SaveCopy)].into_iter().chain(load).collect()
}
