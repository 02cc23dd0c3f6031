//! Installing the system's packages that a task needs.

use std::{
    io::{self, IsTerminal},
    process::Command,
};

use anyhow::{Context, Result};

use crate::shell;

/// They go by their Debian names.
pub(crate) fn install(wanted: &[&str]) -> Result<()> {
    let Some(installed) = debian_packages() else {
        eprintln!("This system is not Debian's kind. This needs its equivalents of: {}", wanted.join(" "));
        return Ok(());
    };
    let missing = missing(wanted, &installed);
    if missing.is_empty() {
        return Ok(());
    }
    let names = missing.join(" ");
    eprintln!("Installing what is lacking: {names}");
    // One dead source makes the update fail, while the rest may well have what is needed.
    if let Err(error) = shell::run(apt_get()?.arg("update")) {
        eprintln!("warning: {error:#}");
    }
    shell::run(apt_get()?.args(["install", "--yes", "--no-install-recommends"]).args(&missing))
        .with_context(|| format!("cannot install packages; as root, run `apt-get install {names}`"))
}

/// One line a package: its state, its name and the names it provides. `None` where apt is not in charge.
fn debian_packages() -> Option<String> {
    shell::output(Command::new("apt-get").arg("--version")).ok()?;
    shell::output(
        Command::new("dpkg-query")
            .args(["--show", "--showformat=${db:Status-Status} ${Package} ${Provides}\n"]),
    )
    .ok()
}

fn missing<'a>(wanted: &[&'a str], listing: &str) -> Vec<&'a str> {
    let installed = listing.lines().filter_map(|line| line.strip_prefix("installed "));
    let names: Vec<_> = installed.flat_map(|names| names.split([' ', ','])).collect();
    wanted.iter().copied().filter(|name| !names.contains(name)).collect()
}

fn apt_get() -> Result<Command> {
    let is_root = shell::is_root()?;
    let mut command = Command::new(if is_root { "env" } else { "sudo" });
    if !is_root {
        // With nobody to type a password, fail rather than wait.
        command.args((!io::stdin().is_terminal()).then_some("--non-interactive")).arg("env");
    }
    command.args(["DEBIAN_FRONTEND=noninteractive", "apt-get", "-q", "-o", "DPkg::Lock::Timeout=120"]);
    Ok(command)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_installed_or_provided_packages_count() {
        let listing = "installed xvfb xserver\n\
                       config-files weston \n\
                       half-installed xdotool \n\
                       installed libxi6t64 libxi6 (= 2:1.8-1), other\n\
                       installed pulseaudio-utils \n";
        let wanted = ["xvfb", "weston", "xdotool", "libxi6", "pulseaudio", "xauth"];
        assert_eq!(missing(&wanted, listing), ["weston", "xdotool", "pulseaudio", "xauth"]);
    }
}
