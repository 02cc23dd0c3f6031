//! Several pilots, as friends and as rivals. `cargo xtask playtest versus` has the figures.

use plinkton_campaign::{Arena, stages};
use plinkton_pilot::Crew;
use plinkton_pilot::Skill::{self, Expert, HumanLike, Novice};
use sim_core::level::Game;
use sim_core::{Outcome, Setup, TICK_RATE, Vec2, World};

use crate::trial;

fn winner(arena: Arena, game: Game, skills: &[Skill], seed: u64) -> Option<usize> {
    let mut world = World::new(arena.load(game).level, Setup::new(seed).with_players(skills.len())).unwrap();
    let mut crew = Crew::new(skills, seed);
    while world.outcome() == Outcome::Playing {
        assert!(world.ticks() < 180 * u64::from(TICK_RATE), "{game:?} stalls in {}", arena.name());
        world.play(crew.turn(&world));
    }
    world.contest().unwrap().winner()
}

#[test]
fn every_arena_serves_every_game_and_looks_the_same_from_both_ends() {
    assert!(Arena::all().len() >= 6);
    for (arena, &game) in Arena::all().flat_map(|arena| Game::ALL.iter().map(move |game| (arena, game))) {
        let loaded = arena.load(game);
        assert!(loaded.warnings.is_empty(), "{}", loaded.warnings);
        assert_eq!(
            Arena::find(&format!("{}/{}", game.name(), arena.name()).to_uppercase()),
            Some((arena, game))
        );
        let world = World::new(loaded.level.clone(), Setup::new(0)).unwrap();
        assert_eq!(world.contest().unwrap().game(), game);
        let size = loaded.level.arena.size;
        for at in (0..160).flat_map(|x| (0..90).map(move |y| Vec2::new(x as f32, y as f32) * 10.0 + 0.3)) {
            assert_eq!(
                world.fits(None, at, 9.0),
                world.fits(None, size - at, 9.0),
                "{} at {at}",
                arena.name()
            );
            assert!((world.flow(at) + world.flow(size - at)).length() < 1.0, "{} at {at}", arena.name());
        }
    }
}

#[test]
fn the_better_bot_usually_wins_from_either_seat() {
    for &game in Game::ALL {
        let wins = |(seed, arena): (u64, Arena)| {
            let [first, second] =
                [[Expert, Novice], [Novice, Expert]].map(|skills| winner(arena, game, &skills, seed));
            u32::from(first == Some(0)) + u32::from(second == Some(1))
        };
        let won: u32 = (0..).zip(Arena::all()).map(wins).sum();
        assert!(won >= 10, "{won} of 12 in {game:?}");
    }
}

#[test]
fn a_round_of_four_ends_and_so_does_one_in_which_nobody_moves() {
    for (arena, &game) in Arena::all().zip(Game::ALL.iter().cycle()) {
        winner(arena, game, &[HumanLike; 4], 1);
        let mut world = World::new(arena.load(game).level, Setup::new(1).with_players(2)).unwrap();
        (0..180 * TICK_RATE).for_each(|_| _ = world.play(Default::default()));
        assert!(world.is_over(), "{game:?} in {}", arena.name());
    }
}

#[test]
fn four_pilots_win_the_first_chapter() {
    for stage in stages().iter().take(6) {
        assert!(
            trial::play(&stage.loaded().level, &[Expert; 4], 0, trial::as_told).unwrap().won,
            "{}",
            stage.name()
        );
    }
}
