//! The menu over a run that waits, and the button that brings it up.

use plinkton_assets::words::menus as words;

use super::chrome::{self, Prompt};
use crate::command::Command;
use crate::input::Device;
use crate::ui::{Icon, Page, Type, Widget};
use crate::{App, Screen};

const GAP: f32 = 12.0;

/// For a mouse with one button. It is the only thing that play lays out, and allocates nothing.
pub(super) fn lay_out_button(app: &App, page: &mut Page) {
    if app.devices.in_use == Device::Mouse && app.devices.pointer.is_some() {
        let corner = page.canvas.inset(14.0, 14.0).cut_bottom(40.0).cut_left(40.0);
        page.icon_button(corner, Icon::Pause, words::PAUSE, Command::Pause).is_pointer_only = true;
    }
}

pub(super) fn lay_out(app: &App, page: &mut Page) {
    let Some(world) = app.world() else { return };
    let buttons = [
        (words::RESUME, Command::Back),
        (words::RETRY, Command::Retry),
        (words::SETTINGS, Command::Open(Screen::Settings)),
        (words::LEVELS, Command::Leave(Screen::Map)),
        (words::MAIN_MENU, Command::Leave(Screen::Title)),
        (words::QUIT, Command::Quit),
    ];
    let rest = chrome::footer(app, page, &[Prompt::Choose, Prompt::Resume, Prompt::Retry]);
    let list_height = buttons.len() as f32 * (page.roomy(48.0) + GAP) - GAP;
    let heights = [
        28.0,
        page.line(Type::SPACED),
        page.line(Type::HEADING),
        page.line(Type::SMALL),
        22.0,
        list_height,
        34.0,
    ];
    let panel = rest.inset(0.0, 16.0).within(page.roomy(400.0), heights.iter().sum());
    page.add(panel, Widget::Panel, "");
    let [_, level, heading, standing, _, list, _] = panel.inset(40.0, 0.0).rows(heights);
    page.text(level, world.level().name.clone(), Type::SPACED.centred());
    page.text(heading, words::PAUSED, Type::HEADING.centred());
    page.text(standing, words::standing(world.score(), &chrome::clock(world.ticks())), Type::SMALL.centred());
    for ((label, command), area) in buttons.into_iter().zip(list.grid(1, buttons.len(), GAP)) {
        page.button(area, label, command);
    }
}
