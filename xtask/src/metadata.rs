//! The part of `cargo metadata` that the tasks use.

use std::path::PathBuf;

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::shell::{self, cargo};

#[derive(Deserialize)]
pub(crate) struct Metadata {
    pub(crate) packages: Vec<Package>,
    pub(crate) target_directory: PathBuf,
}

#[derive(Default, Deserialize)]
pub(crate) struct Package {
    pub(crate) name: String,
    pub(crate) version: String,
    pub(crate) authors: Vec<String>,
    pub(crate) license: Option<String>,
    pub(crate) license_file: Option<PathBuf>,
    /// `None` for the workspace's own crates.
    pub(crate) source: Option<String>,
    pub(crate) manifest_path: PathBuf,
    pub(crate) dependencies: Vec<Dependency>,
}

#[derive(Deserialize)]
pub(crate) struct Dependency {
    /// The package's own name, even where the manifest renames it.
    pub(crate) name: String,
    /// `dev` or `build`; `None` for a normal dependency.
    pub(crate) kind: Option<String>,
}

impl Metadata {
    /// The workspace's own crates.
    pub(crate) fn of_workspace() -> Result<Self> {
        Self::load("--no-deps")
    }

    /// The workspace's crates and all that they use on one target.
    pub(crate) fn with_dependencies(target: &str) -> Result<Self> {
        Self::load(&format!("--filter-platform {target}"))
    }

    fn load(flags: &str) -> Result<Self> {
        let json = shell::output(&mut cargo(&format!("metadata --format-version 1 --locked {flags}")))?;
        serde_json::from_str(&json).context("cannot read the output of `cargo metadata`")
    }
}
