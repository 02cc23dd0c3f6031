//! The licences of the libraries that are linked into the game. cargo-about gathers them.

use anyhow::Result;

use crate::{shell, tools};

pub(super) fn gather(folder: &str, target: &str) -> Result<Vec<u8>> {
    // It reads the manifests of every platform's libraries, and with `--frozen` asks no server about any.
    shell::run(&mut shell::cargo("fetch --locked"))?;
    let list = shell::root().join("target/licenses.txt");
    let mut about = tools::ABOUT.command(&format!(
        "generate --frozen --fail --target {target} --manifest-path {folder}/Cargo.toml \
         --config xtask/packaging/about.toml xtask/packaging/about.hbs --output-file"
    ))?;
    shell::write(&list, b"")?;
    shell::run(about.arg(&list))?;
    shell::read(&list)
}
