//! People joining and leaving, and the rounds of Versus.

use audio_api::{Cue, Note, Sound};
use plinkton_formats::LoadedLevel;
use plinkton_text as words;
use sim_core::{Outcome, StartError};

use super::App;
use crate::input::{Controller, Hand, Hands, STAND_IN};
use crate::play::{Origin, Run, Series};
use crate::{Event, PadInput, Screen};

impl App {
    /// Lets the party have an event. Gives it as the menus should have it, unless it was somebody's way to join.
    pub(super) fn pass_round<'a>(&mut self, event: Event<'a>) -> Option<Event<'a>> {
        let audience = self.menu.top().audience();
        let settings = &self.profile.settings;
        let is_inviting = self.menu.screen() == Screen::Together;
        // Those presses are for fullscreen, and for skipping to the results.
        let is_decided =
            self.is_running() && self.world().is_some_and(|world| world.outcome() != Outcome::Playing);
        let is_taken = self.devices.is_alt_down() || is_decided;
        if !is_taken && let Some(seat) = self.party.admit(event, settings, audience, is_inviting) {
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

    fn hands_for(&self, level: &LoadedLevel) -> Hands {
        self.party.hands(level.level.versus.as_ref().map(|versus| versus.game))
    }

    /// In a moment that has been taken over, bots play those whom nobody else does.
    pub(super) fn hands_in(&self, run: &Run) -> Hands {
        let mut hands = self.hands_for(&run.level);
        for player in run.start.iter().flat_map(|start| start.present_players()) {
            hands[player.seat()].get_or_insert(Hand::Bot(STAND_IN));
        }
        hands
    }

    /// A run of a level for whoever is seated.
    pub(super) fn new_run(
        &mut self,
        origin: Origin,
        level: LoadedLevel,
        seed: Option<u64>,
    ) -> Result<Run, StartError> {
        // In a match, the wins go with the seats.
        if level.level.versus.is_none() {
            self.party.disband_if_alone();
        }
        let hands = self.hands_for(&level);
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
