//! No set of six mutations breaks a room or a boss of the Descent.

use plinkton_campaign::{Plan, Species, room_names};
use plinkton_pilot::{Pilot, Skill};
use rayon::prelude::*;
use sim_core::limits::{MAX_EFFECTS, MAX_MARKS, MAX_ORGANS, MAX_PELLETS, MAX_PLAYERS, MAX_SHOTS};
use sim_core::{
    Command, EventKind, Input, Mutation, Outcome, Phase, Setup, Steer, TICK_RATE, Turn, World, heading,
};

const BOSSES: [&str; 5] = ["hermit", "siphonophore", "bell-jelly", "angler", "whale"];
/// A room that is not won in this long counts as one that cannot be.
const PATIENCE: u64 = 600 * TICK_RATE as u64;

fn roll(seed: u64, what: u64) -> u64 {
    xxhash_rust::xxh3::xxh3_64_with_seed(&what.to_le_bytes(), seed)
}

/// Every room and boss so many times, each time with a seed of its own. `PLINKTON_BUILDS` multiplies that.
fn cases(times: usize) -> impl ParallelIterator<Item = (u64, &'static str)> {
    let times = times * std::env::var("PLINKTON_BUILDS").map_or(1, |more| more.parse().unwrap());
    Vec::from_iter((0..).zip(Vec::from_iter(room_names().chain(BOSSES)).repeat(times))).into_par_iter()
}

/// A room at any depth, with any species and six mutations of any rank, and the words to name them by.
fn deal(seed: u64, room: &str, invulnerable: bool) -> (World, String) {
    let mut all = Mutation::ALL.to_vec();
    all.sort_by_key(|&mutation| roll(seed, mutation as u64));
    let mut plan = Plan::new(seed);
    plan.species = Species::ALL[roll(seed, 100) as usize % Species::ALL.len()];
    plan.mutations = [&all[..MAX_ORGANS], &all[..roll(seed, 101) as usize % (MAX_ORGANS + 1)]].concat();
    let depth = 1 + roll(seed, 102) as u32 % 4;
    let mut setup = Setup::new(seed);
    setup.invulnerable = invulnerable;
    let world = World::new(plan.load_room(room, depth).unwrap().level, setup).unwrap();
    assert_eq!(world.organs().len(), MAX_ORGANS);
    (world, format!("{room} at depth {depth}, seed {seed}: {:?} with {:?}", plan.species, plan.mutations))
}

fn assert_sound(world: &World, case: &str) {
    let size = world.level().arena.size;
    for player in world.players() {
        let sizes = player.sizes();
        assert!(player.at().clamp(Default::default(), size) == player.at(), "{player:?} in {case}");
        assert!((sizes.low..=sizes.high + 0.01).contains(&player.radius()), "{player:?} in {case}");
    }
    let [mut sparks, mut pellets, mut others] = [0; 3];
    for body in world.obstacles().iter().filter(|body| !matches!(body.phase, Phase::Exploding(_))) {
        assert!(body.at.is_finite() && body.velocity.is_finite() && body.radius > 0.0, "{body:?} in {case}");
        sparks += usize::from(world.is_spark(&body));
        pellets += usize::from(world.is_pellet(&body));
        others += usize::from(body.group >= world.level().groups.len());
    }
    // Hits and dashes leave pellets too, and parts that come loose are in groups beyond the level's own.
    assert!(
        sparks <= MAX_SHOTS && pellets <= 3 * MAX_PELLETS && others <= 500,
        "{sparks}, {pellets}, {others} in {case}"
    );
    assert!(
        world.marks().len() <= MAX_MARKS && world.marks().iter().all(|mark| (mark.at + mark.to).is_finite()),
        "{case}"
    );
    assert!(world.organs().iter().all(|organ| (0.0..=1.0).contains(&organ.charge)), "{case}");
}

fn play(world: &mut World, turn: Turn, case: &str) {
    let events = world.play(turn);
    assert!(
        events.iter().all(|event| (event.at + event.direction).is_finite() && event.radius.is_finite()),
        "{case}"
    );
    let effects = events.iter().filter(|event| event.mutation.is_some() && event.kind != EventKind::Trigger);
    assert!(effects.count() <= MAX_EFFECTS as usize, "{case}");
    if world.ticks().is_multiple_of(16) {
        assert_sound(world, case);
    }
}

/// Up to four players, who swim and dash at random.
fn thrash(seed: u64, tick: u64) -> Turn {
    let mut turn = Turn::default();
    turn.command = (tick < seed % MAX_PLAYERS as u64).then_some(Command::Join(tick as u8 % 4 + 1));
    for (seat, input) in (0..).zip(&mut turn.inputs) {
        let roll = roll(seed, tick / 20 * 4 + seat);
        *input = Input::new(Steer::along(heading((roll % 360) as f32)), roll >> 63 == 0);
    }
    turn
}

#[test]
fn any_build_stays_finite_bounded_and_deterministic() {
    cases(2).for_each(|(seed, room)| {
        let (mut world, case) = deal(seed, room, seed % 3 > 0);
        (0..1200).for_each(|tick| play(&mut world, thrash(seed, tick), &case));
        let mut twin = world.clone();
        for turn in (1200..1800).map(|tick| thrash(seed, tick)) {
            play(&mut world, turn, &case);
            twin.play(turn);
        }
        assert_eq!(world.hash(), twin.hash(), "{case}");
    });
}

#[test]
fn no_build_puts_a_goal_out_of_reach() {
    let stalls = |(seed, room)| {
        let (mut world, case) = deal(seed, room, true);
        // Whatever a newcomer does first, the room can still be won.
        (0..600).for_each(|tick| play(&mut world, thrash(seed, tick).inputs[0].into(), &case));
        let mut pilot = Pilot::new(Skill::Expert, seed);
        while world.outcome() == Outcome::Playing && world.ticks() < PATIENCE {
            let turn = pilot.turn(&world);
            play(&mut world, turn, &case);
        }
        (world.outcome() != Outcome::Won).then(|| format!("{case}: {:?}", world.tally()))
    };
    let stalled: Vec<_> = cases(1).filter_map(stalls).collect();
    assert!(stalled.is_empty(), "{}", stalled.join("\n"));
}
