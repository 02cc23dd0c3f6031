//! Where the parts of walls join.

use std::collections::HashMap;

use glam::{IVec2, Vec2};
use sim_core::WallPart;

use super::Passers;
use crate::play::sides;

/// How far rounding may have moved a point.
const SLACK: f32 = 0.05;

/// For each part, a bit for each side that it shares with another, and will go on sharing.
pub(super) fn find(parts: &[WallPart], passers: &[Passers]) -> Vec<u32> {
    let mut seams = vec![0_u32; parts.len()];
    let mut seen = HashMap::<_, (usize, usize, Vec2)>::new();
    // The odd offset keeps round coordinates in one cell.
    let cell = |point: Vec2| (point + 0.37).floor().as_ivec2();
    // Pillars and the like share no sides, and thousands of them would take long to go through.
    for (index, part) in parts.iter().enumerate().filter(|(_, part)| part.corners().len() <= 8) {
        let place = |corner: Vec2| part.at(0.0) + part.rotation(0.0).rotate(corner) * part.radius();
        // Only still stone joins other walls.
        let loner = (part.moves() || !passers[part.wall()].is_empty()).then_some(part.wall());
        for (side, (from, to)) in sides(part.corners()).enumerate() {
            let (from, to) = (place(from), place(to));
            // Sides are filed by a point a quarter of the way along, as several may share an end or a middle.
            let mark = to.lerp(from, 0.25);
            let (low, high) = (cell(mark - SLACK), cell(mark + SLACK));
            let cells = (low.x..=high.x).flat_map(|x| (low.y..=high.y).map(move |y| IVec2::new(x, y)));
            // Neighbours wind the same way, so they run along a shared side in opposite directions.
            let shared = cells
                .filter_map(|cell| seen.get(&(loner, cell)))
                .find(|(.., start)| start.distance(to) < 1.0);
            if let Some(&(other, other_side, _)) = shared.filter(|(other, ..)| *other != index) {
                seams[index] |= 1 << side;
                seams[other] |= 1 << other_side;
            }
            seen.insert((loner, cell(from.lerp(to, 0.25))), (index, side, from));
        }
    }
    seams
}
