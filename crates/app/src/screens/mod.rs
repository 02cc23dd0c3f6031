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
pub(crate) use map::has_card;
pub(crate) use overlays::draw_messages;
pub(crate) use replays::Sheets;
pub(crate) use results::medal_delay;
pub(crate) use settings::action_name;

use crate::play::Viewer;
use crate::ui::{Hush, Page, ease};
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

/// What lets a screen's words be read over any level. A paused run stays whole, to be studied.
pub(crate) fn hush(screen: Screen) -> Hush {
    let (dimming, clearing) = match screen {
        Screen::Play | Screen::Replay | Screen::Map => (0.0, 0.0),
        Screen::Title => (0.14, 0.72),
        Screen::Pause | Screen::Results => (0.42, 0.0),
        Screen::Settings | Screen::Replays | Screen::Credits => (0.45, 0.96),
    };
    Hush { dimming, clearing }
}

/// The controls of a replay get out of its way while they are not used.
pub(crate) fn opacity(app: &App) -> f32 {
    const SECONDS_SHOWN: f32 = 3.0;
    let idle = app.menu.motion.since_input.min(app.menu.motion.since_entry) - SECONDS_SHOWN;
    if app.viewer.as_ref().is_some_and(Viewer::is_running) { 1.0 - ease(idle * 2.0) } else { 1.0 }
}
