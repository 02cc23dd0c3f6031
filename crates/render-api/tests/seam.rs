//! Sprites, frames and the choice of a back end.

use std::sync::Arc;

use render_api::{
    AUTO, Backdrop, Backend, Color, Frame, LayerId, Offscreen, Outlines, RenderError, Renderer, Resolution,
    Shape, Sprite, Vec2, Window, WindowOptions, start,
};

const HERE: Vec2 = Vec2::ZERO;

#[test]
fn a_sprite_gives_its_shape_back_within_range() {
    assert_eq!(size_of::<Sprite>(), 64);
    for (sprite, shape) in [
        (Sprite::circle(HERE, 1.0), Shape::Circle),
        (Sprite::rounded_box(HERE, Vec2::ONE, -2.0), Shape::RoundedBox { corner: 0.0 }),
        (Sprite::polygon(HERE, 1.0, 0), Shape::Polygon { sides: 3 }),
        (Sprite::star(HERE, 1.0, 300, f32::NAN), Shape::Star { points: 64, inner: 0.01 }),
        (Sprite::flower(HERE, 1.0, 7), Shape::Flower { petals: 7 }),
        (Sprite::arc(HERE, 1.0, 2.0, 1.5).scaled(2.0), Shape::Arc { thickness: 4.0, sweep: 1.0 }),
    ] {
        assert_eq!(sprite.shape(), shape);
    }
}

#[test]
fn an_outline_is_stored_clockwise_within_the_unit_circle() {
    let mut outlines = Outlines::default();
    let outline = outlines.add([Vec2::new(0.0, 4.0), Vec2::new(2.0, 0.0), Vec2::new(-2.0, 0.0)]);
    assert_eq!(outlines.vertices(), [Vec2::new(-0.5, 0.0), Vec2::new(0.5, 0.0), Vec2::Y]);
    assert_eq!(Sprite::outline(HERE, outline, 3.0).half_size, Vec2::splat(12.0));
    for bad in [[HERE, Vec2::X, Vec2::NEG_X], [HERE, Vec2::X, Vec2::NAN], [HERE, Vec2::X * 1e30, Vec2::Y]] {
        assert!(!Sprite::outline(HERE, outlines.add(bad), 1.0).is_drawable(), "{bad:?}");
        assert_eq!(outlines.vertices().len(), 3);
    }
}

#[test]
fn neighbouring_layers_of_one_resolution_share_a_pass() {
    let passes = |frame: &Frame| frame.passes().map(|pass| (pass.layers, pass.step)).collect::<Vec<_>>();
    let mut frame = Frame::new([101, 50]);
    assert_eq!(passes(&frame), [(0..4, 2.0)]);
    assert_eq!(frame.passes().next().unwrap().canvas_size(frame.size), [51, 25]);
    frame.push(LayerId::Play, Sprite::circle(HERE, 1.0));
    frame.push(LayerId::Interface, Sprite::circle(HERE, 1.0));
    assert_eq!(passes(&frame), [(0..1, 2.0), (1..4, 1.0)]);
    frame.push(LayerId::Floating, Sprite::circle(HERE, 1.0));
    frame.background.resolution = Resolution::Full;
    frame.render_scale = 0.5;
    assert_eq!(passes(&frame), [(0..2, 2.0), (2..3, 8.0), (3..4, 1.0)]);
}

#[test]
fn colours_survive_bytes_and_a_tamed_backdrop_is_in_range() {
    assert!((0..=255).all(|value| Color::from_bytes([value; 4]).to_bytes() == [value; 4]));
    assert_eq!(Color { r: -1.0, g: 2.0, b: f32::NAN, a: 0.5 }.to_bytes(), [0, 255, 0, 128]);
    assert_eq!(Backdrop::default().tamed(), Backdrop::default());
    let wild = Backdrop::plain(Color::rgb(f32::NAN, 7.0, -1.0)).shafts(Color::WHITE, -1.0);
    assert_eq!(wild.tamed(), Backdrop::plain(Color::rgb(0.0, 1.0, 0.0)).shafts(Color::WHITE, 599.0));
}

/// A back end that has only a name.
struct Named(&'static str);

impl Backend for Named {
    fn name(&self) -> &'static str {
        self.0
    }

    fn window(&self, _: Arc<dyn Window>, _: WindowOptions) -> Result<Box<dyn Renderer>, RenderError> {
        unreachable!("the test makes its own renderers")
    }

    fn offscreen(&self) -> Result<Box<dyn Offscreen>, RenderError> {
        unreachable!("the test makes its own renderers")
    }
}

#[test]
fn auto_falls_back_and_a_name_does_not() {
    let backends: [Box<dyn Backend>; 2] = [Box::new(Named("gpu")), Box::new(Named("cpu"))];
    let make = |backend: &dyn Backend| match backend.name() {
        "gpu" => Err(RenderError::Unavailable("no driver".into())),
        name => Ok(name),
    };
    let started = start(&backends, AUTO, make).unwrap();
    assert_eq!((started.renderer, started.index), ("cpu", 1));
    assert_eq!(started.failures[0].to_string(), "the gpu renderer cannot start: no driver");

    let refusal = |backends, name| start(backends, name, make).err().unwrap().to_string();
    assert_eq!(
        refusal(&backends, "gpu"),
        "the gpu renderer cannot start: no driver; the choices are auto, gpu, cpu"
    );
    assert_eq!(refusal(&backends, "x"), "there is no renderer named \"x\"; the choices are auto, gpu, cpu");
    assert_eq!(refusal(&[], AUTO), "this build has no renderer");
}

#[test]
fn a_sprite_with_no_direction_is_not_drawable() {
    let drawable = [Vec2::X, Vec2::ONE, Vec2::ZERO, Vec2::NAN]
        .map(|way| Sprite::circle(HERE, 5.0).rotation(way).is_drawable());
    assert_eq!(drawable, [true, true, false, false]);
}
