//! Beginning, continuing and steering a Descent.

use plinkton_formats::Replay;
use sim_core::{Choice, Command};

use super::App;
use crate::play::{Course, Origin, Resumed, Run};
use crate::{Request, Screen};

impl App {
    /// Starts a Descent with the plain cell. If one is saved, it opens the screen that offers to continue that.
    pub fn play_descent(&mut self) {
        if self.profile.descent.is_some() {
            self.leave();
            self.open(Screen::Descent);
        } else {
            self.descend(Course::default());
        }
    }

    pub(super) fn ask_to_descend(&mut self, course: Course) {
        self.conclude_run();
        self.profile.course = course;
        if self.profile.descent.is_some() { self.open(Screen::Replace) } else { self.descend(course) }
    }

    /// Starts a run in place of any that is saved, which goes on the shelf as far as it came.
    pub(super) fn descend(&mut self, course: Course) {
        let level = course.plan(self.seeds.draw(), &self.profile.progress).load();
        if let Err(error) = self.start(Origin::Descent(course), level, None) {
            return self.notify(&error.to_string());
        }
        let replaced = self.profile.descent.take().filter(|saved| saved.summary().ticks > 0);
        self.outbox.requests.extend(replaced.map(Box::new).map(Request::Shelve));
        self.messages.level_error = None;
        if self.profile.progress.depth() <= 1 && course.record(&self.profile.progress).room <= 1 {
            self.notify(plinkton_text::mass_lesson());
        }
        if let Some(run) = self.mode.run_mut() {
            run.keep_place(&mut self.profile, &mut self.outbox);
        }
    }

    /// Takes in the run that the storage has, unless the one here is later.
    pub(super) fn find_descent(&mut self, saved: Replay) {
        let is_playing = self.mode.run().is_some_and(|run| matches!(run.origin, Origin::Descent(_)));
        if is_playing || self.unsaved.descent {
            return;
        }
        if Course::of(&saved).is_some() {
            self.profile.descent = Some(saved);
        } else {
            self.notify(plinkton_text::not_a_descent());
            self.outbox.requests.push(Request::Shelve(saved.into()));
            self.profile.save_descent(self.profile.descent.clone(), &mut self.outbox);
        }
    }

    pub(super) fn ask_to_resume(&mut self) {
        if let Some(saved) = self.profile.descent.clone().filter(|_| !self.profile.is_resuming) {
            self.profile.is_resuming = true;
            self.outbox.requests.push(Request::ResumeDescent(saved.into()));
        }
    }

    /// Goes on with a saved run, if the player is still waiting for it.
    pub(super) fn resume_descent(&mut self, resumed: Resumed) {
        let is_current =
            self.profile.descent.as_ref().is_some_and(|current| current.summary() == resumed.saved.summary());
        if std::mem::take(&mut self.profile.is_resuming)
            && is_current
            && matches!(self.menu.screen(), Screen::Title | Screen::Descent)
            && let Some(run) = Run::resumed(&self.display.art, resumed)
        {
            let hands = self.hands_in(&run);
            if run.show.world.present_players().any(|player| hands[player.seat()].is_none()) {
                self.notify(plinkton_text::some_sit_out());
            }
            self.begin(run);
            self.open_choice();
        }
    }

    /// Opens the screen of the choice that the run waits for, if there is one.
    pub(super) fn open_choice(&mut self) {
        match self.mode.run().and_then(Run::choice) {
            Some(Choice::Pearl) => self.open(Screen::Pearls),
            Some(_) => self.open(Screen::Doors),
            None => {}
        }
    }

    pub(super) fn decide(&mut self, command: Command) {
        let Some(run) = self.mode.run_mut().filter(|run| run.choice().is_some()) else { return };
        run.decide(command, &mut self.profile, &mut self.outbox);
        run.is_waiting = self.pace.waits_for_input;
        if let Command::Enter(_) = command {
            self.enter_play(true);
            self.display.cut();
        }
        self.close();
        self.open_choice();
    }
}
