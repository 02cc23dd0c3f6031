//! What controls do.

use std::path::PathBuf;

use audio_api::Sound;
use plinkton_campaign::{Arena, Species};
use plinkton_formats::{Action, Bindings};
use sim_core::Mutation;
use sim_core::level::Game;

use crate::dialog::FileDialog;
use crate::input::Device;
use crate::library::Job;
use crate::options::{Setting, Tab};
use crate::play::Course;
use crate::screens::library::Question;
use crate::{Medium, Screen};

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
    /// Start a Descent, or ask first if one is under way.
    Descend(Course),
    /// Start the one that was asked about.
    Replace,
    /// Go on with the saved one.
    Continue,
    Species(Species),
    Pressure(u8),
    /// Look at this one in the collection.
    Mutation(Mutation),
    /// Take a pearl or a door.
    Decide(sim_core::Command),
    Pause,
    Resume,
    Retry,
    /// Leave the run, and all that is open, for the title or a screen over it.
    Leave(Screen),
    WatchRun,
    StopWatching,
    /// Go to this chapter, tab or sheet of replays.
    Section(usize),
    Set(Setting),
    Rebind(Device, Action),
    ResetBindings(Device),
    /// Open the replay with this index on the shelf.
    Shelved(usize),
    /// Play the level of the replay that is shown.
    PlayWatched,
    /// Open the pack or the level with this index in the library.
    Tile(usize),
    /// Open the editor on whatever was left unsaved, or else on a new level.
    Editor,
    NewLevel,
    Install,
    /// These five are for the pack or the level whose page is open.
    Edit,
    Share,
    Remove,
    PlayLevel,
    Close,
    /// Give a question the answer with this index.
    Answer(usize),
    NextInPack,
    /// Install the level that is being played.
    AddToLibrary,
    /// Race the replay that is shown, or the best like the run that has ended.
    Race,
    RaceBest,
    /// Practise from the moment that is shown.
    TakeOver,
    /// The bar of a replay.
    Position,
    /// Go so many frames, marks or ticks through it.
    Step(isize),
    Skip(isize),
    Wind(i64),
    Export(Medium),
    CopyResult,
    CopyLink,
    OpenFile,
    Download(Download),
    /// The mouse takes this seat.
    Sit(usize),
    /// Free this seat, or give it the next bot.
    ChangeSeat(usize),
    /// Begin a match.
    Fight(Arena, Game),
    PlayOrPause,
    Slower,
    Faster,
    NextRenderer,
    ToggleDebug,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Download {
    Progress,
    Settings,
    /// The one that is shown.
    Replay,
}

impl From<Tab> for Command {
    fn from(tab: Tab) -> Self {
        Self::Section(tab as usize)
    }
}

/// What a screen makes of something that the player did. A screen changes only itself, and asks for the rest.
pub(crate) enum Reply {
    Nothing,
    /// Move the focus to this control.
    Focus(Command),
    /// Act as if this control had been chosen, with its sound.
    Choose(Command),
    /// Carry this out, in silence.
    Do(Command),
    /// Change a setting by so many steps.
    Adjust(Setting, isize),
    /// Put a slider at this share of its track.
    Slide(Setting, f32),
    /// Go to this share of a replay.
    Seek(f32),
    /// Give a device these bindings.
    Bind(Device, Bindings),
    /// The pointer's button is down on the water, and so aims a dash.
    HoldDash,
    Sound(Sound),
    Notify(&'static str),
    Library(Act),
}

/// What a page of the library asks for.
pub(crate) enum Act {
    OpenPack(String),
    OpenLevel(String),
    ChooseFile(FileDialog),
    ShareLevel(PathBuf),
    Edit(plinkton_editor::Subject),
    Question(Box<Question>),
    Ask(Job),
    /// Close the question, and have this done.
    Answer(Job),
}

impl From<Act> for Reply {
    fn from(act: Act) -> Self {
        Self::Library(act)
    }
}
