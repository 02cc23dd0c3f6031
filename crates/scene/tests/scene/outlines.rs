//! What you see is what you hit.

use render_api::{Backdrop, Color, Picture, Vec2};
use sim_core::level::{Kind, Layer};
use sim_core::{Pose, Shape, Silhouette, collide};

use crate::fixture::{Fixture, TRUE_SIZE, grey, paint, square};

const PLACE: Vec2 = Vec2::new(1200.0, 450.0);
const DART: [[f32; 2]; 4] = [[3.0, 0.0], [-1.0, 1.0], [-2.0, 0.0], [-1.0, -1.0]];

/// The play layer alone on black, without its glows.
fn solids(run: &Fixture) -> Picture {
    let mut frame = run.frame(TRUE_SIZE);
    frame.backdrop = Backdrop::plain(Color::BLACK);
    for layer in [&mut frame.background, &mut frame.floating, &mut frame.interface] {
        layer.sprites.clear();
    }
    frame.play.sprites.iter_mut().for_each(|sprite| sprite.glow_radius = 0.0);
    paint(&frame)
}

/// Counts the pixels that are painted more than a pixel outside the shapes, or bare more than a pixel inside.
fn misfits(picture: &Picture, shapes: &[(Shape, Pose)], half: i32) -> usize {
    let point = Shape::circle(0.05).unwrap();
    let pixel = Shape::circle(1.0).unwrap();
    let touches = |probe: &Shape, at| {
        shapes.iter().any(|(shape, pose)| collide(probe, Pose::facing(at, Vec2::X), shape, *pose).is_some())
    };
    let is_inside =
        |at| [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].iter().all(|&step| touches(&point, at + step));
    assert!(square(PLACE, half).any(is_inside), "the shape is not where it is looked for");
    let misfit = |&at: &Vec2| if grey(picture, at) > 6.0 { !touches(&pixel, at) } else { is_inside(at) };
    square(PLACE, half).filter(misfit).count()
}

fn threat(shape: &str, radius: f32) -> (Picture, Shape, Pose) {
    let group =
        format!("{{ kind = 'avoid', at = {PLACE}, speed = 0, spin = 33, radius = {radius}, {shape} }}");
    let mut run = Fixture::with("", &group);
    let body =
        run.ticks(50).world.obstacles().layer(Layer::Play).find(|body| body.kind == Kind::Avoid).unwrap();
    let shape = match body.silhouette {
        Silhouette::Polygon(sides) => Shape::regular(sides.into(), radius),
        Silhouette::Star(points) => Shape::star(points.into(), radius),
        Silhouette::Vertices => {
            let corners = run.world.obstacles().corners(body.group).unwrap();
            Shape::polygon(&corners.iter().map(|corner| corner * radius).collect::<Vec<_>>())
        }
        _ => Shape::circle(radius),
    };
    (solids(&run), shape.unwrap(), Pose::facing(body.at, body.rotation(0.0)))
}

#[test]
fn every_avoidable_is_drawn_as_it_collides_to_a_pixel() {
    let counted = |shape: &str, counts: &[u32]| -> Vec<String> {
        counts.iter().map(|count| format!("shape = '{shape}', sides = {count}")).collect()
    };
    let others = vec!["shape = 'circle'".into(), format!("vertices = {DART:?}")];
    let shapes = [
        counted("polygon", &[3, 4, 5, 8, 32]),
        counted("star", &[3, 4, 5, 9, 32]),
        counted("flower", &[6]),
        others,
    ];
    for shape in shapes.concat() {
        for radius in [16.0, 70.0] {
            let (picture, solid, pose) = threat(&shape, radius);
            assert_eq!(misfits(&picture, &[(solid, pose)], radius as i32 + 12), 0, "{shape} at {radius}");
        }
    }
}

#[test]
fn two_pixels_off_would_be_noticed() {
    let (picture, solid, _) = threat("shape = 'circle'", 40.0);
    assert!(misfits(&picture, &[(solid, Pose::facing(PLACE + Vec2::X * 2.0, Vec2::X))], 60) > 20);
}

#[test]
fn every_wall_is_drawn_as_it_collides_to_a_pixel() {
    for outline in [
        "size = [160, 4]",
        "size = [90, 140]",
        "radius = 70",
        "radius = 80, arc = [40, 300]",
        "path = [[-80, -60], [60, -60], [0, 70]]",
        "vertices = [[90, 0], [-60, 14], [-60, -20]]",
        "parts = [[[-70, -9], [70, -9], [70, 9], [-70, 9]], [[0, -80], [30, 60], [-30, 60]]]",
    ] {
        let mut run =
            Fixture::with(&format!("wall = [{{ at = {PLACE}, angle = 10, spin = 20, {outline} }}]"), "");
        let pose = Pose::facing(PLACE, sim_core::heading(30.0));
        let parts = &run.ticks(120).world.level().walls[0].parts;
        let shapes: Vec<_> = parts.iter().map(|part| (Shape::polygon(part).unwrap(), pose)).collect();
        assert_eq!(misfits(&solids(&run), &shapes, 130), 0, "{outline}");
    }
}
