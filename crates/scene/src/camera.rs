//! Which part of the world a frame shows.

use glam::{FloatExt, Vec2};
use render_api::Sprite;
use sim_core::level::VIEW;
use sim_core::{Dash, Player, Rect, World};

use crate::seats::{is_company, swimmers};

/// How far past the edge of a large arena the camera goes, so that the border shows.
const OVERSCROLL: f32 = 70.0;
/// The camera makes for where the player will be in this many seconds, across and down.
const LOOK_AHEAD: Vec2 = Vec2::new(0.7, 0.5);
/// While the player aims, it looks as far ahead as it would at this speed.
const AIMING_SPEED: f32 = 300.0;
/// The share of the way that the look-ahead, and then the camera, goes in a tick.
const EASE: [f32; 2] = [0.018, 0.045];
/// The player is never further from the middle than this share of the view.
const LEASH: f32 = 0.33;

/// The water that it likes to show round each of several players, and the least that it does.
const ROOM: Vec2 = Vec2::new(330.0, 250.0);
const LEAST_ROOM: f32 = 90.0;

/// Follows the players round an arena that is larger than the view, and pulls back as they part.
#[derive(Clone, Debug)]
pub(crate) struct Camera {
    arena: Vec2,
    before: Vec2,
    now: Vec2,
    lead: Vec2,
    /// How many times the usual view it showed before, and shows now.
    scales: [f32; 2],
    /// What it is held on, in place of the player.
    pub(crate) fixed: Option<Rect>,
}

impl Camera {
    pub(crate) fn new(world: &World) -> Self {
        let level = world.level();
        let start = world.player().map_or(level.player.place(&level.arena), |player| player.at());
        let now = confine(start, level.arena.size, VIEW);
        let mut camera = Self {
            arena: level.arena.size,
            before: now,
            now,
            lead: Vec2::ZERO,
            scales: [1.0; 2],
            fixed: None,
        };
        if is_company(world) {
            camera.frame_company(world, 1.0);
            camera.frame_company(world, 1.0);
        }
        camera
    }

    /// Moves through one tick.
    pub(crate) fn follow(&mut self, world: &World) {
        // Where the dead lie is of no interest.
        let count = swimmers(world).count().max(1) as f32;
        let course = |player: &Player| match player.dash() {
            Dash::Aiming => player.heading() * AIMING_SPEED,
            _ => (player.step() / sim_core::TICK_SECONDS).clamp_length_max(world.setup().rules.swim_speed),
        };
        self.lead = self.lead.lerp(swimmers(world).map(course).sum::<Vec2>() / count * LOOK_AHEAD, EASE[0]);
        if is_company(world) {
            return self.frame_company(world, EASE[1]);
        }
        let Some(player) = world.player() else { return };
        let eased = self.now.lerp(confine(player.at() + self.lead, self.arena, VIEW), EASE[1]);
        let leashed = eased.clamp(player.at() - VIEW * LEASH, player.at() + VIEW * LEASH);
        (self.before, self.now) = (self.now, confine(leashed, self.arena, VIEW));
    }

    /// Goes a share of the way to showing all who swim, and further if one would otherwise be out of sight.
    fn frame_company(&mut self, world: &World, ease: f32) {
        self.before = self.now;
        self.scales[0] = self.scales[1];
        let places = || swimmers(world).map(Player::at);
        let Some((min, max)) = places().reduce(Vec2::min).zip(places().reduce(Vec2::max)) else { return };
        let whole = Vec2::select(self.arena.cmpgt(VIEW), self.arena + 2.0 * OVERSCROLL, VIEW);
        let scale_for = |size: Vec2| (size.min(whole) / VIEW).max_element().max(1.0);
        let scale = self.scales[0].lerp(scale_for(max - min + 2.0 * ROOM), ease);
        self.scales[1] = scale.max(scale_for(max - min + 2.0 * LEAST_ROOM));
        let shown = VIEW * self.scales[1];
        let lead = self.lead / (1.0 + (max - min).length() / ROOM.x);
        let eased = self.now.lerp(confine(min.midpoint(max) + lead, self.arena, shown), ease);
        let reach = shown / 2.0 - LEAST_ROOM;
        self.now = confine(eased.max(max - reach).min(min + reach), self.arena, shown);
    }

    /// What a frame of this size shows, `lag` of a tick ago.
    pub(crate) fn view(&self, frame_size: [u32; 2], lag: f32) -> View {
        let size = Vec2::from(frame_size.map(|side| side.max(1) as f32));
        let shown = VIEW * self.scales[1].lerp(self.scales[0], lag);
        let zoom = (size / self.fixed.map_or(shown, |fixed| fixed.size())).min_element();
        let centre = match self.fixed {
            Some(fixed) => fixed.min.midpoint(fixed.max),
            None => confine(self.now.lerp(self.before, lag), self.arena, size / zoom),
        };
        View { size, zoom, centre, origin: size / 2.0 - centre * zoom }
    }

    /// The part of the world that is in view whatever the window's shape.
    pub(crate) fn sight(&self) -> Rect {
        self.fixed.unwrap_or(around(self.now, VIEW * self.scales[1]))
    }
}

/// The nearest place for the middle of a window that shows `shown` of the arena.
fn confine(centre: Vec2, arena: Vec2, shown: Vec2) -> Vec2 {
    let slack = ((arena - shown) / 2.0 + OVERSCROLL).max(Vec2::ZERO);
    let slack = Vec2::select(arena.cmpgt(VIEW), slack, Vec2::ZERO);
    centre.clamp(arena / 2.0 - slack, arena / 2.0 + slack)
}

/// The rectangle of this size round a point.
pub(crate) fn around(centre: Vec2, size: Vec2) -> Rect {
    Rect { min: centre - size / 2.0, max: centre + size / 2.0 }
}

/// How the world lies in a frame.
#[derive(Clone, Copy, Debug)]
pub(crate) struct View {
    /// The frame, in pixels.
    pub(crate) size: Vec2,
    /// Pixels to a unit.
    pub(crate) zoom: f32,
    /// The point of the world in the middle.
    pub(crate) centre: Vec2,
    /// The pixel of the world's origin.
    pub(crate) origin: Vec2,
}

impl View {
    #[inline]
    pub(crate) fn pixel(&self, point: Vec2) -> Vec2 {
        self.origin + point * self.zoom
    }

    pub(crate) fn point(&self, pixel: Vec2) -> Vec2 {
        (pixel - self.origin) / self.zoom
    }

    /// So many times nearer, with `fixed` on the same pixel.
    pub(crate) fn magnified(self, fixed: Vec2, factor: f32) -> Self {
        let zoom = self.zoom * factor;
        let centre = fixed + (self.centre - fixed) / factor;
        Self { zoom, centre, origin: self.pixel(fixed) - fixed * zoom, ..self }
    }

    /// The part of the world that the frame shows.
    pub(crate) fn visible(&self) -> Rect {
        Rect { min: self.point(Vec2::ZERO), max: self.point(self.size) }
    }

    /// A sprite in world units as one in pixels.
    #[inline]
    pub(crate) fn place(&self, sprite: Sprite) -> Sprite {
        let mut sprite = sprite.scaled(self.zoom);
        sprite.centre += self.origin;
        sprite
    }
}
