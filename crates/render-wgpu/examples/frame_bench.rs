//! Frame times of the CPU and GPU renderers at 1280 × 720, taken in turns so that noise falls on all alike.
//!
//! `cargo run --release -p render-wgpu --example frame_bench [FRAMES]`

use std::error::Error;
use std::time::{Duration, Instant};

use render_api::conformance::{crowd, rich_frame};
use render_api::{Backend, Font, Frame, RenderError};
use render_cpu::CpuBackend;
use render_wgpu::WgpuBackend;

const SIZE: [u32; 2] = [1280, 720];

/// A renderer's name, and how to time a frame on it.
type Contender = (String, Box<dyn FnMut(&Frame) -> Result<Duration, RenderError>>);

fn cpu(backend: CpuBackend) -> Result<Contender, RenderError> {
    let mut renderer = backend.offscreen()?;
    let name = format!("cpu: {}", renderer.adapter());
    let time = move |frame: &Frame| {
        let start = Instant::now();
        renderer.draw(frame).map(|()| start.elapsed())
    };
    Ok((name, Box::new(time)))
}

fn gpu() -> Result<Contender, RenderError> {
    let mut profiler = WgpuBackend::new().profiler()?;
    Ok((format!("wgpu: {}", profiler.adapter()), Box::new(move |frame| Ok(profiler.measure(frame)?.wall))))
}

fn main() -> Result<(), Box<dyn Error>> {
    let frames = std::env::args().nth(1).map_or(Ok(60), |frames| frames.parse::<usize>())?.max(1);
    let rich = rich_frame(&Font::new(plinkton_assets::FONT)?, SIZE);
    let milliseconds = |time: Duration| time.as_secs_f64() * 1e3;

    println!("From nothing to the first frame");
    let mut contenders = Vec::new();
    for start in [|| cpu(CpuBackend::new()), || cpu(CpuBackend::new().threads(1)), gpu] {
        let launch = Instant::now();
        let (name, mut time) = start()?;
        time(&rich)?;
        println!("{:>9.1} ms  {name}", milliseconds(launch.elapsed()));
        contenders.push((name, time));
    }

    for (scene, frame) in [
        ("The rich scene", rich),
        ("10,000 circles of radius 4", crowd(SIZE, 10_000, 4.0)),
        ("100,000 circles of radius 1.5", crowd(SIZE, 100_000, 1.5)),
    ] {
        let mut times = vec![Vec::new(); contenders.len()];
        for _ in 0..frames {
            for ((_, time), times) in contenders.iter_mut().zip(&mut times) {
                times.push(milliseconds(time(&frame)?));
            }
        }
        times.iter_mut().for_each(|times| times.sort_by(f64::total_cmp));
        println!("\n{scene}: median and best of {frames} frames, and the median over the first row's");
        for ((name, _), own) in contenders.iter().zip(&times) {
            let median = own[frames / 2];
            println!("{median:>9.2} ms {:>8.2} ms {:>6.2}×  {name}", own[0], median / times[0][frames / 2]);
        }
    }
    Ok(())
}
