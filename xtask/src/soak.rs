//! `cargo xtask soak`: hours of simulated play with random input.

use anyhow::Result;

use crate::shell::{self, cargo};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Minutes of play to simulate
    #[arg(long, default_value_t = 120)]
    minutes: u32,
    /// What the input is drawn from
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

/// The dev profile is nearly as quick here, and it also catches overflow.
pub(crate) fn run(&Args { minutes, seed }: &Args) -> Result<()> {
    shell::run(&mut cargo(&format!("run --locked -p plinkton-app --example soak -- {minutes} {seed}")))
}
