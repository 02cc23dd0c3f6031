//! All that is worked out from a document's text. A large level takes a while, so this is done as a job.

mod figures;
mod findings;
mod mend;

use std::path::PathBuf;
use std::sync::Arc;

pub(crate) use figures::{Figure, Mark, union};
pub(crate) use findings::Finding;
use plinkton_formats::{Digest, LevelSource, LoadedLevel};
use render_api::Font;
use sim_core::level::{Level, Severity};
use sim_core::{Setup, StartError, World};

use crate::draft::Thing;

/// What a sketch is made from.
#[derive(Clone, Debug)]
pub(crate) struct Sitting {
    pub(crate) text: String,
    pub(crate) pictures: Option<PathBuf>,
    pub(crate) room: Option<usize>,
    pub(crate) counts: [usize; 3],
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Sketch {
    /// Of the text, with the room. It tells whether what the pilots found still holds.
    pub(crate) of: Option<(Digest, Option<usize>)>,
    /// The level or the room, as far as it could be read.
    pub(crate) level: Arc<Level>,
    /// The same, if nothing is wrong with it.
    pub(crate) playable: Option<LoadedLevel>,
    /// Those of the draft. Once they differ, a figure's number may be another thing's.
    pub(crate) counts: [usize; 3],
    /// In the order of their things.
    pub(crate) figures: Vec<Figure>,
    /// The table of each of the level's walls.
    pub(crate) wall_tables: Vec<usize>,
    pub(crate) findings: Vec<Finding>,
}

impl Sketch {
    /// With its world at the start. What is wrong with the level is left out of that, so that the rest shows.
    pub(crate) fn new(
        Sitting { text, pictures, room, counts }: Sitting,
        font: &Font,
    ) -> (Self, Option<World>) {
        let source = LevelSource::from_text("level.toml", &text);
        let source = pictures.as_deref().into_iter().fold(source, LevelSource::with_images_from);
        let mut survey = source.survey();
        let room_level = room.map(|room| survey.level.rooms.get(room).map(|room| room.level.clone()));
        let level = room_level.map_or(survey.level, Option::unwrap_or_default);
        let wall_tables = survey.wall_tables.get_mut(room.map_or(0, |room| room + 1));
        let wall_tables = wall_tables.map(std::mem::take).unwrap_or_default();

        let started = World::new(level.clone(), Setup::new(level.seed));
        let mut reports =
            vec![survey.loaded.as_ref().map_or_else(Clone::clone, |loaded| loaded.warnings.clone())];
        // Whether there is room for every body shows only now.
        let crowded = match &started {
            Err(StartError::Level(problem)) if survey.loaded.is_ok() => Some(problem),
            _ => None,
        };
        reports.extend((!text.is_ascii()).then(|| source.lacking_letters(|letter| font.has(letter))));
        let mut findings = findings::locate(source.text(), &reports);
        findings.extend(crowded.map(|problem| Finding::of(problem, room, &wall_tables)));
        findings.sort_by_key(|finding| finding.severity != Severity::Error);

        let mut playable = survey.loaded.ok().filter(|_| started.is_ok());
        playable.iter_mut().for_each(|loaded| loaded.level = level.clone());
        let world = started.ok().or_else(|| mend::start(&level));
        let figures = figures::draw(&level, &wall_tables, world.as_ref());
        let of = Some((Digest::of(text.as_bytes()), room));
        (Self { of, counts, level, playable, figures, wall_tables, findings }, world)
    }

    pub(crate) fn figure(&self, thing: Thing) -> Option<&Figure> {
        self.figures
            .binary_search_by_key(&thing, |figure| figure.thing)
            .ok()
            .map(|index| &self.figures[index])
    }

    pub(crate) fn findings_in(&self, room: Option<usize>) -> impl Iterator<Item = &Finding> {
        self.findings.iter().filter(move |finding| finding.room == room)
    }
}
