//! The words shown in play.

/// What stands for `{move}` in a hint when no device is in use.
pub const MOVE_BY_MOUSE: &str = "the mouse";
/// What stands for `{dash}` in a hint when no device is in use.
pub const DASH_BY_MOUSE: &str = "the left button";

/// Under the count of bites.
pub const EAT: &str = "EAT";
/// Under the count of shatters.
pub const SHATTER: &str = "SHATTER";
/// Under the time still to be survived.
pub const SURVIVE: &str = "SURVIVE";
/// Under the time to the limit.
pub const TIME_LEFT: &str = "TIME LEFT";
/// Under the time played.
pub const TIME: &str = "TIME";
/// Before the multiplier.
pub const RUN: &str = "run";
/// Before the points of a shatter.
pub const SHATTERED: &str = "shatter";
/// Between the thousands of a number.
pub const THOUSANDS: char = ',';

/// The labels of the diagnostic overlay.
pub mod debug {
    /// Before the time of a frame.
    pub const FRAME: &str = "frame";
    /// Before the time of a tick.
    pub const TICK: &str = "tick";
    /// Before the count of the play layer.
    pub const BODIES: &str = "bodies";
    /// Before the count of the other layers.
    pub const SCENERY: &str = "scenery";
    /// Before the count of the walls' parts.
    pub const WALLS: &str = "walls";
    /// Before the count of the frame's sprites.
    pub const SPRITES: &str = "sprites";
    /// Before the count of the last tick's events.
    pub const EVENTS: &str = "events";
}
