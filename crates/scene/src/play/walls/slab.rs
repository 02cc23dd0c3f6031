//! Spacing things evenly along a wall, across the joints of its parts.

use arrayvec::ArrayVec;
use glam::Vec2;
use sim_core::WallPart;
use sim_core::limits::MAX_VERTICES;

use super::stone::Stone;
use crate::play::sides;

/// A part's place in a row of parts that are joined end to end.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Slab {
    /// The unturned unit vector that the row runs along here.
    axis: Vec2,
    /// Where the part begins along that, from its centroid.
    start: f32,
    length: f32,
    /// The length of the row before this part, and in all.
    before: f32,
    whole: f32,
}

impl Slab {
    /// One for each part.
    pub(super) fn lay(parts: &[WallPart], seams: &[u32]) -> Vec<Self> {
        let stone = |index: usize| Stone { part: &parts[index], seams: seams[index] };
        let mut slabs: Vec<Self> = Vec::with_capacity(parts.len());
        let mut first = 0;
        for index in 0..parts.len() {
            let next = (index + 1 < parts.len()).then(|| joint(stone(index), stone(index + 1))).flatten();
            let last = (index > first).then(|| joint(stone(index), stone(index - 1))).flatten();
            let mut slab = match next.or(last.map(|side| side + 2)) {
                Some(exit) => Self::through(stone(index), exit),
                None => Self::alone(&parts[index]),
            };
            slab.before = slabs[first..].last().map_or(0.0, |last| last.before + last.length);
            slabs.push(slab);
            if next.is_none() {
                slabs[first..].iter_mut().for_each(|other| other.whole = slab.before + slab.length);
                first = index + 1;
            }
        }
        slabs
    }

    /// Measured to the middle of one of its four sides from the one opposite.
    fn through(stone: Stone, exit: usize) -> Self {
        let [from, to] = [exit + 2, exit].map(|side| middle(stone, side));
        let (axis, length) = (to - from).normalize_and_length();
        Self { axis, start: from.dot(axis), length, ..Self::default() }
    }

    /// Measured along its longest side.
    fn alone(part: &WallPart) -> Self {
        let edges = sides(part.corners()).map(|(from, to)| to - from);
        let longest = edges.max_by(|a, b| a.length_squared().total_cmp(&b.length_squared()));
        let axis = longest.unwrap_or(Vec2::X).normalize_or(Vec2::X);
        let reaches = part.corners().iter().map(|corner| axis.dot(*corner) * part.radius());
        let (start, end) = reaches.fold((0.0, 0.0), |(low, high), x| (x.min(low), x.max(high)));
        Self { axis, start, length: end - start, ..Self::default() }
    }

    pub(super) fn along(self, part: &WallPart, lag: f32) -> Vec2 {
        part.rotation(lag).rotate(self.axis)
    }

    /// The number and two ends of each cut across the row that falls on this part. They are about `pitch` apart.
    pub(super) fn cuts(
        self,
        part: &WallPart,
        lag: f32,
        pitch: f32,
    ) -> impl Iterator<Item = (i32, [Vec2; 2])> + use<> {
        let turned =
            |corner: &Vec2| Vec2::new(self.axis.dot(*corner), self.axis.perp_dot(*corner)) * part.radius();
        let corners: ArrayVec<_, MAX_VERTICES> = part.corners().iter().map(turned).collect();
        let (at, along) = (part.at(lag), self.along(part, lag));
        let pitch = self.whole / (self.whole / pitch).round().max(1.0);
        let [first, end] = [self.before, self.before + self.length].map(|far| (far / pitch).round() as i32);
        // A cut right on a slanting joint would cross only a corner of the part.
        let margin = 0.1 * self.length.min(pitch);
        (first..end).map(move |index| {
            let x = self.start
                + ((index as f32 + 0.5) * pitch - self.before).max(margin).min(self.length - margin);
            let crossed = sides(&corners).filter(|(from, to)| (from.x < x) != (to.x < x));
            let heights = crossed.map(|(from, to)| from.lerp(to, (x - from.x) / (to.x - from.x)).y);
            let (low, high) = heights.fold((f32::MAX, f32::MIN), |(low, high), y| (y.min(low), y.max(high)));
            (index, [low, high].map(|y| at + along.rotate(Vec2::new(x, y))))
        })
    }
}

fn middle(stone: Stone, side: usize) -> Vec2 {
    let [from, to] = stone.side(side);
    from.midpoint(to)
}

/// The side of one four-cornered part that it shares with another.
fn joint(one: Stone, other: Stone) -> Option<usize> {
    let place =
        |stone: Stone, side| stone.part.at(0.0) + stone.part.rotation(0.0).rotate(middle(stone, side));
    let is_shared = |side| (0..4).any(|theirs| place(one, side).distance(place(other, theirs)) < 0.1);
    let are_quads = one.part.corners().len() == 4 && other.part.corners().len() == 4;
    (0..4).find(|&side| are_quads && one.is_seam(side) && is_shared(side))
}
