//! Finds clear places for new bodies by throwing darts, largest body first.

use glam::Vec2;

use super::body::Body;
use crate::collision::grid::Bound;
use crate::level::{Group, Kind, Placement};
use crate::math::Rect;
use crate::parts::Context;
use crate::random::Random;

const NONE: u32 = u32::MAX;
/// Class `k` holds radii up to 2^k.
const CLASSES: usize = 12;
/// The gap that food leaves round the player, as a multiple of its radius: a little more than its reach.
const FOOD_CLEARANCE: f32 = 1.6;

/// Circles that have their places, in a hashed grid that can be added to.
pub(crate) struct Taken {
    circles: Vec<(Bound, u32)>,
    heads: Vec<u32>,
    members: [Vec<u32>; CLASSES],
}

impl Taken {
    fn new(capacity: usize) -> Self {
        let heads = vec![NONE; (4 * capacity).next_power_of_two()];
        Self { circles: Vec::with_capacity(capacity), heads, members: Default::default() }
    }

    fn cell(class: usize, at: Vec2) -> [i32; 2] {
        (at / (4 << class) as f32 + 4096.0).as_ivec2().to_array()
    }

    fn head(&self, class: usize, [x, y]: [i32; 2]) -> usize {
        let row = (y as u32).wrapping_add(class as u32 * 7919).wrapping_mul(0x9e37_79b1) >> 8;
        row.wrapping_add(x as u32) as usize & (self.heads.len() - 1)
    }

    fn insert(&mut self, bound: Bound) {
        let class =
            (0..CLASSES - 1).find(|&class| bound.radius <= (1 << class) as f32).unwrap_or(CLASSES - 1);
        let head = self.head(class, Self::cell(class, bound.at));
        let index = self.circles.len() as u32;
        self.circles.push((bound, std::mem::replace(&mut self.heads[head], index)));
        self.members[class].push(index);
    }

    fn is_clear(&self, at: Vec2, radius: f32) -> bool {
        let blocks = |index: u32| {
            let other = self.circles[index as usize].0;
            at.distance_squared(other.at) < (radius + other.radius) * (radius + other.radius)
        };
        let chain = |head: usize| {
            let link = |index: u32| (index != NONE).then_some(index);
            std::iter::successors(link(self.heads[head]), move |&index| link(self.circles[index as usize].1))
        };
        !self.members.iter().enumerate().filter(|(_, members)| !members.is_empty()).any(|(class, members)| {
            let reach = radius + (1 << class) as f32;
            let [left, top] = Self::cell(class, at - reach);
            let [right, bottom] = Self::cell(class, at + reach);
            if members.len() < ((right - left + 1) * (bottom - top + 1)) as usize {
                return members.iter().copied().any(blocks);
            }
            (top..=bottom).any(|y| (left..=right).any(|x| chain(self.head(class, [x, y])).any(blocks)))
        })
    }
}

/// How hard to look for room.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Effort {
    /// At the start, where a crowded level is an error.
    Thorough,
    /// In play, where a body that finds no room takes what there is.
    Quick,
}

pub(super) struct Placer<'a> {
    pub(super) context: Context<'a>,
    pub(super) players: &'a [Bound],
    pub(super) effort: Effort,
}

impl Placer<'_> {
    /// Gives a place to each of `new` whose group names none. The error is a group that has no room.
    ///
    /// `taken` may be kept for further calls while bodies are only added.
    pub(super) fn place(
        &self,
        old: &[Body],
        new: &mut [Body],
        taken: &mut Option<Taken>,
        random: &mut Random,
    ) -> Result<(), usize> {
        let group = |body: &Body| &self.context.groups.recipes[usize::from(body.group)];
        let is_placed = |body: &Body| matches!(group(body).placement, Placement::At(_));
        let mut waiting: Vec<usize> = (0..new.len()).filter(|&index| !is_placed(&new[index])).collect();
        if waiting.is_empty() {
            return Ok(());
        }
        waiting.sort_by(|&a, &b| new[b].radius.total_cmp(&new[a].radius));
        let count = old.len() + new.len();
        taken.take_if(|taken| taken.heads.len() < 2 * count);
        let taken = taken.get_or_insert_with(|| Taken::new(count));
        old[taken.circles.len()..]
            .iter()
            .chain(new.iter().filter(|body| is_placed(body)))
            .for_each(|body| taken.insert(body.bound()));

        let tries = if self.effort == Effort::Thorough { 4000 } else { 64 };
        // One budget for all keeps a hopeless level from taking long to refuse.
        let mut budget = 50_000 + 24 * waiting.len();
        let mut cramped = vec![false; self.context.groups.recipes.len()];
        for index in waiting {
            let body = &mut new[index];
            let cramped = &mut cramped[usize::from(body.group)];
            let found = (0..tries.min(budget.max(1))).any(|attempt| {
                budget = budget.saturating_sub(1);
                *cramped |= attempt == tries / 4;
                // A cramped group may poke out of its area, and keep less distance from the player.
                let is_lenient = *cramped && attempt >= 4;
                body.at = random.point(self.centres(group(body), body.radius, is_lenient));
                self.spares_players(group(body), body, is_lenient)
                    && taken.is_clear(body.at, body.radius)
                    && !self.context.terrain.walls.touch(body.at, body.radius)
            });
            if !found && self.effort == Effort::Thorough {
                return Err(body.group.into());
            }
            body.from = body.at;
            taken.insert(body.bound());
        }
        Ok(())
    }

    /// The rectangle that a body's centre may start in.
    fn centres(&self, group: &Group, radius: f32, is_lenient: bool) -> Rect {
        let inset = |area: Rect| {
            let margin = (area.size() / 2.0).min(Vec2::splat(radius));
            Rect { min: area.min + margin, max: area.max - margin }
        };
        let inside = inset(Rect::sized(self.context.terrain.arena.size));
        let Placement::Area(area) = group.placement else { return inside };
        let area = if is_lenient { area } else { inset(area) };
        let held = |corner: Vec2| corner.max(inside.min).min(inside.max);
        Rect::spanning(held(area.min), held(area.max))
    }

    fn spares_players(&self, group: &Group, body: &Body, is_lenient: bool) -> bool {
        self.players.iter().all(|player| {
            let clearance = match group.kind {
                Kind::Avoid if !is_lenient => player.radius + self.context.rules.spawn_clearance,
                _ => player.radius * FOOD_CLEARANCE,
            };
            player.at.distance(body.at) > body.radius + clearance
        })
    }
}
