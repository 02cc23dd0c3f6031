//! What lies over a run while it is played.

use glam::{Vec2, vec2};
use plinkton_text as words;
use render_api::Sprite;

use super::{OpenScreen, View};
use crate::command::{Command, Reply};
use crate::input::{Audience, Intent};
use crate::play::Run;
use crate::ui::{Area, Hush, Icon, Page, Painter, Type};

/// How far a thumb slides for full speed.
pub(crate) const STICK_REACH: f32 = 80.0;
const DASH_RADIUS: f32 = 76.0;

/// Where a finger dashes even if it is the only one. It is wider than it is drawn, since nobody looks at it.
pub(crate) fn dash_button(page: &Page) -> Area {
    // Above the map, which on an upright screen is nowhere near.
    let inset = if page.is_narrow() { vec2(130.0, 170.0) } else { vec2(140.0, 270.0) };
    Area::around(page.canvas.max - inset, Vec2::splat(2.8 * DASH_RADIUS))
}

pub(super) struct Play;

impl OpenScreen for Play {
    /// A way to pause, for a mouse with one button or a finger. It allocates nothing.
    fn lay_out(&self, view: &View, page: &mut Page) {
        let corner = if view.devices.is_touched() {
            // Out from under the thumbs, and below the score.
            Area::around(vec2(page.canvas.max.x - 56.0, page.roomy(150.0)), Vec2::splat(72.0))
        } else if view.devices.pointing_at().is_some() {
            page.canvas.inset(14.0, 14.0).cut_bottom(40.0).cut_left(40.0)
        } else {
            return;
        };
        page.icon_button(corner, Icon::Pause, words::pause(), Command::Pause).is_pointer_only = true;
        if view.devices.is_touched() {
            page.text(dash_button(page).inset(46.0, 70.0), words::dash(), Type::BODY.centred());
        }
    }

    /// The stick and the dash button, faint enough to see the water through.
    fn draw_pictures(&self, view: &View, page: &Page, painter: &mut Painter<'_>) {
        let Some(fingers) = view.devices.fingers.filter(|_| view.devices.is_touched()) else { return };
        let dash = dash_button(page).centre();
        let at_rest = vec2(page.canvas.max.x - dash.x, dash.y);
        let [centre, knob] =
            fingers.stick.map_or([at_rest; 2], |stick| [stick.centre, stick.knob].map(|at| at / page.unit));
        let is_steering = fingers.stick.is_some();
        for (at, radius, is_held) in [
            (centre, STICK_REACH, false),
            (knob, 38.0, is_steering),
            (dash, DASH_RADIUS, fingers.dash.is_some()),
        ] {
            let ink = painter.theme.colors.text;
            painter.put(Sprite::circle(at, radius).fill(ink.fade(if is_held { 0.28 } else { 0.05 })));
            painter.put(Sprite::arc(at, radius, 3.0, 1.0).fill(ink.fade(0.3)));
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
