//! Plinkton's window loop, gamepads and folders, for any renderer and sound back end.
