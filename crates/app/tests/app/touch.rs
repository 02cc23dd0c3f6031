//! Playing with fingers.

use plinkton_app::{Event, Role, Screen, TouchPhase};
use render_api::Vec2;
use sim_core::Dash;

use crate::{Device, START, User, open_water};

impl User {
    fn touch(&mut self, id: u64, phase: TouchPhase, at: [f32; 2]) {
        self.send(Event::Touch { id, phase, at: at.into() });
    }

    fn tap_with_finger(&mut self, label: &str) {
        let area = self.area(Role::Control, label);
        for phase in [TouchPhase::Down, TouchPhase::Up] {
            self.touch(9, phase, area.min.midpoint(area.max).into());
        }
    }
}

#[test]
fn a_thumb_steers_from_wherever_it_lands_and_does_not_dash() {
    let mut user = User::playing(Device::Mouse, open_water());
    user.touch(1, TouchPhase::Down, [200.0, 600.0]);
    user.wait(0.5);
    assert_eq!((user.player().at(), user.player().dash()), (START, Dash::Ready));
    user.touch(1, TouchPhase::Moved, [600.0, 600.0]);
    user.wait(0.5);
    assert!(user.player().velocity().normalize().dot(Vec2::X) > 0.99);
    // The stick has come along, so a short slide turns it round.
    user.touch(1, TouchPhase::Moved, [440.0, 600.0]);
    user.wait(0.5);
    assert!(user.player().velocity().x < 0.0);
    user.touch(1, TouchPhase::Up, [440.0, 600.0]);
    user.wait(3.0);
    assert!(user.player().velocity().length() < 1.0);
}

#[test]
fn a_second_finger_or_the_button_aims_and_lifting_it_dashes() {
    for (is_steering, at) in [(true, [640.0, 100.0]), (false, [1140.0, 470.0])] {
        let mut user = User::playing(Device::Mouse, open_water());
        if is_steering {
            user.touch(1, TouchPhase::Down, [200.0, 600.0]);
            user.touch(1, TouchPhase::Moved, [200.0, 500.0]);
        }
        user.touch(2, TouchPhase::Down, at);
        user.send(Event::PointerMoved(at.into()));
        user.wait(0.3);
        assert_eq!(user.player().dash(), Dash::Aiming);
        user.touch(2, TouchPhase::Up, at);
        user.wait(0.1);
        assert!(user.player().velocity().length() > 500.0);
    }
}

#[test]
fn menus_are_tapped_and_hints_speak_of_fingers_until_a_mouse_comes_back() {
    let mut user = User::new(Device::Mouse);
    user.tap_with_finger("Play");
    user.wait(0.5);
    let says = |user: &User, words: &str| user.frame.texts().any(|text| text.string.contains(words));
    assert!(says(&user, "a sliding thumb") && user.shows("Dash"));
    user.tap_with_finger("Pause");
    assert!(user.screen() == Screen::Pause && !user.shows("Right click"));
    user.tap_with_finger("Resume");
    user.wait(0.5);
    assert_eq!(user.player().velocity(), Vec2::ZERO);
    user.send(Event::PointerMoved(Vec2::splat(300.0)));
    assert!(says(&user, "the mouse") && !user.shows("Dash"));
}
