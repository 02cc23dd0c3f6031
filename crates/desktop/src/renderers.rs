//! The renderer in use: choosing it, swapping it, and replacing it when it is lost.

use std::sync::Arc;

use render_api::{AUTO, Frame, RenderError, Renderer, StartError, Window, WindowOptions};

use crate::Error;
use crate::backends::RendererList;

/// A renderer that is lost this often without settling is given up on.
const MAX_LOSSES: u32 = 3;
/// After this many frames in a row, a renderer has settled.
const SETTLED_FRAMES: u32 = 120;

/// The window, and how frames are shown in it.
pub(crate) type Target = (Arc<dyn Window>, WindowOptions);

pub(crate) struct Renderers {
    backends: RendererList,
    current: Option<(&'static str, Box<dyn Renderer>)>,
    losses: u32,
    frames: u32,
    /// What the player has not been told yet.
    pub(crate) news: Vec<String>,
}

impl Renderers {
    pub(crate) fn new(backends: RendererList) -> Self {
        Self { backends, current: None, losses: 0, frames: 0, news: Vec::new() }
    }

    pub(crate) fn names(&self) -> Vec<&'static str> {
        self.backends.all.iter().map(|backend| backend.name()).collect()
    }

    /// The name of the renderer in use, and what it draws with.
    pub(crate) fn current(&self) -> (&'static str, &str) {
        self.current.as_ref().map_or(("", ""), |(name, renderer)| (name, renderer.adapter()))
    }

    /// A window has one renderer at a time, so the old one goes even if the new one fails.
    pub(crate) fn close(&mut self) {
        self.current = None;
    }

    pub(crate) fn start(&mut self, name: &str, (window, options): &Target) -> Result<(), StartError> {
        self.close();
        let backends = self.backends.for_name(name);
        let started =
            render_api::start(backends, name, |backend| backend.window(Arc::clone(window), *options))?;
        // On a machine with no GPU this happens at every start, which is no news for the window.
        started.failures.iter().for_each(|failure| crate::log(&format!("{failure}; using {}", started.name)));
        self.current = Some((started.name, started.renderer));
        self.frames = 0;
        Ok(())
    }

    /// Starts the renderer of this name or, failing that, any.
    pub(crate) fn prefer(&mut self, name: &str, target: &Target) -> Result<(), StartError> {
        match self.start(name, target) {
            Err(error) if name != AUTO => {
                self.news.push(plinkton_formats::printable(&error.to_string()));
                self.start(AUTO, target)
            }
            outcome => outcome,
        }
    }

    /// Moves on to the next renderer in the list that starts, which may be the same one.
    pub(crate) fn swap(&mut self, target: &Target) -> Result<(), StartError> {
        let mut names = self.names();
        let after = names.iter().position(|&name| name == self.current().0).map_or(0, |place| place + 1);
        names.rotate_left(after);
        self.first_of(&names, target)?;
        self.announce();
        Ok(())
    }

    fn announce(&mut self) {
        let (name, adapter) = self.current();
        self.news.push(plinkton_text::drawing_with(name, adapter));
    }

    fn first_of(&mut self, names: &[&str], target: &Target) -> Result<(), StartError> {
        let mut outcome = Ok(());
        for name in names {
            outcome = self.start(name, target);
            let Err(error) = &outcome else { break };
            self.news.extend(error.failures.iter().map(ToString::to_string));
        }
        outcome
    }

    /// Whether the frame was shown. The error is that no renderer is left.
    pub(crate) fn draw(&mut self, frame: &Frame, target: &Target) -> Result<bool, Error> {
        let Some((name, renderer)) = &mut self.current else { return Ok(false) };
        let name = *name;
        let error = match renderer.draw(frame) {
            Ok(()) => {
                self.frames = self.frames.saturating_add(1);
                if self.frames >= SETTLED_FRAMES {
                    self.losses = 0;
                }
                return Ok(true);
            }
            Err(RenderError::Skipped(_)) => return Ok(false),
            Err(error) => error,
        };
        self.losses += 1;
        let may_retry = matches!(error, RenderError::Lost(_)) && self.losses < MAX_LOSSES;
        let others = self.names().into_iter().filter(|&other| other != name);
        let names: Vec<_> = may_retry.then_some(name).into_iter().chain(others).collect();
        self.close();
        self.first_of(&names, target)?;
        if self.current.is_none() || self.losses > MAX_LOSSES + self.backends.all.len() as u32 {
            return Err(Error::Drawing(error));
        }
        crate::log(&error.to_string());
        self.announce();
        Ok(false)
    }
}
