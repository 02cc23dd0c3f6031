//! `cargo xtask dist`: the game as players get it.

mod archive;
mod deb;
mod licenses;
mod mac;

use std::{
    env::consts::{ARCH, EXE_SUFFIX, OS},
    path::{Path, PathBuf},
    process::Command,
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
    /// Who answers for the .deb, as `Name <address>`
    #[arg(long)]
    maintainer: Option<String>,
}

/// The flags that undo what the manifest leaves unoptimised for a quick first build. A download should be small.
pub(crate) fn unoptimised_built_at(profile: &str, level: &str) -> Result<String> {
    let manifest = String::from_utf8(shell::read(&shell::root().join("Cargo.toml"))?)?;
    let table =
        manifest.split("[profile.").find(|table| table.starts_with("release.package]")).unwrap_or_default();
    let packages = table.lines().filter_map(|line| Some(line.split_once(".opt-level")?.0));
    Ok(packages.map(|name| format!(" --config profile.{profile}.package.{name}.opt-level={level}")).collect())
}

/// The terms of the game, and of what is linked into the crate in each of these folders for a target.
fn licenses(folders: &[&str], target: &str) -> Result<Vec<File>> {
    let lists = folders.iter().map(|folder| licenses::gather(folder, target)).collect::<Result<Vec<_>>>()?;
    let mut files = vec![File::new("THIRD-PARTY-LICENSES.txt", lists.concat())];
    for (name, source) in [
        ("LICENSE-MIT", "LICENSE-MIT"),
        ("LICENSE-APACHE", "LICENSE-APACHE"),
        ("LICENSE-FONT", "assets/font/OFL.txt"),
    ] {
        files.push(File::new(name, shell::read(&shell::root().join(source))?));
    }
    Ok(files)
}

pub(crate) fn write_licenses(folders: &[&str], target: &str, out: &Path) -> Result<()> {
    licenses(folders, target)?.iter().try_for_each(|file| shell::write(&out.join(&file.path), &file.bytes))
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let Metadata { packages, target_directory } = Metadata::of_workspace()?;
    let version =
        &packages.iter().find(|package| package.name == GAME).context("the game is missing")?.version;

    // Gathered first, since a missing licence should not cost a release build to find.
    let host = shell::output(Command::new("rustc").args(["--print", "host-tuple"]))?;
    let mut documents = licenses(&["crates/game"], host.trim())?;
    documents.push(File::new("README.txt", include_str!("../packaging/README.txt")));

    let flags = format!("--release{}", unoptimised_built_at("release", "3")?);
    let build = |package: &str| {
        shell::run(&mut cargo(&format!("build --locked -p {package} {flags}")))?;
        shell::read(&target_directory.join(format!("release/{package}{EXE_SUFFIX}")))
    };
    let binary = match &args.binary {
        Some(path) => shell::read(path)?,
        None if cfg!(target_os = "macos") => mac::build_universal(&flags)?,
        None => build(GAME)?,
    };
    let program = File::program(format!("{GAME}{EXE_SUFFIX}"), binary);

    let out = args.out.clone().unwrap_or_else(|| target_directory.join("dist"));
    let save = |name: String, bytes: Vec<u8>| {
        let path = out.join(name);
        shell::write(&path, &bytes).inspect(|()| println!("{}", path.display()))
    };
    if cfg!(target_os = "macos") {
        return save(
            format!("{GAME}-{version}-macos-universal.zip"),
            mac::zip(&program, &documents, version)?,
        );
    }
    let folder = format!("{GAME}-{version}-{OS}-{ARCH}");
    let mut files: Vec<_> = documents.iter().chain([&program]).map(|file| file.inside(&folder)).collect();
    if cfg!(windows) {
        files.push(File::program(format!("{folder}/{GAME}.com"), build("plinkton-console")?));
        save(format!("{folder}.zip"), archive::zip(&files)?)
    } else {
        save(format!("{folder}.tar.gz"), archive::tar_gz(&files)?)?;
        deb::build(&program, &documents, version, args.maintainer.as_deref(), &out)
    }
}
