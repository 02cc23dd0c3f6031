//! The background and floating layers. They touch nothing, so a tick only reads what it needs to move them.

use glam::Vec2;

use super::habitat::Habitat;
use super::spawn::Draw;
use super::view::{Obstacle, Phase, Turning};
use crate::level::{Group, Kind, Layer, Placement};
use crate::math::{Rect, TICK_RATE, TICK_SECONDS, turn_by_sine};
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
struct Shoal {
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
pub(super) struct Scenery {
    shoals: Vec<Shoal>,
    count: u32,
}

impl Scenery {
    pub(super) fn spawn(&mut self, index: usize, group: &Group, habitat: &Habitat, mut random: Random) {
        let (bounds, total) = (habitat.arena.layer_rect(group.kind.layer()), group.total as usize);
        let field = || Vec::with_capacity(total);
        let mut shoal = Shoal {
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
                shoal.at[axis].push(at[axis]);
                shoal.velocity[axis].push(draw.velocity[axis]);
            }
            shoal.radius.push(draw.radius);
            shoal.turn.extend((group.turn != 0.0.into()).then_some(draw.turn));
            let outline = habitat.breeds[index].family.outline(draw.sides);
            shoal.looks.push(Look { angle: draw.angle, spin: draw.spin, outline });
        }
        self.count += group.total;
        self.shoals.push(shoal);
    }

    pub(super) fn len(&self) -> usize {
        self.count as usize
    }

    pub(super) fn advance(&mut self) {
        for shoal in &mut self.shoals {
            let [xs, ys] = &mut shoal.velocity;
            for ((x, y), &turn) in xs.iter_mut().zip(ys).zip(&shoal.turn) {
                (*x, *y) = turn_by_sine(Vec2::new(*x, *y), turn).into();
            }
            let ([xs, ys], [dxs, dys]) = (&mut shoal.at, &shoal.velocity);
            for ((((x, y), &dx), &dy), &radius) in xs.iter_mut().zip(ys).zip(dxs).zip(dys).zip(&shoal.radius)
            {
                *x = drift(*x, dx, radius, shoal.size.x);
                *y = drift(*y, dy, radius, shoal.size.y);
            }
        }
    }

    pub(super) fn layer<'a>(
        &'a self,
        layer: Layer,
        habitat: &'a Habitat,
        ticks: u64,
    ) -> impl Iterator<Item = Obstacle> + 'a {
        let seconds = ticks as f64 / f64::from(TICK_RATE);
        self.shoals.iter().filter(move |shoal| shoal.kind.layer() == layer).flat_map(move |shoal| {
            shoal.looks.iter().enumerate().map(move |(index, look)| {
                let read = |[xs, ys]: &[Vec<f32>; 2]| Vec2::new(xs[index], ys[index]);
                let velocity = read(&shoal.velocity);
                Obstacle {
                    id: shoal.first_id + index as u32,
                    group: shoal.group,
                    kind: shoal.kind,
                    at: read(&shoal.at),
                    step: velocity * TICK_SECONDS,
                    velocity,
                    radius: shoal.radius[index],
                    silhouette: habitat.outlines.silhouette(look.outline),
                    phase: Phase::Drifting,
                    turning: Turning::Timed {
                        degrees: f64::from(look.angle) + f64::from(look.spin) * seconds,
                        spin: look.spin,
                    },
                }
            })
        })
    }
}

/// One tick along one axis, without branches so that the loop is vectorised. A wrap moves by the whole
/// period, so that a picture which tiles the layer sees no jump.
#[inline]
fn drift(at: f32, velocity: f32, radius: f32, size: f32) -> f32 {
    let (at, period) = (at + velocity * TICK_SECONDS, size + 2.0 * radius);
    let back = if (at > size + radius) & (velocity > 0.0) { period } else { 0.0 };
    let forth = if (at < -radius) & (velocity < 0.0) { period } else { 0.0 };
    at - back + forth
}
