//! Making a turn of whoever is in each seat.

use plinkton_pilot::{Pilot, Skill};
use sim_core::limits::MAX_PLAYERS;
use sim_core::{Command, Input, Outcome, Turn, World};

use crate::input::{Hand, Hands};

/// The pilots of the seats that bots have.
#[derive(Default)]
pub(super) struct Bots([Option<(Skill, Pilot)>; MAX_PLAYERS]);

impl Bots {
    /// `person` gives the input of a seat that has one.
    pub(super) fn turn(
        &mut self,
        world: &World,
        hands: Hands,
        mut person: impl FnMut(usize, Hand) -> Input,
    ) -> Turn {
        let mut turn = Turn::default();
        turn.command = seating(world, hands);
        for (seat, hand) in hands.into_iter().enumerate() {
            turn.inputs[seat] = match hand {
                Some(Hand::Bot(skill)) => self.pilot(seat, skill, world).input(world),
                Some(hand) => person(seat, hand),
                None => Input::default(),
            };
        }
        turn
    }

    fn pilot(&mut self, seat: usize, skill: Skill, world: &World) -> &mut Pilot {
        self.0[seat].take_if(|(own, _)| *own != skill);
        &mut self.0[seat].get_or_insert_with(|| (skill, Pilot::new(skill, world.setup().seed).seated(seat))).1
    }
}

/// The next step toward a world whose players are these. Nobody leaves before everybody has come.
fn seating(world: &World, hands: Hands) -> Option<Command> {
    let is_there = |seat: usize| world.players().get(seat).is_some_and(|player| !player.is_away());
    let differing = |is_wanted| {
        (0..MAX_PLAYERS).find(|&seat| hands[seat].is_some() == is_wanted && is_there(seat) != is_wanted)
    };
    let join = differing(true).map(|seat| Command::Join(seat as u8));
    join.or(differing(false).map(|seat| Command::Leave(seat as u8)))
        .filter(|_| world.outcome() == Outcome::Playing)
}
