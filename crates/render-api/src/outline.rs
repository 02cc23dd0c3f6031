//! The table of convex outlines beside the sprites.

use glam::Vec2;

/// A convex polygon in a frame's [`Outlines`], good until the frame is cleared.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Outline {
    pub(crate) first: u32,
    pub(crate) count: u32,
    /// Half the box around the stored vertices.
    pub(crate) extent: Vec2,
    /// What the vertices were divided by to fit the unit circle.
    pub(crate) radius: f32,
}

/// The vertices of a frame's outline sprites.
#[derive(Clone, Debug, Default)]
pub struct Outlines {
    vertices: Vec<Vec2>,
}

impl Outlines {
    /// The most vertices that one outline has.
    pub const MAX_VERTICES: usize = 32;
    /// The most vertices that the table holds.
    pub const CAPACITY: usize = 1 << 22;

    /// Adds a convex polygon, wound either way round its sprite's centre, for any number of sprites to use.
    ///
    /// Vertices beyond [`Self::MAX_VERTICES`] are left out. An outline with no area, or one that does not fit
    /// the table, draws nothing.
    pub fn add(&mut self, vertices: impl IntoIterator<Item = Vec2>) -> Outline {
        let first = self.vertices.len();
        self.vertices.extend(vertices.into_iter().take(Self::MAX_VERTICES));
        let fits = self.vertices.len() <= Self::CAPACITY;
        let added = &mut self.vertices[first..];
        let area: f32 = added.iter().zip(added.iter().cycle().skip(1)).map(|(a, b)| a.perp_dot(*b)).sum();
        let radius = added.iter().fold(0.0, |most, vertex| vertex.length_squared().max(most)).sqrt();
        if !(fits && area.is_normal() && radius.is_normal()) {
            self.vertices.truncate(first);
            return Outline::default();
        }
        if area < 0.0 {
            added.reverse();
        }
        let mut extent = Vec2::ZERO;
        for vertex in added.iter_mut() {
            *vertex /= radius;
            extent = extent.max(vertex.abs());
        }
        Outline { first: first as u32, count: added.len() as u32, extent, radius }
    }

    /// Every outline's vertices, end to end: clockwise on screen, and within the unit circle.
    pub fn vertices(&self) -> &[Vec2] {
        &self.vertices
    }

    pub(crate) fn clear(&mut self) {
        self.vertices.clear();
    }
}
