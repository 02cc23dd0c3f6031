//! The table of unit-size outlines that bodies point into.

use crate::collision::form::Form;
use crate::collision::shape::{Shape, ShapeError};
use crate::level::Outline;
use crate::limits::MAX_VERTICES;

/// The shape of one obstacle. Each has a corner, tip or petal on its own x axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Silhouette {
    /// A true circle.
    Circle,
    /// A regular polygon with this many sides.
    Polygon(u8),
    /// A star with this many points, notched as [`Shape::star_notch`] says.
    Star(u8),
    /// A flower with this many petals, which collides as a circle.
    Flower(u8),
    /// Its group's own polygon: see [`Obstacles::corners`](crate::Obstacles::corners).
    Vertices,
}

const FEWEST_SIDES: u32 = 3;
const SIDE_COUNTS: u16 = MAX_VERTICES as u16 + 1 - FEWEST_SIDES as u16;

/// Where a group's outlines are in the table.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Family {
    One(u16),
    /// One for each number of sides, from this index on.
    BySides(u16),
}

impl Family {
    pub(crate) const CIRCLE: Self = Self::One(0);

    pub(crate) fn outline(self, sides: u32) -> u16 {
        match self {
            Self::One(index) => index,
            Self::BySides(first) => first + (sides.saturating_sub(FEWEST_SIDES) as u16).min(SIDE_COUNTS - 1),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Outlines(Vec<(Silhouette, Form)>);

impl Default for Outlines {
    fn default() -> Self {
        Self(vec![(Silhouette::Circle, Form::Circle)])
    }
}

impl Outlines {
    pub(crate) fn add(&mut self, outline: &Outline) -> Result<Family, ShapeError> {
        match outline {
            Outline::Circle => Ok(Family::CIRCLE),
            Outline::Polygon => self.family(Silhouette::Polygon, |sides| Ok(Form::regular(sides))),
            Outline::Star => self.family(Silhouette::Star, Form::star),
            Outline::Flower => self.family(Silhouette::Flower, |_| Ok(Form::Circle)),
            Outline::Vertices(corners) => {
                self.0.push((Silhouette::Vertices, Shape::polygon(corners)?.form));
                Ok(Family::One(self.0.len() as u16 - 1))
            }
        }
    }

    fn family(
        &mut self,
        silhouette: fn(u8) -> Silhouette,
        form: fn(usize) -> Result<Form, ShapeError>,
    ) -> Result<Family, ShapeError> {
        let known = self.0.iter().position(|entry| entry.0 == silhouette(FEWEST_SIDES as u8));
        let first = known.unwrap_or(self.0.len());
        for sides in (FEWEST_SIDES as usize..=MAX_VERTICES).filter(|_| known.is_none()) {
            self.0.push((silhouette(sides as u8), form(sides)?));
        }
        Ok(Family::BySides(first as u16))
    }

    #[inline]
    pub(crate) fn form(&self, outline: u16) -> &Form {
        &self.0[usize::from(outline)].1
    }

    #[inline]
    pub(crate) fn silhouette(&self, outline: u16) -> Silhouette {
        self.0[usize::from(outline)].0
    }
}
