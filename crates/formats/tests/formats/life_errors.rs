//! Each fault in a key of format 2 is named, at its line.

use crate::{level_errors::assert_only, play::try_load, support};

#[track_caller]
pub(crate) fn assert_refused(before: &str, cases: &[(&str, &str)]) {
    for (keys, words) in cases {
        let body = format!("{before}{keys}");
        let Err(report) = try_load(&body) else { panic!("accepted: {body:.300}") };
        assert_only(&report, &body, words);
    }
}

const TWO_GROUPS: &str = "[[group]]\nkind = 'avoid'\nname = 'a'\n[[group]]\nkind = 'avoid'\n";

#[test]
fn faults_of_a_threat() {
    assert_refused(
        TWO_GROUPS,
        &[
            ("health = 0", "limit of 1"),
            ("health = 'tough'", "\"unbreakable\""),
            ("hurt_by = 'bnak'", "did you mean `bank`"),
            ("hurt_by = 'F4'", "the nearest is \"E4\""),
            ("anchored = true\nhurt_by = 'carom'", "cannot be caromed"),
            ("points = 100001", "limit of 100000"),
            ("outgrow = 11", "limit of 10"),
            ("direction = 'up'", "cannot be \"up\""),
            ("path = []", "0 points"),
            ("path = [[5, 901]]", "limit of 900"),
            ("lunge = { every = 1 }", "limit of 2"),
            ("swell = { to = 451 }", "limit of 450"),
            ("eat = { growth = -1 }", "limit of 0"),
            ("inhale = { period = 0 }", "limit of 0.1"),
            ("anchored = true\nhunt = 9", "not `anchored`"),
            ("swing = {}", "needs `on`"),
            ("on = 'a'\ncradle = true", "needs `on` and `links`"),
            ("radius = 1\nforage = 9\ntotal = 257", "257 bodies that forage"),
            ("radius = 1\nhealth = 2\ntotal = 5001", "5001 bodies of creatures"),
        ],
    );
}

#[test]
fn faults_of_a_source() {
    assert_refused(
        TWO_GROUPS,
        &[
            ("on = 'b'", "is named \"b\""),
            ("on = 'a'\nfrom = 'a'", "cannot be given together"),
            ("links = 3", "without `on`"),
            ("on = 'a'\nlinks = 101", "limit of 100"),
            ("on = 'a'\nanchored = true", "cannot be `anchored`"),
            ("on = 'a'\noutgrow = 1", "cannot be outgrown"),
            ("on = 'a'\nface = 'player'", "no part of another"),
            ("left_by = 'a'\narrive = 2", "has no effect with `left_by`"),
            ("from = 'a'\narea = [0, 0, 9, 9]", "cannot be given with `from`"),
        ],
    );
}

#[test]
fn faults_of_notes() {
    assert_refused(
        TWO_GROUPS,
        &[
            ("note = 'C5'", "the nearest is \"B4\""),
            ("note = 'G9'", "the nearest is \"G6\""),
            ("note = 'H4'", "the name of a note"),
            ("note = []", "lists 0 notes"),
            ("radius = 9\nnote = 'G4'", "cannot be given together"),
            ("total = 3\nnote = ['G4', 'A4']", "number of places is 3"),
            ("on = 'a'\nlinks = 3\nnote = ['G4', 'A4']", "number of links is 3"),
        ],
    );
}

#[test]
fn keys_that_are_not_for_a_kind() {
    let food = "[[group]]\nkind = 'collect'\nname = 'a'\n[[group]]\nkind = 'collect'\n";
    let only = "only for threats";
    assert_refused(
        food,
        &[("health = 2", only), ("boss = 'B'", only), ("on = 'a'\nlinks = 2\ncradle = true", only)],
    );
    assert_refused(food, &[("left_by = 'a'", "no `avoid` group")]);
    assert_refused("[[group]]\nkind = 'floating'\n", &[("flock = 9", "not for scenery")]);
}

#[test]
fn cycles() {
    assert_refused(
        TWO_GROUPS,
        &[("name = 'b'\nafter = 'b'", "cycle"), ("name = 'a'\nleft_by = 'a'", "cycle")],
    );
    let body =
        "group = [{ kind = 'avoid', name = 'a', after = 'b' }, { kind = 'avoid', name = 'b', on = 'a' }]";
    assert_refused("", &[(body, "cycle")]);
}

#[test]
fn faults_elsewhere() {
    assert_refused(
        "",
        &[
            ("arena = { gravity = [0, 3001] }", "limit of 3000"),
            ("player = { armor = 0 }", "limit of 1"),
            ("goal = { score = 0 }", "no goal"),
            ("goal = { score = 5, endless = true }", "cannot be won"),
            ("hint = { text = 'a', after = 'b' }", "is named \"b\""),
            ("current = { until = 'b' }", "is named \"b\""),
            ("current = { arrive = -1 }", "limit of 0"),
            ("wall = { size = 50, bounce = 11 }", "limit of 10"),
            ("wall = { size = 50, flip = 181 }", "limit of 180"),
            ("wall = { size = 50, lifetime = 0 }", "limit of 0.1"),
            ("wall = { size = 500, sway = { angle = 90, period = 0.1 } }", "speed limit"),
        ],
    );
}

/// The keys that format 2 adds, by table.
pub(crate) const NEW_KEYS: [(&str, &str); 9] = [
    ("", "author description music room offers versus"),
    ("hint", "after"),
    ("arena", "gravity"),
    ("player", "outgrow armor toll mass mutations"),
    ("goal", "score"),
    (
        "group",
        "note points health hurt_by boss outgrow after until on links from left_by path flock forage hunt block \
        lunge face swell swing eat inhale returns cradle",
    ),
    ("wall", "bounce flip color after until arrive lifetime"),
    ("wall.sway", "angle"),
    ("current", "after until arrive lifetime"),
];

#[test]
fn format_1_refuses_each_new_key_and_word_with_advice() {
    let keys = NEW_KEYS.iter().flat_map(|(table, keys)| {
        keys.split(' ').map(move |key| format!("{table}.{key} = 1").trim_start_matches('.').to_owned())
    });
    for line in keys.chain(["group.direction = 'player'", "group.sprite = 'eel'"].map(String::from)) {
        let said = support::try_load(&line).unwrap_err().brief().join("\n");
        assert!(said.contains("is new in format 2; raise `format` to 2"), "{line}: {said}");
    }
}

#[test]
fn a_round_of_versus_names_what_is_wrong_with_it() {
    let cases = [
        ("versus.game = 'pocket'", "did you mean `pockets`"),
        ("versus.starts = [[1, 1], [2, 2]]", "list 4"),
        ("versus.pockets = [[1, 1], [2000, 2]]", "outside the arena"),
        ("versus.goals = 0", "`goals`"),
        ("versus.time = 9\ngoal.survive = 9", "no other goal"),
        ("versus.time = 9\nroom = [{ level.goal.survive = 1 }]", "cannot be a round"),
        ("room = [{ level.versus.time = 9 }]", "cannot be a round"),
    ];
    for (text, cause) in cases {
        let source = plinkton_formats::LevelSource::from_text("round.toml", &format!("format = 2\n{text}"));
        let said = source.load().unwrap_err().brief().join("\n");
        assert!(said.contains(cause), "{text}: {said}");
    }
}
