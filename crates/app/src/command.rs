//! What controls do.

use plinkton_formats::Action;

use crate::Screen;
use crate::input::Device;
use crate::options::{Setting, Tab};

/// What choosing a control does. It is also the control's identity, which outlasts each frame's layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Open(Screen),
    Back,
    Quit,
    /// Start the campaign's level with this index.
    Stage(usize),
    Endless,
    Daily,
    Pause,
    Retry,
    /// Leave the run for the title or the map.
    Leave(Screen),
    WatchRun,
    /// Go to this chapter, tab or sheet of replays.
    Section(usize),
    Set(Setting),
    Rebind(Device, Action),
    ResetBindings(Device),
    /// Open the replay with this index on the shelf.
    Shelved(usize),
    PlayOrPause,
    Slower,
    Faster,
}

impl From<Tab> for Command {
    fn from(tab: Tab) -> Self {
        Self::Section(tab as usize)
    }
}
