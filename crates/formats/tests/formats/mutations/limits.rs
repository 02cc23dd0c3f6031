//! What holds whatever the build.

use sim_core::Mutation::*;
use sim_core::limits::{MAX_EFFECTS, MAX_ORGANS, MAX_SHOTS};
use sim_core::{Command, Outcome, Turn};

use super::*;
use crate::support::scripted;

#[test]
fn a_chain_reaction_is_rationed_and_dies_out() {
    let build = [Fracture, Breach, Cradle, Overtone, Sympathy, Cushion].repeat(2);
    let field = "arena = { size = [1600, 900] }\ngroup = [CUE, { STAR, radius = 5, total = 3000, area = [400, 0, 1600, 900] }]";
    let mut world = pool(&build, field);
    dash(&mut world, Vec2::X);
    let mut most = [0, 0];
    for _ in 0..30 * BAR {
        let events = world.tick(Input::default());
        let effects =
            events.iter().filter(|event| event.mutation.is_some() && event.kind != EventKind::Trigger);
        most[0] = most[0].max(effects.count());
        most[1] = most[1].max(sparks(&world).len());
        if world.ticks() > BAR_TICKS && !world.obstacles().iter().any(|body| is_ringing(&body)) {
            assert!(
                most[0] == MAX_EFFECTS as usize && (MAX_SHOTS / 2..=MAX_SHOTS).contains(&most[1]),
                "{most:?}"
            );
            return;
        }
    }
    panic!("it goes on");
}

#[test]
fn a_steady_tick_allocates_nothing() {
    let busy = "arena = { size = [800, 900] }\ngroup = [{ kind = 'collect', total = 8, times = 99, every = 1, lifetime = 3 },
        { kind = 'avoid', radius = [12, 24], total = 8, times = 99, every = 1, lifetime = 3 },
        { kind = 'avoid', shape = 'star', radius = 16, total = 4, times = 99, every = 1, lifetime = 3 }]";
    let families = Mutation::ALL.chunks(MAX_ORGANS).map(<[_]>::to_vec);
    let mixes = (0..MAX_ORGANS)
        .map(|first| Mutation::ALL.iter().copied().skip(first).step_by(6).take(MAX_ORGANS).collect());
    for build in families.chain(mixes) {
        let mut world = pool_with(&build.repeat(2), "toll = 0.25, mass = 30", busy);
        for tick in 0..4800 {
            let allocations = allocation_counter::measure(|| _ = world.tick(scripted(tick))).count_total;
            // Finding places for a wave is no steady work.
            let is_steady = tick > 1200 && count(world.events(), EventKind::Warning) == 0;
            assert!(allocations == 0 || !is_steady, "tick {tick} with {build:?}: {:?}", world.events());
        }
        assert!(world.outcome() == Outcome::Playing && world.organs().iter().any(|organ| organ.triggers > 0));
    }
}

#[test]
fn sparks_never_hurt_and_leave_nothing_behind() {
    let mut world = pool(&[Spit, Spit, Cushion], "arena = { size = [400, 900] }");
    let events = shoot(&mut world, 12 * BAR);
    assert!(count(&events, EventKind::Launch) > 0 && count(&events, EventKind::Hit) == 0);
    assert_eq!((world.obstacles().iter().count(), world.score()), (0, 0));
}

#[test]
fn a_longer_daze_is_not_cut_short_by_a_shorter() {
    let body = format!("group = [{{ kind = 'collect', radius = 6, at = [200, 450] }}, {}]", probes(200));
    let dazed = |build| {
        let mut world = pool(build, &body);
        dash(&mut world, Vec2::new(-1.0, -1.0));
        sum_over(&mut world, 3 * BAR, dazed_probes)
    };
    assert!(dazed(&[Lullaby, Lullaby, Piccolo, Piccolo]) >= dazed(&[Lullaby, Lullaby]));
}

#[test]
fn each_player_charges_its_own_organs() {
    let mut world = pool(&[Nacre], "group = MEAL");
    let mut turn = Turn::from(Input::new(Steer::along(Vec2::NEG_Y), false));
    turn.command = Some(Command::Join(1));
    for tick in 0..2 * BAR {
        turn.inputs[1].steer = Steer::toward(Vec2::new(if tick < 40 { 240.0 } else { 1400.0 }, 450.0));
        world.play(turn);
        turn.command = None;
    }
    assert_eq!(world.players().iter().map(Player::has_shell).collect::<Vec<_>>(), [false, true]);
}

#[test]
fn food_from_mutations_never_keeps_a_player_too_heavy_for_a_note() {
    let body =
        "group = [CUE, { STAR, radius = 6, at = [400, 450] }, { ROCK, at = [900, 900], hurt_by = 'E5' }]";
    let mut world = pool_with(&[Baleen, Snowfall, Remora, Tide], "mass = 30", body);
    assert_eq!(count(&shoot(&mut world, 2 * BAR), EventKind::Shatter), 1);
    assert_eq!(player(&world).radius(), 28.0);
}
