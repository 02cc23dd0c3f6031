//! Regions of the atlas.

use glam::Vec2;

/// Every region has a clear border of its own, so filtering never reaches a neighbour.
const GAP: u16 = 2;
const MOST_COPIES: u8 = 4;
/// A copy gives way to the next when a pixel spans more of its texels than this. No round scale lands on the
/// number, so renderers agree despite rounding.
const MOST_TEXELS_A_PIXEL: f32 = 1.618;

/// A region of an [`Atlas`](crate::Atlas), with one clear texel all round it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Image {
    pub(crate) origin: [u16; 2],
    pub(crate) size: [u16; 2],
    /// How many copies, each half the one before, stand in a column to its right.
    pub(crate) copies: u8,
}

impl Image {
    /// Its top left texel.
    #[inline]
    pub fn origin(self) -> [u32; 2] {
        [self.origin[0].into(), self.origin[1].into()]
    }

    /// Width and height in texels.
    #[inline]
    pub fn size(self) -> [u32; 2] {
        [self.size[0].into(), self.size[1].into()]
    }

    /// The half size that keeps its proportions and makes the longer half `radius`.
    pub fn fit(self, radius: f32) -> Vec2 {
        let size = Vec2::from(self.size.map(f32::from));
        size * (radius / size.max_element().max(1.0))
    }

    /// Not offered: the texels between these shares of its size, for cutting a glyph at the edge of a panel.
    #[doc(hidden)]
    pub fn part(self, from: Vec2, to: Vec2) -> Self {
        let size = Vec2::from(self.size.map(f32::from));
        let [from, to] =
            [from, to].map(|share| (share.clamp(Vec2::ZERO, Vec2::ONE) * size).round().as_u16vec2());
        let origin = glam::U16Vec2::from(self.origin) + from;
        Self { origin: origin.into(), size: to.saturating_sub(from).into(), copies: 0 }
    }

    /// The copy to sample when a sprite's `half_size` is seen through samples `blur` pixels wide.
    pub fn level_for(self, half_size: Vec2, blur: f32) -> Self {
        let mut texels = (Vec2::from(self.size.map(f32::from)) / half_size).max_element() * 0.5 * blur;
        let mut level = 0;
        while level < self.copies.min(MOST_COPIES) && texels > MOST_TEXELS_A_PIXEL {
            texels *= 0.5;
            level += 1;
        }
        self.copy(level)
    }

    pub(super) fn with_copies(size: [u16; 2]) -> Self {
        let copies = (size[0].max(size[1]) / 4).checked_ilog2().unwrap_or(0) as u8;
        Self { origin: [0, 0], size, copies: copies.min(MOST_COPIES) }
    }

    /// Level 0 is the image itself.
    pub(super) fn copy(self, level: u8) -> Self {
        let Self { origin: [mut x, mut y], mut size, .. } = self;
        for index in 0..level {
            if index == 0 {
                x = x.saturating_add(size[0]).saturating_add(GAP);
            } else {
                y = y.saturating_add(size[1]).saturating_add(GAP);
            }
            size = size.map(|side| side.div_ceil(2));
        }
        Self { origin: [x, y], size, copies: 0 }
    }

    /// The room that it takes with its copies, not counting the outer border.
    pub(super) fn footprint(self) -> [u32; 2] {
        (0..=self.copies)
            .map(|level| Self { origin: [0, 0], ..self }.copy(level))
            .fold([0, 0], |most, copy| {
                [0, 1].map(|axis| most[axis].max(copy.origin()[axis] + copy.size()[axis]))
            })
    }
}
