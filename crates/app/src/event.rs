//! What the devices tell the app.

use glam::Vec2;

/// Something that the player did.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event<'a> {
    /// A key went down or up. Only the editor heeds repeats of a key that is held.
    Key {
        /// Its place on the keyboard, as the settings and the W3C's `code` spell it: `KeyW`, `ArrowUp`, `F2`.
        name: &'a str,
        /// The character that it types in the player's layout, or empty if it types none.
        label: &'a str,
        /// Whether it is now down.
        down: bool,
    },
    /// The pointer is now here, in physical pixels from the frame's top left corner.
    PointerMoved(Vec2),
    /// A button of the pointer went down or up.
    PointerButton {
        /// Which.
        button: Button,
        /// Whether it is now down.
        down: bool,
    },
    /// The wheel turned by this many lines; positive is up, as in winit.
    Wheel(f32),
    /// A gamepad's button went down or up.
    PadButton {
        /// As the settings spell it: `South`, `DPadUp`, `Start`.
        name: &'a str,
        /// Whether it is now down.
        down: bool,
    },
    /// The left stick is now here, with no dead zone applied: each axis from −1 to 1, and **y down**.
    Stick(Vec2),
    /// A gamepad was unplugged.
    PadRemoved,
    /// One gamepad of several did something. The three events above are those of pad 0.
    Pad {
        /// What tells it from the others. A pad that is plugged in again should have the number that it had.
        id: usize,
        /// What it did.
        input: PadInput<'a>,
    },
    /// A finger on the screen did something. In menus it is the pointer. In play one steers, and a second dashes.
    Touch {
        /// What tells it from other fingers, until it is lifted.
        id: u64,
        /// What it did.
        phase: TouchPhase,
        /// Where it is, in physical pixels from the frame's top left corner.
        at: Vec2,
    },
    /// The window lost the focus, or was hidden.
    FocusLost,
    /// These are now held. Only the editor heeds this and the events below.
    Modifiers {
        /// Shift.
        shift: bool,
        /// Ctrl, or on a Mac Cmd.
        command: bool,
        /// Alt, or on a Mac Option.
        alt: bool,
    },
    /// A key typed this text.
    Typed(&'a str),
    /// An input method has this so far.
    Composing(&'a str),
    /// An input method settled on this.
    Composed(&'a str),
    /// The clipboard's text, in answer to [`Request::Paste`](crate::Request::Paste).
    Pasted(&'a str),
}

/// What a finger did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TouchPhase {
    /// It came down.
    Down,
    /// It slid.
    Moved,
    /// It was lifted, or the system took it for a gesture.
    Up,
}

/// What one gamepad did.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum PadInput<'a> {
    /// As for [`Event::PadButton`].
    Button {
        /// As the settings spell it.
        name: &'a str,
        /// Whether it is now down.
        down: bool,
    },
    /// As for [`Event::Stick`].
    Stick(Vec2),
    /// It was plugged in.
    Plugged,
    /// It was unplugged.
    Removed,
}

/// A button of the pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Button {
    /// The left one: it chooses, and dashes.
    Primary,
    /// The right one: it goes back, and pauses unless it is bound.
    Secondary,
    /// The wheel, pressed.
    Middle,
    /// The nearer of the side buttons. It does what the right one does, unless it is bound.
    Back,
    /// The further of the side buttons.
    Forward,
}
