//! What each screen shows. A screen only reads the app, and lays out a page from it.

mod chrome;
mod credits;
mod descent;
mod map;
mod overlays;
mod pause;
mod preview;
mod replays;
mod results;
mod sea;
mod settings;
mod title;
mod transport;

pub(crate) use descent::Descent;
pub(crate) use overlays::draw_messages;
pub(crate) use replays::Sheets;
pub(crate) use results::medal_delay;
pub(crate) use settings::action_name;

use crate::ui::Page;
use crate::{App, Screen};

pub(crate) fn lay_out(app: &App, page: &mut Page) {
    match app.menu.screen() {
        Screen::Title => title::lay_out(app, page),
        Screen::Map => map::lay_out(app, page),
        Screen::Play => pause::lay_out_button(app, page),
        Screen::Pause => pause::lay_out(app, page),
        Screen::Results => results::lay_out(app, page),
        Screen::Settings => settings::lay_out(app, page),
        Screen::Replays => replays::lay_out(app, page),
        Screen::Replay => transport::lay_out(app, page),
        Screen::Credits => credits::lay_out(app, page),
    }
}

/// How much the water is darkened behind a screen, so that its words can be read over any level.
pub(crate) fn dimming(screen: Screen) -> f32 {
    match screen {
        Screen::Play | Screen::Replay | Screen::Map => 0.0,
        Screen::Title => 0.3,
        Screen::Pause | Screen::Results => 0.5,
        Screen::Settings | Screen::Replays | Screen::Credits => 0.66,
    }
}
