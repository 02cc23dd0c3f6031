//! The whole game with its command line, for any renderer and sound.
//!
//! ```no_run
//! # use render_cpu::CpuBackend as MyBackend;
//! fn main() -> std::process::ExitCode {
//!     plinkton::main(plinkton::backends().with_renderer(MyBackend::new()))
//! }
//! ```
//!
//! That program has `--renderer NAME`, F2, the setting, `shot`, `export` and `doctor` for its own renderer too.

mod backends;
mod cli;
mod doctor;
mod export;
mod levels;
mod mutations;
mod packs;
mod play;
mod report;
mod shot;
mod simulate;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Context;
pub use backends::backends;
use cli::{Cli, Command};
pub use plinkton_desktop::Backends;
pub use render_api;

/// Does what the process's arguments say: plays, or runs a command. Call it once, from the main thread.
///
/// Bad usage and `--help` end the process.
pub fn main(backends: Backends) -> ExitCode {
    #[cfg(windows)]
    join_terminal();
    let cli = Cli::parse(&backends);
    let has_window = matches!(cli.command, None | Some(Command::Edit { .. }));
    let outcome = match cli.command {
        None => play::run(cli.play, backends),
        Some(Command::Simulate(args)) => simulate::run(&args),
        Some(Command::Shot(args)) => shot::run(&args, &backends),
        Some(Command::Check { levels }) => levels::check(&levels),
        Some(Command::Levels { json }) => levels::list(json),
        Some(Command::Mutations { json }) => mutations::list(json),
        Some(Command::New { file }) => levels::create(&file),
        Some(Command::Pack { folder, output }) => packs::pack(&folder, &output),
        Some(Command::Install { source }) => packs::install(&source),
        Some(Command::Uninstall { pack }) => packs::uninstall(&pack),
        Some(Command::Packs { json }) => packs::list(json),
        Some(Command::Verify { replay, json }) => simulate::verify(&replay, json),
        Some(Command::Export(args)) => export::run(&args, &backends),
        Some(Command::Edit { level, window }) => play::edit(level.as_deref(), window, backends),
        Some(Command::Doctor) => doctor::run(&backends),
    };
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    // A reader such as `head` that has seen enough is no failure.
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    let message = match error.downcast_ref::<plinkton_formats::Report>() {
        Some(report) => report.to_string(),
        None => format!("plinkton: {error:#}"),
    };
    say(&message);
    if has_window {
        plinkton_desktop::alert(&message);
    }
    ExitCode::FAILURE
}

/// Writes a message. Unlike `eprintln!`, it does not panic when nobody is listening.
fn say(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{}", message.to_string().trim_end());
}

/// A path as it is safe to show on a terminal.
fn shown(path: &std::path::Path) -> String {
    plinkton_formats::printable(&path.to_string_lossy())
}

/// Fails now, and not after a long run, if a file cannot be written.
fn ensure_writable(path: &std::path::Path) -> anyhow::Result<()> {
    plinkton_formats::AtomicFile::create(path)
        .map(drop)
        .with_context(|| format!("cannot save {}", shown(path)))
}

/// A program with no console of its own prints to the terminal that started it only if it asks to.
#[cfg(windows)]
#[allow(unsafe_code, reason = "the standard library has no way to attach to a console")]
fn join_terminal() {
    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
    // SAFETY: the call takes no pointer, and only fails when there is no console to join.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}
