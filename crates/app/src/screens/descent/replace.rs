//! The question before a new Descent replaces one that is under way.

use plinkton_text as words;

use crate::command::{Command, Reply};
use crate::screens::chrome::{self, Prompt};
use crate::screens::{OpenScreen, View};
use crate::ui::{Page, Type, Widget};

pub(crate) struct Replace;

impl OpenScreen for Replace {
    fn lay_out(&self, view: &View, page: &mut Page) {
        let rest = chrome::footer(view, page, &[Prompt::Choose, Prompt::Back]);
        let heights =
            [28.0, page.line(Type::HEADING), 3.4 * page.line(Type::BODY), 10.0, page.roomy(50.0), 30.0];
        let panel = rest.within(page.roomy(600.0), heights.iter().sum());
        page.add(panel, Widget::Panel, "");
        let [_, heading, text, _, row, _] = panel.inset(32.0, 0.0).rows(heights);
        page.text(heading, words::start_anew(), Type::HEADING.centred());
        page.paragraph(text, words::start_anew_help(), Type::BODY.scaled(0.9).centred());
        let buttons = [(words::keep_run(), Command::Back), (words::new_run(), Command::Replace)];
        for ((label, command), area) in buttons.into_iter().zip(row.grid(2, 1, 12.0)) {
            page.button(area, label, command);
        }
    }

    /// The run itself may be right beneath.
    fn choose(&mut self, command: Command, _: &View, _: &Page) -> Option<Reply> {
        (command == Command::Back).then_some(Reply::Do(Command::Resume))
    }
}
