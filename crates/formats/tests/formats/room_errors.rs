//! Each fault in a run of rooms or a list of mutations is named, at its line.

use sim_core::limits::MAX_ROOMS;
use sim_core::{Mutation, Setup, StartError, World};

use crate::{level_errors::assert_only, life_errors::assert_refused, play::try_load};

const ROOM: &str = "[[room]]\nlevel = { goal = { survive = 1 } }\n";

#[test]
fn faults_of_mutations() {
    assert_refused(
        "[player]\n",
        &[
            ("mutations = ['gnog']", "did you mean `gong`"),
            ("mutations = ['Tuning-Frok']", "did you mean `tuning_fork`"),
            ("mutations = 'WINGS'", "cannot be \"WINGS\""),
            ("mutations = [3]", "a word in quotes"),
            ("mutations = ['gong', 'Gong', 'GONG']", "`gong` is listed 3 times"),
            ("mutations = ['gong', 'ink', 'spit', 'echo', 'tide', 'keel', 'wake']", "at most 6"),
            ("toll = 0", "limit of 0.01"),
            ("toll = 25", "limit of 1"),
            ("mass = 2001", "limit of 2000"),
        ],
    );
    assert_refused(
        "room = { level = { goal = { survive = 1 } } }\n",
        &[("offers = ['spitt']", "did you mean `spit`")],
    );
}

#[test]
fn a_mutation_may_be_spelt_as_any_keyword() {
    let loaded = try_load("player = { mutations = ['GRACE-note', 'Gong'] }").unwrap();
    assert_eq!(loaded.level.mutations, [Mutation::GraceNote, Mutation::Gong]);
}

#[test]
fn faults_of_a_room() {
    assert_refused(
        &ROOM.repeat(2),
        &[
            ("step = 0", "count them from 1"),
            ("step = 3", "leave none out"),
            ("step = 4294967295", "leave none out"),
            ("step = 1", "give the first step one room"),
            ("price = -1", "limit of 0"),
            ("reward = 'Bas'", "did you mean `bass`"),
            ("[[room]]", "this room has no `level`"),
            ("[[room]]\nlevel = 'other.toml'", "must be a table"),
            ("[[room]]\nlevel = { goal = { endless = true } }", "could never be left"),
            ("[[room]]\nlevel = { room = [{ level = {} }] }", "cannot have rooms of its own"),
            ("[[room]]\n[[room.level.group]]\nkind = 'avoid'\nradius = -1", "limit of 1"),
            ("[[room]]\n[[room.level.group]]\nkind = 'avoid'\nsped = 1", "did you mean `speed`"),
            ("[[room]]\n[room.level.goal]\nshatter = 5", "supplies only 0"),
            ("[[room]]\n[[room.level.group]]\nkind = 'collect'\nsprite = 'none.png'", "cannot be used"),
        ],
    );
    assert_refused(
        &format!("{ROOM}{}{ROOM}", format!("{ROOM}step = 2\n").repeat(3)),
        &[("step = 2", "too many rooms")],
    );
    assert_refused(&format!("{ROOM}{ROOM}{ROOM}{ROOM}"), &[("step = 2", "out of order")]);
    assert_refused(
        "group = { kind = 'collect' }\n[[room]]\n",
        &[("level = { goal = { survive = 1 } }", "move them into a room")],
    );
}

#[test]
fn rooms_nested_to_any_depth_get_one_error() {
    for depth in [3, 4, 50, 20_000] {
        let body = format!("{}{}", "room = { level = { ".repeat(depth), "} } ".repeat(depth));
        let words = if depth <= 4 { "cannot have rooms of its own" } else { "nested deeper" };
        assert_only(&try_load(&body).unwrap_err(), &body, words);
    }
}

#[test]
fn the_most_rooms_start_and_more_are_refused_at_the_first_too_many() {
    assert!(World::new(try_load(&ROOM.repeat(MAX_ROOMS)).unwrap().level, Setup::new(0)).is_ok());
    for rooms in [MAX_ROOMS + 1, 20_000] {
        let said = try_load(&ROOM.repeat(rooms)).unwrap_err().brief();
        assert_eq!(said, ["Line 202: the level has more rooms than the limit of 100; remove some"]);
    }
}

#[test]
fn the_rooms_together_are_no_larger_than_a_level() {
    for (keys, words) in [
        ("group = { kind = 'collect', radius = 1, total = 125001 }", "250002 obstacles in the play layer"),
        (
            "group = { kind = 'floating', grid = { columns = 1001, rows = 1000, spacing = 1 } }",
            "2002000 obstacles",
        ),
        (&format!("wall = {{ size = 9, at = [{}] }}", "[9, 9],".repeat(5001)), "10002 walls"),
    ] {
        let room =
            format!("[[room]]\nlevel = {{ arena = {{ size = 9000 }}, goal = {{ survive = 1 }}, {keys} }}\n");
        assert!(try_load(&room).is_ok());
        assert_refused("", &[(&room.repeat(2), words)]);
    }
}

#[test]
fn a_room_with_no_space_is_found_before_the_run_starts() {
    let body = format!(
        "{ROOM}[[room]]\nlevel = {{ group = {{ kind = 'collect', area = [0, 0, 200, 200] }}, wall = {{ at = [100, 100], size = 400 }} }}"
    );
    let loaded = try_load(&body).unwrap();
    let Err(StartError::Level(problem)) = World::new(loaded.level, Setup::new(0)) else {
        panic!("it starts")
    };
    assert_only(&loaded.source.explain(&problem), &body, "give the room more space");
}

#[test]
fn keys_in_the_wrong_place_are_warned_of() {
    for (before, keys, words) in [
        ("group = { kind = 'collect' }\n", "offers = 'gong'", "without rooms"),
        (ROOM, "[player]\ntoll = 0.25", "`toll` has no effect on a level of rooms"),
        (ROOM, "[arena]", "move it into each room"),
        (ROOM, "[goal]", "move it into each room"),
        ("[[room]]\n[room.level]\ngoal = { survive = 1 }\n", "offers = 'gong'", "in a room"),
        ("[[room]]\n[room.level]\ngoal = { survive = 1 }\n", "player = { mutations = 'gong' }", "in a room"),
        ("[[room]]\n", "[room.level]", "nothing to collect"),
    ] {
        let body = format!("{before}{keys}");
        assert_only(&try_load(&body).unwrap().warnings, &body, words);
    }
}
