//! Who is in each seat, and what they steer with. Until two people are seated, every device steers the one player.

use plinkton_formats::{Action, Settings};
use plinkton_pilot::Skill;
use sim_core::level::Game;
use sim_core::limits::MAX_PLAYERS;

use super::pads::Pads;
use super::{Audience, Device, Devices, Direction};
use crate::{Button, Event, PadInput};

/// The skills that a bot can have, in the order that they are offered.
const SKILLS: [Skill; 3] = [Skill::Novice, Skill::HumanLike, Skill::Expert];
/// Of a bot that nobody has asked for.
pub(crate) const STAND_IN: Skill = Skill::Novice;

/// What one person plays with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Controller {
    Mouse,
    LeftKeys,
    RightKeys,
    Pad(usize),
}

impl Controller {
    /// The key of the left half that does something.
    pub(crate) fn left_key(action: Action, settings: &Settings) -> &str {
        let own =
            settings.keys.controls(action).iter().map(String::as_str).filter(|key| !key.starts_with("Mouse"));
        let mut keys = own.chain(["KeyW", "KeyA", "KeyS", "KeyD", "Space"]);
        keys.find(|key| half_of(key, settings) == Some((Self::LeftKeys, action))).unwrap_or_default()
    }
}

pub(crate) enum Occupant {
    Person { controller: Controller, is_unplugged: bool, devices: Box<Devices> },
    Bot(Skill),
}

/// Who plays a seat of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hand {
    /// The only person there is, with any device.
    Anyone,
    Person,
    Bot(Skill),
}

pub(crate) type Hands = [Option<Hand>; MAX_PLAYERS];

#[derive(Default)]
pub(crate) struct Party {
    pub(crate) seats: [Option<Occupant>; MAX_PLAYERS],
    pads: Pads,
    /// The one that last had a button pressed.
    last_used: Option<Controller>,
}

/// A key or a button, as it concerns one controller.
struct Press<'a> {
    controller: Controller,
    name: &'a str,
    action: Option<Action>,
    down: bool,
}

impl<'a> Press<'a> {
    fn of(event: Event<'a>, settings: &Settings) -> Option<Self> {
        let pad = |id, name, down| Self {
            controller: Controller::Pad(id),
            name,
            action: settings.pad.action(name),
            down,
        };
        match event {
            Event::Key { name, down, .. } => {
                let (controller, action) = half_of(name, settings)?;
                Some(Self { controller, name, action: Some(action), down })
            }
            Event::PadButton { name, down } => Some(pad(0, name, down)),
            Event::Pad { id, input: PadInput::Button { name, down } } => Some(pad(id, name, down)),
            _ => None,
        }
    }

    fn asks_to_join(&self) -> bool {
        self.down && (self.name == "South" || self.action == Some(Action::Dash))
    }
}

/// The halves are fixed, so that no rebinding can leave one without a key. The left has the player's own keys too.
fn half_of(key: &str, settings: &Settings) -> Option<(Controller, Action)> {
    use Controller::{LeftKeys, RightKeys};
    Some(match key {
        "ArrowUp" => (RightKeys, Action::Up),
        "ArrowDown" => (RightKeys, Action::Down),
        "ArrowLeft" => (RightKeys, Action::Left),
        "ArrowRight" => (RightKeys, Action::Right),
        "Enter" | "NumpadEnter" | "ControlRight" | "Numpad0" => (RightKeys, Action::Dash),
        _ if let Some(action) = settings.keys.action(key) => (LeftKeys, action),
        "KeyW" => (LeftKeys, Action::Up),
        "KeyS" => (LeftKeys, Action::Down),
        "KeyA" => (LeftKeys, Action::Left),
        "KeyD" => (LeftKeys, Action::Right),
        "Space" => (LeftKeys, Action::Dash),
        _ => return None,
    })
}

impl Party {
    fn people(&self) -> impl Iterator<Item = (usize, Controller, bool)> {
        self.seats.iter().enumerate().filter_map(|(seat, occupant)| match *occupant.as_ref()? {
            Occupant::Person { controller, is_unplugged, .. } => Some((seat, controller, is_unplugged)),
            Occupant::Bot(_) => None,
        })
    }

    /// Whether each person has a controller of their own.
    pub(crate) fn is_shared(&self) -> bool {
        self.people().count() > 1
    }

    pub(crate) fn seat_of(&self, wanted: Controller) -> Option<usize> {
        self.people().find(|&(_, controller, _)| controller == wanted).map(|(seat, ..)| seat)
    }

    /// Who would play a level. Versus has bots for the seats that it lacks.
    pub(crate) fn hands(&self, game: Option<Game>) -> Hands {
        let is_shared = self.is_shared();
        let is_deserted = self.people().all(|(.., is_unplugged)| is_unplugged);
        let mut hands = self.seats.each_ref().map(|occupant| match occupant.as_ref()? {
            Occupant::Bot(skill) => Some(Hand::Bot(*skill)),
            Occupant::Person { .. } if !is_shared => Some(Hand::Anyone),
            Occupant::Person { is_unplugged: true, .. } if !is_deserted => game.map(|_| Hand::Bot(STAND_IN)),
            Occupant::Person { .. } => Some(Hand::Person),
        });
        // With nobody seated, the player takes a free seat. Only in Versus may four bots play alone.
        let free = hands.iter().position(Option::is_none).or(game.is_none().then_some(0));
        if let Some(seat) = free.filter(|_| self.people().count() == 0) {
            hands[seat] = Some(Hand::Anyone);
        }
        let needed = match game {
            Some(Game::Pockets) if hands[2..].iter().any(Option::is_some) => MAX_PLAYERS,
            Some(_) => 2,
            None => 1,
        };
        let lacking = needed.saturating_sub(hands.iter().flatten().count());
        hands
            .iter_mut()
            .filter(|hand| hand.is_none())
            .take(lacking)
            .for_each(|hand| *hand = Some(Hand::Bot(STAND_IN)));
        hands
    }

    /// Someone who is left alone begins the next run as the first player.
    pub(crate) fn disband_if_alone(&mut self) {
        if self.seats.iter().flatten().count() == 1 && self.people().count() == 1 {
            self.seats = Default::default();
        }
    }

    /// A bot that was forgotten would cost a lone player their bests.
    pub(crate) fn disband_unless_shared(&mut self) {
        if !self.is_shared() {
            self.seats = Default::default();
        }
    }

    /// Gives the one player, if there is only one, the controller that they last used.
    pub(crate) fn seat_the_host(&mut self) {
        self.seat_alone(self.last_used.unwrap_or(Controller::Mouse));
    }

    fn seat_alone(&mut self, controller: Controller) {
        if let Some(seat) = self.hands(None).iter().position(|&hand| hand == Some(Hand::Anyone)) {
            self.sit(seat, controller);
        }
    }

    pub(crate) fn sit(&mut self, seat: usize, controller: Controller) {
        self.seats[seat] =
            Some(Occupant::Person { controller, is_unplugged: false, devices: Devices::new().into() });
    }

    /// Frees a person's seat, or goes on to a bot's next skill. After the last the seat is free.
    pub(crate) fn change(&mut self, seat: usize) {
        let skill = match self.seats[seat] {
            None => SKILLS.first(),
            Some(Occupant::Bot(skill)) => SKILLS.iter().skip_while(|&&other| other != skill).nth(1),
            Some(Occupant::Person { .. }) => None,
        };
        self.seats[seat] = skill.copied().map(Occupant::Bot);
    }

    /// Seats whoever this event comes from, if they ask to join and may. `is_inviting` is for the screen of the seats.
    pub(crate) fn admit(
        &mut self,
        event: Event,
        settings: &Settings,
        audience: Audience,
        is_inviting: bool,
    ) -> Option<usize> {
        let controller = Press::of(event, settings).filter(Press::asks_to_join)?.controller;
        if self.seat_of(controller).is_some() || audience == Audience::Listener {
            return None;
        }
        let pad = if let Controller::Pad(id) = controller { Some(id) } else { None };
        // A system may give a pad a new number when it is plugged in again.
        let orphaned =
            self.people().find(|&(.., is_unplugged)| is_unplugged && pad.is_some() && self.is_shared());
        let is_host_at_keys = !self.is_shared()
            && self.seat_of(Controller::Mouse).is_some()
            && matches!(self.last_used, Some(Controller::LeftKeys | Controller::RightKeys));
        let seat = match orphaned {
            Some((seat, ..)) => seat,
            // Whoever came with the mouse and has gone on by keys means to choose, and is no second player.
            None if is_inviting && pad.is_none() && is_host_at_keys => {
                self.seat_alone(controller);
                return None;
            }
            None if is_inviting || audience == Audience::Play && self.is_shared() => self.free_seat()?,
            // A second pad is a second player, if the first is in somebody's hands.
            None if audience == Audience::Play => {
                self.seat_alone(Controller::Pad(self.pads.in_hand_beside(pad?)?));
                self.free_seat()?
            }
            None => return None,
        };
        self.sit(seat, controller);
        // A stick that is held still sends nothing.
        for (id, stick) in self.pads.sticks() {
            self.with_controller(Controller::Pad(id), |devices| {
                devices.move_stick(stick, settings.dead_zone)
            });
        }
        Some(seat)
    }

    pub(crate) fn has_room(&self) -> bool {
        self.free_seat().is_some()
    }

    /// People come before bots.
    fn free_seat(&self) -> Option<usize> {
        let bot = || self.seats.iter().rposition(|occupant| matches!(occupant, Some(Occupant::Bot(_))));
        self.seats.iter().position(Option::is_none).or_else(bot)
    }

    /// Hands an event to the seat that it belongs to. Gives it as the menus and a lone player should have it.
    pub(crate) fn take<'a>(
        &mut self,
        event: Event<'a>,
        settings: &Settings,
        audience: Audience,
    ) -> Option<Event<'a>> {
        if let Some(Press { controller, name, action, down }) = Press::of(event, settings) {
            self.last_used = if down { Some(controller) } else { self.last_used };
            let steers = |&action: &Action| {
                Direction::of(action).is_some() || action == Action::Dash && audience == Audience::Play
            };
            let device = if let Controller::Pad(_) = controller { Device::Pad } else { Device::Keyboard };
            self.with_controller(controller, |devices| {
                devices.steer_with(device, name, down, action.filter(steers))
            });
        }
        let (id, input) = match event {
            Event::Pad { id, input } => (id, input),
            Event::Stick(to) => (0, PadInput::Stick(to)),
            Event::PadRemoved => (0, PadInput::Removed),
            Event::PointerMoved(_) | Event::PointerButton { button: Button::Primary, .. } => {
                if let Event::PointerButton { down: true, .. } = event {
                    self.last_used = Some(Controller::Mouse);
                }
                self.with_controller(Controller::Mouse, |devices| {
                    _ = devices.take(event, settings, Audience::Play)
                });
                return Some(event);
            }
            Event::FocusLost => {
                self.pads.forget();
                self.each(Devices::release_all);
                return Some(event);
            }
            _ => return Some(event),
        };
        let seat = self.seat_of(Controller::Pad(id));
        if let Some(Occupant::Person { is_unplugged, devices, .. }) =
            seat.and_then(|seat| self.seats[seat].as_mut())
        {
            *is_unplugged = input == PadInput::Removed;
            match input {
                PadInput::Stick(to) if to.is_finite() => devices.move_stick(to, settings.dead_zone),
                PadInput::Removed => devices.release_all(),
                _ => {}
            }
        }
        let concerns_nobody = input == PadInput::Removed && self.is_shared() && seat.is_none();
        self.pads.merge(id, input).filter(|_| !concerns_nobody)
    }

    pub(crate) fn with_controller(&mut self, controller: Controller, act: impl FnOnce(&mut Devices)) {
        if let Some(devices) = self.seat_of(controller).and_then(|seat| self.devices_of(seat)) {
            act(devices);
        }
    }

    pub(crate) fn devices_of(&mut self, seat: usize) -> Option<&mut Devices> {
        if let Some(Occupant::Person { devices, .. }) = &mut self.seats[seat] { Some(devices) } else { None }
    }

    pub(crate) fn each(&mut self, mut act: impl FnMut(&mut Devices)) {
        (0..MAX_PLAYERS).for_each(|seat| self.devices_of(seat).into_iter().for_each(&mut act));
    }

    /// Lets real time pass, after the ticks that it brought.
    pub(crate) fn advance(&mut self, seconds: f32) {
        self.pads.advance(seconds);
        self.each(|devices| devices.advance(seconds));
    }
}
