//! The renderer in use: choosing it, swapping it, and replacing it when it is lost. Not offered: it is for the game's
//! own hosts.

use std::fmt::Display;

use render_api::{AUTO, Frame, RenderError, Renderer};

/// A renderer that is lost this often without settling is given up on.
const MAX_LOSSES: u32 = 3;
/// After this many frames in a row, a renderer has settled.
const SETTLED_FRAMES: u32 = 120;

/// A window or a page, with the renderers that can draw in it.
pub trait Surface {
    /// Why a renderer did not start.
    type Error: Display;

    /// The best first.
    fn names(&self) -> Vec<&'static str>;

    /// Starts the one of this name, or for `auto` the first that works. The one before has been dropped.
    fn start(&mut self, name: &str) -> Result<(&'static str, Box<dyn Renderer>), Self::Error>;

    /// An error without its advice, for a player who did not ask for that renderer.
    fn cause(error: &Self::Error) -> String {
        error.to_string()
    }
}

/// Why no renderer is left.
#[derive(Debug, PartialEq)]
pub enum Stop<E> {
    /// The last that was tried did not start.
    NotStarted(E),
    /// The last failed in drawing.
    Failed(RenderError),
}

/// Holds the one in use.
#[derive(Default)]
pub struct Renderers {
    current: Option<(&'static str, Box<dyn Renderer>)>,
    /// Since one last settled.
    losses: u32,
    given_up: Vec<&'static str>,
    frames: u32,
    /// Whether to name the renderer once it has drawn. Until then one in a browser does not know its adapter.
    is_new: bool,
    /// What the player has not been told yet.
    pub news: Vec<String>,
    /// What is only for a log.
    pub notes: Vec<String>,
}

impl Renderers {
    /// The name of the renderer in use, and what it draws with.
    pub fn current(&self) -> (&'static str, &str) {
        self.current.as_ref().map_or(("", ""), |(name, renderer)| (name, renderer.adapter()))
    }

    /// A window has one renderer at a time, so the old one goes even if the new one fails.
    pub fn close(&mut self) {
        self.current = None;
    }

    /// Starts the renderer of this name, and no other.
    pub fn start<S: Surface>(&mut self, name: &str, surface: &mut S) -> Result<(), S::Error> {
        self.close();
        self.current = Some(surface.start(name)?);
        self.frames = 0;
        Ok(())
    }

    /// Starts the renderer of this name or, failing that, any.
    pub fn prefer<S: Surface>(&mut self, name: &str, surface: &mut S) -> Result<(), S::Error> {
        self.given_up.clear();
        match self.start(name, surface) {
            Err(error) if name != AUTO => {
                self.news.push(plinkton_formats::printable(&error.to_string()));
                self.start(AUTO, surface)
            }
            outcome => outcome,
        }
    }

    /// Moves on to the next renderer in the list that starts, which may be the same one.
    pub fn swap<S: Surface>(&mut self, surface: &mut S) -> Result<(), S::Error> {
        let names = self.others_first(surface);
        self.given_up.clear();
        self.losses = 0;
        self.is_new = true;
        self.first_of(&names, surface)
    }

    /// Every name, from the one after the current one round to that.
    fn others_first(&self, surface: &impl Surface) -> Vec<&'static str> {
        let mut names = surface.names();
        let after = names.iter().position(|&name| name == self.current().0).map_or(0, |place| place + 1);
        names.rotate_left(after);
        names
    }

    fn first_of<S: Surface>(&mut self, names: &[&str], surface: &mut S) -> Result<(), S::Error> {
        let mut outcome = Ok(());
        for name in names {
            outcome = self.start(name, surface);
            let Err(error) = &outcome else { break };
            self.news.push(S::cause(error));
        }
        outcome
    }

    /// Whether the frame was shown.
    pub fn draw<S: Surface>(&mut self, frame: &Frame, surface: &mut S) -> Result<bool, Stop<S::Error>> {
        let Some((name, renderer)) = &mut self.current else { return Ok(false) };
        match renderer.draw(frame) {
            Ok(()) => {
                if std::mem::take(&mut self.is_new) {
                    self.news.push(plinkton_text::drawing_with(*name, renderer.adapter()));
                }
                self.frames = self.frames.saturating_add(1);
                if self.frames == SETTLED_FRAMES {
                    self.losses = 0;
                    self.given_up.clear();
                }
                Ok(true)
            }
            Err(RenderError::Skipped(_)) => Ok(false),
            Err(error) => self.replace(error, surface).map(|()| false),
        }
    }

    fn replace<S: Surface>(&mut self, error: RenderError, surface: &mut S) -> Result<(), Stop<S::Error>> {
        let mut names = self.others_first(surface);
        self.losses += 1;
        if matches!(error, RenderError::Lost(_)) && self.losses < MAX_LOSSES {
            names.rotate_right(1);
        } else {
            self.given_up.push(self.current().0);
        }
        names.retain(|name| !self.given_up.contains(name));
        // One that never drew is no loss to the player.
        self.is_new |= self.frames > 0;
        self.close();
        self.first_of(&names, surface).map_err(Stop::NotStarted)?;
        if self.current.is_none() {
            return Err(Stop::Failed(error));
        }
        self.notes.push(error.to_string());
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Scripted(Result<(), RenderError>);

    impl Renderer for Scripted {
        fn draw(&mut self, _: &Frame) -> Result<(), RenderError> {
            self.0.clone()
        }

        fn adapter(&self) -> &str {
            "test"
        }
    }

    /// Three renderers that always answer so, and the names of those that were started.
    struct Page([Result<(), RenderError>; 3], String);

    impl Surface for Page {
        type Error = String;

        fn names(&self) -> Vec<&'static str> {
            vec!["a", "b", "c"]
        }

        fn start(&mut self, name: &str) -> Result<(&'static str, Box<dyn Renderer>), String> {
            let index = self.names().iter().position(|&known| known == name).unwrap_or(0);
            self.1 += self.names()[index];
            Ok((self.names()[index], Box::new(Scripted(self.0[index].clone()))))
        }
    }

    fn started(answers: [Result<(), RenderError>; 3]) -> (String, Result<bool, Stop<String>>) {
        let mut page = Page(answers, String::new());
        let mut renderers = Renderers::default();
        renderers.prefer(AUTO, &mut page).unwrap();
        let mut draws = (0..20).map(|_| renderers.draw(&Frame::default(), &mut page));
        let end = draws.find(|drawn| *drawn != Ok(false)).expect("it goes round for ever");
        (page.1, end)
    }

    #[test]
    fn renderers_that_fail_late_are_each_tried_once_and_a_lost_one_again() {
        let unfit = || RenderError::Unavailable("unfit".into());
        let lost = || RenderError::Lost("lost".into());
        assert_eq!(started([Err(unfit()), Err(unfit()), Ok(())]), ("abc".into(), Ok(true)));
        assert_eq!(started([Err(lost()), Ok(()), Ok(())]), ("aaab".into(), Ok(true)));
        assert_eq!(
            started([Err(lost()), Err(lost()), Err(unfit())]),
            ("aaabc".into(), Err(Stop::Failed(unfit())))
        );
    }
}
