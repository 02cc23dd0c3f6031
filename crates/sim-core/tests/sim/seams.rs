//! Walls that are flush act as one, and a wall that reaches a wrapping edge leaves no way round.

use proptest::prelude::*;
use sim_core::level::{Edge, Kind, Level, Outline, Placement, Sway, Wall};
use sim_core::{Input, Rect, Steer, Vec2, heading};

use crate::fixture::*;

/// A floor whose top is at y = 600 from x = 400 to 1200, in rows and columns, turned round (800, 600).
fn floor([columns, rows]: [u32; 2], angle: f32) -> Vec<Wall> {
    let size = v(800.0 / columns as f32, 40.0 / rows as f32);
    let tile = |index: u32| {
        let centre = (v((index % columns) as f32, (index / columns) as f32) + 0.5) * size - v(400.0, 0.0);
        with(slab(v(800.0, 600.0) + heading(angle).rotate(centre), size), |wall| wall.angle = angle)
    };
    (0..columns * rows).map(tile).collect()
}

fn among(walls: Vec<Wall>, level: Level) -> Level {
    with(level, |level| level.walls = walls)
}

#[test]
fn a_ball_dropped_beside_a_seam_comes_straight_back() {
    let ball = level([one(Kind::Avoid, v(803.0, 501.0), 12.0, v(0.0, 300.0))]);
    let mut world = drift(among(floor([2, 1], 0.0), ball), 1);
    wait(&mut world, 60);
    assert_near(body(&world, 0).velocity, v(0.0, -300.0), 0.01);
}

#[test]
fn a_true_corner_still_deflects() {
    let ball = level([one(Kind::Avoid, v(1206.0, 501.0), 12.0, v(0.0, 300.0))]);
    let mut world = drift(among(floor([4, 1], 0.0), ball), 1);
    wait(&mut world, 60);
    assert!(body(&world, 0).velocity.x > 200.0);
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_body_leaves_tiles_as_it_leaves_a_slab(
        outline in prop::sample::select(vec![Outline::Circle, Outline::Polygon, Outline::Star]),
        tiles in prop::sample::select(vec![[2, 1], [2, 2], [40, 1], [100, 4]]),
        (radius, speed, aim, offset) in (2.0f32..40.0, 100.0f32..2500.0, 50.0f32..130.0, -30.0f32..30.0),
        (angle, sways, seed) in (prop::sample::select(vec![0.0f32, 17.0]), any::<bool>(), 0u64..1000),
    ) {
        let way = heading((aim + angle).round());
        let target = v(800.0, 600.0) + heading(angle) * offset;
        let thrown = with(one(Kind::Avoid, target - way * 100.0, radius, way * speed), |group| group.outline = outline);
        let [whole, tiled] = [[1, 1], tiles].map(|tiles| {
            let mut walls = floor(tiles, angle);
            walls.iter_mut().for_each(|wall| wall.sway = sways.then(|| Sway::new(v(3.0, 0.0), 9.0)));
            let mut world = drift(among(walls, level([thrown.clone()])), seed);
            wait(&mut world, (130.0 * 120.0 / speed) as u32 + 1);
            body(&world, 0).velocity
        });
        prop_assert!(whole.dot(heading(angle + 90.0)) < 0.0, "it should have bounced");
        prop_assert!(whole.distance(tiled) < 0.004 * speed, "{whole} and {tiled}");
    }
}

#[test]
fn the_player_and_its_aim_slide_along_tiles_as_along_a_slab() {
    let [whole, tiled] = [[1, 1], [40, 1]].map(|tiles| {
        let start = with(level([]), |level| level.player.at = Some(v(450.0, 570.0)));
        let mut world = play(among(floor(tiles, 0.0), start));
        let mut path = Vec::new();
        for _ in 0..200 {
            world.tick(Input::new(Steer::along(v(1.0, 1.0)), false));
            path.extend([world.player().unwrap().at(), world.aim(Steer::along(Vec2::X)).unwrap().end]);
        }
        path
    });
    assert!(whole[398].x > 800.0 && whole[399].x > whole[398].x + 170.0);
    whole.into_iter().zip(tiled).for_each(|(whole, tiled)| assert_near(tiled, whole, 0.02));
}

#[test]
fn a_wall_across_the_arena_holds_where_the_edge_wraps() {
    for (outline, thickness, seed) in
        [(Outline::Polygon, 60.0, 1), (Outline::Circle, 4.0, 2), (Outline::Star, 20.0, 3)]
    {
        let gas = with(many(Kind::Avoid, 60, 15.0, 40.0), |group| {
            group.outline = outline;
            group.speed = 300.0.into();
            group.placement = Placement::Area(Rect::sized(v(700.0, 900.0)));
        });
        let open = with(level([gas]), |level| level.arena.edges[1] = Edge::Wrap);
        let mut world = drift(among(vec![slab(v(800.0, 450.0), v(thickness, 900.0))], open), seed);
        let mut were_outside = 0;
        for _ in 0..6000 {
            wait(&mut world, 1);
            assert!(world.obstacles().iter().all(|body| body.at.x < 800.0), "tick {}", world.ticks());
            were_outside += world.obstacles().iter().filter(|body| body.at.y < 0.0).count();
        }
        assert!(were_outside > 1000, "bodies should still wrap");
    }
}
