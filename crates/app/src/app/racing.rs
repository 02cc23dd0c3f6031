//! What can be done with a recorded run: racing it, taking it over and sharing it.

use plinkton_formats::Replay;
use plinkton_text as words;

use super::App;
use crate::play::{Ghost, Origin, Run};
use crate::share::{Gauge, Making};
use crate::{Export, Medium, Request, Screen};

impl App {
    /// Starts the level of a recorded run, with that run as a ghost to race. It is there again on each retry.
    pub fn race(&mut self, replay: Replay) {
        let is_same = |run: &Run| {
            run.level.source.text() == replay.level().source.text()
                && run.show.world.setup().seed == replay.setup().seed
                && run.has_replay()
                // Each retry of these is another level.
                && !matches!(run.origin, Origin::Endless | Origin::Descent(_))
        };
        let is_same = self.mode.run().is_some_and(is_same);
        self.set_ghost(replay.clone());
        if is_same { self.restart_run() } else { self.play_level_of(&replay) }
    }

    /// Not offered: the next run to start has this ghost, if its level has the same name.
    #[doc(hidden)]
    pub fn set_ghost(&mut self, replay: Replay) {
        self.next_ghost = Some(replay);
    }

    /// Not offered: races a replay that was dropped on its own level, and shows any other.
    #[doc(hidden)]
    pub fn drop_replay(&mut self, replay: Replay) {
        let is_its_level =
            |run: &Run| run.level.level.name == replay.level().level.name && !run.is_resumable();
        if self.menu.screen() != Screen::Replay
            && self.mode.run().is_some_and(is_its_level)
            && Ghost::can_be(&replay)
        {
            self.race(replay);
        } else if let Err(error) = self.play_replay(replay) {
            self.notify(&error.to_string());
        }
    }

    pub(super) fn haunt(&mut self, run: &mut Run) {
        let fits =
            |replay: &Replay| replay.level().level.name == run.level.level.name && Ghost::can_be(replay);
        match self.next_ghost.take().filter(fits).map(Ghost::new) {
            Some(Ok(ghost)) => run.ghost.insert(ghost).keep_up(run.show.world.ticks()),
            Some(Err(error)) => self.notify(&error.to_string()),
            None => {}
        }
    }

    pub(super) fn ask_for_best(&mut self) {
        self.conclude_run();
        let run = self.mode.run().map(|run| run.summary().clone());
        self.outbox.requests.extend(run.map(Box::new).map(Request::FindBest));
    }

    pub(super) fn take_over(&mut self) {
        if let Some(viewer) = self.mode.viewer() {
            self.practise(viewer.replay.level().clone(), viewer.show.world.clone());
            self.notify(words::taken_over());
        }
    }

    /// Each is made once, unless that failed.
    pub(super) fn export(&mut self, medium: Medium) {
        self.conclude_run();
        let Some(run) = self.mode.run_mut() else { return };
        let replay = run.replay();
        let made = &mut run.exports[medium as usize];
        if made.as_ref().is_none_or(|gauge| gauge.read() == Making::Failed) {
            let gauge = made.insert(Gauge::default()).clone();
            self.outbox.requests.push(Request::Export(Export { medium, replay, gauge }.into()));
        }
    }

    pub(super) fn copy_result(&mut self) {
        let Some((run, verdict)) = self.mode.run().and_then(|run| Some((run, run.verdict?))) else { return };
        let world = &run.show.world;
        let time = words::Clock(verdict.ticks / u64::from(sim_core::TICK_RATE)).to_string();
        let line = words::result_line(
            self.mode.phrasebook().title(&run.summary().level),
            words::Number(world.score()),
            time,
            world.streak().best_multiplier(),
        );
        let notes = [(run.is_assisted, words::assisted()), (run.summary().together, words::together())];
        let notes = notes.into_iter().filter_map(|(applies, note)| applies.then_some(note));
        let line = [line.as_str()].into_iter().chain(notes).collect::<Vec<_>>().join(words::and());
        self.notify(&words::copied_line(line.as_str()));
        self.outbox.requests.push(Request::Copy(line));
    }
}
