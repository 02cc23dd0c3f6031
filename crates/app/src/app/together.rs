//! People joining and leaving, and the rounds of Versus.

use audio_api::{Cue, Note, Sound};
use plinkton_formats::LoadedLevel;
use plinkton_text as words;
use sim_core::StartError;

use super::App;
use crate::input::{Controller, Hands};
use crate::play::{Origin, Run, Series};
use crate::{Event, PadInput, Screen};

impl App {
    /// Lets the party have an event. Gives it as the menus should have it, unless it was somebody's way to join.
    pub(super) fn pass_round<'a>(&mut self, event: Event<'a>) -> Option<Event<'a>> {
        let audience = self.menu.top().audience();
        let settings = &self.profile.settings;
        let is_inviting = self.menu.screen() == Screen::Together;
        // The key that chose the screen may still be down, and repeat.
        let is_repeat = matches!(event, Event::Key { name, .. } if self.devices.is_key_down(name));
        if !is_repeat && let Some(seat) = self.party.admit(event, settings, audience, is_inviting) {
            self.welcome(seat);
            return None;
        }
        let merged = self.party.take(event, settings, audience);
        let removed = match event {
            Event::Pad { id, input: PadInput::Removed } => Some(id),
            _ => (event == Event::PadRemoved).then_some(0),
        };
        if let Some(seat) =
            removed.and_then(|id| self.party.seat_of(Controller::Pad(id))).filter(|_| self.party.is_shared())
        {
            self.notify(&words::pad_of_player_removed(seat + 1));
        }
        merged
    }

    pub(super) fn sit_with_mouse(&mut self, seat: usize) {
        if self.party.seat_of(Controller::Mouse).is_none() {
            self.party.sit(seat, Controller::Mouse);
            self.welcome(seat);
        }
    }

    fn welcome(&mut self, seat: usize) {
        self.outbox.cues.push(Cue::new(Sound::Medal).note(Note::new(6 + 2 * seat as u8)));
        if self.menu.screen() != Screen::Together {
            self.notify(&words::joined(seat + 1));
        }
    }

    pub(super) fn hands(&self, level: &LoadedLevel) -> Hands {
        self.party.hands(level.level.versus.as_ref().map(|versus| versus.game))
    }

    /// A run of a level for whoever is seated.
    pub(super) fn new_run(
        &mut self,
        origin: Origin,
        level: LoadedLevel,
        seed: Option<u64>,
    ) -> Result<Run, StartError> {
        self.party.disband_if_alone();
        let hands = self.hands(&level);
        Run::new(&self.display.art, origin, level, seed, hands, self.profile.settings.no_damage)
    }

    /// Makes everybody ready for a run that starts or goes on.
    pub(super) fn enter_play(&mut self, is_new: bool) {
        self.devices.enter_play(is_new);
        self.party.each(|devices| devices.enter_play(is_new));
    }

    /// The next round of the match, or after its last the first of another.
    pub(super) fn next_round(&mut self) {
        let Some(old) = self.mode.run() else { return };
        let series = if old.series.is_over() { Series::default() } else { old.series };
        let place = old.place.clone();
        let seed = self.seeds.draw();
        match self.new_run(old.origin, old.level.clone(), Some(seed)) {
            Ok(mut run) => {
                run.series = series;
                run.place = place;
                self.begin(run);
            }
            Err(error) => self.notify(&error.to_string()),
        }
    }
}
