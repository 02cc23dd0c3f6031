//! The renderers and the sound that a build of the game has.

use std::rc::Rc;
use std::sync::Arc;

use audio_api::AudioBackend;
use render_api::{AUTO, Backend, Offscreen, RenderError, Renderer, Window, WindowOptions};

/// What the game can draw and sound with.
pub struct Backends {
    pub(crate) renderers: RendererList,
    pub(crate) audio: Box<dyn AudioBackend>,
}

pub(crate) struct RendererList {
    pub(crate) all: Vec<Box<dyn Backend>>,
    automatic: Option<Vec<Box<dyn Backend>>>,
}

impl RendererList {
    pub(crate) fn names(&self) -> Vec<&'static str> {
        self.all.iter().map(|backend| backend.name()).collect()
    }

    /// The list to look for this name in.
    pub(crate) fn for_name(&self, name: &str) -> &[Box<dyn Backend>] {
        self.automatic.as_ref().filter(|_| name == AUTO).unwrap_or(&self.all)
    }
}

impl Backends {
    /// The renderers that a player can choose and swap between, the best first, and the sound.
    pub fn new(renderers: Vec<Box<dyn Backend>>, audio: Box<dyn AudioBackend>) -> Self {
        Self { renderers: RendererList { all: renderers, automatic: None }, audio }
    }

    /// What `auto` tries, in place of the whole list: for a renderer that should be choosier when nobody
    /// has asked for it by name.
    #[must_use]
    pub fn automatic(mut self, renderers: Vec<Box<dyn Backend>>) -> Self {
        self.renderers.automatic = Some(renderers);
        self
    }

    /// With one more renderer, which `auto` tries first. It takes the place of any other of its name.
    #[must_use]
    pub fn with_renderer(mut self, renderer: impl Backend + 'static) -> Self {
        let shared = Shared(Rc::new(renderer));
        for list in [&mut self.renderers.all].into_iter().chain(&mut self.renderers.automatic) {
            list.retain(|other| other.name() != shared.name());
            list.insert(0, Box::new(shared.clone()));
        }
        self
    }

    /// With this sound in place of the one before.
    #[must_use]
    pub fn with_audio(self, audio: impl AudioBackend + 'static) -> Self {
        Self { audio: Box::new(audio), ..self }
    }

    /// The renderers to look for this name in. Not offered: it is for the game's own commands.
    #[doc(hidden)]
    pub fn renderers_for(&self, name: &str) -> &[Box<dyn Backend>] {
        self.renderers.for_name(name)
    }

    /// Every renderer that can be asked for by name. Not offered: it is for the game's own commands.
    #[doc(hidden)]
    pub fn renderers(&self) -> &[Box<dyn Backend>] {
        &self.renderers.all
    }

    /// The sound. Not offered: it is for the game's own commands.
    #[doc(hidden)]
    pub fn audio(&self) -> &dyn AudioBackend {
        &*self.audio
    }
}

/// One back end that is in both lists.
#[derive(Clone)]
struct Shared(Rc<dyn Backend>);

impl Backend for Shared {
    fn name(&self) -> &'static str {
        self.0.name()
    }

    fn window(
        &self,
        window: Arc<dyn Window>,
        options: WindowOptions,
    ) -> Result<Box<dyn Renderer>, RenderError> {
        self.0.window(window, options)
    }

    fn offscreen(&self) -> Result<Box<dyn Offscreen>, RenderError> {
        self.0.offscreen()
    }
}
