//! Carrying out what the screens ask for.

use plinkton_campaign::stages;
use plinkton_editor::Subject;
use plinkton_formats::pack::Placed;
use plinkton_formats::{LoadedLevel, Settings};
use sim_core::{Outcome, StartError};

use super::App;
use crate::command::{Command, Reply};
use crate::input::{Audience, Controller, Devices, Intent, bindings};
use crate::options::Field;
use crate::play::{Mode, Origin, Run, Viewer};
use crate::screens::{self, Map, OpenScreen};
use crate::{FileDialog, Request, Screen, career};

impl App {
    pub(super) fn follow(&mut self, intent: Intent) {
        let screen = self.menu.screen();
        let pixels = self.display.pixels();
        let (facts, menu, outbox) = self.lend();
        menu.lay_out(pixels, facts);
        match menu.follow(intent, facts, outbox) {
            Reply::Nothing | Reply::Focus(_) => {}
            Reply::Do(command) | Reply::Choose(command) => self.carry_out(command),
            Reply::Adjust(setting, steps) => self.profile.adjust(setting, steps, &mut self.outbox),
            Reply::Slide(setting, share) => {
                self.profile.move_slider(setting, |slider| slider.set_share(share), &mut self.outbox);
            }
            Reply::Bind(device, bindings) => {
                self.profile.set_bindings(device, bindings);
                self.profile.changed(0.7, &mut self.outbox);
            }
            Reply::HoldDash => {
                self.devices.hold_dash();
                self.party.with_controller(Controller::Mouse, Devices::hold_dash);
            }
            Reply::Seek(share) => self.with_viewer(|viewer| {
                viewer.seek((viewer.replay.summary().ticks as f64 * f64::from(share)) as u64)
            }),
            Reply::Sound(sound) => self.outbox.sound(sound),
            Reply::Notify(text) => self.notify(text),
            Reply::Library(act) => self.act(act),
        }
        if self.menu.screen() != screen || self.menu.top().audience() != Audience::Menu {
            self.devices.repeat.stop();
        }
    }

    fn carry_out(&mut self, command: Command) {
        match command {
            Command::Open(screen) => self.open(screen),
            Command::Back => self.close(),
            Command::Quit => {
                if self.may_quit() {
                    self.quit();
                }
            }
            Command::Editor => self.ask_to_edit(Subject::Latest),
            Command::NewLevel => self.ask_to_edit(Subject::New),
            Command::Stage(index) => {
                if let Some(stage) =
                    stages().get(index).filter(|stage| career::is_open(&self.profile.progress, stage))
                {
                    self.start_chosen(Origin::Stage(stage));
                }
            }
            Command::Endless => self.play_endless(),
            Command::Daily => self.play_daily(),
            Command::Descend(course) => self.ask_to_descend(course),
            Command::Replace => self.descend(self.profile.course),
            Command::Continue => self.ask_to_resume(),
            Command::Decide(decision) => self.decide(decision),
            Command::Pause => self.interrupt(),
            Command::Resume => {
                self.enter_play(false);
                self.close();
            }
            Command::Retry => self.retry(),
            Command::Leave(Screen::Editor) => self.return_to_editor(),
            Command::Leave(screen) => self.leave_for(screen),
            Command::WatchRun => {
                self.conclude_run();
                if let Some(Err(error)) = self.replay_so_far().map(|replay| self.play_replay(replay)) {
                    self.notify(&error.to_string());
                }
            }
            Command::StopWatching => {
                self.mode.stop_watching();
                self.display.cut();
                self.close();
            }
            Command::Set(setting) => {
                if !matches!(setting.field(&mut self.profile.settings), Field::Slider(_)) {
                    self.profile.adjust(setting, 1, &mut self.outbox);
                }
            }
            Command::ResetBindings(device) => {
                self.profile.set_bindings(device, bindings(&Settings::default(), device).clone());
            }
            Command::Shelved(index) => {
                let replay = self.profile.shelf.as_ref().and_then(|shelf| shelf.get(index));
                self.outbox.requests.extend(replay.map(|replay| Request::OpenReplay(replay.path.clone())));
            }
            Command::PlayWatched | Command::Race => {
                match self.mode.viewer().map(|viewer| viewer.replay.clone()) {
                    Some(replay) if command == Command::Race => self.race(replay),
                    Some(replay) => self.play_level_of(&replay),
                    None => {}
                }
            }
            Command::RaceBest => self.ask_for_best(),
            Command::TakeOver => self.take_over(),
            Command::Export(medium) => self.export(medium),
            Command::CopyResult => self.copy_result(),
            Command::CopyLink => self.copy_link(),
            Command::OpenFile => self.choose_file(FileDialog::to_open()),
            Command::Download(what) => self.download(what),
            Command::Sit(seat) => self.sit_with_mouse(seat),
            Command::ChangeSeat(seat) => self.party.change(seat),
            Command::Fight(arena, game) => {
                let seed = self.seeds.draw();
                self.start_or_tell(Origin::Versus, arena.load(game), Some(seed));
            }
            Command::NextInPack => self.play_next_in_pack(),
            Command::AddToLibrary => self.add_run_to_library(),
            Command::PlayOrPause => match self.mode.viewer_mut() {
                Some(viewer) if !viewer.is_finished() => viewer.is_paused = !viewer.is_paused,
                _ => self.retry(),
            },
            Command::Slower => self.with_viewer(|viewer| viewer.change_speed(-1)),
            Command::Faster => self.with_viewer(|viewer| viewer.change_speed(1)),
            Command::Step(frames) => self.with_viewer(|viewer| viewer.step(frames)),
            Command::Skip(way) => self.with_viewer(|viewer| viewer.skip(way)),
            Command::Wind(ticks) => self.with_viewer(|viewer| viewer.seek_by(ticks)),
            Command::NextRenderer => self.outbox.requests.push(Request::NextRenderer),
            Command::ToggleDebug => self.display.toggle_debug(),
            // The screens that show these deal with them.
            Command::Section(_)
            | Command::Position
            | Command::Rebind(..)
            | Command::Species(_)
            | Command::Pressure(_)
            | Command::Tile(_)
            | Command::Install
            | Command::Edit
            | Command::Share
            | Command::Remove
            | Command::PlayLevel
            | Command::Close
            | Command::Answer(_)
            | Command::Mutation(_) => {}
        }
    }

    fn with_viewer(&mut self, act: impl FnOnce(&mut Viewer)) {
        if let Some(viewer) = self.mode.viewer_mut() {
            act(viewer);
        }
    }

    pub(super) fn open(&mut self, screen: Screen) {
        if screen == Screen::Replays {
            self.profile.shelf = None;
            self.outbox.requests.push(Request::ListReplays);
        } else if screen == Screen::Descent {
            self.outbox.requests.push(Request::LoadDescent);
        } else if screen == Screen::Library {
            self.refresh_library();
        } else if screen == Screen::Together {
            self.party.seat_the_host();
        }
        self.push(screen, screens::open(screen, &self.profile, &self.mode, &self.display.art));
    }

    pub(super) fn push(&mut self, screen: Screen, open: Box<dyn OpenScreen>) {
        if open.backdrop().is_some() {
            self.display.cut();
        }
        self.menu.push(screen, open);
        self.devices.repeat.stop();
    }

    pub(super) fn close(&mut self) {
        if self.menu.top().backdrop().is_some() {
            self.display.cut();
        }
        self.withdraw_help();
        self.menu.pop();
    }

    /// Takes back what made sense only on the screen that is being left.
    fn withdraw_help(&mut self) {
        for help in
            [plinkton_text::locked_help(), plinkton_text::pressure_help(), plinkton_text::mass_lesson()]
        {
            self.messages.withdraw(help);
        }
    }

    /// Goes to the title, keeping whatever the run has earned.
    pub(super) fn leave(&mut self) {
        self.close_editor();
        self.conclude_run();
        self.mode.stop_watching();
        if let Mode::Playing(_) = self.mode {
            self.mode = Mode::Idle;
        }
        self.withdraw_help();
        self.menu.reset();
        self.display.cut();
    }

    fn leave_for(&mut self, screen: Screen) {
        let origin = self.mode.run().map(|run| run.origin);
        let game = self.world().and_then(|world| Some(world.contest()?.game()));
        let place = self.mode.run().and_then(|run| run.place.clone());
        self.leave();
        self.messages.level_error = None;
        match (screen, origin) {
            (Screen::Title, _) => {}
            (Screen::Versus, _) => {
                self.push(Screen::Together, Box::new(screens::Together));
                self.push(screen, Box::new(screens::Versus::new(game.unwrap_or_default())));
            }
            (Screen::Library, _) if let Some(place) = place => self.show_in_library(&place.name),
            (Screen::Map, Some(Origin::Stage(stage))) => self.push(screen, Box::new(Map::above(stage))),
            _ => self.open(screen),
        }
    }

    fn retry(&mut self) {
        match &mut self.mode {
            Mode::Watching(viewer, _) => {
                viewer.restart(&self.display.art);
                self.display.cut();
            }
            // One slip of a finger must not end a long run that nothing has saved, nor undo a round that is going badly.
            Mode::Playing(run)
                if self.menu.screen() == Screen::Play
                    && (run.is_long_and_unsaved() || run.is_contested()) =>
            {
                self.interrupt()
            }
            Mode::Playing(run) => {
                self.next_ghost = run.ghost.as_ref().map(|ghost| ghost.replay.clone());
                self.restart_run();
            }
            Mode::Idle | Mode::Attract(_) => {}
        }
    }

    pub(super) fn restart_run(&mut self) {
        let Some(run) = self.mode.run() else { return };
        if let Some(start) = run.start.clone() {
            self.practise(run.level.clone(), *start);
        } else if run.show.world.contest().is_some() {
            self.next_round();
        } else if let Some(place) = run.place.clone() {
            let placed = Placed { level: run.level.clone(), place };
            self.play_placed(placed, run.seed).unwrap_or_else(|error| self.notify(&error.to_string()));
        } else {
            self.start_chosen(run.origin);
        }
    }

    pub(super) fn start(
        &mut self,
        origin: Origin,
        level: LoadedLevel,
        seed: Option<u64>,
    ) -> Result<(), StartError> {
        let run = self.new_run(origin, level, seed)?;
        self.begin(run);
        Ok(())
    }

    pub(super) fn begin(&mut self, mut run: Run) {
        // A round has a kickoff of its own, which is the same for everyone.
        let has_kickoff = run.show.world.contest().is_some() && run.has_replay();
        run.is_waiting = self.pace.waits_for_input && !has_kickoff;
        self.haunt(&mut run);
        if let Origin::Test = run.origin {
            self.return_to_editor()
        } else {
            self.leave()
        }
        run.note_unlocks(&self.profile.progress);
        self.mode = Mode::Playing(run.into());
        self.open(Screen::Play);
        self.enter_play(true);
    }

    pub(super) fn start_for_host(
        &mut self,
        origin: Origin,
        level: LoadedLevel,
        seed: Option<u64>,
    ) -> Result<(), StartError> {
        self.start(origin, level, seed)?;
        self.seeds.of_host = seed;
        self.messages.level_error = None;
        Ok(())
    }

    /// Starts what the player chose, or says why it cannot be.
    pub(super) fn start_chosen(&mut self, origin: Origin) {
        let same = self.mode.run().map(|run| (run.level.clone(), run.seed));
        let (level, seed) = match (origin, same) {
            (Origin::Descent(course), _) => return self.ask_to_descend(course),
            (Origin::Endless, _) => (plinkton_campaign::endless(self.seeds.draw()), None),
            (Origin::Daily(date), _) => (plinkton_campaign::daily(date), None),
            (Origin::Stage(stage), Some((level, seed))) if level.source == stage.loaded().source => {
                (level, seed)
            }
            (Origin::Stage(stage), _) => (stage.loaded().clone(), None),
            (Origin::Custom | Origin::Draft, Some(same)) => same,
            (Origin::Custom | Origin::Draft, None)
            | (Origin::Versus | Origin::Practice | Origin::Test, _) => return,
        };
        if !matches!(origin, Origin::Custom | Origin::Draft) {
            self.messages.level_error = None;
        }
        if let Err(error) = self.start(origin, level, seed) {
            self.notify(&error.to_string());
        }
    }

    pub(super) fn conclude_run(&mut self) {
        if let Some(run) = self.mode.run_mut() {
            run.conclude(&mut self.profile, &mut self.outbox);
        }
    }

    /// Pauses a run, or goes straight to the results of one that is decided.
    pub(super) fn interrupt(&mut self) {
        let Some(run) = self.mode.run() else { return };
        if run.show.world.outcome() == Outcome::Playing {
            self.open(Screen::Pause);
        } else {
            let with_medals =
                run.verdict.filter(|_| run.show.world.descent().is_none() && !run.summary().together);
            self.outbox.cues.extend(with_medals.into_iter().flat_map(screens::medal_cues));
            self.open(Screen::Results);
        }
    }
}
