//! The mutations that a cleared room offers.

use super::descent::Descent;
use super::mutations::{Mutation, Organ, TOP_RANK};
use crate::level::Reward;
use crate::limits::MAX_ORGANS;
use crate::random::{Purpose, Random};

const PEARLS: usize = 3;

/// A mutation on offer.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pearl {
    /// What it holds.
    pub mutation: Mutation,
    /// The rank that it would give: 1 or 2.
    pub rank: u8,
    /// The radius that it costs.
    pub price: f32,
}

/// Only what the player could hold. It depends on nothing but the seed, the room and the build, so that playing a
/// room again changes no offer.
pub(super) fn offer(descent: &Descent, organs: &[Organ]) -> Vec<Pearl> {
    let room = descent.room();
    let pearl = |mutation, rank| Pearl { mutation, rank, price: room.price };
    let is_new = |mutation: &Mutation| {
        let is_offered = descent.route().offers.as_ref().is_none_or(|offers| offers.contains(mutation));
        is_offered && organs.len() < MAX_ORGANS && organs.iter().all(|organ| organ.mutation != *mutation)
    };
    let new = Mutation::ALL.iter().copied().filter(is_new).map(|mutation| pearl(mutation, 1));
    let raised =
        organs.iter().filter(|organ| organ.rank < TOP_RANK).map(|organ| pearl(organ.mutation, TOP_RANK));
    let is_promised = |pearl: &Pearl| match room.reward {
        Reward::Family(family) => pearl.mutation.family() == family,
        Reward::Ranks => pearl.rank == TOP_RANK,
        Reward::Pearls | Reward::Mass => true,
    };
    let mut random = Random::new(descent.setup.seed, Purpose::Pearls, room.step, 0);
    let pearls = new.chain(raised).filter(|_| room.reward != Reward::Mass);
    let mut lots: Vec<_> = pearls.map(|pearl| (random.whole([0, u32::MAX]), pearl)).collect();
    lots.sort_by_key(|(lot, pearl)| (!is_promised(pearl), *lot));
    lots.into_iter().take(PEARLS).map(|(_, pearl)| pearl).collect()
}
