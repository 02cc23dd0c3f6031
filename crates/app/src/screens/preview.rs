//! A level in miniature, drifting without a player.

use glam::Vec2;
use plinkton_formats::pack::{Entry, Version};
use plinkton_scene::{Colors, seat_color};
use render_api::{Color, Sprite};
use sim_core::level::{Kind, Layer, Level, Placement};
use sim_core::{Input, Obstacle, Presence, Setup, Shape, Silhouette, TICK_SECONDS, World};

use super::View;
use crate::ui::{Area, Painter, ease};

/// Groups are thinned to this many, so that choosing a crowded level costs no more than any other.
const MOST_IN_GROUP: u32 = 300;
/// A stranger's level can be crowded in other ways. Past this many bodies or parts of walls it stands still, and the
/// rest are not drawn.
const MOST_SHAPES: usize = 1500;
const MOST_TICKS: u64 = 30 * sim_core::TICK_RATE as u64;
const FADE_SECONDS: f32 = 0.3;

/// The miniature that moves. `K` tells one level from another.
pub(super) struct Preview<K> {
    level: Option<K>,
    world: Option<World>,
    age: f32,
}

impl<K> Default for Preview<K> {
    fn default() -> Self {
        Self { level: None, world: None, age: 0.0 }
    }
}

impl<K: PartialEq> Preview<K> {
    /// Lets time pass for a level. `start` gives its miniature, whenever that has to begin anew.
    pub(super) fn advance(
        &mut self,
        level: K,
        start: impl FnOnce() -> Option<World>,
        seconds: f32,
        is_still: bool,
    ) {
        if self.level.as_ref() != Some(&level)
            || self.world.as_ref().is_some_and(|world| world.ticks() > MOST_TICKS)
        {
            *self = Self { level: Some(level), world: start(), age: 0.0 };
        }
        let before = (self.age / TICK_SECONDS) as u64;
        self.age += seconds;
        if let Some(world) = self.world.as_mut().filter(|_| !is_still) {
            for _ in before..(self.age / TICK_SECONDS) as u64 {
                if !is_crowded(world) {
                    world.tick(Input::default());
                }
            }
        }
    }

    /// Draws it in water of its own.
    pub(super) fn draw(&self, area: Area, painter: &mut Painter<'_>) {
        let Some(world) = &self.world else { return };
        let colors = Colors::of(world.level().style.palette);
        painter.opacity = painter.entered();
        let water = Sprite::rounded_box(area.centre(), area.size() / 2.0, 14.0)
            .gradient(colors.water[1], colors.water[2]);
        painter.put(water.rim(colors.accent.fade(0.3), 1.2));
        draw_miniature(world, area, ease(self.age / FADE_SECONDS), painter);
    }
}

impl Preview<Version> {
    /// Lets time pass for a level of the library, once the host has made its miniature.
    pub(super) fn advance_in_library(&mut self, level: Option<&Entry>, seconds: f32, view: &View) {
        if let Some(details) = level.and_then(|level| view.catalog.details(level)) {
            self.advance(
                details.version.clone(),
                || details.miniature.clone(),
                seconds,
                view.settings.reduced_motion,
            );
        }
    }

    /// The miniature of a level of the library: this one as it has moved, or any other as it starts.
    pub(super) fn world_of<'a>(&'a self, level: &Entry, view: &View<'a>) -> Option<&'a World> {
        let details = view.catalog.details(level)?;
        if self.level.as_ref() == Some(&details.version) { &self.world } else { &details.miniature }.as_ref()
    }
}

fn is_crowded(world: &World) -> bool {
    let (bodies, scenery) = world.obstacles().counts();
    // Scenery meets nothing, and so costs less.
    bodies.max(scenery / 4).max(world.walls().len()) > MOST_SHAPES
}

pub(super) fn draw_miniature(world: &World, area: Area, opacity: f32, painter: &mut Painter<'_>) {
    let level = world.level();
    let colors = Colors::of(level.style.palette);
    painter.opacity = painter.entered() * opacity;
    let zoom = (area.inset(7.0, 7.0).size() / level.arena.size).min_element();
    let place = |at: Vec2| area.centre() + (at - level.arena.size / 2.0) * zoom;
    let cells = Area { min: Vec2::ZERO, max: level.arena.size }.grid(14, 8, 0.0);
    for at in cells.map(Area::centre) {
        let half = (world.flow(at) / 50.0).clamp_length_max(area.size().x / 60.0);
        if half.length() > 0.5 {
            painter.put(Sprite::line(place(at) - half, place(at) + half, 1.0).fill(colors.muted.fade(0.45)));
        }
    }
    let walls = world.walls().iter().filter(|part| world.wall_presence(part.wall()) == Presence::Present);
    for part in walls.take(MOST_SHAPES) {
        // Nothing clips a sprite, so a wall that reaches out of the arena is pressed back into it.
        let corner = |corner: &Vec2| part.at(0.0) + part.rotation(0.0).rotate(*corner) * part.radius();
        let inside = |at: Vec2| at.clamp(Vec2::ZERO, level.arena.size);
        let centre = inside(part.at(0.0));
        let outline =
            painter.frame.outlines.add(part.corners().iter().map(|each| inside(corner(each)) - centre));
        painter.put(
            Sprite::outline(place(centre), outline, zoom).fill(colors.stone).rim(colors.muted.fade(0.8), 0.9),
        );
    }
    for body in world.obstacles().layer(Layer::Play).take(MOST_SHAPES) {
        let at = place(body.at);
        let radius = (body.radius * zoom).max(1.3);
        let clearance = (area.size() / 2.0 - (at - area.centre()).abs()).min_element() - radius;
        let tint = match body.kind {
            _ if world.is_pearl(&body) => Color::WHITE,
            Kind::Avoid => colors.threat[0],
            _ => colors.food[0],
        };
        let sprite =
            silhouette(&body, at, radius).fill(tint.fade(0.4)).rim(tint.mix(Color::WHITE, 0.25), 1.1);
        painter.put(sprite.glow(tint.fade(0.3).additive(), 4.0).fade((clearance / 5.0).clamp(0.0, 1.0)));
    }
    for (side, pocket) in world.contest().into_iter().flat_map(|contest| contest.pockets()).enumerate() {
        let color = seat_color(side);
        painter.put(
            Sprite::flower(place(pocket.at), pocket.radius * zoom, 12).fill(color.fade(0.35)).rim(color, 1.2),
        );
    }
    if world.contest().is_none() {
        painter.cell(place(level.player.place(&level.arena)), (level.player.radius * zoom).clamp(4.0, 24.0));
    }
    painter.opacity = 1.0;
}

/// A level, or its first room, thinned and without a player.
pub(crate) fn miniature(level: &Level) -> Option<World> {
    let mut level = level.rooms.first().map_or(level, |room| &room.level).clone();
    // Pictures are not drawn, and can be large.
    level.style.images.clear();
    level.groups.iter_mut().for_each(|group| group.picture = None);
    for group in level.groups.iter_mut().filter(|group| !matches!(group.placement, Placement::At(_))) {
        group.total = group.total.min(MOST_IN_GROUP);
    }
    // The thinned groups might no longer supply the goal.
    level.goal = Default::default();
    level.goal.endless = level.versus.is_none();
    let mut setup = Setup::new(level.seed);
    setup.player = false;
    World::new(level.into(), setup).ok()
}

fn silhouette(body: &Obstacle, at: Vec2, radius: f32) -> Sprite {
    let sprite = match body.silhouette {
        Silhouette::Polygon(sides) => Sprite::polygon(at, radius, sides.into()),
        Silhouette::Star(points) => Sprite::star(at, radius, points.into(), Shape::star_notch(points.into())),
        Silhouette::Vertices => Sprite::polygon(at, radius, 4).squash(Vec2::new(1.0, 0.6)),
        _ => Sprite::circle(at, radius),
    };
    sprite.rotation(body.rotation(0.0))
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_level_has_a_miniature_that_moves() {
        for stage in plinkton_campaign::stages() {
            let world = super::miniature(&stage.loaded().level);
            assert!(world.is_some_and(|world| !super::is_crowded(&world)), "{}", stage.name());
        }
    }
}
