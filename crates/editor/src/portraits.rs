//! The palette's pictures: each stamp as the game itself draws it.

use glam::Vec2;
use plinkton_formats::LevelSource;
use plinkton_scene::{Art, Controls, Look, Scene};
use render_api::{Frame, Shape};
use sim_core::level::{Kind, Level, VIEW};
use sim_core::{Input, Rect, Setup, World};

use crate::draft::stamps::{Formation, Stamp};

/// Only the play layer is kept, so this stamp poses as food, and all but its picture is left out.
const SCENERY: &str = "scenery";
/// Ticks for a creature to get its parts in order.
const POSING: u32 = 12;
/// Even the smallest is shown with this much water round it, so that sizes compare.
const LEAST_VIEW: Vec2 = Vec2::splat(76.0);
/// The pixels that each is drawn for.
const SIZE: Vec2 = Vec2::new(72.0, 46.0);

pub(crate) struct Portraits(Vec<Frame>);

impl Portraits {
    pub(crate) fn new(art: &Art) -> Self {
        Self(Stamp::all().iter().map(|stamp| portray(stamp, art).unwrap_or_default()).collect())
    }

    /// Copies a stamp's bodies into an area of the interface.
    pub(crate) fn draw(&self, index: usize, area: Rect, frame: &mut Frame) {
        let Some(portrait) = self.0.get(index) else { return };
        let scale = (area.size() / SIZE).min_element();
        for sprite in &portrait.play.sprites {
            let mut sprite = sprite.scaled(scale);
            sprite.centre += area.min.midpoint(area.max) - SIZE * scale / 2.0;
            if let Shape::Outline { first, count, .. } = sprite.shape() {
                let corners = portrait.outlines.vertices().iter().skip(first as usize).take(count as usize);
                sprite = sprite.with_outline(frame.outlines.add(corners.copied()));
            }
            frame.interface.sprites.push(sprite);
        }
    }
}

fn portray(stamp: &Stamp, art: &Art) -> Option<Frame> {
    let world = pose(stamp)?;
    let bodies =
        world.obstacles().iter().map(|body| Rect { min: body.at, max: body.at }.grown(body.radius * 1.2));
    let bounds = crate::sketch::union(bodies)?;
    let middle = bounds.min.midpoint(bounds.max);
    let half = bounds.size().max(LEAST_VIEW) / 2.0;
    let mut scene = Scene::tuned(art, &world);
    scene.hold_view(&world, Rect { min: middle - half, max: middle + half }, None);
    let mut frame = Frame::new(SIZE.as_uvec2().into());
    scene.draw(&world, 0.0, &Look::default(), &Controls::default(), &mut frame);
    frame.play.sprites.retain(|sprite| stamp.name != SCENERY || matches!(sprite.shape(), Shape::Image(_)));
    Some(frame)
}

fn pose(stamp: &Stamp) -> Option<World> {
    let clip = stamp.clip(Formation::One, VIEW / 2.0, VIEW / 2.0);
    let text = format!("format = 2\ngoal.endless = true\n{}", clip.document.text());
    let mut level = Level::clone(&LevelSource::from_text("", &text).load().ok()?.level);
    if stamp.name == SCENERY {
        level.groups[0].kind = Kind::Collect;
    }
    let mut setup = Setup::new(0);
    setup.player = false;
    let mut world = World::new(level.into(), setup).ok()?;
    (0..POSING).for_each(|_| _ = world.tick(Input::default()));
    Some(world)
}
