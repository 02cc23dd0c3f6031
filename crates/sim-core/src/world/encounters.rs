//! The player meeting obstacles: bites, hits and caroms.

use super::player::{Dash, Player};
use super::{Outcome, World};
use crate::collision::bounce::{bounce, shares};
use crate::collision::{self, Contact, Placed};
use crate::event::{Event, EventKind};
use crate::level::Kind;
use crate::obstacles::body::{Body, State};
use crate::obstacles::habitat::Role;

/// A shot leaves along the dash, which may take it through the player, so at first the two do not touch.
const LAUNCH_TICKS: u16 = 24;
/// A harmless bounce that is slower than this is no event.
const BUMP_SPEED: f32 = 30.0;

impl World {
    pub(super) fn meet_obstacles(&mut self, player: &mut Player) {
        let mut nearby = std::mem::take(&mut self.nearby);
        nearby.clear();
        self.obstacles.bodies_near(player.at(), player.reach(), |index, _| nearby.push(index));
        nearby.sort_unstable();

        let is_dashing = matches!(player.dash, Dash::Dashing { .. });
        if is_dashing
            && let Some(index) = self.struck(&player.body, player.heading, nearby.iter().copied(), 0.0)
        {
            self.carom(player, index);
        }
        for &index in &nearby {
            if self.obstacles.habitat.breed(&self.obstacles.bodies[index]).kind == Kind::Collect {
                self.bite(player, index);
            } else if let Some(contact) = self.touch(&player.body, &self.obstacles.bodies[index]) {
                self.rebound(player, index, contact, is_dashing);
            }
        }
        self.nearby = nearby;
    }

    /// The contact of the player with an avoidable that it can touch.
    pub(super) fn touch(&self, player: &Body, body: &Body) -> Option<Contact> {
        let habitat = &self.obstacles.habitat;
        let breed = habitat.breed(body);
        let is_launching =
            matches!(body.state, State::Ringing(left) if habitat.rules.ring_ticks - left < LAUNCH_TICKS);
        let can_touch = breed.kind == Kind::Avoid && body.state.is_solid() && !is_launching;
        (can_touch && breed.filter.meets(&habitat.player.filter))
            .then(|| collision::contact(Placed::circle(player.at, player.radius), habitat.placed(body)))?
    }

    /// Of the `candidates`, as they will be in `seconds`, the one that a dash meets most squarely.
    pub(super) fn struck(
        &self,
        player: &Body,
        heading: glam::Vec2,
        candidates: impl Iterator<Item = usize>,
        seconds: f32,
    ) -> Option<usize> {
        let squareness = |index: usize| {
            let body = &self.obstacles.bodies[index];
            let contact = self.touch(player, &Body { at: body.at + body.velocity * seconds, ..*body })?;
            Some((contact.direction.dot(heading), index)).filter(|&(squareness, _)| squareness > 0.0)
        };
        candidates
            .filter_map(squareness)
            .max_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)))
            .map(|best| best.1)
    }

    fn carom(&mut self, player: &mut Player, index: usize) {
        let (habitat, body) = (&self.obstacles.habitat, self.obstacles.bodies[index]);
        if habitat.breed(&body).spiked || matches!(body.state, State::Doomed(_)) {
            return;
        }
        let (rules, masses) = (habitat.rules, [player.radius(), habitat.mass(&body)]);
        let rings = masses[1] <= rules.ring_ratio * player.radius();
        let normal = if rings { self.bend(player.radius(), player.heading, &body).0 } else { player.heading };

        let body = &mut self.obstacles.bodies[index];
        let dash = player.heading * rules.dash_speed;
        let closing = (dash - body.velocity).dot(normal);
        [player.body.velocity, body.velocity] = bounce([dash, body.velocity], masses, normal);
        body.state = if rings { State::Ringing(rules.ring_ticks) } else { State::Dazed(rules.daze_ticks) };
        let kind = if rings { EventKind::Carom } else { EventKind::Thud };
        self.obstacles.events.push(body.event(kind).struck(normal, closing));
        player.end_dash(if rings { rules.carom_cooldown_ticks } else { rules.cooldown_ticks });
        self.goals.count_carom(rings, self.obstacles.ticks);
    }

    fn rebound(&mut self, player: &mut Player, index: usize, contact: Contact, was_dashing: bool) {
        let (habitat, body) = (&self.obstacles.habitat, &mut self.obstacles.bodies[index]);
        let (breed, rules) = (habitat.breed(body), &habitat.rules);
        if was_dashing && !breed.spiked && matches!(body.state, State::Drifting | State::Dazed(_)) {
            body.state = State::Dazed(rules.daze_ticks);
        }
        if let Dash::Dashing { .. } = player.dash
            && (breed.spiked || contact.direction.dot(player.heading) > 0.0)
        {
            player.end_dash(rules.cooldown_ticks);
        }

        let Contact { direction, depth } = contact;
        let (velocities, masses) =
            ([player.body.velocity, body.velocity], [player.radius(), habitat.mass(body)]);
        let speed = (velocities[0] - velocities[1]).dot(direction).max(0.0);
        let at = player.at() + direction * player.radius();
        [player.body.velocity, body.velocity] = bounce(velocities, masses, direction);
        let [of_player, of_body] = shares(masses);
        habitat.push(
            &mut player.body,
            &habitat.player,
            direction * (-depth * of_player),
            &mut self.near_walls,
        );
        habitat.push(body, breed, direction * (depth * of_body), &mut self.near_walls);

        let hurts = body.state == State::Drifting && player.grace == 0 && self.outcome == Outcome::Playing;
        if hurts {
            (player.grace, player.reel) = (rules.grace_ticks, rules.reel_ticks);
            player.health = player.health.saturating_sub(u32::from(!self.setup.invulnerable));
            self.goals.tally.hits += 1;
        }
        if hurts || speed > BUMP_SPEED {
            let kind = if hurts { EventKind::Hit } else { EventKind::Bump };
            self.obstacles.events.push(Event { at, direction, speed, ..body.event(kind) });
        }
    }

    fn bite(&mut self, player: &mut Player, index: usize) {
        let (habitat, body) = (&self.obstacles.habitat, &self.obstacles.bodies[index]);
        let halo = Placed::circle(player.at(), player.reach());
        if !self.can_eat(&habitat.view(body)) || collision::contact(halo, habitat.placed(body)).is_none() {
            return;
        }
        let event = if habitat.breed(body).role == Role::Pellet {
            player.digest(body.cruise);
            body.event(EventKind::Reclaim)
        } else {
            player.digest(body.radius * habitat.rules.growth);
            self.goals.count_bite(body.group.into(), self.obstacles.ticks);
            Event { points: self.run.bite(body.radius), ..body.event(EventKind::Collect) }
        };
        self.obstacles.events.push(event);
        (self.obstacles.bodies[index].state, self.obstacles.any_gone) = (State::Gone, true);
    }
}
