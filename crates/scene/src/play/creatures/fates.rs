//! What is remembered of creatures from tick to tick: the boss's temper, and the newly dead.

use arrayvec::ArrayVec;
use glam::Vec2;
use sim_core::level::{Kind, Picture, Species};
use sim_core::{EventKind, Obstacle, Outcome, Phase, Silhouette, TICK_SECONDS, World};

use super::beast::{Beast, Leader, Role};
use super::temper::Temper;

const MOST_REMAINS: usize = 40;
/// Each link lets go within this many seconds of its head.
const TOGETHER: f32 = 20.0 * TICK_SECONDS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fate {
    Death,
    /// A boss has shed one phase for the next.
    Moult,
    /// A boss is gone for good.
    Finale,
}

impl Fate {
    pub(super) fn seconds(self) -> f32 {
        match self {
            Self::Death => 2.0,
            Self::Moult => 1.4,
            Self::Finale => 4.5,
        }
    }
}

/// A body as it was when it died.
#[derive(Clone, Copy, Debug)]
pub(super) struct Remains {
    pub(super) body: Obstacle,
    pub(super) species: Species,
    pub(super) beast: Beast,
    pub(super) fate: Fate,
    pub(super) died: f32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Fates {
    pub(crate) temper: Temper,
    /// Oldest first, so a head comes before its parts.
    pub(super) remains: ArrayVec<Remains, MOST_REMAINS>,
}

impl Fates {
    pub(crate) fn observe(&mut self, world: &World, clock: f32) {
        self.remains.retain(|remains| clock - remains.died < remains.fate.seconds());
        let deaths = world.events().iter().filter(|event| {
            matches!(event.kind, EventKind::Shatter | EventKind::Explode | EventKind::Dissolve)
        });
        for subject in deaths.filter_map(|event| event.subject) {
            // What has come loose is in a group beyond the level's, and is plain ammunition.
            if let Some(group) = world.level().groups.get(subject.group)
                && let (Kind::Avoid, Some(Picture::Creature(species))) = (group.kind, group.picture)
                && let Some(body) = world.obstacles().get(subject.id)
            {
                self.bury(world, body, species, clock);
            }
        }
        self.temper.observe(world, clock);
    }

    fn bury(&mut self, world: &World, mut body: Obstacle, species: Species, clock: f32) {
        let Phase::Exploding(done @ ..1.0) = body.phase else { return };
        body.radius /= 1.0 - done;
        body.step = Vec2::ZERO;
        let role = Role::of(world, &body);
        let beast = Beast {
            role,
            is_dead: true,
            is_star: matches!(body.silhouette, Silhouette::Star(_)),
            is_last: true,
            facing: body.rotation(0.0),
            ..Beast::default()
        };
        let mut remains = Remains { body, species, beast, fate: Fate::Death, died: clock };
        if role != Role::Head {
            self.rejoin(world, &mut remains);
        } else if world.obstacles().groups()[body.group].boss.is_some() {
            let is_spent = world.boss().is_none() && self.temper.health <= 1;
            let is_final = is_spent || world.room_outcome() == Outcome::Won;
            remains.fate = if is_final { Fate::Finale } else { Fate::Moult };
        }
        if self.remains.is_full() {
            let oldest = self.remains.iter().position(|other| other.fate == Fate::Death);
            self.remains.remove(oldest.unwrap_or(0));
        }
        self.remains.push(remains);
    }

    /// The simulation has already undone a part's joint. This finds its head among the dead, to share its fate.
    fn rejoin(&mut self, world: &World, part: &mut Remains) {
        let groups = world.obstacles().groups();
        let parent = groups[part.body.group].source.as_ref().map(|source| source.name());
        let distance = |other: &Remains| other.body.at.distance(part.body.at);
        let heads = self.remains.iter().filter(|other| {
            part.died - other.died < TOGETHER && parent == Some(&groups[other.body.group].name)
        });
        let Some(&head) = heads.min_by(|a, b| distance(a).total_cmp(&distance(b))) else { return };
        let is_ahead = |other: &&mut Remains| {
            part.beast.role == Role::Link
                && (other.body.id.wrapping_add(1), other.body.group) == (part.body.id, part.body.group)
                && distance(other) < other.body.radius + part.body.radius
        };
        let leader = self.remains.iter_mut().find(is_ahead).map_or(head.body, |link| {
            link.beast.is_last = false;
            link.body
        });
        part.beast.leader =
            Some(Leader { at: leader.at, radius: leader.radius, is_head: leader.id == head.body.id });
        (part.beast.head, part.beast.facing) = (Some(head.body.at), head.beast.facing);
        part.beast.number = part.body.id.wrapping_sub(head.body.id);
        (part.fate, part.died) = (head.fate, head.died);
    }
}
