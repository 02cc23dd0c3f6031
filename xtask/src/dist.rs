//! `cargo xtask dist`: the game as players get it.

mod archive;
mod deb;
mod licenses;

use std::{
    env::consts::{ARCH, EXE_SUFFIX, OS},
    path::PathBuf,
};

use anyhow::{Context, Result};

use self::archive::File;
use crate::{
    metadata::Metadata,
    shell::{self, cargo},
};

const GAME: &str = "plinkton";

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Package this build of the game, made on this machine with default features, instead of building one
    #[arg(long, value_name = "FILE")]
    binary: Option<PathBuf>,
    /// Where the packages go [default: target/dist]
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,
}

/// The flags that undo what the manifest leaves unoptimised for a quick first build. A download should be small.
fn optimising_all() -> Result<String> {
    let manifest = String::from_utf8(shell::read(&shell::root().join("Cargo.toml"))?)?;
    let packages = manifest.lines().filter_map(|line| line.strip_suffix(".opt-level = 0"));
    Ok(packages.map(|name| format!(" --config profile.release.package.{name}.opt-level=3")).collect())
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let Metadata { packages, target_directory } = Metadata::of_workspace()?;
    let version =
        &packages.iter().find(|package| package.name == GAME).context("the game is missing")?.version;

    // Gathered first, since a missing licence should not cost a release build to find.
    let mut documents = vec![File::new("THIRD-PARTY-LICENSES.txt", licenses::gather()?)];
    for (name, source) in [
        ("README.txt", "xtask/packaging/README.txt"),
        ("LICENSE-MIT", "LICENSE-MIT"),
        ("LICENSE-APACHE", "LICENSE-APACHE"),
        ("LICENSE-FONT", "assets/font/OFL.txt"),
    ] {
        documents.push(File::new(name, shell::read(&shell::root().join(source))?));
    }

    let program = format!("{GAME}{EXE_SUFFIX}");
    let binary = if let Some(path) = &args.binary {
        shell::read(path)?
    } else {
        shell::run(&mut cargo(&format!("build --release --locked -p {GAME}{}", optimising_all()?)))?;
        shell::read(&target_directory.join("release").join(&program))?
    };

    let out = args.out.clone().unwrap_or_else(|| target_directory.join("dist"));
    let save = |name: String, bytes: Vec<u8>| {
        let path = out.join(name);
        shell::write(&path, &bytes).inspect(|()| println!("{}", path.display()))
    };

    let folder = format!("{GAME}-{version}-{OS}-{ARCH}");
    let program = File::program(program, binary);
    let files: Vec<_> = documents.iter().chain([&program]).map(|file| file.inside(&folder)).collect();
    if cfg!(windows) {
        save(format!("{folder}.zip"), archive::zip(&files)?)?;
    } else {
        save(format!("{folder}.tar.gz"), archive::tar_gz(&files)?)?;
    }
    if cfg!(target_os = "linux") {
        deb::build(&program, &documents, &out)?;
    }
    Ok(())
}
