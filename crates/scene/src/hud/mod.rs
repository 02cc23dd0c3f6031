//! The interface over the play.

mod boss;
mod build;
mod company;
mod contest;
mod danger;
mod debug;
mod goals;
mod hints;
mod map;
mod mass;
mod popups;
mod route;
mod status;
mod text;
mod tune;

pub(crate) use danger::Danger;
pub(crate) use debug::draw as draw_debug;
use glam::Vec2;
pub(crate) use hints::Hints;
pub(crate) use mass::is_last_chance;
use plinkton_text as words;
use render_api::{Align, Anchor, LayerId, Shape, Sprite, TextStyle};
use sim_core::level::VIEW;
use sim_core::{Player, Rect, World};

use crate::camera::around;
use crate::cues::Tune;
use crate::drawing::Drawing;
use crate::effects::Effects;
use crate::fight::Fight;
use crate::organs::Triggers;
use crate::overview::Overview;
use crate::palette::pale;
use crate::seats::is_company;
use crate::{Controls, beat};

/// A frame is never fewer of the HUD's units wide than this, at the usual text size.
const NARROWEST: f32 = 800.0;
/// In fewer units than this, the goals go under the health and score instead of between them.
const ONE_ROW: f32 = 1040.0;
const MARGIN: f32 = 24.0;
/// The HUD begins to fade when the player is this near, in world units.
const ROOM: f32 = 40.0;
/// How much shows of a panel that has given way, and of what is on it.
const FAINT_PANEL: f32 = 0.25;
const FAINT: f32 = 0.58;
/// The height of the row with health and score, and of the goals.
const STATUS_HEIGHT: f32 = 68.0;
const GOALS_HEIGHT: f32 = 56.0;

/// The part of the frame that the HUD is laid out in, in units of its own from the top left corner.
struct Hud<'a, 'b> {
    drawing: &'a mut Drawing<'b>,
    /// Pixels to a unit.
    unit: f32,
    /// The pixel of the top left corner.
    origin: Vec2,
    size: Vec2,
}

impl<'a, 'b> Hud<'a, 'b> {
    /// The HUD keeps to the view, and moves out above and below it where a tall window has room.
    fn new(drawing: &'a mut Drawing<'b>) -> Self {
        let frame = drawing.view.size;
        let view = VIEW * drawing.view.zoom.max((frame / VIEW).min_element());
        let wanted = drawing.look.text_scale;
        let scale = if wanted.is_nan() { 1.0 } else { wanted.clamp(0.8, 1.5) };
        let unit = (frame.y / VIEW.y).min(frame.x / NARROWEST) * scale;
        let play = (drawing.world.level().arena.size * drawing.view.zoom).clamp(view, frame.max(view));
        let bands = 2.0 * (STATUS_HEIGHT + GOALS_HEIGHT + 2.0 * MARGIN + 8.0) * unit;
        let is_tall = frame.y - play.y > bands / 2.0;
        let size = Vec2::new(play.x, if is_tall { (play.y + bands).min(frame.y) } else { play.y });
        // A second row would lie over the play, which is worse than text that is a little smaller.
        let one_row = play.x / (ONE_ROW + 1.0);
        let unit = if !is_tall && one_row > 0.85 * unit { unit.min(one_row) } else { unit };
        Self { unit, origin: ((frame - size) / 2.0).round(), size: size / unit, drawing }
    }

    fn is_narrow(&self) -> bool {
        self.size.x < ONE_ROW
    }

    /// Where the rows along the top end.
    fn top(&self) -> f32 {
        MARGIN + STATUS_HEIGHT + if self.is_narrow() { GOALS_HEIGHT + 8.0 } else { 0.0 }
    }

    /// Where a point of the world is.
    fn locate(&self, point: Vec2) -> Vec2 {
        (self.drawing.view.pixel(point) - self.origin) / self.unit
    }

    fn put(&mut self, sprite: Sprite) {
        let mut sprite = sprite.scaled(self.unit);
        sprite.centre += self.origin;
        self.drawing.frame.push(LayerId::Interface, sprite);
    }

    /// A dark ground, which hides the edges of walls beneath a text.
    fn panel(&mut self, area: Rect, corner: f32, opacity: f32) {
        let colors = self.drawing.colors;
        let cover = if self.drawing.look.high_contrast { 0.94 } else { 0.88 };
        let panel = Sprite::rounded_box(area.min.midpoint(area.max), area.size() / 2.0, corner);
        self.put(
            panel
                .fill(colors.panel.fade(cover))
                .rim(colors.panel.mix(colors.accent, 0.4).fade(0.55), 1.2)
                .fade(opacity),
        );
    }

    /// A soft shadow that sets a text off from whatever bright thing is beneath it.
    fn shade(&mut self, middle: Vec2, half_size: Vec2, opacity: f32) {
        let shadow = Sprite::rounded_box(middle, half_size, half_size.y).soft(half_size.y * 1.2);
        self.put(shadow.fill(self.drawing.colors.panel.fade(0.42 * opacity)));
    }

    /// A line of text on its shadow. `at` is halfway up its start, or up its end if it is aligned right.
    fn label(&mut self, text: &str, at: Vec2, style: TextStyle) -> f32 {
        let half = self.measure(text, style) / 2.0;
        let middle = at + Vec2::X * if style.align == Align::Right { -half.x } else { half.x };
        self.shade(middle, Vec2::new(half.x + 5.0, half.y * 0.8), 0.8);
        self.text(text, at, style.anchor(Anchor::Middle)).x
    }

    fn in_pixels(&self, mut style: TextStyle) -> TextStyle {
        (style.size, style.wrap) = (style.size * self.unit, style.wrap * self.unit);
        style
    }

    fn measure(&self, text: &str, style: TextStyle) -> Vec2 {
        self.drawing.art.font().measure(text, &self.in_pixels(style)) / self.unit
    }

    fn text(&mut self, text: &str, at: Vec2, style: TextStyle) -> Vec2 {
        let font = self.drawing.art.font();
        let at = self.origin + at * self.unit;
        let style = self.in_pixels(style);
        self.drawing.frame.text(LayerId::Interface, font, text, at, &style) / self.unit
    }

    /// Draws something, and makes it faint as the player comes within `room` of the area that it says it took,
    /// or as that area comes into `danger`.
    fn yielding(&mut self, room: f32, danger: Option<&Danger>, draw: impl FnOnce(&mut Self) -> Rect) -> Rect {
        let first = self.drawing.frame.interface.sprites.len();
        let area = draw(self);
        // Before the start there is nothing to dodge, and the hint is being read.
        if self.drawing.look.waiting {
            return area;
        }
        let view = self.drawing.view;
        let gap_to = |player: &Player| {
            let at = self.locate(player.at());
            at.distance(at.max(area.min).min(area.max)) * self.unit / view.zoom - player.reach()
        };
        let gap = self.drawing.world.present_players().map(gap_to).fold(f32::MAX, f32::min);
        let [min, max] =
            [area.min, area.max].map(|at| (self.origin + at * self.unit - view.size / 2.0) / view.zoom);
        let threat = danger.map_or(0.0, |danger| danger.within(Rect { min, max }, self.drawing.clock));
        let shown = (gap.max(0.0) / room).min(1.0 - threat);
        if shown < 1.0 {
            for sprite in &mut self.drawing.frame.interface.sprites[first..] {
                // Letters hide little, and a hint has to be read even over a threat that stays.
                let least =
                    if matches!(sprite.shape(), Shape::RoundedBox { .. }) { FAINT_PANEL } else { FAINT };
                *sprite = sprite.fade(least + (1.0 - least) * shown);
            }
        }
        area
    }
}

/// What the scene has gathered from the ticks so far.
#[derive(Clone, Copy)]
pub(crate) struct Memory<'a> {
    pub(crate) overview: &'a Overview,
    pub(crate) effects: &'a Effects,
    pub(crate) hints: &'a Hints,
    pub(crate) danger: &'a Danger,
    pub(crate) fight: Option<&'a Fight>,
    pub(crate) triggers: &'a Triggers,
    pub(crate) tune: &'a Tune,
    /// Seconds since the scale dropped an octave, in a room where it did.
    pub(crate) since_drop: Option<f32>,
    /// The run that is being raced.
    pub(crate) ghost: Option<&'a World>,
}

pub(crate) fn draw(drawing: &mut Drawing, memory: Memory, controls: &Controls) {
    let Memory { overview, effects, hints, danger, fight, triggers, tune, since_drop, ghost } = memory;
    let world = drawing.world;
    let hud = &mut Hud::new(drawing);
    let danger = Some(danger);
    popups::draw(hud, effects);
    if is_company(world) {
        company::draw_tags(hud);
        // In Pockets there is no health to show, and the corner is in play.
        if world.contest().is_none_or(|contest| contest.pockets().is_empty()) {
            hud.yielding(ROOM, danger, |hud| company::draw_roll(hud, effects));
        }
    } else {
        hud.yielding(ROOM, danger, |hud| status::draw_health(hud, &effects.moments_of[0]));
    }
    if let Some(contest) = world.contest() {
        hud.yielding(ROOM, danger, |hud| contest::draw_board(hud, contest, &effects.moments));
        return contest::draw_kickoff(hud, contest);
    }
    hud.yielding(ROOM, danger, |hud| status::draw_score(hud, &effects.moments));
    if let Some(ghost) = ghost {
        hud.yielding(ROOM, danger, |hud| company::draw_lead(hud, ghost));
    }
    let goals = hud.yielding(ROOM, danger, |hud| goals::draw(hud, &effects.moments, fight));
    hud.yielding(ROOM, danger, |hud| build::draw(hud, triggers));
    if let Some(descent) = world.descent() {
        hud.yielding(ROOM, danger, |hud| route::draw(hud, descent));
        if let Some(seconds) = since_drop {
            hud.yielding(ROOM, danger, |hud| route::draw_title(hud, descent, seconds));
        }
    }
    if hud.drawing.look.waiting {
        draw_invitation(hud);
    } else if beat::is_kept(world) {
        hud.yielding(ROOM, danger, |hud| tune::draw(hud, tune, goals.max.y));
    }
    let map = map::area(hud);
    if let Some(area) = map {
        hud.yielding(ROOM, danger, |hud| map::draw(hud, overview, area));
    }
    let hint =
        hud.drawing.look.hints.then(|| hud.yielding(ROOM, danger, |hud| hints.draw(hud, controls, map)));
    if let Some(map) = map {
        map::draw_pointers(hud, overview, [map, hint.unwrap_or(map)]);
    }
}

fn draw_invitation(hud: &mut Hud) {
    let style = TextStyle::new(28.0, pale(hud.drawing.colors.accent, 0.3)).centred();
    let size = hud.measure(words::move_to_start(), style) + Vec2::new(48.0, 16.0);
    let middle = Vec2::new(hud.size.x / 2.0, hud.top() + size.y / 2.0);
    hud.panel(around(middle, size), size.y / 2.0, 0.65);
    hud.text(words::move_to_start(), middle, style);
}
