//! Moving a shape as far as it gets, and on along whatever stops it.

use glam::Vec2;
use smallvec::SmallVec;

use super::cast::Hit;

/// A move is turned aside at most this many times. What is left of it then is lost.
const MAX_TURNS: usize = 10;
/// This many hits without getting anywhere mean a corner.
const CORNER: usize = 3;

/// What a shape slides among. `Id` names the things that it hits.
pub(crate) trait Surroundings {
    type Id: Copy;

    /// The first hit of the shape, moving from `at`.
    fn cast(&self, at: Vec2, travel: Vec2) -> Option<(Self::Id, Hit)>;

    /// A place near `at` where the shape overlaps nothing.
    fn clear_place(&self, at: Vec2) -> Vec2;
}

pub(crate) type Hits<Id> = SmallVec<[(Id, Hit); 4]>;

/// Where a move ends, and the surfaces that turned it aside. A move of no more than `nowhere` is a stall.
pub(crate) fn slide<S: Surroundings>(
    around: &S,
    from: Vec2,
    travel: Vec2,
    nowhere: f32,
) -> (Vec2, Hits<S::Id>) {
    let mut at = from;
    let mut hits = Hits::<S::Id>::new();
    // What is left of the move as it was asked for. Each surface turns this, and never what another has turned,
    // so one that is met only at a seam takes nothing away.
    let mut wanted = travel;
    let mut way = travel;
    let mut covered = 0.0;
    // How many of the last hits have been made at this very place.
    let mut stalls = 0;
    for _ in 0..MAX_TURNS {
        let next = if way == Vec2::ZERO { None } else { around.cast(at, way) };
        if next.is_none_or(|(_, hit)| hit.distance > nowhere) {
            // It gets away along the last of them, so the others were not in its way.
            hits.drain(hits.len() - stalls..hits.len() - stalls.min(1));
            stalls = 0;
        }
        let Some((id, hit)) = next else { return (at + way, hits) };
        let share = hit.distance / way.length().max(f32::MIN_POSITIVE);
        if share > 0.0 {
            at = around.clear_place(at + way * share);
        }
        covered += hit.distance;
        stalls += 1;
        let (id, hit) = match stalls {
            ..CORNER => (id, hit),
            CORNER if let Some(surface) = surface_beside(around, at, &hits[hits.len() - 2..], nowhere) => {
                surface
            }
            _ => break,
        };
        hits.push((id, Hit { distance: covered, ..hit }));
        wanted *= 1.0 - share;
        way = along(wanted, hit.normal);
    }
    (at, hits)
}

/// A sharp tip that comes down exactly on a seam seems to be in a corner. Just beside that is the true surface.
fn surface_beside<S: Surroundings>(
    around: &S,
    at: Vec2,
    corner: &[(S::Id, Hit)],
    step: f32,
) -> Option<(S::Id, Hit)> {
    let normals = || corner.iter().map(|(_, hit)| hit.normal);
    let out = normals().sum::<Vec2>().try_normalize()? * step;
    let is_new = |(_, hit): &(S::Id, Hit)| normals().all(|normal| normal.distance_squared(hit.normal) > 1e-4);
    around.cast(at + out * 8.0 + out.perp(), out * -16.0).filter(is_new)
}

/// The part of `vector` that runs along a surface. Unlike a subtraction, this leaves none that leads into it.
pub(super) fn along(vector: Vec2, normal: Vec2) -> Vec2 {
    normal.perp() * normal.perp_dot(vector)
}
