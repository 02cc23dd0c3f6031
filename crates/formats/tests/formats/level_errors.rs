//! Each fault of a level is named, at its line.

use plinkton_formats::{LevelSource, Report};
use sim_core::{Setup, StartError, World};

use crate::{
    oracles::assert_printable,
    support::{FOOD, load, try_load},
};

fn lines(report: &Report) -> Vec<usize> {
    report.diagnostics().iter().map(|found| found.location.as_ref().unwrap().line).collect()
}

/// The report has one entry, on the last line of `body`, that says `words`.
#[track_caller]
pub(crate) fn assert_only(report: &Report, body: &str, words: &str) {
    assert_eq!(lines(report), [body.lines().count() + 1], "{body:.300}\n{report}");
    assert!(report.brief()[0].contains(words), "{report}\ndoes not say {words:?}");
}

#[track_caller]
fn assert_refused(before: &str, cases: &[(&str, &str)]) {
    for (keys, words) in cases {
        let body = format!("{before}{keys}");
        let Err(report) = try_load(&body) else { panic!("accepted: {body:.300}") };
        assert_only(&report, &body, words);
    }
}

#[test]
fn an_error_shows_its_line_and_what_to_do() {
    let report = try_load("group = { name = '潮', kind = 'avoid', sped = 3 }").unwrap_err();
    let want = "\
level.toml:2:39: error: unknown key `sped` in `group`
      2 | group = { name = '潮', kind = 'avoid', sped = 3 }
        |                                        ^^^^
   help: did you mean `speed`?";
    assert_eq!(report.to_string(), want);
}

#[test]
fn all_errors_come_in_one_go() {
    let body =
        "name = oops\n[[group]]\nkind = 'avod'\nradius = -1\nsped = 1\nignore = 'nobody'\n[[wall]]\nsize = 1";
    assert_eq!(lines(&try_load(body).unwrap_err()), [2, 4, 5, 6, 7, 9]);
}

#[test]
fn one_mistake_is_one_error() {
    for groups in ["[[group]]\nkind = 'collect'\ntotl = 12", "[[group]]\ntotal = 12\nknd = 'collect'"] {
        assert_refused("goal.collect = 12\n", &[(groups, "did you mean")]);
    }
    assert_refused(
        "[[wall]]\n",
        &[("vertices = [[0, 0], [9, 0], [0, 'x']]", "finite"), ("sise = 9", "`size`")],
    );
}

#[test]
fn a_repeated_header_is_not_buried_in_the_clashes_that_it_causes() {
    for header in ["[group]", "  [ group ]", "[player]"] {
        let body = format!(
            "goal.collect_from = 'b'\n{header}\nradius = 9\nat = [9, 9]\n{header}\nradius = 8\nname = oops"
        );
        let report = try_load(&body).unwrap_err();
        assert_eq!(lines(&report), [6, 8], "{report}");
        assert!(report.brief()[0].contains("[[group]]"));
    }
    assert_eq!(lines(&try_load("name = 'a'\nname = 'b'\nsed = 1").unwrap_err()), [3, 4]);
}

#[test]
fn faults_of_a_group() {
    assert_refused("", &[("[[group]]", "no `kind`")]);
    assert_refused(
        FOOD,
        &[
            ("radius = [-8, 20]", "`radius` has -8, which is past the limit of 1"),
            ("radius = 2001", "limit of 2000"),
            ("radius = 451", "does not fit"),
            ("radius = [20, 8]", "write [8, 20]"),
            ("speed = nan", "`speed` must be a finite"),
            ("speed = 1e39", "finite"),
            ("speed = 3001", "limit of 3000"),
            ("speed = '30'", "[10, 30]"),
            ("spin = -3601", "limit of -3600"),
            ("sides = 33", "limit of 32"),
            ("total = 1.5", "whole number"),
            ("total = -1", "whole number"),
            ("total = 4000000000", "limit is 250000"),
            ("total = 200000", "limit is 35%"),
            ("radius = 1\ntimes = 300\ntotal = 1000", "limit is 250000"),
            ("area = [0, 0, 50, 50]\ntotal = 2", "too crowded"),
            ("area = [0, 0, 1601, 900]", "outside the arena"),
            ("area = [9, 0, 1, 900]", "inside out"),
            ("at = [-1, 0]", "outside the arena"),
            ("at = [1, 1]\ntotal = 2", "number of places is 1"),
            ("at = [1, 1]\narea = [0, 0, 9, 9]", "cannot be given together"),
            ("line = [[1, 1]]", "two points"),
            ("ring = {}\ntotal = 4000000000", "limit is 250000"),
            ("grid = { columns = 4000000000, rows = 4000000000 }", "limit is 250000"),
            ("rack = { rows = 4000000000 }", "limit is 250000"),
            ("vertices = [[0, 0], [9, 9], [9, 0], [0, 9]]", "convex"),
            ("shape = 'star'\nvertices = [[0, 0], [9, 0], [0, 9]]", "cannot be given together"),
            ("shape = 'cirle'", "did you mean `circle`"),
            ("color = 'red'", "#7ff5c8"),
            ("color = #fff", "colours in quotes"),
            ("name = “a”", "straight quotes"),
            ("ignore = ['nobody']", "named \"nobody\""),
            ("name = 'Player'", "taken"),
            ("every = 3", "without `times`"),
            ("times = 0", "never arrives"),
            ("Total = 1\ntotal = 1", "twice"),
            ("palette = 'kelp'", "top of the file"),
            ("sprite = 'a.png'", "did not come with"),
        ],
    );
    assert_refused(
        "[[group]]\nkind = 'floating'\n",
        &[("total = 2000001", "limit is 2000000"), ("arrive = 1", "scenery")],
    );
}

#[test]
fn groups_crowd_together() {
    let half = format!("{FOOD}radius = 10\ntotal = 900\n");
    assert_refused(&half, &[(&half, "cover 39%")]);
    assert_eq!(load(&format!("{half}{half}arrive = 30")).level.groups.len(), 2);
}

#[test]
fn faults_of_walls_and_currents() {
    assert_refused("", &[("[[wall]]", "no outline")]);
    assert_refused(
        "[[wall]]\n",
        &[
            ("vertices = [[0, 0], [90, 0], [40, 30], [90, 90], [0, 90]]", "concave"),
            ("size = [3.9, 100]", "limit is 4"),
            ("size = -50", "negative"),
            ("path = [[0, 0], [90, 0]]\nthickness = 3", "limit is 4"),
            ("path = [[0, 0], [0, 0]]", "no outline"),
            ("size = [2000, 10]\nspin = 172", "speed limit is 3000"),
            ("size = 10\nsway = { reach = [500, 0], period = 1 }", "speed limit is 3000"),
            ("size = 10\nsway.period = 0", "period"),
            ("size = 10\nthickness = 9", "no effect"),
            ("size = 10\nat = []", "no places"),
        ],
    );
    assert_refused(
        "[[current]]\n",
        &[
            ("velocity = [3000, 1000]", "speed limit"),
            ("velocity = [2000, 0]\n[[current]]\nswirl = 1500", "can reach 3500"),
            ("radius = 0", "limit of 1"),
            ("swirl = 1\nvelocity = [1, 0]", "cannot be given together"),
        ],
    );
}

#[test]
fn faults_of_the_arena_the_player_and_the_goal() {
    assert_refused(
        FOOD,
        &[
            ("[arena]\nsize = [20001, 900]", "limit of 20000"),
            ("[arena]\nsettle = -1", "limit of 0"),
            ("[player]\nradius = 205", "grows to radius 451"),
            ("[player]\nat = [1601, 0]", "outside the arena"),
            ("[player]\nhealth = 0", "limit of 1"),
            ("[goal]\ncollect = 2", "supplies only 1"),
            ("[goal]\nshatter = 'all'", "supplies only 0"),
            ("[goal]\ncollect_from = 'x'", "named \"x\""),
            ("[goal]\ntime_limit = 9\nsurvive = 10", "`time_limit` is 9"),
            ("[goal]\nsurvive = 1\nendless = true", "cannot be won"),
        ],
    );
}

#[test]
fn everything_at_its_limit_is_accepted() {
    let body = "arena.size = 20000\n\
        [[group]]\nkind = 'avoid'\ntotal = 249999\nradius = 1\nspeed = 3000\nsides = 32\n\
        [[group]]\nkind = 'collect'\nradius = 2000\n\
        [[group]]\nkind = 'floating'\ntotal = 1750000\n\
        [[wall]]\npath = [[19000, 19000], [19333, 19777]]\nthickness = 4\n\
        [[current]]\narea = [0, 0, 9, 9]\nvelocity = [3000, 0]\n\
        [[current]]\narea = [10, 0, 19, 9]\nvelocity = [3000, 0]";
    assert_eq!(load(body).warnings.brief(), [""; 0]);
}

#[test]
fn ten_thousand_groups_and_walls_are_the_limit() {
    let walls: String = (0..10_000).map(|n| format!("[[wall]]\nsize = 4\nname = 'w{n}'\n")).collect();
    let groups: String = (0..10_000).map(|n| format!("{FOOD}radius = 1\nignore = 'w{n}'\n")).collect();
    assert_refused(
        &(groups + &walls),
        &[(FOOD, "groups than the limit of 10000"), ("[[wall]]\nsize = 4", "limit of 10000")],
    );
    let places = "[1, 1],".repeat(20_000);
    assert!(
        try_load(&format!("[[wall]]\nat = [{places}]\nradius = 99\narc = 0")).unwrap_err().brief()[0]
            .contains("10000")
    );
}

#[test]
fn what_is_probably_not_meant_is_a_warning() {
    let avoid = "[[group]]\nkind = 'avoid'\n";
    for (body, words) in [
        (
            format!(
                "{FOOD}[[wall]]\nat = [100, 100]\nsize = [200, 10]\nangle = 90\n[player]\nat = [100, 180]"
            ),
            "inside the wall",
        ),
        (format!("{avoid}[goal]"), "nothing to collect"),
        (format!("{FOOD}ignore = 'player'\n[goal]"), "ignore the player"),
        (format!("{avoid}total = 2\nname = 'a'\nignore = 'a'\n[goal]\nshatter = 1"), "passes through"),
        (format!("{FOOD}times = 3\n[goal]\ntime_limit = 15\ncollect = 3"), "only 2 arrive"),
        (format!("{avoid}shape = 'star'\n[goal]\nshatter = 1"), "nothing to launch"),
        (format!("{avoid}total = 2\nradius = 40\n[goal]\nshatter = 1"), "up to radius 36"),
        ("group = { kind = 'collect' }\nhint = 'Press {jump}'".to_owned(), "{jump} stands for no control"),
    ] {
        assert_only(&load(&body).warnings, &body, words);
    }
    assert!(
        load(&format!("{FOOD}[[wall]]\nat = [800, 450]\nsize = 99\nignore = 'player'")).warnings.is_empty()
    );
}

#[test]
fn a_group_without_room_is_traced_to_its_line() {
    let loaded = load(
        "wall = { at = [200, 200], size = 400 }\n[[group]]\nkind = 'collect'\narea = [50, 50, 350, 350]",
    );
    let Err(StartError::Level(problem)) = World::new(loaded.level, Setup::new(0)) else {
        panic!("it started")
    };
    assert_eq!(lines(&loaded.source.explain(&problem)), [5]);
}

#[test]
fn a_newer_format_is_the_only_error() {
    let report = LevelSource::from_text("a", "tides = 3\nformat = 3").load().unwrap_err();
    assert_eq!(
        report.brief(),
        ["Line 2: format 3 needs a newer game; this one reads up to 2; update Plinkton"]
    );
    assert!(LevelSource::from_text("a", "").load().unwrap_err().brief()[0].contains("format = 2"));
}

#[test]
fn bombs_are_refused_by_name() {
    for (body, words) in [
        (format!("a = {}", "[".repeat(100_000)), "nested deeper"),
        (format!("a = {}", "{b.b.b.b.b.b=".repeat(10_000)), "nested deeper"),
        (format!("{}a = 1", "a.".repeat(100_000)), "nested deeper"),
        (format!("group = [{}]", "{a=1},".repeat(200_001)), "more tables"),
        (format!("a = [{}]", "[],".repeat(700_000)), "more lists"),
        ("#".repeat(4 << 20), "4 MiB"),
        ("oops\n".repeat(5000), "only the first 100"),
        (format!("group = [{}]", "1,".repeat(5000)), "only the first 100"),
    ] {
        let report = try_load(&body).unwrap_err().to_string();
        assert!(report.contains(words), "{report:.500}");
        assert_printable(report);
    }
}

#[test]
fn text_from_a_file_is_only_ever_text() {
    assert_eq!(load(r#"name = "a\u001b[2J\nb\u202e""#).level.name, "a�[2J b�");
    let long = format!("name = [{}] \u{1b}[31m {}", "1, ".repeat(999), "x".repeat(999));
    let report = LevelSource::from_text("\u{1b}.toml", &format!("format = 1\n\"\\u0007\" = 1\n{long}"))
        .load()
        .unwrap_err();
    assert!(report.to_string().lines().all(|line| line.chars().count() < 160), "{report}");
    assert_printable(report);
}
