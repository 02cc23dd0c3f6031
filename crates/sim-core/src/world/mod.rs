//! A level being played.

pub(crate) mod aim;
mod encounters;
pub(crate) mod goals;
mod hash;
pub(crate) mod incoming;
pub(crate) mod player;
pub(crate) mod run;
pub(crate) mod shot;
mod supply;

use std::sync::Arc;

use crate::event::{Event, EventKind};
use crate::level::{Kind, Level, Problem, Severity};
use crate::obstacles::habitat::Role;
use crate::{Input, Obstacle, Obstacles, Phase, Rules, RulesError, WallPart};
use goals::{Goals, Tally};
use incoming::Incoming;
use player::Player;
use run::Run;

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
}

impl Setup {
    /// An ordinary run by today's rules.
    pub fn new(seed: u64) -> Self {
        Self { seed, rules: Rules::default(), player: true, invulnerable: false }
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
    setup: Setup,
    obstacles: Obstacles,
    player: Option<Player>,
    goals: Goals,
    run: Run,
    outcome: Outcome,
    /// Ticks until the explosions of a win are over.
    finale_left: u32,
    incoming: Vec<Incoming>,
    /// Scratch space, kept so that a tick allocates nothing.
    nearby: Vec<usize>,
    near_walls: Vec<u32>,
}

impl World {
    /// Spawns a level.
    ///
    /// # Errors
    /// The first of the level's errors, or what is wrong with the rules.
    pub fn new(level: Arc<Level>, setup: Setup) -> Result<Self, StartError> {
        setup.rules.check()?;
        if let Some(problem) =
            level.problems().into_iter().find(|problem| problem.severity == Severity::Error)
        {
            return Err(problem.into());
        }
        let (obstacles, mut goals) =
            (Obstacles::of_level(&level, setup.rules, setup.seed)?, Goals::new(&level));
        goals.find_next_bite(&obstacles);
        Ok(Self {
            player: setup.player.then(|| Player::new(&level, &setup.rules)),
            run: Run::new(setup.rules),
            outcome: Outcome::Playing,
            finale_left: 0,
            incoming: Vec::with_capacity(64),
            nearby: Vec::with_capacity(256),
            near_walls: Vec::with_capacity(64),
            level,
            setup,
            obstacles,
            goals,
        })
    }

    /// Runs one tick, and returns what happened in it. After a loss the water goes on without the player.
    pub fn tick(&mut self, input: Input) -> &[Event] {
        let has_lost = self.outcome == Outcome::Lost;
        let Some(mut player) = self.player.take_if(|_| !has_lost) else {
            if let Some(player) = &mut self.player {
                player.body.from = player.body.at;
            }
            self.incoming.clear();
            return self.obstacles.update();
        };
        let multiplier = self.run.multiplier;
        self.obstacles.advance(Some(player.bound()));
        player.advance(input, &mut self.obstacles, &mut self.near_walls);
        self.meet_obstacles(&mut player);
        self.obstacles.collide();
        self.watch_edges(player.at());
        self.finale_left = self.finale_left.saturating_sub(1);
        if self.outcome == Outcome::Playing {
            self.keep_score();
            if multiplier > 1 && self.run.multiplier == 1 {
                self.obstacles.events.push(player.event(EventKind::RunEnd));
            }
            self.keep_winnable(&player);
            self.goals.find_next_bite(&self.obstacles);
            self.judge(&player);
        }
        self.player = Some(player);
        &self.obstacles.events
    }

    fn keep_score(&mut self) {
        self.run.wait();
        for event in self.obstacles.events.iter_mut().filter(|event| event.kind == EventKind::Shatter) {
            event.points = self.run.shatter();
            let counts = event.subject.is_some_and(|subject| self.goals.counts[subject.group]);
            self.goals.tally.shatter.done += u32::from(counts);
        }
    }

    fn judge(&mut self, player: &Player) {
        self.outcome = self.goals.judge(player.health);
        match self.outcome {
            Outcome::Playing => {}
            Outcome::Lost => self.obstacles.events.push(player.event(EventKind::Lose)),
            Outcome::Won => {
                self.run.score += self.goals.award(player.health, &self.setup.rules);
                self.finale_left = self.obstacles.explode_all();
                self.obstacles.events.push(player.event(EventKind::Win));
            }
        }
    }

    /// The level.
    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    /// What it was started with.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// Ticks run so far.
    pub fn ticks(&self) -> u64 {
        self.obstacles.ticks
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[Event] {
        &self.obstacles.events
    }

    /// The obstacles.
    pub fn obstacles(&self) -> &Obstacles {
        &self.obstacles
    }

    /// The convex parts of the walls.
    pub fn walls(&self) -> &[WallPart] {
        &self.obstacles.habitat.walls.parts
    }

    /// The player, if there is one.
    pub fn player(&self) -> Option<&Player> {
        self.player.as_ref()
    }

    /// The avoidables that are about to wrap round to where the player is.
    pub fn incoming(&self) -> &[Incoming] {
        &self.incoming
    }

    /// Progress toward the goals.
    pub fn tally(&self) -> Tally {
        self.goals.tally
    }

    /// The multiplier, and what would raise it.
    pub fn run(&self) -> &Run {
        &self.run
    }

    /// The score, with the bonuses once the level is won.
    pub fn score(&self) -> u64 {
        self.run.score
    }

    /// How the run stands.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// Whether the level is lost, or won with its explosions finished.
    pub fn is_over(&self) -> bool {
        self.outcome != Outcome::Playing && self.finale_left == 0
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
        self.obstacles.habitat.breeds.get(obstacle.group).is_some_and(|breed| breed.role == Role::Pellet)
    }

    /// Whether the player would eat this obstacle on reaching it.
    #[inline]
    pub fn can_eat(&self, obstacle: &Obstacle) -> bool {
        let is_in_turn =
            |next| next == obstacle.radius || self.goals.counts.get(obstacle.group) != Some(&true);
        obstacle.kind == Kind::Collect
            && matches!(obstacle.phase, Phase::Drifting | Phase::Homing)
            && self.outcome == Outcome::Playing
            && self.goals.next_bite.is_none_or(is_in_turn)
            && self.meets(Some(obstacle.group), None)
    }

    /// Whether a dash would set this obstacle ringing: it shows a gold core.
    #[inline]
    pub fn can_ring(&self, obstacle: &Obstacle) -> bool {
        let rules = &self.setup.rules;
        let is_light = |player: &Player| obstacle.radius <= rules.ring_ratio * player.radius_in_dash(rules);
        self.obstacles.groups().get(obstacle.group).is_some_and(|group| group.is_ammunition())
            && matches!(obstacle.phase, Phase::Drifting | Phase::Dazed(_) | Phase::Ringing(_))
            && self.player.as_ref().is_some_and(is_light)
            && self.meets(Some(obstacle.group), None)
    }
}
