//! Plinkton's window loop, gamepads and files. It knows renderers and sound only by their traits.
//!
//! ```no_run
//! use plinkton_desktop::{Backends, Options};
//!
//! # fn play(mine: impl render_api::Backend + 'static) -> Result<(), plinkton_desktop::Error> {
//! let backends = Backends::new(vec![Box::new(mine)], Box::new(audio_api::Silent));
//! plinkton_desktop::run(backends, Options::default())
//! # }
//! ```

mod alert;
mod awake;
mod backends;
mod crash;
mod dialogs;
mod disk;
mod errands;
mod host;
mod keys;
mod pacing;
mod pads;
mod shown;
mod signals;
mod surface;
mod typing;
mod watch;
mod window;

use std::io::Write;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use audio_api::{AudioError, DevicePolicy};
use plinkton_app::App;
use plinkton_formats::pack::Placed;
use plinkton_formats::{LoadedLevel, Replay, ReplayError, Storage, Store};
use plinkton_text::Language;
use winit::event_loop::EventLoop;

#[doc(hidden)]
pub use alert::alert;
pub use backends::Backends;
pub use pads::gamepads;

/// What the window opens on.
#[derive(Debug, Default)]
#[non_exhaustive]
pub enum Opening {
    /// The title screen.
    #[default]
    Title,
    /// A level, with its own seed unless one is given.
    Level(LoadedLevel, Option<u64>),
    /// Endless.
    Endless,
    /// Today's Daily.
    Daily,
    /// A recorded run.
    Replay(Box<Replay>),
    /// A new Descent, or its start screen if one is saved.
    Descent,
    /// The level of a recorded run, with that run as its ghost.
    Race(Box<Replay>),
    /// Not offered: a level of the library, which counts toward its bests.
    #[doc(hidden)]
    Placed(Box<Placed>, Option<u64>),
    /// Not offered: the question whether to install this zip or folder.
    #[doc(hidden)]
    Offer(PathBuf),
    /// Not offered: the editor.
    #[doc(hidden)]
    Editor(Box<plinkton_app::Opened>),
    /// Not offered: practice in a world that is under way.
    #[doc(hidden)]
    Practice(LoadedLevel, Box<sim_core::World>),
}

/// How to start. Begin with [`Options::default`] and set fields.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// What the window opens on.
    pub opening: Opening,
    /// A renderer's name or `auto`, in place of the saved setting. One asked for by name has to start.
    pub renderer: Option<String>,
    /// Whether to fail when there is no sound device, and not play on silently.
    pub needs_sound: bool,
    /// A level's file, to play anew whenever it is saved.
    pub watch: Option<PathBuf>,
    /// Quit after drawing this many frames.
    pub frames: Option<u64>,
    /// Not offered: a run to race in the opening level.
    #[doc(hidden)]
    pub ghost: Option<Replay>,
    /// Not offered: what makes the GIF and the WAV of a run.
    #[doc(hidden)]
    pub maker: Option<plinkton_app::Maker>,
    /// Not offered: a language in place of the saved setting.
    #[doc(hidden)]
    pub language: Option<Language>,
}

/// Why the game could not start or go on.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There is no display, or it refused a window.
    #[error("cannot open a window: {0}")]
    Window(String),
    /// No renderer starts.
    #[error(transparent)]
    Renderer(#[from] render_api::StartError),
    /// Every renderer has failed in play, the last one like this.
    #[error("nothing is left to draw with: {0}")]
    Drawing(render_api::RenderError),
    /// Sound was needed, and there is none.
    #[error(transparent)]
    Audio(#[from] AudioError),
    /// The opening level cannot be played.
    #[error(transparent)]
    Level(#[from] sim_core::StartError),
    /// The opening replay cannot be played.
    #[error(transparent)]
    Replay(#[from] ReplayError),
    /// The game panicked. This says where its log is.
    #[error("{0}")]
    Crashed(String),
}

/// Opens a window and plays until the player quits, or the system asks the process to end. Call it once, from the main thread.
///
/// Settings, progress and replays are kept where [`Store::locate`] says.
///
/// # Errors
/// When there is no display, nothing can draw, what was asked for cannot start, or the game panics.
pub fn run(backends: Backends, options: Options) -> Result<(), Error> {
    let events = EventLoop::new().map_err(window::refusal)?;
    let Options { opening, renderer, needs_sound, watch, frames, ghost, maker, language } = options;
    let audio =
        backends.audio.open(if needs_sound { DevicePolicy::Required } else { DevicePolicy::Optional })?;

    speak(language);
    let store = Store::locate();
    let (settings, of_settings) = store.clone().load_settings();
    let (progress, of_progress) = store.clone().load_progress();
    let mut app =
        App::new(settings, progress, &backends.renderers.names(), unix_time().as_nanos() as u64, today());
    app.set_languages(system_language(), language);
    app.wait_for_first_input();
    let saved = plinkton_app::serve(&mut store.clone(), plinkton_app::Request::LoadDescent);
    saved.messages().iter().for_each(|message| log(message));
    app.receive(saved);
    if let Some(ghost) = ghost {
        app.set_ghost(ghost);
    }
    match opening {
        Opening::Race(replay) => app.race(*replay),
        Opening::Title => {}
        Opening::Level(level, seed) if watch.is_some() => app.play_draft(level, seed)?,
        Opening::Level(level, seed) => app.play(level, seed)?,
        Opening::Placed(placed, seed) => app.play_placed(*placed, seed)?,
        Opening::Editor(opened) => app.edit(*opened),
        Opening::Practice(level, world) => app.practise(level, *world),
        Opening::Offer(path) => app.offer_pack(path),
        Opening::Endless => app.play_endless(),
        Opening::Descent => app.play_descent(),
        Opening::Daily => app.play_daily(),
        Opening::Replay(replay) => app.play_replay(*replay)?,
    }
    of_settings.iter().chain(&of_progress).for_each(|notice| tell(&mut app, &notice.to_string()));
    if store.is_none() {
        tell(&mut app, plinkton_text::no_home());
    }

    let disk = disk::Disk::start(store.clone(), watch, maker);
    let wishes = host::Wishes { renderer, frames };
    let mut host = host::Host::new(app, audio, backends.renderers, disk, store.clone(), wishes);
    signals::listen();
    match crash::guard(|| events.run_app(&mut host)) {
        Ok(ended) => {
            host.wind_up();
            host.failure.map_or(ended.map_err(window::refusal), Err)
        }
        Err(panic) => Err(Error::Crashed(crash::report(&panic, host.app(), store.as_ref()))),
    }
}

/// Not offered: makes this thread speak the language that was asked for, or else the saved one, or else the system's.
#[doc(hidden)]
pub fn speak(asked: Option<Language>) {
    match (asked, Store::locate()) {
        (None, Some(store)) => store.speak_or(system_language()),
        (asked, _) => asked.unwrap_or_else(system_language).speak(),
    }
}

fn system_language() -> Language {
    Language::preferred(sys_locale::get_locales())
}

/// Tells both the player in the window and whoever reads the terminal.
fn tell(app: &mut App, message: &str) {
    log(message);
    app.notify(message);
}

/// Unlike `eprintln!`, this outlives a terminal that has been closed.
fn log(message: &str) {
    let _ = writeln!(std::io::stderr(), "plinkton: {message}");
}

fn unix_time() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

fn today() -> u32 {
    (unix_time().as_secs() / 86_400) as u32
}
