//! Cargo's subcommands that do not come with Rust.

use anyhow::Result;

use crate::shell::{self, cargo};

/// A tool, and the version to install where it is missing.
pub(crate) struct Tool {
    name: &'static str,
    install: &'static str,
}

pub(crate) const ABOUT: Tool = Tool { name: "about", install: "--version 0.9.3 --features cli" };
pub(crate) const DEB: Tool = Tool { name: "deb", install: "--version 3.8.0" };
pub(crate) const SEMVER_CHECKS: Tool = Tool { name: "semver-checks", install: "--version 0.51.0" };

impl Tool {
    /// The tool with `args` split at spaces, installed if need be.
    pub(crate) fn command(&self, args: &str) -> Result<std::process::Command> {
        let Self { name, install } = self;
        if !cargo(&format!("{name} --version")).output().is_ok_and(|output| output.status.success()) {
            shell::run(&mut cargo(&format!("install --locked cargo-{name} {install}")))?;
        }
        Ok(cargo(&format!("{name} {args}")))
    }
}
