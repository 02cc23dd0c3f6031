//! A level being played.

pub(crate) mod aim;
mod company;
pub(crate) mod contest;
pub(crate) mod descent;
mod encounters;
mod flights;
pub(crate) mod goals;
pub(crate) mod hash;
pub(crate) mod incoming;
pub(crate) mod life;
pub(crate) mod mutations;
pub(crate) mod pearls;
mod pellets;
pub(crate) mod phases;
pub(crate) mod player;
mod seats;
pub(crate) mod shot;
mod spores;
pub(crate) mod streak;
mod supply;
mod swim;
mod tick;
mod toll;
mod twins;
mod view;

use std::sync::Arc;

use crate::event::Event;
use crate::level::{Behaviour, Kind, Level, Problem};
use crate::limits::MAX_PLAYERS;
use crate::obstacles::groups::Traits;
use crate::obstacles::spawn;
use crate::parts::Parts;
use crate::terrain::Terrain;
use crate::{Obstacle, Obstacles, Phase, Rules, RulesError, WallPart};
use contest::Contest;
use descent::Descent;
use flights::Flights;
use goals::{Goals, Tally};
use incoming::Incoming;
use life::Life;
use mutations::{Mutations, Organ};
use pellets::Pellets;
use phases::Phases;
use player::Player;
use streak::Streak;
use tick::Scratch;

/// What, beside the level and the inputs, decides how a run goes.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Setup {
    /// What every random value is drawn from.
    pub seed: u64,
    /// The tuning.
    pub rules: Rules,
    /// Without a player there are no goals, and the obstacles drift for ever.
    pub player: bool,
    /// Whether hits cost no health.
    pub invulnerable: bool,
    /// Which seats are taken at the start, if there is a [`player`](Self::player) at all. With none, the first is.
    pub seats: [bool; MAX_PLAYERS],
}

impl Setup {
    /// An ordinary run by today's rules.
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            rules: Rules::default(),
            player: true,
            invulnerable: false,
            seats: [true, false, false, false],
        }
    }

    /// The same, with the first so many seats taken.
    #[must_use]
    pub fn with_players(self, count: usize) -> Self {
        Self { seats: std::array::from_fn(|seat| seat < count), ..self }
    }

    /// There is always one, since a level keeps its start clear even without a player.
    fn taken_seats(&self) -> impl Iterator<Item = usize> + use<> {
        let seats = self.seats;
        (0..MAX_PLAYERS).filter(move |&seat| seats[seat] || seat == 0 && !seats.contains(&true))
    }
}

/// Why a [`World`] cannot start.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    /// The level has an error, or no room for one of its groups.
    #[error(transparent)]
    Level(#[from] Problem),
    /// The rules are unsound.
    #[error(transparent)]
    Rules(#[from] RulesError),
}

/// How a run stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// Undecided.
    Playing,
    /// The goals were met.
    Won,
    /// Health or time ran out.
    Lost,
}

/// A level being played. Its state depends only on the level, the [`Setup`] and the inputs.
///
/// ```
/// use sim_core::level::{Group, Kind, Level, Placement};
/// use sim_core::{Input, Outcome, Setup, Steer, Vec2, World};
///
/// let mut food = Group::new(Kind::Collect);
/// food.placement = Placement::At(vec![Vec2::new(1000.0, 450.0)]);
/// food.speed = 0.0.into();
/// let mut level = Level::default();
/// level.groups.push(food);
///
/// let mut world = World::new(level.into(), Setup::new(0))?;
/// while !world.is_over() {
///     world.tick(Input::new(Steer::along(Vec2::X), false));
/// }
/// assert_eq!(world.outcome(), Outcome::Won);
/// # Ok::<(), sim_core::StartError>(())
/// ```
#[derive(Clone, Debug)]
pub struct World {
    level: Arc<Level>,
    /// The rules, the clock, the events, the terrain and the obstacles.
    pub(crate) parts: Parts,
    /// One for each seat, up to the last that has ever been taken.
    pub(crate) players: Vec<Player>,
    /// What every player passes through and is carried by.
    player_traits: Traits,
    pub(crate) pellets: Pellets,
    life: Life,
    phases: Phases,
    flights: Flights,
    mutations: Mutations,
    descent: Option<Descent>,
    contest: Option<Contest>,
    goals: Goals,
    streak: Streak,
    incoming: Vec<Incoming>,
    began_with_player: bool,
    first_seats: [bool; MAX_PLAYERS],
    invulnerable: bool,
    scratch: Scratch,
}

impl World {
    /// Spawns a level.
    ///
    /// # Errors
    /// The first of the level's errors, or what is wrong with the rules.
    pub fn new(level: Arc<Level>, setup: Setup) -> Result<Self, StartError> {
        setup.rules.check()?;
        if let Some(problem) = level.errors().into_iter().next() {
            return Err(problem.into());
        }
        let organs = mutations::organs_of(&level.mutations);
        if level.rooms.is_empty() {
            Ok(Self::of_level(level, setup, &organs)?)
        } else {
            Self::of_rooms(level, setup, &organs)
        }
    }

    /// Spawns a level that has been checked.
    fn of_level(level: Arc<Level>, setup: Setup, organs: &[Organ]) -> Result<Self, Problem> {
        let mut terrain = Terrain::new(level.arena, &level.walls, &level.currents, &setup.rules)?;
        let inhales = |behaviour: &Behaviour| matches!(behaviour, Behaviour::Inhale { .. });
        terrain.pulls_everything |= level.groups.iter().flat_map(|group| &group.behaviours).any(inhales);
        let player_traits = Traits::of_players(&mut terrain);
        let mut groups = twins::add_groups(&level, &mut terrain)?;
        let mutations = Mutations::new(organs, &level, &mut groups, &mut terrain)?;
        let pellets = Pellets::new(&mut groups, &player_traits, &setup.rules)?;
        let contest =
            level.versus.as_ref().map(|versus| Contest::new(versus, &setup, &mut groups, &mut terrain));
        let mut contest = contest.transpose()?;
        let mut players = seats::start(&level, &setup);
        if let Some(contest) = &contest {
            contest.line_up(&mut players, level.arena.size);
        }

        let mut parts = Parts::new(setup.rules, terrain, groups, setup.seed);
        let present = players.iter().filter(|player| !player.is_away);
        parts.spawner.keep_clear.extend(present.map(|player| player.body.bound()));
        let phases = Phases::new(&level);
        phases.set_terrain(&level, &mut parts);
        spawn::start_groups(parts.lend())?;
        if let Some((contest, versus)) = contest.as_mut().zip(level.versus.as_ref()) {
            contest.lay_pearls(versus, &mut parts.bodies);
            parts.bodies.fill_grid();
        }
        mutations.reserve(&mut parts);
        let mut world = Self {
            players: if setup.player { players } else { Vec::new() },
            goals: Goals::new(&level, &parts.groups),
            life: Life::new(&level),
            phases,
            flights: Flights::new(),
            mutations,
            descent: None,
            contest,
            first_seats: setup.seats,
            streak: Streak::NONE,
            incoming: Vec::with_capacity(64),
            began_with_player: setup.player,
            invulnerable: setup.invulnerable,
            scratch: Scratch::new(),
            level,
            parts,
            player_traits,
            pellets,
        };
        world.mutations.shots.groups().for_each(|group| world.goals.counts[usize::from(group)] = false);
        world.spread_out();
        world.bring_to_life();
        world.goals.next_bite = world.view().find_next_bite();
        Ok(world)
    }

    /// The level, or in a run of rooms the one that is being played.
    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    /// What it was started with.
    pub fn setup(&self) -> Setup {
        Setup {
            seed: self.descent.as_ref().map_or(self.parts.spawner.seed, |descent| descent.setup.seed),
            rules: self.parts.rules,
            player: self.began_with_player,
            invulnerable: self.invulnerable,
            seats: self.descent.as_ref().map_or(self.first_seats, |descent| descent.setup.seats),
        }
    }

    /// Not offered: sets whether hits cost health from now on, for practice that no replay has to repeat.
    #[doc(hidden)]
    pub fn set_invulnerable(&mut self, invulnerable: bool) {
        self.invulnerable = invulnerable;
        if let Some(descent) = &mut self.descent {
            descent.setup.invulnerable = invulnerable;
        }
    }

    /// Ticks run so far.
    pub fn ticks(&self) -> u64 {
        self.descent.as_ref().map_or(0, |descent| descent.ticks_before) + self.parts.ticks
    }

    /// Those of them that have been run in this room, which its clocks and its beat go by.
    pub fn room_ticks(&self) -> u64 {
        self.parts.ticks
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[Event] {
        &self.parts.events
    }

    /// The obstacles.
    pub fn obstacles(&self) -> &Obstacles {
        Obstacles::of(&self.parts)
    }

    /// The convex parts of the walls.
    pub fn walls(&self) -> &[WallPart] {
        &self.parts.terrain.walls.parts
    }

    /// The first player who is there, if any is.
    #[inline]
    pub fn player(&self) -> Option<&Player> {
        self.present_players().next()
    }

    /// The player of each seat, up to the last that has ever been taken. Some may be [away](Player::is_away).
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The avoidables that are about to wrap round to where a player is.
    pub fn incoming(&self) -> &[Incoming] {
        &self.incoming
    }

    /// Progress toward the goals.
    pub fn tally(&self) -> Tally {
        self.goals.tally
    }

    /// The multiplier, and what would raise it.
    pub fn streak(&self) -> &Streak {
        &self.streak
    }

    /// The old name of [`World::streak`].
    #[deprecated(note = "renamed to `streak`")]
    pub fn run(&self) -> &Streak {
        self.streak()
    }

    /// The score, with the bonuses once the level is won.
    pub fn score(&self) -> u64 {
        self.streak.score
    }

    /// How the run stands. One of rooms is won only with the last.
    pub fn outcome(&self) -> Outcome {
        let goes_on =
            self.goals.outcome == Outcome::Won && self.descent.as_ref().is_some_and(Descent::goes_on);
        if goes_on { Outcome::Playing } else { self.goals.outcome }
    }

    /// How the level stands, or in a run of rooms this one.
    pub fn room_outcome(&self) -> Outcome {
        self.goals.outcome
    }

    /// Whether the level is lost, or won with its explosions finished.
    pub fn is_over(&self) -> bool {
        self.outcome() != Outcome::Playing && self.goals.finale_left == 0
    }

    /// Whether eating or shattering this obstacle would bring an unmet goal nearer.
    #[inline]
    pub fn is_wanted(&self, obstacle: &Obstacle) -> bool {
        let tally = &self.goals.tally;
        let quota = if obstacle.kind == Kind::Collect { tally.collect } else { tally.shatter };
        quota.left() > 0 && self.goals.counts.get(obstacle.group) == Some(&true)
    }

    /// Whether this is a pellet that a dash shed.
    #[inline]
    pub fn is_pellet(&self, obstacle: &Obstacle) -> bool {
        obstacle.group == self.pellets.group
    }

    /// Whether a player would eat this obstacle on reaching it.
    #[inline]
    pub fn can_eat(&self, obstacle: &Obstacle) -> bool {
        self.view().can_eat(obstacle)
    }

    /// Whether anyone's dash would set this obstacle ringing: it shows a gold core.
    #[inline]
    pub fn can_ring(&self, obstacle: &Obstacle) -> bool {
        self.dashers().any(|player| self.rings_for(player, obstacle))
    }

    /// Whether this player's would.
    #[inline]
    pub fn rings_for(&self, player: &Player, obstacle: &Obstacle) -> bool {
        let rules = &self.parts.rules;
        self.parts.groups.traits.get(obstacle.group).is_some_and(|traits| traits.rings)
            && matches!(obstacle.phase, Phase::Drifting | Phase::Dazed(_) | Phase::Ringing(_))
            && obstacle.radius <= rules.ring_ratio * player.radius_in_dash(rules)
            && self.meets(Some(obstacle.group), None)
    }

    fn dashers(&self) -> impl Iterator<Item = &Player> {
        self.present_players().filter(|player| player.spore.is_none())
    }
}
