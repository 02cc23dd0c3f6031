//! Pockets: knock the pearl into the other side's clam.

use glam::Vec2;

use super::Verdict;
use crate::event::{Event, EventKind};
use crate::obstacles::body::State;
use crate::world::tick::Step;
use crate::{Player, Rules};

/// Ticks from a goal until the players are back at their starts.
const CHEER_TICKS: u16 = 84;

/// The clam that a side guards.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pocket {
    /// Its middle.
    pub at: Vec2,
    /// A pearl whose centre comes this near is sunk. It grows in overtime.
    pub radius: f32,
    /// The pearls that its side has sunk in the other.
    pub goals: u32,
}

impl Pocket {
    pub(super) fn new(at: Vec2, rules: &Rules) -> Self {
        Self { at, radius: rules.pocket_radius, goals: 0 }
    }
}

pub(super) fn judge(step: &mut Step) -> Verdict {
    sink(step);
    let Some((contest, versus)) = step.contest.as_deref_mut().zip(step.level.versus.as_ref()) else {
        return Verdict::Open;
    };
    let is_overtime = contest.clock < 0;
    if is_overtime {
        contest.pockets.iter_mut().for_each(|pocket| pocket.radius += step.context.rules.pocket_growth);
    }
    if contest.pause == contest.kickoff {
        contest.line_up(step.players, step.context.terrain.arena.size);
        contest.lay_pearls(versus, step.bodies);
        step.bodies.fill_grid();
        for player in step.players.iter_mut().filter(|player| !player.is_away) {
            player.health = step.level.player.health;
            player.is_out = false;
        }
    }
    let [ours, theirs] = [0, 1].map(|side| contest.pockets[side].goals);
    if ours != theirs && (is_overtime || ours.max(theirs) >= versus.goals) {
        Verdict::WonBy(usize::from(theirs > ours))
    } else if step.players.iter().any(Player::is_swimming) {
        Verdict::Open
    } else {
        Verdict::Draw
    }
}

fn sink(step: &mut Step) {
    let Some(contest) = step.contest.as_deref_mut().filter(|contest| contest.pause == 0) else { return };
    let Some(index) = contest.pearls.first().and_then(|pearl| step.bodies.index(pearl.id)) else { return };
    let pearl = &mut step.bodies.list[index];
    let distances = [0, 1].map(|side| contest.pockets[side].at.distance(pearl.at));
    let side = usize::from(distances[1] < distances[0]);
    if distances[side] < contest.pockets[side].radius {
        let scorer = 1 - side;
        contest.pockets[scorer].goals += 1;
        contest.pause = CHEER_TICKS + contest.kickoff;
        pearl.state = State::Exploding(step.context.rules.explosion_ticks);
        pearl.velocity = (contest.pockets[side].at - pearl.at) * 10.0;
        let goal = pearl.event(EventKind::Goal);
        step.events.push(Event { at: contest.pockets[side].at, seat: Some(scorer as u8), ..goal });
    }
}
