//! Running without a window: the commands `simulate` and `verify`.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use plinkton_formats::{LoadedLevel, Playback, Recorder, Replay};
use plinkton_pilot::{Pilot, Skill};
use sim_core::{Input, Setup, World};

use crate::cli::{PilotChoice, Run, Simulate};
use crate::report::Journal;
use crate::{levels, shown};

/// A level and whoever plays it.
pub(crate) struct Flight {
    loaded: LoadedLevel,
    pub(crate) world: World,
    pilot: Option<Pilot>,
}

impl Flight {
    pub(crate) fn new(run: &Run) -> Result<Self> {
        let loaded = levels::load(&run.level, run.seed)?;
        let mut setup = Setup::new(run.seed.unwrap_or(loaded.level.seed));
        setup.player = run.pilot != PilotChoice::None;
        let skill = match run.pilot {
            PilotChoice::None | PilotChoice::Idle => None,
            PilotChoice::Auto => Some(Skill::Expert),
            PilotChoice::Human => Some(Skill::HumanLike),
        };
        let pilot = skill.map(|skill| Pilot::new(skill, setup.seed));
        Ok(Self { world: levels::start(&loaded, setup)?, loaded, pilot })
    }

    /// Plays until `ticks` or the end of the level, and shows `watch` each tick with its input.
    pub(crate) fn fly(&mut self, ticks: u64, mut watch: impl FnMut(Input, &World)) {
        while self.world.ticks() < ticks && !self.world.is_over() {
            let input = self.pilot.as_mut().map(|pilot| pilot.input(&self.world)).unwrap_or_default();
            self.world.tick(input);
            watch(input, &self.world);
        }
    }
}

pub(crate) fn run(args: &Simulate) -> Result<()> {
    if let Some(path) = &args.record {
        ensure!(args.ticks <= Replay::MAX_TICKS, "a replay holds at most {} ticks", Replay::MAX_TICKS);
        let is_level = path
            .canonicalize()
            .is_ok_and(|path| args.run.level.canonicalize().is_ok_and(|level| level == path));
        ensure!(!is_level, "--record would overwrite the level; choose another name");
    }
    let threads = rayon::ThreadPoolBuilder::new().num_threads(args.threads.unwrap_or(0).into());
    threads.build().context("cannot start threads")?.install(|| {
        let (mut flight, mut journal) = (Flight::new(&args.run)?, Journal::new(args.json));
        let mut recording =
            args.record.as_ref().map(|path| (path, Recorder::new(&flight.loaded, &flight.world)));
        flight.fly(args.ticks, |input, world| {
            journal.note(world);
            if let Some((_, recorder)) = &mut recording {
                recorder.record(input, world);
            }
        });
        if let Some((path, recorder)) = recording {
            recorder
                .finish(&flight.world)
                .save(path)
                .with_context(|| format!("cannot save {}", shown(path)))?;
        }
        Ok(journal.print(&flight.world)?)
    })
}

pub(crate) fn open_replay(path: &Path) -> Result<Replay> {
    Replay::open(path).with_context(|| shown(path))
}

pub(crate) fn verify(path: &Path, json: bool) -> Result<()> {
    let (mut playback, mut journal) =
        (Playback::new(open_replay(path)?).with_context(|| shown(path))?, Journal::new(json));
    while playback.step().with_context(|| shown(path))? {
        journal.note(playback.world());
    }
    Ok(journal.print(playback.world())?)
}
