//! Building for another system.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::metadata::Metadata;
use crate::shell;

pub(crate) struct Target {
    triple: &'static str,
    /// Whether its standard library has to be built from source, since none could be installed.
    builds_std: bool,
    folder: PathBuf,
}

impl Target {
    /// Has rustup install its standard library if that is missing.
    pub(crate) fn prepare(triple: &'static str) -> Result<Self> {
        let sysroot = shell::output(Command::new("rustc").args(["--print", "sysroot"]))?;
        let rustlib = PathBuf::from(sysroot.trim()).join("lib/rustlib");
        let libraries = rustlib.join(triple).join("lib");
        let is_std = |file: &PathBuf| {
            file.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"libstd-"))
        };
        let has_std = || shell::list(&libraries).is_ok_and(|files| files.iter().any(is_std));
        if !has_std()
            && let Err(error) = shell::run(Command::new("rustup").args(["target", "add", triple]))
        {
            eprintln!("warning: {error:#}");
        }
        let builds_std = !has_std();
        let source = rustlib.join("src/rust/library");
        ensure!(
            !builds_std || source.exists(),
            "this toolchain has neither the target {triple} nor rust-src"
        );
        if builds_std && triple.ends_with("windows-gnu") {
            // Cargo builds all of it but these.
            std::fs::create_dir_all(&libraries)?;
            for name in ["rsbegin", "rsend"] {
                let mut rustc = Command::new("rustc");
                rustc.args(["--target", triple, "--emit=obj", "-o"]).arg(libraries.join(format!("{name}.o")));
                shell::run(
                    rustc.arg(source.join(format!("rtstartup/{name}.rs"))).env("RUSTC_BOOTSTRAP", "1"),
                )?;
            }
        }
        // Some build scripts notice `RUSTC_BOOTSTRAP`, and would rebuild everything at each change of it.
        let folder =
            Metadata::of_workspace()?.target_directory.join(if builds_std { "built-std" } else { "" });
        Ok(Self { triple, builds_std, folder })
    }

    /// Cargo for this target, with `args` split at spaces.
    pub(crate) fn cargo(&self, args: &str) -> Command {
        let mut cargo = shell::cargo(&format!("{args} --locked --target {}", self.triple));
        if self.builds_std {
            cargo.arg("-Zbuild-std=std,panic_unwind").env("RUSTC_BOOTSTRAP", "1");
        }
        cargo.arg("--target-dir").arg(&self.folder);
        cargo
    }

    /// A file that it has built, such as `debug/plinkton.exe`.
    pub(crate) fn built(&self, file: &str) -> PathBuf {
        self.folder.join(self.triple).join(file)
    }
}
