//! A tick, as a list of named steps. A new mechanic is a function of a [`Step`], and a line in one of the lists.

use glam::Vec2;

use super::contest::{self, Contest};
use super::flights::{self, Flights};
use super::goals::{self, Goals};
use super::incoming::{self, Incoming};
use super::life::{Life, behaviours, birth, joints, outgrowing, wounds};
use super::mutations::{self, Mutations};
use super::pellets::Pellets;
use super::phases::{self, Phases};
use super::player::Player;
use super::streak::Streak;
use super::view::View;
use super::{Outcome, World, company, encounters, spores, supply, swim};
use crate::collision::grid::Bound;
use crate::level::Level;
use crate::limits::MAX_PLAYERS;
use crate::obstacles::bodies::Bodies;
use crate::obstacles::groups::Traits;
use crate::obstacles::scenery::Scenery;
use crate::obstacles::spawn::Spawner;
use crate::parts::{Context, Lent};
use crate::{Command, Event, EventKind, Input, Turn};

const EVERY_TICK: &[fn(&mut Step)] = &[
    locate_players,
    bring_waves,
    birth::keep_aim,
    behaviours::behave,
    move_obstacles,
    flights::follow,
    swim::move_players,
    company::meet_each_other,
    contest::follow_pearls,
    mutations::act,
    encounters::meet_obstacles,
    collide_obstacles,
    wounds::take_blows,
    mutations::answer,
    joints::carry,
    outgrowing::turn_to_food,
    birth::bring_offspring,
    birth::adopt,
    phases::move_on,
    incoming::watch_edges,
    goals::count_down_finale,
];

/// These follow while there is a player, and the run is neither won nor lost.
const WHILE_UNDECIDED: &[fn(&mut Step)] =
    &[goals::keep_score, supply::keep_winnable, goals::choose_next_bite, spores::tend, goals::judge];

/// In Versus, these do instead.
const WHILE_CONTESTED: &[fn(&mut Step)] = &[contest::judge];

/// The world, as it is lent to each step.
pub(super) struct Step<'a> {
    pub(super) context: Context<'a>,
    pub(super) level: &'a Level,
    pub(super) player_traits: &'a Traits,
    pub(super) invulnerable: bool,
    /// Whether the level is one room of a run.
    pub(super) is_room: bool,
    pub(super) inputs: [Input; MAX_PLAYERS],
    /// The multiplier when the tick began.
    pub(super) multiplier_before: u32,

    pub(super) events: &'a mut Vec<Event>,
    pub(super) players: &'a mut [Player],
    pub(super) bodies: &'a mut Bodies,
    pub(super) spawner: &'a mut Spawner,
    pub(super) scenery: &'a mut Scenery,
    pub(super) pellets: &'a mut Pellets,
    pub(super) life: &'a mut Life,
    pub(super) phases: &'a mut Phases,
    pub(super) flights: &'a mut Flights,
    pub(super) mutations: &'a mut Mutations,
    pub(super) goals: &'a mut Goals,
    pub(super) contest: Option<&'a mut Contest>,
    pub(super) streak: &'a mut Streak,
    pub(super) incoming: &'a mut Vec<Incoming>,
    pub(super) scratch: &'a mut Scratch,
}

/// Lists that are kept from tick to tick only so that a tick allocates nothing.
#[derive(Clone, Debug)]
pub(super) struct Scratch {
    /// The players who are not out, as the tick began.
    players: Vec<Bound>,
    pub(super) bodies: Vec<usize>,
    pub(super) walls: Vec<u32>,
}

impl Scratch {
    pub(super) fn new() -> Self {
        Self {
            players: Vec::with_capacity(MAX_PLAYERS),
            bodies: Vec::with_capacity(256),
            walls: Vec::with_capacity(64),
        }
    }
}

impl World {
    /// Runs one tick, and returns what happened in it. After a loss the water goes on without the player.
    pub fn tick(&mut self, input: Input) -> &[Event] {
        self.play(input.into())
    }

    /// Runs one tick as [`tick`](Self::tick) does, with a command and the controls of every player.
    pub fn play(&mut self, Turn { command, inputs }: Turn) -> &[Event] {
        let news = command.and_then(|command| self.carry_out(command));
        let is_lining_up = self.contest.as_ref().is_some_and(|contest| contest.kickoff().is_some());
        let inputs = if is_lining_up { Default::default() } else { inputs };
        let is_held = self.players.iter().zip(inputs).any(|(player, input)| input.dash && !player.is_out);
        self.parts.terrain.walls.work_flippers(is_held);
        self.parts.begin_tick();
        self.parts.events.extend(news);
        self.phases.set_terrain(&self.level, &mut self.parts);
        behaviours::draughts(&self.life, &mut self.parts);
        let is_undecided = self.room_outcome() == Outcome::Playing && !self.players.is_empty();
        let step = &mut self.lend(inputs);
        EVERY_TICK.iter().for_each(|run| run(step));
        if is_undecided {
            let steps = if step.contest.is_some() { WHILE_CONTESTED } else { WHILE_UNDECIDED };
            steps.iter().for_each(|run| run(step));
        }
        self.offer_reward();
        &self.parts.events
    }

    /// Gives the creatures that a level starts with their parts.
    pub(super) fn bring_to_life(&mut self) {
        let bodies = self.parts.bodies.list.len();
        birth::adopt(&mut self.lend(Default::default()));
        if self.parts.bodies.list.len() > bodies {
            self.parts.bodies.fill_grid();
        }
    }

    fn carry_out(&mut self, command: Command) -> Option<Event> {
        match command {
            Command::Join(seat) => self.join(seat.into()),
            Command::Leave(seat) => self.leave(seat.into()),
            Command::Pick(pearl) => self.pick(Some(pearl)),
            Command::Pass => self.pick(None),
            Command::Enter(door) => self.enter(door),
        }
    }

    fn lend(&mut self, inputs: [Input; MAX_PLAYERS]) -> Step<'_> {
        let Lent { context, events, spawner, bodies, scenery } = self.parts.lend();
        Step {
            context,
            level: &self.level,
            player_traits: &self.player_traits,
            invulnerable: self.invulnerable,
            is_room: self.descent.is_some(),
            inputs,
            multiplier_before: self.streak.multiplier,
            events,
            players: &mut self.players,
            bodies,
            spawner,
            scenery,
            pellets: &mut self.pellets,
            life: &mut self.life,
            phases: &mut self.phases,
            flights: &mut self.flights,
            mutations: &mut self.mutations,
            goals: &mut self.goals,
            contest: self.contest.as_mut(),
            streak: &mut self.streak,
            incoming: &mut self.incoming,
            scratch: &mut self.scratch,
        }
    }
}

impl Step<'_> {
    pub(super) fn view(&self) -> View<'_> {
        View {
            context: self.context,
            bodies: self.bodies,
            goals: self.goals,
            player_traits: self.player_traits,
        }
    }

    /// The nearest of the players as the tick began, or of where they last were or would start.
    pub(super) fn nearest_player(&self, to: Vec2) -> Option<Bound> {
        self.spawner
            .keep_clear
            .iter()
            .copied()
            .min_by(|a, b| a.at.distance_squared(to).total_cmp(&b.at.distance_squared(to)))
    }

    /// Every seat. The first goes by lot, so that none wins every tie.
    pub(super) fn seats_in_turn(&self) -> impl Iterator<Item = usize> + use<> {
        let count = self.players.len();
        let lot = (self.context.tick ^ self.spawner.seed).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40;
        let first = lot as usize % count.max(1);
        (first..count).chain(0..first)
    }

    /// The unit vector to the nearest player, or zero.
    pub(super) fn toward_player(&self, from: Vec2) -> Vec2 {
        self.nearest_player(from).map_or(Vec2::ZERO, |player| (player.at - from).normalize_or_zero())
    }

    /// Tells of something that concerns the whole run. It happens at the first player who is not out.
    pub(super) fn announce(&mut self, kind: EventKind) {
        self.events
            .extend(self.players.iter().find(|player| !player.is_out).map(|player| player.event(kind)));
    }
}

fn locate_players(step: &mut Step) {
    let places = &mut step.scratch.players;
    places.clear();
    places.extend(step.players.iter().filter(|player| !player.is_out).map(|player| player.body.bound()));
    if !places.is_empty() {
        step.spawner.keep_clear.clone_from(places);
    }
}

fn bring_waves(step: &mut Step) {
    step.spawner.keep_schedule(step.context, step.bodies, step.events);
}

fn move_obstacles(step: &mut Step) {
    step.scenery.advance();
    step.bodies.advance(step.context, &step.scratch.players, step.events);
}

fn collide_obstacles(step: &mut Step) {
    step.bodies.collide(step.context, step.events);
}
