//! Real displays and real processes for end-to-end tests. A program that is missing fails the test.

#![cfg(target_os = "linux")]

mod display;
mod game;

use std::process::{Child, Command};
use std::time::{Duration, Instant};

pub use display::{Wayland, X11};
pub use game::{Game, Home};

/// A level that only deliberate steering wins: a bite straight up, and one in the bottom right corner.
pub const TWO_BITES: &str = include_str!("two-bites.toml");

/// Long enough for a busy machine. Nothing waits for it unless it fails.
const PATIENCE: Duration = Duration::from_secs(90);

/// Looks until `look` finds something, or gives up.
pub fn eventually<T>(mut look: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    while start.elapsed() < PATIENCE {
        if let Some(found) = look() {
            return Some(found);
        }
        std::thread::sleep(Duration::from_millis(30));
    }
    None
}

/// A process that ends with its test.
struct Process(Child);

impl Process {
    fn start(command: &mut Command) -> Self {
        Self(command.spawn().unwrap_or_else(|error| panic!("cannot start {command:?}: {error}")))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// What a command prints, if it succeeds.
fn output(command: &mut Command) -> Option<Vec<u8>> {
    let output = command.output().unwrap_or_else(|error| panic!("cannot start {command:?}: {error}"));
    output.status.success().then_some(output.stdout)
}
