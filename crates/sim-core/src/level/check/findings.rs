//! Collects problems, and words the common ones.

use std::ops::RangeInclusive;

use glam::Vec2;

use super::{Place, Problem, Severity};
use crate::level::Span;
use crate::limits::MAX_COORDINATE;
use crate::{Rect, Shape};

/// Names in one list. Lists are searched for every group, so this keeps the work in proportion.
const MAX_NAMES: usize = 100;
/// Points that an outline may list, before the repeated and collinear are dropped.
const MAX_LISTED_POINTS: usize = 256;

pub(super) struct Findings {
    /// The table that is being looked at.
    pub place: Place,
    pub problems: Vec<Problem>,
}

impl Findings {
    pub(super) fn new(place: Place) -> Self {
        Self { place, problems: Vec::new() }
    }

    pub(super) fn at(&mut self, place: Place) -> &mut Self {
        self.place = place;
        self
    }

    pub(super) fn error(&mut self, key: &'static str, cause: impl Into<String>, remedy: impl Into<String>) {
        self.problems.push(Problem::error(self.place, key, cause, remedy));
    }

    pub(super) fn warn(&mut self, key: &'static str, cause: impl Into<String>, remedy: impl Into<String>) {
        let problem = Problem::error(self.place, key, cause, remedy);
        self.problems.push(Problem { severity: Severity::Warning, ..problem });
    }

    /// Whether `value` is within `limits`, which NaN never is.
    pub(super) fn number(&mut self, key: &'static str, value: f32, limits: RangeInclusive<f32>) -> bool {
        let holds = limits.contains(&value);
        if !holds {
            let (least, most) = limits.into_inner();
            let limit = if value < least { least } else { most };
            let cause = format!("`{key}` has {}, which is past the limit of {limit}", figure(value));
            self.error(key, cause, format!("use a number from {least} to {most}"));
        }
        holds
    }

    pub(super) fn point(&mut self, key: &'static str, point: Vec2, limits: RangeInclusive<f32>) -> bool {
        self.number(key, point.x, limits.clone()) && self.number(key, point.y, limits)
    }

    pub(super) fn range(&mut self, key: &'static str, span: Span, limits: RangeInclusive<f32>) -> bool {
        let Span { low, high } = span;
        let within = self.point(key, Vec2::new(low, high), limits);
        if within && low > high {
            self.error(key, format!("the range of `{key}` runs backwards"), format!("write [{high}, {low}]"));
        }
        within && low <= high
    }

    pub(super) fn angle(&mut self, key: &'static str, degrees: f32) -> bool {
        self.number(key, degrees, -MAX_COORDINATE..=MAX_COORDINATE)
    }

    pub(super) fn area(&mut self, area: Rect) -> bool {
        let finite = self.point("area", area.min, -MAX_COORDINATE..=MAX_COORDINATE)
            && self.point("area", area.max, -MAX_COORDINATE..=MAX_COORDINATE);
        let ordered = area.min.cmple(area.max).all();
        if finite && !ordered {
            self.error("area", "`area` is inside out", "write it as left, top, right, bottom");
        }
        finite && ordered
    }

    pub(super) fn polygon(&mut self, points: &[Vec2]) -> Option<Shape> {
        let remedy =
            "list 3 to 32 corners of a convex shape in order; a wall with a dent needs several `parts`";
        if points.len() > MAX_LISTED_POINTS {
            self.error("vertices", crate::ShapeError::TooManyVertices(points.len()).to_string(), remedy);
            return None;
        }
        points
            .iter()
            .all(|&point| self.point("vertices", point, -MAX_COORDINATE..=MAX_COORDINATE))
            .then_some(())?;
        Shape::polygon(points).map_err(|cause| self.error("vertices", cause.to_string(), remedy)).ok()
    }

    /// Whether a list of names is short enough.
    pub(super) fn list(&mut self, key: &'static str, names: &[String]) -> bool {
        if names.len() > MAX_NAMES {
            let cause = format!("`{key}` lists {} names, and the limit is {MAX_NAMES}", names.len());
            self.error(key, cause, "give several groups or walls the same name");
        }
        names.len() <= MAX_NAMES
    }
}

/// A number for a message: huge ones would otherwise be written out in full.
fn figure(value: f32) -> String {
    if value != 0.0 && !(1e-6..1e12).contains(&value.abs()) {
        format!("{value:e}")
    } else {
        value.to_string()
    }
}
