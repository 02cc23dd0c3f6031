//! What is behind the menus: a world played by the player, by a recording, or by the autopilot.

mod attract;
mod bots;
mod course;
mod demo;
mod descent;
mod ghost;
mod index;
mod late;
mod run;
mod series;
mod show;
mod viewer;

pub(crate) use attract::Attract;
pub(crate) use course::Course;
pub(crate) use demo::Demo;
pub(crate) use descent::Resumed;
pub use descent::bites;
pub(crate) use ghost::Ghost;
pub use index::Indexer;
pub(crate) use index::{Indexed, Kind as MarkKind};
pub use late::fast_forward;
use plinkton_text::Phrasebook;
pub(crate) use run::{Origin, Run, Verdict, counts_as_best};
pub(crate) use series::Series;
pub use show::Show;
pub(crate) use viewer::Viewer;

#[derive(Default)]
pub(crate) enum Mode {
    /// Nothing yet: the autopilot starts only when it is about to be seen.
    #[default]
    Idle,
    Attract(Box<Attract>),
    Playing(Box<Run>),
    /// A replay, over the mode that it goes back to.
    Watching(Box<Viewer>, Box<Mode>),
}

impl Mode {
    /// The world that moves on screen.
    pub(crate) fn show(&self) -> Option<&Show> {
        match self {
            Self::Idle => None,
            Self::Attract(attract) => Some(&attract.show),
            Self::Playing(run) => Some(&run.show),
            Self::Watching(viewer, _) => Some(&viewer.show),
        }
    }

    /// The same, unless it is only there for show.
    pub(crate) fn followed(&self) -> Option<&Show> {
        self.show().filter(|_| !matches!(self, Self::Attract(_)))
    }

    /// The player's run, also while its replay is watched.
    pub(crate) fn run(&self) -> Option<&Run> {
        match self {
            Self::Playing(run) => Some(run),
            Self::Watching(_, beneath) => beneath.run(),
            Self::Idle | Self::Attract(_) => None,
        }
    }

    /// What translates the words of the level that is played.
    pub(crate) fn phrasebook(&self) -> &Phrasebook {
        self.run().and_then(|run| run.place.as_ref()).map_or(Phrasebook::BUILT_IN, |place| &place.phrasebook)
    }

    pub(crate) fn run_mut(&mut self) -> Option<&mut Run> {
        match self {
            Self::Playing(run) => Some(run),
            Self::Watching(_, beneath) => beneath.run_mut(),
            Self::Idle | Self::Attract(_) => None,
        }
    }

    pub(crate) fn viewer(&self) -> Option<&Viewer> {
        if let Self::Watching(viewer, _) = self { Some(viewer) } else { None }
    }

    pub(crate) fn viewer_mut(&mut self) -> Option<&mut Viewer> {
        if let Self::Watching(viewer, _) = self { Some(viewer) } else { None }
    }

    pub(crate) fn watch(&mut self, viewer: Viewer) {
        self.stop_watching();
        *self = Self::Watching(viewer.into(), std::mem::take(self).into());
    }

    pub(crate) fn stop_watching(&mut self) {
        if let Self::Watching(_, beneath) = self {
            *self = std::mem::take(beneath);
        }
    }
}
