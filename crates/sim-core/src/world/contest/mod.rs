//! A round of Versus: its pearls, its clock and its winner. Each game has a file for its own rules.

mod last_cell;
mod pockets;

use glam::Vec2;
pub(super) use last_cell::hurt;
pub use pockets::Pocket;

use super::player::Player;
use super::tick::Step;
use super::{Outcome, World};
use crate::collision::{self, Placed};
use crate::event::{Event, EventKind};
use crate::level::{Game, Group, Health, Kind, Outline, Problem, Versus};
use crate::limits::{MAX_PEARLS, MAX_PLAYERS};
use crate::math::ticks;
use crate::obstacles::bodies::Bodies;
use crate::obstacles::body::{Body, State};
use crate::obstacles::groups::{Groups, Traits};
use crate::random::{Purpose, Random};
use crate::terrain::Terrain;
use crate::{Obstacle, Setup};

const PEARL_RADIUS: f32 = 20.0;
/// Ticks for which the end of a round is left to be seen.
const FINALE_TICKS: u32 = 132;

/// How a round of Versus stands.
#[derive(Clone, Debug)]
pub struct Contest {
    game: Game,
    starts: [Vec2; MAX_PLAYERS],
    /// The index of the pearls' group.
    pub(super) group: u16,
    pub(super) pearls: Vec<Pearl>,
    pub(super) pockets: Vec<Pocket>,
    /// Ticks until play begins or goes on, and how many of the last of them the players are held for.
    pub(super) pause: u16,
    kickoff: u16,
    /// Ticks of play that are left. Below zero it is overtime.
    pub(super) clock: i64,
    pub(super) winner: Option<usize>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Pearl {
    pub(super) id: u32,
    /// The seat of whoever last set it ringing.
    pub(super) striker: Option<u8>,
}

impl Contest {
    /// Adds the pearls' group. They are ammunition that never hurts and never breaks.
    pub(super) fn new(
        versus: &Versus,
        setup: &Setup,
        groups: &mut Groups,
        terrain: &mut Terrain,
    ) -> Result<Self, Problem> {
        let recipe = Group {
            name: "pearl".into(),
            total: 0,
            outline: Outline::Circle,
            radius: PEARL_RADIUS.into(),
            health: Health::Unbreakable,
            ..Group::new(Kind::Avoid)
        };
        let traits = Traits { wraps: false, ..Traits::of_group(&recipe, terrain) };
        let has_pockets = versus.game == Game::Pockets;
        let pockets = versus.pockets.iter().filter(|_| has_pockets).map(|&at| Pocket::new(at, &setup.rules));
        let order = if has_pockets { [0, 1, 2, 3] } else { lots(setup) };
        Ok(Self {
            game: versus.game,
            starts: order.map(|index| versus.starts[index]),
            group: groups.add(recipe, traits)? as u16,
            pearls: Vec::with_capacity(MAX_PEARLS),
            pockets: pockets.collect(),
            pause: setup.rules.kickoff_ticks,
            kickoff: setup.rules.kickoff_ticks,
            clock: ticks(versus.time) as i64,
            winner: None,
        })
    }

    /// What is played.
    pub fn game(&self) -> Game {
        self.game
    }

    /// That of each side, in a game that has any.
    pub fn pockets(&self) -> &[Pocket] {
        &self.pockets
    }

    /// The ids of the pearls, each with the seat of whoever last set it ringing.
    pub fn pearls(&self) -> impl Iterator<Item = (u32, Option<usize>)> {
        self.pearls.iter().map(|pearl| (pearl.id, pearl.striker.map(usize::from)))
    }

    /// While the players are held at their starts, the share of that wait that is left.
    pub fn kickoff(&self) -> Option<f32> {
        (1..=self.kickoff).contains(&self.pause).then(|| f32::from(self.pause) / f32::from(self.kickoff))
    }

    /// Whether the clock stands still: before a kickoff, or after a goal.
    pub fn is_paused(&self) -> bool {
        self.pause > 0
    }

    /// The ticks of play that are left, or `None` in overtime.
    pub fn ticks_left(&self) -> Option<u64> {
        self.clock.try_into().ok()
    }

    /// The [side](Game::side) that has won. A round that is lost was a draw.
    pub fn winner(&self) -> Option<usize> {
        self.winner
    }

    pub(super) fn start(&self, seat: usize) -> Vec2 {
        self.starts[seat]
    }

    /// Each player faces the middle.
    pub(super) fn line_up(&self, players: &mut [Player], arena: Vec2) {
        for player in players {
            player.set_down(self.start(player.seat()));
            player.heading = (arena / 2.0 - player.at()).normalize_or(Vec2::X);
        }
    }

    pub(super) fn lay_pearls(&mut self, versus: &Versus, bodies: &mut Bodies) {
        self.pearls.clear();
        for &at in versus.pearls.iter().take(if self.pockets.is_empty() { MAX_PEARLS } else { 1 }) {
            let pearl = Body { group: self.group, state: State::Dazed(2), ..Body::new(at, PEARL_RADIUS) };
            self.pearls.extend(bodies.add(pearl).map(|id| Pearl { id, striker: None }));
        }
    }
}

/// Which start each seat has. Two always face each other.
fn lots(setup: &Setup) -> [usize; MAX_PLAYERS] {
    let mut random = Random::new(setup.seed, Purpose::Starts, 0, 0);
    let mut order = [0, 1, 2, 3];
    if setup.taken_seats().eq([0, 1]) {
        let lot = random.whole([0, 3]) as usize;
        return order.map(|index| index ^ lot);
    }
    for last in 1..MAX_PLAYERS {
        order.swap(last, random.whole([0, last as u32]) as usize);
    }
    order
}

impl World {
    /// How the round stands, if the level is one of Versus.
    pub fn contest(&self) -> Option<&Contest> {
        self.contest.as_ref()
    }

    /// Whether this is a pearl of Versus.
    #[inline]
    pub fn is_pearl(&self, obstacle: &Obstacle) -> bool {
        self.contest.as_ref().is_some_and(|contest| usize::from(contest.group) == obstacle.group)
    }
}

/// Keeps the pearls harmless, and stops each shot at the first other player that it reaches.
pub(super) fn follow_pearls(step: &mut Step) {
    for slot in 0..step.contest.as_ref().map_or(0, |contest| contest.pearls.len()) {
        let Some(Pearl { id, striker }) = step.contest.as_ref().map(|contest| contest.pearls[slot]) else {
            return;
        };
        let Some(pearl) = step.bodies.index(id).map(|index| &mut step.bodies.list[index]) else { continue };
        let is_reached = |player: &&Player| {
            let circle = Placed::circle(player.at(), player.radius());
            !player.is_out
                && Some(player.seat) != striker
                && collision::contact(circle, Placed::circle(pearl.at, pearl.radius)).is_some()
        };
        let reached = step.players.iter().filter(|_| pearl.state.is_ringing()).find(is_reached);
        if reached.is_some() || matches!(pearl.state, State::Drifting | State::Dazed(_)) {
            pearl.state = State::Dazed(2);
        }
        // A dash into it parries it.
        let direction = pearl.velocity.normalize_or_zero();
        if let Some(seat) = reached.filter(|player| !player.is_dashing()).map(Player::seat) {
            hurt(step, seat, step.context.rules.pearl_toll, direction);
        }
    }
}

/// Counts a tick, and decides whether the round is over. It stands in for the goals.
pub(super) fn judge(step: &mut Step) {
    let Some(contest) = step.contest.as_deref_mut() else { return };
    for carom in step.events.iter().filter(|event| event.kind == EventKind::Carom) {
        let struck =
            contest.pearls.iter_mut().find(|pearl| carom.subject.is_some_and(|it| it.id == pearl.id));
        if let Some(pearl) = struck {
            pearl.striker = carom.seat;
        }
    }
    if contest.pause == 0 {
        contest.clock -= 1;
    }
    contest.pause = contest.pause.saturating_sub(1);
    step.goals.tally.survive.done += 1;
    let verdict = match contest.game {
        Game::Pockets => pockets::judge(step),
        Game::LastCell => last_cell::judge(step),
    };
    super::goals::drop_the_fallen(step, None);
    match verdict {
        Verdict::Open => {}
        Verdict::Draw => end(step, None),
        Verdict::WonBy(side) => end(step, Some(side)),
    }
}

enum Verdict {
    Open,
    Draw,
    WonBy(usize),
}

fn end(step: &mut Step, winner: Option<usize>) {
    let Some(contest) = step.contest.as_deref_mut() else { return };
    contest.winner = winner;
    contest.pause = 0;
    step.goals.outcome = if winner.is_some() { Outcome::Won } else { Outcome::Lost };
    step.goals.finale_left = FINALE_TICKS;
    step.spawner.call_off();
    let victor =
        step.players.iter().find(|player| !player.is_out && Some(contest.game.side(player.seat())) == winner);
    let kind = if winner.is_some() { EventKind::Win } else { EventKind::Lose };
    let middle = step.context.terrain.arena.size / 2.0;
    step.events.push(victor.map_or(Event::new(kind, middle, PEARL_RADIUS), |player| player.event(kind)));
}
