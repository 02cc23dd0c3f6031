//! What lies over a run while it is played.

use plinkton_text as words;

use super::{OpenScreen, View};
use crate::command::{Command, Reply};
use crate::input::{Audience, Intent};
use crate::play::Run;
use crate::ui::{Hush, Icon, Page};

pub(super) struct Play;

impl OpenScreen for Play {
    /// A way to pause, for a mouse with one button. It allocates nothing.
    fn lay_out(&self, view: &View, page: &mut Page) {
        if view.devices.pointing_at().is_some() {
            let corner = page.canvas.inset(14.0, 14.0).cut_bottom(40.0).cut_left(40.0);
            page.icon_button(corner, Icon::Pause, words::pause(), Command::Pause).is_pointer_only = true;
        }
    }

    fn follow(&mut self, intent: Intent, view: &View, page: &Page) -> Option<Reply> {
        let is_on_button = view.devices.pointing_at().and_then(|pointer| page.control_at(pointer)).is_some();
        match intent {
            Intent::Pause => Some(Reply::Do(Command::Pause)),
            Intent::Retry => Some(Reply::Do(Command::Retry)),
            Intent::Accept | Intent::Press if view.mode.run().is_some_and(Run::can_skip_ending) => {
                Some(Reply::Do(Command::Pause))
            }
            Intent::Press if !is_on_button => Some(Reply::HoldDash),
            _ => None,
        }
    }

    fn audience(&self) -> Audience {
        Audience::Play
    }

    fn hush(&self) -> Hush {
        Hush::default()
    }
}
