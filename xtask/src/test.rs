//! `cargo xtask test`: every test, on real drivers, displays and sound servers.

use std::{
    io::{self, IsTerminal},
    process::Command,
};

use anyhow::{Context, Result};

use crate::shell::{self, cargo};

/// What the tests need, by its Debian name.
const PACKAGES: &[&str] = &[
    // Software Vulkan and OpenGL.
    "mesa-vulkan-drivers",
    "libvulkan1",
    "libegl1",
    "libegl-mesa0",
    "libgl1-mesa-dri",
    // Displays, input and screenshots.
    "xvfb",
    "xauth",
    "xdotool",
    "imagemagick",
    "weston",
    // A sound server, and ALSA's way to it.
    "pulseaudio",
    "pulseaudio-utils",
    "libasound2-plugins",
    // What the game links to, besides the ALSA library that its plugins bring.
    "libudev1",
    // A system font for scripts that the game does not bundle.
    "fonts-dejavu-core",
    // What winit and wgpu load at run time.
    "libx11-6",
    "libx11-xcb1",
    "libxcb1",
    "libxcursor1",
    "libxi6",
    "libxkbcommon0",
    "libxkbcommon-x11-0",
    "libwayland-client0",
    "libwayland-egl1",
];

pub(crate) fn run() -> Result<()> {
    install_packages()?;
    shell::run(&mut cargo("test --workspace --locked --no-fail-fast"))
}

fn install_packages() -> Result<()> {
    let Some(installed) = debian_packages() else {
        eprintln!(
            "This system is not Debian's kind. The tests need its equivalents of: {}",
            PACKAGES.join(" ")
        );
        return Ok(());
    };
    let missing = missing(PACKAGES, &installed);
    if missing.is_empty() {
        return Ok(());
    }
    let names = missing.join(" ");
    eprintln!("Installing what the tests lack: {names}");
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
    let is_root = shell::output(Command::new("id").arg("-u"))?.trim() == "0";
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
