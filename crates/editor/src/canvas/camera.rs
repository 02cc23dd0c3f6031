//! Which part of the level is in view.

use glam::Vec2;
use sim_core::Rect;

/// Points to a unit.
const ZOOMS: [f32; 2] = [0.02, 12.0];
/// Points that are left round what is fitted.
const MARGIN: f32 = 22.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Camera {
    /// The canvas on screen, in points.
    pub(crate) window: Rect,
    /// The place in the world that is in the middle of that.
    centre: Vec2,
    pub(crate) zoom: f32,
    /// Whether it keeps the whole arena in view, as it does until it is moved.
    pub(crate) follows_arena: bool,
}

impl Default for Camera {
    fn default() -> Self {
        Self { window: Rect::sized(Vec2::ONE), centre: Vec2::ZERO, zoom: 1.0, follows_arena: true }
    }
}

impl Camera {
    pub(crate) fn to_screen(self, point: Vec2) -> Vec2 {
        self.window.min.midpoint(self.window.max) + (point - self.centre) * self.zoom
    }

    pub(crate) fn to_world(self, point: Vec2) -> Vec2 {
        self.centre + (point - self.window.min.midpoint(self.window.max)) / self.zoom
    }

    /// The part of the world that an area of the screen shows.
    pub(crate) fn behind(self, area: Rect) -> Rect {
        Rect { min: self.to_world(area.min), max: self.to_world(area.max) }
    }

    pub(crate) fn fit(&mut self, area: Rect) {
        let size = area.size().max(Vec2::ONE);
        self.zoom = ((self.window.size() - 2.0 * MARGIN) / size).min_element().clamp(ZOOMS[0], ZOOMS[1]);
        self.centre = area.min.midpoint(area.max);
    }

    /// Brings a place into view, if it is not.
    pub(crate) fn reveal(&mut self, place: Vec2) {
        if !self.behind(self.window).contains(place) {
            self.pan((self.centre - place) * self.zoom);
        }
    }

    pub(crate) fn pan(&mut self, points: Vec2) {
        let far = Vec2::splat(sim_core::limits::MAX_COORDINATE);
        self.centre = (self.centre - points / self.zoom).clamp(-far, far);
        self.follows_arena = false;
    }

    /// Keeps what is under a point of the screen there.
    pub(crate) fn zoom_about(&mut self, point: Vec2, factor: f32) {
        let fixed = self.to_world(point);
        self.zoom = (self.zoom * factor).clamp(ZOOMS[0], ZOOMS[1]);
        self.pan(point - self.to_screen(fixed));
    }
}
