//! Runs of rooms: pearls, doors, and mass as health and money.

use std::collections::BTreeSet;

use plinkton_formats::{LoadedLevel, Recorder, Replay};
use sim_core::Mutation::{Echo, Gong, Ink, Spit, Tide};
use sim_core::limits::MAX_ORGANS;
use sim_core::{
    Choice, Command, Descent, Event, EventKind, Family, Input, Mutation, Outcome, Setup, Steer, Turn, World,
};

use crate::{play::*, support::scripted};

/// The level of a room that is cleared by waiting. Its player is from 18 to 54 in radius.
const CALM: &str = "level = { player = { growth = 3 }, goal = { survive = 0.1 } }";
/// A star that hits a player at [200, 450] within a second, and is then gone.
const DART: &str = "{ kind = 'avoid', shape = 'star', radius = 10, at = [300, 450], direction = 180, speed = 200, lifetime = 1 }";

/// `CALM` and `DART` in the text stand for those constants.
#[track_caller]
fn load(body: &str) -> LoadedLevel {
    try_load(&body.replace("CALM", CALM).replace("DART", DART)).unwrap_or_else(|report| panic!("{report}"))
}

#[track_caller]
fn run(body: &str, seed: u64) -> World {
    World::new(load(body).level, Setup::new(seed)).unwrap()
}

fn descent(world: &World) -> &Descent {
    world.descent().unwrap()
}

fn radii(world: &World) -> Vec<f32> {
    world.players().iter().map(|player| player.radius()).collect()
}

fn build(world: &World) -> Vec<(Mutation, u8)> {
    world.organs().iter().map(|organ| (organ.mutation, organ.rank)).collect()
}

fn offer(world: &World) -> Vec<(Mutation, u8)> {
    descent(world).pearls().iter().map(|pearl| (pearl.mutation, pearl.rank)).collect()
}

fn order(world: &mut World, command: Command) -> Vec<Event> {
    let mut turn = Turn::default();
    turn.command = Some(command);
    world.play(turn).to_vec()
}

/// Waits until there is something to choose.
#[track_caller]
fn clear(world: &mut World) -> Choice {
    let choice = (0..1200).find_map(|_| {
        world.tick(Input::default());
        descent(world).choice()
    });
    choice.expect("the room is not cleared")
}

/// Clears the room, takes no pearl, and goes through the first door.
#[track_caller]
fn move_on(world: &mut World) -> Vec<Event> {
    clear(world);
    order(world, Command::Pass);
    order(world, Command::Enter(0))
}

#[test]
fn a_pearl_is_paid_for_in_mass_and_carried_on() {
    let mut world = run("player = { mass = 30 }\nroom = [{ price = 8, CALM }, { CALM }]", 0);
    assert_eq!(
        (clear(&mut world), world.outcome(), world.room_outcome()),
        (Choice::Pearl, Outcome::Playing, Outcome::Won)
    );
    let pearls = offer(&world);
    assert_eq!(pearls.len(), 3);
    let picks = of_kind(&order(&mut world, Command::Pick(1)), EventKind::Pick);
    assert_eq!((picks[0].mutation, descent(&world).choice()), (Some(pearls[1].0), Some(Choice::Door)));
    assert_eq!(count(&order(&mut world, Command::Enter(0)), EventKind::Enter), 1);
    assert_eq!((build(&world), radii(&world)), (vec![pearls[1]], vec![22.0]));
}

#[test]
fn a_pearl_that_costs_too_much_stays_on_offer_and_passing_is_free() {
    for (mass, is_taken) in [(26.0, true), (25.9, false)] {
        let mut world =
            run(&format!("player = {{ mass = {mass} }}\nroom = [{{ price = 8, CALM }}, {{ CALM }}]"), 0);
        clear(&mut world);
        assert_eq!(world.can_afford(&descent(&world).pearls()[0]), is_taken);
        order(&mut world, Command::Pick(0));
        assert_eq!(descent(&world).choice() == Some(Choice::Door), is_taken);
        order(&mut world, Command::Pass);
        assert_eq!((descent(&world).choice(), offer(&world)), (Some(Choice::Door), vec![]));
        assert_eq!(
            (build(&world).len(), radii(&world)),
            if is_taken { (1, vec![18.0]) } else { (0, vec![mass]) }
        );
    }
}

#[test]
fn each_door_leads_to_its_room_and_only_the_last_room_wins() {
    for (door, name) in [(0, "left"), (1, "right")] {
        let mut world = run(
            "room = [{ CALM }, { name = 'left', CALM }, { name = 'right', step = 2, CALM }, { name = 'end', CALM }]",
            0,
        );
        clear(&mut world);
        order(&mut world, Command::Pass);
        assert_eq!((descent(&world).doors().len(), descent(&world).steps()), (2, 3));
        let (ticks, score) = (world.ticks(), world.score());
        order(&mut world, Command::Enter(door));
        assert_eq!(
            (&*world.level().name, world.ticks(), world.room_ticks(), world.score()),
            (name, ticks + 1, 1, score)
        );
        move_on(&mut world);
        assert!(!world.is_over());
        wait(&mut world, 600);
        assert!(world.is_over() && world.outcome() == Outcome::Won && descent(&world).choice().is_none());
        assert_eq!(
            descent(&world).rooms().map(|room| &*room.name).collect::<Vec<_>>(),
            ["room-1", name, "end"]
        );
    }
}

#[test]
fn commands_out_of_turn_change_nothing() {
    let assert_ignored = |world: &World, commands: &[Command]| {
        let mut left_alone = world.clone();
        left_alone.tick(Input::default());
        for &command in commands {
            let mut ordered = world.clone();
            assert_eq!(order(&mut ordered, command), left_alone.events(), "{command:?}");
            assert_eq!(ordered.hash(), left_alone.hash(), "{command:?}");
        }
    };
    let all = [Command::Pick(0), Command::Pass, Command::Enter(0)];
    assert_ignored(&start(""), &all);
    let mut world = run("room = [{ CALM }, { CALM }]", 0);
    assert_ignored(&world, &all);
    clear(&mut world);
    assert_ignored(&world, &[Command::Pick(3), Command::Pick(255), Command::Enter(0)]);
    order(&mut world, Command::Pick(0));
    assert_ignored(&world, &[Command::Pick(0), Command::Pass, Command::Enter(1), Command::Enter(255)]);
    order(&mut world, Command::Enter(0));
    wait(&mut world, 600);
    assert_ignored(&world, &all);

    let mut lost = run(
        "room = [{ level = { player = { at = [200, 450], health = 1 }, goal = { survive = 9 }, group = DART } }, { CALM }]",
        0,
    );
    wait(&mut lost, 600);
    assert!(lost.is_over() && lost.outcome() == Outcome::Lost);
    assert_ignored(&lost, &all);
}

#[test]
fn no_offer_is_useless_or_doubled_and_mass_follows_the_last() {
    let loaded = load(&format!("room = [{}]", "{ CALM }, ".repeat(2 * MAX_ORGANS + 2)));
    let mut seen = BTreeSet::new();
    for seed in 0..20 {
        let mut world = World::new(loaded.level.clone(), Setup::new(seed)).unwrap();
        while clear(&mut world) == Choice::Pearl {
            let (pearls, held) = (offer(&world), build(&world));
            assert_eq!(pearls.iter().map(|pearl| pearl.0).collect::<BTreeSet<_>>().len(), pearls.len());
            for &(mutation, rank) in &pearls {
                let had = held.iter().find(|organ| organ.0 == mutation).map_or(0, |organ| organ.1);
                assert!(
                    rank == had + 1 && rank <= 2 && (had > 0 || held.len() < MAX_ORGANS),
                    "{pearls:?} for {held:?}"
                );
                seen.insert(mutation);
            }
            order(&mut world, Command::Pick(0));
            assert!(build(&world).contains(&pearls[0]));
            order(&mut world, Command::Enter(0));
        }
        assert_eq!((descent(&world).room().step as usize, radii(&world)), (2 * MAX_ORGANS + 1, vec![54.0]));
    }
    assert_eq!(seen.len(), Mutation::ALL.len());
}

#[test]
fn a_room_gives_the_reward_that_its_door_shows() {
    let cleared = |top: &str, reward: &str| {
        let mut world = run(&format!("{top}\nroom = [{{ reward = '{reward}', CALM }}, {{ CALM }}]"), 5);
        clear(&mut world);
        world
    };
    for &family in Family::ALL {
        let families: Vec<_> =
            offer(&cleared("", family.name())).iter().map(|pearl| pearl.0.family()).collect();
        assert_eq!(families, [family; 3]);
    }
    let ranks = offer(&cleared("player = { mutations = ['gong', 'ink', 'ink'] }", "ranks"));
    assert_eq!((ranks[0], ranks[1].1, ranks[2].1), ((Gong, 2), 1, 1));
    let fed = cleared("", "mass");
    assert_eq!((descent(&fed).choice(), radii(&fed)), (Some(Choice::Door), vec![54.0]));
    let few = offer(&cleared("offers = ['spit', 'echo']\nplayer = { mutations = 'ink' }", "bass"));
    assert_eq!(BTreeSet::from_iter(few), [(Spit, 1), (Echo, 1), (Ink, 2)].into());
}

#[test]
fn offers_follow_the_seed_and_not_how_the_room_was_played() {
    let pearls = |seed, swims: bool| {
        let mut world = run(
            "room = [{ level = { goal = { survive = 3 }, group = { kind = 'collect', total = 60 } } }, { CALM }]",
            seed,
        );
        (0..300).for_each(|tick| _ = world.tick(if swims { scripted(tick) } else { Input::default() }));
        clear(&mut world);
        offer(&world)
    };
    assert_eq!(pearls(1, true), pearls(1, false));
    assert_ne!(pearls(1, false), pearls(2, false));
}

#[test]
fn a_hit_knocks_off_pellets_that_give_the_mass_back() {
    let mut world =
        start(&format!("player = {{ at = [200, 450], health = 1, toll = 0.25, mass = 32 }}\ngroup = {DART}"));
    wait_for(&mut world, EventKind::Hit);
    assert_eq!((radii(&world), world.player().unwrap().health()), (vec![24.0], 1));
    let mut eaten = 0;
    while let Some(at) = named(&world, "pellet")
        .iter()
        .map(|body| body.at)
        .min_by_key(|at| at.distance(world.player().unwrap().at()) as u32)
    {
        eaten += count(world.tick(Input::new(Steer::toward(at), false)), EventKind::Reclaim);
    }
    wait(&mut world, 60);
    assert!(
        eaten >= 2 && (radii(&world)[0] - (24.0 + 2.0 * eaten as f32)).abs() < 0.01,
        "{eaten}: {:?}",
        radii(&world)
    );
}

#[test]
fn only_a_hit_at_the_least_size_costs_health() {
    for (mass, radius, outcome) in [(20, 18.0, Outcome::Playing), (18, 18.0, Outcome::Lost)] {
        let mut world = start(&format!(
            "player = {{ at = [200, 450], health = 1, toll = 0.25, mass = {mass} }}\ngroup = {DART}"
        ));
        wait_for(&mut world, EventKind::Hit);
        assert_eq!((radii(&world)[0], world.outcome()), (radius, outcome));
    }
}

#[test]
fn a_dash_after_a_room_is_cleared_sheds_nothing() {
    let mut world = run("player = { mass = 30 }\nroom = [{ CALM }, { CALM }]", 0);
    clear(&mut world);
    assert_eq!((count(&shoot(&mut world, 60), EventKind::Dash), radii(&world)), (1, vec![30.0]));
}

#[test]
fn mass_that_is_carried_in_outgrows_small_threats() {
    for (reward, outgrown) in [("pearls", 0), ("mass", 1)] {
        let fry = "level = { player = { growth = 3, outgrow = 0.34 }, goal = { survive = 9 }, group = { kind = 'avoid', radius = 15, at = [99, 99] } }";
        let mut world = run(&format!("room = [{{ reward = '{reward}', CALM }}, {{ {fry} }}]"), 0);
        move_on(&mut world);
        assert_eq!(count(&wait(&mut world, 60), EventKind::Outgrow), outgrown);
    }
}

#[test]
fn the_scale_drops_below_a_boss() {
    let lair = "level = { player = { growth = 3 }, goal = { survive = 0.1 }, group = { kind = 'avoid', boss = 'B', at = [99, 99] } }";
    let mut world = run(
        &format!("player = {{ mass = 22 }}\nroom = [{{ reward = 'mass', CALM }}, {{ {lair} }}, {{ CALM }}]"),
        0,
    );
    assert_eq!(count(&move_on(&mut world), EventKind::Descend), 0);
    assert_eq!((descent(&world).depth(), radii(&world)), (1, vec![54.0]));
    assert_eq!(count(&move_on(&mut world), EventKind::Descend), 1);
    assert!(descent(&world).depth() == 2 && (23.0..40.0).contains(&radii(&world)[0]), "{:?}", radii(&world));
}

#[test]
fn a_score_to_reach_counts_only_its_own_room() {
    let mut world = run(
        "room = [{ CALM }, { level = { goal = { score = 100 }, group = { kind = 'collect', at = [99, 99], speed = 0 } } }]",
        0,
    );
    move_on(&mut world);
    wait(&mut world, 60);
    assert!(world.score() > 100 && world.outcome() == Outcome::Playing);
}

#[test]
fn players_pay_by_what_they_have_and_all_go_on() {
    let mut world = run(
        "player = { mass = 30 }\noffers = 'tide'\nroom = [{ price = 8, CALM }, { price = 14, CALM }, { CALM }]",
        0,
    );
    order(&mut world, Command::Join(1));
    clear(&mut world);
    order(&mut world, Command::Pick(0));
    order(&mut world, Command::Enter(0));
    assert_eq!((build(&world), radii(&world)), (vec![(Tide, 1)], vec![26.0, 26.0]));
    order(&mut world, Command::Join(2));
    clear(&mut world);
    assert_eq!((world.purse(), descent(&world).pearls()[0].price), (28.0, 14.0));
    order(&mut world, Command::Pick(0));
    assert_eq!(radii(&world), [22.0, 22.0, 24.0]);
}

#[test]
fn a_player_who_is_out_holds_up_no_pearl_and_is_back_in_the_next_room() {
    let trap = "level = { player = { at = [200, 450], health = 1 }, goal = { survive = 2 }, group = DART }";
    let mut world =
        run(&format!("player = {{ mass = 19 }}\nroom = [{{ {trap}, price = 1 }}, {{ CALM }}]"), 0);
    order(&mut world, Command::Join(1));
    // The first waits for the dart, and the second is out of its way.
    clear(&mut world);
    assert_eq!(world.players().iter().map(|player| player.health()).collect::<Vec<_>>(), [0, 1]);
    assert_eq!(count(&order(&mut world, Command::Pick(0)), EventKind::Pick), 1);
    order(&mut world, Command::Enter(0));
    assert!(world.players().iter().all(|player| player.health() > 0));
}

fn three_busy_rooms() -> LoadedLevel {
    let room = "{ level = { player = { at = [260, 450], health = 99, toll = 0.25 }, goal = { survive = 4 }, group = [{ kind = 'collect', total = 40 }, { kind = 'avoid', total = 20 }] } },";
    load(&format!("player = {{ mutations = ['spit', 'fracture'] }}\nroom = [{}]", room.repeat(3)))
}

/// Swims, picks and goes through doors until `is_done`.
fn record_until(world: &mut World, recorder: &mut Recorder, is_done: impl Fn(&World) -> bool) {
    while !is_done(world) {
        let mut turn = Turn::from(scripted(world.ticks()));
        let decide = |choice| if choice == Choice::Pearl { Command::Pick(2) } else { Command::Enter(0) };
        turn.command = descent(world).choice().map(decide);
        world.play(turn);
        recorder.record_turn(turn, world);
    }
}

#[test]
fn a_whole_run_is_one_replay_however_often_it_is_resumed() {
    let loaded = three_busy_rooms();
    let begin = || {
        let world = World::new(loaded.level.clone(), Setup::new(3)).unwrap();
        (Recorder::new(&loaded, &world), world)
    };
    let (mut recorder, mut world) = begin();
    record_until(&mut world, &mut recorder, World::is_over);
    let whole = recorder.finish(&world).to_bytes();
    let replay = Replay::from_bytes(&whole).unwrap();
    let played = replay.verify().unwrap();
    assert_eq!((played.hash(), build(&played), played.score()), (world.hash(), build(&world), world.score()));
    assert_eq!((replay.summary().outcome, replay.summary().ticks), (Outcome::Won, world.ticks()));
    assert_eq!(build(&world).iter().map(|organ| organ.1).sum::<u8>(), 4);

    let (mut recorder, mut world) = begin();
    let stops: [fn(&World) -> bool; 4] = [
        |world| world.ticks() == 120,
        |world| descent(world).choice().is_some(),
        |world| descent(world).room().step == 3,
        World::is_over,
    ];
    for is_done in stops {
        record_until(&mut world, &mut recorder, is_done);
        let saved = Replay::from_bytes(&recorder.finish(&world).to_bytes()).unwrap();
        world = saved.verify().unwrap();
        recorder = Recorder::resuming(saved);
    }
    assert!(recorder.finish(&world).to_bytes() == whole);
}
