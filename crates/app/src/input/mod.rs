//! The state of the keyboard, the mouse and the gamepad, and what it means in play and in menus.

mod aim;
mod bindings;
mod diagonal;
mod fingers;
mod intent;
mod names;
mod pads;
mod party;
mod router;

use std::hash::{DefaultHasher, Hash, Hasher};

use aim::Aim;
pub(crate) use bindings::{Refusal, bindings, bindings_mut, rebind};
use diagonal::Diagonal;
pub(crate) use fingers::Fingers;
use glam::Vec2;
use intent::Repeat;
pub(crate) use intent::{Direction, Intent};
pub(crate) use names::Names;
pub(crate) use party::{Controller, Hand, Hands, Occupant, Party, STAND_IN};
use plinkton_formats::Action;
pub(crate) use plinkton_formats::is_way_out;
pub(crate) use router::Audience;
use sim_core::{Dash, Input, Player, Steer};

/// Pixels that the pointer must travel to count as moved, so that a nudged desk takes over nothing.
const POINTER_SLACK: f32 = 10.0;
/// The same for the stick's travel, which is never quite still.
const STICK_SLACK: f32 = 0.1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Device {
    #[default]
    Mouse,
    Keyboard,
    Pad,
}

/// A key or a button, without its name, so that pressing one allocates nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ControlId(u64);

impl ControlId {
    pub(crate) fn new(device: Device, name: &str) -> Self {
        let mut hasher = DefaultHasher::new();
        (device, name).hash(&mut hasher);
        Self(hasher.finish())
    }
}

#[derive(Default)]
pub(crate) struct Devices {
    /// The one whose prompts are shown.
    pub(crate) in_use: Device,
    /// The one that steered last. A resting mouse or a drifting stick drags nobody who has left it.
    steering: Option<Device>,
    held: Vec<(ControlId, Option<Action>)>,
    pointer: Option<Vec2>,
    /// Where the pointer was when it was last set aside, until it has left there.
    pointer_rest: Option<Vec2>,
    stick: Vec2,
    stick_rest: Vec2,
    dash: DashButton,
    diagonal: Diagonal,
    aim: Aim,
    /// While a touch screen stands in for the mouse.
    pub(crate) fingers: Option<Fingers>,
    pub(crate) names: Names,
    pub(crate) repeat: Repeat,
}

/// Hands presses and releases to the simulation one a tick, so that none is too brief to count.
#[derive(Default)]
struct DashButton {
    given: bool,
    changes: u8,
    /// It was let go while the run waited, which should not set off a dash when the run goes on.
    is_cancelled: bool,
}

impl DashButton {
    fn set(&mut self, down: bool) {
        let after_changes = self.given ^ (self.changes % 2 == 1);
        if down != after_changes {
            // More than a tap or two within a tick is a bouncing switch.
            self.changes = if self.changes < 4 { self.changes + 1 } else { self.changes - 1 };
        }
    }

    fn next(&mut self) -> bool {
        self.given ^= self.changes > 0;
        self.changes = self.changes.saturating_sub(1);
        self.given
    }
}

impl Devices {
    pub(crate) fn new() -> Self {
        Self { held: Vec::with_capacity(32), ..Self::default() }
    }

    fn is_down(&self, id: ControlId) -> bool {
        self.held.iter().any(|(held, _)| *held == id)
    }

    /// Holds a control down, with what it does in play.
    fn press(&mut self, device: Device, id: ControlId, action: Option<Action>) {
        self.held.push((id, action));
        self.dash.set(self.holds(Action::Dash));
        let steers = action.and_then(Direction::of).is_some();
        if steers {
            self.diagonal = Diagonal::default();
            self.aim.press(self.push());
        }
        if steers || (device == Device::Mouse && action == Some(Action::Dash)) {
            self.steering = Some(device);
        }
        // Someone who steers with the mouse and dashes with a key still needs the pointer.
        if !(action == Some(Action::Dash) && self.steering == Some(Device::Mouse)) {
            self.switch_to(device);
        }
    }

    fn release(&mut self, id: ControlId) {
        let before = self.push();
        self.held.retain(|(held, _)| *held != id);
        self.diagonal.release(before, self.push());
        self.dash.set(self.holds(Action::Dash));
    }

    fn release_all(&mut self) {
        self.held.clear();
        self.fingers = self.fingers.map(|_| Fingers::default());
        self.stick = Vec2::ZERO;
        self.stick_rest = Vec2::ZERO;
        self.repeat = Repeat::default();
        self.diagonal = Diagonal::default();
        self.dash.set(false);
    }

    /// Where the pointer is, while the mouse is the device in use.
    pub(crate) fn pointing_at(&self) -> Option<Vec2> {
        self.pointer.filter(|_| self.in_use == Device::Mouse)
    }

    fn switch_to(&mut self, device: Device) {
        self.in_use = device;
        if device != Device::Mouse {
            self.pointer_rest = self.pointer;
        }
    }

    /// Whether the player really moved it. The first that is heard of it is only where it lies.
    fn move_pointer(&mut self, to: Vec2) -> bool {
        if self.pointer.replace(to).is_none() {
            self.pointer_rest = Some(to);
        }
        self.pointer_rest.take_if(|rest| rest.distance(to) > POINTER_SLACK);
        if self.pointer_rest.is_none() {
            self.in_use = Device::Mouse;
            self.steering = Some(Device::Mouse);
        }
        self.pointer_rest.is_none()
    }

    fn move_stick(&mut self, to: Vec2, dead_zone: f32) {
        self.stick = to;
        if to.length() <= dead_zone {
            self.stick_rest = Vec2::ZERO;
        } else if to.distance(self.stick_rest) > STICK_SLACK {
            self.stick_rest = to;
            self.steering = Some(Device::Pad);
            self.switch_to(Device::Pad);
        }
    }

    /// Makes ready for a run that starts or goes on. A new world has not seen the dash button down.
    pub(crate) fn enter_play(&mut self, is_new: bool) {
        self.steering.take_if(|device| *device == Device::Mouse && self.fingers.is_none());
        self.pointer_rest = self.pointer;
        self.diagonal = Diagonal::default();
        self.aim = Aim::default();
        self.dash = DashButton {
            is_cancelled: !is_new && (self.dash.given || self.dash.is_cancelled),
            ..DashButton::default()
        };
        self.dash.set(self.holds(Action::Dash));
    }

    fn holds(&self, action: Action) -> bool {
        self.held.iter().any(|(_, held)| *held == Some(action))
    }

    /// The sum of the directions that are held.
    fn push(&self) -> Vec2 {
        Direction::ALL
            .into_iter()
            .filter(|direction| self.holds(direction.action()))
            .map(Direction::vector)
            .sum()
    }

    /// Lets real time pass, after the ticks that it brought.
    pub(crate) fn advance(&mut self, seconds: f32) {
        self.diagonal.advance(seconds);
    }

    pub(crate) fn is_steering_by_mouse(&self) -> bool {
        self.steering == Some(Device::Mouse) && self.fingers.is_none()
    }

    /// Whether the player is steering or dashing, or has tapped the dash.
    pub(crate) fn is_active(&self, dead_zone: f32) -> bool {
        self.dash.changes > 0 || self.steer(dead_zone, |at| at) != Steer::None
    }

    /// Where the player steers now. `to_world` finds the point under a pixel.
    pub(crate) fn steer(&self, dead_zone: f32, to_world: impl FnOnce(Vec2) -> Vec2) -> Steer {
        let push = self.diagonal.meant(self.push(), self.dash.given);
        let freely = match (self.steering, self.pointer) {
            (Some(Device::Pad), _) => Steer::along(beyond_dead_zone(self.stick, dead_zone)),
            (Some(Device::Mouse), _) if let Some(fingers) = self.fingers => Steer::along(fingers.push()),
            (Some(Device::Mouse), Some(pointer)) => Steer::toward(to_world(pointer)),
            _ => Steer::None,
        };
        match self.aim.heading() {
            Some(heading) if push != Vec2::ZERO || freely == Steer::None => Steer::along(heading),
            _ if push != Vec2::ZERO => Steer::along(push),
            _ => freely,
        }
    }

    /// Lets the keys turn the aim of a player who is aiming. Call it before each tick.
    pub(crate) fn tune_aim(&mut self, player: Option<&Player>) {
        let push = self.push();
        match player.filter(|player| player.dash() == Dash::Aiming) {
            None => self.aim = Aim::default(),
            // The dash goes along the line that was last shown.
            Some(_) if self.dash.changes > 0 => {}
            Some(player) if push == Vec2::ZERO => self.aim.tick(player.heading(), push),
            Some(player) => self.aim.tick(player.heading(), self.diagonal.meant(push, true)),
        }
    }

    /// The input of the next tick.
    pub(crate) fn next_input(&mut self, steer: Steer) -> Input {
        let mut input = Input::new(steer, self.dash.next());
        input.cancel = std::mem::take(&mut self.dash.is_cancelled);
        input
    }
}

/// Exactly zero within the dead zone, and from there the whole range of speeds in the stick's own direction.
fn beyond_dead_zone(stick: Vec2, dead_zone: f32) -> Vec2 {
    stick.normalize_or_zero() * ((stick.length() - dead_zone) / (1.0 - dead_zone)).clamp(0.0, 1.0)
}
