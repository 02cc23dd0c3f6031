//! Being asked to end by the system or the terminal, which takes the same way out as closing the window.

use std::sync::OnceLock;
use std::time::{Duration, Instant};

/// Logging out sends several signals at once. One that comes this much later is from someone tired of waiting.
const PATIENCE: Duration = Duration::from_secs(2);

static ASKED: OnceLock<Instant> = OnceLock::new();

pub(crate) fn listen() {
    // This fails only in a program that has given ctrlc a handler of its own, which then stays.
    let _ = ctrlc::set_handler(|| {
        if ASKED.get_or_init(Instant::now).elapsed() > PATIENCE {
            crate::log("ended at once, without waiting for what was not saved yet");
            std::process::exit(1);
        }
    });
}

pub(crate) fn is_asked_to_end() -> bool {
    ASKED.get().is_some()
}
