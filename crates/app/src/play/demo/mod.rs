//! Small worlds that play by themselves, over and over: a mutation at work, or the room behind a door.

mod script;
mod sketches;

use audio_api::Cue;
use plinkton_pilot::{Pilot, Skill};
use plinkton_scene::Art;
use script::Script;
use sim_core::level::{Level, Palette, Room, VIEW};
use sim_core::{Mutation, Setup, TICK_RATE, Vec2, World};

use super::Show;

/// A mutation is shown a little slowly, to be followed by someone who has not seen it before.
const SCRIPT_SPEED: f64 = 0.8;
const ROOM_TICKS: u64 = 20 * TICK_RATE as u64;
/// Seconds in which a showing fades in, and out before the next.
const FADE_SECONDS: f32 = 0.25;

pub(crate) struct Demo {
    pub(crate) show: Show,
    /// What it has sounded since it was last advanced.
    pub(crate) heard: Vec<Cue>,
    art: Art,
    start: World,
    actor: Actor,
    /// Seconds since this showing began, and since it ended.
    age: f32,
    over_for: f32,
}

enum Actor {
    Script(Script),
    Pilot(Box<Pilot>),
}

impl Demo {
    pub(crate) fn of_mutation(art: &Art, mutation: Mutation, rank: u8, palette: Palette) -> Option<Self> {
        let sketch = sketches::of(mutation);
        let mut level = sketch.level()?;
        level.style.palette = palette;
        level.mutations = vec![mutation; rank.into()];
        Self::new(art, level, Actor::Script(sketch.script))
    }

    /// The autopilot in a room, with the mass and the mutations that the player has in `run`.
    pub(crate) fn of_room(art: &Art, room: &Room, run: &World) -> Option<Self> {
        let mut level = Level::clone(&room.level);
        let least = level.player.radius;
        level.player.mass =
            run.player().map(|player| player.radius().clamp(least, least * level.player.growth));
        level.mutations =
            run.organs().iter().flat_map(|organ| vec![organ.mutation; organ.rank.into()]).collect();
        Self::new(art, level, Actor::Pilot(Pilot::new(Skill::Expert, 0).into()))
    }

    fn new(art: &Art, level: Level, actor: Actor) -> Option<Self> {
        let mut setup = Setup::new(0);
        setup.invulnerable = matches!(actor, Actor::Pilot(_));
        let mut start = World::new(level.into(), setup).ok()?;
        if let Actor::Script(script) = actor {
            (0..script.unseen_ticks()).for_each(|_| _ = start.tick(Default::default()));
        }
        let show = Show::new(art, start.clone());
        Some(Self {
            show,
            heard: Vec::new(),
            art: art.clone(),
            start,
            actor,
            age: FADE_SECONDS,
            over_for: 0.0,
        })
    }

    pub(crate) fn advance(&mut self, seconds: f32) {
        self.heard.clear();
        self.age += seconds;
        let (speed, ticks) = match self.actor {
            Actor::Script(script) => (SCRIPT_SPEED, script.ticks()),
            Actor::Pilot(_) => (1.0, ROOM_TICKS),
        };
        let mut left = f64::from(seconds) * speed;
        while self.show.is_tick_due(&mut left) {
            let input = match &mut self.actor {
                Actor::Script(script) => script.input(self.show.world.ticks()),
                Actor::Pilot(pilot) => pilot.input(&self.show.world),
            };
            self.show.tick(input.into(), &mut self.heard);
        }
        if self.show.world.ticks() >= ticks || self.show.world.is_over() {
            self.over_for += seconds;
        }
        if self.over_for >= FADE_SECONDS {
            self.restart();
        }
    }

    fn restart(&mut self) {
        self.show = Show::new(&self.art, self.start.clone());
        self.age = 0.0;
        self.over_for = 0.0;
        if let Actor::Pilot(pilot) = &mut self.actor {
            **pilot = Pilot::new(Skill::Expert, 0);
        }
    }

    pub(crate) fn opacity(&self) -> f32 {
        (self.age.min(FADE_SECONDS - self.over_for) / FADE_SECONDS).clamp(0.0, 1.0)
    }

    /// How much of its world is to be seen.
    pub(crate) fn extent(&self) -> Vec2 {
        self.start.level().arena.size.min(VIEW)
    }
}

#[cfg(test)]
mod tests {
    use sim_core::EventKind;

    use super::*;

    #[test]
    fn every_mutation_goes_off_in_sight_at_both_ranks_with_time_to_see_it() {
        let art = Art::new().unwrap();
        let is_shown = |mutation, rank| {
            let Demo { start: mut world, actor: Actor::Script(script), .. } =
                Demo::of_mutation(&art, mutation, rank, Palette::Lagoon)?
            else {
                return None;
            };
            // A bank goes off on the very edge.
            let tank = sim_core::Rect::sized(world.level().arena.size).grown(4.0);
            (world.ticks()..script.ticks() - 60).find(|&tick| {
                let mut events = world.tick(script.input(tick)).iter();
                events.any(|event| event.kind == EventKind::Trigger && tank.contains(event.at))
            })
        };
        let all = Mutation::ALL.iter().flat_map(|&mutation| [(mutation, 1), (mutation, 2)]);
        let unseen: Vec<_> = all.filter(|&(mutation, rank)| is_shown(mutation, rank).is_none()).collect();
        assert_eq!(unseen, []);
    }
}
