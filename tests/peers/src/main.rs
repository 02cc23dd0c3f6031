//! Plinkton beside its peers, interleaved in one run. Name sections to run only those.

mod box2d;
mod builds;
mod drawing;
mod frames;
mod launch;
mod pairs;
mod race;
mod rapier;
mod scenes;
mod spaces;
mod ticks;
mod triplet;

use std::alloc::System;
use std::process::ExitCode;

use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};

#[global_allocator]
static HEAP: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

const SECTIONS: [(&str, fn()); 12] = [
    ("pairs", pairs::contacts),
    ("queries", pairs::queries),
    ("spaces", spaces::run),
    ("ticks", ticks::even),
    ("uneven", ticks::uneven),
    ("growth", ticks::growth),
    ("threads", ticks::threads),
    ("scenery", frames::scenery),
    ("builds", builds::run),
    ("frames", frames::heaviest),
    ("drawing", drawing::run),
    ("launch", launch::run),
];

fn main() -> ExitCode {
    let asked: Vec<String> = std::env::args().skip(1).collect();
    let names = SECTIONS.map(|(name, _)| name);
    if let Some(unknown) = asked.iter().find(|name| !names.contains(&name.as_str())) {
        eprintln!("there is no section `{unknown}`; the choices are {}", names.join(", "));
        return ExitCode::from(2);
    }
    for (_, run) in
        SECTIONS.iter().filter(|(name, _)| asked.is_empty() || asked.iter().any(|asked| asked == name))
    {
        race::pool(1).install(run);
    }
    ExitCode::SUCCESS
}
