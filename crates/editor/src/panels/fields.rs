//! A widget for each [`Form`]. They read the document, and gather what should be done to it.

use egui::{Align, Button, Label, Layout, RichText, Ui, vec2};
use plinkton_formats::{means, printable};
use plinkton_text as words;
use toml_edit::{Item, Value};

use super::widgets::{form_name, menu, number_widget, row, sign, text_widget};
use super::{
    color,
    edit::{self, Edit},
};
use crate::document::{Address, Step, tree, values};
use crate::draft::Draft;
use crate::form::{Field, Form};
use crate::gui::theme;

const KEY_WIDTH: f32 = 88.0;
/// A longer list is shown a part at a time.
const MOST_ITEMS: usize = 24;

pub(super) struct Fields<'a> {
    draft: &'a Draft,
    pub(super) edits: Vec<Edit>,
    /// The room that was asked for.
    pub(super) room: Option<usize>,
}

impl<'a> Fields<'a> {
    pub(super) fn new(draft: &'a Draft) -> Self {
        Self { draft, edits: Vec::new(), room: None }
    }

    fn entries(&self, table: &Address) -> impl Iterator<Item = (&'a str, &'a Item)> + use<'a> {
        self.draft
            .document
            .get(table)
            .and_then(Item::as_table_like)
            .into_iter()
            .flat_map(|table| table.iter())
    }

    /// The fields that a table has, in the file's order, and those that it has not.
    pub(super) fn divide(
        &self,
        fields: &[&'static Field],
        table: &Address,
    ) -> (Vec<&'static Field>, Vec<&'static Field>) {
        let place = |field: &Field| self.entries(table).position(|(word, _)| means(word, field.key));
        let (mut given, absent): (Vec<_>, _) =
            fields.iter().copied().partition(|field| place(field).is_some());
        given.sort_by_cached_key(|field| place(field));
        (given, absent)
    }

    /// Keys that the format lacks or that are given twice, which can only be removed.
    pub(super) fn strangers(&mut self, ui: &mut Ui, fields: &[&'static Field], table: &Address) {
        let mut unmet = fields.to_vec();
        for (word, _) in self.entries(table).take(200) {
            if unmet.extract_if(.., |field| means(word, field.key)).count() == 0 {
                let name = |ui: &mut Ui| {
                    _ = ui.add(Label::new(RichText::new(printable(word)).color(theme::BAD)).truncate())
                };
                if row(ui, true, name) {
                    self.edits.push(Edit::RemoveWord(table.clone(), word.into()));
                }
            }
        }
    }

    /// A key with its value beside it, or below if that takes several rows.
    pub(super) fn field(&mut self, ui: &mut Ui, field: &'static Field, table: &Address) {
        let address = table.key(field.key);
        let name = |ui: &mut Ui| {
            let label = Label::new(RichText::new(field.key).color(theme::MUTED)).truncate();
            let layout = Layout::left_to_right(Align::Center);
            ui.allocate_ui_with_layout(vec2(KEY_WIDTH, 24.0), layout, |ui| {
                ui.set_min_width(KEY_WIDTH);
                ui.add(label).on_hover_text(field.told());
            });
        };
        self.value(ui, &field.form, field, &address, !field.is_required, &name);
    }

    fn value(
        &mut self,
        ui: &mut Ui,
        form: &'static Form,
        field: &'static Field,
        address: &Address,
        is_optional: bool,
        name: &dyn Fn(&mut Ui),
    ) {
        let Some(item) = self.draft.document.get(address) else { return };
        // A list of one that is written bare is shown as that one.
        let bare = if let Form::List(each) = form
            && each.is_one(item)
        {
            Some(&**each)
        } else {
            None
        };
        let offered = bare.unwrap_or(form);
        let shown = match offered {
            Form::Either(forms) => Form::choose(forms, item),
            _ => Some(offered).filter(|form| form.fits(item)),
        };
        // Its id does not count what comes before it, or a finding that appears there would take the focus from it.
        ui.scope_builder(egui::UiBuilder::new().scope_id(ui.scope_id().with(address)), |ui| {
            let is_removed = row(ui, is_optional, |ui| {
                name(ui);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    if let Form::List(each) = form {
                        self.add_item(ui, each, field, address, item);
                    }
                    if let Form::Either(forms) = offered {
                        self.other_forms(ui, forms, field, address, item);
                    }
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                        self.widget(ui, shown, offered, field, address, item)
                    });
                });
            });
            self.edits.extend(is_removed.then(|| Edit::Remove(address.clone())));
            match shown {
                Some(Form::Table(fields)) => _ = ui.indent("table", |ui| self.table(ui, fields, address)),
                Some(Form::List(each)) => {
                    _ = ui.indent("list", |ui| self.list(ui, each, field, address, tree::length(item)))
                }
                Some(Form::Tuple(each, length @ 3..)) => {
                    _ = ui.horizontal(|ui| self.tuple(ui, each, *length, address))
                }
                _ => {}
            }
        });
    }

    fn widget(
        &mut self,
        ui: &mut Ui,
        form: Option<&Form>,
        offered: &Form,
        field: &Field,
        address: &Address,
        item: &Item,
    ) {
        let word = item.as_str().unwrap_or_default();
        let new: Option<Value> = match form {
            Some(Form::Switch) => {
                let mut is_on = item.as_bool().unwrap_or_default();
                ui.checkbox(&mut is_on, "").changed().then(|| is_on.into())
            }
            Some(number @ Form::Number { .. }) => number_widget(ui, number, item, ui.available_width()),
            Some(Form::Tuple(each, length @ ..3)) => return self.tuple(ui, each, *length, address),
            Some(Form::Word(known)) => menu(ui, word, known.iter().copied()),
            Some(Form::Color) => color::widget(ui, word).map(Value::from),
            Some(Form::Text { .. }) if field.takes_names() => {
                let draft = self.draft;
                let player = (field.key == "ignore").then_some(sim_core::level::PLAYER_NAME);
                menu(ui, word, std::iter::once_with(|| draft.names()).flatten().chain(player))
            }
            Some(Form::Text { longest }) => text_widget(ui, word, *longest),
            Some(Form::Room) => {
                let room = address
                    .steps()
                    .iter()
                    .find_map(|step| if let Step::Index(room) = step { Some(*room) } else { None });
                self.room = self.room.or(room.filter(|_| ui.button(words::edit_enter_room()).clicked()));
                None
            }
            Some(Form::Tuple(..) | Form::List(_) | Form::Table(_) | Form::Either(_)) => None,
            None => ui
                .button(words::edit_reset())
                .on_hover_text(words::edit_reset_help())
                .clicked()
                .then(|| offered.example(field.help)),
        };
        self.edits.extend(new.map(|value| Edit::Set(address.clone(), value)));
    }

    fn tuple(&mut self, ui: &mut Ui, each: &Form, length: usize, address: &Address) {
        let gap = ui.spacing().item_spacing.x;
        let width = (ui.available_width() + gap) / length as f32 - gap - 0.5;
        for address in (0..length).map(|index| address.index(index)) {
            let new = self.draft.document.get(&address).and_then(|item| number_widget(ui, each, item, width));
            self.edits.extend(new.map(|value| Edit::Set(address, value)));
        }
    }

    fn table(&mut self, ui: &mut Ui, fields: &'static [Field], address: &Address) {
        let fields: Vec<_> = fields.iter().collect();
        let (given, absent) = self.divide(&fields, address);
        given.into_iter().for_each(|field| self.field(ui, field, address));
        self.strangers(ui, &fields, address);
        ui.horizontal_wrapped(|ui| {
            for field in absent {
                let button = Button::new(RichText::new(format!("+ {}", field.key)).small())
                    .small()
                    .wrap_mode(egui::TextWrapMode::Extend);
                self.edits.extend(
                    ui.add(button)
                        .on_hover_text(field.told())
                        .clicked()
                        .then(|| Edit::add(field, address, self.draft)),
                );
            }
        });
    }

    fn list(
        &mut self,
        ui: &mut Ui,
        each: &'static Form,
        field: &'static Field,
        address: &Address,
        length: usize,
    ) {
        let id = ui.scope_id().with("first");
        let mut first = ui.data(|data| data.get_temp(id)).unwrap_or(0).min(length.saturating_sub(MOST_ITEMS));
        if length > MOST_ITEMS {
            let of = |first: f64, _| words::edit_items(first + 1.0, first + MOST_ITEMS as f64, length);
            ui.add(egui::Slider::new(&mut first, 0..=length - MOST_ITEMS).custom_formatter(of));
            ui.data_mut(|data| data.insert_temp(id, first));
        }
        for index in (first..length).take(MOST_ITEMS) {
            let number = |ui: &mut Ui| {
                _ = ui.add_sized(
                    [20.0, 24.0],
                    Label::new(RichText::new((index + 1).to_string()).small().weak()),
                )
            };
            self.value(ui, each, field, &address.index(index), true, &number);
        }
    }

    fn add_item(&mut self, ui: &mut Ui, each: &Form, field: &Field, address: &Address, list: &Item) {
        if !sign(ui, "+").on_hover_text(words::edit_add_item()).clicked() {
            return;
        }
        let is_bare = each.is_one(list);
        let last = if is_bare {
            Some(list)
        } else {
            tree::child(list, Step::Index(tree::length(list).saturating_sub(1)))
        };
        let new = match (each, last.and_then(values::numbers_in)) {
            // Beside the last, where its handle can be caught.
            (Form::Tuple(..), Some(numbers)) => {
                values::numbers(&numbers.iter().map(|number| number + 60.0).collect::<Vec<_>>())
            }
            (Form::List(_), _) if let Some(last) = last.and_then(Item::as_value) => last.clone(),
            _ => edit::example(field, each, self.draft),
        };
        self.edits.push(match list.as_value().filter(|_| is_bare) {
            Some(lone) => Edit::Set(
                address.clone(),
                Value::from_iter([lone.clone().decorated("", ""), new.decorated(" ", "")]),
            ),
            None => Edit::Append(address.clone(), new),
        });
    }

    fn other_forms(&mut self, ui: &mut Ui, forms: &[Form], field: &Field, address: &Address, item: &Item) {
        let button = sign(ui, "…").on_hover_text(words::edit_other_forms());
        egui::Popup::menu(&button).show(|ui| {
            for form in forms {
                let is_shown = Form::choose(forms, item) == Some(form);
                if ui.selectable_label(is_shown, form_name(form)).clicked() && !is_shown {
                    self.edits.push(Edit::Set(address.clone(), form.convert(item, field.help)));
                }
            }
        });
    }
}
