//! The Descent: a level of rooms, written from a seed. Like Endless it is an ordinary file, which its replays hold.

mod depths;
mod laws;
mod rooms;
mod species;
mod unlocks;

pub use laws::Law;
use plinkton_formats::LoadedLevel;
use sim_core::{Family, Mutation};
pub use species::Species;
use toml::{Table, Value, toml};
pub use unlocks::Need;

use crate::Date;
use crate::choices::Choices;
use crate::stage::load_own;
use rooms::Draft;

const DEPTHS: u32 = depths::DEPTHS.len() as u32;
const ROOMS_IN_DEPTH: u32 = 3;
/// The bosses of the depths. The Bell Jelly may take the place of any but the last.
const BOSSES: [&str; DEPTHS as usize] = ["hermit", "siphonophore", "angler", "whale"];

/// All that decides a Descent before it begins.
///
/// ```
/// let mut plan = plinkton_campaign::Plan::new(7);
/// plan.pressure = 2;
/// let world = sim_core::World::new(plan.load().level, sim_core::Setup::new(plan.seed))?;
/// assert_eq!(world.descent().map(|descent| descent.steps()), Some(16));
/// # Ok::<(), sim_core::StartError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Plan {
    /// What chooses the rooms, and is the level's own seed.
    pub seed: u64,
    /// Who descends.
    pub species: Species,
    /// How many of [`Law::PRESSURES`] hold.
    pub pressure: u8,
    /// The date of a Daily Descent, which has an odd law.
    pub date: Option<Date>,
    /// The mutations that pearls may hold, if not all.
    pub offers: Option<Vec<Mutation>>,
    /// What the player starts with, beside its species' own. Any beyond what can be held are left out.
    pub mutations: Vec<Mutation>,
}

impl Plan {
    /// The plain cell, with no pressure and every mutation on offer.
    pub fn new(seed: u64) -> Self {
        Self { seed, species: Species::Cell, pressure: 0, date: None, offers: None, mutations: Vec::new() }
    }

    /// The Descent of a day, which is the same for everyone.
    pub fn daily(date: Date) -> Self {
        let seed = Choices::new("daily descent", date.days().into()).below(u32::MAX);
        Self { date: Some(date), ..Self::new(seed.into()) }
    }

    /// The laws that hold in it.
    pub fn laws(&self) -> impl Iterator<Item = Law> {
        let odd = self.date.map(|date| Law::ODD[date.days() as usize % Law::ODD.len()]);
        Law::PRESSURES.iter().copied().take(self.pressure.into()).chain(odd)
    }

    /// The level.
    pub fn load(&self) -> LoadedLevel {
        let name = self.date.map_or("The Descent".to_owned(), |date| format!("Daily Descent {date}"));
        let mut file = self.start(&name);
        file.insert("room".into(), self.rooms().into());
        file.extend(self.offers.as_ref().map(|offers| ("offers".into(), names(offers))));
        // TOML's integers are signed.
        load_own("descent", &format!("seed = {}\n{file}", self.seed & (u64::MAX >> 1)))
    }

    /// A run of just one room or boss, as it is at a depth from 1 to 4. `None` if there is none of that name.
    pub fn load_room(&self, name: &str, depth: u32) -> Option<LoadedLevel> {
        let mut file = self.start(name);
        let room = Draft::open(name)?.finish(self, depth.clamp(1, DEPTHS) - 1, (1, "pearls"));
        file.insert("room".into(), vec![room].into());
        Some(load_own("descent", &file.to_string()))
    }

    fn start(&self, name: &str) -> Table {
        let mut held = Vec::new();
        for &mutation in self.species.mutation().iter().chain(&self.mutations) {
            let ranks = held.iter().filter(|&&other| other == mutation).count();
            let organs = held.iter().enumerate().filter(|&(at, other)| !held[..at].contains(other)).count();
            if ranks == 1 || ranks == 0 && organs < sim_core::limits::MAX_ORGANS {
                held.push(mutation);
            }
        }
        toml! {
            format = 2
            name = name
            [player]
            mass = (self.species.mass())
            mutations = (names(&held))
        }
    }

    fn rooms(&self) -> Vec<Table> {
        let mut choices = Choices::new("descent", self.seed);
        let mut left: Vec<_> = room_names().collect();
        let mut bosses = BOSSES;
        bosses[..3].iter_mut().skip(choices.below(4) as usize).take(1).for_each(|boss| *boss = "bell-jelly");
        let mut rooms = Vec::new();
        let mut step = 0;
        for (depth, boss) in (0..).zip(bosses) {
            for place in 0..ROOMS_IN_DEPTH {
                step += 1;
                let mut rewards = rewards(step);
                let mut kinds = Vec::new();
                for _ in 0..if step == 1 { 1 } else { 2 } {
                    let mut draft = draw_room(&mut left, &mut choices, &kinds, step);
                    kinds.push(draft.kind());
                    if place == 0 && depth > 0 {
                        draft.add_snacks(bosses[depth as usize - 1]);
                    }
                    let reward = rewards.remove(choices.below(rewards.len() as u32) as usize);
                    rooms.push(draft.finish(self, depth, (step, reward)));
                }
            }
            step += 1;
            rooms.extend(Draft::open(boss).map(|draft| draft.finish(self, depth, (step, "pearls"))));
        }
        rooms
    }
}

/// The names of the rooms that a Descent is drawn from, without its bosses.
pub fn room_names() -> impl Iterator<Item = &'static str> {
    plinkton_assets::ROOMS.iter().map(|&(name, _)| name)
}

/// A room that this run has not had. The first teaches the carom's worth, and two doors are never both safe from it.
fn draw_room(left: &mut Vec<&str>, choices: &mut Choices, beside: &[RoomKind], step: u32) -> Draft {
    let first = choices.below(left.len() as u32) as usize;
    left.rotate_left(first);
    let needs_hunt = step == 1 || beside.iter().any(|&kind| kind != RoomKind::Hunt);
    let drafts = left.iter().enumerate().filter_map(|(place, name)| Some((place, Draft::open(name)?)));
    let (place, draft) = drafts
        .into_iter()
        .find(|(_, draft)| !needs_hunt || draft.kind() == RoomKind::Hunt)
        .expect("there are more hunts than steps");
    left.remove(place);
    draft
}

/// What the doors of a step may promise. Second ranks need a build, and late on there is no room for a new family.
fn rewards(step: u32) -> Vec<&'static str> {
    let families = Family::ALL.iter().map(|family| family.name());
    match step {
        1 => vec!["pearls"],
        2..=4 => families.collect(),
        5..=9 => families.chain(["ranks", "mass"]).collect(),
        _ => vec!["ranks", "mass"],
    }
}

fn names(mutations: &[Mutation]) -> Value {
    mutations.iter().map(|mutation| mutation.name()).collect::<Vec<_>>().into()
}

/// What a room asks for, which its door shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RoomKind {
    /// Shattering.
    Hunt,
    /// Eating.
    Feast,
    /// Lasting.
    Storm,
    /// Beating a boss.
    Boss,
}

impl RoomKind {
    /// That of a room in a run.
    pub fn of(room: &sim_core::level::Room) -> Self {
        let goal = &room.level.goal;
        Self::given(room.has_boss(), goal.shatter.is_some(), goal.survive.is_some())
    }

    fn given(has_boss: bool, shatters: bool, survives: bool) -> Self {
        match (has_boss, shatters, survives) {
            (true, ..) => Self::Boss,
            (_, true, _) => Self::Hunt,
            (.., true) => Self::Storm,
            _ => Self::Feast,
        }
    }
}
