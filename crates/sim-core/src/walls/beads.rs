//! A long thin part that slants or turns fills little of the rectangle that it sweeps. So it is filed as a string of beads.

use glam::Vec2;

use super::WallPart;
use crate::math::Rect;

/// A part is long if it is this many times longer than wide, and its rectangle is this large both ways.
const SLENDER: f32 = 8.0;
const LEAST_SIDE: f32 = 128.0;
const SHORTEST_BEAD: f32 = 48.0;
const MOST_BEADS: f32 = 32.0;

/// A circle that holds a length of a part.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bead {
    /// From the part's centroid, unturned.
    offset: Vec2,
    radius: f32,
}

impl Bead {
    /// All that it has passed over in the last tick.
    pub(super) fn area(self, part: &WallPart) -> Rect {
        let [from, to] =
            [part.placed_before(), part.placed()].map(|pose| pose.at + pose.rotation.rotate(self.offset));
        Rect::spanning(from, to).grown(self.radius + 0.1)
    }
}

/// The beads of a part that sweeps this rectangle, if it is long.
pub(super) fn string(part: &WallPart, swept: Rect) -> Option<impl Iterator<Item = Bead> + use<>> {
    if swept.size().min_element() < LEAST_SIDE {
        return None;
    }
    let sides = part.placed().form.faces.iter().map(|face| face.ends[1] - face.ends[0]);
    let along = sides.max_by(|a, b| a.length_squared().total_cmp(&b.length_squared()))?.normalize();
    let corners = || {
        part.corners()
            .iter()
            .map(|corner| Vec2::new(along.dot(*corner), along.perp_dot(*corner)) * part.radius())
    };
    let min = corners().reduce(Vec2::min)?;
    let size = corners().reduce(Vec2::max)? - min;
    let count = (size.x / SHORTEST_BEAD.max(2.0 * size.y)).ceil().min(MOST_BEADS);
    let each = Vec2::new(size.x / count, size.y);
    let bead = move |number: u32| Bead {
        offset: along.rotate(min + each * Vec2::new(number as f32 + 0.5, 0.5)),
        radius: each.length() / 2.0,
    };
    (size.x > SLENDER * size.y).then(|| (0..count as u32).map(bead))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::collision::grid::Bound;
    use crate::ignores::Names;
    use crate::level::Wall;
    use crate::random::{Purpose, Random};
    use crate::walls::{FEW_LONG_PARTS, Path, Walls};
    use crate::{Rules, heading};

    #[test]
    fn beads_answer_as_whole_walls_do() {
        let arena = Rect::sized(Vec2::splat(2000.0));
        let mut random = Random::new(1, Purpose::Places, 0, 0);
        let blade = |number: usize| Wall {
            at: random.point(arena),
            angle: 37.0 * number as f32,
            spin: [0.0, 20.0, -300.0][number % 3],
            parts: vec![vec![Vec2::new(-200.0, 0.0), Vec2::new(700.0, -9.0), Vec2::new(700.0, 9.0)]],
            ..Wall::default()
        };
        let blades: Vec<_> = (0..FEW_LONG_PARTS + 20).map(blade).collect();
        let mut names = Names::default();
        let [mut strung, mut whole] = [Rules::default(), serde_json::from_str("{}").unwrap()]
            .map(|rules| Walls::new(&blades, &mut names, &rules).unwrap());
        assert!(strung.owners.len() > 5 * whole.owners.len());
        let filter = names.filter("any", &[]);
        let mut touches = 0;
        for tick in 0..4000 {
            strung.set_clock(tick);
            whole.set_clock(tick);
            let circle = Bound { at: random.point(arena), radius: 2.0 + (tick % 30) as f32 };
            let path = Path { direction: heading(tick as f32), range: 300.0, slack: 0.0 };
            let [got, wanted] = [&strung, &whole].map(|walls| {
                (
                    walls.touch(circle.at, circle.radius),
                    walls.sweep(circle, path, &filter).map(|(far, _)| far),
                )
            });
            assert_eq!(got, wanted, "tick {tick}");
            touches += usize::from(got.0);
            let clearing = strung.clearing(circle.at, 50.0);
            assert!(clearing.radius < 0.1 || !whole.touch(clearing.at, clearing.radius));
        }
        assert!(touches > 300, "{touches}");
    }
}
