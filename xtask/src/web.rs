//! `cargo xtask web`: the game for browsers.

mod check;
mod chromium;
mod player;
mod server;

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use flate2::{Compression, write::GzEncoder};

pub(crate) use self::{chromium::Chromium, server::serve};
use crate::assets;
use crate::dist::{self, unoptimised_built_at};
use crate::metadata::Metadata;
use crate::shell::{self, cargo};
use crate::target::Target;

const WASM: &str = "wasm32-unknown-unknown";
const PAGE: &str = "crates/web/page";
/// What may be fetched before the first frame, gzipped.
const MOST_BYTES: usize = 4_000_000;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Serve it on this machine until stopped
    #[arg(long, value_name = "PORT", num_args = 0..=1, default_missing_value = "8000")]
    serve: Option<u16>,
    /// Lint it, and play it in headless Chromium; with a word, run only the checks that have it in their names
    #[arg(long, value_name = "WORD", num_args = 0..=1, default_missing_value = "")]
    check: Option<String>,
    /// Add the licences, as a copy for others needs
    #[arg(long)]
    licenses: bool,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let folder = build()?;
    if args.licenses {
        dist::write_licenses(&["crates/web", "crates/web-unpack"], WASM, &folder)?;
    }
    println!("{}", folder.display());
    if let Some(word) = &args.check {
        if word.is_empty() {
            shell::run(
                Target::prepare(WASM)?.cargo("clippy -p plinkton-web").args(["--", "-D", "warnings"]),
            )?;
        }
        check::run(&folder, word)?;
    }
    if let Some(port) = args.serve {
        println!("Serving it at {}", serve(&folder, port)?);
        loop {
            std::thread::park();
        }
    }
    Ok(())
}

/// Gives the folder.
pub(crate) fn build() -> Result<PathBuf> {
    let target = Target::prepare(WASM)?;
    let small = unoptimised_built_at("web", "'z'")?;
    shell::run(
        &mut target.cargo(&format!("build -p plinkton-web -p plinkton-web-unpack --profile web{small}")),
    )?;
    // Not `web`, which is Cargo's for the profile.
    let folder = Metadata::of_workspace()?.target_directory.join("site");
    if folder.exists() {
        std::fs::remove_dir_all(&folder)?;
    }
    let mut bindgen = cargo("run --locked -p xtask --features bindgen --bin bindgen --");
    shell::run(bindgen.arg(target.built("web")).arg(&folder))?;
    ["plinkton.d.ts", "unpack.d.ts"].iter().try_for_each(|name| keep_types(&folder.join(name)))?;

    let module_bytes = shell::read(&folder.join("plinkton.packed"))?.len();
    for file in shell::list(&shell::root().join(PAGE))? {
        let text = String::from_utf8(shell::read(&file)?)?.replace("MODULE_BYTES", &module_bytes.to_string());
        if file.extension().is_some_and(|ending| ending != "ts") {
            shell::write(&folder.join(file.file_name().unwrap_or_default()), text.as_bytes())?;
        }
    }
    let copy =
        |file: &Path| shell::write(&folder.join(file.file_name().unwrap_or_default()), &shell::read(file)?);
    let icon = assets::draw(&shell::root().join("assets/svg/icon.svg"), Some(192))?;
    shell::write(&folder.join("icon.png"), &icon.encode_png()?)?;
    let bytes = shell::list(&folder)?.iter().map(|file| gzipped_size(file)).sum::<Result<usize>>()?;
    eprintln!("Before its first frame it fetches {:.2} MB, gzipped", bytes as f32 / 1e6);
    ensure!(bytes <= MOST_BYTES, "that is more than {MOST_BYTES} bytes");
    let fonts = shell::list(&shell::root().join("assets/font"))?;
    fonts
        .iter()
        .filter(|file| file.extension().is_some_and(|ending| ending == "otf"))
        .try_for_each(|file| copy(file))?;
    set_apart(&folder)?;
    Ok(folder)
}

/// Moves all but the page into a folder that is named for what it holds, so that no cache mixes two builds.
fn set_apart(site: &Path) -> Result<()> {
    let page = site.join("index.html");
    let mut files = shell::list(site)?;
    files.retain(|file| *file != page);
    let mut crc = flate2::Crc::new();
    files.iter().try_for_each(|file| shell::read(file).map(|bytes| crc.update(&bytes)))?;
    let name = format!("{:08x}", crc.sum());
    std::fs::create_dir(site.join(&name))?;
    for file in files {
        std::fs::rename(&file, site.join(&name).join(file.file_name().unwrap_or_default()))?;
    }
    shell::write(&page, String::from_utf8(shell::read(&page)?)?.replace("BUILD", &name).as_bytes())
}

/// Moves the module's types beside the scripts, so that those can be checked without building it.
fn keep_types(file: &Path) -> Result<()> {
    let types = String::from_utf8(shell::read(file)?)?;
    // The raw exports have names that change with every build.
    let lines = types.lines().filter(|line| !line.trim_start().starts_with("readonly "));
    let kept: String = lines.flat_map(|line| [line, "\n"]).collect();
    let note = "// Written by `cargo xtask web`.\n";
    shell::write(
        &shell::root().join(PAGE).join(file.file_name().unwrap_or_default()),
        [note, &kept].concat().as_bytes(),
    )?;
    Ok(std::fs::remove_file(file)?)
}

/// At the level that servers usually use.
fn gzipped_size(file: &Path) -> Result<usize> {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
    gzip.write_all(&shell::read(file)?)?;
    Ok(gzip.finish()?.len())
}
