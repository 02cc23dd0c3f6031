//! Moves the bodies through one tick.

use glam::Vec2;

use super::body::{Body, State};
use super::coasting::{Bounds, coast};
use super::confine::Move;
use super::groups::{Role, Traits};
use super::impacts::{MOST_MARGIN, margin};
use super::lanes::Lane;
use super::neighbours::{Filed, has_strayed};
use crate::collision::bounce::limited;
use crate::collision::grid::Bound;
use crate::event::{Event, EventKind};
use crate::level::Kind;
use crate::math::{Rect, TICK_SECONDS, step_rotation, turn_by_sine, turn_toward};
use crate::parts::Context;

/// A body this slow would never finish wrapping, so the water brings it back within reach.
const BECALMED_SPEED: f32 = 2.0;
const BECALMED_RETURN: f32 = 20.0;
/// The gap that an arriving avoidable waits for a player to leave.
const ARRIVAL_GAP: f32 = 24.0;
/// Per tick: an explosion's share of speed kept and the sine of its twirl, and a leftover's share of turning.
const EXPLOSION_DRAG: f32 = 0.92;
const EXPLOSION_TWIRL: f32 = 0.1;
const HOMING_EASE: f32 = 0.03;

/// How far round itself a body looks for walls, and how far it goes beside one before it looks again.
const CLEARING_REACH: f32 = 32.0;
const CLEARING_STEP: f32 = 2.0;

/// Whether a body has been inside a circle for all of its last move.
#[inline(always)]
fn is_within(circle: Bound, body: &Body) -> bool {
    [body.at, body.from].into_iter().all(|at| circle.holds(Bound { at, radius: body.radius }))
}

/// The places of the bits that are set.
fn ones(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

fn nearest(players: &[Bound], to: Vec2) -> Option<&Bound> {
    players.iter().min_by(|a, b| a.at.distance_squared(to).total_cmp(&b.at.distance_squared(to)))
}

impl Context<'_> {
    /// The bodies from the index `first` on. With no `leases`, none can stray.
    pub(super) fn advance(
        &self,
        first: usize,
        (bodies, filings, clearings): (&mut [Body], &mut [Filed], &mut [Bound]),
        leases: &[Bound],
        players: &[Bound],
        lane: &mut Lane,
    ) {
        // In a local, which the calls below cannot be thought to change.
        let all_traits = &self.groups.traits[..];
        let traits = |body: &Body| &all_traits[usize::from(body.group)];
        let is_plain = |body: &Body| matches!(body.state, State::Drifting) && traits(body).plain;
        let arena = self.terrain.arena.size;
        let own_leases = leases.get(first..).unwrap_or_default();
        let (fours, rest) = bodies.as_chunks_mut::<4>();
        for (number, (four, filed)) in fours.iter_mut().zip(filings.as_chunks_mut().0).enumerate() {
            let start = 4 * number;
            let bounds = Bounds {
                arena,
                clearings: clearings.as_chunks().0.get(number),
                leases: own_leases.as_chunks().0.get(number),
            };
            let mut unfinished = 0b1111;
            if four.iter().all(is_plain)
                && (bounds.leases.is_some() || leases.is_empty())
                && self.settle_all(four)
            {
                unfinished = coast(four, filed, bounds, |body| traits(body).stride);
                for slot in ones(unfinished) {
                    self.keep_in(&mut four[slot], clearings.get_mut(start + slot), lane);
                }
            } else {
                for (slot, body) in (start..).zip(&mut *four) {
                    self.advance_one(body, clearings.get_mut(slot), players, lane);
                }
            }
            for slot in ones(unfinished) {
                filed[slot] = self.file(&four[slot], first + start + slot, leases, lane);
            }
        }
        for (slot, body) in (4 * fours.len()..).zip(rest) {
            self.advance_one(body, clearings.get_mut(slot), players, lane);
            filings[slot] = self.file(body, first + slot, leases, lane);
        }
    }

    /// Tells the lane if a body that has moved is fast or has strayed.
    #[inline]
    fn file(&self, body: &Body, index: usize, leases: &[Bound], lane: &mut Lane) -> Filed {
        let mut filed = Filed { bound: body.bound(), margin: 0.0 };
        let stride = self.traits(body).stride * body.radius;
        if body.at.distance_squared(body.from) >= stride * stride {
            lane.fast.push(index as u32);
            if margin(body) <= MOST_MARGIN && filed.bound.radius > 0.0 {
                filed.margin = margin(body);
            }
        }
        if !leases.is_empty() && has_strayed(leases.get(index), filed.reach()) {
            lane.strays.push(index as u32);
        }
        filed
    }

    #[inline(never)]
    fn advance_one(&self, body: &mut Body, clearing: Option<&mut Bound>, players: &[Bound], lane: &mut Lane) {
        body.from = body.at;
        body.rotation = step_rotation(body.rotation, body.spin);
        if matches!(body.state, State::Drifting) && self.traits(body).plain {
            self.settle(body);
            body.at += body.velocity * TICK_SECONDS;
            self.keep_in(body, clearing, lane);
        } else {
            self.advance_any(body, clearing, players, lane);
        }
    }

    /// Settles four bodies before they have turned, unless one is so slow that it may set off the way that it faces.
    #[inline]
    fn settle_all(&self, four: &mut [Body; 4]) -> bool {
        if self.terrain.settle > 0.0 {
            if four.iter().any(|body| body.velocity.length_squared() < 1.0) {
                return false;
            }
            four.iter_mut().for_each(|body| self.settle(body));
        }
        true
    }

    #[inline]
    fn settle(&self, body: &mut Body) {
        if self.terrain.settle > 0.0 {
            body.ease_speed(body.cruise, self.terrain.settle);
        }
    }

    #[inline(never)]
    fn advance_any(&self, body: &mut Body, clearing: Option<&mut Bound>, players: &[Bound], lane: &mut Lane) {
        let traits = self.traits(body);
        self.count_down(body, players, lane);
        match body.state {
            State::Arriving(_) | State::Gone => return,
            State::Exploding(_) => {
                body.velocity *= EXPLOSION_DRAG;
                body.rotation = turn_by_sine(body.rotation, EXPLOSION_TWIRL);
                self.glide(body, traits);
                if self.wrap(body, traits) {
                    lane.remove(body);
                }
                return;
            }
            State::Homing => {
                let toward = nearest(players, body.at)
                    .map_or(Vec2::ZERO, |player| (player.at - body.at).normalize_or_zero());
                body.velocity += (toward * self.rules.leftover_speed - body.velocity) * HOMING_EASE;
                self.glide(body, traits);
                return;
            }
            _ if traits.role == Role::Anchored => return,
            _ if traits.role == Role::Driven => return body.at += body.velocity * TICK_SECONDS,
            State::Ringing(left) if left > self.rules.ring_ticks / 2 => {}
            State::Ringing(left) => body.ease_speed(body.cruise, 1.0 / f32::from(left)),
            _ if traits.role == Role::Pellet => body.ease_speed(0.0, HOMING_EASE),
            _ => {
                self.settle(body);
                self.steer(body, traits, players);
                let gravity = self.terrain.arena.gravity;
                if gravity != Vec2::ZERO {
                    body.velocity = limited(body.velocity + gravity * TICK_SECONDS);
                }
            }
        }
        // A shot cuts through currents, so that it goes where the aim line said.
        let flow =
            if body.state.is_ringing() { Vec2::ZERO } else { self.terrain.flow(traits.currents, body.at) };
        body.at += (body.velocity + flow) * TICK_SECONDS;
        self.keep_in(body, clearing, lane);
    }

    /// Moves a body that touches nothing. Its centre still stays within the edges that bounce.
    fn glide(&self, body: &mut Body, traits: &Traits) {
        body.at += body.velocity * TICK_SECONDS;
        for axis in (0..2).filter(|&axis| !self.wraps(traits, axis)) {
            body.at[axis] = body.at[axis].clamp(0.0, self.terrain.arena.size[axis]);
        }
    }

    fn steer(&self, body: &mut Body, traits: &Traits, players: &[Bound]) {
        if body.turn != 0.0 {
            body.velocity = turn_by_sine(body.velocity, body.turn);
        }
        if traits.chase != 0.0
            && let Some(player) = nearest(players, body.at)
            && player.at.distance(body.at) < self.rules.chase_range
        {
            let wanted = (player.at - body.at).normalize_or_zero() * traits.chase.signum();
            body.velocity = turn_toward(body.velocity, wanted, traits.chase.abs());
        }
    }

    fn count_down(&self, body: &mut Body, players: &[Bound], lane: &mut Lane) {
        match &mut body.state {
            State::Drifting | State::Homing | State::Gone => {}
            State::Arriving(left @ 2..)
            | State::Shed(left @ 2..)
            | State::Dazed(left @ 2..)
            | State::Ringing(left @ 2..)
            | State::Doomed(left @ 2..)
            | State::Exploding(left @ 2..) => *left -= 1,
            State::Arriving(_) => {
                let is_under =
                    |player: &Bound| player.at.distance(body.at) < player.radius + body.radius + ARRIVAL_GAP;
                if self.traits(body).kind != Kind::Avoid || !players.iter().any(is_under) {
                    body.state = State::Drifting;
                    lane.events.push(body.event(EventKind::Arrive));
                }
            }
            State::Shed(_) | State::Dazed(_) | State::Ringing(_) => body.state = State::Drifting,
            State::Doomed(_) => {
                body.state = State::Exploding(self.rules.explosion_ticks);
                lane.events.push(body.event(EventKind::Explode));
            }
            State::Exploding(_) => lane.remove(body),
        }
    }

    /// Most bodies are far from any edge or wall, and their `clearing` shows that without a search.
    #[inline(always)]
    fn keep_in(&self, body: &mut Body, clearing: Option<&mut Bound>, lane: &mut Lane) {
        let is_clear =
            clearing.is_none_or(|clearing| is_within(*clearing, body) || self.finds_clearing(body, clearing));
        if !(is_clear && self.is_clear_of_edges(body)) {
            self.meet_terrain(body, lane);
        }
    }

    #[inline(never)]
    fn finds_clearing(&self, body: &Body, clearing: &mut Bound) -> bool {
        if clearing.at.distance_squared(body.at) > CLEARING_STEP * CLEARING_STEP {
            *clearing = self.terrain.walls.clearing(body.at, body.radius + CLEARING_REACH);
        }
        is_within(*clearing, body)
    }

    #[inline(never)]
    fn meet_terrain(&self, body: &mut Body, lane: &mut Lane) {
        let traits = self.traits(body);
        let is_outside = !Rect::sized(self.terrain.arena.size).contains(body.at);
        if is_outside {
            let inward = (body.at.clamp(Vec2::ZERO, self.terrain.arena.size) - body.at).normalize_or_zero();
            if (body.at - body.from).dot(inward).abs() < BECALMED_SPEED * TICK_SECONDS {
                body.at += inward * (BECALMED_RETURN * TICK_SECONDS);
            }
        }
        let knock = self.confine(body, traits, body.from, Move::Tick, &mut lane.near_walls);
        if knock.speed > 0.0 && traits.role != Role::Pellet {
            lane.events.push(Event {
                wall: knock.wall,
                ..body.event(EventKind::Bounce).struck(knock.normal, knock.speed)
            });
        }
        if is_outside && !body.state.is_ringing() {
            self.wrap(body, traits);
        }
    }

    /// Puts a body that is wholly out, and not heading in, against the opposite edge.
    fn wrap(&self, body: &mut Body, traits: &Traits) -> bool {
        let left = body.at;
        let step = body.at - body.from;
        for axis in (0..2).filter(|&axis| self.wraps(traits, axis)) {
            let low = -body.radius;
            let high = self.terrain.arena.size[axis] + body.radius;
            if body.at[axis] > high && step[axis] >= 0.0 {
                body.at[axis] = low;
            } else if body.at[axis] < low && step[axis] <= 0.0 {
                body.at[axis] = high;
            }
        }
        body.from += body.at - left;
        body.at != left
    }
}
