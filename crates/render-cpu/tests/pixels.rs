//! Pixels against values worked out from the seam's conventions, so that the goldens rest on more than a look.

use std::f32::consts::PI;

use render_api::conformance::{crowd, rich_frame};
use render_api::{Backdrop, Backend, Color, Font, Frame, LayerId, Picture, RenderError, Sprite, Vec2};
use render_cpu::CpuBackend;

const MIDDLE: Vec2 = Vec2::new(100.3, 99.6);

fn black() -> Frame {
    let mut frame = Frame::new([200, 200]);
    frame.backdrop = Backdrop::plain(Color::BLACK);
    frame
}

fn capture(frame: &Frame) -> Picture {
    CpuBackend::new().offscreen().unwrap().capture(frame).unwrap()
}

fn drawn(mut frame: Frame, layer: LayerId, sprites: &[Sprite]) -> Picture {
    frame.layer_mut(layer).sprites.extend(sprites);
    capture(&frame)
}

/// The red in a picture, in whole pixels' worth, and where its centre lies.
fn ink(picture: &Picture) -> (f32, Vec2) {
    let mut sum = 0.0;
    let mut moment = Vec2::ZERO;
    for (x, y) in (0..200).flat_map(|x| (0..200).map(move |y| (x, y))) {
        let red = f32::from(picture.pixel(x, y)[0]) / 255.0;
        sum += red;
        moment += (Vec2::new(x as f32, y as f32) + 0.5) * red;
    }
    (sum, moment / sum)
}

#[test]
fn each_shape_covers_its_area() {
    let mut frame = black();
    let wedge = frame.outlines.add([Vec2::new(-3.0, -2.0), Vec2::new(-3.0, 2.0), Vec2::new(4.0, 0.0)]);
    let star = |points: f32, inner: f32| points * 6400.0 * inner * (PI / points).sin();
    for (sprite, area) in [
        (Sprite::circle(MIDDLE, 80.0), PI * 6400.0),
        (Sprite::circle(MIDDLE, 40.0).squash(Vec2::new(2.0, 0.5)), PI * 1600.0),
        (Sprite::circle(MIDDLE, 80.0).stroke(Color::WHITE, 4.0), PI * (6400.0 - 5776.0)),
        (Sprite::circle(MIDDLE, 60.0).soft(12.0), PI * 3600.0),
        (Sprite::rounded_box(MIDDLE, Vec2::new(70.0, 30.0), 10.0), 8400.0 - (4.0 - PI) * 100.0),
        (Sprite::rounded_box(MIDDLE, Vec2::new(80.0, 0.2), 0.0), 64.0),
        (Sprite::polygon(MIDDLE, 80.0, 3), star(3.0, 0.5)),
        (Sprite::polygon(MIDDLE, 80.0, 17), star(17.0, (PI / 17.0).cos())),
        (Sprite::star(MIDDLE, 80.0, 7, 0.4), star(7.0, 0.4)),
        (Sprite::ring(MIDDLE, 80.0, 0.5), PI * 159.5 * 0.5),
        (Sprite::arc(MIDDLE, 80.0, 10.0, 0.25), PI * 150.0 * 10.0 / 4.0 + PI * 25.0),
        (Sprite::outline(MIDDLE, wedge, 20.0), 5600.0),
    ] {
        let (ink, _) = ink(&drawn(frame.clone(), LayerId::Play, &[sprite.angle(0.4)]));
        assert!((ink / area - 1.0).abs() < 0.01, "{ink} and not {area} for {sprite:?}");
    }
}

#[test]
fn a_sprite_lies_in_the_same_place_at_every_resolution() {
    for render_scale in [1.0, 0.7, 0.5] {
        for layer in [LayerId::Background, LayerId::Play, LayerId::Floating, LayerId::Interface] {
            let mut frame = black();
            frame.render_scale = render_scale;
            let (_, centre) = ink(&drawn(frame, layer, &[Sprite::circle(MIDDLE, 50.0)]));
            assert!(centre.distance(MIDDLE) < 0.1, "{centre} in {layer:?} at {render_scale}");
        }
    }
}

#[test]
fn pixels_are_sampled_at_their_centres_and_angles_turn_clockwise() {
    let square = Sprite::rounded_box(Vec2::splat(15.0), Vec2::splat(5.0), 0.0);
    let quarter = Sprite::arc(MIDDLE, 50.0, 10.0, 0.25).angle(PI / 2.0);
    let picture = drawn(black(), LayerId::Play, &[square, quarter]);
    assert_eq!([9, 10, 19, 20].map(|x| picture.pixel(x, 15)[0]), [0, 255, 255, 0]);
    assert_eq!([(68, 132), (132, 132), (68, 68)].map(|(x, y)| picture.pixel(x, y)[0]), [255, 0, 0]);
}

#[test]
fn colours_blend_as_they_are_encoded_and_are_clamped_only_at_the_end() {
    let disc = |bytes| Sprite::circle(MIDDLE, 9.0).fill(Color::from_bytes(bytes));
    let blend = |sprites: &[Sprite]| drawn(black(), LayerId::Play, sprites).pixel(100, 100);
    let base = disc([200, 100, 50, 255]);
    let light = disc([100, 10, 0, 0]);
    let shade = disc([0, 0, 20, 51]);
    assert_eq!(blend(&[base, shade]), [160, 80, 60, 255]);
    assert_eq!(blend(&[base, light]), [255, 110, 50, 255]);
    assert_eq!(blend(&[base, light, shade]), [240, 88, 60, 255]);
}

#[test]
fn an_image_at_its_own_size_is_copied_exactly() {
    let rgba: Vec<u8> = (0..30).flat_map(|index| [index * 8, 255 - index, 7, 255]).collect();
    let source = Picture::new([6, 5], rgba).unwrap();
    let mut frame = black();
    let image = frame.atlas.add_image(&source).unwrap();
    let picture = drawn(frame, LayerId::Play, &[Sprite::image(Vec2::new(13.0, 16.5), image.fit(3.0), image)]);
    for (x, y) in (0..30).map(|index| (index % 6, index / 6)) {
        assert_eq!(picture.pixel(x + 10, y + 14), source.pixel(x, y));
    }
    assert_eq!([picture.pixel(9, 16), picture.pixel(16, 16)], [[0, 0, 0, 255]; 2]);
}

#[test]
fn dithering_keeps_a_shade_between_two_values() {
    let mut frame = black();
    frame.backdrop = Backdrop::plain(Color::rgb(10.25 / 255.0, 0.0, 0.0));
    assert!((ink(&capture(&frame)).0 * 255.0 / 40_000.0 - 10.25).abs() < 0.02);
}

#[test]
fn the_picture_depends_on_neither_threads_nor_earlier_frames() {
    let rich = rich_frame(&Font::new(plinkton_assets::FONT).unwrap(), [641, 359]);
    let mut renderer = CpuBackend::new().threads(3).offscreen().unwrap();
    for frame in [crowd([700, 400], 100_000, 1.0), rich.clone(), crowd([33, 17], 9, 4.0), rich] {
        let fresh = CpuBackend::new().threads(1).offscreen().unwrap().capture(&frame).unwrap();
        assert_eq!(renderer.capture(&frame), Ok(fresh));
    }
}

#[test]
fn the_last_of_very_many_sprites_is_on_top() {
    let last = Sprite::circle(MIDDLE, 3.0).fill(Color::hex(0x123456));
    let picture = drawn(crowd([200, 200], 100_000, 1.0), LayerId::Play, &[last]);
    assert_eq!(picture.pixel(100, 99), [0x12, 0x34, 0x56, 255]);
}

#[test]
fn an_impossible_size_is_refused() {
    let mut renderer = CpuBackend::new().offscreen().unwrap();
    assert!(matches!(renderer.read(), Err(RenderError::Skipped(_))));
    assert!(matches!(renderer.draw(&Frame::new([9, 0])), Err(RenderError::Skipped(_))));
    for size in [[u32::MAX; 2], [40_000, 1], [20_000; 2]] {
        let error = renderer.draw(&Frame::new(size)).unwrap_err();
        assert!(matches!(&error, RenderError::Unavailable(cause) if cause.contains("too large")), "{error}");
    }
}

/// A NaN would stick to a pixel for good, so a white cover over the wreckage shows that none got in.
#[test]
fn no_number_in_a_frame_can_panic_or_poison_a_pixel() {
    let odd = [
        f32::NAN,
        f32::INFINITY,
        f32::MAX,
        1e30,
        1e12,
        1e6,
        40.0,
        9.0,
        1.0,
        0.3,
        1e-9,
        1e-42,
        0.0,
        -1.0,
        -1e30,
    ];
    let mut state = 1_u64;
    let mut pick = || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        odd[(state >> 33) as usize % odd.len()]
    };
    let mut renderer = CpuBackend::new().offscreen().unwrap();
    for round in 0..200 {
        let mut frame = Frame::new([round % 50 + 1, round % 37 + 1]);
        frame.render_scale = pick();
        frame.backdrop =
            Backdrop::plain(Color::rgb(pick(), pick(), pick())).shafts(Color::WHITE.fade(pick()), pick());
        frame.backdrop.shafts.source = Vec2::new(pick(), pick());
        frame.backdrop.shafts.depth = pick();
        let image = frame.atlas.add_image(&Picture::new([9, 1], vec![200; 36]).unwrap()).unwrap();
        for index in 0..400 {
            let centre = Vec2::new(pick(), pick());
            let count = pick() as u32;
            let outline = frame.outlines.add([(); 3].map(|()| Vec2::new(pick(), pick())));
            let sprite = [
                Sprite::circle(centre, pick()),
                Sprite::rounded_box(centre, Vec2::new(pick(), pick()), pick()),
                Sprite::star(centre, pick(), count, pick()),
                Sprite::flower(centre, pick(), count),
                Sprite::arc(centre, pick(), pick(), pick()),
                Sprite::outline(centre, outline, pick()),
                Sprite::image(centre, Vec2::new(pick(), pick()), image),
            ][index % 7];
            let sprite = sprite.squash(Vec2::new(pick(), 1.0)).rotation(Vec2::new(pick(), 1.0)).soft(pick());
            let sprite = sprite
                .gradient(Color::BLACK, Color::WHITE)
                .rim(Color::WHITE, pick())
                .glow(Color::WHITE, pick());
            frame.push([LayerId::Background, LayerId::Play, LayerId::Floating][index % 3], sprite);
        }
        frame.push(LayerId::Interface, Sprite::circle(Vec2::ZERO, 1000.0));
        assert!(renderer.capture(&frame).unwrap().rgba().iter().all(|&value| value == 255), "round {round}");
    }
}
