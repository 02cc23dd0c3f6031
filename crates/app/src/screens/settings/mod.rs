//! The settings, a tab at a time.

mod layout;

use audio_api::Sound;
use layout::action_name;
use plinkton_formats::Action;
use plinkton_text as words;

use super::{OpenScreen, View};
use crate::command::{Command, Reply};
use crate::input::{Audience, Device, Intent, Refusal, bindings, is_way_out, rebind};
use crate::options::Tab;
use crate::ui::Page;

/// The wait for a key or a button to bind.
#[derive(Clone, Copy)]
struct Listening {
    device: Device,
    action: Action,
    seconds_left: f32,
}

impl Listening {
    const SECONDS: f32 = 6.0;
}

#[derive(Default)]
pub(super) struct SettingsScreen {
    tab: Tab,
    listening: Option<Listening>,
    /// What became of the last rebinding. It stands in place of the help until the focus moves.
    remark: Option<String>,
}

impl OpenScreen for SettingsScreen {
    fn lay_out(&self, view: &View, page: &mut Page) {
        layout::lay_out(self, view, page);
    }

    fn follow(&mut self, intent: Intent, view: &View, _: &Page) -> Option<Reply> {
        match (intent, view.chosen) {
            (Intent::Move(direction), _) if direction.is_vertical() => None,
            (Intent::Move(direction), Some(Command::Set(setting))) => {
                Some(Reply::Adjust(setting, direction.sign()))
            }
            (Intent::Move(direction), _) => Some(self.turn(direction.sign())),
            (Intent::Turn(steps), _) => Some(self.turn(steps)),
            (Intent::Control(device, name), _) => self.bind(device, name, view),
            (Intent::LetGo, _) => {
                self.listening = None;
                None
            }
            _ => None,
        }
    }

    fn choose(&mut self, command: Command, _: &View, _: &Page) -> Option<Reply> {
        match command {
            Command::Section(index) => Some(self.turn(index as isize - self.tab as isize)),
            Command::Rebind(device, action) => {
                self.listening = Some(Listening { device, action, seconds_left: Listening::SECONDS });
                self.remark = None;
                Some(Reply::Nothing)
            }
            _ => None,
        }
    }

    fn focused(&mut self, _: Command) {
        self.remark = None;
    }

    fn advance(&mut self, seconds: f32, _: &View) {
        self.listening.take_if(|listening| {
            listening.seconds_left -= seconds;
            listening.seconds_left <= 0.0
        });
    }

    fn audience(&self) -> Audience {
        if self.listening.is_some() { Audience::Listener } else { Audience::Menu }
    }
}

impl SettingsScreen {
    fn turn(&mut self, steps: isize) -> Reply {
        self.tab = Tab::ALL[(self.tab as isize + steps).rem_euclid(Tab::ALL.len() as isize) as usize];
        Reply::Focus(self.tab.into())
    }

    /// Ends the wait for a control with this one. A way out, or another device, cancels it.
    fn bind(&mut self, device: Device, name: &str, view: &View) -> Option<Reply> {
        let listening = self.listening.take()?;
        if device != listening.device || is_way_out(name) {
            return Some(Reply::Sound(Sound::MenuBack));
        }
        let names = &view.devices.names;
        let mut bound = bindings(view.settings, device).clone();
        let result = rebind(&mut bound, listening.action, name);
        self.remark = match &result {
            Ok(None) => None,
            Ok(Some(swap)) => Some(words::swapped(action_name(swap.action), names.of(&swap.control))),
            Err(Refusal::Reserved) => Some(words::reserved(names.of(name))),
            Err(Refusal::Needed(other)) => Some(words::needed(names.of(name), action_name(*other))),
        };
        result.is_ok().then_some(Reply::Bind(device, bound))
    }
}
