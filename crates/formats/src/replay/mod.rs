//! Recorded runs. A replay holds all that its run depended on, so it outlives its level and the game's balance.

mod container;
mod inputs;
mod playback;
mod recorder;
mod turns;

use std::{io, path::Path, sync::Arc};

pub use container::REPLAY_FORMAT;
pub(crate) use container::read_summary;
pub use playback::{Divergence, Playback};
use plinkton_text as text;
pub use recorder::Recorder;
use sim_core::{Input, Outcome, RulesError, Setup, StartError, TICK_RATE, Turn, World};
use turns::Turns;

use crate::{LoadedLevel, Report, files, printable};

/// Ticks between state hashes.
const CHECKPOINT_TICKS: u64 = TICK_RATE as u64;

/// Why a replay cannot be played.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// The file could not be read.
    #[error("{}", text::replay_unreadable(.0.to_string()))]
    Unreadable(io::Error),
    /// The file is something else.
    #[error("{}", text::not_a_replay())]
    NotAReplay,
    /// The file has this format, from a later release.
    #[error("{}", text::replay_newer(.0, REPLAY_FORMAT))]
    Newer(u32),
    /// The file was changed or cut short.
    #[error("{}", text::replay_damaged(.0))]
    Damaged(String),
    /// Its rules cannot be played by.
    #[error("{}", text::replay_unplayable(.0.to_string()))]
    Rules(RulesError),
    /// Its level has errors.
    #[error("{}", text::replay_level_broken(.0.brief().first()))]
    Level(Report),
    /// Its world cannot be started.
    #[error("{}", text::replay_not_started(printable(&.0.to_string())))]
    Start(StartError),
    /// It plays differently from how it was recorded.
    #[error(transparent)]
    Diverged(#[from] Divergence),
}

/// What a list of replays shows of one. All its text is safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// The name of the level.
    pub level: String,
    /// What the run competes under on the shelf: see [`Recorder::filed_under`].
    pub key: String,
    /// The length of the recording, with the explosions that follow a win.
    pub ticks: u64,
    /// The tick in which the run was won or lost, which is the time on the player's clock.
    pub decided_at: Option<u64>,
    /// The score at its end.
    pub score: u64,
    /// How it ended.
    pub outcome: Outcome,
    /// Whether an assist was on.
    pub assisted: bool,
    /// Whether it ever had more than one player.
    pub together: bool,
}

/// A recorded run. Cheap to clone.
#[derive(Clone, Debug)]
pub struct Replay {
    level: LoadedLevel,
    setup: Setup,
    summary: Summary,
    turns: Arc<Turns>,
    /// The state's hash at tick 0 and after each whole second.
    checkpoints: Arc<Vec<u64>>,
    /// The last state's hash, unless the recording was broken off.
    end_hash: Option<u64>,
}

impl Replay {
    /// The longest run that is recorded: twelve hours.
    pub const MAX_TICKS: u64 = 12 * 3600 * TICK_RATE as u64;

    /// Reads and checks a replay file.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, ReplayError> {
        let bytes = files::read_limited(path.as_ref(), container::MAX_FILE_BYTES);
        Self::from_bytes(&bytes.map_err(ReplayError::Unreadable)?)
    }

    /// Whether the file at `path` starts as a replay does, whatever its name.
    pub fn is_at(path: impl AsRef<Path>) -> bool {
        crate::fs::open(path.as_ref()).is_ok_and(container::starts_with_magic)
    }

    /// Reads and checks the contents of a replay file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReplayError> {
        container::decode(bytes)
    }

    /// The contents of a replay file.
    pub fn to_bytes(&self) -> Vec<u8> {
        container::encode(self)
    }

    /// Writes a replay file, whole or not at all.
    pub fn save(&self, path: impl AsRef<Path>) -> io::Result<()> {
        files::write_atomically(path, &self.to_bytes())
    }

    /// The level that was played.
    pub fn level(&self) -> &LoadedLevel {
        &self.level
    }

    /// The seed, rules and options that it was played with.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// How it went.
    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    /// The first player's input of each tick.
    pub fn inputs(&self) -> &[Input] {
        &self.turns.tracks[0]
    }

    /// Not offered: its commands, in order.
    #[doc(hidden)]
    pub fn commands(&self) -> impl Iterator<Item = sim_core::Command> {
        self.turns.commands.iter().map(|&(_, command)| command)
    }

    /// The world at tick 0. [`Playback`] does the rest, for a caller who need not own the world.
    pub fn start(&self) -> Result<World, ReplayError> {
        let world = World::new(self.level.level.clone(), self.setup).map_err(ReplayError::Start)?;
        self.check(&world)?;
        Ok(world)
    }

    /// What to give `world` for its next tick; `None` at the end of the recording.
    pub fn next_turn(&self, world: &World) -> Option<Turn> {
        self.turns.get(world.ticks())
    }

    /// The first player's part of [`next_turn`](Self::next_turn), which is all that a run of one player has.
    pub fn next_input(&self, world: &World) -> Option<Input> {
        self.next_turn(world).map(|turn| turn.inputs[0])
    }

    /// Compares `world` with what was recorded for its tick, if anything was. Call it after every tick.
    pub fn check(&self, world: &World) -> Result<(), Divergence> {
        let tick = world.ticks();
        let at_end = tick == self.summary.ticks;
        let checkpoint = self.checkpoints.get((tick / CHECKPOINT_TICKS) as usize);
        let checkpoint = checkpoint.filter(|_| tick.is_multiple_of(CHECKPOINT_TICKS));
        let mut hashes = checkpoint.into_iter().chain(self.end_hash.as_ref().filter(|_| at_end));
        let ends_as_told = (world.score(), world.outcome()) == (self.summary.score, self.summary.outcome);
        if hashes.all(|&hash| hash == world.hash()) && (ends_as_told || !at_end || self.end_hash.is_none()) {
            return Ok(());
        }
        let last_agreed = tick.checked_sub(1).map(|before| before - before % CHECKPOINT_TICKS);
        Err(Divergence { tick, last_agreed })
    }

    /// Plays the whole run and returns its last state, or says where it first differs from the recording.
    pub fn verify(&self) -> Result<World, ReplayError> {
        let mut playback = Playback::new(self.clone())?;
        while playback.step()? {}
        Ok(playback.into_world())
    }
}
