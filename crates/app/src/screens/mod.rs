//! The screens. To add one, name it in [`Screen`], write a file here that implements [`OpenScreen`], and give it a
//! line in [`open`].

mod chrome;
mod credits;
mod descent;
mod editor;
mod ending;
mod files;
pub(crate) mod library;
mod map;
mod overlays;
mod pause;
mod play;
mod preview;
mod replay;
mod replays;
mod results;
mod settings;
mod share;
mod title;
mod together;
mod trench;

use audio_api::{Cue, Mix};
pub(crate) use map::Map;
pub(crate) use overlays::draw_messages;
pub(crate) use play::{STICK_REACH, dash_button};
use plinkton_campaign::Date;
use plinkton_formats::pack::Entry;
use plinkton_formats::{Progress, Replay, Settings, Shelved};
use plinkton_scene::{Art, Colors};
pub(crate) use preview::miniature;
pub(crate) use results::medal_cues;
use sim_core::World;
pub(crate) use title::Title;
pub(crate) use together::{Together, Versus};

use crate::command::{Command, Reply};
use crate::input::{Audience, Devices, Intent, Party};
use crate::library::Catalog;
use crate::play::Mode;
use crate::profile::Profile;
use crate::ui::{Hush, Motion, Page, Painter};
use crate::{Screen, career};

pub(crate) fn open(screen: Screen, profile: &Profile, mode: &Mode, art: &Art) -> Box<dyn OpenScreen> {
    let rooms = mode.run().map(|run| &run.show).filter(|show| show.world.descent().is_some());
    let is_round = mode.run().is_some_and(|run| run.show.world.contest().is_some());
    match (screen, rooms) {
        (Screen::Title, _) => Box::new(Title),
        (Screen::Map, _) => Box::new(Map::above(career::next_stage(&profile.progress))),
        (Screen::Play, _) | (Screen::Pearls | Screen::Doors, None) => Box::new(play::Play),
        (Screen::Pause, _) => Box::new(pause::Pause),
        (Screen::Results, Some(_)) => Box::new(descent::Results),
        (Screen::Results, None) if is_round => Box::<together::RoundResults>::default(),
        (Screen::Results, None) => Box::new(results::Results),
        (Screen::Settings, _) => Box::<settings::SettingsScreen>::default(),
        (Screen::Replays, _) => Box::new(replays::Replays),
        (Screen::Replay, _) => Box::new(replay::ReplayScreen),
        (Screen::Library | Screen::Question, _) => Box::new(library::PacksPage::at("")),
        (Screen::Editor, _) => Box::new(editor::Editor),
        (Screen::Credits, _) => Box::new(credits::Credits),
        (Screen::Ending, _) => Box::<ending::Ending>::default(),
        (Screen::Descent, _) => Box::new(descent::Start::new(profile.course)),
        (Screen::Collection, _) => Box::new(descent::Collection::new(art)),
        (Screen::Replace, _) => Box::new(descent::Replace),
        (Screen::Together, _) => Box::new(Together),
        (Screen::Versus, _) => Box::new(Versus::new(Default::default())),
        (Screen::Share, _) => Box::new(share::Share),
        (Screen::Files, _) => Box::new(files::Files),
        (Screen::Pearls, Some(show)) => Box::new(descent::Pearls::new(art, &show.world)),
        (Screen::Doors, Some(show)) => Box::new(descent::Doors::new(art, show)),
    }
}

/// A screen, with whatever it remembers while it is open.
pub(crate) trait OpenScreen: Send + Sync + std::panic::UnwindSafe + std::panic::RefUnwindSafe {
    /// Fills an empty page. This happens afresh for each frame and each intent.
    fn lay_out(&self, view: &View, page: &mut Page);

    /// What an intent does here. `None` leaves it to the menu, which moves the focus and chooses controls.
    fn follow(&mut self, _: Intent, _: &View, _: &Page) -> Option<Reply> {
        None
    }

    /// What choosing a control does here. `None` leaves its command to the app.
    fn choose(&mut self, _: Command, _: &View, _: &Page) -> Option<Reply> {
        None
    }

    /// The focus has moved to this control.
    fn focused(&mut self, _: Command) {}

    /// Lets so many seconds pass.
    fn advance(&mut self, _: f32, _: &View) {}

    /// Takes the sound that has come due meanwhile.
    fn cue(&mut self) -> Option<Cue> {
        None
    }

    fn audience(&self) -> Audience {
        Audience::Menu
    }

    /// Whether the wheel turns it, as [`Intent::Turn`] does.
    fn scrolls(&self) -> bool {
        false
    }

    /// What lets its words be read over any level.
    fn hush(&self) -> Hush {
        Hush { dimming: 0.45, clearing: 0.96 }
    }

    fn opacity(&self, _: &View) -> f32 {
        1.0
    }

    /// What it shows in place of the mode's world.
    fn backdrop(&self) -> Option<&dyn Backdrop> {
        None
    }

    /// Draws what is no item of its page.
    fn draw_over(&self, _: &Page, _: &mut Painter<'_>) {}

    /// The levels of the library that are on its page, which the app then has the host read.
    fn shown_levels<'a>(&self, _: &View<'a>, _: &Page) -> Vec<&'a Entry> {
        Vec::new()
    }

    /// Draws what is no item of its page, and depends on the view.
    fn draw_pictures(&self, _: &View, _: &Page, _: &mut Painter<'_>) {}
}

/// Water and music that are a screen's own.
pub(crate) trait Backdrop {
    fn colors(&self) -> Colors;
    fn mix(&self) -> Mix;
    fn draw_behind(&self, art: &Art, page: &Page, painter: &mut Painter<'_>);
}

/// The parts of the app that the menu lends to its screens.
#[derive(Clone, Copy)]
pub(crate) struct Facts<'a> {
    pub(crate) profile: &'a Profile,
    pub(crate) today: Date,
    pub(crate) mode: &'a Mode,
    pub(crate) devices: &'a Devices,
    pub(crate) party: &'a Party,
}

/// All that a screen can see. It can change none of it.
pub(crate) struct View<'a> {
    settings: &'a Settings,
    progress: &'a Progress,
    /// The replays to list, once the host has answered.
    shelf: Option<&'a [Shelved]>,
    catalog: &'a Catalog,
    /// The Descent that is under way, and whether it is being played through to be continued.
    saved: Option<&'a Replay>,
    is_resuming: bool,
    is_in_browser: bool,
    today: Date,
    mode: &'a Mode,
    devices: &'a Devices,
    party: &'a Party,
    motion: &'a Motion,
    /// The control with the focus. During layout it is `None` until the player has moved it.
    chosen: Option<Command>,
}

impl<'a> Facts<'a> {
    pub(crate) fn view(self, motion: &'a Motion, chosen: Option<Command>) -> View<'a> {
        let Self {
            profile: Profile { settings, progress, shelf, catalog, descent, is_resuming, address, .. },
            today,
            mode,
            devices,
            party,
        } = self;
        View {
            settings,
            progress,
            shelf: shelf.as_deref(),
            catalog,
            saved: descent.as_ref(),
            is_resuming: *is_resuming,
            is_in_browser: address.is_some(),
            today,
            mode,
            devices,
            party,
            motion,
            chosen,
        }
    }
}

impl View<'_> {
    /// A level's name or description, in the player's language if there is a translation.
    fn say(&self, words: &str) -> String {
        self.mode.phrasebook().title(words)
    }

    /// The button that quits, where there is such a thing.
    fn quit_button(&self) -> Option<(&'static str, Command)> {
        (!self.is_in_browser).then(|| (plinkton_text::quit(), Command::Quit))
    }

    /// The world of the player's run.
    fn world(&self) -> Option<&World> {
        self.mode.run().map(|run| &run.show.world)
    }
}

/// The index so many steps on, if it is one of `count`.
fn step_within(index: usize, steps: isize, count: usize) -> Option<usize> {
    index.checked_add_signed(steps).filter(|next| *next < count)
}
