//! The one texture of a frame: glyphs at the top, images below.

mod image;
mod resample;
mod shelves;

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

pub use image::Image;
use resample::Texels;
use shelves::Shelves;

use crate::Picture;
use crate::text::{Glyph, GlyphKey};

/// Glyphs have these rows to themselves, so that text can never push an image out.
const GLYPH_ROWS: u32 = 1024;
const GLYPH_STRIPS: usize = (GLYPH_ROWS / Strip::ROWS) as usize;
/// An image is not shrunk below this side to make it fit.
const LEAST_SQUEEZED_SIDE: u32 = 32;

/// Premultiplied RGBA texels for a frame's images and glyphs.
///
/// A clone shares its texels with the original, and a change copies only the [`Strip`]s that it touches.
#[derive(Clone, Debug)]
pub struct Atlas {
    strips: Vec<Strip>,
    images: Shelves,
    /// Names this set of images, so that [`Self::adopt`] can tell when there is nothing to do.
    images_revision: u64,
    glyphs: Arc<GlyphCache>,
}

#[derive(Clone, Debug)]
struct GlyphCache {
    shelves: Shelves,
    known: HashMap<GlyphKey, Glyph>,
    overflowed: bool,
}

impl Default for GlyphCache {
    fn default() -> Self {
        Self { shelves: Shelves::new(0..GLYPH_ROWS), known: HashMap::new(), overflowed: false }
    }
}

/// [`Strip::ROWS`] whole rows of an atlas: the unit in which a renderer keeps its copy up to date.
#[derive(Clone, Default)]
pub struct Strip {
    revision: u64,
    texels: Option<Arc<[[u8; 4]]>>,
}

impl Strip {
    /// The height of every strip.
    pub const ROWS: u32 = 32;
    const TEXELS: usize = (Self::ROWS * Atlas::WIDTH) as usize;

    /// Strips with the same revision hold the same texels, in whichever atlas. Revision 0 is all clear.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The rows, end to end.
    pub fn texels(&self) -> &[[u8; 4]] {
        static CLEAR: std::sync::LazyLock<Vec<[u8; 4]>> =
            std::sync::LazyLock::new(|| vec![[0; 4]; Strip::TEXELS]);
        self.texels.as_deref().unwrap_or_else(|| &CLEAR)
    }

    fn row_mut(&mut self, row: u32) -> &mut [[u8; 4]] {
        self.revision = fresh_revision();
        let texels = Arc::make_mut(self.texels.get_or_insert_with(|| vec![[0; 4]; Self::TEXELS].into()));
        &mut texels[(row * Atlas::WIDTH) as usize..][..Atlas::WIDTH as usize]
    }
}

impl std::fmt::Debug for Strip {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Strip({})", self.revision)
    }
}

/// Why an image was not added.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AtlasError {
    /// Not even a small copy fits.
    #[error("there is no room for another image; use fewer or smaller ones")]
    Full,
}

impl Atlas {
    /// The width of every atlas.
    pub const WIDTH: u32 = 2048;
    /// The height that an atlas can grow to.
    pub const MAX_HEIGHT: u32 = 4096;
    /// Larger images are scaled down to this side.
    pub const MAX_IMAGE_SIDE: u32 = 512;

    /// An atlas with nothing in it.
    pub fn new() -> Self {
        Self {
            strips: vec![Strip::default(); GLYPH_STRIPS],
            images: Shelves::new(GLYPH_ROWS..Self::MAX_HEIGHT),
            images_revision: 0,
            glyphs: Arc::default(),
        }
    }

    /// Adds an image, with the smaller copies that keep it smooth when it is drawn small.
    ///
    /// It is scaled down to [`Self::MAX_IMAGE_SIDE`], and further if that is the only way it fits.
    pub fn add_image(&mut self, picture: &Picture) -> Result<Image, AtlasError> {
        self.add_pixels(picture.size(), picture.rgba().as_chunks().0, Self::MAX_IMAGE_SIDE)
    }

    /// Adds an image from its rows of pixels, scaled down to at most `most` a side. There must be some, and as
    /// many as `size` says. Not offered: it is for the game's own scenes.
    #[doc(hidden)]
    pub fn add_pixels(&mut self, size: [u32; 2], pixels: &[[u8; 4]], most: u32) -> Result<Image, AtlasError> {
        let longest = size[0].max(size[1]);
        let mut side = longest.min(most.clamp(1, Self::MAX_IMAGE_SIDE));
        let image = loop {
            let scaled = |length: u32| (u64::from(length) * u64::from(side)).div_ceil(longest.into()) as u16;
            let image = Image::with_copies(size.map(scaled));
            match self.images.place(image.footprint()) {
                Some(origin) => break Image { origin, ..image },
                None if side > LEAST_SQUEEZED_SIDE => side /= 2,
                None => return Err(AtlasError::Full),
            }
        };
        self.strips.resize(self.images.bottom().div_ceil(Strip::ROWS) as usize, Strip::default());
        let mut texels = Texels::from_pixels(size, pixels, image.size());
        for level in 0..=image.copies {
            let copy = image.copy(level);
            texels = texels.resized(copy.size());
            self.write(copy, |x, y| texels.bytes(x, y));
        }
        self.images_revision = fresh_revision();
        Ok(image)
    }

    /// Takes `other`'s images in place of its own, and keeps its glyphs. Free when they are the same already, so
    /// whoever owns the art can call `frame.atlas.adopt(&art)` for every frame.
    pub fn adopt(&mut self, other: &Self) {
        if self.images_revision != other.images_revision {
            self.strips.truncate(GLYPH_STRIPS);
            self.strips.extend_from_slice(&other.strips[GLYPH_STRIPS..]);
            self.images.clone_from(&other.images);
            self.images_revision = other.images_revision;
        }
    }

    /// Width and height in texels.
    pub fn size(&self) -> [u32; 2] {
        [Self::WIDTH, self.strips.len() as u32 * Strip::ROWS]
    }

    /// The texels, from the top down.
    pub fn strips(&self) -> &[Strip] {
        &self.strips
    }

    /// One premultiplied texel; clear outside the atlas.
    pub fn texel(&self, x: u32, y: u32) -> [u8; 4] {
        let strip = self.strips.get((y / Strip::ROWS) as usize).filter(|_| x < Self::WIDTH);
        strip.map_or([0; 4], |strip| strip.texels()[(y % Strip::ROWS * Self::WIDTH + x) as usize])
    }

    pub(crate) fn glyph(&self, key: GlyphKey) -> Option<Glyph> {
        self.glyphs.known.get(&key).copied()
    }

    pub(crate) fn glyphs(&self) -> impl Iterator<Item = (GlyphKey, Glyph)> {
        self.glyphs.known.iter().map(|(key, glyph)| (*key, *glyph))
    }

    /// Stores a glyph's coverage as white. `None` when the glyph rows are full.
    pub(crate) fn add_glyph(&mut self, key: GlyphKey, mut glyph: Glyph, coverage: &[u8]) -> Option<Glyph> {
        let cache = Arc::make_mut(&mut self.glyphs);
        if !coverage.is_empty() {
            let origin = cache.shelves.place(glyph.image.footprint());
            cache.overflowed |= origin.is_none();
            glyph.image.origin = origin?;
        }
        cache.known.insert(key, glyph);
        let [width, _] = glyph.image.size();
        self.write(glyph.image, |x, y| [coverage[(y * width + x) as usize]; 4]);
        Some(glyph)
    }

    /// Forgets all glyphs once they crowd their rows. Only safe between frames, when no sprite shows one.
    pub(crate) fn recycle_glyphs(&mut self) {
        if self.glyphs.overflowed || self.glyphs.shelves.bottom() > GLYPH_ROWS * 7 / 8 {
            self.glyphs = Arc::default();
            self.strips[..GLYPH_STRIPS].fill(Strip::default());
        }
    }

    fn write(&mut self, image: Image, texel: impl Fn(u32, u32) -> [u8; 4]) {
        let [left, top] = image.origin();
        let [width, height] = image.size();
        for y in 0..height {
            let row = self.strips[((top + y) / Strip::ROWS) as usize].row_mut((top + y) % Strip::ROWS);
            for (x, target) in (0..width).zip(&mut row[left as usize..]) {
                *target = texel(x, y);
            }
        }
    }
}

impl Default for Atlas {
    fn default() -> Self {
        Self::new()
    }
}

/// A number above 0 that this process has not used before.
pub(crate) fn fresh_revision() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(1);
    NEXT.fetch_add(1, Ordering::Relaxed)
}
