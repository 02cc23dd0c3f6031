//! The editor's place in the stack of screens. It has its own widgets, so its page is empty.

use super::{OpenScreen, View};
use crate::ui::{Hush, Page};

pub(super) struct Editor;

impl OpenScreen for Editor {
    fn lay_out(&self, _: &View, _: &mut Page) {}

    fn hush(&self) -> Hush {
        Hush::default()
    }
}
