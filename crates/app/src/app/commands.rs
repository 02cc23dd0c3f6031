//! What the menus do.

use audio_api::{Cue, Note, Sound};
use glam::Vec2;
use plinkton_assets::words::menus as words;
use plinkton_campaign::{Chapter, stages};
use plinkton_formats::Settings;

use super::{App, Listening};
use crate::command::Command;
use crate::input::{Device, Direction, Intent, Refusal, bindings, bindings_mut, is_way_out, rebind};
use crate::options::{Field, Setting, Tab};
use crate::play::Origin;
use crate::screens::{Sheets, action_name};
use crate::{Request, Screen, career};

impl App {
    pub(super) fn follow(&mut self, intent: Intent) {
        self.lay_out();
        let (screen, focus) = (self.menu.screen(), self.menu.focus());
        match (intent, screen) {
            (Intent::Move(direction), _) => self.step(direction),
            (Intent::Back, Screen::Title) => self.focus_on(Command::Quit),
            (Intent::Back, _) | (Intent::Pause, Screen::Pause) => self.choose(Command::Back),
            (Intent::Pause, Screen::Replay) => self.choose(Command::PlayOrPause),
            (Intent::Accept, _) | (Intent::Pause, Screen::Title) => {
                if let Some(command) = focus {
                    self.choose(command);
                }
            }
            (Intent::Retry, Screen::Pause | Screen::Results | Screen::Replay) => self.choose(Command::Retry),
            (Intent::Turn(steps), Screen::Replay) => {
                self.choose(if steps > 0 { Command::Faster } else { Command::Slower });
            }
            (Intent::Turn(steps), _) => self.turn(steps),
            (Intent::Pause | Intent::Retry, _) => {}
        }
    }

    fn step(&mut self, direction: Direction) {
        let (is_vertical, sign) = (direction.is_vertical(), direction.sign());
        let within = |index: usize, count: usize| index.checked_add_signed(sign).filter(|next| *next < count);
        let next = match self.menu.focus() {
            Some(Command::Set(setting)) if !is_vertical => return self.adjust(setting, sign),
            Some(Command::Stage(index)) if self.menu.screen() == Screen::Map && is_vertical => {
                within(index, stages().len()).map(Command::Stage)
            }
            Some(Command::Shelved(index)) if is_vertical => {
                within(index, self.shelf.as_ref().map_or(0, Vec::len)).map(Command::Shelved)
            }
            _ if !is_vertical && self.sections().is_some() => return self.turn(sign),
            focus => focus.and_then(|focus| self.menu.page.neighbour(focus, direction)),
        };
        if let Some(next) = next {
            self.focus_on(next);
        }
    }

    pub(super) fn focus_on(&mut self, command: Command) {
        if self.menu.focus() != Some(command) {
            self.cues.push(Cue::new(Sound::MenuMove));
        }
        self.menu.set_focus(Some(command));
        if let (Command::Stage(index), Screen::Map) = (command, self.menu.screen()) {
            self.descent.select(index);
        }
    }

    /// The chapter, tab or sheet that is shown, and how many there are.
    fn sections(&self) -> Option<(usize, usize)> {
        match self.menu.screen() {
            Screen::Map => Some((self.descent.stage().chapter().index(), Chapter::all().len())),
            Screen::Settings => Some((self.tab as usize, Tab::ALL.len())),
            Screen::Replays => {
                Some(Sheets::of(self, &self.menu.page)).map(|sheets| (sheets.shown, sheets.count))
            }
            _ => None,
        }
    }

    fn turn(&mut self, steps: isize) {
        let Some((shown, count)) = self.sections() else { return };
        let next = match self.menu.screen() {
            Screen::Settings => Some((shown as isize + steps).rem_euclid(count as isize) as usize),
            _ => shown.checked_add_signed(steps).filter(|next| *next < count),
        };
        if let Some(next) = next {
            self.show_section(next);
        }
    }

    fn show_section(&mut self, index: usize) {
        let focus = match self.menu.screen() {
            Screen::Map => {
                let first = Chapter::all().nth(index).and_then(|chapter| chapter.stages().first());
                first.map(|stage| Command::Stage(stage.index()))
            }
            Screen::Replays => Some(Command::Shelved(index * Sheets::of(self, &self.menu.page).rows)),
            _ => Tab::ALL.get(index).map(|&tab| {
                self.tab = tab;
                tab.into()
            }),
        };
        if let Some(focus) = focus {
            self.focus_on(focus);
        }
    }

    /// Carries out a command with the sound of a control.
    pub(super) fn choose(&mut self, command: Command) {
        match command {
            // These have sounds of their own.
            Command::Set(_) | Command::Section(_) => {}
            Command::Back => self.cues.push(Cue::new(Sound::MenuBack)),
            _ => self.cues.push(Cue::new(Sound::MenuAccept)),
        }
        self.carry_out(command);
    }

    pub(super) fn carry_out(&mut self, command: Command) {
        match command {
            Command::Open(screen) => self.open(screen),
            Command::Back => self.go_back(),
            Command::Quit => self.quit(),
            Command::Stage(index) => self.start_stage(index),
            Command::Endless => self.play_endless(),
            Command::Daily => self.play_daily(),
            Command::Pause => self.interrupt(),
            Command::Retry => self.retry(),
            Command::Leave(screen) => self.leave_for(screen),
            Command::WatchRun => {
                self.conclude_run();
                if let Some(Err(error)) = self.replay_so_far().map(|replay| self.play_replay(replay)) {
                    self.notify(&error.to_string());
                }
            }
            Command::Section(index) => self.show_section(index),
            Command::Set(setting) => {
                if !matches!(setting.field(&mut self.settings), Field::Slider(_)) {
                    self.adjust(setting, 1);
                }
            }
            Command::Rebind(device, action) => {
                self.menu.listening = Some(Listening { device, action, seconds_left: Listening::SECONDS });
                self.menu.reply = None;
                self.menu.repeat.stop();
            }
            Command::ResetBindings(device) => {
                *bindings_mut(&mut self.settings, device) = bindings(&Settings::default(), device).clone();
                self.has_unsaved_settings = true;
            }
            Command::Shelved(index) => {
                let replay = self.shelf.as_ref().and_then(|shelf| shelf.get(index));
                self.requests.extend(replay.map(|replay| Request::OpenReplay(replay.path.clone())));
            }
            Command::PlayOrPause => match &mut self.viewer {
                Some(viewer) if !viewer.is_finished() => viewer.is_paused = !viewer.is_paused,
                _ => self.retry(),
            },
            Command::Slower | Command::Faster => {
                if let Some(viewer) = &mut self.viewer {
                    viewer.change_speed(if command == Command::Faster { 1 } else { -1 });
                }
            }
        }
    }

    pub(super) fn open(&mut self, screen: Screen) {
        self.menu.push(screen);
        match screen {
            Screen::Map => {
                self.descent.arrive_at(career::next_stage(&self.progress).index());
                self.cut();
            }
            Screen::Settings => self.tab = Tab::default(),
            Screen::Replays => {
                self.shelf = None;
                self.requests.push(Request::ListReplays);
            }
            _ => {}
        }
    }

    fn go_back(&mut self) {
        match self.menu.screen() {
            Screen::Results => {
                let is_campaign = self.run.as_ref().is_some_and(|run| matches!(run.origin, Origin::Stage(_)));
                return self.leave_for(if is_campaign { Screen::Map } else { Screen::Title });
            }
            Screen::Pause => self.devices.enter_play(false),
            Screen::Replay | Screen::Map => {
                self.viewer = None;
                self.messages.withdraw(words::LOCKED_HELP);
                self.cut();
            }
            _ => {}
        }
        self.menu.pop();
    }

    fn leave_for(&mut self, screen: Screen) {
        let origin = self.run.as_ref().map(|run| run.origin);
        self.leave();
        self.messages.level_error = None;
        if screen == Screen::Map {
            self.open(screen);
            if let Some(Origin::Stage(stage)) = origin {
                self.descent.arrive_at(stage.index());
            }
        }
    }

    fn retry(&mut self) {
        if let Some(viewer) = &mut self.viewer {
            match viewer.restart(&self.art) {
                Ok(()) => self.cut(),
                Err(error) => self.notify(&error.to_string()),
            }
        } else if let Some(run) = &self.run {
            self.start_chosen(run.origin);
        }
    }

    pub(super) fn adjust(&mut self, setting: Setting, steps: isize) {
        let height = match setting.field(&mut self.settings) {
            Field::Slider(mut slider) => {
                let before = *slider.value;
                slider.step(steps);
                if *slider.value == before {
                    return;
                }
                slider.share()
            }
            Field::Switch(is_on) => {
                *is_on = !*is_on;
                if *is_on { 0.7 } else { 0.3 }
            }
            Field::Renderer(name) => {
                let now = self.renderers.iter().position(|known| known == name).unwrap_or(0) as isize;
                name.clone_from(
                    &self.renderers[(now + steps).rem_euclid(self.renderers.len() as isize) as usize],
                );
                0.5
            }
        };
        self.changed_setting(height);
    }

    pub(super) fn drag(&mut self, setting: Setting, pointer: Vec2) {
        let share = self.menu.page.slider_share(Command::Set(setting), pointer);
        if let (Field::Slider(mut slider), Some(share)) = (setting.field(&mut self.settings), share) {
            let before = *slider.value;
            slider.set_share(share);
            if *slider.value != before {
                let height = slider.share();
                self.changed_setting(height);
            }
        }
    }

    /// Sounds a change of setting, higher for a higher value from 0 to 1.
    fn changed_setting(&mut self, height: f32) {
        self.has_unsaved_settings = true;
        self.cues.push(Cue::new(Sound::MenuAdjust).note(Note::from_height(0.2 + 0.6 * height)));
    }

    /// Ends the wait for a control with this one. A way out, or another device, cancels it.
    pub(super) fn bind(&mut self, device: Device, name: &str) {
        let Some(listening) = self.menu.listening.take() else { return };
        if device != listening.device || is_way_out(name) {
            return self.cues.push(Cue::new(Sound::MenuBack));
        }
        let bound = bindings_mut(&mut self.settings, device);
        let (result, shown) = (rebind(bound, listening.action, name), self.names.of(name));
        self.menu.reply = match &result {
            Ok(None) => None,
            Ok(Some(swap)) => Some(words::swapped(action_name(swap.action), self.names.of(&swap.control))),
            Err(Refusal::Reserved) => Some(words::reserved(shown)),
            Err(Refusal::Needed(other)) => Some(words::needed(shown, action_name(*other))),
        };
        if result.is_ok() {
            self.changed_setting(0.7);
        }
    }
}
