//! A file of each version that was ever released keeps opening, and means what it meant.

use plinkton_formats::{
    Action, LEVEL_FORMAT, LevelSource, LoadedLevel, Marked, PROGRESS_FORMAT, Progress, REPLAY_FORMAT, Replay,
    SAVE_FORMAT, Settings,
};

use crate::support::{record_together, repo, sample};

fn level_1() -> LoadedLevel {
    let source = LevelSource::open(repo("tests/samples/level-1.toml"));
    source.and_then(|source| source.load()).unwrap_or_else(|report| panic!("{report}"))
}

#[test]
fn every_version_has_a_sample() {
    for (stem, newest, ending) in [
        ("level", LEVEL_FORMAT, "toml"),
        ("replay", REPLAY_FORMAT, "replay"),
        ("settings", SAVE_FORMAT, "json"),
        ("progress", PROGRESS_FORMAT, "json"),
    ] {
        assert!((1..=newest).all(|version| !sample(&format!("{stem}-{version}.{ending}")).is_empty()));
    }
}

#[test]
fn level_format_1() {
    use sim_core::level::{Edge, Kind, Order, Outline, Palette, Picture, Rgb, Span, Timbre, Until};
    let LoadedLevel { level, warnings, .. } = level_1();
    assert!(warnings.is_empty(), "{warnings}");
    let style = &level.style;
    let player = &level.player;
    let goal = &level.goal;
    let group = &level.groups[0];
    let wall = &level.walls[0];
    assert_eq!((&*level.name, level.seed, level.groups.len(), level.walls.len()), ("Every Key", 7, 9, 7));
    assert_eq!((style.palette, style.timbre, style.par), (Palette::Kelp, Some(Timbre::Pluck), Some(5000)));
    assert_eq!([style.hints[0].until, style.hints[1].until], [Until::Eat, Until::Seconds(2.5)]);
    assert_eq!(
        (level.arena.size.x, level.arena.edges, level.arena.settle),
        (2000.0, [Edge::Wrap, Edge::Bounce], 0.25)
    );
    assert_eq!(
        (player.at, player.radius, player.health, player.growth),
        (Some([260.0, 450.0].into()), 20.0, 9, 2.0)
    );
    assert_eq!(
        (goal.collect, goal.shatter, goal.survive, goal.time_limit),
        (Some(8), Some(2), Some(20.0), Some(90.0))
    );
    assert_eq!(
        (goal.order, goal.leftovers_drift, &*goal.shatter_from[0]),
        (Order::LargestFirst, false, "rack")
    );
    assert_eq!(
        (group.kind, group.total, &group.outline, group.sides),
        (Kind::Collect, 8, &Outline::Flower, [5, 6])
    );
    let spans = [(10.0, 20.0), (0.0, 5.0), (350.0, 10.0), (0.0, 90.0), (-9.0, 9.0), (1.0, 2.0)]
        .map(|(a, b)| Span::new(a, b));
    assert_eq!([group.radius, group.speed, group.direction, group.angle, group.spin, group.turn], spans);
    assert_eq!(
        (group.chase, group.timbre, group.colors[1]),
        (-20.0, Some(Timbre::Drop), Rgb([0xdd, 0xff, 0xbb]))
    );
    let wave = level.groups[2].wave;
    assert_eq!((wave.arrive, wave.every, wave.times, wave.lifetime), (0.1, 3.0, 4, Some(5.0)));
    assert_eq!((level.groups[3].anchored, level.groups[7].picture), (true, Some(Picture::Fish)));
    assert_eq!(
        (level.groups[8].picture, &style.images[0].rgba[..4]),
        (Some(Picture::Image(0)), &[255, 128, 0, 255][..])
    );
    assert_eq!(
        (wall.angle, wall.spin, wall.sway.map(|sway| sway.phase), &*wall.ignore[0]),
        (10.0, 15.0, Some(90.0), "motes")
    );
    assert_eq!(level.currents[0].ignore, ["player"]);
}

#[test]
fn level_format_2() {
    use sim_core::level::{Bearing, Behaviour, Health, Source, Weakness};
    let source = LevelSource::open(repo("tests/samples/level-2.toml"));
    let loaded = source.and_then(|source| source.load()).unwrap_or_else(|report| panic!("{report}"));
    assert!(loaded.warnings.is_empty(), "{}", loaded.warnings);
    let level = &loaded.level;
    let [shoal, crab, _, _, _, _, tail, _] = &level.groups[..] else { panic!() };
    assert_eq!((&*level.style.description, level.style.is_silent), ("A sample", true));
    assert_eq!(
        (level.arena.gravity.y, level.player.armor, level.goal.score),
        (12.0, Some(6.0), Some(90_000))
    );
    assert_eq!((&shoal.radii[..], shoal.bearing), (&[32.6, 23.2, 19.6, 16.6][..], Some(Bearing::Inward)));
    assert_eq!((crab.health, crab.weakness), (Health::Blows(3), Weakness::Bank));
    assert_eq!(crab.behaviours[1..3], [Behaviour::Block(200.0), Behaviour::Face(Bearing::Player, 90.0)]);
    assert_eq!(
        (&tail.source, &tail.radii[..]),
        (&Some(Source::Behind("eel".into(), 3)), &[20.0, 16.0, 12.0][..])
    );
    assert_eq!(
        (level.walls[0].bounce, level.walls[1].flip, level.currents[0].timing.arrive),
        (1.5, -40.0, 0.5)
    );
    assert!(record_together(&loaded, 1000).0.verify().unwrap().score() > 0);
}

#[test]
fn level_format_2_with_rooms() {
    use sim_core::{Family, Mutation::*, level::Reward};
    let source = LevelSource::open(repo("tests/samples/level-2-rooms.toml"));
    let loaded = source.and_then(|source| source.load()).unwrap_or_else(|report| panic!("{report}"));
    assert!(loaded.warnings.is_empty(), "{}", loaded.warnings);
    let level = &loaded.level;
    assert_eq!((level.player.mass, &level.mutations[..]), (Some(30.0), &[Gong, Gong, GraceNote][..]));
    assert_eq!(level.offers, Some(vec![Spit, TuningFork]));
    let rooms: Vec<_> =
        level.rooms.iter().map(|room| (&*room.name, room.step, room.reward, room.price)).collect();
    let treble = Reward::Family(Family::Treble);
    assert_eq!(
        rooms,
        [("hall", 1, treble, 4.0), ("room-2", 2, Reward::Mass, 0.0), ("room-3", 2, Reward::Pearls, 0.0)]
    );
    let hall = &level.rooms[0].level;
    assert_eq!((&*hall.name, hall.player.toll), ("hall", Some(0.25)));
    assert_eq!(&level.rooms[2].level.style.images[0].rgba[..4], [255, 128, 0, 255]);
}

#[test]
fn level_format_2_of_versus() {
    let source = LevelSource::open(repo("tests/samples/level-2-versus.toml"));
    let loaded = source.and_then(|source| source.load()).unwrap_or_else(|report| panic!("{report}"));
    assert!(loaded.warnings.is_empty(), "{}", loaded.warnings);
    let versus = loaded.level.versus.as_ref().unwrap();
    assert_eq!((versus.game, versus.goals, versus.time), (sim_core::level::Game::LastCell, 5, 20.0));
    let seconds = [&versus.starts, &versus.pearls, &versus.pockets].map(|places| places[1].to_array());
    assert_eq!(seconds, [[1400.0, 700.0], [800.0, 600.0], [800.0, 810.0]]);
}

#[test]
fn replay_format_1() {
    let replay = Replay::from_bytes(&sample("replay-1.replay")).unwrap();
    assert_eq!(replay.level().level, level_1().level);
    let world = replay.verify().unwrap_or_else(|error| panic!("{error}: see tests/samples/README.md"));
    assert!(world.ticks() == 1000 && world.score() > 0);
}

#[test]
fn replay_format_2() {
    let bytes = sample("replay-2.replay");
    let world = Replay::from_bytes(&bytes).unwrap().verify().unwrap_or_else(|error| panic!("{error}"));
    assert!(world.ticks() == 1000 && world.players().len() == 3 && world.score() > 0);
}

#[test]
fn settings_format_1() {
    let mut want = Settings::default();
    want.master_volume = 0.5;
    want.effects_volume = 0.75;
    want.music_volume = 0.25;
    want.dead_zone = 0.3;
    want.render_scale = 0.5;
    want.text_size = 1.25;
    want.shake = 0.0;
    want.game_speed = 0.7;
    want.fullscreen = true;
    want.vsync = false;
    want.reduced_motion = true;
    want.high_contrast = true;
    want.no_damage = true;
    want.renderer = "cpu".into();
    want.keys.bind(Action::Dash, "ShiftLeft");
    want.pad.bind(Action::Retry, "Select");
    assert_eq!(Settings::from_bytes(&sample("settings-1.json")), Ok(want));
}

#[test]
fn progress_format_1() {
    let progress = Progress::from_bytes(&sample("progress-1.json")).unwrap();
    let level = progress.level("first-bites");
    assert_eq!(
        (level.medals.count(), level.medals.par, level.bests.unassisted_score()),
        (2, false, Some(4200))
    );
    assert_eq!(level.bests.score(), Some(Marked { value: 5100, assisted: true }));
    assert_eq!(level.bests.fastest(), Some(Marked { value: 3050, assisted: false }));
    assert_eq!(progress.endless().longest(), Some(Marked { value: 21_000, assisted: false }));
    assert_eq!(progress.daily("2026-12-25").unassisted_score(), Some(9800));
}

#[test]
fn progress_format_2() {
    let progress = Progress::from_bytes(&sample("progress-2.json")).unwrap();
    let [won, daily] = ["cell:0", "daily:2026-12-25"].map(|name| progress.descent(name));
    assert_eq!((won.room, won.won, won.bests.unassisted_score()), (16, true, Some(240_000)));
    assert_eq!((daily.depth, daily.won, progress.depth()), (2, false, 4));
    assert!(progress.has_found("grace_note") && !progress.has_found("tide"));
    let two =
        plinkton_formats::pack::Version { key: "reef/two".into(), fingerprint: "00c0ffee00c0ffee".into() };
    assert_eq!(progress.pack_level(&two).bests.unassisted_score(), Some(1800));

    let mut merged = Progress::from_bytes(&sample("progress-1.json")).unwrap();
    merged.record_depth("cell:0", 1, 2);
    merged.merge(&progress);
    assert_eq!((merged.descent("cell:0"), merged.level("first-bites").medals.count()), (won, 2));
    assert!(merged.to_bytes().starts_with(b"{\n  \"format\": 2,"));
    assert_eq!(Progress::from_bytes(&merged.to_bytes()), Ok(merged));
}

#[test]
fn window_format_1_opens_whole() {
    let home = tempfile::tempdir().unwrap();
    std::fs::copy(crate::support::repo("tests/samples/window-1.json"), home.path().join("window.json"))
        .unwrap();
    let place = plinkton_formats::WindowPlace {
        size: Some([702.0, 450.5]),
        position: Some([-1800, 64]),
        maximized: true,
    };
    assert_eq!(plinkton_formats::Store::in_folder(home.path()).load_window(), (place, vec![]));
}
