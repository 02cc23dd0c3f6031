//! A star collides as its convex parts: one kite for each point.

use glam::Vec2;

use super::shape::{Form, Shape, ShapeError};
use super::{Contact, Placed, Pose};
use crate::limits::EPSILON;
use crate::math::heading;

#[derive(Clone, Debug)]
pub(crate) struct Star {
    pub(super) hull: Form,
    /// The part whose tip is on the x axis.
    kite: Shape,
    tips: Vec<Vec2>,
}

impl Star {
    pub(super) fn new(points: usize) -> Result<Self, ShapeError> {
        let step = 360.0 / points as f32;
        let notch = |side: f32| heading(side * step / 2.0) * Shape::star_notch(points);
        Ok(Self {
            hull: Form::regular(points),
            kite: Shape::polygon(&[Vec2::ZERO, notch(-1.0), Vec2::X, notch(1.0)])?,
            tips: (0..points).map(|index| heading(step * index as f32)).collect(),
        })
    }

    pub(super) fn core(&self) -> f32 {
        0.9 * Shape::star_notch(self.tips.len())
    }
}

fn hull(shape: Placed) -> Placed {
    match shape.form {
        Form::Star(star) => shape.with(&star.hull),
        _ => shape,
    }
}

fn parts(shape: Placed) -> impl Iterator<Item = Placed> {
    let star = if let Form::Star(star) = shape.form { Some(star) } else { None };
    (0..star.map_or(1, |star| star.tips.len())).map(move |index| match star {
        Some(star) => {
            let kite =
                star.kite.placed(Pose { at: Vec2::ZERO, rotation: shape.rotation.rotate(star.tips[index]) });
            Placed { at: shape.at + kite.at * shape.radius, radius: kite.radius * shape.radius, ..kite }
        }
        None => shape,
    })
}

/// One copy of the test for all its uses here.
#[inline(never)]
fn convex_contact(a: Placed, b: Placed) -> Option<Contact> {
    super::contact(a, b)
}

fn deepest(a: Placed, b: Placed) -> Option<Contact> {
    parts(a)
        .filter(|part| part.is_near(b))
        .flat_map(|first| parts(b).filter_map(move |second| convex_contact(first, second)))
        .max_by(|one, other| one.depth.total_cmp(&other.depth))
}

/// The contact of two shapes of which at least one is a star.
#[inline(never)]
pub(super) fn contact(a: Placed, b: Placed) -> Option<Contact> {
    let (a, b) = (Placed { at: Vec2::ZERO, ..a }, Placed { at: b.at - a.at, ..b });
    let hulls = convex_contact(hull(a), hull(b))?;
    // Two stars whose middles overlap have every point among the other's, and testing those gains nothing.
    if let (Form::Star(first), Form::Star(second)) = (a.form, b.form)
        && b.at.length() < first.core() * a.radius + second.core() * b.radius
    {
        return Some(hulls);
    }
    let overlap_after = |shift: Vec2| deepest(a, Placed { at: b.at + shift, ..b });

    // Leaving one part may mean entering its neighbour, so the pushes add up.
    let first = overlap_after(Vec2::ZERO)?;
    let mut shift = first.direction * first.depth;
    for _ in 0..4 {
        match overlap_after(shift) {
            Some(next) => shift += next.direction * next.depth,
            None if shift.length() > hulls.depth + EPSILON => break,
            None => return super::point_to_circle(shift, 2.0 * shift.length()),
        }
    }

    // Wedged between points: parting the hulls always works, and part of that way is usually enough.
    let mut stuck = EPSILON;
    let mut free = hulls.depth;
    for _ in 0..8 {
        let middle = (stuck + free) / 2.0;
        *(if overlap_after(hulls.direction * middle).is_some() { &mut stuck } else { &mut free }) = middle;
    }
    Some(Contact { depth: free, ..hulls })
}
