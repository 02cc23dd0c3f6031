//! Running without a window: the commands `simulate` and `verify`.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use plinkton_formats::{LoadedLevel, Playback, Recorder, Replay};
use plinkton_pilot::{Crew, Picks, Skill};
use sim_core::{Setup, Turn, World};

use crate::cli::{PicksChoice, PilotChoice, Piloted, Simulate};
use crate::report::Journal;
use crate::{ensure_writable, levels, shown};

/// Whoever plays a level: the autopilot, or nobody.
pub(crate) struct Driver(Option<Crew>);

impl Driver {
    /// The next turn, until `ticks` or the end of the level.
    pub(crate) fn next_turn(&mut self, world: &World, ticks: u64) -> Option<Turn> {
        let goes_on = world.ticks() < ticks && !world.is_over();
        goes_on.then(|| self.0.as_mut().map(|crew| crew.turn(world)).unwrap_or_default())
    }
}

pub(crate) fn start(args: &Piloted) -> Result<(LoadedLevel, World, Driver)> {
    let loaded = levels::load_mutated(&args.level, args.seed, &args.mutations)?;
    let players = args.players.map_or(1 + usize::from(loaded.level.versus.is_some()), usize::from);
    let mut setup = Setup::new(args.seed.unwrap_or(loaded.level.seed)).with_players(players);
    setup.player = args.pilot != PilotChoice::None;
    let skill = match args.pilot {
        PilotChoice::None | PilotChoice::Idle => None,
        PilotChoice::Auto => Some(Skill::Expert),
        PilotChoice::Human => Some(Skill::HumanLike),
        PilotChoice::Novice => Some(Skill::Novice),
    };
    let picks = match args.picks {
        PicksChoice::None => Picks::None,
        PicksChoice::Random => Picks::Random,
        PicksChoice::Best => Picks::Best,
    };
    let world = levels::start(&loaded, setup)?;
    Ok((
        loaded,
        world,
        Driver(skill.map(|skill| Crew::new(&vec![skill; players], setup.seed).picking(picks))),
    ))
}

pub(crate) fn run(args: &Simulate) -> Result<()> {
    if let Some(path) = &args.record {
        ensure!(args.ticks <= Replay::MAX_TICKS, "a replay holds at most {} ticks", Replay::MAX_TICKS);
        let level = levels::file_of(&args.piloted.level).and_then(|file| file.canonicalize().ok());
        let is_level = path.canonicalize().is_ok_and(|path| Some(path) == level);
        ensure!(!is_level, "--record would overwrite the level; choose another name");
        ensure_writable(path)?;
    }
    let threads = rayon::ThreadPoolBuilder::new().num_threads(args.threads.unwrap_or(0).into());
    threads.build().context("cannot start threads")?.install(|| {
        let (loaded, mut world, mut driver) = start(&args.piloted)?;
        let mut journal = Journal::new(args.json);
        let mut recording = args.record.as_ref().map(|path| (path, Recorder::new(&loaded, &world)));
        let ticks = args.ticks * if args.are_ticks_default && world.descent().is_some() { 6 } else { 1 };
        while let Some(turn) = driver.next_turn(&world, ticks) {
            world.play(turn);
            journal.note(&world);
            if let Some((_, recorder)) = &mut recording {
                recorder.record_turn(turn, &world);
            }
        }
        if let Some((path, recorder)) = recording {
            recorder.finish(&world).save(path).with_context(|| format!("cannot save {}", shown(path)))?;
        }
        Ok(journal.print(&world)?)
    })
}

pub(crate) fn open_replay(path: &Path) -> Result<Replay> {
    Replay::open(path).with_context(|| shown(path))
}

pub(crate) fn verify(path: &Path, json: bool) -> Result<()> {
    let mut playback = Playback::new(open_replay(path)?).with_context(|| shown(path))?;
    let mut journal = Journal::new(json);
    while playback.step().with_context(|| shown(path))? {
        journal.note(playback.world());
    }
    Ok(journal.print(playback.world())?)
}
