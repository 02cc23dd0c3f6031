//! Plinkton's development commands, one file each.

mod arrows;
mod assets;
mod bench;
mod bless;
mod ci;
mod compat;
mod cross;
mod dist;
mod metadata;
mod packages;
mod playtest;
mod scripts;
mod shell;
mod soak;
mod target;
mod test;
mod tools;
mod web;

use clap::Parser;

/// Plinkton's development commands.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run every test, after installing the system packages that they lack
    Test,
    /// Check formatting, crate arrows, assets, lints and docs, then run every test
    Ci(ci::Args),
    /// Check that the released API and command line are all still there
    Compat,
    /// Draw the embedded pictures from their SVG sources
    Assets(assets::Args),
    /// Redraw the golden pictures that renderers are compared with
    Bless,
    /// Let the autopilot play every level, and draw the difficulty curve and a contact sheet
    #[command(disable_help_flag = true)]
    Playtest(playtest::Args),
    /// Measure the simulation and the CPU renderer beside other libraries
    Bench(bench::Args),
    /// Press random controls through hours of simulated play
    Soak(soak::Args),
    /// Build the game's packages for this system
    Dist(dist::Args),
    /// Build the game for browsers, as a folder of static files
    Web(web::Args),
    /// Run the game under Wine, verify the stored replays on Windows, Arm and wasm, and type-check macOS
    Cross(cross::Args),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Test => test::run(),
        Task::Ci(args) => ci::run(&args),
        Task::Compat => compat::run(),
        Task::Assets(args) => assets::run(&args),
        Task::Bless => bless::run(),
        Task::Playtest(args) => playtest::run(&args),
        Task::Bench(args) => bench::run(&args),
        Task::Soak(args) => soak::run(&args),
        Task::Dist(args) => dist::run(&args),
        Task::Web(args) => web::run(&args),
        Task::Cross(args) => cross::run(&args),
    }
}
