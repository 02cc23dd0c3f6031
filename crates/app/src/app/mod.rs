//! The whole game, with no window and no I/O.

mod commands;
mod events;
mod frames;
mod menu;
mod runs;

use std::time::Duration;

use audio_api::{Cue, Mix};
use glam::Vec2;
pub(crate) use menu::{Listening, Menu};
use plinkton_campaign::{Date, stages};
use plinkton_formats::{LoadedLevel, Progress, Replay, ReplayError, Settings, Shelved};
use plinkton_scene::{Art, Look};
use render_api::Frame;
use sim_core::{StartError, World};

use crate::input::{Device, Devices, Names};
use crate::messages::Messages;
use crate::options::Tab;
use crate::play::{Attract, Origin, Run, Show, Viewer};
use crate::screens::Descent;
use crate::{Diagnostics, Element, Event, Request, Screen, Status, career};

/// The most time that one update makes up for. Beyond it the game slows instead of spiralling.
const LONGEST_STEP: Duration = Duration::from_millis(100);

/// The whole game.
///
/// Each frame: [`input`](Self::input) for every event, [`update`](Self::update), [`draw`](Self::draw), and then
/// hand on its [`cues`](Self::cues), [`mix`](Self::mix) and [`requests`](Self::requests).
pub struct App {
    pub(crate) settings: Settings,
    pub(crate) progress: Progress,
    pub(crate) today: Date,
    pub(crate) devices: Devices,
    pub(crate) names: Names,
    pub(crate) menu: Menu,
    pub(crate) messages: Messages,
    pub(crate) run: Option<Run>,
    pub(crate) viewer: Option<Viewer>,
    pub(crate) descent: Descent,
    pub(crate) tab: Tab,
    /// The replays to list, once the host has answered.
    pub(crate) shelf: Option<Vec<Shelved>>,
    /// Made only when it is about to be seen, and dropped for a run.
    attract: Option<Attract>,
    art: Art,
    renderers: Vec<String>,
    seed: u64,
    /// The seed that the host gave with its level, for reloading it.
    host_seed: Option<u64>,
    /// The size of the last frame that had one.
    size: [u32; 2],
    look: Look,
    diagnostics: Diagnostics,
    ticks_in_update: u64,
    /// Seconds since the water behind the menus last changed.
    since_cut: f32,
    swim_words: String,
    has_unsaved_settings: bool,
    cues: Vec<Cue>,
    requests: Vec<Request>,
}

impl App {
    /// At the title. `renderers` are the names to offer beside `auto`, `seed` varies Endless and the title,
    /// and `today` counts UTC days since 1970.
    pub fn new(settings: Settings, progress: Progress, renderers: &[&str], seed: u64, today: u32) -> Self {
        let art = Art::new().expect("the embedded art is tested with every build");
        let named = renderers.iter().filter(|name| **name != render_api::AUTO);
        Self {
            settings,
            progress,
            today: Date::from_days(today),
            devices: Devices::new(),
            names: Names::default(),
            menu: Menu::new(art.font()),
            messages: Messages::default(),
            run: None,
            viewer: None,
            descent: Descent::default(),
            tab: Tab::default(),
            shelf: None,
            attract: None,
            art,
            renderers: [render_api::AUTO].iter().chain(named).map(|name| (*name).to_owned()).collect(),
            seed,
            host_seed: None,
            size: [1280, 720],
            look: Look::default(),
            diagnostics: Diagnostics::default(),
            ticks_in_update: 0,
            since_cut: 0.0,
            swim_words: String::with_capacity(64),
            has_unsaved_settings: false,
            cues: Vec::with_capacity(256),
            requests: Vec::new(),
        }
    }

    /// Takes in something that the player did.
    pub fn input(&mut self, event: Event<'_>) {
        self.take_event(event);

        self.save_settings();
    }

    /// Lets this much real time pass. Of a stall, only the first tenth of a second counts.
    pub fn update(&mut self, elapsed: Duration) {
        self.advance(elapsed.min(LONGEST_STEP).as_secs_f64());
        self.save_settings();
    }

    /// Clears the frame and fills it, at the size that it has. Keep one frame and pass it every time.
    pub fn draw(&mut self, frame: &mut Frame) {
        frame.clear();
        if !frame.size.contains(&0) {
            self.size = frame.size;
            self.fill(frame);
        }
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
        let mut mix = match self.show() {
            Some(show) => show.scene.mix(&show.world),
            None => self.descent.mix(),
        };
        let Settings { master_volume, effects_volume, music_volume, .. } = self.settings;
        (mix.master, mix.effects, mix.music) = (master_volume, effects_volume, music_volume);
        // Among the settings the music has to be heard as it is.
        mix.ducked = self.status().paused && self.menu.screen() != Screen::Settings;
        mix
    }

    /// The settings. The host applies `fullscreen`, `vsync` and `renderer`; the app does the rest.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Whether the host should hide the system's pointer.
    pub fn hides_pointer(&self) -> bool {
        self.devices.in_use != Device::Mouse
    }

    /// Where the player is.
    pub fn status(&self) -> Status<'_> {
        let world = self.world();
        Status {
            screen: self.menu.screen(),
            level: world.map(|world| world.level().name.as_str()),
            paused: self.viewer.as_ref().map_or(self.menu.is_open(Screen::Pause), |viewer| viewer.is_paused),
            outcome: world.map(World::outcome),
        }
    }

    /// The world that is being played or replayed.
    pub fn world(&self) -> Option<&World> {
        self.watched().map(|show| &show.world)
    }

    /// The controls, words and pictures that the last frame showed, apart from the HUD and messages.
    pub fn elements(&self) -> impl Iterator<Item = Element<'_>> {
        self.menu.page.elements(self.menu.focus())
    }

    /// The messages that are on screen: a level's errors, and then those of [`notify`](Self::notify).
    pub fn messages(&self) -> impl Iterator<Item = &str> {
        let toasts = self.messages.toasts().map(|toast| toast.text.as_str());
        self.messages.level_error_over(self.menu.screen()).into_iter().chain(toasts)
    }

    /// Starts a level, with its own seed unless one is given. A built-in level counts toward the campaign.
    ///
    /// # Errors
    /// When the level cannot be started. Whatever was on screen goes on.
    pub fn play(&mut self, level: LoadedLevel, seed: Option<u64>) -> Result<(), StartError> {
        let stage = stages().iter().find(|stage| stage.loaded().source == level.source);
        self.start(stage.map_or(Origin::Custom, Origin::Stage), level, seed)?;
        (self.host_seed, self.messages.level_error) = (seed, None);
        Ok(())
    }

    /// Starts Endless, as the title does.
    pub fn play_endless(&mut self) {
        self.start_chosen(Origin::Endless);
    }

    /// Starts today's Daily, as the title does.
    pub fn play_daily(&mut self) {
        self.start_chosen(Origin::Daily(self.today));
    }

    /// Starts the new version of a level that was given to [`play`](Self::play). Given the text of its errors
    /// instead, it shows that until the next good version, while the last good one keeps running.
    pub fn reload(&mut self, level: Result<LoadedLevel, String>) {
        let started = level.and_then(|level| {
            let source = level.source.clone();
            self.play(level, self.host_seed).map_err(|error| match error {
                StartError::Level(problem) => source.explain(&problem).brief().join("\n"),
                other => other.to_string(),
            })
        });
        if let Err(text) = started {
            self.messages.set_level_error(&text);
        }
    }

    /// Shows a recorded run.
    ///
    /// # Errors
    /// When its world cannot be started. Whatever was on screen goes on.
    pub fn play_replay(&mut self, replay: Replay) -> Result<(), ReplayError> {
        let viewer = Viewer::new(&self.art, replay)?;
        match self.menu.screen() {
            Screen::Replay => {}
            Screen::Replays | Screen::Results => self.open(Screen::Replay),
            _ => {
                self.leave();
                self.open(Screen::Replay);
            }
        }
        self.viewer = Some(viewer);
        self.cut();
        Ok(())
    }

    /// Answers [`Request::ListReplays`].
    pub fn show_replays(&mut self, shelf: Vec<Shelved>) {
        self.shelf = Some(shelf);
    }

    /// Takes over whatever another copy of the game has achieved.
    pub fn merge_progress(&mut self, saved: &Progress) {
        self.progress.merge(saved);
    }

    /// Shows a message for a few seconds.
    pub fn notify(&mut self, text: &str) {
        self.messages.toast(text);
    }

    /// Changes the UTC day, counted from 1970, that the next Daily is made from.
    pub fn set_today(&mut self, today: u32) {
        self.today = Date::from_days(today);
    }

    /// The figures that F3 shows, for the host to fill in.
    pub fn diagnostics(&mut self) -> &mut Diagnostics {
        &mut self.diagnostics
    }

    /// The run that is being played or replayed, for a crash log. It is sound even after a panic in a tick.
    pub fn replay_so_far(&self) -> Option<Replay> {
        self.viewer
            .as_ref()
            .map(|viewer| viewer.replay.clone())
            .or_else(|| self.run.as_ref().map(Run::replay))
    }

    /// Asks to save whatever is unsaved, a run in progress included, and then for [`Request::Quit`].
    pub fn quit(&mut self) {
        self.conclude_run();
        self.menu.pressed = None;
        self.save_settings();
        self.requests.push(Request::Quit);
    }

    /// The replay or the run, if there is one.
    fn watched(&self) -> Option<&Show> {
        self.viewer.as_ref().map(|viewer| &viewer.show).or(self.run.as_ref().map(|run| &run.show))
    }

    /// What is behind the menus. The map has water of its own.
    fn show(&self) -> Option<&Show> {
        let attract = self.attract.as_ref().filter(|_| self.menu.screen() != Screen::Map);
        self.watched().or(attract.map(|attract| &attract.show))
    }

    /// Starts the autopilot if it is about to be seen, or has finished its level.
    fn keep_attracting(&mut self) {
        let is_seen = self.watched().is_none() && self.menu.screen() != Screen::Map;
        if is_seen && self.attract.as_ref().is_none_or(|attract| attract.ending() >= 1.0) {
            let seed = self.next_seed();
            self.attract = Some(Attract::new(&self.art, career::open_stages(&self.progress), seed));
            self.cut();
        }
    }

    fn next_seed(&mut self) -> u64 {
        self.seed = self.seed.wrapping_add(1);
        self.seed
    }

    /// A slider that is being dragged is saved once, when it is let go.
    fn save_settings(&mut self) {
        if self.has_unsaved_settings && self.menu.pressed.is_none() {
            self.has_unsaved_settings = false;
            self.requests.push(Request::SaveSettings(self.settings.clone()));
        }
    }

    fn frame_size(&self) -> Vec2 {
        Vec2::from(self.size.map(|side| side as f32))
    }
}
