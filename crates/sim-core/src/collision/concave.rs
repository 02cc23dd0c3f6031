//! Convex polygons from other things: the pieces of a concave outline, and the hull of some points.

use glam::{DVec2, Vec2};

use crate::limits::MAX_VERTICES;

/// Cuts an outline into triangles, and joins neighbours for as long as they stay convex.
pub(super) fn split(corners: &[DVec2]) -> Vec<Vec<Vec2>> {
    let mut triangles: Vec<usize> = Vec::new();
    earcut::Earcut::new().earcut(corners.iter().map(DVec2::to_array), &[], &mut triangles);
    let turn = |[a, b, c]: [usize; 3]| (corners[b] - corners[a]).perp_dot(corners[c] - corners[b]);
    let is_convex = |ring: &Vec<usize>| {
        let three_from = |first: usize| [0, 1, 2].map(|step| ring[(first + step) % ring.len()]);
        ring.len() <= MAX_VERTICES && (0..ring.len()).all(|first| turn(three_from(first)) >= 0.0)
    };

    let mut pieces: Vec<Vec<usize>> = Vec::new();
    for &[a, b, c] in triangles.as_chunks().0 {
        let mut piece = if turn([a, b, c]) < 0.0 { vec![c, b, a] } else { vec![a, b, c] };
        pieces.retain(|other| joined(&piece, other).filter(is_convex).map(|both| piece = both).is_none());
        pieces.push(piece);
    }
    pieces.iter().map(|ring| ring.iter().map(|&corner| corners[corner].as_vec2()).collect()).collect()
}

/// The ring round two rings of one winding, if they share a side.
fn joined(one: &[usize], other: &[usize]) -> Option<Vec<usize>> {
    (0..one.len()).find_map(|side| {
        let start = one[side];
        let end = one[(side + 1) % one.len()];
        let shared = other.iter().position(|&corner| corner == start)?;
        let from_end = one.iter().cycle().skip(side + 1).take(one.len() - 1);
        let from_start = other.iter().cycle().skip(shared).take(other.len() - 1);
        (other[(shared + other.len() - 1) % other.len()] == end)
            .then(|| from_end.chain(from_start).copied().collect())
    })
}

/// The clockwise corners of the convex hull: two if the points lie on a line, and `None` if they are all one.
pub(super) fn hull(mut points: Vec<DVec2>) -> Option<Vec<DVec2>> {
    points.sort_by(|a, b| (a.x, a.y).partial_cmp(&(b.x, b.y)).unwrap_or(std::cmp::Ordering::Equal));
    points.dedup();
    let half = |points: &mut dyn Iterator<Item = &DVec2>| {
        let mut chain: Vec<DVec2> = Vec::new();
        for &point in points {
            while let [.., before, last] = chain[..]
                && (last - before).perp_dot(point - last) <= 0.0
            {
                chain.pop();
            }
            chain.push(point);
        }
        // The other half starts there.
        chain.pop();
        chain
    };
    (points.len() > 1).then(|| [half(&mut points.iter()), half(&mut points.iter().rev())].concat())
}
