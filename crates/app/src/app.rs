//! The whole game, with no window and no I/O.

use std::time::Duration;

use audio_api::{Cue, Mix};
use plinkton_formats::{LoadedLevel, Progress, Replay, ReplayError, Settings, Shelved};
use render_api::Frame;
use sim_core::{Setup, StartError, World};

use crate::{Diagnostics, Event, Request, Screen, Status};

/// The whole game. Each frame: [`input`](Self::input) for every event, [`update`](Self::update),
/// [`draw`](Self::draw), and then hand on its [`cues`](Self::cues), [`mix`](Self::mix) and [`requests`](Self::requests).
pub struct App {
    settings: Settings,
    progress: Progress,
    diagnostics: Diagnostics,
    world: Option<World>,
    cues: Vec<Cue>,
    requests: Vec<Request>,
}

impl App {
    /// At the title. `renderers` are the names to offer beside `auto`, `seed` varies Endless and the title,
    /// and `today` counts UTC days since 1970.
    pub fn new(settings: Settings, progress: Progress, _renderers: &[&str], _seed: u64, _today: u32) -> Self {
        Self {
            settings,
            progress,
            diagnostics: Diagnostics::default(),
            world: None,
            cues: vec![],
            requests: vec![],
        }
    }

    /// Takes in something that the player did.
    pub fn input(&mut self, _event: Event<'_>) {}

    /// Lets this much real time pass. Of a stall, only the first tenth of a second counts.
    pub fn update(&mut self, _elapsed: Duration) {}

    /// Clears the frame and fills it, at the size that it has. Keep one frame and pass it every time.
    pub fn draw(&mut self, frame: &mut Frame) {
        frame.clear();
    }

    /// Takes the sounds to start.
    pub fn cues(&mut self) -> impl Iterator<Item = Cue> {
        self.cues.drain(..)
    }

    /// Takes what the host should do, in order.
    pub fn requests(&mut self) -> impl Iterator<Item = Request> {
        self.requests.drain(..)
    }

    /// The volumes and the state of the music.
    pub fn mix(&self) -> Mix {
        Mix::default()
    }

    /// The settings. The host applies `fullscreen`, `vsync` and `renderer`; the app does the rest.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Whether the host should hide the system's pointer.
    pub fn hides_pointer(&self) -> bool {
        false
    }

    /// Where the player is.
    pub fn status(&self) -> Status<'_> {
        Status { screen: Screen::Title, level: None, paused: false, outcome: None }
    }

    /// The world that is being played or replayed.
    pub fn world(&self) -> Option<&World> {
        self.world.as_ref()
    }

    /// Starts a level, with its own seed unless one is given. A built-in level counts toward the campaign.
    pub fn play(&mut self, level: LoadedLevel, seed: Option<u64>) -> Result<(), StartError> {
        self.world = Some(World::new(level.level.clone(), Setup::new(seed.unwrap_or(level.level.seed)))?);
        Ok(())
    }

    /// Starts the new version of a level that was given to [`play`](Self::play). Given the text of its errors
    /// instead, it shows that until the next good version, while the last good one keeps running.
    pub fn reload(&mut self, _level: Result<LoadedLevel, String>) {}

    /// Shows a recorded run.
    pub fn play_replay(&mut self, replay: Replay) -> Result<(), ReplayError> {
        self.world = Some(replay.start()?);
        Ok(())
    }

    /// Answers [`Request::ListReplays`].
    pub fn show_replays(&mut self, _shelf: Vec<Shelved>) {}

    /// Takes over whatever another copy of the game has achieved.
    pub fn merge_progress(&mut self, saved: &Progress) {
        self.progress.merge(saved);
    }

    /// Shows a message for a few seconds.
    pub fn notify(&mut self, _text: &str) {}

    /// Changes the UTC day, counted from 1970, that the next Daily is made from.
    pub fn set_today(&mut self, _today: u32) {}

    /// The figures that F3 shows, for the host to fill in.
    pub fn diagnostics(&mut self) -> &mut Diagnostics {
        &mut self.diagnostics
    }

    /// The run that is being played, for a crash log. It is sound even after a panic in a tick.
    pub fn replay_so_far(&self) -> Option<Replay> {
        None
    }

    /// Asks to save whatever is unsaved, a run in progress included, and then for [`Request::Quit`].
    pub fn quit(&mut self) {
        self.requests.push(Request::Quit);
    }
}
