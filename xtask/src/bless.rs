//! `cargo xtask bless`: redraws the golden pictures with the CPU renderer.

use anyhow::Result;

use crate::shell::{self, cargo};

pub(crate) fn run() -> Result<()> {
    shell::run(&mut cargo("run --locked -p render-cpu --example bless"))
}
