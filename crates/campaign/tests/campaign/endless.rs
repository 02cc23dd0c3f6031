//! Endless and Daily are fair, varied and the same for everyone.

use std::collections::{HashMap, HashSet};

use plinkton_campaign::{Date, daily, endless};
use plinkton_pilot::{Pilot, Skill};
use sim_core::level::{Group, Kind, Layer, Source};
use sim_core::{EventKind, Input, Outcome, Setup, TICK_RATE, World};

const MINUTE: u64 = 60 * TICK_RATE as u64;

#[test]
fn every_seed_gives_a_clean_level_of_its_own() {
    let levels =
        (0..40).chain([u64::MAX]).map(endless).chain([0, 1, u32::MAX].map(Date::from_days).map(daily));
    let mut seeds = HashSet::new();
    for loaded in levels {
        assert_eq!(loaded.warnings.brief(), [""; 0]);
        assert!(loaded.level.goal.endless && seeds.insert(loaded.level.seed));
    }
}

#[test]
fn no_wave_is_like_the_two_before_it_and_they_grow() {
    for level in (0..10).map(|seed| endless(seed).level) {
        let is_wave = |group: &&Group| group.name.starts_with("wave-");
        let waves: Vec<_> = level.groups.iter().filter(is_wave).collect();
        let shapes: Vec<_> = waves.iter().map(|wave| (&wave.outline, wave.sides, &wave.picture)).collect();
        assert!(shapes.windows(3).all(|three| !three[..2].contains(&three[2])));
        let totals: Vec<u32> =
            waves.chunks(20).map(|some| some.iter().map(|wave| wave.total).sum()).collect();
        assert!(totals.len() == 3 && totals.is_sorted(), "{totals:?}");
    }
}

#[test]
fn the_first_boss_comes_by_ninety_seconds_and_any_of_four_may() {
    let first_boss = |seed| {
        let level = endless(seed).level;
        let first = level.groups.iter().find(|group| group.boss.is_some()).unwrap();
        assert!((60.0..=90.0).contains(&first.wave.arrive));
        first.boss.clone()
    };
    assert_eq!((0..20).map(first_boss).collect::<HashSet<_>>().len(), 4);
}

/// Players compare their scores of a day, so its level must never change.
#[test]
fn a_daily_is_pinned() {
    let loaded = daily(Date::from_days(20_000));
    assert_eq!(xxhash_rust::xxh3::xxh3_64(loaded.source.text().as_bytes()), 10_361_072_877_216_714_327);
}

#[test]
fn every_threat_is_warned_of_and_arrives_clear_of_the_player() {
    for (seed, is_idle) in [(0, false), (1, false), (2, true), (3, true)] {
        let loaded = endless(seed);
        let mut setup = Setup::new(loaded.level.seed);
        setup.invulnerable = true;
        let mut world = World::new(loaded.level.clone(), setup).unwrap();
        assert!(world.obstacles().layer(Layer::Play).all(|body| body.kind != Kind::Avoid));

        let mut pilot = Pilot::new(Skill::HumanLike, seed);
        let mut warned = HashMap::new();
        let mut arrivals = 0;
        while world.ticks() < 4 * MINUTE {
            let player = world.player().unwrap().clone();
            world.tick(if is_idle { Input::default() } else { pilot.input(&world) });
            for event in world.events() {
                // Parts arrive with their creature, and come loose as groups that the level does not list.
                let is_threat = |group: usize| {
                    loaded.level.groups.get(group).is_some_and(|group| {
                        group.kind == Kind::Avoid && !group.source.as_ref().is_some_and(Source::is_joined)
                    })
                };
                let Some(subject) = event.subject.filter(|subject| is_threat(subject.group)) else {
                    continue;
                };
                if event.kind == EventKind::Warning {
                    warned.insert(subject.id, world.ticks());
                    continue;
                }
                assert!(world.ticks() - warned[&subject.id] >= TICK_RATE.into(), "{event:?}");
                if event.kind == EventKind::Arrive {
                    assert!(
                        event.at.distance(player.at()) - event.radius - player.radius() > 20.0,
                        "{event:?}"
                    );
                    arrivals += 1;
                }
            }
        }
        assert!(arrivals > 150, "{arrivals}");
    }
}

#[test]
fn the_waves_rise_until_even_the_expert_loses() {
    let mut world = crate::start(&endless(0));
    let mut pilot = Pilot::new(Skill::Expert, 0);
    while world.outcome() == Outcome::Playing && world.ticks() < 15 * MINUTE {
        world.tick(pilot.input(&world));
    }
    assert!(world.outcome() == Outcome::Lost && world.ticks() > 2 * MINUTE, "{}", world.ticks());
}
