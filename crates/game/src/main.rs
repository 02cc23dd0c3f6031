//! The `plinkton` command.

// On Windows, a click on the game opens no console.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    plinkton::main(plinkton::backends())
}
