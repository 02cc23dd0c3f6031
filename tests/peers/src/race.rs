//! Timing that is fair on a noisy machine.

use std::time::Instant;

/// The median seconds that each runner takes. They take turns, so that all see the same weather.
pub fn race<const N: usize>(rounds: usize, mut runners: [&mut dyn FnMut(); N]) -> [f64; N] {
    let mut times = [const { Vec::new() }; N];
    for _ in 0..rounds {
        for (run, times) in runners.iter_mut().zip(&mut times) {
            let start = Instant::now();
            run();
            times.push(start.elapsed().as_secs_f64());
        }
    }
    times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[times.len() / 2]
    })
}

pub fn pool(threads: usize) -> rayon::ThreadPool {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().expect("threads can start")
}

/// Runs repeat exactly, so the least time of each step is its cost without the machine's interruptions.
pub fn least(runs: impl IntoIterator<Item = Vec<f64>>) -> Vec<f64> {
    let merge = |a: Vec<f64>, b| a.into_iter().zip(b).map(|(a, b)| a.min(b)).collect();
    runs.into_iter().reduce(merge).unwrap_or_default()
}

/// Starts a Markdown table.
pub fn heading(columns: &[&str]) {
    println!("\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}

/// Races Plinkton, parry2d and Box2D over the same cases, and prints a row of nanoseconds a case. Each gives a
/// number for a case, and their sums must agree to within `tolerance`, or they are not doing the same work.
pub fn row<T>(
    name: &str,
    cases: &[T],
    tolerance: f64,
    mut ours: impl FnMut(&T) -> f32,
    mut parry: impl FnMut(&T) -> f32,
    mut box2d: Option<impl FnMut(&T) -> f32>,
) {
    fn total<T>(cases: &[T], answer: impl FnMut(&T) -> f32) -> f64 {
        cases.iter().map(answer).map(f64::from).sum()
    }
    let mut sums = [None; 3];
    let [of_ours, of_parry, of_box2d] = &mut sums;
    let seconds = race(
        11,
        [
            &mut || *of_ours = Some(total(cases, &mut ours)),
            &mut || *of_parry = Some(total(cases, &mut parry)),
            &mut || *of_box2d = box2d.as_mut().map(|box2d| total(cases, box2d)),
        ],
    );
    let agrees = |sum: &f64| (sum / sums[0].unwrap_or_default() - 1.0).abs() < tolerance;
    assert!(sums.iter().flatten().all(agrees), "{name}: the answers differ: {sums:?}");
    let [ours, parry, third] = seconds.map(|seconds| seconds * 1e9 / cases.len() as f64);
    let (third, faster) =
        if box2d.is_some() { (format!("{third:.1}"), parry.min(third)) } else { ("none".into(), parry) };
    println!("| {name} | {ours:.1} | {parry:.1} | {third} | {:.1}× |", faster / ours);
}

/// Starts a table of such rows.
pub fn rows_of(what: &str) {
    heading(&[what, "Plinkton", "parry2d", "Box2D", "Against the faster"]);
}
