//! Letting time pass.

use std::time::Duration;

use sim_core::Input;

use super::App;
use crate::command::Command;
use crate::input::{Hand, Intent};
use crate::pace::Pace;
use crate::play::{Attract, Mode, Show};
use crate::{Screen, career};

/// A tenth of a second, at four times the speed.
const MOST_TICKS_IN_UPDATE: u64 = 48;

impl App {
    /// Lets this much real time pass. Of a stall, only the first tenth of a second counts, and less still if
    /// [`update_time`](crate::Diagnostics::update_time) says that ticks are slow.
    pub fn update(&mut self, elapsed: Duration) {
        let seconds = Pace::step(elapsed);
        let brief = seconds as f32;
        self.display.since_cut += brief;
        self.messages.advance(brief);
        if let Some(direction) = self.devices.repeat.advance(brief) {
            self.follow(Intent::Move(direction));
        }
        let (facts, menu, outbox) = self.lend();
        menu.advance(brief, facts, outbox);

        if self.is_editing() {
            let size = self.display.size;
            let text_size = self.settings().text_size;
            self.with_editor(|editor| editor.update(brief, size, text_size));
        }
        if self.menu.screen() == Screen::Title {
            self.party.disband_unless_shared();
        }
        self.keep_attracting();
        let ticks = |app: &Self| app.mode.show().map_or(0, |show| show.world.ticks());
        let before = ticks(self);
        let affordable = self.pace.affordable(self.display.diagnostics.update_time);
        self.start_if_active();
        self.advance_mode(seconds.min(affordable));
        // A seek goes through ticks that it does not show, and tells nothing of their cost.
        let passed = ticks(self).saturating_sub(before);
        self.pace.ticks_in_update = if passed > MOST_TICKS_IN_UPDATE { 0 } else { passed };
        self.devices.advance(brief);
        self.party.advance(brief);
        self.unsaved.advance(brief, &self.profile, &mut self.outbox);
        self.save_settings();
    }

    pub(super) fn start_if_active(&mut self) {
        if self.menu.screen() == Screen::Play
            && self.devices.is_active(self.profile.settings.dead_zone)
            && let Some(run) = self.mode.run_mut()
        {
            run.is_waiting = false;
        }
    }

    fn advance_mode(&mut self, seconds: f64) {
        let screen = self.menu.screen();
        let hands = self.mode.run().map(|run| self.hands_in(run)).unwrap_or_default();
        match &mut self.mode {
            Mode::Watching(viewer, _) => {
                // It waits while its bar is held.
                let seconds = if self.menu.pressed == Some(Command::Position) { 0.0 } else { seconds };
                if let Err(divergence) = viewer.advance(seconds, &self.display.art, &mut self.outbox.cues) {
                    self.notify(&plinkton_text::replay_stopped(divergence.to_string()));
                }
            }
            Mode::Playing(run) if screen == Screen::Play => {
                let dead_zone = self.profile.settings.dead_zone;
                let person = |show: &Show, seat: usize, hand: Hand| {
                    let own = self.party.devices_of(seat).filter(|_| hand == Hand::Person);
                    let devices = own.unwrap_or(&mut self.devices);
                    devices.tune_aim(show.world.players().get(seat));
                    let steer = devices.steer(dead_zone, |at| show.scene.to_world(at, self.display.size));
                    devices.next_input(steer)
                };
                run.advance(seconds, hands, person, &mut self.profile, &mut self.outbox);
                if run.is_ready_for_results() {
                    self.interrupt();
                } else if run.is_ready_for_choice() {
                    self.open_choice();
                }
            }
            Mode::Playing(run) if matches!(screen, Screen::Results | Screen::Share) => {
                run.advance(
                    seconds,
                    Default::default(),
                    |_, _, _| Input::default(),
                    &mut self.profile,
                    &mut self.outbox,
                );
            }
            Mode::Attract(attract)
                if self.menu.top().backdrop().is_none() && !self.profile.settings.reduced_motion =>
            {
                attract.advance(seconds, (screen == Screen::Title).then_some(&mut self.outbox.cues));
            }
            Mode::Idle | Mode::Attract(_) | Mode::Playing(_) => {}
        }
    }

    /// Starts the autopilot if it is about to be seen, or has finished its level.
    pub(super) fn keep_attracting(&mut self) {
        let is_due = match &self.mode {
            Mode::Idle => true,
            Mode::Attract(attract) => attract.ending() >= 1.0,
            Mode::Playing(_) | Mode::Watching(..) => false,
        };
        if is_due && !self.is_editing() && self.menu.top().backdrop().is_none() {
            let stages = career::open_stages(&self.profile.progress);
            self.mode = Mode::Attract(Attract::new(&self.display.art, stages, self.seeds.draw()).into());
            self.display.cut();
        }
    }
}
