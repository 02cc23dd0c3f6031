//! The palette's pictures: each stamp as the game itself draws it.

use glam::Vec2;
use plinkton_formats::LevelSource;
use plinkton_scene::{Art, Controls, Look};
use render_api::{Frame, Shape};
use sim_core::level::{Kind, VIEW};
use sim_core::{Input, Rect, Setup, World};

use crate::draft::stamps::{Formation, Stamp};
use crate::preview::Shown;

/// Only the play layer is shown, so this stamp poses as food, and all but its picture is left out.
const SCENERY: &str = "scenery";
/// Ticks for a creature to get its parts in order.
const POSING: u32 = 12;
/// Even the smallest is shown with this much water round it, so that sizes compare.
const LEAST_VIEW: Vec2 = Vec2::splat(76.0);

pub(crate) struct Portraits(Vec<Option<Shown>>);

impl Portraits {
    pub(crate) fn new(art: &Art) -> Self {
        Self(Stamp::all().iter().map(|stamp| pose(stamp, art)).collect())
    }

    /// Draws a stamp's bodies alone, in an area of the interface.
    pub(crate) fn draw(&self, index: usize, area: Rect, frame: &mut Frame) {
        let Some(Some(Shown { world, scene })) = self.0.get(index) else { return };
        let mut look = Look::default();
        look.hud = false;
        let own_sprites = [&frame.background, &frame.play, &frame.floating].map(|layer| layer.sprites.len());
        let own_backdrop = frame.backdrop;
        let own_atlas = frame.atlas.clone();
        let own_size = std::mem::replace(&mut frame.size, area.size().as_uvec2().into());
        scene.draw(world, 0.0, &look, &Controls::default(), frame);
        frame.size = own_size;
        frame.atlas.adopt(&own_atlas);
        frame.backdrop = own_backdrop;
        frame.background.sprites.truncate(own_sprites[0]);
        frame.floating.sprites.truncate(own_sprites[2]);
        let is_scenery = world.level().groups[0].name == SCENERY;
        let sprites = frame.play.sprites.split_off(own_sprites[1]).into_iter();
        for mut sprite in sprites.filter(|sprite| !is_scenery || matches!(sprite.shape(), Shape::Image(_))) {
            sprite.centre += area.min;
            frame.interface.sprites.push(sprite);
        }
    }
}

fn pose(stamp: &Stamp, art: &Art) -> Option<Shown> {
    let clip = stamp.clip(Formation::One, VIEW / 2.0, VIEW / 2.0);
    let text = format!("format = 2\ngoal.endless = true\n{}", clip.document.text());
    let mut level = sim_core::level::Level::clone(&LevelSource::from_text("", &text).load().ok()?.level);

    level
        .groups
        .iter_mut()
        .filter(|group| group.name == SCENERY)
        .for_each(|group| group.kind = Kind::Collect);
    let mut setup = Setup::new(0);
    setup.player = false;
    let mut world = World::new(level.into(), setup).ok()?;
    (0..POSING).for_each(|_| _ = world.tick(Input::default()));
    let bodies =
        world.obstacles().iter().map(|body| Rect { min: body.at, max: body.at }.grown(body.radius * 1.2));
    let bounds = bodies.reduce(|a, b| Rect { min: a.min.min(b.min), max: a.max.max(b.max) })?;
    let middle = bounds.min.midpoint(bounds.max);
    let half = bounds.size().max(LEAST_VIEW) / 2.0;
    let mut shown = Shown::new(art, world);
    shown.scene.hold_view(&shown.world, Rect { min: middle - half, max: middle + half });
    Some(shown)
}
