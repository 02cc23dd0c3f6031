//! `cargo xtask ci`: every check, quickest first.
//!
//! Cargo builds a library anew for each set of features that it meets. So that wgpu is checked once and built once,
//! every step that reaches it selects the whole workspace and its dev-dependencies.

use std::time::Instant;

use anyhow::{Result, ensure};
use clap::ValueEnum;

use crate::{
    arrows, assets,
    metadata::Metadata,
    scripts,
    shell::{self, cargo},
    test,
};

/// Crates that stay outside the workspace, so that no test waits for them to be built.
const FUZZ: &str = "tests/fuzz";
const PEERS: &str = "tests/peers";

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Run only these steps
    steps: Vec<Step>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Step {
    Format,
    Arrows,
    Assets,
    Scripts,
    Clippy,
    Features,
    Outsiders,
    Docs,
    Test,
}

/// Goes on after a failure, so that one run shows all there is to fix.
pub(crate) fn run(args: &Args) -> Result<()> {
    let steps = if args.steps.is_empty() { Step::value_variants() } else { &args.steps };
    let mut summary = String::new();
    let mut failures = 0;
    for step in steps {
        eprintln!("\n== {step:?}");
        let start = Instant::now();
        let verdict = step.run().map_or_else(
            |error| {
                eprintln!("error: {error:#}");
                failures += 1;
                "FAILED"
            },
            |()| "ok",
        );
        summary += &format!("{:<10}{verdict:<7}{:>4} s\n", format!("{step:?}"), start.elapsed().as_secs());
    }
    eprint!("\n{summary}");
    ensure!(failures == 0, "{failures} of {} steps failed", steps.len());
    Ok(())
}

impl Step {
    fn run(self) -> Result<()> {
        match self {
            Self::Format => {
                shell::run(&mut cargo("fmt --all --check"))?;
                [FUZZ, PEERS].iter().try_for_each(|folder| {
                    shell::run(cargo("fmt --check").current_dir(shell::root().join(folder)))
                })
            }
            Self::Arrows => arrows::check(),
            Self::Assets => assets::run(&assets::Args { check: true }),
            Self::Scripts => scripts::check(),
            Self::Clippy => clippy("--workspace --all-targets"),
            Self::Features => {
                clippy("--workspace --all-targets --no-default-features --features plinkton/wgpu")?;
                clippy("-p plinkton --no-default-features --features cpu")?;
                clippy("-p xtask --features bindgen")
            }
            Self::Outsiders => {
                // With the workspace's versions, and without libFuzzer itself, which only linking needs.
                std::fs::copy(shell::root().join("Cargo.lock"), shell::root().join(FUZZ).join("Cargo.lock"))?;
                lint_outsider(FUZZ, "--no-default-features")?;
                lint_outsider(PEERS, "--locked")
            }
            // Asking for the examples brings in the dev-dependencies, and so reuses what clippy checked.
            Self::Docs => shell::run(
                cargo("doc --locked --workspace --no-deps --lib --examples")
                    .env("RUSTDOCFLAGS", "-D warnings"),
            ),
            Self::Test => test::run(),
        }
    }
}

fn clippy(selection: &str) -> Result<()> {
    shell::run(&mut cargo(&format!("clippy --locked {selection} -- -D warnings")))
}

fn lint_outsider(folder: &str, flags: &str) -> Result<()> {
    let mut clippy = cargo(&format!("clippy --all-targets {flags} --target-dir"));
    clippy.arg(Metadata::of_workspace()?.target_directory).args(["--", "-D", "warnings"]);
    shell::run(clippy.current_dir(shell::root().join(folder)))
}
