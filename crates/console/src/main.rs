//! `plinkton.com`. A Windows terminal does not wait for a program with windows, but it prefers this name to
//! `plinkton.exe`, and does wait for it.

use std::env;
use std::process::{self, Command};

fn main() {
    let game = env::current_exe().unwrap_or_default().with_file_name("plinkton.exe");
    let ended = Command::new(&game).args(env::args_os().skip(1)).status();
    let status = ended.inspect_err(|error| eprintln!("plinkton: cannot start {}: {error}", game.display()));
    process::exit(status.ok().and_then(|status| status.code()).unwrap_or(1));
}
