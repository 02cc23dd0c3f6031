//! From what the devices do to steering and commands.

use audio_api::{Cue, Sound};
use glam::Vec2;
use plinkton_assets::words::menus as words;
use plinkton_formats::Action;
use plinkton_scene::Stats;
use sim_core::Outcome;

use super::App;
use crate::command::Command;
use crate::input::{ControlId, Device, Intent, Repeat, bindings, is_way_out};
use crate::options::Setting;
use crate::{Button, Event, Request, Screen};

/// Seconds between steps of the wheel through a list, so that a flick of a touchpad is not a dozen.
const WHEEL_REST: f32 = 0.2;

impl App {
    pub(super) fn take_event(&mut self, event: Event<'_>) {
        if !matches!(event, Event::Stick(to) if to.length() <= self.settings.dead_zone) {
            self.menu.motion.since_input = 0.0;
        }
        match event {
            Event::FocusLost => self.messages.is_author_away = true,
            Event::Key { down: true, .. }
            | Event::PadButton { down: true, .. }
            | Event::PointerButton { down: true, .. } => self.messages.is_author_away = false,
            _ => {}
        }
        match event {
            Event::Key { name, label, down } => {
                // The typeface covers Latin scripts. Other layouts have the Latin letters on their keys too.
                if down && label.chars().all(|letter| self.art.font().has(letter)) {
                    self.names.learn(name, label);
                }
                self.press_or_release(Device::Keyboard, name, down);
            }
            Event::PadButton { name, down } => self.press_or_release(Device::Pad, name, down),
            Event::PointerMoved(to) if to.is_finite() => self.move_pointer(to),
            Event::PointerButton { button, down } => self.click(button, down),
            Event::Wheel(lines) if lines.is_finite() => self.turn_wheel(lines),
            Event::Stick(to) if to.is_finite() => self.move_stick(to),
            Event::PadRemoved => {
                if self.let_go() {
                    self.notify(words::PAD_REMOVED);
                }
            }
            Event::FocusLost => _ = self.let_go(),
            Event::PointerMoved(_) | Event::Wheel(_) | Event::Stick(_) => {}
        }
    }

    /// Releases everything, since no word of its release will come. Says whether a run was paused for it.
    fn let_go(&mut self) -> bool {
        self.devices.release_all();
        (self.menu.repeat, self.menu.pressed, self.menu.listening) = (Repeat::default(), None, None);
        if let Some(viewer) = &mut self.viewer {
            viewer.is_paused = true;
        }
        let status = self.status();
        let is_running = status.screen == Screen::Play && status.outcome == Some(Outcome::Playing);
        if is_running {
            self.interrupt();
        }
        is_running
    }

    fn press_or_release(&mut self, device: Device, name: &str, down: bool) {
        let id = ControlId::new(device, name);
        if !down {
            self.devices.release(id);
            return self.menu.repeat.release(Some(id));
        }
        if self.devices.is_down(id) {
            return;
        }
        let is_playing = self.menu.screen() == Screen::Play;
        let bound = bindings(&self.settings, device).action(name);
        let bound = if is_way_out(name) { Some(Action::Pause) } else { bound };
        // The press that leaves a menu must not also be the start of a dash.
        self.devices.press(device, id, bound.filter(|action| is_playing || *action != Action::Dash));
        match (name, bound) {
            _ if self.menu.listening.is_some() => self.bind(device, name),
            ("F2", _) => self.requests.push(Request::NextRenderer),
            ("F3", _) => self.look.debug = self.look.debug.take().xor(Some(Stats::default())),
            ("F11", _) => self.adjust(Setting::Fullscreen, 1),
            (_, Some(Action::Pause)) if is_playing => self.carry_out(Command::Pause),
            (_, Some(Action::Retry)) if is_playing => self.carry_out(Command::Retry),
            _ => {
                let Some(intent) = Intent::of(name, bound) else { return };
                if !is_playing {
                    if let Intent::Move(direction) = intent {
                        self.menu.repeat.start(Some(id), direction);
                    }
                    self.follow(intent);
                } else if intent == Intent::Accept && self.can_skip_ending() {
                    self.interrupt();
                }
            }
        }
    }

    fn move_stick(&mut self, to: Vec2) {
        self.devices.move_stick(to, self.settings.dead_zone);
        let is_in_menu = self.menu.screen() != Screen::Play && self.menu.listening.is_none();
        if let Some(direction) = self.menu.repeat.move_stick(to).filter(|_| is_in_menu) {
            self.menu.repeat.start(None, direction);
            self.follow(Intent::Move(direction));
        }
    }

    /// The control under the pointer.
    pub(super) fn hovered(&self) -> Option<Command> {
        let pointer = self.devices.pointer.filter(|_| self.devices.in_use == Device::Mouse)?;
        self.menu.page.control_at(pointer)
    }

    fn move_pointer(&mut self, to: Vec2) {
        if !self.devices.move_pointer(to) || self.menu.screen() == Screen::Play {
            return;
        }
        if let Some(Command::Set(setting)) = self.menu.pressed {
            self.drag(setting, to);
        } else {
            self.lay_out();
            if let Some(command) = self.hovered().filter(|&command| self.menu.page.can_focus(command)) {
                self.focus_on(command);
            }
        }
    }

    fn click(&mut self, button: Button, down: bool) {
        let id = ControlId::new(Device::Mouse, "Primary");
        let is_playing = self.menu.screen() == Screen::Play;
        if down {
            self.devices.in_use = Device::Mouse;
        }
        self.lay_out();
        let hovered = self.hovered();
        match (button, down) {
            (_, true) if self.menu.listening.take().is_some() => self.cues.push(Cue::new(Sound::MenuBack)),
            (Button::Secondary, true) if is_playing => self.carry_out(Command::Pause),
            (Button::Secondary, true) => self.follow(Intent::Back),
            (Button::Secondary, false) => {}
            (Button::Primary, true) if is_playing && self.can_skip_ending() => self.interrupt(),
            (Button::Primary, true) if is_playing && hovered.is_none() => {
                if !self.devices.is_down(id) {
                    self.devices.press(Device::Mouse, id, Some(Action::Dash));
                }
            }
            (Button::Primary, true) => self.press_control(hovered),
            (Button::Primary, false) => {
                self.devices.release(id);
                if let Some(command) = self.menu.pressed.take().filter(|&pressed| Some(pressed) == hovered) {
                    self.choose(command);
                }
            }
        }
    }

    fn press_control(&mut self, control: Option<Command>) {
        let (Some(command), Some(pointer)) = (control, self.devices.pointer) else { return };
        if self.menu.page.can_focus(command) {
            self.focus_on(command);
        }
        // A press on a slider's name must not fling it to its lowest.
        if self.menu.page.slider_share(command, pointer).is_none_or(|share| share > -0.1) {
            self.menu.pressed = control;
            if let Command::Set(setting) = command {
                self.drag(setting, pointer);
            }
        }
    }

    fn turn_wheel(&mut self, lines: f32) {
        let (turned, rested) = &mut self.menu.wheel;
        *turned = (*turned + lines).clamp(-1.0, 1.0);
        let (steps, has_rested) = (*turned as isize, *rested >= WHEEL_REST);
        if steps == 0 {
            return;
        }
        *turned = 0.0;
        self.lay_out();
        match (self.menu.screen(), self.hovered()) {
            (_, Some(command @ Command::Set(setting))) if self.menu.page.is_slider(command) => {
                self.adjust(setting, steps);
            }
            (Screen::Map | Screen::Replays, _) if has_rested => {
                self.menu.wheel.1 = 0.0;
                self.follow(Intent::Turn(-steps));
            }
            _ => {}
        }
    }
}
