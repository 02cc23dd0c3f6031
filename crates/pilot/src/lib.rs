//! An autopilot for Plinkton. It presses only what a player can, sees only what the screen and its map show,
//! and knows nothing of particular levels.
//!
//! ```
//! use plinkton_pilot::{Pilot, Skill};
//! use sim_core::level::{Group, Kind, Level};
//! use sim_core::{Outcome, Setup, World};
//!
//! let mut level = Level::default();
//! level.groups.push(Group::new(Kind::Collect));
//! let mut world = World::new(level.into(), Setup::new(0))?;
//!
//! let mut pilot = Pilot::new(Skill::Expert, 0);
//! while !world.is_over() {
//!     world.tick(pilot.input(&world));
//! }
//! assert_eq!(world.outcome(), Outcome::Won);
//! # Ok::<(), sim_core::StartError>(())
//! ```
//!
//! Several times a second it looks (`sight`), picks something to do (`errand`), finds the way there (`chart`
//! and `route`), and then either dashes (`carom`, `duel`, `organs`, `slim`) or swims as near that way as is safe (`dodge`).
//! In Versus, `contest` chooses the place and the dash.

#![deny(clippy::disallowed_methods)]

mod carom;
mod chart;
mod contest;
mod crew;
mod dodge;
mod duel;
mod errand;
mod mark;
mod organs;
mod picks;
mod route;
mod sight;
mod skill;
mod slim;

use glam::Vec2;
use sim_core::limits::MAX_PLAYERS;
use sim_core::{Aim, Dash, Input, Outcome, Player, Steer, Turn, World};

use carom::Stroke;
pub use crew::Crew;
use errand::Agenda;
pub use picks::{BUILDS, Build, Picks};
use route::Route;
use sight::{Eyes, Sight};
pub use skill::Skill;
use skill::Wits;

/// Plays one run of a level. The same skill, seed and world give the same inputs on every platform.
#[derive(Clone, Debug)]
pub struct Pilot {
    wits: Wits,
    picks: Picks,
    seat: usize,
    /// The step of a run of rooms that it is at.
    step: u32,
    eyes: Eyes,
    agenda: Agenda,
    route: Option<Route>,
    steer: Steer,
    /// The dash that the button is being held for, and the tick to let go at.
    held: Option<(Stroke, u64)>,
    target: Option<u32>,
}

/// What one decision is made from.
#[derive(Clone, Copy)]
struct Moment<'a> {
    world: &'a World,
    player: &'a Player,
    sight: &'a Sight,
    wits: &'a Wits,
}

impl<'a> Moment<'a> {
    fn aim(self, from: Vec2, direction: Vec2) -> Aim {
        self.world.aim_of_from(self.player, from, direction)
    }

    fn others(self) -> impl Iterator<Item = &'a Player> {
        self.world.present_players().filter(move |other| other.seat() != self.player.seat())
    }

    /// Whether nobody else who swims is nearer to a point.
    fn is_nearest_to(self, point: Vec2) -> bool {
        let own = self.player.at().distance_squared(point);
        self.others().all(|other| !other.is_swimming() || other.at().distance_squared(point) >= own)
    }
}

impl Pilot {
    /// A pilot for a run that is about to start. Its mistakes are drawn from `seed`.
    pub fn new(skill: Skill, seed: u64) -> Self {
        Self::afresh(Wits::new(skill, seed), Picks::default(), 0, 1)
    }

    /// The same pilot, choosing in another way between the rooms of a run.
    #[must_use]
    pub fn picking(self, picks: Picks) -> Self {
        Self { picks, ..self }
    }

    /// The same pilot in another seat than the first, with mistakes of its own.
    #[must_use]
    pub fn seated(mut self, seat: usize) -> Self {
        self.seat = seat.min(MAX_PLAYERS - 1);
        self.wits.seed ^= (self.seat as u64) << 56;
        self
    }

    fn afresh(wits: Wits, picks: Picks, seat: usize, step: u32) -> Self {
        Self {
            wits,
            picks,
            seat,
            step,
            eyes: Eyes::default(),
            agenda: Agenda::default(),
            route: None,
            steer: Steer::None,
            held: None,
            target: None,
        }
    }

    /// What it presses in the next tick, and what it decides between rooms. Call this or `input` once a tick.
    pub fn turn(&mut self, world: &World) -> Turn {
        let mut turn = Turn::default();
        turn.inputs[self.seat] = self.input(world);
        turn.command = self.picks.command(world, self.wits.seed);
        turn
    }

    /// What it presses in the next tick. Call this once a tick.
    pub fn input(&mut self, world: &World) -> Input {
        if let Some(step) =
            world.descent().map(|descent| descent.room().step).filter(|&step| step != self.step)
        {
            *self = Self::afresh(self.wits, self.picks, self.seat, step);
        }
        let Some(player) =
            world.players().get(self.seat).filter(|_| world.room_outcome() == Outcome::Playing)
        else {
            return Input::default();
        };
        if !player.is_swimming() || world.contest().is_some_and(|contest| contest.kickoff().is_some()) {
            self.held = None;
            // A spore makes for help.
            let friend =
                world.players().iter().find(|friend| friend.is_swimming() && player.spore().is_some());
            return Input::new(friend.map_or(Steer::None, |friend| Steer::toward(friend.at())), false);
        }
        if world.ticks().is_multiple_of(self.wits.period) {
            self.eyes.look(world, player, &self.wits);
            if self.held.is_none() {
                self.decide(world, player);
            }
        }
        match self.held {
            None => Input::new(self.steer, false),
            Some((stroke, release)) if world.ticks() < release => {
                let rules = world.setup().rules;
                Input::new(Steer::along(stroke.drift / (rules.swim_speed * rules.aim_speed).max(1.0)), true)
            }
            Some((stroke, _)) => {
                self.held = None;
                self.target = stroke.target;
                self.steer = Steer::None;
                Input::new(Steer::along(self.wits.miss(stroke.direction, world.ticks())), false)
            }
        }
    }

    /// The id of the avoidable that its latest dash was meant to shatter, if that was an aimed carom.
    pub fn target(&self) -> Option<u32> {
        self.target
    }

    fn decide(&mut self, world: &World, player: &Player) {
        let Some(sight) = self.eyes.sight() else { return };
        let now = Moment { world, player, sight, wits: &self.wits };
        let route = self.route.get_or_insert_with(|| Route::new(world));
        let tactic = world.contest().map(|contest| contest::tactic(now, contest, route));
        let goal = tactic.map_or_else(|| self.agenda.next_goal(now, route), |tactic| tactic.place);
        let way = route.way_to(now, goal);
        let neck = way.neck.filter(|_| slim::is_near(now, &way));
        let swim = dodge::swim(
            now,
            neck.map_or(way.next, |neck| slim::waiting_place(now, neck)),
            way.is_tight || duel::must_shed(now),
        );

        let pointer = player.at() + self.wits.miss(swim.pointer - player.at(), world.ticks());
        self.steer = Steer::toward(pointer);
        if player.dash() != Dash::Ready {
            return;
        }
        if let Some(tactic) = tactic {
            self.held =
                tactic.dash.map(|direction| (Stroke::plain(direction), world.ticks() + contest::hold(now)));
        } else {
            let parry = swim.doom.filter(|_| self.wits.parries).and_then(|threat| carom::parry(now, threat));
            let is_calm = swim.doom.is_none();
            let may_attack = is_calm && !organs::is_off_beat(now) && !duel::must_grow(now);
            let stroke = parry
                .or_else(|| organs::escape(now, swim.doom?))
                .or_else(|| duel::dash(now).filter(|_| is_calm))
                .or_else(|| carom::chance(now, self.agenda.plan()).filter(|_| is_calm))
                .or_else(|| organs::attack(now).filter(|_| may_attack))
                .or_else(|| slim::dash(now, neck?));
            self.held = stroke.map(|stroke| (stroke, organs::release(now)));
        }
    }
}

/// The distance from `point` to the segment from `from` to `to`.
fn distance_to_segment(point: Vec2, from: Vec2, to: Vec2) -> f32 {
    let offset = point - from;
    let along = to - from;
    let share = (offset.dot(along) / along.length_squared().max(1e-6)).clamp(0.0, 1.0);
    offset.distance(along * share)
}

/// `count` unit vectors, evenly round the circle.
fn compass(count: u16) -> impl Iterator<Item = Vec2> {
    let step = sim_core::heading(360.0 / f32::from(count));
    std::iter::successors(Some(Vec2::X), move |&last| Some(step.rotate(last))).take(count.into())
}

/// The item with the least cost, and that cost. Infinite costs are left out.
fn cheapest<T>(items: impl IntoIterator<Item = (f32, T)>) -> Option<(f32, T)> {
    items.into_iter().filter(|(cost, _)| cost.is_finite()).min_by(|a, b| a.0.total_cmp(&b.0))
}
