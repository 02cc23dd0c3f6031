//! Drawing sprites onto a band, as `sprite.wgsl` does.

mod field;
mod image;
mod paint;
mod placement;

use std::ops::Range;

use fearless_simd::prelude::*;
use field::{Disc, Distance, Field};
use image::Texels;
use paint::Paint;
pub(crate) use placement::Placement;
use render_api::{Frame, Shape, Sprite, Vec2};

use crate::canvas::{BAND_ROWS, Band, Grid};
use crate::lanes::{LANES, Lanes, Points, ramp};

/// A sprite wider than this many columns is first probed for cells that need no distances.
const MOST_UNPROBED_COLUMNS: usize = 4;
/// A band's sprites lie far apart in memory. Fetching this many at once lets their cache misses overlap.
const BATCH: usize = 64;

/// What sprites refer to.
pub(crate) struct Tables<'a> {
    vertices: &'a [Vec2],
    texels: Texels<'a>,
}

impl<'a> Tables<'a> {
    pub(crate) fn new(frame: &'a Frame) -> Self {
        Self { vertices: frame.outlines.vertices(), texels: Texels::new(&frame.atlas) }
    }
}

/// The part of a band that a sprite may touch, and where its pixels lie in the sprite's own space.
struct Patch {
    columns: Range<usize>,
    rows: Range<usize>,
    /// Where the first pixel of the band's first row lies from the sprite's centre, in the frame.
    origin: Vec2,
    step: f32,
    /// The sprite's own x and y, as dot products.
    axes: [Vec2; 2],
}

impl Patch {
    #[inline(always)]
    fn new(placement: &Placement, grid: Grid, top: usize) -> Self {
        let [across, down] = placement.pixels(grid);
        Self {
            columns: across.start / LANES..across.end.div_ceil(LANES),
            rows: down.start.saturating_sub(top)..down.end.saturating_sub(top).min(BAND_ROWS),
            origin: Vec2::new(grid.centre(0), grid.centre(top)) - placement.centre,
            step: grid.step,
            axes: placement.axes,
        }
    }

    /// The points at these pixels of a row of the band.
    #[inline(always)]
    fn points<S: Simd>(&self, x: Lanes<S>, y: f32) -> Points<S> {
        let x = x.mul_add(self.step, self.origin.x);
        let y = y * self.step + self.origin.y;
        let [along, across] = self.axes;
        Points { x: x.mul_add(along.x, y * along.y), y: x.mul_add(across.x, y * across.y) }
    }

    /// The points of one block.
    #[inline(always)]
    fn block<S: Simd>(&self, simd: S, column: usize, row: usize) -> Points<S> {
        self.points(ramp(simd) + (column * LANES) as i32 as f32, row as i32 as f32)
    }

    /// What to subtract from a block's points to reach the block below.
    #[inline(always)]
    fn up(&self) -> Vec2 {
        Vec2::new(self.axes[0].y, self.axes[1].y) * -self.step
    }
}

/// Draws the sprites at these places in `sprites`.
#[inline(always)]
pub(crate) fn draw_all<S: Simd>(
    simd: S,
    sprites: &[Sprite],
    places: &[u16],
    tables: &Tables,
    grid: Grid,
    band: &mut Band,
) {
    let mut batch = [Sprite::circle(Vec2::ZERO, 0.0); BATCH];
    for places in places.chunks(BATCH) {
        for (copy, &place) in batch.iter_mut().zip(places) {
            *copy = sprites[usize::from(place)];
        }
        for sprite in &batch[..places.len()] {
            draw(simd, sprite, tables, grid, band);
        }
    }
}

#[inline(always)]
fn draw<S: Simd>(simd: S, sprite: &Sprite, tables: &Tables, grid: Grid, band: &mut Band) {
    let Some(placement) = Placement::new(sprite, grid.step) else { return };
    let patch = Patch::new(&placement, grid, band.top());
    match placement.shape {
        Shape::Image(image) => image::draw(simd, image, sprite, &placement, &tables.texels, &patch, band),
        // Most sprites are discs, which earn a loop with no choice of shape in it.
        Shape::Circle => {
            draw_shape(simd, &Disc(placement.radius), &Paint::new(sprite, &placement), &patch, band)
        }
        _ => {
            if let Some(field) = Field::new(&placement, tables.vertices) {
                draw_shape(simd, &field, &Paint::new(sprite, &placement), &patch, band);
            }
        }
    }
}

/// A distance changes no faster than its point moves. So one probe in the middle of a cell of 8 × 8 pixels can
/// tell that the cell is wholly outside the shape's reach, or so deep inside that only the body shows.
#[inline(always)]
fn draw_shape<S: Simd>(simd: S, shape: &impl Distance, paint: &Paint, patch: &Patch, band: &mut Band) {
    let probed = patch.columns.len() > MOST_UNPROBED_COLUMNS;
    let cell_rows = if probed { LANES } else { BAND_ROWS };
    let slack = 5.0 * patch.step;
    let up = patch.up();
    let mut top = patch.rows.start;
    while top < patch.rows.end {
        let rows = top..patch.rows.end.min(top + cell_rows);
        let mut probes = [0.0; LANES];
        for (index, column) in patch.columns.clone().enumerate() {
            if probed && index % LANES == 0 {
                let middles = ramp(simd).mul_add(LANES as f32, (column * LANES) as f32 + 3.5);
                probes = *shape.distance(patch.points(middles, top as f32 + 3.5));
            }
            let probe = probes[index % LANES];
            let deep = probe < -paint.inner_reach - slack;
            if probe > paint.outer_reach + slack || deep && paint.is_hollow() {
                continue;
            }
            let mut points = patch.block(simd, column, top);
            for block in &mut band.columns[column][rows.clone()] {
                let colors =
                    if deep { paint.body(points) } else { paint.shade(points, shape.distance(points)) };
                colors.blend_onto(block);
                points = points.minus(up);
            }
        }
        top = rows.end;
    }
}
