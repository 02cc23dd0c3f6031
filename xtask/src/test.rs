//! `cargo xtask test`: every test, on real drivers, displays and sound servers.

use anyhow::Result;

use crate::{
    packages,
    shell::{self, cargo},
};

/// What the tests need, by its Debian name.
pub(crate) const PACKAGES: &[&str] = &[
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
    packages::install(PACKAGES)?;
    shell::run(&mut cargo("test --workspace --locked --no-fail-fast"))
}
