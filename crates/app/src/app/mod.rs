//! The whole game, with no window and no I/O.

mod commands;

use std::time::Duration;

use audio_api::{Cue, Mix};
use plinkton_campaign::{Date, stages};
use plinkton_formats::{LoadedLevel, Progress, Replay, ReplayError, Settings, Shelved};
use render_api::Frame;
use sim_core::{Input, Outcome, StartError, World};

use crate::display::Display;
use crate::input::{Device, Devices, Intent};
use crate::menu::Menu;
use crate::messages::Messages;
use crate::outbox::Outbox;
use crate::play::{Attract, Mode, Origin, Run, Show, Viewer};
use crate::profile::Profile;
use crate::screens::Facts;
use crate::serve::Found;
use crate::{Answer, Diagnostics, Element, Event, Request, Screen, Status, career};

/// The most time that one update makes up for. Beyond it the game slows instead of spiralling.
const LONGEST_STEP: Duration = Duration::from_millis(100);

/// The whole game.
///
/// Each frame: [`input`](Self::input) for every event, [`update`](Self::update), [`draw`](Self::draw), and then
/// hand on its [`cues`](Self::cues), [`mix`](Self::mix) and [`requests`](Self::requests).
pub struct App {
    mode: Mode,
    menu: Menu,
    devices: Devices,
    profile: Profile,
    messages: Messages,
    display: Display,
    outbox: Outbox,
    today: Date,
    seeds: Seeds,
}

struct Seeds {
    last: u64,
    /// The one that the host gave with its level, for reloading it.
    of_host: Option<u64>,
}

impl Seeds {
    fn draw(&mut self) -> u64 {
        self.last = self.last.wrapping_add(1);
        self.last
    }
}

impl App {
    /// At the title. `renderers` are the names to offer beside `auto`, `seed` varies Endless and the title,
    /// and `today` counts UTC days since 1970.
    pub fn new(settings: Settings, progress: Progress, renderers: &[&str], seed: u64, today: u32) -> Self {
        let display = Display::new();
        Self {
            mode: Mode::Idle,
            menu: Menu::new(display.art.font()),
            devices: Devices::new(),
            profile: Profile::new(settings, progress, renderers),
            messages: Messages::default(),
            display,
            outbox: Outbox::new(),
            today: Date::from_days(today),
            seeds: Seeds { last: seed, of_host: None },
        }
    }

    /// Takes in something that the player did.
    pub fn input(&mut self, event: Event<'_>) {
        if !matches!(event, Event::Stick(to) if to.length() <= self.settings().dead_zone) {
            self.menu.motion.since_input = 0.0;
        }
        self.messages.notice_author(event);
        // The typeface covers Latin scripts. Other layouts have the Latin letters on their keys too.
        if let Event::Key { name, label, down: true } = event
            && label.chars().all(|letter| self.display.art.font().has(letter))
        {
            self.devices.names.learn(name, label);
        }
        if let Some(intent) = self.devices.take(event, &self.profile.settings, self.menu.top().audience()) {
            self.follow(intent);
            if intent == Intent::LetGo && self.stop_for_absence() && event == Event::PadRemoved {
                self.notify(plinkton_text::pad_removed());
            }
        }
        self.save_settings();
    }

    /// Lets this much real time pass. Of a stall, only the first tenth of a second counts.
    pub fn update(&mut self, elapsed: Duration) {
        let seconds = elapsed.min(LONGEST_STEP).as_secs_f64();
        let brief = seconds as f32;
        self.display.since_cut += brief;
        self.messages.advance(brief);
        if let Some(direction) = self.devices.repeat.advance(brief) {
            self.follow(Intent::Move(direction));
        }
        let (facts, menu, _) = self.lend();
        menu.advance(brief, facts);

        self.keep_attracting();
        let ticks = |app: &Self| app.mode.show().map_or(0, |show| show.world.ticks());
        let before = ticks(self);
        self.advance_mode(seconds);
        self.display.ticks_in_update = ticks(self).saturating_sub(before);
        self.save_settings();
    }

    /// Clears the frame and fills it, at the size that it has. Keep one frame and pass it every time.
    pub fn draw(&mut self, frame: &mut Frame) {
        frame.clear();
        if frame.size.contains(&0) {
            return;
        }
        self.display.size = frame.size;
        self.keep_attracting();
        let Self { mode, menu, devices, profile, messages, display, today, .. } = self;
        let facts = Facts { profile, today: *today, mode, devices };
        menu.lay_out(display.pixels(), facts);
        let hovered = devices.pointing_at().and_then(|pointer| menu.page.control_at(pointer));
        menu.motion.show(menu.focus(), hovered, menu.top().hush());
        display.fill(frame, facts, menu, messages);
    }

    /// Takes the sounds to start.
    pub fn cues(&mut self) -> impl Iterator<Item = Cue> {
        self.outbox.cues.drain(..)
    }

    /// Takes what the host should do, in order.
    pub fn requests(&mut self) -> impl Iterator<Item = Request> {
        self.outbox.requests.drain(..)
    }

    /// The volumes and the state of the music.
    pub fn mix(&self) -> Mix {
        let mut mix = match self.menu.top().backdrop() {
            Some(backdrop) => backdrop.mix(),
            None => self.mode.show().map_or_else(Mix::default, |show| show.scene.mix(&show.world)),
        };
        mix.master = self.settings().master_volume;
        mix.effects = self.settings().effects_volume;
        mix.music = self.settings().music_volume;
        // Among the settings the music has to be heard as it is.
        mix.ducked = self.status().paused && self.menu.screen() != Screen::Settings;
        mix
    }

    /// The settings. The host applies `fullscreen`, `vsync` and `renderer`; the app does the rest.
    pub fn settings(&self) -> &Settings {
        &self.profile.settings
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
            paused: self.mode.viewer().map_or(self.menu.is_open(Screen::Pause), |viewer| viewer.is_paused),
            outcome: world.map(World::outcome),
        }
    }

    /// The world that is being played or replayed.
    pub fn world(&self) -> Option<&World> {
        self.mode.followed().map(|show| &show.world)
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
        self.seeds.of_host = seed;
        self.messages.level_error = None;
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
            self.play(level, self.seeds.of_host).map_err(|error| match error {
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
        let viewer = Viewer::new(&self.display.art, replay)?;
        match self.menu.screen() {
            Screen::Replay => {}
            Screen::Replays | Screen::Results => self.open(Screen::Replay),
            _ => {
                self.leave();
                self.open(Screen::Replay);
            }
        }
        self.mode.watch(viewer);
        self.display.cut();
        Ok(())
    }

    /// Takes in what [`serve`](crate::serve) made of a request.
    pub fn receive(&mut self, answer: Answer) {
        answer.messages.iter().for_each(|message| self.notify(message));
        match answer.found {
            None => {}
            Some(Found::Progress(saved)) => self.merge_progress(&saved),
            Some(Found::Shelf(shelf)) => self.show_replays(shelf),
            Some(Found::Replay(replay)) => {
                self.play_replay(*replay).unwrap_or_else(|error| self.notify(&error.to_string()))
            }
        }
    }

    /// Answers [`Request::ListReplays`].
    pub fn show_replays(&mut self, shelf: Vec<Shelved>) {
        self.profile.shelf = Some(shelf);
    }

    /// Takes over whatever another copy of the game has achieved.
    pub fn merge_progress(&mut self, saved: &Progress) {
        self.profile.progress.merge(saved);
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
        &mut self.display.diagnostics
    }

    /// The run that is being played or replayed, for a crash log. It is sound even after a panic in a tick.
    pub fn replay_so_far(&self) -> Option<Replay> {
        self.mode.viewer().map(|viewer| viewer.replay.clone()).or_else(|| self.mode.run().map(Run::replay))
    }

    /// Asks to save whatever is unsaved, a run in progress included, and then for [`Request::Quit`].
    pub fn quit(&mut self) {
        self.conclude_run();
        self.menu.pressed = None;
        self.save_settings();
        self.outbox.requests.push(Request::Quit);
    }

    /// What the screens may see, beside the menu that shows it to them.
    fn lend(&mut self) -> (Facts<'_>, &mut Menu, &mut Outbox) {
        let Self { mode, menu, devices, profile, outbox, today, .. } = self;
        (Facts { profile, today: *today, mode, devices }, menu, outbox)
    }

    fn advance_mode(&mut self, seconds: f64) {
        let screen = self.menu.screen();
        match &mut self.mode {
            Mode::Watching(viewer, _) => {
                if let Err(divergence) = viewer.advance(seconds, &mut self.outbox.cues) {
                    self.notify(&plinkton_text::replay_stopped(divergence.to_string()));
                }
            }
            Mode::Playing(run) if screen == Screen::Play => {
                let dead_zone = self.profile.settings.dead_zone;
                let next_input = |show: &Show| {
                    let steer =
                        self.devices.steer(dead_zone, |at| show.scene.to_world(at, self.display.size));
                    self.devices.next_input(steer)
                };
                run.advance(seconds, next_input, &mut self.profile, &mut self.outbox);
                if run.is_ready_for_results() {
                    self.interrupt();
                }
            }
            Mode::Playing(run) if screen == Screen::Results => {
                run.advance(seconds, |_| Input::default(), &mut self.profile, &mut self.outbox);
            }
            Mode::Attract(attract)
                if self.menu.top().backdrop().is_none() && !self.profile.settings.reduced_motion =>
            {
                attract.advance(seconds, (screen == Screen::Title).then_some(&mut self.outbox.cues));
            }
            Mode::Idle | Mode::Attract(_) | Mode::Playing(_) => {}
        }
    }

    /// Starts the autopilot if it is about to be seen, or has finished its level.
    fn keep_attracting(&mut self) {
        let is_due = match &self.mode {
            Mode::Idle => true,
            Mode::Attract(attract) => attract.ending() >= 1.0,
            Mode::Playing(_) | Mode::Watching(..) => false,
        };
        if is_due && self.menu.top().backdrop().is_none() {
            let stages = career::open_stages(&self.profile.progress);
            self.mode = Mode::Attract(Attract::new(&self.display.art, stages, self.seeds.draw()).into());
            self.display.cut();
        }
    }

    /// Pauses whatever is under way, since the player has gone. Says whether that was a run.
    fn stop_for_absence(&mut self) -> bool {
        if let Some(viewer) = self.mode.viewer_mut() {
            viewer.is_paused = true;
        }
        let status = self.status();
        let is_running = status.screen == Screen::Play && status.outcome == Some(Outcome::Playing);
        if is_running {
            self.interrupt();
        }
        is_running
    }

    /// A slider that is being dragged is saved once, when it is let go.
    fn save_settings(&mut self) {
        if self.menu.pressed.is_none() {
            self.profile.save_settings(&mut self.outbox);
        }
    }
}
