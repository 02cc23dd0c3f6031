//! What the players did in each tick: a track of inputs for each of them, and the commands.

use sim_core::{Command, Input, Turn};

/// The most commands in one replay, so that they fit in its header.
pub(super) const MAX_COMMANDS: usize = 2000;

#[derive(Clone, Debug)]
pub(super) struct Turns {
    /// One input a tick for the first player, and for each other up to the last who ever pressed anything.
    pub(super) tracks: Vec<Vec<Input>>,
    /// Each with the ticks that had been played before it, in order.
    pub(super) commands: Vec<(u64, Command)>,
}

impl Turns {
    pub(super) fn with_capacity(ticks: usize) -> Self {
        Self { tracks: vec![Vec::with_capacity(ticks)], commands: Vec::new() }
    }

    /// The turn that follows this many ticks.
    pub(super) fn get(&self, tick: u64) -> Option<Turn> {
        let mut turn = Turn::default();
        for (input, track) in turn.inputs.iter_mut().zip(&self.tracks) {
            *input = *track.get(usize::try_from(tick).ok()?)?;
        }
        let place = self.commands.binary_search_by_key(&tick, |&(tick, _)| tick);
        turn.command = place.ok().map(|place| self.commands[place].1);
        Some(turn)
    }

    pub(super) fn has_room_for(&self, turn: &Turn) -> bool {
        let ticks = self.tracks[0].len() as u64;
        ticks < super::Replay::MAX_TICKS && (turn.command.is_none() || self.commands.len() < MAX_COMMANDS)
    }

    pub(super) fn push(&mut self, turn: Turn) {
        let tick = self.tracks[0].len();
        let last_active = turn.inputs.iter().rposition(|input| *input != Input::default()).unwrap_or(0);
        while self.tracks.len() <= last_active {
            self.tracks.push(vec![Input::default(); tick]);
        }
        self.tracks.iter_mut().zip(turn.inputs).for_each(|(track, input)| track.push(input));
        self.commands.extend(turn.command.map(|command| (tick as u64, command)));
    }
}
