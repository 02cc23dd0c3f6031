//! The obstacle manager: groups, layers, edges, waves, explosions and reset.

use sim_core::level::{Arena, Edge, Group, Kind, Layer, Outline, Placement, Span};
use sim_core::{EventKind, Obstacle, Obstacles, Phase, Rect, Setup, Silhouette, Vec2, World, degrees};

use crate::fixture::*;

fn spawned(arena: Arena, groups: impl IntoIterator<Item = Group>) -> Obstacles {
    let mut obstacles = Obstacles::new(arena, 3).unwrap();
    for group in groups {
        obstacles.add_group(group).unwrap();
    }
    obstacles.spawn().unwrap();
    obstacles
}

fn wrapping() -> Arena {
    with(Arena::default(), |arena| (arena.edges, arena.settle) = ([Edge::Wrap, Edge::Bounce], 0.0))
}

/// The only obstacle, after each of so many ticks.
fn track(obstacles: &mut Obstacles, ticks: u32) -> Vec<Obstacle> {
    let next = |_| {
        obstacles.update();
        obstacles.iter().next().unwrap()
    };
    (0..ticks).map(next).collect()
}

#[test]
fn groups_spawn_their_totals_within_their_ranges_in_layer_order() {
    let group = |kind| {
        with(many(kind, 40, 6.0, 14.0), |group| {
            group.speed = Span::new(20.0, 50.0);
            group.direction = Span::new(350.0, 10.0);
            group.outline = Outline::Star;
            group.sides = [4, 6];
        })
    };
    let obstacles = spawned(Arena::default(), [Kind::Floating, Kind::Avoid, Kind::Background].map(group));
    let all: Vec<_> = obstacles.iter().collect();
    assert_eq!(all.iter().map(|body| body.group).collect::<Vec<_>>(), [[2; 40], [1; 40], [0; 40]].concat());
    for body in &all {
        assert!((6.0..=14.0).contains(&body.radius) && (19.99..=50.01).contains(&body.velocity.length()));
        assert!(!(10.01..349.99).contains(&degrees(body.velocity)) && (0.0..1.0).contains(&body.shade()));
    }
    assert!((4..=6).all(|points| all.iter().any(|body| body.silhouette == Silhouette::Star(points))));
    assert!(all.iter().any(|body| body.velocity.y < 0.0) && all.iter().any(|body| body.velocity.y > 0.0));
}

#[test]
fn a_third_of_the_arena_is_placed_clear_of_walls_each_other_and_the_player() {
    let mut crowded = level([many(Kind::Collect, 900, 2.0, 12.0), many(Kind::Avoid, 28, 40.0, 70.0)]);
    crowded.walls.push(slab(v(400.0, 450.0), v(20.0, 600.0)));
    for seed in 0..10 {
        let world = drift(crowded.clone(), seed);
        let bodies: Vec<_> = world.obstacles().iter().collect();
        for (index, a) in bodies.iter().enumerate() {
            assert!(
                world.fits(None, a.at, a.radius - 0.01)
                    && a.at.distance(v(800.0, 450.0)) > a.radius + 18.0 * 1.3
            );
            assert!(bodies[..index].iter().all(|b| a.at.distance(b.at) >= a.radius + b.radius - 1e-3));
        }
    }
}

#[test]
fn a_group_with_no_room_is_an_error_that_names_it() {
    let mut walled = level([many(Kind::Collect, 1, 5.0, 5.0), many(Kind::Avoid, 3, 20.0, 20.0)]);
    walled.groups[1].placement = Placement::Area(Rect { min: v(0.0, 0.0), max: v(300.0, 300.0) });
    walled.walls.push(slab(v(150.0, 150.0), v(340.0, 340.0)));
    let Err(sim_core::StartError::Level(problem)) = World::new(walled.into(), Setup::new(0)) else {
        panic!("it spawned")
    };
    assert_eq!(problem.place, sim_core::level::Place::Group(1));
}

#[test]
fn spin_turns_the_outline_and_turn_the_path() {
    for kind in [Kind::Avoid, Kind::Background] {
        let group = with(one(kind, v(800.0, 450.0), 10.0, v(100.0, 0.0)), |group| {
            group.angle = 10.0.into();
            group.spin = 50.0.into();
            group.turn = 90.0.into();
        });
        let last = track(&mut spawned(wrapping(), [group]), 120)[119];
        assert_near(last.rotation(0.0), sim_core::heading(60.0), 1e-4);
        assert_near(last.velocity, v(0.0, 100.0), 0.01);
    }
}

#[test]
fn an_edge_reflects_once_and_keeps_the_body_inside() {
    let path = track(&mut spawned(wrapping(), [one(Kind::Avoid, v(800.0, 895.0), 10.0, v(0.0, 30.0))]), 120);
    assert!(path.iter().all(|body| body.at.y <= 890.0 && body.velocity == v(0.0, -30.0)));
}

#[test]
fn a_body_wraps_only_when_wholly_out_and_lands_against_the_opposite_edge() {
    let path =
        track(&mut spawned(wrapping(), [one(Kind::Collect, v(1590.0, 450.0), 10.0, v(120.0, 0.0))]), 60);
    let jumps: Vec<_> = path.windows(2).filter(|pair| pair[1].at.x < pair[0].at.x).collect();
    assert_eq!(jumps.len(), 1);
    assert!(jumps[0][0].at.x > 1609.0 && jumps[0][1].at.x == -10.0);
    assert!(
        path.iter().all(|body| body.step.distance(Vec2::X) < 1e-3),
        "a wrap must not be drawn as a streak"
    );
}

#[test]
fn a_body_that_rests_on_a_wrapping_edge_comes_back_within_reach() {
    let pusher = one(Kind::Avoid, v(1599.0, 450.0), 20.0, Vec2::ZERO);
    let mut obstacles = spawned(wrapping(), [pusher.clone(), pusher]);
    track(&mut obstacles, 1200);
    assert!(obstacles.iter().all(|body| (0.0..=1600.5).contains(&body.at.x)));
}

#[test]
fn scenery_wraps_on_both_axes_and_touches_nothing() {
    let scenery =
        [Kind::Background, Kind::Floating].map(|kind| one(kind, v(800.0, 450.0), 30.0, v(200.0, 200.0)));
    let mut world = play(level(scenery));
    assert!(wait(&mut world, 3000).is_empty());
    assert!(world.obstacles().iter().all(|body| Rect::sized(v(1600.0, 900.0)).grown(30.0).contains(body.at)));
}

#[test]
fn settle_eases_a_speed_back_to_what_it_spawned_with() {
    let pair = [
        one(Kind::Avoid, v(700.0, 100.0), 20.0, v(100.0, 0.0)),
        one(Kind::Avoid, v(760.0, 100.0), 20.0, Vec2::ZERO),
    ];
    let mut world = drift(with(level(pair), |level| level.arena.settle = 2.0), 0);
    wait(&mut world, 1200);
    assert!((body(&world, 0).velocity.length() - 100.0).abs() < 0.1);
    assert_eq!(body(&world, 1).velocity, Vec2::ZERO);
}

#[test]
fn explosions_go_large_to_small_and_take_the_same_time_for_any_number() {
    let lengths = [0, 1, 50_000].map(|total| {
        let arena = with(Arena::default(), |arena| arena.size = Vec2::splat(6000.0));
        let mut obstacles =
            spawned(arena, [many(Kind::Avoid, total, 2.0, 6.0), many(Kind::Collect, 2, 5.0, 5.0)]);
        let ticks = obstacles.explode_all();
        let mut radii = Vec::new();
        for _ in 0..ticks {
            let first = radii.len();
            radii.extend(
                obstacles
                    .update()
                    .iter()
                    .filter(|event| event.kind == EventKind::Explode)
                    .map(|event| -event.radius),
            );
            radii[first..].sort_by(f32::total_cmp);
        }
        assert!(radii.len() == total as usize && radii.is_sorted());
        assert_eq!(obstacles.counts(), (2, 0));
        ticks
    });
    assert!(lengths == [lengths[0]; 3] && lengths[0] <= 300);
}

#[test]
fn an_explosion_turns_slows_shrinks_and_touches_nothing() {
    let food = one(Kind::Collect, v(145.0, 100.0), 20.0, Vec2::ZERO);
    let mut obstacles = spawned(wrapping(), [one(Kind::Avoid, v(100.0, 100.0), 20.0, v(200.0, 0.0)), food]);
    obstacles.explode_all();
    let path = track(&mut obstacles, 30);
    let first = path[0];
    let last = path[29];
    assert!(matches!(last.phase, Phase::Exploding(_)) && last.radius < 8.0 && last.velocity.x < 50.0);
    assert!(first.rotation(0.0).dot(last.rotation(0.0)) < 0.5);
    assert_eq!(obstacles.get(1).unwrap().at, v(145.0, 100.0));
}

#[test]
fn a_body_that_wraps_while_exploding_is_removed() {
    let mut obstacles = spawned(wrapping(), [one(Kind::Avoid, v(1590.0, 100.0), 5.0, v(900.0, 0.0))]);
    obstacles.explode_all();
    (0..6).for_each(|_| _ = obstacles.update());
    assert_eq!(obstacles.iter().count(), 0);
}

#[test]
fn reset_leaves_nothing_of_the_last_run() {
    let groups = || [Kind::Avoid, Kind::Background].map(|kind| many(kind, 30, 5.0, 30.0));
    let mut used = spawned(wrapping(), groups());
    let mut fresh = spawned(wrapping(), groups());
    track(&mut used, 100);
    used.explode_all();
    used.reset(3);
    assert_eq!(used.iter().count(), 0);
    used.spawn().unwrap();
    assert_eq!(track(&mut used, 300), track(&mut fresh, 300));
    assert!(used.iter().eq(fresh.iter()));
}

#[test]
fn the_radius_range_covers_the_play_layer_only() {
    let range = |groups: &[Group]| spawned(wrapping(), groups.to_vec()).radius_range();
    let scenery = many(Kind::Floating, 1, 1.0, 99.0);
    let food = many(Kind::Collect, 1, 9.0, 9.0);
    assert_eq!(range(std::slice::from_ref(&scenery)), None);
    assert_eq!(range(&[scenery, food.clone()]), Some(9.0.into()));
    assert_eq!(range(&[food, many(Kind::Avoid, 1, 20.0, 40.0)]), Some(Span::new(9.0, 40.0)));
}

#[test]
fn bad_groups_and_arenas_are_refused() {
    assert!(Obstacles::new(with(Arena::default(), |arena| arena.size.x = f32::NAN), 0).is_err());
    let mut obstacles = Obstacles::new(Arena::default(), 0).unwrap();
    assert_eq!(obstacles.add_group(many(Kind::Avoid, 1, -1.0, 5.0)).unwrap_err().key, "radius");
    assert_eq!(obstacles.add_group(many(Kind::Background, u32::MAX, 5.0, 5.0)).unwrap_err().key, "total");
}

#[test]
fn waves_are_announced_then_solid_then_dissolve() {
    let group = with(many(Kind::Avoid, 4, 10.0, 10.0), |group| {
        group.wave.arrive = 1.0;
        group.wave.every = 10.0;
        group.wave.times = 2;
        group.wave.lifetime = Some(2.0);
        group.speed = 0.0.into();
    });
    let mut world = play(level([group]));
    assert!(wait(&mut world, 119).is_empty());
    assert_eq!(count(&wait(&mut world, 2), EventKind::Warning), 4);
    assert!(world.obstacles().iter().all(|body| matches!(body.phase, Phase::Arriving(_)) && body.at.distance(v(800.0, 450.0)) > 150.0));
    let later = wait(&mut world, 2400);
    assert_eq!(
        [EventKind::Warning, EventKind::Arrive, EventKind::Dissolve].map(|kind| count(&later, kind)),
        [4, 8, 8]
    );
    assert_eq!(world.obstacles().layer(Layer::Play).count(), 0);
}

#[test]
fn an_avoidable_that_will_wrap_to_the_player_is_announced() {
    let groups = [(450.0, Kind::Avoid), (30.0, Kind::Avoid), (520.0, Kind::Collect)];
    let mut near_edge = level(groups.map(|(y, kind)| one(kind, v(1300.0, y), 20.0, v(200.0, 0.0))));
    near_edge.arena = wrapping();
    near_edge.player.at = Some(v(100.0, 450.0));
    let mut world = play(near_edge);
    assert_eq!(count(&wait(&mut world, 120), EventKind::Warning), 1);
    assert!(matches!(world.incoming(), [only] if only.id == 0 && only.at.distance(v(0.0, 450.0)) < 0.1));
}

#[test]
fn a_pile_on_one_spot_comes_apart_in_bounded_memory() {
    let pile = with(many(Kind::Avoid, 3000, 1.0, 1.0), |group| {
        group.placement = Placement::At(vec![v(300.0, 300.0); 3000])
    });
    let mut world = drift(level([pile]), 0);
    wait(&mut world, 20);
    assert!(world.obstacles().iter().all(|body| body.at.is_finite()));
    assert!(world.obstacles().iter().filter(|body| body.at.distance(v(300.0, 300.0)) > 5.0).count() > 2000);
}

#[test]
fn waves_of_one_tick_arrive_clear_of_each_other() {
    let wave = with(many(Kind::Collect, 3, 20.0, 20.0), |group| group.wave.arrive = 0.1);
    let mut world = drift(level(vec![wave; 40]), 0);
    wait(&mut world, 12);
    let places: Vec<_> = world.obstacles().iter().map(|body| body.at).collect();
    assert_eq!(places.len(), 120);
    assert!((0..120).all(|index| places[..index].iter().all(|other| other.distance(places[index]) > 39.99)));
}

#[test]
fn an_explosion_stays_within_an_edge_that_bounces() {
    let mut obstacles = spawned(wrapping(), [one(Kind::Avoid, v(800.0, 20.0), 5.0, v(0.0, -900.0))]);
    obstacles.explode_all();
    assert!(track(&mut obstacles, 30).iter().all(|body| body.at.y >= 0.0));
}
