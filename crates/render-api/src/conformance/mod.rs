//! A kit that any renderer can be run through: small scenes of every shape, effect, blend and layer, and of text,
//! each at scales 1, 1.5 and 2, with a golden picture of each.
//!
//! ```no_run
//! # fn check(mut renderer: Box<dyn render_api::Offscreen>) {
//! use render_api::Font;
//! use render_api::conformance::Kit;
//!
//! let kit = Kit::new(Font::new(plinkton_assets::FONT).unwrap());
//! if let Err(report) = kit.check(renderer.as_mut()) {
//!     panic!("{report}");
//! }
//! # }
//! ```

mod builder;
mod difference;
mod rich;
mod scenes;

use std::path::{Path, PathBuf};
use std::{fmt, fs, io};

pub use difference::Difference;
use difference::Tolerance;
pub use rich::{crowd, rich_frame};

use crate::{Font, Frame, Offscreen, Picture};

/// One frame of the kit.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Scene {
    /// What it shows and at which scale, such as `shapes@1.5`. Also the stem of its golden picture.
    pub name: String,
    /// What to draw.
    pub frame: Frame,
}

impl Scene {
    fn is_named(&self, name: &str) -> bool {
        self.name == name || self.name.split('@').next() == Some(name)
    }
}

/// The scenes, and the folders of their pictures.
#[derive(Clone, Debug)]
pub struct Kit {
    font: Font,
    goldens: PathBuf,
    failures: PathBuf,
    tolerance: Tolerance,
    /// The scenes to check, if not all.
    chosen: Option<Vec<String>>,
}

/// The scenes that a renderer failed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// Each scene's name, and what was wrong with it.
    pub failures: Vec<(String, String)>,
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} scenes failed:", self.failures.len())?;
        self.failures.iter().try_for_each(|(scene, fault)| write!(f, "\n  {scene}: {fault}"))
    }
}

impl std::error::Error for Report {}

impl Kit {
    /// The kit with the goldens that come with this crate, whose text is set in `plinkton_assets::FONT`.
    pub fn new(font: Font) -> Self {
        let goldens = Path::new(env!("CARGO_MANIFEST_DIR")).join("goldens");
        let failures = std::env::temp_dir().join("plinkton-conformance");
        Self { font, goldens, failures, tolerance: Tolerance::USUAL, chosen: None }
    }

    /// With the golden pictures in this folder.
    #[must_use]
    pub fn goldens(self, folder: impl Into<PathBuf>) -> Self {
        Self { goldens: folder.into(), ..self }
    }

    /// With this folder, rather than one in the system's temporary folder, for the pictures of failed scenes.
    #[must_use]
    pub fn failures(self, folder: impl Into<PathBuf>) -> Self {
        Self { failures: folder.into(), ..self }
    }

    /// Passing a scene in which at most `share` (0 to 1) of the values are more than `gap` (of 255) from those
    /// expected. The usual tolerance is 3 and 0.001.
    #[must_use]
    pub fn tolerance(self, gap: u8, share: f64) -> Self {
        Self { tolerance: Tolerance { gap, share }, ..self }
    }

    /// With only these scenes: `shapes` is at every scale, and `shapes@2` at one. A check fails for a name that
    /// is no scene's.
    #[must_use]
    pub fn only(self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { chosen: Some(names.into_iter().map(Into::into).collect()), ..self }
    }

    /// Every scene at every scale, or those that were chosen.
    pub fn scenes(&self) -> impl Iterator<Item = Scene> {
        let all = scenes::ALL.iter().flat_map(|&(name, dress)| {
            [1.0, 1.5, 2.0].map(|scale| {
                let mut builder = builder::FrameBuilder::new(&self.font, scale);
                dress(&mut builder);
                Scene { name: format!("{name}@{scale}"), frame: builder.frame }
            })
        });
        all.filter(|scene| {
            self.chosen.as_ref().is_none_or(|names| names.iter().any(|name| scene.is_named(name)))
        })
    }

    /// Compares every scene with its golden picture. A missing golden is a failure.
    pub fn check(&self, renderer: &mut dyn Offscreen) -> Result<(), Report> {
        self.compare(renderer, |scene| {
            let path = self.golden(scene);
            (fs::read(&path).and_then(|bytes| Picture::from_png(&bytes)))
                .map_err(|error| format!("no golden picture at {}: {error}", path.display()))
        })
    }

    /// Compares every scene with another renderer's picture of it.
    pub fn check_against(
        &self,
        renderer: &mut dyn Offscreen,
        other: &mut dyn Offscreen,
    ) -> Result<(), Report> {
        self.compare(renderer, |scene| other.capture(&scene.frame).map_err(|error| error.to_string()))
    }

    /// Makes this renderer's pictures the goldens, and gives their paths.
    pub fn bless(&self, renderer: &mut dyn Offscreen) -> io::Result<Vec<PathBuf>> {
        fs::create_dir_all(&self.goldens)?;
        let bless = |scene: Scene| {
            let picture = renderer.capture(&scene.frame).map_err(io::Error::other)?;
            fs::write(self.golden(&scene), picture.to_png()?)?;
            Ok(self.golden(&scene))
        };
        self.scenes().map(bless).collect()
    }

    fn golden(&self, scene: &Scene) -> PathBuf {
        self.goldens.join(format!("{}.png", scene.name))
    }

    fn compare(
        &self,
        renderer: &mut dyn Offscreen,
        mut expected: impl FnMut(&Scene) -> Result<Picture, String>,
    ) -> Result<(), Report> {
        let mut judge = |scene: &Scene| {
            let drawn = renderer.capture(&scene.frame).map_err(|error| error.to_string())?;
            let expected = expected(scene)?;
            let difference = Difference::within(self.tolerance, &drawn, &expected)
                .ok_or_else(|| format!("the size is {:?}, not {:?}", drawn.size(), expected.size()))?;
            if difference.is_acceptable() {
                return Ok(());
            }
            let pictures = [("drawn", &drawn), ("expected", &expected), ("difference", &difference.picture)];
            Err(match self.keep(scene, pictures) {
                Ok(()) => format!("{difference}; see {}", self.failures.join(&scene.name).display()),
                Err(error) => format!("{difference}; its pictures could not be saved: {error}"),
            })
        };
        let mut failures: Vec<_> =
            self.scenes().filter_map(|scene| judge(&scene).err().map(|fault| (scene.name, fault))).collect();
        for name in
            self.chosen.iter().flatten().filter(|name| !self.scenes().any(|scene| scene.is_named(name)))
        {
            let known: Vec<_> = scenes::ALL.iter().map(|(name, _)| *name).collect();
            failures.push((name.clone(), format!("there is no such scene among {}", known.join(", "))));
        }
        if failures.is_empty() { Ok(()) } else { Err(Report { failures }) }
    }

    fn keep(&self, scene: &Scene, pictures: [(&str, &Picture); 3]) -> io::Result<()> {
        let folder = self.failures.join(&scene.name);
        fs::create_dir_all(&folder)?;
        pictures
            .iter()
            .try_for_each(|(name, picture)| fs::write(folder.join(format!("{name}.png")), picture.to_png()?))
    }
}
