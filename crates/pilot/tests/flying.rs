//! Each of the pilot's skills, in a level that cannot be won without it.

use plinkton_formats::LevelSource;
use plinkton_pilot::{Pilot, Skill};
use sim_core::{EventKind, Input, Outcome, Setup, Steer, World};

const SKILLS: [Skill; 2] = [Skill::Expert, Skill::HumanLike];

fn world(text: &str) -> World {
    let loaded = LevelSource::from_text("test.toml", &format!("format = 2\n{text}")).load().unwrap();
    World::new(loaded.level, Setup::new(1)).unwrap()
}

/// Plays for up to a minute, and gives the end of the game with the kinds of all its events.
fn play(text: &str, skill: Skill) -> (World, Vec<EventKind>) {
    let mut world = world(text);
    let mut pilot = Pilot::new(skill, 1);
    let mut events = Vec::new();
    while world.outcome() == Outcome::Playing && world.ticks() < 7200 {
        events.extend(world.tick(pilot.input(&world)).iter().map(|event| event.kind));
    }
    (world, events)
}

/// Checks that both pilots win unhurt, and gives the expert's game.
fn win(text: &str) -> (World, Vec<EventKind>) {
    let [expert, _] = SKILLS.map(|skill| {
        let (world, events) = play(text, skill);
        assert_eq!((world.outcome(), world.tally().hits), (Outcome::Won, 0), "{skill:?}");
        (world, events)
    });
    expert
}

#[test]
fn it_finds_the_way_round_walls_and_hedges() {
    win(r#"player.at = [200, 100]
        goal.leftovers_drift = false
        wall = [{ path = [[500, 0], [500, 700], [300, 700]] }]
        group = [
            { kind = "collect", at = [1400, 800], speed = 0 },
            { kind = "avoid", shape = "star", anchored = true, radius = 30, total = 11, line = [[1000, 870], [1000, 250]] },
        ]"#);
}

#[test]
fn it_goes_round_a_current_that_it_cannot_swim_against() {
    win(r#"player.at = [200, 200]
        goal.leftovers_drift = false
        current = [{ area = [500, 0, 1100, 700], velocity = [-600, 0] }]
        group = [{ kind = "collect", at = [1400, 200], speed = 0 }]"#);
}

#[test]
fn it_follows_the_door_of_a_turning_shell() {
    win(r#"player.at = [200, 450]
        goal.leftovers_drift = false
        wall = [{ at = [800, 450], radius = 220, arc = [25, 335], spin = 20 }]
        group = [{ kind = "collect", at = [800, 450], speed = 0 }]"#);
}

#[test]
fn it_slims_to_fit_a_gap() {
    let (_, events) = win(r#"player.at = [300, 450]
        goal = { order = "largest_first", leftovers_drift = false }
        wall = [{ path = [[1000, 0], [1000, 427]] }, { path = [[1000, 473], [1000, 900]] }]
        group = [
            { kind = "collect", radius = 30, speed = 0, ring = { at = [300, 450], radius = 150 } },
            { kind = "collect", radius = 10, speed = 0, at = [1400, 450] },
        ]"#);
    assert!(events.iter().filter(|&&kind| kind == EventKind::Dash).count() >= 3);
}

#[test]
fn it_grows_to_ring_a_giant() {
    let (world, _) = win(r#"player.at = [200, 450]
        goal.shatter_from = "star"
        group = [
            { kind = "collect", total = 16, radius = 24, speed = 0, area = [0, 0, 600, 900] },
            { kind = "avoid", radius = 60, speed = 0, at = [800, 450] },
            { kind = "avoid", name = "star", shape = "star", anchored = true, at = [1300, 450] },
        ]"#);
    assert!(world.player().unwrap().radius() >= 30.0);
}

#[test]
fn it_banks_a_shot_round_a_rock() {
    let (world, _) = win(r#"player.at = [300, 450]
        goal.shatter_from = "star"
        wall = [{ at = [800, 450], size = [10, 900], ignore = "cue" }, { at = [850, 550], size = [40, 700] }]
        group = [
            { kind = "avoid", name = "cue", sides = 12, radius = 24, speed = 0, at = [620, 280] },
            { kind = "avoid", name = "star", shape = "star", radius = 44, anchored = true, at = [1120, 340] },
        ]"#);
    assert_eq!(world.tally().caroms, 1);
}

#[test]
fn it_steps_out_of_the_way() {
    let text = r#"goal.survive = 12
        group = [{ kind = "avoid", shape = "star", at = [200, 450], direction = 0, speed = 300 }]"#;
    win(text);
    let mut idle = world(text);
    while !idle.is_over() {
        idle.tick(Input::default());
    }
    assert!(idle.tally().hits > 0);
}

#[test]
fn the_human_like_pilot_takes_250_ms_to_react() {
    let first_move = |skill| {
        let mut world = world(r#"group = [{ kind = "collect", at = [1400, 450] }]"#);
        let mut pilot = Pilot::new(skill, 1);
        while pilot.input(&world).steer == Steer::None {
            world.tick(Input::default());
        }
        world.ticks()
    };
    assert_eq!(SKILLS.map(first_move), [0, 30]);
}

#[test]
fn the_seed_decides_the_mistakes() {
    let hash = |seed| {
        let mut world = world(r#"group = [{ kind = "collect", total = 30 }, { kind = "avoid", total = 8 }]"#);
        let mut pilot = Pilot::new(Skill::HumanLike, seed);
        (0..600).for_each(|_| _ = world.tick(pilot.input(&world)));
        world.hash()
    };
    assert_eq!(hash(1), hash(1));
    assert_ne!(hash(1), hash(2));
}

#[test]
fn it_copes_with_the_smallest_and_largest_arenas() {
    for size in [90, 20_000] {
        let text = format!(
            r#"arena.size = [{size}, {size}]
            goal.survive = 1
            wall = [{{ size = 10 }}]
            group = [{{ kind = "collect", radius = 2 }}]"#
        );
        win(&text);
    }
}

#[test]
fn it_banks_a_shot_into_what_only_a_bank_hurts() {
    let (_, events) = win(r#"player.at = [300, 450]
        goal.shatter_from = "crab"
        arena.settle = 1
        group = [
            { kind = "avoid", sides = 6, radius = 26, at = [600, 350], speed = 0 },
            { name = "crab", kind = "avoid", radius = 50, anchored = true, hurt_by = "bank", at = [1200, 300] },
        ]"#);
    assert!(!events.contains(&EventKind::Deflect));
}

#[test]
fn it_eats_until_it_is_the_size_that_hurts() {
    let (world, _) = win(r#"player.at = [300, 450]
        goal.shatter_from = "bell"
        group = [
            { kind = "collect", total = 30, radius = 20, speed = 0, area = [100, 100, 800, 800] },
            { name = "bell", kind = "avoid", shape = "circle", radius = 80, anchored = true, hurt_by = "G4", at = [1200, 450] },
        ]"#);
    assert!(world.player().unwrap().radius() > 22.0);
}
