//! The game with a renderer that fails on demand, for the tests of recovery.
//!
//! It plays `level.toml` on wgpu. Before each frame it looks for a file named `fault` that holds `panic`,
//! `destroy` (the device, once) or `ruin` (every device from then on), and it notes each frame in `frames`.

use std::fs;
use std::io::Write;
use std::sync::Arc;

use plinkton_desktop::{Backends, Opening, Options};
use plinkton_formats::LevelSource;
use render_api::{Backend, Frame, Offscreen, RenderError, Renderer, Window, WindowOptions};
use render_wgpu::WgpuBackend;

struct Rigged(WgpuBackend);

impl Backend for Rigged {
    fn name(&self) -> &'static str {
        "wgpu"
    }

    fn window(
        &self,
        window: Arc<dyn Window>,
        options: WindowOptions,
    ) -> Result<Box<dyn Renderer>, RenderError> {
        Ok(Box::new(Faulty { renderer: self.0.window(window, options)?, backend: self.0.clone() }))
    }

    fn offscreen(&self) -> Result<Box<dyn Offscreen>, RenderError> {
        self.0.offscreen()
    }
}

struct Faulty {
    renderer: Box<dyn Renderer>,
    backend: WgpuBackend,
}

impl Renderer for Faulty {
    fn draw(&mut self, frame: &Frame) -> Result<(), RenderError> {
        match fs::read_to_string("fault").as_deref() {
            Ok("panic") => panic!("the rig was told to"),
            Ok("destroy") => assert!(self.backend.destroy_device() && fs::remove_file("fault").is_ok()),
            Ok("ruin") => assert!(self.backend.destroy_device()),
            _ => {}
        }
        self.renderer.draw(frame)?;
        let mut log = fs::File::options().create(true).append(true).open("frames").unwrap();
        log.write_all(format!("{}x{}\n", frame.size[0], frame.size[1]).as_bytes()).unwrap();
        Ok(())
    }

    fn adapter(&self) -> &str {
        self.renderer.adapter()
    }
}

fn main() -> Result<(), String> {
    let mut options = Options::default();
    options.opening = Opening::Level(LevelSource::open("level.toml").unwrap().load().unwrap(), None);
    options.renderer = Some("wgpu".into());
    let renderers: Vec<Box<dyn Backend>> =
        vec![Box::new(Rigged(WgpuBackend::new())), Box::new(render_cpu::CpuBackend::new())];
    plinkton_desktop::run(Backends::new(renderers, Box::new(audio_api::Silent)), options)
        .map_err(|error| error.to_string())
}
