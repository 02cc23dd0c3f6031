//! Both back ends in one real X11 window, on a display of the test's own.
#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader};
use std::num::NonZeroU32;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

use render_api::conformance::{Difference, rich_frame};
use render_api::{Backend, Font, Frame, Picture, RenderError, Renderer, WindowOptions};
use render_cpu::CpuBackend;
use render_wgpu::WgpuBackend;
use winit::application::ApplicationHandler;
use winit::dpi::PhysicalSize;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::platform::x11::EventLoopBuilderExtX11;
use winit::window::{Window, WindowId};

const INSIDE: &str = "INSIDE_XVFB";

/// The display is named by the environment, so the test runs itself again with that set.
#[test]
fn renderers_take_turns_in_a_window_and_survive_its_changes() {
    if std::env::var_os(INSIDE).is_some() {
        return EventLoop::builder().with_any_thread(true).build().unwrap().run_app(&mut Tour).unwrap();
    }
    let mut xvfb = Command::new("Xvfb")
        .args(["-displayfd", "1", "-screen", "0", "640x480x24", "-nolisten", "tcp", "-terminate"])
        .stdout(Stdio::piped())
        .spawn()
        .expect("Xvfb is needed");
    let mut display = ":".to_owned();
    BufReader::new(xvfb.stdout.take().unwrap()).read_line(&mut display).unwrap();
    let mut again = Command::new(std::env::current_exe().unwrap());
    let status = again.env(INSIDE, "1").env("DISPLAY", display.trim()).env_remove("WAYLAND_DISPLAY").status();
    xvfb.kill().unwrap();
    xvfb.wait().unwrap();
    assert!(status.unwrap().success());
}

struct Tour;

impl ApplicationHandler for Tour {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let window = Arc::new(event_loop.create_window(Window::default_attributes()).unwrap());
        for (api, vsync) in [("vulkan", true), ("gl", true), ("vulkan", false), ("gl", false)] {
            let backend = WgpuBackend::new().apis(api);
            let options = WindowOptions::default().vsync(vsync);
            let mut renderer = backend.window(window.clone(), options).unwrap();
            tour(&window, renderer.as_mut());

            assert!(backend.destroy_device());
            let lost = renderer.draw(&Frame::new([64, 64]));
            assert_eq!(lost, Err(RenderError::Lost("the device was destroyed".into())));
            drop(renderer);
            assert_shows(&window, backend.window(window.clone(), options).unwrap().as_mut(), [200, 150]);

            tour(&window, CpuBackend::new().window(window.clone(), options).unwrap().as_mut());
        }
        event_loop.exit();
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, _: WindowEvent) {}
}

fn tour(window: &Arc<Window>, renderer: &mut dyn Renderer) {
    assert_shows(window, renderer, [320, 180]);
    assert!(matches!(renderer.draw(&Frame::new([0, 0])), Err(RenderError::Skipped(_))));

    // The window changes before the game hears of it, and then grows beyond any texture.
    for (window_size, frame_size) in [([300, 200], [320, 180]), ([20_000, 8], [20_000, 8])] {
        resize(window, window_size);
        for _ in 0..2 {
            let drawn = renderer.draw(&Frame::new(frame_size));
            assert!(
                matches!(drawn, Ok(()) | Err(RenderError::Skipped(_))),
                "{}: {drawn:?}",
                renderer.adapter()
            );
        }
    }
    assert_shows(window, renderer, [241, 135]);
}

fn resize(window: &Window, size: [u32; 2]) {
    let _ = window.request_inner_size(PhysicalSize::<u32>::from(size));
    assert_eq!(window.inner_size(), size.into());
}

/// Draws until the X server holds the picture that the CPU draws offscreen.
fn assert_shows(window: &Arc<Window>, renderer: &mut dyn Renderer, size: [u32; 2]) {
    resize(window, size);
    let frame = rich_frame(&Font::new(plinkton_assets::FONT).unwrap(), size);
    let expected = CpuBackend::new().offscreen().unwrap().capture(&frame).unwrap();
    let mut camera =
        softbuffer::Surface::new(&softbuffer::Context::new(window.clone()).unwrap(), window.clone()).unwrap();
    let [width, height] = size.map(|side| NonZeroU32::new(side).unwrap());
    camera.resize(width, height).unwrap();
    let shown = (0..100).any(|_| {
        renderer.draw(&frame).unwrap();
        std::thread::sleep(Duration::from_millis(10));
        let rgba =
            camera.fetch().unwrap().iter().flat_map(|pixel| (pixel << 8 | 0xff).to_be_bytes()).collect();
        Difference::between(&Picture::new(size, rgba).unwrap(), &expected).unwrap().is_acceptable()
    });
    assert!(shown, "{} never showed its frame at {size:?}", renderer.adapter());
}
