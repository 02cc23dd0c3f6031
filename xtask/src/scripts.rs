//! Checking the types and the style of the browser's scripts.

use std::process::Command;

use anyhow::Result;

use crate::{packages, shell};

const TOOLS: [(&str, &str); 2] = [
    ("typescript@5.9.3", "tsc"),
    ("oxlint@1.14.0", "oxlint --deny-warnings --deny suspicious --ignore-pattern *.d.ts page"),
];

pub(crate) fn check() -> Result<()> {
    if Command::new("npm").arg("--version").output().is_err() {
        packages::install(&["npm"])?;
    }
    TOOLS.iter().try_for_each(|(package, line)| {
        let mut npm = Command::new("npm");
        npm.args(["exec", "--yes", "--package", package, "--"]).args(line.split(' '));
        shell::run(npm.current_dir(shell::root().join("crates/web")))
    })
}
