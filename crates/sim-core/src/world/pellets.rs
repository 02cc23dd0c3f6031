//! Pellets: what a dash sheds, and a player can eat back.

use super::player::Player;
use crate::Rules;
use crate::level::{Group, Kind, Problem};
use crate::limits::MAX_PELLETS;
use crate::obstacles::bodies::Bodies;
use crate::obstacles::body::{Body, State};
use crate::obstacles::groups::{Groups, Role, Traits};
use crate::obstacles::spawn::Spawner;
use crate::parts::Context;
use crate::side_table::SideTable;
use crate::terrain::CurrentSet;

#[derive(Clone, Debug)]
pub(crate) struct Pellets {
    /// The index of their group.
    pub(super) group: usize,
    /// The radius that eating each gives back.
    pub(crate) worth: SideTable<f32>,
}

impl Pellets {
    /// Adds their group. They go wherever a player can, so that they can always be eaten back.
    pub(super) fn new(groups: &mut Groups, player_traits: &Traits, rules: &Rules) -> Result<Self, Problem> {
        let radius = rules.pellet_radius.into();
        let recipe = Group { name: "pellet".into(), total: 0, radius, ..Group::new(Kind::Collect) };
        // A current would sweep them all against one edge.
        let currents = if rules.logic().moors_pellets { CurrentSet::NONE } else { player_traits.currents };
        let group = groups.add(recipe, Traits { role: Role::Pellet, currents, ..player_traits.clone() })?;
        Ok(Self { group, worth: SideTable::with_capacity(2 * MAX_PELLETS) })
    }

    /// Slims a player whose dash begins, and leaves what it lost behind.
    pub(super) fn shed(
        &mut self,
        player: &mut Player,
        context: Context,
        bodies: &mut Bodies,
        spawner: &mut Spawner,
    ) {
        let rules = context.rules;
        let lost = rules.shed.min(player.body.radius - player.smallest);
        // Growth that walls have held back would undo the slimming at the first chance, so it goes too.
        player.digesting = (player.digesting - rules.shed).max(0.0);
        if lost <= 0.0 {
            return;
        }
        player.body.radius = (player.body.radius - lost).max(player.smallest);
        if !player.spits {
            let velocity = player.heading * -rules.pellet_speed;
            let pellet =
                Body { velocity, ..Body::new(player.body.at, rules.pellet_radius.min(player.smallest)) };
            self.drop(context, bodies, spawner, pellet, (lost, rules.pellet_life_ticks));
        }
    }

    pub(super) fn forget_gone(&mut self, bodies: &Bodies) {
        self.worth.retain(|id| bodies.get(id).is_some());
    }

    /// Makes a pellet of a body, which is worth so much radius and lasts so many ticks, or for ever for 0.
    pub(super) fn drop(
        &mut self,
        context: Context,
        bodies: &mut Bodies,
        spawner: &mut Spawner,
        body: Body,
        (worth, ticks): (f32, u16),
    ) {
        self.forget_gone(bodies);
        let pellet =
            Body { group: self.group as u16, state: State::Shed(context.rules.pellet_ticks), ..body };
        if let Some(id) = bodies.add(pellet) {
            self.worth.insert(id, worth);
            if ticks > 0 {
                spawner.expiries.push((context.tick + u64::from(ticks), id..id + 1));
            }
        }
    }
}
