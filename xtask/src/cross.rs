//! `cargo xtask cross`: the game on other systems, as far as x86-64 Linux can run them.

mod wine;

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use clap::ValueEnum;

use crate::target::Target;
use crate::{packages, shell, web};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Check only these
    systems: Vec<System>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum System {
    Macos,
    Arm,
    Wasm,
    Windows,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    for system in if args.systems.is_empty() { System::value_variants() } else { &args.systems } {
        eprintln!("\n== {system:?}");
        match system {
            System::Macos => macos(),
            System::Arm => arm(),
            System::Wasm => wasm(),
            System::Windows => wine::check(),
        }
        .with_context(|| format!("{system:?}"))?;
    }
    Ok(())
}

/// It can be neither linked nor run here.
fn macos() -> Result<()> {
    let mut clippy = Target::prepare("aarch64-apple-darwin")?.cargo("clippy -p plinkton");
    shell::run(clippy.args(["--", "-D", "warnings"]))
}

fn arm() -> Result<()> {
    packages::install(&["gcc-aarch64-linux-gnu", "libc6-dev-arm64-cross", "qemu-user"])?;
    let target = Target::prepare("aarch64-unknown-linux-gnu")?;
    let mut build = target.cargo("build -p plinkton-formats --example verify");
    shell::run(build.env("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER", "aarch64-linux-gnu-gcc"))?;
    verify_all(|replay| {
        let mut qemu = Command::new("qemu-aarch64");
        shell::output(
            qemu.args(["-L", "/usr/aarch64-linux-gnu"])
                .arg(target.built("debug/examples/verify"))
                .arg(replay),
        )
    })
}

/// With the very module that players get.
fn wasm() -> Result<()> {
    let address = web::serve(&web::build()?, 0)?;
    let browser = web::Chromium::start(false)?;
    let tab = browser.new_tab()?;
    tab.open(&address)?;
    verify_all(|replay| {
        let bytes = format!(
            "Uint8Array.from(atob('{}'), byte => byte.charCodeAt())",
            BASE64_STANDARD.encode(shell::read(replay)?)
        );
        Ok(tab.evaluate(&format!("import('./plinkton.js').then(game => game.verify({bytes}))"))?.to_string())
    })
}

/// `verify` plays a replay through, and gives words that hold its last hash.
fn verify_all(verify: impl Fn(&Path) -> Result<String>) -> Result<()> {
    let replays = stored_replays()?;
    for (replay, hash) in &replays {
        let said = verify(replay).with_context(|| replay.display().to_string())?;
        ensure!(said.contains(hash), "{} should end with {hash}, and gave {said}", replay.display());
    }
    eprintln!("{} replays end with the hashes that they were recorded with", replays.len());
    Ok(())
}

/// Those of every release, each with its last hash.
fn stored_replays() -> Result<Vec<(PathBuf, String)>> {
    let mut replays = Vec::new();
    for release in shell::list(&shell::root().join("tests/samples"))?.iter().filter(|path| path.is_dir()) {
        let folder = release.join("replays");
        for line in String::from_utf8(shell::read(&folder.join("ends.txt"))?)?.lines() {
            let words: Vec<_> = line.split(' ').collect();
            let [name, _, _, _, hash, ..] = words[..] else {
                anyhow::bail!("ends.txt has the line `{line}`")
            };
            replays.push((folder.join(name), hash.to_owned()));
        }
    }
    Ok(replays)
}
