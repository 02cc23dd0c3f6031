//! What passes between the app and whoever runs it, apart from input, frames and sound.

use std::{fmt, path::PathBuf, time::Duration};

use plinkton_formats::{Progress, Replay, Settings, Summary};
use sim_core::{Outcome, Rect};

use crate::{Errand, Export, FileDialog, Indexer};

/// Something that the app cannot do itself. [`serve`](crate::serve) does all that concerns files.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Request {
    /// Save these settings.
    SaveSettings(Settings),
    /// Save this progress. Give what saving merged into it to [`App::merge_progress`](crate::App::merge_progress).
    SaveProgress(Progress),
    /// Put this run on the shelf of replays.
    Shelve(Box<Replay>),
    /// Answer with [`App::show_replays`](crate::App::show_replays), once earlier runs are shelved.
    ListReplays,
    /// Open this file, and answer with [`App::play_replay`](crate::App::play_replay).
    OpenReplay(PathBuf),
    /// Save the Descent so far in place of the one before, or with `None` remove that.
    SaveDescent(Option<Box<Replay>>),
    /// Look for a saved Descent. A host may serve this unasked when it starts, so that the title knows of one.
    LoadDescent,
    /// Play this Descent through to where it was saved, which can take a moment, for the player to go on from.
    ResumeDescent(Box<Replay>),
    /// Not offered: read or change the library of levels. Pass it to [`serve`](crate::serve).
    #[doc(hidden)]
    Library(Errand),
    /// Not offered: show a file dialog. [`serve`](crate::serve) answers that there is none.
    #[doc(hidden)]
    ChooseFile(FileDialog),
    /// Swap to the next renderer.
    NextRenderer,
    /// Close the game, once the earlier requests are done.
    Quit,
    /// Put this text on the clipboard.
    Copy(String),
    /// Answer with [`Event::Pasted`](crate::Event::Pasted).
    Paste,
    /// Not offered: the editor's reading, saving or thinking. Pass it to [`serve`](crate::serve).
    #[doc(hidden)]
    Editor(plinkton_editor::Job),
    /// Not offered: find the best run of the same kind as this, to race. Pass it to [`serve`](crate::serve).
    #[doc(hidden)]
    FindBest(Box<Summary>),
    /// Not offered: play a piece of a replay through. Pass it to [`serve`](crate::serve).
    #[doc(hidden)]
    Index(Box<Indexer>),
    /// Not offered: make a file of a run. [`serve`](crate::serve) can save a replay, and no picture or sound.
    #[doc(hidden)]
    Export(Box<Export>),
    /// Not offered: read a file of whatever kind. Pass it to [`serve`](crate::serve).
    #[doc(hidden)]
    Open(PathBuf),
    /// Not offered: put a save of this name among the downloads. Pass it to [`serve`](crate::serve).
    #[doc(hidden)]
    Download(&'static str, Vec<u8>),
}

impl Request {
    /// Not offered: whether it only takes thought. Such a request needs no storage, may be served beside others, and
    /// is not missed at the end.
    #[doc(hidden)]
    pub fn is_thought(&self) -> bool {
        matches!(self, Self::Index(_)) || matches!(self, Self::Editor(job) if !job.is_for_disk())
    }
}

/// What only the host can measure, for the overlay that F3 shows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnostics {
    /// The name of the renderer in use.
    pub renderer: String,
    /// What it draws with.
    pub adapter: String,
    /// How long the last frame took to build and draw.
    pub frame_time: Duration,
    /// How long the last [`App::update`](crate::App::update) took. The app divides it among the ticks it ran.
    pub update_time: Duration,
}

/// What fills the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Screen {
    /// The first screen.
    Title,
    /// The campaign's levels.
    Map,
    /// A run.
    Play,
    /// The menu over a run that waits.
    Pause,
    /// How a run ended.
    Results,
    /// The settings.
    Settings,
    /// The list of recorded runs.
    Replays,
    /// A recorded run being shown.
    Replay,
    /// The credits.
    Credits,
    /// The close of the campaign.
    Ending,
    /// Where a Descent is begun or continued.
    Descent,
    /// The mutations that have been found, and how to unlock the rest.
    Collection,
    /// The question before a new Descent replaces one that is under way.
    Replace,
    /// The mutations that a cleared room offers.
    Pearls,
    /// The rooms that may come next.
    Doors,
    /// The player's own and installed levels: the packs, one of them, or one level.
    Library,
    /// The question before levels are installed, replaced or removed.
    Question,
    /// The level editor. Its controls are no [`Element`]s, but their words are among a frame's texts.
    Editor,
    /// The four seats, to join, leave or give to a bot.
    Together,
    /// The choice of a game and an arena.
    Versus,
    /// The files that can be made of a run.
    Share,
    /// In a browser, opening files and downloading saves.
    Files,
}

/// Where the player is. As text it is the window's title, such as `Plinkton · First Light · Paused`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Status<'a> {
    /// The screen on top.
    pub screen: Screen,
    /// The name of the level that is being played or replayed.
    pub level: Option<&'a str>,
    /// Whether that run is waiting for the player.
    pub paused: bool,
    /// How that run stands.
    pub outcome: Option<Outcome>,
}

impl fmt::Display for Status<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use plinkton_text as words;
        let state = match (self.screen, self.outcome) {
            (Screen::Title, _) | (Screen::Play, None | Some(Outcome::Playing)) => None,
            (Screen::Play | Screen::Results, Some(Outcome::Won)) => Some(words::state_won()),
            (Screen::Play | Screen::Results, _) => Some(words::state_lost()),
            (Screen::Map, _) => Some(words::levels()),
            (Screen::Pause, _) => Some(words::paused()),
            (Screen::Settings, _) => Some(words::settings()),
            (Screen::Replays, _) => Some(words::replays()),
            (Screen::Replay, _) => Some(words::replay()),
            (Screen::Editor, _) => Some(words::editor()),
            (Screen::Credits, _) => Some(words::credits()),
            (Screen::Ending, _) => Some(words::ending()),
            (Screen::Descent, _) => Some(words::descent()),
            (Screen::Collection, _) => Some(words::collection()),
            (Screen::Replace, _) => Some(words::start_anew()),
            (Screen::Pearls, _) => Some(words::pearls()),
            (Screen::Library | Screen::Question, _) => Some(words::library()),
            (Screen::Doors, _) => Some(words::doors()),
            (Screen::Together, _) => Some(words::together()),
            (Screen::Versus, _) => Some(words::versus()),
            (Screen::Share, _) => Some(words::share_run()),
            (Screen::Files, _) => Some(words::files()),
        };
        f.write_str(words::game())?;
        if let Some([name, date]) = self.level.map(|name| words::Phrasebook::BUILT_IN.say_dated(name)) {
            write!(f, " · {name}{date}")?;
        }
        state.map_or(Ok(()), |state| write!(f, " · {state}"))
    }
}

/// One thing on the screen, as a test or a screen reader would want it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Element<'a> {
    /// What it is.
    pub role: Role,
    /// A control's name, or a text as it is shown.
    pub label: &'a str,
    /// What a control is set to, if anything.
    pub value: &'a str,
    /// Where it comes to rest, in pixels of the last frame.
    pub area: Rect,
    /// Whether it is the control that keys and gamepad act on.
    pub focused: bool,
}

/// The kinds of [`Element`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// It can be chosen or adjusted. Its words and pictures are elements of their own.
    Control,
    /// Words.
    Text,
    /// An icon, a medal, a slider's track or the like.
    Picture,
}
