//! The renderer on real Vulkan and OpenGL drivers. A missing driver fails.

use std::process::Command;

use render_api::conformance::{Difference, Kit, crowd, rich_frame};
use render_api::{Backend, Color, Font, Frame, LayerId, Offscreen, RenderError, Sprite, TextStyle, Vec2};
use render_cpu::CpuBackend;
use render_wgpu::WgpuBackend;

const APIS: &[&str] = if cfg!(windows) {
    &["dx12"]
} else if cfg!(target_vendor = "apple") {
    &["metal"]
} else {
    &["vulkan", "gl"]
};

fn font() -> Font {
    Font::new(plinkton_assets::FONT).unwrap()
}

fn on(api: &str) -> Box<dyn Offscreen> {
    let renderer = WgpuBackend::new().apis(api).offscreen().unwrap();
    assert!(renderer.adapter().contains(&format!(" on {api}")), "{}", renderer.adapter());
    renderer
}

/// Draws the frames in turn with one renderer for each API, and compares each with the CPU's picture.
fn assert_like_cpu(frames: &[Frame]) {
    let mut cpu = CpuBackend::new().offscreen().unwrap();
    for api in APIS {
        let mut gpu = on(api);
        for (index, frame) in frames.iter().enumerate() {
            let difference = Difference::between(&gpu.capture(frame).unwrap(), &cpu.capture(frame).unwrap());
            let difference = difference.unwrap();
            assert!(difference.is_acceptable(), "frame {index} on {api}: {difference}");
        }
    }
}

#[test]
fn every_api_agrees_with_the_goldens_the_cpu_and_the_others() {
    let mut others = vec![CpuBackend::new().offscreen().unwrap()];
    for api in APIS {
        let kit = Kit::new(font()).failures(format!("{}/conformance/{api}", env!("CARGO_TARGET_TMPDIR")));
        let mut renderer = on(api);
        kit.check(renderer.as_mut()).unwrap_or_else(|report| panic!("{api}: {report}"));
        for other in &mut others {
            (kit.check_against(renderer.as_mut(), other.as_mut()))
                .unwrap_or_else(|report| panic!("{api} against {}: {report}", other.adapter()));
        }
        others.push(renderer);
    }
}

#[test]
fn whole_frames_of_any_size_match_the_cpu() {
    let rich = [[1280, 720], [641, 359], [1, 1], [3, 200]].map(|size| rich_frame(&font(), size));
    assert_like_cpu(&[&rich[..], &[crowd([320, 200], 20_000, 1.5)]].concat());
}

#[test]
fn outlines_and_glyphs_follow_the_frame_as_they_grow_and_change() {
    let font = font();
    let mut frame = Frame::new([200, 120]);
    let frames = [(3, 20.0), (2000, 50.0), (700, 20.0)].map(|(outlines, size)| {
        frame.clear();
        for index in 0..outlines {
            let corners = [0.0, 2.0, 4.0].map(|angle| Vec2::from_angle(angle + index as f32));
            let centre = Vec2::new((index % 50 * 4) as f32, (index / 50 * 3) as f32);
            let outline = frame.outlines.add(corners);
            frame.push(LayerId::Play, Sprite::outline(centre, outline, 3.0).fill(Color::hex(0x806040)));
        }
        frame.text(LayerId::Interface, &font, "Grow", Vec2::splat(9.0), &TextStyle::new(size, Color::WHITE));
        frame.clone()
    });
    // The same sprites, with the tables that they refer to gone.
    let mut stale = Frame::new(frame.size);
    stale.play = frame.play;
    stale.interface = frame.interface;
    assert_like_cpu(&[&frames[..], &[stale]].concat());
}

#[test]
fn a_million_sprites_take_as_many_draw_calls_as_a_hundred() {
    let mut profiler = WgpuBackend::new().profiler().unwrap();
    let calls = [100, 1_000_000].map(|count| {
        // Most lie out of view, which spares a software driver and changes nothing else.
        let mut frame = crowd([4096, 4096], count / 4, 1.0);
        frame.size = [64, 64];
        for layer in [LayerId::Background, LayerId::Floating, LayerId::Interface] {
            frame.layer_mut(layer).sprites = frame.play.sprites.clone();
        }
        assert_eq!(frame.sprite_count(), count);
        profiler.measure(&frame).unwrap().draw_calls
    });
    assert_eq!(calls, [6, 6], "the backdrop, four layers and the composition");
}

#[test]
fn a_destroyed_device_is_a_lost_renderer_and_a_new_one_carries_on() {
    for api in APIS {
        let backend = WgpuBackend::new().apis(api);
        let frame = rich_frame(&font(), [160, 90]);
        assert!(!backend.destroy_device());
        let mut renderer = backend.offscreen().unwrap();
        let before = renderer.capture(&frame).unwrap();
        assert!(backend.clone().destroy_device());
        let lost = RenderError::Lost("the device was destroyed".into());
        assert_eq!(renderer.draw(&frame), Err(lost.clone()));
        assert_eq!(renderer.read(), Err(lost));
        drop(renderer);
        assert_eq!(backend.offscreen().unwrap().capture(&frame), Ok(before));
    }
}

#[test]
fn an_impossible_size_is_refused_and_the_renderer_lives() {
    let mut renderer = on(APIS[0]);
    assert!(matches!(renderer.read(), Err(RenderError::Skipped(_))));
    assert!(matches!(renderer.draw(&Frame::new([0, 9])), Err(RenderError::Skipped(_))));
    let error = renderer.draw(&Frame::new([u32::MAX, 9])).unwrap_err();
    assert!(matches!(&error, RenderError::Unavailable(cause) if cause.contains("too large")), "{error}");
    assert_eq!(renderer.capture(&Frame::new([9, 9])).unwrap().size(), [9, 9]);
}

#[test]
fn adapters_are_listed_for_every_api() {
    for api in APIS {
        let adapters = WgpuBackend::new().apis(api).adapters().unwrap();
        assert!(adapters.iter().all(|adapter| adapter.api == *api && !adapter.name.is_empty()));
        let has_hardware = adapters.iter().any(|adapter| !adapter.is_software);
        assert_eq!(WgpuBackend::new().apis(api).allow_software(false).offscreen().is_ok(), has_hardware);
    }
}

/// Drivers are chosen by the environment, so each case runs this test again in a process of its own.
#[test]
#[cfg(target_os = "linux")]
fn the_environment_picks_the_api_and_no_driver_is_a_clear_error() {
    if std::env::var_os("REPORT_ADAPTER").is_some() {
        return match WgpuBackend::new().offscreen() {
            Ok(renderer) => println!("{}", renderer.adapter()),
            Err(error) => println!("{error:?}, {}", WgpuBackend::new().adapters() == Err(error.clone())),
        };
    }
    let no_vulkan = [("VK_ICD_FILENAMES", "/nowhere.json"), ("VK_DRIVER_FILES", "/nowhere.json")];
    let no_driver = [no_vulkan[0], no_vulkan[1], ("__EGL_VENDOR_LIBRARY_FILENAMES", "/nowhere.json")];
    let none = "no suitable graphics adapter was found (Vulkan has no working driver, and OpenGL has no working driver)";
    for (variables, expected) in [
        (&[("WGPU_BACKEND", "GL")][..], " on gl"),
        (&[("WGPU_BACKEND", "vulkan")], " on vulkan"),
        (&[("WGPU_BACKEND", "glide")], "but must be vulkan or gl"),
        (&no_vulkan, " on gl"),
        (&no_driver, &format!("Unavailable({none:?}), true")),
    ] {
        let mut child = Command::new(std::env::current_exe().unwrap());
        child
            .args(["the_environment_picks", "--nocapture"])
            .env("REPORT_ADAPTER", "1")
            .env_remove("WGPU_BACKEND");
        let output = child.envs(variables.iter().copied()).output().unwrap();
        let said = String::from_utf8_lossy(&output.stdout);
        assert!(output.status.success() && said.contains(expected), "{variables:?}: {said}");
    }
}
