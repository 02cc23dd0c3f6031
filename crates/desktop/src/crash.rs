//! What a panic leaves behind: a log, and the run that led to it.

use std::backtrace::Backtrace;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::{env, fs, io};

use plinkton_app::App;
use plinkton_formats::{Replay, Store, write_atomically};

/// The latest panic of any thread: a worker's is passed on to the main thread without its place.
static LATEST: Mutex<String> = Mutex::new(String::new());

/// Runs `work`, and turns a panic into its message and backtrace.
pub(crate) fn guard<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    let latest = || LATEST.lock().unwrap_or_else(PoisonError::into_inner);
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        *latest() = format!("{info}\n\n{}", Backtrace::force_capture());
        usual(info);
    }));
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|_| latest().clone())
}

/// Writes the log, and returns what to tell the player.
pub(crate) fn report(panic: &str, app: &mut App, store: Option<&Store>) -> String {
    let replay = panic::catch_unwind(AssertUnwindSafe(|| app.replay_so_far())).ok().flatten();
    let version = env!("CARGO_PKG_VERSION");
    let system = [env::consts::OS, env::consts::ARCH].join(" ");
    let status = app.status().to_string();
    let seen = app.diagnostics();
    let log = format!(
        "Plinkton {version} on {system}\n{status}\nRenderer: {} ({})\n\n{panic}\n",
        seen.renderer, seen.adapter
    );

    let stem = format!("plinkton-crash-{}-{}", crate::unix_time().as_secs(), std::process::id());
    let folders = store.map(|store| store.data_folder().join("crashes")).into_iter().chain([env::temp_dir()]);
    match folders
        .map(|folder| folder.join(format!("{stem}.log")))
        .find(|path| write(path, &log, replay.as_ref()).is_ok())
    {
        Some(path) => {
            let beside = if replay.is_some() { ", with the run's replay beside it" } else { "" };
            format!("the game crashed. Its log is {}{beside}", path.display())
        }
        None => format!("the game crashed, and its log could not be saved:\n{log}"),
    }
}

fn write(path: &Path, log: &str, replay: Option<&Replay>) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    replay.map_or(Ok(()), |replay| replay.save(path.with_extension("replay")))?;
    write_atomically(path, log.as_bytes())
}
