//! `cargo xtask bench`: Plinkton beside its peers, in one run.

use std::env::consts::EXE_SUFFIX;

use anyhow::Result;

use crate::{
    metadata::Metadata,
    shell::{self, cargo},
};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Run only these of: pairs, queries, spaces, ticks, uneven, growth, threads, scenery, builds, frames, drawing, launch
    sections: Vec<String>,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    if args.sections.is_empty() || args.sections.iter().any(|section| section == "launch") {
        shell::run(&mut cargo("build --release --locked -p plinkton"))?;
    }
    let target = Metadata::of_workspace()?.target_directory;
    let game = target.join("release").join(format!("plinkton{EXE_SUFFIX}"));
    let mut peers = cargo("run --release --target-dir");
    // The peers' folder has a cargo configuration of its own.
    peers.current_dir(shell::root().join("tests/peers")).env("PLINKTON", game);
    shell::run(peers.arg(target.join("peers")).arg("--").args(&args.sections))
}
