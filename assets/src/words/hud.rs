//! The words shown in play.

/// What stands for `{move}` in a hint when no device is in use.
pub const MOVE_BY_MOUSE: &str = "the mouse";
/// What stands for `{dash}` in a hint when no device is in use.
pub const DASH_BY_MOUSE: &str = "the left button";
