//! The typeface and the illustrations.

use std::sync::Arc;

use plinkton_assets::{FONT, ILLUSTRATIONS, Part};
use render_api::{Atlas, Font, Image, Picture};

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
    images: Arc<[(&'static str, Image)]>,
}

impl Art {
    /// Decodes the embedded files.
    ///
    /// # Errors
    /// When one of them is damaged.
    pub fn new() -> Result<Self, ArtError> {
        let font = Font::new(FONT).map_err(|cause| ArtError::new("typeface", cause))?;
        let mut atlas = Atlas::new();
        let add = |part: &Part| {
            let picture = Picture::from_png(part.png).map_err(|cause| ArtError::new(part.name, cause))?;
            Ok((part.name, atlas.add_image(&picture).map_err(|cause| ArtError::new(part.name, cause))?))
        };
        let parts = ILLUSTRATIONS.iter().flat_map(|illustration| illustration.parts);
        let images = parts.map(add).collect::<Result<_, ArtError>>()?;
        Ok(Self { font, atlas: Arc::new(atlas), images })
    }

    /// The game's one typeface.
    pub fn font(&self) -> &Font {
        &self.font
    }

    /// The illustrations. A scene puts them in its frames; without one, `frame.atlas.adopt(art.atlas())` does.
    pub fn atlas(&self) -> &Atlas {
        &self.atlas
    }

    /// Where a part of an illustration is in the atlas.
    pub fn image(&self, part: &Part) -> Image {
        self.images.iter().find(|(name, _)| *name == part.name).map(|(_, image)| *image).unwrap_or_default()
    }
}
