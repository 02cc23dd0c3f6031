//! `cargo xtask compat`: the released API and command line are all still there.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};

use crate::{
    metadata::{Metadata, Package},
    shell::{self, cargo},
    tools,
};

/// The commit of release 0.1.
const RELEASE: &str = "b2f202e";
/// What cargo-semver-checks itself asks of rustdoc. Left to do that, it would build the dependencies of each crate apart.
const AS_JSON: &str = "-Z unstable-options --output-format json --document-private-items --document-hidden-items --cap-lints allow";

pub(crate) fn run() -> Result<()> {
    let current = Metadata::of_workspace()?;
    let scratch = current.target_directory.join("compat");
    let release = check_out(&scratch)?;
    let libraries: Vec<_> =
        Metadata::of(&release)?.packages.into_iter().filter(Package::is_offered).collect();
    let released_docs = document(&release, &libraries, &release.join("target"))?;
    let current_docs = document(&shell::root(), &libraries, &scratch.join("current"))?;

    let mut faults = Vec::new();
    for released in &libraries {
        let name = &released.name;
        let now = current.packages.iter().find(|package| package.name == *name).context("a crate is gone")?;
        let lost = released.features.keys().filter(|feature| !now.features.contains_key(*feature));
        faults.extend(lost.map(|feature| format!("{name} has lost the feature {feature}")));
        if !released.is_library() {
            continue;
        }
        let file = format!("{}.json", name.replace('-', "_"));
        // As a minor release, since between versions 0.x anything would pass.
        let mut check = tools::SEMVER_CHECKS.command("--release-type minor --baseline-rustdoc")?;
        if shell::run(
            check.arg(released_docs.join(&file)).arg("--current-rustdoc").arg(current_docs.join(&file)),
        )
        .is_err()
        {
            faults.push(format!("{name} breaks its API"));
        }
    }
    if shell::run(&mut cargo("test --locked --workspace --lib the_released_command_line_is_all_there"))
        .is_err()
    {
        faults.push("the command line has lost something".into());
    }
    ensure!(faults.is_empty(), "release {RELEASE} is broken:\n  {}", faults.join("\n  "));
    eprintln!("The {} crates and the command line of {RELEASE} are whole.", libraries.len());
    Ok(())
}

/// The release's files, unpacked the first time.
fn check_out(scratch: &Path) -> Result<PathBuf> {
    let folder = scratch.join(RELEASE);
    if !folder.exists() {
        let draft = scratch.join("unpacking");
        let archive = scratch.join("release.tar");
        fs::create_dir_all(&draft)?;
        shell::run(
            Command::new("git").current_dir(shell::root()).args(["archive", RELEASE, "-o"]).arg(&archive),
        )
        .context("the release is not in this clone; `git fetch --unshallow` brings it")?;
        tar::Archive::new(fs::File::open(archive)?).unpack(&draft)?;
        fs::rename(draft, &folder)?;
    }
    Ok(folder)
}

/// Describes the libraries of a workspace as JSON, and gives the folder of the files.
fn document(workspace: &Path, packages: &[Package], target: &Path) -> Result<PathBuf> {
    let mut doc = cargo("doc --locked --no-deps --lib --all-features --target-dir");
    // Not from within it, where Cargo would add its configuration to this workspace's.
    doc.arg(target)
        .arg("--manifest-path")
        .arg(workspace.join("Cargo.toml"))
        .env("RUSTC_BOOTSTRAP", "1")
        .env("RUSTDOCFLAGS", AS_JSON);
    for library in packages.iter().filter(|package| package.is_library()) {
        doc.args(["-p", &library.name]);
    }
    shell::run(&mut doc)?;
    Ok(target.join("doc"))
}
