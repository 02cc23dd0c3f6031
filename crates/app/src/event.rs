//! What the devices tell the app.

use glam::Vec2;

/// Something that the player did.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event<'a> {
    /// A key went down or up. Repeats of a key that is held are ignored.
    Key {
        /// Its place on the keyboard, as winit's `KeyCode` spells it: `KeyW`, `ArrowUp`, `F2`.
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
        /// As gilrs's `Button` spells it: `South`, `DPadUp`, `Start`.
        name: &'a str,
        /// Whether it is now down.
        down: bool,
    },
    /// The left stick is now here, with no dead zone applied: each axis from −1 to 1, and **y down**.
    Stick(Vec2),
    /// A gamepad was unplugged.
    PadRemoved,
    /// The window lost the focus, or was hidden.
    FocusLost,
}

/// A button of the pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Button {
    /// The left one: it chooses, and dashes.
    Primary,
    /// The right one: it goes back, and pauses.
    Secondary,
}
