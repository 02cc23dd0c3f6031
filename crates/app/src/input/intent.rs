//! The controls of menus. They are fixed, so no rebinding can put a menu out of reach.

use glam::Vec2;
use plinkton_formats::Action;

use super::{ControlId, Device};
use crate::command::Command;

const REPEAT_DELAY: f32 = 0.38;
const REPEAT_INTERVAL: f32 = 0.09;
/// The stick counts as a press beyond the first of these, and as let go within the second.
const STICK_PRESS: f32 = 0.65;
const STICK_RELEASE: f32 = 0.45;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub(crate) const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub(crate) fn of(action: Action) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.action() == action)
    }

    pub(crate) fn action(self) -> Action {
        [Action::Up, Action::Down, Action::Left, Action::Right][self as usize]
    }

    pub(crate) fn vector(self) -> Vec2 {
        [Vec2::NEG_Y, Vec2::Y, Vec2::NEG_X, Vec2::X][self as usize]
    }

    pub(crate) fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }

    /// 1 for down and right, −1 for up and left.
    pub(crate) fn sign(self) -> isize {
        self.vector().element_sum() as isize
    }
}

/// What the player means by an event, apart from steering.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Intent<'a> {
    Move(Direction),
    Accept,
    Back,
    /// To the next or the previous chapter, tab or sheet.
    Turn(isize),
    /// To the next or the previous frame of a replay, or mark.
    Step(isize),
    Skip(isize),
    Pause,
    Retry,
    /// The pointer has moved.
    Point,
    /// Its first button went down, or up.
    Press,
    Release,
    /// The wheel turned by this many lines.
    Wheel(f32),
    /// This control was pressed while a screen listened for one.
    Control(Device, &'a str),
    /// A control with the same job on every screen.
    Anywhere(Command),
    /// No word of releases will come, as when the window has lost the focus.
    LetGo,
}

impl Intent<'_> {
    /// Of a key or a button, with what it is bound to in play.
    pub(crate) fn of(name: &str, bound: Option<Action>) -> Option<Self> {
        let is_spare = matches!(bound, None | Some(Action::Dash));
        Some(match name {
            "ArrowUp" | "DPadUp" => Self::Move(Direction::Up),
            "ArrowDown" | "DPadDown" => Self::Move(Direction::Down),
            "ArrowLeft" | "DPadLeft" => Self::Move(Direction::Left),
            "ArrowRight" | "DPadRight" => Self::Move(Direction::Right),
            "Enter" | "NumpadEnter" | "Space" | "South" => Self::Accept,
            "Escape" | "Backspace" | "East" => Self::Back,
            "Start" => Self::Pause,
            "PageDown" | "Tab" | "RightTrigger" => Self::Turn(1),
            "PageUp" | "LeftTrigger" => Self::Turn(-1),
            "Comma" | "LeftTrigger2" if is_spare => Self::Step(-1),
            "Period" | "RightTrigger2" if is_spare => Self::Step(1),
            "BracketLeft" if is_spare => Self::Skip(-1),
            "BracketRight" | "West" if is_spare => Self::Skip(1),
            _ => match bound? {
                Action::Pause => Self::Pause,
                Action::Retry => Self::Retry,
                action => Self::Move(Direction::of(action)?),
            },
        })
    }
}

/// Repeats a direction that is held in a menu, alike for keys, the d-pad and the stick.
#[derive(Default)]
pub(crate) struct Repeat {
    /// The control, or `None` for the stick; its direction; and the seconds until it repeats.
    held: Option<(Option<ControlId>, Direction, f32)>,
    stick: Option<Direction>,
}

impl Repeat {
    pub(crate) fn start(&mut self, control: Option<ControlId>, direction: Direction) {
        self.held = Some((control, direction, REPEAT_DELAY));
    }

    pub(crate) fn release(&mut self, control: Option<ControlId>) {
        self.held.take_if(|(held, ..)| *held == control);
    }

    pub(crate) fn stop(&mut self) {
        self.held = None;
    }

    /// The direction that the stick has just been pushed in, if any.
    pub(crate) fn move_stick(&mut self, stick: Vec2) -> Option<Direction> {
        if self.stick.is_some_and(|held| stick.dot(held.vector()) > STICK_RELEASE) {
            return None;
        }
        self.release(None);
        self.stick = Direction::ALL.into_iter().find(|way| stick.dot(way.vector()) > STICK_PRESS);
        self.stick
    }

    pub(crate) fn advance(&mut self, seconds: f32) -> Option<Direction> {
        let (_, direction, wait) = self.held.as_mut()?;
        *wait -= seconds;
        (*wait <= 0.0).then(|| {
            *wait += REPEAT_INTERVAL;
            *direction
        })
    }
}
