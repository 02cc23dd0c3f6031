//! From an obstacle's silhouette to a sprite of exactly that shape.

use std::f32::consts::TAU;

use arrayvec::ArrayVec;
use glam::Vec2;
use render_api::{Outline, Sprite};
use sim_core::limits::MAX_VERTICES;
use sim_core::{Obstacle, Shape, Silhouette, World};

use crate::drawing::Drawing;

/// Makes sprites for one frame. Obstacles come group by group, so remembering one outline is enough.
#[derive(Default)]
pub(crate) struct Shapes {
    last: Option<(usize, Outline)>,
}

impl Shapes {
    /// An obstacle's shape, unturned and plain white.
    #[inline]
    pub(crate) fn sprite(&mut self, drawing: &mut Drawing, body: &Obstacle, at: Vec2, radius: f32) -> Sprite {
        match body.silhouette {
            Silhouette::Polygon(sides) => Sprite::polygon(at, radius, sides.into()),
            Silhouette::Star(points) => {
                Sprite::star(at, radius, points.into(), Shape::star_notch(points.into()))
            }
            // A threat must show all that it hits with, and a flower hits as a circle.
            Silhouette::Flower(petals) if body.kind != sim_core::level::Kind::Avoid => {
                Sprite::flower(at, radius, petals.into())
            }
            Silhouette::Vertices => Sprite::outline(at, self.outline(drawing, body.group), radius),
            _ => Sprite::circle(at, radius),
        }
    }

    fn outline(&mut self, drawing: &mut Drawing, group: usize) -> Outline {
        self.last.take_if(|(last, _)| *last != group);
        let corners = drawing.world.obstacles().corners(group).unwrap_or_default();
        self.last.get_or_insert_with(|| (group, drawing.frame.outlines.add(corners.iter().copied()))).1
    }
}

/// The corners that an obstacle collides with, unturned and for a radius of 1. A round one has none.
pub(crate) fn corners(world: &World, body: &Obstacle) -> ArrayVec<Vec2, { 2 * MAX_VERTICES }> {
    let around =
        |count: u8| (0..count).map(move |index| Vec2::from_angle(TAU * f32::from(index) / f32::from(count)));
    match body.silhouette {
        Silhouette::Polygon(sides) => around(sides).collect(),
        Silhouette::Star(points) => {
            let reaches = [1.0, Shape::star_notch(points.into())].into_iter().cycle();
            around(points * 2).zip(reaches).map(|(direction, reach)| direction * reach).collect()
        }
        Silhouette::Vertices => {
            world.obstacles().corners(body.group).into_iter().flatten().copied().collect()
        }
        _ => ArrayVec::new(),
    }
}

/// Each side of a polygon, as its two ends.
pub(crate) fn sides(corners: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
    corners.iter().copied().zip(corners.iter().copied().cycle().skip(1))
}
