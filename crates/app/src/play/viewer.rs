//! A recorded run being shown.

use audio_api::Cue;
use plinkton_formats::{Divergence, Replay, ReplayError};
use plinkton_scene::Art;
use sim_core::{TICK_RATE, World};

use super::Show;
use super::descent::pause_after;
use super::index::{Index, Indexer, work};

const SPEEDS: [f32; 5] = [0.25, 0.5, 1.0, 2.0, 4.0];
const USUAL_SPEED: usize = 2;
/// The ticks in a step: a sixtieth of a second.
const FRAME_TICKS: i64 = 2;
/// The [`work`] that seeking may do in one update. A longer way takes several, so that the window still answers.
const SEEKING_WORK: u64 = 2_000_000;
/// The last ticks of a seek are seen by the scene, so that it arrives with its wakes and its bursts.
const SEEN_TICKS: u64 = 48;

pub(crate) struct Viewer {
    pub(crate) replay: Replay,
    pub(crate) show: Show,
    pub(crate) index: Index,
    pub(crate) is_paused: bool,
    /// The tick that is being sought, and the world that is on its way there.
    sought: Option<u64>,
    runner: Option<World>,
    speed: usize,
    has_diverged: bool,
    /// Seconds that are left of the pause after a cleared room.
    held: f64,
}

impl Viewer {
    /// With the first piece of its index, for the host. `id` tells that from those of earlier viewers.
    pub(crate) fn new(art: &Art, replay: Replay, id: u64) -> Result<(Self, Indexer), ReplayError> {
        let start = replay.start()?;
        let (index, indexer) = Index::new(id, &replay, &start);
        let viewer = Self {
            replay,
            show: Show::new(art, start),
            index,
            is_paused: false,
            sought: None,
            runner: None,
            speed: USUAL_SPEED,
            has_diverged: false,
            held: 0.0,
        };
        Ok((viewer, indexer))
    }

    pub(crate) fn restart(&mut self, art: &Art) {
        self.show = Show::new(art, self.index.before(0).clone());
        self.is_paused = false;
        self.has_diverged = false;
        self.sought = None;
        self.runner = None;
        self.held = 0.0;
    }

    pub(crate) fn speed(&self) -> f32 {
        SPEEDS[self.speed]
    }

    pub(crate) fn change_speed(&mut self, steps: isize) {
        self.speed = self.speed.saturating_add_signed(steps).min(SPEEDS.len() - 1);
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.sought.is_none() && (self.has_diverged || self.replay.next_turn(&self.show.world).is_none())
    }

    pub(crate) fn is_running(&self) -> bool {
        !self.is_paused && !self.is_finished()
    }

    /// Whether a seek has taken more than one update.
    pub(crate) fn is_seeking(&self) -> bool {
        self.runner.is_some()
    }

    /// The tick that is shown, or is about to be.
    pub(crate) fn position(&self) -> u64 {
        self.sought.unwrap_or(self.show.world.ticks())
    }

    pub(crate) fn seek(&mut self, tick: u64) {
        self.sought = Some(tick.min(self.replay.summary().ticks));
        self.held = 0.0;
    }

    pub(crate) fn seek_by(&mut self, ticks: i64) {
        self.seek(self.position().saturating_add_signed(ticks));
    }

    pub(crate) fn step(&mut self, frames: isize) {
        self.is_paused = true;
        self.seek_by(frames as i64 * FRAME_TICKS);
    }

    /// To the next mark or the one before, or past the last to an end.
    pub(crate) fn skip(&mut self, way: isize) {
        let now = self.position();
        // While it runs, the mark that was only just left does not count as one before.
        let slack = if self.is_paused { 0 } else { u64::from(TICK_RATE) / 2 };
        let places = self.index.marks.iter().map(|mark| mark.lead_in());
        self.seek(if way > 0 {
            places.filter(|&place| place > now).min().unwrap_or(self.index.reach.max(now))
        } else {
            places.filter(|&place| place + slack < now).max().unwrap_or(0)
        });
    }

    /// Seeks or plays on, and stops where the run differs from its recording.
    pub(crate) fn advance(&mut self, seconds: f64, art: &Art, cues: &mut Vec<Cue>) -> Result<(), Divergence> {
        let outcome = match self.sought {
            Some(tick) => self.seek_on(tick, art),
            None => self.play_on(seconds, cues),
        };
        outcome.inspect_err(|_| {
            self.has_diverged = true;
            self.sought = None;
        })
    }

    fn seek_on(&mut self, tick: u64, art: &Art) -> Result<(), Divergence> {
        let affordable = (SEEKING_WORK / work(self.index.before(tick))).max(FRAME_TICKS as u64);
        let unseen = tick.saturating_sub(SEEN_TICKS.min(affordable));
        let runner = self.runner.take().filter(|runner| runner.ticks() <= unseen);
        if self.has_diverged || !(unseen..=tick).contains(&self.show.world.ticks()) {
            let shown = Some(&self.show.world).filter(|shown| !self.has_diverged && shown.ticks() <= unseen);
            let copy = self.index.before(unseen);
            let nearest = shown.filter(|shown| shown.ticks() > copy.ticks()).unwrap_or(copy);
            let mut world =
                runner.filter(|runner| runner.ticks() >= nearest.ticks()).unwrap_or_else(|| nearest.clone());
            let mut done = 0;
            while done < SEEKING_WORK && world.ticks() < unseen {
                done += work(&world);
                world.play(self.replay.next_turn(&world).unwrap_or_default());
                self.replay.check(&world)?;
            }
            if world.ticks() < unseen {
                self.runner = Some(world);
                return Ok(());
            }
            self.show = Show::new(art, world);
            self.show.scene.recall(&self.index.bites_until(unseen));
            self.has_diverged = false;
        }
        while self.show.world.ticks() < tick {
            self.show.step(self.replay.next_turn(&self.show.world).unwrap_or_default(), &mut Vec::new());
            self.replay.check(&self.show.world)?;
        }
        self.sought = None;
        Ok(())
    }

    fn play_on(&mut self, seconds: f64, cues: &mut Vec<Cue>) -> Result<(), Divergence> {
        let mut seconds = if self.is_paused { 0.0 } else { seconds * f64::from(self.speed()) };
        self.held -= seconds;
        while self.held <= 0.0 && !self.is_finished() && self.show.is_tick_due(&mut seconds) {
            let turn = self.replay.next_turn(&self.show.world).unwrap_or_default();
            self.show.tick(turn, cues);
            self.replay.check(&self.show.world)?;
            let cleared = self.show.world.descent().filter(|descent| descent.choice().is_some());
            self.held =
                cleared.filter(|_| turn.command.is_none()).map_or(0.0, |run| pause_after(run.room()).into());
        }
        // What is left over lets the last effects die away.
        self.show.scene.advance(seconds as f32);
        Ok(())
    }
}
