//! The part of `cargo metadata` that the tasks use.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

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
    pub(crate) features: BTreeMap<String, Vec<String>>,
    /// Empty for a crate that is never published.
    pub(crate) publish: Option<Vec<String>>,
    pub(crate) targets: Vec<Target>,
    pub(crate) dependencies: Vec<Dependency>,
}

impl Package {
    pub(crate) fn is_offered(&self) -> bool {
        self.publish.as_ref().is_none_or(|registries| !registries.is_empty())
    }

    pub(crate) fn is_library(&self) -> bool {
        self.targets.iter().any(|target| target.kind == ["lib"])
    }
}

#[derive(Deserialize)]
pub(crate) struct Target {
    kind: Vec<String>,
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
        Self::of(&shell::root())
    }

    pub(crate) fn of(workspace: &Path) -> Result<Self> {
        let json =
            shell::output(cargo("metadata --format-version 1 --locked --no-deps").current_dir(workspace))?;
        serde_json::from_str(&json).context("cannot read the output of `cargo metadata`")
    }
}
