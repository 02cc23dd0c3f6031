//! What each ringing body has done so far, which makes its blows tricks.

use super::tick::Step;
use crate::Rules;
use crate::event::{Event, EventKind, Trick};
use crate::limits::MAX_SHOTS;
use crate::obstacles::body::State;
use crate::side_table::SideTable;

#[derive(Clone, Debug)]
pub(crate) struct Flights(pub(super) SideTable<Flight>);

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Flight {
    pub(super) has_banked: bool,
    pub(super) blows: u32,
}

impl Flights {
    pub(super) fn new() -> Self {
        Self(SideTable::with_capacity(2 * MAX_SHOTS))
    }

    pub(super) fn begin(&mut self, shot: u32) {
        self.0.insert(shot, Flight::default());
    }

    pub(super) fn bank(&mut self, shot: u32) {
        if let Some(flight) = self.0.get_mut(shot) {
            flight.has_banked = true;
        }
    }

    pub(super) fn ids(&self) -> impl Iterator<Item = u32> {
        self.0.iter().map(|(id, _)| *id)
    }

    pub(super) fn has_banked(&self, shot: u32) -> bool {
        self.0.get(shot).is_some_and(|flight| flight.has_banked)
    }

    /// Counts a blow by a shot. Gives the trick to name, and the points that all its tricks add.
    pub(super) fn count_blow(&mut self, shot: u32, rules: &Rules) -> (Option<Trick>, u32) {
        let Some(flight) = self.0.get_mut(shot) else { return (None, 0) };
        flight.blows += 1;
        let bank = flight.has_banked.then_some((Trick::Bank, rules.bank_points));
        let run = match flight.blows {
            ..=1 => None,
            2 => Some((Trick::Double, rules.double_points)),
            _ => Some((Trick::Rake, rules.rake_points)),
        };
        let tricks = || run.into_iter().chain(bank).filter(|&(_, points)| points > 0);
        (tricks().next().map(|(trick, _)| trick), tricks().map(|(_, points)| points).sum())
    }
}

/// Notes the banks of this tick, and the ammunition that a flipper has set ringing.
pub(super) fn follow(step: &mut Step) {
    let Step { context, bodies, flights, events, .. } = step;
    flights.0.retain(|id| bodies.get(id).is_some_and(|body| body.state.is_ringing()));
    let walls = &context.terrain.walls;
    if flights.0.len() == 0 && !walls.has_flippers() {
        return;
    }
    for slot in 0..events.len() {
        let event @ Event { kind: EventKind::Bounce, subject: Some(subject), other: None, .. } = events[slot]
        else {
            continue;
        };
        let body = bodies.index(subject.id).map(|index| &mut bodies.list[index]);
        let is_flipped = event.wall.is_some_and(|wall| walls.is_flipping(wall as usize));
        if let Some(body) =
            body.filter(|body| is_flipped && context.traits(body).rings && body.state.is_active())
        {
            if !body.state.is_ringing() {
                events.push(Event { kind: EventKind::Flip, ..event });
            }
            body.state = State::Ringing(context.rules.ring_ticks);
            flights.begin(subject.id);
        } else {
            flights.bank(subject.id);
        }
    }
}
