//! What a run of rooms adds to a run: its choices, and keeping its place.

use plinkton_formats::{Playback, Progress, Recorder, Replay, ReplayError};
use plinkton_scene::Art;
use sim_core::level::Room;
use sim_core::{Choice, Command, EventKind, Outcome, Turn, World};

use super::{Course, Origin, Run, Show};
use crate::Request;
use crate::outbox::Outbox;
use crate::profile::Profile;
use crate::unlocks::Unlock;

/// What the depths of all Descents in company are kept under. They unlock as any others do.
const TOGETHER: &str = "together";

/// A saved Descent, played through to where it was left.
#[derive(Debug)]
pub(crate) struct Resumed {
    pub(crate) saved: Replay,
    world: World,
    /// The radius of each, for the run's tune.
    bites: Vec<f32>,
}

impl Resumed {
    pub(crate) fn of(saved: Replay) -> Result<Self, ReplayError> {
        let mut playback = Playback::new(saved.clone())?;
        let mut bites = Vec::new();
        while playback.step()? {
            bites.extend(self::bites(playback.world()));
        }
        Ok(Self { saved, world: playback.world().clone(), bites })
    }
}

/// Not offered: the radius of each bite of the last tick, if the run keeps a tune. A scene recalls that from them.
#[doc(hidden)]
pub fn bites(world: &World) -> impl Iterator<Item = f32> {
    let has_tune = world.descent().is_some() || !world.organs().is_empty();
    world
        .events()
        .iter()
        .filter(move |event| has_tune && event.kind == EventKind::Collect)
        .map(|bite| bite.radius)
}

/// Seconds for which a cleared room is left to be seen, before its pearls.
pub(super) fn pause_after(room: &Room) -> f32 {
    if room.has_boss() { 2.5 } else { 0.3 }
}

impl Run {
    pub(crate) fn resumed(art: &Art, Resumed { saved, world, bites }: Resumed) -> Option<Self> {
        let origin = Origin::Descent(Course::of(&saved)?);
        let level = saved.level().clone();
        let is_assisted = saved.summary().assisted;
        let mut run = Self::of(origin, level, Show::new(art, world), Recorder::resuming(saved));
        run.is_assisted = is_assisted;
        run.show.scene.recall(&bites);
        Some(run)
    }

    /// Notes what is open already. A mutation that this run was begun without is still news at its end.
    pub(crate) fn note_unlocks(&mut self, progress: &Progress) {
        let offers = self.level.level.offers.as_ref().filter(|_| self.is_resumable());
        let is_old = |unlock: &Unlock| match unlock {
            Unlock::Mutation(mutation) => offers.is_none_or(|offers| offers.contains(mutation)),
            _ => true,
        };
        self.unlocked_before = Unlock::all_open(progress).filter(is_old).collect();
    }

    pub(crate) fn choice(&self) -> Option<Choice> {
        self.show.world.descent()?.choice()
    }

    pub(crate) fn is_ready_for_choice(&self) -> bool {
        let waiting = self.show.world.descent().filter(|descent| descent.choice().is_some());
        waiting.is_some_and(|descent| self.since_clear >= pause_after(descent.room()))
    }

    /// Whether leaving it now would leave it to be continued.
    pub(crate) fn is_resumable(&self) -> bool {
        matches!(self.origin, Origin::Descent(_)) && self.show.world.outcome() == Outcome::Playing
    }

    pub(crate) fn is_long_and_unsaved(&self) -> bool {
        let world = &self.show.world;
        matches!(self.origin, Origin::Custom)
            && world.descent().is_some()
            && world.outcome() == Outcome::Playing
    }

    /// Runs the one tick that carries a choice.
    pub(crate) fn decide(&mut self, command: Command, profile: &mut Profile, outbox: &mut Outbox) {
        let mut turn = Turn::default();
        turn.command = Some(command);
        self.tick(turn, false, &mut outbox.cues);
        self.since_clear = 0.0;
        self.keep_place(profile, outbox);
    }

    /// Saves a Descent as it stands, and what it has reached and found.
    pub(crate) fn keep_place(&self, profile: &mut Profile, outbox: &mut Outbox) {
        let world = &self.show.world;
        let (Origin::Descent(course), Some(descent)) = (self.origin, world.descent()) else { return };
        let progress = &mut profile.progress;
        let before = progress.clone();
        let name = if self.summary().together { TOGETHER.to_owned() } else { course.name() };
        progress.record_depth(&name, descent.depth(), descent.room().step);
        world.organs().iter().for_each(|organ| progress.record_found(organ.mutation.name()));
        outbox.requests.extend((*progress != before).then(|| Request::SaveProgress(progress.clone())));
        if self.is_resumable() {
            profile.save_descent(Some(self.recorder.finish(world)), outbox);
        }
    }
}
