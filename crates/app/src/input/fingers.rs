//! Fingers on the screen. In play, a stick appears under the first, and any other is the dash button.

use glam::Vec2;
use plinkton_formats::Action;

use super::{Device, Devices};

/// The share of its reach within which the stick is at rest.
const REST: f32 = 0.12;

#[derive(Clone, Copy, Default)]
pub(crate) struct Fingers {
    /// The one that is the pointer.
    pub(crate) pointer: Option<u64>,
    pub(crate) stick: Option<Stick>,
    pub(crate) dash: Option<u64>,
}

/// In pixels.
#[derive(Clone, Copy)]
pub(crate) struct Stick {
    id: u64,
    reach: f32,
    pub(crate) centre: Vec2,
    pub(crate) knob: Vec2,
}

impl Fingers {
    pub(crate) fn are_down(self) -> bool {
        self.pointer.is_some() || self.stick.is_some() || self.dash.is_some()
    }

    /// As a gamepad's stick would give it.
    pub(super) fn push(&self) -> Vec2 {
        let push = self.stick.map_or(Vec2::ZERO, |stick| (stick.knob - stick.centre) / stick.reach);
        super::beyond_dead_zone(push, REST)
    }
}

impl Devices {
    /// Whether the player is using a touch screen.
    pub(crate) fn is_touched(&self) -> bool {
        self.fingers.is_some() && self.in_use == Device::Mouse
    }

    /// A finger comes down on the water, or on the dash button.
    pub(crate) fn put_finger(&mut self, id: u64, at: Vec2, reach: f32, is_on_dash: bool) {
        self.in_use = Device::Mouse;
        self.steering = Some(Device::Mouse);
        let fingers = self.fingers.get_or_insert_default();
        if fingers.stick.is_none() && !is_on_dash {
            fingers.stick = Some(Stick { id, reach, centre: at, knob: at });
        } else if fingers.dash.is_none() {
            fingers.dash = Some(id);
            self.steer_with(Device::Mouse, "Finger", true, Some(Action::Dash));
        }
    }

    pub(crate) fn slide_finger(&mut self, id: u64, to: Vec2) {
        if let Some(stick) =
            self.fingers.as_mut().and_then(|fingers| fingers.stick.as_mut()).filter(|stick| stick.id == id)
        {
            stick.knob = to;
            // The stick is dragged along, so that turning back is always as short a way.
            stick.centre = to + (stick.centre - to).clamp_length_max(stick.reach);
            self.steering = Some(Device::Mouse);
        }
    }

    pub(crate) fn lift_finger(&mut self, id: u64) {
        let Some(fingers) = &mut self.fingers else { return };
        fingers.stick.take_if(|stick| stick.id == id);
        if fingers.dash.take_if(|dash| *dash == id).is_some() {
            self.steer_with(Device::Mouse, "Finger", false, None);
        }
    }
}
