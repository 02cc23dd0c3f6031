//! What the game is made of.

use plinkton_text as words;

use super::chrome::{self, Prompt};
use super::{OpenScreen, View};

use crate::command::Command;
use crate::ui::{Page, Type, Widget};

pub(super) struct Credits;

impl OpenScreen for Credits {
    fn lay_out(&self, view: &View, page: &mut Page) {
        lay_out(view, page);
    }
}

fn lay_out(view: &View, page: &mut Page) {
    let credits = [
        (words::credits_art(), words::credits_art_text()),
        (words::credits_typeface(), words::credits_typeface_text()),
        (words::credits_translations(), words::credits_translations_text()),
        (words::credits_code(), words::credits_code_text()),
    ];
    let rest = chrome::footer(view, page, &[Prompt::Back]).inset(0.0, 12.0).narrowed(page.roomy(720.0));
    let body = Type::BODY.scaled(0.9).centred();
    let text_height = page.line(body) * if page.is_narrow() { 3.0 } else { 2.0 };
    let section_height = page.line(Type::SPACED) + text_height + 20.0;
    let [logo, version, _, sections, _, back] = rest.rows([
        104.0,
        page.line(Type::SMALL) + 8.0,
        24.0,
        section_height * credits.len() as f32,
        8.0,
        page.roomy(48.0),
    ]);
    page.add(logo.narrowed(400.0), Widget::Logo, words::game());
    page.text(version, words::version(env!("CARGO_PKG_VERSION")), Type::SMALL.centred());
    for (&(heading, text), area) in credits.iter().zip(sections.grid(1, credits.len(), 0.0)) {
        let [top, _, bottom, _] = area.rows([page.line(Type::SPACED), 2.0, text_height, 18.0]);
        page.text(top, heading, Type::SPACED.centred());
        // Its lines are broken for a wide page.
        page.paragraph(
            bottom,
            if page.is_narrow() { text.replace('\n', " ") } else { text.to_owned() },
            body,
        );
    }
    page.button(back.narrowed(page.roomy(200.0)), words::back(), Command::Back);
}
