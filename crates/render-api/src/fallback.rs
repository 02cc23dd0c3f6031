//! Choosing a back end by name, or the first that works.

use std::fmt;

use crate::{Backend, RenderError};

/// The name that asks [`start`] for the first back end that works.
pub const AUTO: &str = "auto";

/// A back end that could not start, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Failure {
    /// The back end's name.
    pub name: &'static str,
    /// What it said.
    pub error: RenderError,
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the {} renderer cannot start: {}", self.name, self.error)
    }
}

/// A renderer that [`start`] made.
#[non_exhaustive]
pub struct Started<R> {
    /// The renderer.
    pub renderer: R,
    /// Its back end's place in the list.
    pub index: usize,
    /// Its back end's name.
    pub name: &'static str,
    /// The back ends that were tried before it. Tell the player about these.
    pub failures: Vec<Failure>,
}

/// No renderer could be started. Its message gives every cause and the choices.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StartError {
    /// The name that was asked for.
    pub asked: String,
    /// Every back end that was tried; none if the name is unknown.
    pub failures: Vec<Failure>,
    /// The names of all back ends.
    pub choices: Vec<&'static str>,
}

impl fmt::Display for StartError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.choices.is_empty() {
            return write!(f, "this build has no renderer");
        }
        if self.failures.is_empty() {
            write!(f, "there is no renderer named {:?}; ", self.asked)?;
        }
        for failure in &self.failures {
            write!(f, "{failure}; ")?;
        }
        write!(f, "the choices are {AUTO}, {}", self.choices.join(", "))
    }
}

impl std::error::Error for StartError {}

/// Starts the back end with this name or, given [`AUTO`], the first in the list that works.
///
/// `make` is `|backend| backend.offscreen()` or `|backend| backend.window(window.clone(), options)`.
pub fn start<R>(
    backends: &[Box<dyn Backend>],
    name: &str,
    mut make: impl FnMut(&dyn Backend) -> Result<R, RenderError>,
) -> Result<Started<R>, StartError> {
    let mut failures = Vec::new();
    for (index, backend) in backends.iter().enumerate() {
        if name == AUTO || name == backend.name() {
            match make(backend.as_ref()) {
                Ok(renderer) => return Ok(Started { renderer, index, name: backend.name(), failures }),
                Err(error) => failures.push(Failure { name: backend.name(), error }),
            }
        }
    }
    let choices = backends.iter().map(|backend| backend.name()).collect();
    Err(StartError { asked: name.to_owned(), failures, choices })
}
