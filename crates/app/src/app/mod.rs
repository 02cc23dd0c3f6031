//! The whole game, with no window and no I/O.

mod commands;
mod descent;
mod editing;
mod files;
mod hosting;
mod library;
mod racing;
mod time;
mod together;
mod touching;

use std::panic::AssertUnwindSafe;

use audio_api::{Cue, Mix};
use plinkton_campaign::{Date, stages};
use plinkton_editor::Editor;
use plinkton_formats::{LoadedLevel, Progress, Replay, ReplayError, Settings, Shelved};
use render_api::Frame;
use sim_core::{Descent, Outcome, StartError, World};

use crate::display::Display;
use crate::input::{Controller, Device, Devices, Fingers, Intent, Party};
use crate::menu::Menu;
use crate::messages::Messages;
use crate::outbox::Outbox;
use crate::pace::Pace;
use crate::play::{Mode, Origin, Run, Viewer, fast_forward};
use crate::profile::Profile;
use crate::screens::Facts;
use crate::serve::Found;
use crate::unsaved::Unsaved;
use crate::{Answer, Diagnostics, Element, Event, Request, Screen, Status};

const LAST_LATIN_LETTER: char = '\u{24f}';

/// The whole game.
///
/// Each frame: [`input`](Self::input) for every event, [`update`](Self::update), [`draw`](Self::draw), and then
/// hand on its [`cues`](Self::cues), [`mix`](Self::mix) and [`requests`](Self::requests).
pub struct App {
    mode: Mode,
    menu: Menu,
    /// All devices as one, for the menus and for a player who is alone.
    devices: Devices,
    party: Party,
    /// The run to race, for the next run that starts.
    next_ghost: Option<Replay>,
    profile: Profile,
    messages: Messages,
    display: Display,
    pace: Pace,
    outbox: Outbox,
    unsaved: Unsaved,
    today: Date,
    seeds: Seeds,
    /// While its screen is open, even under a run. `App` was released as safe to unwind, and egui's locks do not say so.
    editor: Option<AssertUnwindSafe<Box<Editor>>>,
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
    /// At the title. `renderers` are the names to offer beside `auto`, `seed` varies Endless, the Descent and the title,
    /// and `today` counts UTC days since 1970.
    pub fn new(settings: Settings, progress: Progress, renderers: &[&str], seed: u64, today: u32) -> Self {
        let display = Display::new();
        let app = Self {
            mode: Mode::Idle,
            menu: Menu::new(display.art.font()),
            devices: Devices::new(),
            party: Party::default(),
            next_ghost: None,
            profile: Profile::new(settings, progress, renderers),
            messages: Messages::default(),
            display,
            pace: Pace::default(),
            outbox: Outbox::new(),
            unsaved: Unsaved::default(),
            today: Date::from_days(today),
            seeds: Seeds { last: seed, of_host: None },
            editor: None,
        };
        app.speak();
        app
    }

    /// Makes every run from now on stand still until the player first steers or dashes.
    pub fn wait_for_first_input(&mut self) {
        self.pace.waits_for_input = true;
    }

    /// Takes in something that the player did.
    pub fn input(&mut self, event: Event<'_>) {
        match event {
            Event::Touch { id, phase, at } => self.touch(id, phase, at),
            // X11 moves the pointer with the first finger.
            Event::PointerMoved(_) | Event::PointerButton { .. }
                if self.devices.fingers.is_some_and(Fingers::are_down) => {}
            Event::PointerMoved(_) | Event::PointerButton { .. } => {
                self.with_pointer(|devices| devices.fingers = None);
                self.take(event);
            }
            _ => self.take(event),
        }
        self.speak();
    }

    fn take(&mut self, event: Event<'_>) {
        let Some(event) = self.pass_round(event) else { return };
        if !matches!(event, Event::Stick(to) if to.length() <= self.settings().dead_zone) {
            self.menu.motion.since_input = 0.0;
        }
        self.messages.notice_author(event);
        // Layouts of other scripts have the Latin letters on their keys too.
        if let Event::Key { name, label, down: true } = event
            && label.chars().all(|letter| letter <= LAST_LATIN_LETTER)
        {
            self.devices.names.learn(name, label);
        }
        if self.edit_with(event) {
            return self.save_settings();
        }
        if let Some(intent) = self.devices.take(event, &self.profile.settings, self.menu.top().audience()) {
            self.follow(intent);
            if intent == Intent::LetGo
                && self.stop_for_absence()
                && event == Event::PadRemoved
                && !self.party.is_shared()
            {
                self.notify(plinkton_text::pad_removed());
            }
        }
        self.start_if_active();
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
        let Self { mode, menu, devices, party, profile, messages, display, pace, today, editor, .. } = self;
        let facts = Facts { profile, today: *today, mode, devices, party };
        menu.lay_out(display.pixels(), facts);
        let hovered = devices.pointing_at().and_then(|pointer| menu.page.control_at(pointer));
        menu.motion.show(menu.focus(), hovered, menu.top().hush());
        let editor = editor.as_mut().filter(|_| menu.screen() == Screen::Editor);
        display.fill(frame, facts, menu, messages, pace, editor.map(|editor| &mut *editor.0));
        self.look_at_shown_levels();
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
            None if let Some(editor) = self.editor.as_ref().filter(|_| self.is_editing()) => editor.mix(),
            None => self.mode.show().map_or_else(Mix::default, |show| show.scene.mix(&show.world)),
        };
        mix.master = self.settings().master_volume;
        mix.effects = self.settings().effects_volume;
        mix.music *= self.settings().music_volume;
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
        self.has_mouse_in_company()
            .map_or(self.devices.in_use != Device::Mouse && !self.is_editing(), |has| !has)
    }

    /// Whether the host should keep the pointer inside the window, where a click is a dash.
    pub fn confines_pointer(&self) -> bool {
        self.is_running() && self.has_mouse_in_company().unwrap_or(self.devices.is_steering_by_mouse())
    }

    /// While several people play, whether one of them has the mouse.
    fn has_mouse_in_company(&self) -> Option<bool> {
        (self.party.is_shared() && self.is_running()).then(|| self.party.seat_of(Controller::Mouse).is_some())
    }

    /// Where the player is.
    pub fn status(&self) -> Status<'_> {
        let world = self.world();
        let played = world.map(|world| world.descent().map_or(world.level(), Descent::route).name.as_str());
        let edited = self.editor.as_ref().map(|editor| editor.title()).filter(|title| !title.is_empty());
        Status {
            screen: self.menu.screen(),
            level: played.map(|name| self.mode.phrasebook().say(name)).or(edited),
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
        self.start_for_host(stage.map_or(Origin::Custom, Origin::Stage), level, seed)
    }

    /// Starts a level that is being written, and will be [reloaded](Self::reload). Its runs are not kept.
    ///
    /// # Errors
    /// When the level cannot be started. Whatever was on screen goes on.
    pub fn play_draft(&mut self, level: LoadedLevel, seed: Option<u64>) -> Result<(), StartError> {
        self.start_for_host(Origin::Draft, level, seed)
    }

    /// Starts Endless, as the title does.
    pub fn play_endless(&mut self) {
        self.start_chosen(Origin::Endless);
    }

    /// Starts today's Daily, as the title does.
    pub fn play_daily(&mut self) {
        self.start_chosen(Origin::Daily(self.today));
    }

    /// Starts the new version of a level at once, as a [draft](Self::play_draft). Given the text of its errors
    /// instead, it shows that until the next good version, while the last good one keeps running.
    pub fn reload(&mut self, level: Result<LoadedLevel, String>) {
        let started = level.and_then(|level| {
            let source = level.source.clone();
            let late = self.mode.run().and_then(|run| Some(run.start.as_ref()?.ticks()));
            self.play_draft(level.clone(), self.seeds.of_host).map_err(|error| match error {
                StartError::Level(problem) => source.explain(&problem).brief().join("\n"),
                other => other.to_string(),
            })?;
            // A level that was started late starts again from there, or from its start if it no longer lasts so long.
            if let Some(Ok(world)) = late.zip(self.world()).map(|(ticks, start)| fast_forward(start, ticks)) {
                self.practise(level, world);
            }
            Ok(())
        });
        match (started, self.mode.run_mut()) {
            (Err(text), _) => self.messages.set_level_error(&text),
            // Its author is in an editor, and wants to see it move.
            (Ok(()), Some(run)) => run.is_waiting = false,
            (Ok(()), None) => {}
        }
    }

    /// Shows a recorded run.
    ///
    /// # Errors
    /// When its world cannot be started. Whatever was on screen goes on.
    pub fn play_replay(&mut self, replay: Replay) -> Result<(), ReplayError> {
        let (viewer, indexer) = Viewer::new(&self.display.art, replay, self.seeds.draw())?;
        match self.menu.screen() {
            Screen::Replay => {}
            Screen::Replays | Screen::Results => self.open(Screen::Replay),
            _ => {
                self.leave();
                self.open(Screen::Replay);
            }
        }
        self.mode.watch(viewer);
        self.outbox.requests.push(Request::Index(indexer.into()));
        self.display.cut();
        Ok(())
    }

    /// Takes in what [`serve`](crate::serve) made of a request. A save that failed is asked for again every
    /// half minute, and on [`quit`](Self::quit).
    pub fn receive(&mut self, answer: Answer) {
        let tell = if answer.failed.is_some() { Messages::toast_once } else { Messages::toast };
        answer.messages.iter().for_each(|message| tell(&mut self.messages, message));
        if let Some(save) = answer.failed {
            self.unsaved.add(save);
        }
        match answer.found {
            None => {}
            Some(Found::Progress(saved)) => self.merge_progress(&saved),
            Some(Found::Shelf(shelf)) => self.show_replays(shelf),
            Some(Found::Descent(run)) => self.find_descent(*run),
            Some(Found::Resumed(resumed)) => self.resume_descent(*resumed),
            Some(Found::Editor(done)) => self.take_from_editor(done),
            Some(Found::Library(done)) => self.take_from_library(*done),
            Some(Found::Best(best)) if self.menu.screen() == Screen::Results => self.race(*best),
            Some(Found::Best(_)) => {}
            Some(Found::Index(piece)) => {
                let next = self.mode.viewer_mut().and_then(|viewer| viewer.index.add(*piece));
                self.outbox.requests.extend(next.map(Box::new).map(Request::Index));
            }
            Some(Found::Dropped(name, dropped)) => self.take_dropped(&name, dropped),
            Some(Found::NotResumed) => self.profile.is_resuming = false,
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
        self.mode
            .viewer()
            .map(|viewer| viewer.replay.clone())
            .or_else(|| self.mode.run().filter(|run| run.has_replay()).map(Run::replay))
    }

    /// Asks to save whatever is unsaved, a run in progress included, and then for [`Request::Quit`].
    pub fn quit(&mut self) {
        self.with_editor(Editor::autosave);
        self.conclude_run();
        self.menu.pressed = None;
        self.save_settings();
        self.unsaved.retry(&self.profile, &mut self.outbox);
        self.outbox.requests.push(Request::Quit);
    }

    /// What the screens may see, beside the menu that shows it to them.
    fn lend(&mut self) -> (Facts<'_>, &mut Menu, &mut Outbox) {
        let Self { mode, menu, devices, party, profile, outbox, today, .. } = self;
        (Facts { profile, today: *today, mode, devices, party }, menu, outbox)
    }

    fn is_running(&self) -> bool {
        let status = self.status();
        status.screen == Screen::Play && status.outcome == Some(Outcome::Playing)
    }

    /// Pauses whatever is under way, since the player has gone. Says whether that was a run.
    fn stop_for_absence(&mut self) -> bool {
        if let Some(viewer) = self.mode.viewer_mut() {
            viewer.is_paused = true;
        }
        let is_running = self.is_running();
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
