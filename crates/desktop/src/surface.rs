//! Starting renderers in the window.

use plinkton_app::{Stop, Surface};
use plinkton_formats::WindowPlace;
use render_api::{Renderer, StartError, WindowOptions};
use winit::event_loop::ActiveEventLoop;

use crate::backends::RendererList;
use crate::shown::Shown;
use crate::{Error, log, window};

pub(crate) struct WindowSurface<'a> {
    pub(crate) backends: &'a RendererList,
    pub(crate) events: &'a ActiveEventLoop,
    pub(crate) shown: &'a mut Shown,
    pub(crate) place: WindowPlace,
    pub(crate) vsync: bool,
}

impl Surface for WindowSurface<'_> {
    type Error = StartError;

    fn names(&self) -> Vec<&'static str> {
        self.backends.names()
    }

    fn start(&mut self, name: &str) -> Result<(&'static str, Box<dyn Renderer>), StartError> {
        let started = render_api::start(self.backends.for_name(name), name, |backend| {
            // Once Direct3D has presented in a window, nothing that GDI draws there is seen.
            if cfg!(windows) && self.shown.drawn_by.is_some_and(|other| other != backend.name()) {
                self.renew_window();
            }
            backend.window(self.shown.window.clone(), WindowOptions::default().vsync(self.vsync))
        })?;
        // On a machine with no GPU this happens at every start, which is no news for the window.
        started.failures.iter().for_each(|failure| log(&format!("{failure}; using {}", started.name)));
        self.shown.drawn_by = Some(started.name);
        Ok((started.name, started.renderer))
    }

    fn cause(error: &StartError) -> String {
        error.failures.iter().map(ToString::to_string).collect::<Vec<_>>().join("; ")
    }
}

impl WindowSurface<'_> {
    fn renew_window(&mut self) {
        let is_fullscreen = self.shown.is_fullscreen();
        match window::open(self.events, self.place, is_fullscreen) {
            Ok(window) => *self.shown = Shown::new(window, is_fullscreen),
            Err(error) => log(&error.to_string()),
        }
    }
}

pub(crate) fn error_of(stop: Stop<StartError>) -> Error {
    match stop {
        Stop::NotStarted(error) => Error::Renderer(error),
        Stop::Failed(error) => Error::Drawing(error),
    }
}
