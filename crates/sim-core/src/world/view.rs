//! A world to ask questions of, between ticks or in the middle of one.

use super::goals::Goals;
use super::{Outcome, World};
use crate::level::Kind;
use crate::obstacles::bodies::Bodies;
use crate::obstacles::groups::Traits;
use crate::parts::Context;
use crate::{Obstacle, Phase};

#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    pub(super) context: Context<'a>,
    pub(super) bodies: &'a Bodies,
    pub(super) goals: &'a Goals,
    pub(super) player_traits: &'a Traits,
}

impl World {
    #[inline]
    pub(super) fn view(&self) -> View<'_> {
        let Self { parts, goals, player_traits, .. } = self;
        View { context: parts.context(), bodies: &parts.bodies, goals, player_traits }
    }
}

impl<'a> View<'a> {
    /// Those of a group, or of the players for `None`.
    #[inline]
    pub(super) fn traits_of(&self, group: Option<usize>) -> &'a Traits {
        group.and_then(|group| self.context.groups.traits.get(group)).unwrap_or(self.player_traits)
    }

    /// Whether a group is of `kind`, and players can touch it.
    #[inline]
    pub(super) fn is_playable(&self, group: usize, kind: Kind) -> bool {
        let traits = self.traits_of(Some(group));
        traits.kind == kind && traits.filter.meets(&self.player_traits.filter)
    }

    #[inline]
    pub(super) fn can_eat(&self, obstacle: &Obstacle) -> bool {
        let is_in_turn =
            |next| next == obstacle.radius || self.goals.counts.get(obstacle.group) != Some(&true);
        obstacle.kind == Kind::Collect
            && matches!(obstacle.phase, Phase::Drifting | Phase::Homing)
            && self.goals.outcome == Outcome::Playing
            && self.goals.next_bite.is_none_or(is_in_turn)
            && self.is_playable(obstacle.group, Kind::Collect)
    }
}
