//! The command `doctor`.

use std::env;
use std::fmt::Display;
use std::io::{self, Write};

use anyhow::Result;
use plinkton_desktop::Backends;
use plinkton_formats::{LEVEL_FORMAT, REPLAY_FORMAT, SAVE_FORMAT, Store, printable};

use crate::shown;

const VARIABLES: [&str; 5] =
    ["DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "WGPU_BACKEND", "PLINKTON_HOME"];

pub(crate) fn run(backends: &Backends) -> Result<()> {
    let system = env::consts::OS;
    let processor = env::consts::ARCH;
    let rules = sim_core::Rules::VERSION;
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    section(
        "Version",
        found([
            format!("Plinkton {} on {system} {processor}, {threads} threads", env!("CARGO_PKG_VERSION")),
            format!(
                "formats: level {LEVEL_FORMAT}, replay {REPLAY_FORMAT}, save {SAVE_FORMAT}; rules {rules}"
            ),
        ]),
    )?;
    let set =
        VARIABLES.iter().filter_map(|name| Some(format!("{name}={}", env::var_os(name)?.to_string_lossy())));
    section("Environment", found(set))?;
    let tried = backends.renderers().iter().map(|backend| match backend.offscreen() {
        Ok(renderer) => format!("{}: {}", backend.name(), renderer.adapter()),
        Err(error) => format!("{} cannot start: {error}", backend.name()),
    });
    section("Renderers", found(tried))?;
    #[cfg(feature = "wgpu")]
    section("Adapters", render_wgpu::WgpuBackend::new().adapters())?;
    section("Sound devices", backends.audio().devices())?;
    section("Gamepads", plinkton_desktop::gamepads())?;
    let folders = |store: Store| {
        let all = [
            ("settings", store.settings_folder()),
            ("progress", store.data_folder()),
            ("replays", &store.replay_folder()),
        ];
        all.map(|(what, folder)| format!("{what}: {}", shown(folder))).to_vec()
    };
    Ok(section("Folders", Store::locate().map(folders).ok_or("there is no home folder"))?)
}

fn found(lines: impl IntoIterator<Item = String>) -> Result<Vec<String>> {
    Ok(lines.into_iter().collect())
}

/// Printed at once, so that if a driver then crashes or hangs, the report shows which.
fn section(title: &str, lines: Result<Vec<impl Display>, impl Display>) -> io::Result<()> {
    let lines = match lines {
        Ok(lines) if lines.is_empty() => vec!["none".to_owned()],
        Ok(lines) => lines.iter().map(ToString::to_string).collect(),
        Err(cause) => vec![format!("none: {cause}")],
    };
    let mut out = io::stdout().lock();
    writeln!(out, "{title}")?;
    lines.iter().try_for_each(|line| writeln!(out, "  {}", printable(line)))
}
