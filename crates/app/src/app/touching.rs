//! Giving each finger its job.

use glam::Vec2;

use super::App;
use crate::input::{Controller, Devices};
use crate::screens::{STICK_REACH, dash_button};
use crate::{Button, Event, TouchPhase};

impl App {
    pub(super) fn touch(&mut self, id: u64, phase: TouchPhase, at: Vec2) {
        if !at.is_finite() {
            return;
        }
        self.with_pointer(|devices| _ = devices.fingers.get_or_insert_default());
        let pointer = self.devices.fingers.and_then(|fingers| fingers.pointer);
        let page = &self.menu.page;
        let is_on_water = self.is_running() && page.control_at(at).is_none();
        match phase {
            TouchPhase::Down if is_on_water => {
                let reach = STICK_REACH * page.unit;
                let is_on_dash = dash_button(page).contains(at / page.unit);
                self.with_pointer(|devices| devices.put_finger(id, at, reach, is_on_dash));
            }
            TouchPhase::Down if pointer.is_none() => self.point_with(Some(id), at),
            TouchPhase::Down => {}
            TouchPhase::Moved if pointer == Some(id) => self.take(Event::PointerMoved(at)),
            TouchPhase::Moved => self.with_pointer(|devices| devices.slide_finger(id, at)),
            TouchPhase::Up if pointer == Some(id) => self.point_with(None, at),
            TouchPhase::Up => self.with_pointer(|devices| devices.lift_finger(id)),
        }
        self.start_if_active();
    }

    /// Presses the pointer's button with a finger, or with `None` lets it go.
    fn point_with(&mut self, finger: Option<u64>, at: Vec2) {
        self.devices.fingers.get_or_insert_default().pointer = finger;
        self.take(Event::PointerMoved(at));
        self.take(Event::PointerButton { button: Button::Primary, down: finger.is_some() });
    }

    /// Acts on the devices of a lone player, and on those of whoever has the mouse in company.
    pub(super) fn with_pointer(&mut self, act: impl Fn(&mut Devices)) {
        act(&mut self.devices);
        self.party.with_controller(Controller::Mouse, act);
    }
}
