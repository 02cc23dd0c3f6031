//! Shapes of several convex parts: compounds, concave outlines, and stars, which have a kite for each point.

use std::sync::Arc;

use glam::{DVec2, Vec2};
use smallvec::SmallVec;

use super::convex::Convex;
use super::form::Form;
use super::shape::{Piece, Shape, ShapeError};
use super::{Contact, Placed, Pose, clean, concave};
use crate::limits::{EPSILON, MAX_SHAPE_PARTS};
use crate::math::{heading, inverse};

/// A hull goes round a curve as a polygon of this many sides, whose corners lie this much further out.
const CURVE_SIDES: u8 = 32;
const CURVE_CORNER: f32 = 1.005;
/// How many pushes out of single parts are added up, before a shape counts as wedged.
const PUSHES: usize = 4;
/// How many ways out a wedged shape tries.
const WAYS_OUT: u8 = 16;

#[derive(Debug)]
pub(crate) struct Compound {
    pub(super) hull: Form,
    /// Zero unless it is a star.
    pub(super) inner_radius: f32,
    /// Each convex part at the compound's unit size, and how it is turned round the compound's centre.
    parts: Vec<(Shape, Vec2)>,
}

impl Compound {
    pub(super) fn star(points: usize) -> Result<Self, ShapeError> {
        let step = 360.0 / points as f32;
        let notch = |side: f32| heading(side * step / 2.0) * Shape::star_notch(points);
        let kite = Shape::polygon(&[Vec2::ZERO, notch(-1.0), Vec2::X, notch(1.0)])?;
        Ok(Self {
            hull: Form::regular(points),
            inner_radius: 0.9 * Shape::star_notch(points),
            parts: (0..points).map(|index| (kite.clone(), heading(step * index as f32))).collect(),
        })
    }
}

pub(super) fn join(shapes: &[(Shape, Pose)]) -> Result<Shape, ShapeError> {
    let parts = || shapes.iter().flat_map(|(shape, pose)| shape.placed(*pose).parts());
    match parts().count() {
        0 => return Err(ShapeError::NoArea),
        1..=MAX_SHAPE_PARTS => {}
        count => return Err(ShapeError::TooManyParts(count)),
    }
    let points: Vec<Vec2> =
        shapes.iter().flat_map(|(shape, pose)| shape.pieces(*pose)).flat_map(rim).collect();
    clean::check_finite(&points)?;
    let hull = concave::hull(points.into_iter().map(Vec2::as_dvec2).collect()).ok_or(ShapeError::NoArea)?;
    let centre = (hull.iter().sum::<DVec2>() / hull.len() as f64).as_vec2();
    let radius = clean::reach(&hull, centre);
    let unit = |part: Placed| {
        let centre = inverse(part.rotation).rotate(part.at - centre) / radius;
        (Shape { form: part.form.clone(), centre, radius: part.radius / radius }, part.rotation)
    };
    let compound = Compound {
        hull: Form::Convex(Convex::scaled(&hull, centre, radius)),
        inner_radius: 0.0,
        parts: parts().map(unit).collect(),
    };
    Ok(Shape { form: Form::Compound(Arc::new(compound)), centre, radius })
}

/// Points whose hull holds a piece.
fn rim(Piece { corners, radius }: Piece) -> impl Iterator<Item = Vec2> {
    let sides = if radius > 0.0 { CURVE_SIDES } else { 1 };
    corners
        .into_iter()
        .flat_map(move |corner| compass(sides).map(move |out| corner + out * radius * CURVE_CORNER))
}

pub(super) fn compass(count: u8) -> impl Iterator<Item = Vec2> {
    (0..count).map(move |step| heading(360.0 * f32::from(step) / f32::from(count)))
}

impl<'a> Placed<'a> {
    /// Its convex parts. A convex shape is its own only part.
    #[inline]
    pub(super) fn parts(self) -> impl Iterator<Item = Placed<'a>> {
        let parts = if let Form::Compound(compound) = self.form { &compound.parts[..] } else { &[] };
        (0..parts.len().max(1)).map(move |index| match parts.get(index) {
            Some((part, turn)) => {
                let part = part.placed(Pose { at: Vec2::ZERO, rotation: self.rotation.rotate(*turn) });
                Placed { at: self.at + part.at * self.radius, radius: part.radius * self.radius, ..part }
            }
            None => self,
        })
    }

    #[inline]
    pub(super) fn is_compound(self) -> bool {
        matches!(self.form, Form::Compound(_))
    }

    fn hull(self) -> Self {
        if let Form::Compound(compound) = self.form { self.with(&compound.hull) } else { self }
    }
}

/// One copy of the test for all its uses here.
#[inline(never)]
fn convex_contact(a: Placed, b: Placed) -> Option<Contact> {
    super::contact(a, b)
}

/// Each pair of parts that overlap.
pub(super) fn overlaps<'a>(a: Placed<'a>, b: Placed<'a>) -> impl Iterator<Item = ([Placed<'a>; 2], Contact)> {
    a.parts().filter(move |part| part.is_near(b)).flat_map(move |first| {
        let near = b.parts().filter(move |second| first.is_near(*second));
        near.filter_map(move |second| Some(([first, second], convex_contact(first, second)?)))
    })
}

fn deepest(a: Placed, b: Placed) -> Option<Contact> {
    // Each part is placed only once. Any star's fit without an allocation.
    let mut near = SmallVec::<[Placed; 32]>::new();
    b.parts().filter(|part| part.is_near(a)).for_each(|part| near.push(part));
    let mut deepest = None::<Contact>;
    for first in a.parts().filter(|part| part.is_near(b)) {
        for contact in near
            .iter()
            .filter(|second| first.is_near(**second))
            .filter_map(|&second| convex_contact(first, second))
        {
            deepest = deepest.filter(|deepest| deepest.depth > contact.depth).or(Some(contact));
        }
    }
    deepest
}

/// The contact of two shapes of which at least one is a compound.
#[inline(never)]
pub(super) fn contact(a: Placed, b: Placed) -> Option<Contact> {
    let (a, b) = (Placed { at: Vec2::ZERO, ..a }, Placed { at: b.at - a.at, ..b });
    let hulls = convex_contact(a.hull(), b.hull())?;
    let [inner_a, inner_b] = [a, b].map(|shape| shape.form.inner_radius() * shape.radius);
    // A star has no deep hollows, so it needs less care. Recorded runs rely on its getting no more.
    let is_star = inner_a > 0.0 && inner_b > 0.0;
    // Two stars whose middles overlap have every point among the other's, and testing those gains nothing.
    if is_star && a.is_compound() && b.is_compound() && b.at.length() < inner_a + inner_b {
        return Some(hulls);
    }
    let overlap_after = |shift: Vec2| deepest(a, b.moved(shift));

    // Leaving one part may mean entering its neighbour, so the pushes add up.
    let first = overlap_after(Vec2::ZERO)?;
    let mut shift = first.direction * first.depth;
    let mut earlier = first.direction;
    for _ in 0..PUSHES {
        match overlap_after(shift) {
            Some(next) if is_star => shift += next.direction * next.depth,
            Some(next) => shift += next.push_after(std::mem::replace(&mut earlier, next.direction)),
            None if shift.length() > hulls.depth + EPSILON => break,
            None => return super::point_to_circle(shift, 2.0 * shift.length()),
        }
    }

    // It is wedged. Parting the hulls always works, and part of that way is usually enough.
    let is_free = |shift: Vec2| overlaps(a, b.moved(shift)).next().is_none();
    let way_out = if is_star { None } else { short_way_out(first, hulls.depth, is_free) };
    Some(way_out.unwrap_or_else(|| shortened(hulls, is_free)))
}

/// Looks all round, ever further up to `limit`, for a free place.
pub(super) fn short_way_out(first: Contact, limit: f32, is_free: impl Fn(Vec2) -> bool) -> Option<Contact> {
    let depths = std::iter::successors(Some(first.depth * 1.5), |depth| Some(depth * 1.5));
    depths.take_while(|&depth| depth < limit).find_map(|depth| {
        let ways = compass(WAYS_OUT).map(|turn| Contact { direction: turn.rotate(first.direction), depth });
        let free = ways.filter(|way| is_free(way.direction * way.depth)).map(|way| shortened(way, &is_free));
        free.min_by(|one, other| one.depth.total_cmp(&other.depth))
    })
}

/// As little of a way out as will do.
fn shortened(Contact { direction, depth: mut free }: Contact, is_free: impl Fn(Vec2) -> bool) -> Contact {
    let mut stuck = EPSILON;
    for _ in 0..8 {
        let middle = (stuck + free) / 2.0;
        *(if is_free(direction * middle) { &mut free } else { &mut stuck }) = middle;
    }
    Contact { direction, depth: free }
}
