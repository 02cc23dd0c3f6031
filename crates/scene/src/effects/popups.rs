//! Words and points that rise from where they were earned.

use glam::Vec2;
use sim_core::{Event, EventKind, Trick, World};

use super::Recent;
use crate::seats::player_of;

/// A pop-up this near one that still shows takes its place and its points, so that none overlap.
const MERGE_REACH: Vec2 = Vec2::new(190.0, 75.0);
/// When many threats are outgrown at once, only so many are named.
const MOST_OUTGROWN: usize = 2;

/// What a pop-up is for. When two merge, the later in this list names both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Feat {
    Bite,
    Outgrown,
    Armored,
    Revived,
    Wound,
    Shatter,
    Bank,
    Double,
    Rake,
    Goal,
}

impl Feat {
    pub(crate) fn is_trick(self) -> bool {
        self >= Self::Bank
    }

    fn is_news(self) -> bool {
        self.is_trick() || matches!(self, Self::Outgrown | Self::Armored | Self::Revived)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Popup {
    pub(crate) at: Vec2,
    pub(crate) points: u32,
    pub(crate) feat: Feat,
}

impl Popup {
    pub(super) fn of(world: &World, event: &Event) -> Option<Self> {
        let feat = match (event.kind, event.trick) {
            (EventKind::Outgrow, _) => Feat::Outgrown,
            (EventKind::Revive, _) => Feat::Revived,
            (EventKind::Goal, _) => Feat::Goal,
            (_, Some(Trick::Bank)) => Feat::Bank,
            (_, Some(Trick::Double)) => Feat::Double,
            (_, Some(Trick::Rake)) => Feat::Rake,
            _ if event.points == 0 => return None,
            (EventKind::Shatter, _) => Feat::Shatter,
            (EventKind::Wound, _) => Feat::Wound,
            _ => Feat::Bite,
        };
        let (at, radius) = match (event.kind, player_of(world, event)) {
            (EventKind::Collect, Some(eater)) => (eater.at(), eater.reach()),
            (EventKind::Outgrow, _) => (event.at, event.radius + 8.0),
            _ => (event.at, event.radius + 40.0),
        };
        Some(Self::above(at, radius, event.points, feat))
    }

    pub(super) fn above(at: Vec2, radius: f32, points: u32, feat: Feat) -> Self {
        Self { at: at - Vec2::Y * (radius.min(160.0) + 28.0), points, feat }
    }

    /// How many seconds it shows for.
    pub(crate) fn lasts(&self) -> f32 {
        if self.feat.is_news() { 1.4 } else { 0.9 }
    }
}

impl<const N: usize> Recent<Popup, N> {
    pub(super) fn merge(&mut self, clock: f32, mut popup: Popup) {
        let alike = self.younger(clock, popup.lasts()).filter(|(_, other)| other.feat == popup.feat).count();
        if popup.feat == Feat::Outgrown && alike >= MOST_OUTGROWN {
            return;
        }
        for (born, other) in &mut self.items {
            if clock - *born < other.lasts() && (other.at - popup.at).abs().cmplt(MERGE_REACH).all() {
                // A name keeps its own points and its own time, however many bites follow.
                if popup.feat == Feat::Bite && other.feat.is_news() {
                    return;
                }
                popup.feat = popup.feat.max(other.feat);
                popup.points = popup.points.saturating_add(other.points);
                *born = f32::MIN;
            }
        }
        self.add(clock, popup);
    }
}
