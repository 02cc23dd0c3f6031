//! The state hash, which tells whether two runs are the same.

use xxhash_rust::xxh3::Xxh3Default;

use super::World;
use super::mutations::Mutations;
use super::player::{Dash, Player};
use crate::Silhouette;
use crate::level::Layer;
use crate::obstacles::body::Body;
use crate::parts::Parts;

impl World {
    /// A hash of all the state that decides what happens next. Scenery is no part of it. Under rules version 1,
    /// neither are the waves still to come.
    pub fn hash(&self) -> u64 {
        (self.parts.rules.logic().hash)(self)
    }
}

pub(crate) fn of(world: &World) -> u64 {
    // Every field is named, so that a new one does not compile until it is hashed or known to need no hash.
    let World {
        parts,
        players,
        pellets,
        life,
        phases,
        flights,
        mutations,
        descent,
        contest,
        // In `add_standing`.
        goals: _,
        streak: _,
        // Fixed from the start, or deciding nothing.
        level: _,
        player_traits: _,
        began_with_player: _,
        first_seats: _,
        invulnerable: _,
        incoming: _,
        scratch: _,
    } = world;
    let mut hasher = Hasher::default();
    hasher.add_standing(world);
    hasher.add_list(players.iter(), |hasher, player| {
        hasher.add_player(player);
        hasher.add([player.is_out.into()]);
    });
    hasher.add_list(pellets.worth.iter(), |hasher, &(id, worth)| hasher.add([id, bits(worth)]));
    hasher.add_spawner(parts);
    hasher.add_list(life.actors.iter(), |hasher, (id, actor)| {
        hasher.add_wide([actor.born, actor.numb_until]);
        hasher.add([*id, actor.health, bits(actor.smallest), actor.waypoint]);
        hasher.add_list(actor.joint.iter(), |hasher, joint| {
            hasher.add([joint.anchor.x, joint.anchor.y, joint.turn.x, joint.turn.y].map(bits))
        });
    });
    hasher.add_list(phases.gone_at.iter(), |hasher, tick| hasher.add_wide([tick.unwrap_or(0)]));
    hasher.add_list(flights.0.iter(), |hasher, (id, flight)| {
        hasher.add([*id, flight.has_banked.into(), flight.blows])
    });
    if !mutations.organs().is_empty() {
        hasher.add_mutations(mutations, players);
    }
    if let Some(descent) = descent {
        hasher.add_wide([descent.ticks_before, descent.choice.map_or(0, |choice| 1 + choice as u64)]);
        hasher.add_wide([world.goals.score_before]);
        hasher.add_list(descent.entered.iter(), |hasher, &room| hasher.add([room as u32]));
    }
    if players.len() > 1 {
        for player in players {
            hasher.add([player.is_away.into(), player.flung.into(), bits(player.spore.unwrap_or(-1.0))]);
        }
    }
    if let Some(contest) = contest {
        hasher.add_wide([
            contest.pause.into(),
            contest.clock as u64,
            contest.winner.map_or(0, |side| 1 + side as u64),
        ]);
        contest.pockets.iter().for_each(|pocket| hasher.add([pocket.goals, bits(pocket.radius)]));
        contest
            .pearls
            .iter()
            .for_each(|pearl| hasher.add([pearl.id, pearl.striker.unwrap_or(u8::MAX).into()]));
    }
    parts.terrain.walls.flipper_angles().for_each(|angle| hasher.add([bits(angle)]));
    for body in parts.bodies.iter() {
        hasher.add_body(body);
        // Unlike their indices, these do not shift when scenery is added.
        let silhouette = parts.groups.outlines.silhouette(body.outline);
        hasher.add([parts.context().traits(body).stream, sides(silhouette).into()]);
    }
    hasher.finish()
}

/// Adding zero turns -0 into 0: platforms disagree on which of the two `min` and `max` return.
fn bits(value: f32) -> u32 {
    (value + 0.0).to_bits()
}

fn sides(silhouette: Silhouette) -> u8 {
    match silhouette {
        Silhouette::Polygon(sides) | Silhouette::Star(sides) | Silhouette::Flower(sides) => sides,
        Silhouette::Circle | Silhouette::Vertices => 0,
    }
}

/// What its methods add is part of every version's hash that calls them, so new state gets a new method.
#[derive(Default)]
pub(crate) struct Hasher(Xxh3Default);

impl Hasher {
    pub(crate) fn finish(self) -> u64 {
        self.0.digest()
    }

    fn add<const N: usize>(&mut self, words: [u32; N]) {
        self.0.update(words.map(u32::to_le_bytes).as_flattened());
    }

    fn add_wide<const N: usize>(&mut self, words: [u64; N]) {
        self.0.update(words.map(u64::to_le_bytes).as_flattened());
    }

    /// With its length, so that one list cannot be taken for the start of the next.
    fn add_list<T>(&mut self, items: impl ExactSizeIterator<Item = T>, add: impl Fn(&mut Self, T)) {
        self.add([items.len() as u32]);
        items.for_each(|item| add(self, item));
    }

    /// The clock, the score and the goals.
    pub(crate) fn add_standing(&mut self, World { parts, goals, streak, .. }: &World) {
        let tally = goals.tally;
        self.add_wide([parts.spawner.seed, parts.ticks, streak.score, goals.last_bite, goals.last_carom]);
        self.add([goals.outcome as u32, goals.finale_left, parts.bodies.next_id]);
        self.add([streak.multiplier, streak.left.into(), bits(streak.last)]);
        self.add([tally.collect.done, tally.shatter.done, tally.survive.done, tally.hits, tally.caroms]);
    }

    pub(crate) fn add_player(&mut self, player: &Player) {
        self.add_body(&player.body);
        self.add([player.heading.x, player.heading.y, player.digesting].map(bits));
        self.add([
            player.health,
            player.grace.into(),
            player.reel.into(),
            player.asked.into(),
            player.was_held.into(),
        ]);
        self.add(match player.dash {
            Dash::Ready => [0, 0],
            Dash::Aiming => [1, 0],
            Dash::Dashing { left } => [2, left.into()],
            Dash::Cooling { left, .. } => [3, left.into()],
        });
    }

    pub(crate) fn add_body(&mut self, body: &Body) {
        let Body { at, velocity, rotation, spin, .. } = body;
        let motion = [at.x, at.y, velocity.x, velocity.y, rotation.x, rotation.y, spin.y, body.turn];
        let [a, b, c, d, e, f, g, h] = motion.map(bits);
        self.add([a, b, c, d, e, f, g, h, bits(body.radius), bits(body.cruise), body.id, body.state.code()]);
    }

    fn add_mutations(&mut self, mutations: &Mutations, players: &[Player]) {
        self.add([mutations.organs().len() as u32]);
        mutations.seats.iter().flatten().for_each(|organ| {
            self.add_wide([organ.mutation as u64, organ.rank.into(), organ.count.into(), organ.rests_until]);
        });
        self.add_list(mutations.marks.iter(), |hasher, mark| {
            hasher.add([mark.at.x, mark.at.y, mark.to.x, mark.to.y, mark.radius].map(bits));
            hasher.add([mark.mutation as u32, mark.left.into()]);
        });
        self.add_list(mutations.shots.flying.iter(), |hasher, (id, shot)| {
            hasher.add([*id, shot.generation.into(), bits(shot.radius)]);
            hasher.add(shot.uses.map(u32::from));
        });
        players.iter().for_each(|player| self.add([player.under.into(), player.has_shell.into()]));
    }

    fn add_spawner(&mut self, Parts { spawner, groups, .. }: &Parts) {
        for (state, traits) in spawner.states.iter().zip(&groups.traits) {
            if traits.kind.layer() == Layer::Play {
                self.add([state.turns, state.made, state.waves_left]);
            }
        }
        self.add_list(spawner.waves.iter(), |hasher, &(due, group)| {
            hasher.add_wide([due, groups.traits[group].stream.into()]);
        });
        self.add_list(spawner.expiries.iter(), |hasher, (due, ids)| {
            hasher.add_wide([*due, ids.start.into(), ids.end.into()]);
        });
        self.add_list(spawner.keep_clear.iter(), |hasher, place| {
            hasher.add([place.at.x, place.at.y, place.radius].map(bits));
        });
    }
}
