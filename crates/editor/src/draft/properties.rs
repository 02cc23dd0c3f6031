//! Any edits give a file that parses and says what the editor believes, and undoing them gives the first bytes back.

use std::collections::BTreeSet;

use glam::Vec2;
use plinkton_formats::{LevelSource, STARTER_LEVEL};
use proptest::prelude::*;
use proptest::sample::Index;
use toml_edit::{Item, Value};

use super::handles::Pose;
use super::measures::Motion;
use super::stamps::{Formation, Stamp};
use super::{Draft, Landing, Thing};
use crate::document::{Address, Document, tree};
use crate::form::{Field, Form};
use crate::panels::edit::Edit;
use crate::panels::inspector::fields_of;

/// Between them, every way that TOML has to write a table or a list.
const FILES: [&str; 8] = [
    STARTER_LEVEL,
    "[wall.sway]\nreach = [0, 50]\n# period = 3\n\n# Apart\n\n[room.level.group]\n# above\nkind = 'avoid'\n[goal]\n[wall]\nsize = 60\n[room]\n",
    "wall = [ # posts\n  { size = 9 }, # left\n  # above\n  { size = 8 }, { size = 7 }, # right\n]\ngroup = [{ at = [[1, 2], [3, 4] # last\n]} # lone\n]\n",
    "# No end of line\nformat = 2\ngoal.survive = 5\nname = 'Dotted ünï'\ngoal.time_limit = 9\nplayer.at = [ 1_0.0, 0x20 ]",
    "format = 2\nGroups = [\n  # first\n  { kind = 'avoid', Colour = '#fff', ring.radius = 90 }, # after\n  { kind = 'collect', at = [[1, 2], [3, 4]] }\n]\nwall = { size = 40 }\n",
    "format = 2\n[group]\nkind = 'collect'\n[group.grid]\nrows = 2 # two\n\n[arena.edges]\nx = 'wrap'\n[[hint]]\ntext = 'a'\n[current]\n",
    "format = 2\n[[room]]\n[[room.level.group]]\nkind = 'collect'\n[[room.level.wall]]\nradius = 9\n[[room.level.group]]\nkind = 'avoid'\n\
     [player]\nmass = 30\n[[room]]\nlevel = { group = [{ kind = 'collect' }] }\n",
    "group.kind = 3\nwall = [1, [2]]\ncurrent = []\nplayer = 'none'\nstray = 1979-05-27\n",
];

#[derive(Clone, Debug)]
enum Change {
    Select(Vec<Index>),
    Enter(Index),
    Move(Motion),
    Handle(Index, Vec2),
    Stamp(Index, Index, Vec2, Vec2),
    Wall(Vec<Vec2>),
    Path(Vec<Vec2>),
    Duplicate,
    Delete,
    /// Follows the schema down to some key, and adds, changes, lengthens or removes it.
    Key(Vec<Index>, String),
    Undo,
    Redo,
}

fn point() -> impl Strategy<Value = Vec2> {
    (-200.0_f32..2000.0, -200.0_f32..1200.0).prop_map(Vec2::from)
}

fn change() -> impl Strategy<Value = Change> {
    let indices = |count| prop::collection::vec(any::<Index>(), count);
    let motion = (point(), point(), -360.0_f32..360.0, 0.05_f32..4.0);
    prop_oneof![
        3 => indices(0..4).prop_map(Change::Select),
        1 => any::<Index>().prop_map(Change::Enter),
        2 => motion.prop_map(|(pivot, shift, degrees, scale)| Change::Move(Motion { pivot, shift, degrees, scale })),
        2 => (any::<Index>(), point()).prop_map(|(handle, to)| Change::Handle(handle, to)),
        2 => (any::<Index>(), any::<Index>(), point(), point()).prop_map(|(a, b, from, to)| Change::Stamp(a, b, from, to)),
        1 => prop::collection::vec(point(), 2..5).prop_map(Change::Wall),
        1 => prop::collection::vec(point(), 2..5).prop_map(Change::Path),
        1 => Just(Change::Duplicate),
        2 => Just(Change::Delete),
        8 => (indices(6..7), any::<String>()).prop_map(|(way, text)| Change::Key(way, text)),
        1 => Just(Change::Undo),
        1 => Just(Change::Redo),
    ]
}

fn make(change: Change, draft: &mut Draft) {
    match change {
        Change::Select(picks) => {
            let things: Vec<_> = draft.things().collect();
            draft.select(picks.iter().map(|pick| *pick.get(&things)));
        }
        Change::Enter(room) => draft.enter(room.index(draft.rooms() + 1).checked_sub(1)),
        Change::Move(motion) => draft.move_selection(motion),
        Change::Handle(pick, to) => {
            let handles =
                draft.selection.first().map(|&thing| draft.handles(thing, Some(Vec2::ONE), Pose::default()));
            handles.filter(|all| !all.is_empty()).inspect(|all| draft.drag(&pick.get(all).grip, to, None));
        }
        Change::Stamp(stamp, formation, from, to) => {
            draft.stamp(stamp.get(Stamp::all()), *formation.get(&Formation::ALL), from, to)
        }
        Change::Wall(path) => draft.draw_wall(&path),
        Change::Path(path) => draft.draw_path(&path),
        Change::Duplicate => draft
            .copy()
            .and_then(|text| Draft::of_clip(&text))
            .into_iter()
            .for_each(|clip| draft.paste(clip, Landing::Beside)),
        Change::Delete => draft.delete(),
        Change::Key(way, text) => {
            let thing = draft.selection.first().copied();
            let table = thing.map_or(draft.level(), |thing| draft.address(thing));
            key_edit(draft, &fields_of(thing, draft.room().is_some()), &table, &way, text)
                .make(&mut draft.document);
        }
        Change::Undo => draft.document.undo(),
        Change::Redo => draft.document.redo(),
    }
}

fn key_edit(draft: &Draft, fields: &[&'static Field], table: &Address, way: &[Index], text: String) -> Edit {
    let document = &draft.document;
    // Those that are there get the better odds, or they would seldom be met.
    let given = fields.iter().filter(|field| document.get(&table.key(field.key)).is_some());
    let field = **way[0].get(&given.cycle().take(2 * fields.len()).chain(fields).collect::<Vec<_>>());
    let address = table.key(field.key);
    let Some(item) = document.get(&address) else { return Edit::add(field, table, draft) };
    let inner: Vec<_> = field.form.fields().iter().collect();
    let one = address.index(way[1].index(tree::length(item).max(1)));
    match (way[2].index(5), &field.form) {
        (0, _) => Edit::Remove(address),
        (1, Form::List(each)) => Edit::Append(address, each.example(field.help)),
        (2, Form::List(_)) => Edit::Remove(one),
        (_, _) if !inner.is_empty() && way.len() > 3 => key_edit(draft, &inner, &one, &way[3..], text),
        (_, Form::Either(forms)) => Edit::Set(address, way[1].get(forms).convert(item, field.help)),
        (3, Form::List(_)) => Edit::Set(one, text.into()),
        _ => Edit::Set(address, text.into()),
    }
}

/// The values alone.
fn meaning(item: &Item) -> String {
    if let Some(table) = item.as_table_like() {
        let entries = table.iter().map(|(key, item)| (key, meaning(item)));
        let sorted: BTreeSet<_> = entries.map(|(key, inner)| format!("{key}={inner} ")).collect();
        return format!("{{{}}}", String::from_iter(sorted));
    }
    match item.as_value() {
        _ if tree::is_list(item) => {
            format!(
                "[{}]",
                (0..tree::length(item)).map(|index| meaning(&item[index]) + ",").collect::<String>()
            )
        }
        Some(Value::String(text)) => format!("'{}'", text.value()),
        other => other.map(|value| value.clone().decorated("", "").to_string()).unwrap_or_default(),
    }
}

fn comments(text: &str) -> BTreeSet<String> {
    text.lines().filter_map(|line| Some(line.split_once("# ")?.1.to_owned())).collect()
}

fn whole_meaning(document: &Document) -> String {
    meaning(document.get(&Address::default()).unwrap())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: ProptestConfig::default().cases / 2, rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_edits_give_toml_and_undo_to_the_first_bytes(file in 0..FILES.len(), changes in prop::collection::vec(change(), 1..24)) {
        let mut draft = Draft::new(Document::parse(FILES[file]).unwrap());
        for change in changes {
            let only_adds = matches!(change, Change::Move(_) | Change::Handle(..) | Change::Stamp(..) | Change::Wall(_));
            let before = comments(&draft.document.text());
            make(change, &mut draft);
            let text = draft.document.text().into_owned();
            prop_assert!(!only_adds || comments(&text) == before, "{text}");
            let read = Document::parse(&text);
            prop_assert!(read.is_ok(), "{text}");
            prop_assert_eq!(whole_meaning(&read.unwrap()), whole_meaning(&draft.document), "{}", text);
            draft.document.end_step();
            draft.forget_the_missing();
        }
        let last = draft.document.text().into_owned();
        let mut steps = 0;
        while draft.document.can_undo() {
            draft.document.undo();
            steps += 1;
        }
        prop_assert_eq!(draft.document.text(), FILES[file]);
        (0..steps).for_each(|_| draft.document.redo());
        prop_assert_eq!(draft.document.text(), last);
    }
}

fn errors(draft: &Draft) -> Vec<String> {
    LevelSource::from_text("", &draft.document.text())
        .load()
        .err()
        .map(|report| report.brief())
        .unwrap_or_default()
}

fn open_water() -> Draft {
    Draft::new(Document::parse("format = 2\ngoal.endless = true\nplayer.at = [50, 50]\n").unwrap())
}

#[test]
fn every_stamp_makes_a_sound_level_in_every_formation() {
    for stamp in Stamp::all() {
        assert!(
            plinkton_text::edit_stamp(&stamp.name).and(plinkton_text::edit_stamp_help(&stamp.name)).is_some()
        );
        for formation in Formation::ALL {
            let mut draft = open_water();
            draft.stamp(stamp, formation, Vec2::new(400.0, 400.0), Vec2::new(400.0, 400.0));
            draft.stamp(stamp, formation, Vec2::new(1000.0, 400.0), Vec2::new(1150.0, 550.0));
            assert_eq!(errors(&draft), [""; 0], "{}", draft.document.text());
            assert_eq!(draft.names().len(), 2);
        }
    }
}

/// Adds each key of a table, and of the tables within it, and counts them.
fn add_all(draft: &mut Draft, fields: &[&'static Field], table: &Address) -> usize {
    let mut count = 0;
    for field in fields {
        let address = table.key(field.key);
        if draft.document.get(&address).is_none() {
            Edit::add(field, table, draft).make(&mut draft.document);
        }
        let item = draft.document.get(&address).unwrap().clone();
        assert!(field.form.fits(&item), "{} = {item}", field.key);
        let form = if let Form::List(each) = &field.form { each } else { &field.form };
        let forms = if let Form::Either(forms) = form { &forms[..] } else { std::slice::from_ref(form) };
        for form in forms.iter().filter(|form| matches!(form, Form::Table(_))) {
            if forms.len() > 1 {
                draft.document.set(&address, form.convert(&item, field.help));
            }
            count += add_all(draft, &form.fields().iter().collect::<Vec<_>>(), &address.index(0));
        }
        count += 1;
    }
    count
}

#[test]
fn the_inspector_reaches_every_key_that_the_format_declares() {
    let mut draft = open_water();
    draft.stamp(&Stamp::all()[0], Formation::One, Vec2::ONE, Vec2::ONE);
    draft.draw_wall(&[Vec2::ZERO, Vec2::ONE]);
    draft.create(Thing::Current, []);
    let things: Vec<_> = draft.things().collect();
    let mut reached = things.len();
    for thing in things.into_iter().map(Some).chain([None]) {
        let table = thing.map_or(draft.level(), |thing| draft.address(thing));
        reached += add_all(&mut draft, &fields_of(thing, false), &table);
    }
    // The schema describes each key once, but for those of a hint, which may be one or a list.
    let declared = plinkton_formats::level_schema().matches("\"description\": \"").count() - 3;
    assert_eq!(reached, declared);
    assert!(errors(&draft).iter().all(|error| !error.contains("unknown key")));
}

#[test]
fn comments_stay_with_what_they_are_about() {
    let headers =
        "[[group]]\n# fast\nspeed = 1\n# spin = 80\n\n# The maze\n\n# A post\n[[wall]]\nsize = 9\n\n[goal]\n";
    let list = "wall = [\n  { size = 1 }, # left\n  { size = 2 }, # middle\n  { size = 3 }, # right\n]\n";
    let delete: fn(&mut Draft) = Draft::delete;
    let copy: fn(&mut Draft) = |draft| draft.add(&Draft::of_clip(&draft.copy().unwrap()).unwrap());
    let remove_speed: fn(&mut Draft) =
        |draft| draft.document.remove(&draft.address(Thing::Group(0)).key("speed"));
    for (text, wall, change, (old, new)) in [
        (headers, 0, delete, ("\n# A post\n[[wall]]\nsize = 9\n", "")),
        (headers, 0, copy, ("[goal]", "# A post\n[[wall]]\nsize = 9\n\n[goal]")),
        (headers, 0, remove_speed, ("speed = 1\n", "")),
        (list, 0, delete, ("  { size = 1 }, # left\n", "")),
        (list, 1, delete, ("  { size = 2 }, # middle\n", "")),
        (list, 2, delete, ("  { size = 3 }, # right\n", "")),
        (list, 0, copy, ("]", "  { size = 1 },\n]")),
    ] {
        let mut draft = Draft::new(Document::parse(text).unwrap());
        draft.select([Thing::Wall(wall)]);
        change(&mut draft);
        assert_eq!(draft.document.text(), text.replace(old, new));
    }
}
