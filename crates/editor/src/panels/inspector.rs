//! The keys of what is selected, or of the level. Its rows come from the schema.

use egui::{Button, Label, RichText, ScrollArea, Sides, TextEdit, Ui};
use plinkton_formats::means;
use plinkton_text as words;
use toml_edit::{InlineTable, Value};

use super::edit::Edit;
use super::fields::Fields;
use super::{heading, keys, note};
use crate::actions::Action;
use crate::bench::Bench;
use crate::document::{Address, Step};
use crate::draft::measures::WALL_POINTS;
use crate::draft::{Draft, Thing};
use crate::form::{Field, Form};
use crate::gui::theme;

/// The keys that say where a thing is. Of these a group has only one, and no two things want the same.
const PLACES: [&str; 6] = ["at", "line", "ring", "grid", "rack", "area"];

pub(super) fn show(ui: &mut Ui, bench: &mut Bench, actions: &mut Vec<Action>) {
    let draft = &bench.draft;
    let thing = draft.selection.first().copied();
    let address = thing.map_or(draft.level(), |thing| draft.address(thing));
    title(ui, draft, actions);

    let fields = fields_of(thing, draft.room().is_some());
    let mut rows = Fields::new(draft);
    ScrollArea::vertical().id_salt(&address).auto_shrink(false).show(ui, |ui| {
        let findings: Vec<_> =
            bench.preview.sketch.findings_in(draft.room()).filter(|finding| finding.thing == thing).collect();
        if draft.document.get(&address).is_some_and(|item| !item.is_table_like()) {
            let is_reset = ui.button(words::edit_reset()).on_hover_text(words::edit_reset_help()).clicked();
            return rows
                .edits
                .extend(is_reset.then(|| Edit::Set(address.clone(), InlineTable::new().into())));
        }
        let (given, absent) = rows.divide(&fields, &address);
        for field in given {
            rows.field(ui, field, &address);
            for finding in findings
                .iter()
                .filter(|finding| finding.key.as_ref().is_some_and(|key| means(key, field.key)))
            {
                note(ui, &finding.text, theme::of_severity(finding.severity));
            }
        }
        let known = if thing.is_some() { fields.clone() } else { Form::level().fields().iter().collect() };
        rows.strangers(ui, &known, &address);
        ui.separator();
        more_keys(ui, &absent, &address, draft, &mut rows.edits);
    });

    let Fields { edits, room, .. } = rows;
    actions.extend(room.map(|room| Action::Reveal(Some(room), None)));
    edits.into_iter().for_each(|edit| apply(edit, thing, &address, &mut bench.draft));
    bench.draft.forget_the_missing();
}

fn title(ui: &mut Ui, draft: &Draft, actions: &mut Vec<Action>) {
    let title = match (draft.selection.first(), draft.selection.len()) {
        (Some(&thing), 1) => draft.label(thing),
        (Some(&thing), count) => words::edit_and_more(draft.label(thing), count - 1),
        (None, _) => draft.room().map_or(words::edit_level().into(), |room| words::edit_room(room + 1)),
    };
    let title = |ui: &mut Ui| ui.add(Label::new(RichText::new(title).heading()).truncate());
    Sides::new().shrink_left().height(24.0).show(ui, title, |ui| {
        let buttons = [
            (words::edit_delete(), "Delete".into(), Action::Delete),
            (words::edit_duplicate(), keys("D"), Action::Duplicate),
        ];
        for (label, key, action) in buttons
            .into_iter()
            .filter(|_| draft.selection.last().is_some_and(|&thing| thing != Thing::Player))
        {
            actions.extend(ui.button(label).on_hover_text(key).clicked().then_some(action));
        }
    });
}

/// The level's own are those that are no things, which have inspectors of their own.
pub(crate) fn fields_of(thing: Option<Thing>, is_in_room: bool) -> Vec<&'static Field> {
    let all = Form::level().fields().iter();
    match thing {
        Some(thing) => {
            all.filter(|field| field.key == thing.key()).flat_map(|field| field.form.fields()).collect()
        }
        None => {
            let is_thing =
                |key| key == Thing::Player.key() || Thing::LISTS.iter().any(|(list, _)| *list == key);
            let is_of_run = |key| is_in_room && ["room", "offers", "format"].contains(&key);
            all.filter(|field| !is_thing(field.key) && !is_of_run(field.key)).collect()
        }
    }
}

/// The keys that are not given, each with what it is for. A click adds one.
fn more_keys(ui: &mut Ui, absent: &[&'static Field], table: &Address, draft: &Draft, edits: &mut Vec<Edit>) {
    heading(ui, words::edit_more_keys());
    let id = ui.scope_id().with(("search", table));
    let mut search: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    ui.add(
        TextEdit::singleline(&mut search)
            .id(id)
            .char_limit(40)
            .hint_text(words::edit_search())
            .desired_width(f32::INFINITY),
    );
    let wanted = search.trim().to_lowercase();
    let mut found: Vec<_> = absent
        .iter()
        .filter(|field| field.key.contains(&wanted) || field.told().to_lowercase().contains(&wanted))
        .collect();
    found.sort_by_key(|field| !field.key.starts_with(&wanted));
    if found.is_empty() {
        note(ui, words::edit_no_such_key(), theme::MUTED);
    }
    for field in found {
        ui.horizontal(|ui| {
            if ui.add_sized([92.0, 24.0], Button::new(field.key)).on_hover_text(field.told()).clicked() {
                edits.push(Edit::add(field, table, draft));
                search.clear();
            }
            ui.add(Label::new(RichText::new(field.told()).small().color(theme::MUTED)).truncate());
        });
    }
    ui.data_mut(|data| data.insert_temp(id, search));
}

/// An edit of one thing's key is made to the others of its sort that are selected, unless it says where it is.
fn apply(edit: Edit, thing: Option<Thing>, table: &Address, draft: &mut Draft) {
    let keys = edit.address().steps().iter().skip(table.steps().len());
    let keys: Vec<_> =
        keys.map_while(|step| if let Step::Key(key) = step { Some(*key) } else { None }).collect();
    let (Some(thing), Some(&key)) = (thing, keys.first()) else { return edit.make(&mut draft.document) };
    if let (Edit::Set(_, Value::String(name)), "name") = (&edit, key) {
        return draft.rename(name.value());
    }
    if PLACES.contains(&key) && matches!(thing, Thing::Group(_)) && !draft.has(thing, key) {
        PLACES.into_iter().for_each(|other| draft.document.remove(&table.key(other)));
    }
    edit.make(&mut draft.document);
    if PLACES.contains(&key) || WALL_POINTS.contains(&key) {
        return;
    }
    let within = |table: &Address| keys.iter().fold(table.clone(), |address, key| address.key(key));
    let value = draft.document.get(&within(table)).and_then(|item| item.clone().into_value().ok());
    for other in
        draft.selection.clone().into_iter().filter(|&other| other != thing && other.key() == thing.key())
    {
        let address = within(&draft.address(other));
        match &value {
            Some(value) => draft.document.set(&address, value.clone()),
            None => draft.document.remove(&address),
        }
    }
}
