//! The whole game with a renderer of the caller's own, which draws everything as glowing wire.
//!
//! `cargo run --release -p plinkton --example own_renderer`, and F2 swaps to the usual picture and back. Every
//! command works too: add `-- shot carom -o wire.png`.
//!
//! This one restyles each frame and has the CPU renderer fill in the pixels. A renderer that brings its own
//! graphics API makes its surface from the window's raw handles instead.

use std::process::ExitCode;
use std::sync::Arc;

use plinkton::render_api::{
    Backdrop, Backend, Color, Frame, Offscreen, Picture, RenderError, Renderer, Shape, Window, WindowOptions,
};
use render_cpu::CpuBackend;

fn main() -> ExitCode {
    plinkton::main(plinkton::backends().with_renderer(WireBackend))
}

const PHOSPHOR: Color = Color::hex(0x5cff9d);

struct WireBackend;

impl Backend for WireBackend {
    fn name(&self) -> &'static str {
        "wire"
    }

    fn window(
        &self,
        window: Arc<dyn Window>,
        options: WindowOptions,
    ) -> Result<Box<dyn Renderer>, RenderError> {
        Ok(Box::new(Wire { pixels: CpuBackend::new().window(window, options)?, restyled: Frame::default() }))
    }

    fn offscreen(&self) -> Result<Box<dyn Offscreen>, RenderError> {
        Ok(Box::new(Wire { pixels: CpuBackend::new().offscreen()?, restyled: Frame::default() }))
    }
}

struct Wire<R: ?Sized> {
    pixels: Box<R>,
    restyled: Frame,
}

impl<R: Renderer + ?Sized> Renderer for Wire<R> {
    fn draw(&mut self, frame: &Frame) -> Result<(), RenderError> {
        let restyled = &mut self.restyled;
        restyled.clone_from(frame);
        restyled.backdrop = Backdrop::plain(Color::hex(0x010a05));
        restyled.background.sprites.clear();
        restyled.floating.sprites.clear();
        for sprite in
            restyled.play.sprites.iter_mut().filter(|sprite| !matches!(sprite.shape(), Shape::Image(_)))
        {
            let ink = PHOSPHOR.fade(f32::from(sprite.fill[3].max(sprite.rim[3])) / 255.0);
            *sprite = sprite.soft(0.0).stroke(ink, 1.5).glow(ink.fade(0.3).additive(), 6.0);
        }
        self.pixels.draw(restyled)
    }

    fn adapter(&self) -> &str {
        "green wire"
    }
}

impl Offscreen for Wire<dyn Offscreen> {
    fn read(&mut self) -> Result<Picture, RenderError> {
        self.pixels.read()
    }
}
