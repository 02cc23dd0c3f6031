//! The places of formations and the parts of walls. A replay holds only their text, so this arithmetic is
//! part of the level format: the same on every platform, and in every release.

use sim_core::{Vec2, heading, level::Span};

/// `total` places spread evenly by distance from the first point to the last.
pub(super) fn line(points: &[Vec2], total: u32) -> Vec<Vec2> {
    let mut ends = vec![0.0];
    for pair in points.windows(2) {
        ends.push(ends[ends.len() - 1] + pair[0].distance(pair[1]));
    }
    let place = |index| {
        let distance = ends[ends.len() - 1] * share(index, total);
        let next = ends.partition_point(|&end| end < distance).clamp(1, points.len() - 1);
        let from = points[next - 1];
        let to = points[next];
        let place = from + (to - from).normalize_or_zero() * (distance - ends[next - 1]);
        // Rounding must not push a line that ends on the arena's edge over it.
        place.max(from.min(to)).min(from.max(to))
    };
    (0..total).map(place).collect()
}

/// How far along the `index`th of `total` is, with one at each end, or a lone one in the middle.
fn share(index: u32, total: u32) -> f32 {
    if total > 1 { index as f32 / (total - 1) as f32 } else { 0.5 }
}

/// Degrees clockwise from one end of an arc to the other. Ends that meet make a whole turn.
fn sweep(arc: Span) -> f32 {
    match (arc.high - arc.low).rem_euclid(360.0) {
        0.0 => 360.0,
        sweep => sweep,
    }
}

pub(super) fn ring(centre: Vec2, radius: f32, arc: Span, total: u32) -> Vec<Vec2> {
    let sweep = sweep(arc);
    // Round a whole turn, the place at the far end would be the first again.
    let places = if sweep == 360.0 { total + 1 } else { total };
    (0..total).map(|index| centre + heading(arc.low + sweep * share(index, places)) * radius).collect()
}

pub(super) fn grid(centre: Vec2, [columns, rows]: [u32; 2], spacing: Vec2) -> Vec<Vec2> {
    let middle = (Vec2::new(columns as f32, rows as f32) - 1.0) / 2.0;
    let cell = |index: u32| Vec2::new((index % columns) as f32, (index / columns) as f32);
    (0..columns * rows).map(|index| centre + (cell(index) - middle) * spacing).collect()
}

pub(super) fn rack(apex: Vec2, rows: u32, angle: f32, spacing: f32) -> Vec<Vec2> {
    let along = heading(angle) * spacing;
    let place = move |row: u32, ball: u32| {
        apex + along.rotate(Vec2::new(row as f32 * 0.75_f32.sqrt(), ball as f32 - row as f32 / 2.0))
    };
    (0..rows).flat_map(|row| (0..=row).map(move |ball| place(row, ball))).collect()
}

pub(super) fn rectangle(size: Vec2) -> Vec<Vec2> {
    [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]].map(|corner| Vec2::from(corner) * size).into()
}

/// The degrees of each step of a curve in format 1.
pub(super) const COARSEST_STEP: f32 = 15.0;

/// The degrees of a step that looks round, and is still long enough on the inside of the curve to be a wall.
pub(super) fn fine_step(radius: f32, thickness: f32) -> f32 {
    let by_length = (12.0 / (radius - thickness / 2.0).max(1.0)).to_degrees();
    by_length.max(if radius > 300.0 { 3.0 } else { 5.0 }).min(COARSEST_STEP)
}

/// The points of a path along a circle, in steps of at most `step` degrees.
pub(super) fn curve(radius: f32, arc: Span, step: f32) -> Vec<Vec2> {
    let steps = (sweep(arc) / step).ceil().max(1.0) as u32;
    if sweep(arc) < 360.0 {
        return ring(Vec2::ZERO, radius, arc, steps + 1);
    }
    let mut points = ring(Vec2::ZERO, radius, arc, steps);
    points.push(points[0]);
    points
}

/// One four-cornered part for each step of a path, mitred where two meet.
pub(super) fn thick_path(points: &[Vec2], thickness: f32) -> Vec<Vec<Vec2>> {
    let mut points = points.to_vec();
    points.dedup();
    let closed = points.len() > 3 && points.first() == points.last();
    let steps: Vec<Vec2> = points.windows(2).map(|pair| pair[1] - pair[0]).collect();
    let half = thickness / 2.0;
    let part = |index: usize| {
        let step = steps[index];
        let before = index.checked_sub(1).map(|index| &steps[index]).or(steps.last().filter(|_| closed));
        let after = steps.get(index + 1).or(steps.first().filter(|_| closed));
        let square = step.normalize_or_zero().perp() * half;
        let start = before.and_then(|&before| mitre(before, step, half)).unwrap_or(square);
        let end = after.and_then(|&after| mitre(step, after, half)).unwrap_or(square);
        let from = points[index];
        let to = points[index + 1];
        vec![from - start, to - end, to + end, from + start]
    };
    (0..steps.len()).map(part).collect()
}

/// From a joint to the corner that two steps share, unless it is too sharp or would fold a short step over.
fn mitre(a: Vec2, b: Vec2, half: f32) -> Option<Vec2> {
    let along_a = a.normalize_or_zero();
    let along_b = b.normalize_or_zero();
    let corner = (along_a + along_b).perp() * (half / (1.0 + along_a.dot(along_b)));
    let room = (0.45 * a.length().min(b.length())).min(4.0 * half);
    (corner.dot(along_a).abs() <= room && along_a.dot(along_b) > -0.9).then_some(corner)
}
