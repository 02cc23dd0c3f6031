//! The CPU renderer beside vello_cpu, on one thread each.

use render_api::{Backdrop, Backend, Color, Frame, LayerId, Resolution, Sprite, Vec2};
use vello_cpu::color::AlphaColor;
use vello_cpu::kurbo::{Circle, Rect, Shape};
use vello_cpu::{Pixmap, RenderContext, Resources};

use crate::race::{heading, race};

const SIZE: [u16; 2] = [1280, 720];
const RADIUS: f32 = 8.0;

pub fn run() {
    heading(&["Milliseconds a 1280 × 720 frame", "render-cpu", "vello_cpu", "Ratio"]);
    for total in [1000, 10_000] {
        let mut random = fastrand::Rng::with_seed(1);
        let mut circle = |_| {
            (Vec2::new(random.f32(), random.f32()) * Vec2::from(SIZE.map(f32::from)), random.u32(..1 << 24))
        };
        let circles: Vec<(Vec2, u32)> = (0..total).map(&mut circle).collect();

        let mut renderer = render_cpu::CpuBackend::new().threads(1).offscreen().expect("it needs no device");
        let mut frame = Frame::new(SIZE.map(u32::from));
        frame.backdrop = Backdrop::plain(Color::BLACK);
        frame.background.resolution = Resolution::Full;
        let mut ours = || {
            frame.clear();
            for &(at, color) in &circles {
                frame.push(LayerId::Play, Sprite::circle(at, RADIUS).fill(Color::hex(color).fade(0.8)));
            }
            renderer.draw(&frame).expect("the frame has a size");
        };

        let [width, height] = SIZE;
        let mut context = RenderContext::new(width, height);
        let mut pixmap = Pixmap::new(width, height);
        let mut resources = Resources::new();
        let paths: Vec<_> =
            circles.iter().map(|(at, _)| Circle::new((at.x, at.y), RADIUS.into()).to_path(0.1)).collect();
        let mut theirs = || {
            context.reset();
            context.set_paint(AlphaColor::from_rgb8(0, 0, 0));
            context.fill_rect(&Rect::new(0.0, 0.0, width.into(), height.into()));
            for (path, (_, color)) in paths.iter().zip(&circles) {
                let [_, red, green, blue] = color.to_be_bytes();
                context.set_paint(AlphaColor::from_rgba8(red, green, blue, 204));
                context.fill_path(path);
            }
            context.flush();
            context.render(&mut pixmap, &mut resources);
        };
        let [ours, theirs] = race(31, [&mut ours, &mut theirs]).map(|seconds| seconds * 1e3);
        println!("| {total} circles of radius {RADIUS} | {ours:.2} | {theirs:.2} | {:.1}× |", theirs / ours);
    }
}
