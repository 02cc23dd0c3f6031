//! What up to 1,000,000 sprites cost at 1920 × 1080, by the device's own clock.
//!
//! `cargo run --release -p render-wgpu --example gpu_bench [FRAMES]`; `WGPU_BACKEND` picks the API.

use std::error::Error;
use std::time::Duration;

use render_api::conformance::crowd;
use render_wgpu::WgpuBackend;

fn median(times: impl Iterator<Item = Duration>) -> String {
    let mut times: Vec<_> = times.collect();
    times.sort();
    times.get(times.len() / 2).map_or("no timer".into(), |time| format!("{:.2} ms", time.as_secs_f64() * 1e3))
}

fn main() -> Result<(), Box<dyn Error>> {
    let frames = std::env::args().nth(1).map_or(Ok(9), |frames| frames.parse::<usize>())?;
    let mut profiler = WgpuBackend::new().profiler()?;
    println!("{}", profiler.adapter());
    if profiler.adapter().ends_with("software") {
        println!("This adapter is SOFTWARE: the figures say nothing about a GPU.");
    }
    println!("Circles of radius 2 at 1920 × 1080, median of {frames} frames");
    println!("{:>9} {:>11} {:>13} {:>13}", "sprites", "draw calls", "device", "with upload");
    for count in [100, 10_000, 100_000, 1_000_000] {
        let frame = crowd([1920, 1080], count, 2.0);
        // The first frame also compiles shaders and grows buffers.
        let calls = profiler.measure(&frame)?.draw_calls;
        let runs = (0..frames).map(|_| profiler.measure(&frame)).collect::<Result<Vec<_>, _>>()?;
        let device = median(runs.iter().filter_map(|run| run.device));
        println!("{count:>9} {calls:>11} {device:>13} {:>13}", median(runs.iter().map(|run| run.wall)));
    }
    Ok(())
}
