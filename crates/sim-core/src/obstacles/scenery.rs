//! The background and floating layers. They touch nothing, so a tick only reads what it needs to move them.

use glam::Vec2;

use super::spawn::Draw;
use super::view::{Obstacle, Phase, Turning};
use crate::level::{Kind, Layer, Placement};
use crate::math::{Rect, TICK_RATE, TICK_SECONDS, turn_by_sine};
use crate::parts::Context;
use crate::random::Random;

/// Scenery counts its ids from here, so that it never shifts those of the play layer.
pub(super) const FIRST_SCENERY_ID: u32 = 1 << 31;

/// What only drawing reads. The angle is worked out from the clock when it is asked for.
#[derive(Clone, Copy, Debug)]
struct Look {
    angle: f32,
    spin: f32,
    outline: u16,
}

/// One group's obstacles, in an array for each field.
#[derive(Clone, Debug)]
struct SceneryGroup {
    group: usize,
    kind: Kind,
    first_id: u32,
    size: Vec2,
    at: [Vec<f32>; 2],
    velocity: [Vec<f32>; 2],
    radius: Vec<f32>,
    /// Empty unless the group turns.
    turn: Vec<f32>,
    looks: Vec<Look>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Scenery {
    groups: Vec<SceneryGroup>,
    count: u32,
}

impl Scenery {
    pub(super) fn spawn(&mut self, index: usize, context: Context, mut random: Random) {
        let group = &context.groups.recipes[index];
        let bounds = context.terrain.arena.layer_rect(group.kind.layer());
        let total = group.total as usize;
        let field = || Vec::with_capacity(total);
        let mut drifters = SceneryGroup {
            group: index,
            kind: group.kind,
            first_id: FIRST_SCENERY_ID + self.count,
            size: bounds.size(),
            at: [field(), field()],
            velocity: [field(), field()],
            radius: field(),
            turn: Vec::new(),
            looks: Vec::with_capacity(total),
        };
        for number in 0..total {
            let draw = Draw::new(group, &mut random);
            let at = match &group.placement {
                Placement::At(places) if !places.is_empty() => places[number % places.len()],
                Placement::Area(area) => random.point(Rect::spanning(area.min, area.max)),
                _ => random.point(bounds),
            };
            for axis in 0..2 {
                drifters.at[axis].push(at[axis]);
                drifters.velocity[axis].push(draw.velocity[axis]);
            }
            drifters.radius.push(draw.radius);
            drifters.turn.extend((group.turn != 0.0.into()).then_some(draw.turn));
            let outline = context.groups.traits[index].family.outline(draw.sides);
            drifters.looks.push(Look { angle: draw.angle, spin: draw.spin, outline });
        }
        self.count += group.total;
        self.groups.push(drifters);
    }

    pub(super) fn len(&self) -> usize {
        self.count as usize
    }

    pub(crate) fn advance(&mut self) {
        for drifters in &mut self.groups {
            let [xs, ys] = &mut drifters.velocity;
            for ((x, y), &turn) in xs.iter_mut().zip(ys).zip(&drifters.turn) {
                (*x, *y) = turn_by_sine(Vec2::new(*x, *y), turn).into();
            }
            let [xs, ys] = &mut drifters.at;
            let [dxs, dys] = &drifters.velocity;
            for ((((x, y), &dx), &dy), &radius) in
                xs.iter_mut().zip(ys).zip(dxs).zip(dys).zip(&drifters.radius)
            {
                *x = drift(*x, dx, radius, drifters.size.x);
                *y = drift(*y, dy, radius, drifters.size.y);
            }
        }
    }

    pub(super) fn layer<'a>(
        &'a self,
        layer: Layer,
        context: Context<'a>,
    ) -> impl Iterator<Item = Obstacle> + 'a {
        self.groups.iter().filter(move |drifters| drifters.kind.layer() == layer).flat_map(move |drifters| {
            (0..drifters.looks.len()).map(move |index| drifters.view(index, context))
        })
    }

    #[inline]
    pub(super) fn pick(
        &self,
        layer: Layer,
        context: Context,
        one_in: impl Fn(usize) -> u32,
        is_wanted: impl Fn(Vec2, f32) -> bool,
        mut found: impl FnMut(Obstacle),
    ) {
        for drifters in self.groups.iter().filter(|drifters| drifters.kind.layer() == layer) {
            let step = one_in(drifters.group).max(1);
            let first = (step - drifters.first_id % step) % step;
            let [xs, ys] = &drifters.at;
            for index in (first as usize..xs.len()).step_by(step as usize) {
                if is_wanted(Vec2::new(xs[index], ys[index]), drifters.radius[index]) {
                    found(drifters.view(index, context));
                }
            }
        }
    }
}

impl SceneryGroup {
    #[inline]
    fn view(&self, index: usize, context: Context) -> Obstacle {
        let seconds = context.tick as f64 / f64::from(TICK_RATE);
        let read = |[xs, ys]: &[Vec<f32>; 2]| Vec2::new(xs[index], ys[index]);
        let velocity = read(&self.velocity);
        let Look { angle, spin, outline } = self.looks[index];
        Obstacle {
            id: self.first_id + index as u32,
            group: self.group,
            kind: self.kind,
            at: read(&self.at),
            step: velocity * TICK_SECONDS,
            velocity,
            radius: self.radius[index],
            silhouette: context.groups.outlines.silhouette(outline),
            phase: Phase::Drifting,
            turning: Turning::Timed { degrees: f64::from(angle) + f64::from(spin) * seconds, spin },
        }
    }
}

/// One tick along one axis, without branches so that the loop is vectorised. A wrap moves by the whole
/// period, so that a picture which tiles the layer sees no jump.
#[inline]
fn drift(at: f32, velocity: f32, radius: f32, size: f32) -> f32 {
    let at = at + velocity * TICK_SECONDS;
    let period = size + 2.0 * radius;
    let back = if (at > size + radius) & (velocity > 0.0) { period } else { 0.0 };
    let forth = if (at < -radius) & (velocity < 0.0) { period } else { 0.0 };
    at - back + forth
}
