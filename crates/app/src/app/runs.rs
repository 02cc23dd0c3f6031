//! Starting, playing and ending runs.

use audio_api::{Cue, Note, Sound};
use plinkton_assets::words::menus::LOCKED_HELP;
use plinkton_campaign::stages;
use plinkton_formats::LoadedLevel;
use sim_core::{Input, Outcome, StartError};

use super::App;
use crate::play::{Origin, Run};
use crate::screens::{has_card, medal_delay};
use crate::{Request, Screen, career};

/// Seconds for which the end of a run is left to be seen.
const RESULTS_DELAY: f32 = 0.9;
/// Seconds after the end in which a dash is taken to be meant for the run, and skips nothing.
const SKIP_DELAY: f32 = 0.4;

impl App {
    pub(super) fn start(
        &mut self,
        origin: Origin,
        level: LoadedLevel,
        seed: Option<u64>,
    ) -> Result<(), StartError> {
        let run = Run::new(&self.art, origin, level, seed, self.settings.no_damage)?;
        self.leave();
        (self.run, self.attract) = (Some(run), None);
        self.menu.push(Screen::Play);
        self.devices.enter_play(true);
        Ok(())
    }

    /// Starts what the player chose, or says why it cannot be.
    pub(super) fn start_chosen(&mut self, origin: Origin) {
        let same = self.run.as_ref().map(|run| (run.level.clone(), run.seed));
        let (level, seed) = match (origin, same) {
            (Origin::Endless, _) => (plinkton_campaign::endless(self.next_seed()), None),
            (Origin::Daily(date), _) => (plinkton_campaign::daily(date), None),
            (Origin::Stage(stage), Some((level, seed))) if level.source == stage.loaded().source => {
                (level, seed)
            }
            (Origin::Stage(stage), _) => (stage.loaded().clone(), None),
            (Origin::Custom, Some(same)) => same,
            (Origin::Custom, None) => return,
        };
        if !matches!(origin, Origin::Custom) {
            self.messages.level_error = None;
        }
        if let Err(error) = self.start(origin, level, seed) {
            self.notify(&error.to_string());
        }
    }

    pub(super) fn start_stage(&mut self, index: usize) {
        match stages().get(index).filter(|stage| career::is_open(&self.progress, stage)) {
            Some(stage) => self.start_chosen(Origin::Stage(stage)),
            // The card already says why.
            None if has_card(&self.menu.page) => {}
            None => self.notify(LOCKED_HELP),
        }
    }

    /// Goes to the title, keeping whatever the run has earned.
    pub(super) fn leave(&mut self) {
        self.conclude_run();
        (self.run, self.viewer) = (None, None);
        self.messages.withdraw(LOCKED_HELP);
        self.menu.reset();
        self.cut();
    }

    pub(super) fn conclude_run(&mut self) {
        self.judge_run();
        if let Some(replay) = self.run.as_mut().and_then(Run::close) {
            self.requests.push(Request::Shelve(Box::new(replay)));
        }
    }

    fn judge_run(&mut self) {
        if self.run.as_mut().is_some_and(|run| run.judge(&mut self.progress)) {
            self.requests.push(Request::SaveProgress(self.progress.clone()));
        }
    }

    pub(super) fn advance_run(&mut self, seconds: f64) {
        let (is_steered, speed) = (self.menu.screen() == Screen::Play, self.settings.game_speed);
        let mut left = seconds * f64::from(speed);
        while let Some(run) = &mut self.run
            && run.show.is_tick_due(&mut left)
        {
            let steer =
                self.devices.steer(self.settings.dead_zone, |at| run.show.scene.to_world(at, self.size));
            let input = if is_steered { self.devices.next_input(steer) } else { Input::default() };
            run.tick(input, speed < 1.0, &mut self.cues);
            match run.show.world.outcome() {
                Outcome::Playing => {}
                _ if run.show.world.is_over() => self.conclude_run(),
                // A win is kept at once, whatever becomes of the explosions.
                _ => self.judge_run(),
            }
        }
        if let Some(run) = self.run.as_mut().filter(|run| run.verdict.is_some()) {
            run.since_verdict += seconds as f32;
            if is_steered && run.show.world.is_over() && run.since_verdict >= RESULTS_DELAY {
                self.show_results();
            }
        }
    }

    /// Pauses a run, or goes straight to the results of one that is decided.
    pub(super) fn interrupt(&mut self) {
        match self.world().map(|world| world.outcome()) {
            Some(Outcome::Playing) => self.menu.push(Screen::Pause),
            Some(_) => self.show_results(),
            None => {}
        }
    }

    pub(super) fn can_skip_ending(&self) -> bool {
        self.run.as_ref().is_some_and(|run| run.since_verdict >= SKIP_DELAY)
    }

    fn show_results(&mut self) {
        self.menu.push(Screen::Results);
        let Some(verdict) = self.run.as_ref().and_then(|run| run.verdict) else { return };
        let earned = [verdict.medals.finish, verdict.medals.unhurt, verdict.medals.par];
        for index in (0..earned.len()).filter(|&index| earned[index]) {
            let delay = std::time::Duration::from_secs_f32(medal_delay(index));
            self.cues.push(Cue::new(Sound::Medal).note(Note::new(8 + 2 * index as u8)).delay(delay));
        }
    }
}
