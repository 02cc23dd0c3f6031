//! The typeface and the illustrations.

use std::sync::Arc;

use plinkton_assets::{
    BOULDERS, FALLBACK_FONTS, FISH_BODY, FONT, ILLUSTRATIONS, Part, SEASCAPE, SMALL_FALLBACK_FONT, WHALE,
};
use plinkton_text::Language;
use render_api::{Atlas, Font, Image, Picture};

/// A sprite cannot be mirrored, so these get a second image that faces the other way.
const TWO_SIDED: [&str; 3] = [FISH_BODY.name, WHALE.name, BOULDERS.name];

/// An embedded file could not be used, which means that the build is damaged.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the built-in {file} cannot be used: {cause}")]
pub struct ArtError {
    file: &'static str,
    cause: String,
}

impl ArtError {
    fn new(file: &'static str, cause: impl ToString) -> Self {
        Self { file, cause: cause.to_string() }
    }
}

/// The typeface and the illustrations, ready to draw. Make it once; clones are cheap.
#[derive(Clone, Debug)]
pub struct Art {
    font: Font,
    atlas: Arc<Atlas>,
    images: Arc<[(&'static str, [Image; 2])]>,
}

impl Art {
    /// Decodes the embedded files.
    ///
    /// # Errors
    /// When one of them is damaged.
    pub fn new() -> Result<Self, ArtError> {
        // A browser fetches the large ones when it needs them.
        let fallbacks: &[_] =
            if cfg!(target_family = "wasm") { &[SMALL_FALLBACK_FONT] } else { &FALLBACK_FONTS };
        let font = Font::with_fallbacks(FONT, fallbacks).map_err(|cause| ArtError::new("typeface", cause))?;
        let mut atlas = Atlas::new();
        let add = |part: &Part| {
            let picture = Picture::from_png(part.png).map_err(|cause| ArtError::new(part.name, cause))?;
            let mut add = |picture| atlas.add_image(picture).map_err(|cause| ArtError::new(part.name, cause));
            let mirror = TWO_SIDED.contains(&part.name).then(|| mirrored(&picture)).flatten();
            let image = add(&picture)?;
            Ok((part.name, [image, mirror.as_ref().map_or(Ok(image), add)?]))
        };
        let parts = ILLUSTRATIONS.iter().flat_map(|illustration| illustration.parts).chain(SEASCAPE);
        let images = parts.map(add).collect::<Result<_, ArtError>>()?;
        let art = Self { font, atlas: Arc::new(atlas), images };
        art.follow_language();
        Ok(art)
    }

    /// Not offered: has letters that Chinese and Japanese share drawn as the language that is spoken draws them.
    #[doc(hidden)]
    pub fn follow_language(&self) {
        self.font.favour((Language::spoken().tag() == "ja").then_some('あ'));
    }

    /// The game's typeface, with its fallbacks for other scripts.
    pub fn font(&self) -> &Font {
        &self.font
    }

    /// The illustrations. A scene puts them in its frames; without one, `frame.atlas.adopt(art.atlas())` does.
    pub fn atlas(&self) -> &Atlas {
        &self.atlas
    }

    /// Where a part of an illustration is in the atlas.
    pub fn image(&self, part: &Part) -> Image {
        self.sides(part)[0]
    }

    /// A part as drawn, and facing the other way if it is two-sided.
    pub(crate) fn sides(&self, part: &Part) -> [Image; 2] {
        self.images.iter().find(|(name, _)| *name == part.name).map(|(_, sides)| *sides).unwrap_or_default()
    }
}

fn mirrored(picture: &Picture) -> Option<Picture> {
    let mut rgba = picture.rgba().to_vec();
    rgba.as_chunks_mut::<4>().0.chunks_mut(picture.size()[0] as usize).for_each(<[_]>::reverse);
    Picture::new(picture.size(), rgba)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_seascape_has_its_stated_sizes_and_is_not_cut_off() {
        for part in SEASCAPE {
            let picture = Picture::from_png(part.png).unwrap();
            let [width, height] = picture.size();
            assert_eq!([width, height], part.size, "{}", part.name);
            let across = (0..width).flat_map(|x| [(x, 0), (x, height - 1)]);
            let mut edge = across.chain((0..height).flat_map(|y| [(0, y), (width - 1, y)]));
            assert_eq!(edge.find(|&(x, y)| picture.pixel(x, y)[3] > 2), None, "{}", part.name);
        }
    }
}
