//! The levels in `docs/examples` do what their comments say.

use audio_api::Tuning;
use plinkton_formats::LevelSource;
use sim_core::{
    Choice, Command, Dash, EventKind, Input, Obstacle, Outcome, Phase, Setup, Steer, TICK_RATE, Turn, World,
};

use crate::{play::*, support::repo};

fn example(name: &str, seed: u64) -> World {
    let source = LevelSource::open(repo(&format!("docs/examples/{name}.toml")));
    let loaded = source.and_then(|source| source.load()).unwrap_or_else(|report| panic!("{report}"));
    assert!(loaded.warnings.is_empty(), "{}", loaded.warnings);
    let mut setup = Setup::new(seed);
    setup.invulnerable = true;
    World::new(loaded.level, setup).unwrap()
}

#[test]
fn the_tune_plays_itself_in_order_and_in_time() {
    let mut world = example("tune", 0);
    let mut notes = Vec::new();
    let mut ticks = Vec::new();
    for _ in 0..15 {
        notes.push(Tuning::note(wait_for(&mut world, EventKind::Collect).radius).to_string());
        ticks.push(world.ticks());
    }
    assert_eq!(notes.join(" "), "G4 B4 D5 E5 D5 B4 A4 B4 D5 A4 E5 D5 B4 A4 G4");
    assert!(ticks[..10].windows(2).all(|pair| (48..=62).contains(&(pair[1] - pair[0]))), "{ticks:?}");
    assert_eq!(world.outcome(), Outcome::Won);
}

#[test]
fn flipping_when_the_ball_is_low_wins_the_pinball_table() {
    for seed in 0..4 {
        let mut world = example("pinball", seed);
        while world.outcome() == Outcome::Playing && world.ticks() < 300 * u64::from(TICK_RATE) {
            let is_low =
                |ball: &Obstacle| (715.0..800.0).contains(&ball.at.y) && (660.0..940.0).contains(&ball.at.x);
            let flips = named(&world, "ball").iter().any(is_low);
            world.tick(Input::new(Steer::None, flips));
        }
        assert_eq!(
            world.outcome(),
            Outcome::Won,
            "seed {seed}: {} {:?}",
            world.score(),
            named(&world, "ball")
        );
    }
}

/// Swims behind a cue, and dashes it at the boss.
fn billiards(world: &World) -> Input {
    let player = world.player().unwrap();
    let boss = world.obstacles().iter().find(|body| world.is_wanted(body));
    let cues = named(world, "cues").into_iter().filter(|cue| !matches!(cue.phase, Phase::Ringing(_)));
    let cue = cues.min_by_key(|cue| cue.at.distance(player.at()) as u32);
    let (Some(boss), Some(cue)) = (boss, cue) else { return Input::default() };
    let way = (boss.at - cue.at).normalize();
    let aim = (cue.at - player.at()).normalize();
    // There may be no getting behind it, so now and then any shot will do.
    let is_patient = world.ticks() % 1200 < 800;
    if (aim.dot(way) > 0.97 || !is_patient) && cue.at.distance(player.at()) < 160.0 {
        Input::new(Steer::along(aim), player.dash() == Dash::Ready)
    } else {
        Input::new(Steer::toward(if is_patient { cue.at - way * 100.0 } else { cue.at }), false)
    }
}

#[test]
fn the_small_boss_has_two_phases() {
    let mut world = example("small-boss", 0);
    let mut bars = Vec::new();
    while world.outcome() == Outcome::Playing && world.ticks() < 1200 * u64::from(TICK_RATE) {
        bars.extend(world.boss().map(|boss| (world.level().groups[boss.group].name.clone(), boss.health)));
        bars.dedup();
        world.tick(billiards(&world));
    }
    let wanted = [("sentry", 5), ("sentry", 4), ("sentry", 3), ("angry", 2), ("angry", 1)];
    assert_eq!(bars, wanted.map(|(name, health)| (name.to_owned(), health)));
    assert!(world.outcome() == Outcome::Won && world.wall_presence(0) != sim_core::Presence::Present);
}

#[test]
fn the_creatures_swell_eat_and_lunge() {
    let events = wait(&mut example("creatures", 0), 3600);
    for kind in [EventKind::Swell, EventKind::Swallow, EventKind::Lunge] {
        assert!(count(&events, kind) > 0, "{kind:?}");
    }
}

#[test]
fn the_three_rooms_lead_by_either_door_to_a_boss() {
    for door in 0..2 {
        let mut world = example("rooms", 0);
        while !world.is_over() && world.ticks() < 1200 * u64::from(TICK_RATE) {
            let food = world.obstacles().iter().find(|body| world.can_eat(body) && world.is_wanted(body));
            let mut turn =
                Turn::from(food.map_or(billiards(&world), |food| Input::new(Steer::toward(food.at), false)));
            let descent = world.descent().unwrap();
            turn.command = descent.choice().map(|choice| match choice {
                Choice::Door => Command::Enter(door % descent.doors().len() as u8),
                _ => Command::Pick(0),
            });
            world.play(turn);
        }
        let names: Vec<_> = world.descent().unwrap().rooms().map(|room| &*room.name).collect();
        assert_eq!(names, ["shallows", ["squall", "orchard"][usize::from(door)], "keeper"]);
        assert!(world.outcome() == Outcome::Won && !world.organs().is_empty());
    }
}

#[test]
fn a_steady_tick_with_creatures_allocates_nothing() {
    for name in ["creatures", "small-boss", "pinball"] {
        let mut world = example(name, 0);
        let mut play =
            |ticks| (0..ticks).for_each(|_| _ = world.tick(crate::support::scripted(world.ticks())));
        play(2400);
        assert_eq!(allocation_counter::measure(|| play(1200)).count_total, 0, "{name}");
    }
}
