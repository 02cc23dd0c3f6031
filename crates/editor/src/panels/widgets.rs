//! The inspector's small controls. Each gives the new value, if it was changed.

use egui::{Align, Button, ComboBox, DragValue, Key, Layout, RichText, TextEdit, Ui, vec2};
use plinkton_formats::{means, printable};
use plinkton_text as words;
use toml_edit::{Item, Value};

use crate::document::values;
use crate::form::Form;
use crate::gui::theme;

/// Says whether it should be removed.
pub(super) fn row(ui: &mut Ui, is_optional: bool, contents: impl FnOnce(&mut Ui)) -> bool {
    let size = vec2(ui.available_width(), 24.0);
    let inner = ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        let cross = ui.scope(|ui| {
            if !is_optional {
                ui.set_invisible();
            }
            sign(ui, "×").on_hover_text(words::edit_remove()).clicked()
        });
        ui.with_layout(Layout::left_to_right(Align::Center), contents);
        cross.inner
    });
    inner.inner
}

pub(super) fn sign(ui: &mut Ui, sign: &str) -> egui::Response {
    let padding = std::mem::take(&mut ui.spacing_mut().button_padding);
    let response = ui.add_sized(
        [18.0, 22.0],
        Button::new(RichText::new(sign).color(theme::MUTED)).frame_when_inactive(false),
    );
    ui.spacing_mut().button_padding = padding;
    response
}

pub(super) fn number_widget(ui: &mut Ui, form: &Form, item: &Item, width: f32) -> Option<Value> {
    let Form::Number { is_whole, range } = form else { return None };
    let mut number = item.as_value().and_then(values::number_in)?;
    let speed = match range.end() - range.start() {
        ..=10.0 if !is_whole => 0.01,
        _ if *is_whole => 0.1_f64.max(number.abs() / 200.0),
        _ => 1.0,
    };
    let widget = DragValue::new(&mut number).range(range.clone()).clamp_existing_to_range(false).speed(speed);
    let widget =
        widget.custom_formatter(|number, _| number.to_string()).max_decimals(if *is_whole { 0 } else { 3 });
    let is_changed = ui.add_sized([width, 24.0], widget).changed();
    (is_changed && number.is_finite())
        .then(|| values::number(if *is_whole { number.round() } else { number }))
}

pub(super) fn menu<'w>(ui: &mut Ui, chosen: &str, choices: impl Iterator<Item = &'w str>) -> Option<Value> {
    let list = |ui: &mut Ui| {
        let picked = choices
            .take(1000)
            .filter(|&word| ui.selectable_label(means(chosen, word), printable(word)).clicked());
        picked.last().map(Value::from)
    };
    let menu = ComboBox::from_id_salt("menu").width(ui.available_width()).height(320.0).truncate();
    menu.selected_text(printable(chosen)).show_ui(ui, list).inner.flatten()
}

pub(super) fn form_name(form: &Form) -> &'static str {
    let key = match form {
        Form::Number { .. } => "number",
        Form::Tuple(..) => "pair",
        Form::Word(_) => "word",
        Form::Table(_) => "table",
        _ => "text",
    };
    words::edit_form(key).unwrap_or_default()
}

/// It wraps, so that all of a hint can be read, but it is one line of text.
pub(super) fn text_widget(ui: &mut Ui, text: &str, longest: usize) -> Option<Value> {
    let mut text = text.to_owned();
    let edit = TextEdit::multiline(&mut text).desired_rows(1).return_key(None).char_limit(longest);
    let response = ui.add(edit.desired_width(f32::INFINITY).margin(vec2(6.0, 3.0)));
    if ui.input(|input| input.key_pressed(Key::Enter)) {
        response.surrender_focus();
    }
    response.changed().then(|| printable(&text).into())
}
