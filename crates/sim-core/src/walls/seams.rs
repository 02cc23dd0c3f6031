//! Where parts meet, some of their corners and faces lie inside the whole, and must deflect nothing.

use glam::Vec2;

use super::WallPart;
use crate::collision::{Contact, Placed};

/// Parts that are within this of each other are joined, and a step this low is flush.
const FLUSH: f32 = 0.05;

/// Some parts, taken as one.
pub(crate) struct Surface<'a> {
    pub(crate) parts: &'a [WallPart],
    /// The indices of those that count.
    pub(crate) near: &'a [u32],
}

impl Surface<'_> {
    /// Whether the corner or face of `part` that is furthest along `normal` is open water's, where it is
    /// nearest to `viewer`. It is not if another part touches it there and reaches further.
    pub(crate) fn is_open_toward(&self, part: &WallPart, normal: Vec2, viewer: Vec2) -> bool {
        if self.near.len() == 1 {
            return true;
        }
        let point = part.placed().furthest_point(normal, viewer);
        !self.near.iter().map(|&other| &self.parts[other as usize]).any(|other| {
            let shape = other.placed();
            !std::ptr::eq(part, other)
                && shape.side_of(point).1 <= FLUSH
                && (shape.at - point).dot(normal) + shape.with(other.form()).extent(normal) > FLUSH
        })
    }

    /// The shortest push of `body` out of an open face of `part` that its centre is in front of.
    pub(crate) fn nearest_open_face(&self, part: &WallPart, body: Placed) -> Option<Contact> {
        part.placed()
            .sides_toward(body.at)
            .filter(|&(normal, _)| self.is_open_toward(part, normal, body.at))
            .map(|(direction, gap)| Contact { direction, depth: body.extent(-direction) - gap })
            .filter(|contact| contact.depth > 0.0)
            .min_by(|a, b| a.depth.total_cmp(&b.depth))
    }
}
