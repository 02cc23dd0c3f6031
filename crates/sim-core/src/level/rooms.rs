//! A level may be a run of rooms, each a level of its own, with choices between them.

use std::sync::Arc;

use super::Level;
use crate::Family;

/// One room of a run.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Room {
    /// What records call it.
    pub name: String,
    /// Its place in the run, from 1. The rooms of one step are the doors to choose between.
    pub step: u32,
    /// What is played in it.
    pub level: Arc<Level>,
    /// What clearing it earns.
    pub reward: Reward,
    /// The radius that each of its pearls costs.
    pub price: f32,
}

impl Room {
    /// A room whose pearls are free.
    pub fn new(name: &str, step: u32, level: Arc<Level>) -> Self {
        Self { name: name.to_owned(), step, level, reward: Reward::Pearls, price: 0.0 }
    }

    /// Whether it has a boss, and so ends a depth.
    pub fn has_boss(&self) -> bool {
        self.level.groups.iter().any(|group| group.boss.is_some())
    }
}

/// What clearing a room earns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reward {
    /// A choice of pearls of any kind.
    Pearls,
    /// A choice of pearls, of this family as far as it has any.
    Family(Family),
    /// A choice of pearls, of second ranks as far as there are any.
    Ranks,
    /// No pearls, but the largest size.
    Mass,
}
