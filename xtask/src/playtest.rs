//! `cargo xtask playtest`: lets the autopilot play the levels, and draws how hard they are.

use anyhow::Result;

use crate::shell::{self, cargo};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Levels and options for the playtest, which `--help` lists
    #[arg(allow_hyphen_values = true)]
    arguments: Vec<String>,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    shell::run(cargo("run --locked -p plinkton-campaign --example playtest --").args(&args.arguments))
}
