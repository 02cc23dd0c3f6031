//! Where in the frame threats are or soon will be, so that the HUD can give way to them.

use glam::{FloatExt, IVec2, Vec2};
use sim_core::level::Kind;
use sim_core::{Phase, Rect, TICK_SECONDS, World};

/// How far from the middle of the view it looks: to the corners of a very wide or tall window.
const REACH: f32 = 1700.0;
const CELL: f32 = 25.0;
const SIDE: i32 = (2.0 * REACH / CELL) as i32;
/// Ticks from one look to the next.
const INTERVAL: u64 = 12;
/// A threat counts for where it gets to in this many seconds, up to this far away.
const AHEAD: f32 = 0.45;
const FURTHEST: f32 = 150.0;
/// The seconds that danger takes to rise, stays, and takes to fall. They are too long for passing threats to
/// make the HUD flash.
const RISE: f32 = 0.2;
const HOLD: f32 = 0.35;
const FALL: f32 = 0.5;

/// When a cell's danger began to rise, and when a threat was last seen there.
#[derive(Clone, Copy, Debug)]
struct Spell {
    since: f32,
    seen: f32,
}

impl Spell {
    fn level(self, clock: f32) -> f32 {
        ((clock - self.since) / RISE).min(1.0 - (clock - self.seen - HOLD) / FALL).saturate()
    }
}

/// A grid that moves with the camera, as the HUD does.
#[derive(Clone, Debug)]
pub(crate) struct Danger {
    cells: Vec<Spell>,
}

impl Danger {
    pub(crate) fn new() -> Self {
        let long_ago = -(HOLD + FALL + 1.0);
        Self { cells: vec![Spell { since: long_ago, seen: long_ago }; (SIDE * SIDE) as usize] }
    }

    pub(crate) fn observe(&mut self, world: &World, sight: Rect, clock: f32) {
        if !world.ticks().is_multiple_of(INTERVAL) || world.player().is_none() {
            return;
        }
        let middle = sight.min.midpoint(sight.max);
        world.obstacles().near(middle, REACH, |body| {
            if body.kind != Kind::Avoid || body.phase == Phase::Doomed || world.is_friendly(body.group) {
                return;
            }
            let now = body.at - middle;
            let soon = now + (body.step * (AHEAD / TICK_SECONDS)).clamp_length_max(FURTHEST);
            for index in cells(Rect { min: now.min(soon), max: now.max(soon) }.grown(0.7 * body.radius)) {
                let spell = &mut self.cells[index];
                *spell = Spell { since: clock - spell.level(clock) * RISE, seen: clock };
            }
        });
    }

    /// From 0 to 1, for an area that is given from the middle of the view.
    pub(super) fn within(&self, area: Rect, clock: f32) -> f32 {
        cells(area).map(|index| self.cells[index].level(clock)).fold(0.0, f32::max)
    }
}

fn cells(area: Rect) -> impl Iterator<Item = usize> {
    let cell = |point: Vec2| ((point + REACH) / CELL).floor().as_ivec2();
    let first = cell(area.min).max(IVec2::ZERO);
    let last = cell(area.max).min(IVec2::splat(SIDE - 1));
    (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| (y * SIDE + x) as usize))
}
