//! Records a run while it is played.

use std::sync::Arc;

use sim_core::{Input, Outcome, Turn, World};

use super::{CHECKPOINT_TICKS, Replay, Summary, Turns};
use crate::LoadedLevel;

/// Ten minutes, so that an ordinary run never waits for the recording to grow.
const RESERVED_TICKS: usize = 600 * CHECKPOINT_TICKS as usize;

/// Makes a [`Replay`] of a run.
///
/// ```
/// # use plinkton_formats::{LevelSource, Recorder, Replay, STARTER_LEVEL};
/// # use sim_core::{Input, Setup, World};
/// let loaded = LevelSource::from_text("starter.toml", STARTER_LEVEL).load()?;
/// let mut world = World::new(loaded.level.clone(), Setup::new(7))?;
/// let mut recorder = Recorder::new(&loaded, &world);
/// for _ in 0..200 {
///     world.tick(Input::default());
///     recorder.record(Input::default(), &world);
/// }
/// let file = recorder.finish(&world).to_bytes();
/// assert_eq!(Replay::from_bytes(&file)?.verify()?.hash(), world.hash());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Recorder {
    replay: Replay,
}

impl Recorder {
    /// Starts recording a `world` of `level` that is at tick 0.
    pub fn new(level: &LoadedLevel, world: &World) -> Self {
        let setup = world.setup();
        let summary = Summary {
            level: level.level.name.clone(),
            key: level.level.name.clone(),
            ticks: 0,
            decided_at: None,
            score: world.score(),
            outcome: world.outcome(),
            assisted: setup.invulnerable,
            together: world.present_players().count() > 1,
        };
        let mut checkpoints = Vec::with_capacity(RESERVED_TICKS / CHECKPOINT_TICKS as usize + 1);
        checkpoints.push(world.hash());
        let turns = Arc::new(Turns::with_capacity(RESERVED_TICKS));
        let checkpoints = Arc::new(checkpoints);
        Self { replay: Replay { level: level.clone(), setup, summary, turns, checkpoints, end_hash: None } }
    }

    /// Goes on from the end of a replay, with the world that [`Replay::verify`] gives.
    pub fn resuming(replay: Replay) -> Self {
        Self { replay: Replay { end_hash: None, ..replay } }
    }

    /// Sets what the run competes under: the shelf keeps the best of each key. By default it is the level's name.
    #[must_use]
    pub fn filed_under(mut self, key: &str) -> Self {
        self.replay.summary.key = crate::text::clipped(key, 300);
        self
    }

    /// How the run stands so far.
    pub fn summary(&self) -> &Summary {
        &self.replay.summary
    }

    /// Marks the run as assisted, for an assist that the world does not know of, such as a slower game.
    pub fn mark_assisted(&mut self) {
        self.replay.summary.assisted = true;
    }

    /// Records the tick that `world` has just taken with `input`. Ticks past [`Replay::MAX_TICKS`] are left out.
    pub fn record(&mut self, input: Input, world: &World) {
        self.record_turn(input.into(), world);
    }

    /// Records the tick that `world` has just taken with `turn`. A recording ends before its 2,001st command.
    pub fn record_turn(&mut self, turn: Turn, world: &World) {
        let Replay { summary, turns, checkpoints, .. } = &mut self.replay;
        if world.ticks() != summary.ticks + 1 || !turns.has_room_for(&turn) {
            return;
        }
        summary.ticks = world.ticks();
        summary.score = world.score();
        summary.outcome = world.outcome();
        summary.together |= world.present_players().count() > 1;
        if summary.outcome != Outcome::Playing {
            summary.decided_at.get_or_insert(summary.ticks);
        }
        Arc::make_mut(turns).push(turn);
        if summary.ticks.is_multiple_of(CHECKPOINT_TICKS) {
            Arc::make_mut(checkpoints).push(world.hash());
        }
    }

    /// The run so far, ending with the state of `world`. Recording may go on afterwards.
    pub fn finish(&self, world: &World) -> Replay {
        let end_hash = (world.ticks() == self.replay.summary.ticks).then(|| world.hash());
        Replay { end_hash, ..self.replay.clone() }
    }

    /// The run so far, when its world is lost, as after a panic. With the input of a tick that never ended,
    /// playing the replay runs into the same fault.
    pub fn broken_off(&self, unfinished: Option<Input>) -> Replay {
        self.broken_off_in(unfinished.map(Turn::from))
    }

    /// The same, with every player's part of that tick.
    pub fn broken_off_in(&self, unfinished: Option<Turn>) -> Replay {
        let mut replay = self.replay.clone();
        if let Some(turn) = unfinished.filter(|turn| replay.turns.has_room_for(turn)) {
            replay.summary.ticks += 1;
            Arc::make_mut(&mut replay.turns).push(turn);
            // That tick has no hash, but its place in the file has to be filled.
            Arc::make_mut(&mut replay.checkpoints)
                .resize((replay.summary.ticks / CHECKPOINT_TICKS) as usize + 1, 0);
        }
        replay
    }
}
