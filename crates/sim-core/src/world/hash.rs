//! The state hash, which tells whether two runs are the same.

use xxhash_rust::xxh3::Xxh3Default;

use super::World;
use super::player::Dash;
use crate::obstacles::body::{Body, State};

/// Adding zero turns -0 into 0: platforms disagree on which of the two `min` and `max` return.
fn bits(value: f32) -> u32 {
    (value + 0.0).to_bits()
}

struct Hasher(Xxh3Default);

impl Hasher {
    fn add<const N: usize>(&mut self, words: [u32; N]) {
        self.0.update(words.map(u32::to_le_bytes).as_flattened());
    }

    fn add_wide<const N: usize>(&mut self, words: [u64; N]) {
        self.0.update(words.map(u64::to_le_bytes).as_flattened());
    }

    fn add_body(&mut self, body: &Body) {
        let Body { at, velocity, rotation, spin, .. } = body;
        let motion = [at.x, at.y, velocity.x, velocity.y, rotation.x, rotation.y, spin.y, body.turn];
        let [a, b, c, d, e, f, g, h] = motion.map(bits);
        self.add([a, b, c, d, e, f, g, h, bits(body.radius), bits(body.cruise), body.id, body.state.code()]);
    }
}

impl World {
    /// A hash of all the state that decides what happens next. Scenery is no part of it.
    pub fn hash(&self) -> u64 {
        let (mut hasher, goals, run) = (Hasher(Xxh3Default::new()), &self.goals, &self.run);
        let tally = goals.tally;
        hasher.add_wide([self.setup.seed, self.ticks(), run.score, goals.last_bite, goals.last_carom]);
        hasher.add([self.outcome as u32, self.finale_left, self.obstacles.next_id]);
        hasher.add([run.multiplier, run.left.into(), bits(run.last)]);
        hasher.add([tally.collect.done, tally.shatter.done, tally.survive.done, tally.hits, tally.caroms]);
        if let Some(player) = &self.player {
            hasher.add_body(&player.body);
            hasher.add([player.heading.x, player.heading.y, player.digesting].map(bits));
            hasher.add([
                player.health,
                player.grace.into(),
                player.reel.into(),
                player.asked.into(),
                player.was_held.into(),
            ]);
            hasher.add(match player.dash {
                Dash::Ready => [0, 0],
                Dash::Aiming => [1, 0],
                Dash::Dashing { left } => [2, left.into()],
                Dash::Cooling { left, .. } => [3, left.into()],
            });
        }
        self.obstacles
            .bodies
            .iter()
            .filter(|body| body.state != State::Gone)
            .for_each(|body| hasher.add_body(body));
        hasher.0.digest()
    }
}
