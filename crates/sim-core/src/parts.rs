//! What a [`World`](crate::World) and a lone [`Obstacles`](crate::Obstacles) both own, and how they lend it to
//! the steps of a tick.

use crate::Rules;
use crate::collision::Placed;
use crate::event::Event;
use crate::level::Group;
use crate::obstacles::bodies::Bodies;
use crate::obstacles::body::Body;
use crate::obstacles::groups::{Groups, Traits};
use crate::obstacles::scenery::Scenery;
use crate::obstacles::spawn::Spawner;
use crate::terrain::Terrain;

#[derive(Clone, Debug)]
pub(crate) struct Parts {
    pub(crate) rules: Rules,
    /// The clock: ticks begun so far.
    pub(crate) ticks: u64,
    /// What has happened in this tick.
    pub(crate) events: Vec<Event>,
    pub(crate) terrain: Terrain,
    pub(crate) groups: Groups,
    pub(crate) spawner: Spawner,
    pub(crate) bodies: Bodies,
    pub(crate) scenery: Scenery,
}

/// What every step reads and none changes, so that threads can share it.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) tick: u64,
    pub(crate) terrain: &'a Terrain,
    pub(crate) groups: &'a Groups,
}

/// The parts that steps change, beside the [`Context`].
pub(crate) struct Lent<'a> {
    pub(crate) context: Context<'a>,
    pub(crate) events: &'a mut Vec<Event>,
    pub(crate) spawner: &'a mut Spawner,
    pub(crate) bodies: &'a mut Bodies,
    pub(crate) scenery: &'a mut Scenery,
}

impl Parts {
    pub(crate) fn new(rules: Rules, terrain: Terrain, groups: Groups, seed: u64) -> Self {
        Self {
            rules,
            ticks: 0,
            events: Vec::new(),
            terrain,
            groups,
            spawner: Spawner::new(seed),
            bodies: Bodies::default(),
            scenery: Scenery::default(),
        }
    }

    /// Moves the clock and the walls on, and forgets the last tick.
    pub(crate) fn begin_tick(&mut self) {
        self.ticks += 1;
        self.events.clear();
        self.bodies.remove_gone();
        self.terrain.walls.set_clock(self.ticks);
    }

    #[inline]
    pub(crate) fn context(&self) -> Context<'_> {
        Context { rules: &self.rules, tick: self.ticks, terrain: &self.terrain, groups: &self.groups }
    }

    pub(crate) fn lend(&mut self) -> Lent<'_> {
        let Self { rules, ticks, events, terrain, groups, spawner, bodies, scenery } = self;
        Lent { context: Context { rules, tick: *ticks, terrain, groups }, events, spawner, bodies, scenery }
    }
}

impl<'a> Context<'a> {
    #[inline]
    pub(crate) fn traits(&self, body: &Body) -> &'a Traits {
        &self.groups.traits[usize::from(body.group)]
    }

    #[inline]
    pub(crate) fn recipe(&self, body: &Body) -> &'a Group {
        &self.groups.recipes[usize::from(body.group)]
    }

    #[inline]
    pub(crate) fn placed(&self, body: &Body) -> Placed<'a> {
        let form = self.groups.outlines.form(body.outline);
        Placed { form, at: body.at, rotation: body.rotation, radius: body.radius }
    }

    pub(crate) fn mass(&self, body: &Body) -> f32 {
        if self.traits(body).role.is_fixed() { f32::INFINITY } else { body.radius }
    }
}
