//! What is under the pointer, or within a band.

use glam::Vec2;
use sim_core::level::Layer;
use sim_core::{Rect, World};

use crate::draft::Thing;
use crate::sketch::{Figure, Sketch};

/// Points by which a click may miss.
pub(super) const SLACK: f32 = 4.0;

/// A thing is found where it starts, and a group also wherever its bodies are in the world that is shown.
pub(super) fn pick(sketch: &Sketch, world: Option<&World>, point: Vec2, slack: f32) -> Option<Thing> {
    let near = sketch
        .figures
        .iter()
        .filter(|figure| figure.bounds.is_some_and(|bounds| bounds.grown(slack).contains(point)));
    let marks = near.flat_map(|figure| figure.marks.iter().map(|mark| (figure.thing, mark)));
    let touched = marks.filter(|(_, mark)| mark.touches(point, slack));
    let mut found: Vec<_> = touched
        .map(|(thing, mark)| {
            (thing, mark.is_hollow() || is_scenery(sketch, thing), mark.bounds().size().element_product())
        })
        .collect();

    if let Some(world) = world {
        world.obstacles().near(point, slack, |body| {
            if body.group < sketch.level.groups.len() && body.at.distance(point) <= body.radius + slack {
                found.push((Thing::Group(body.group), false, 4.0 * body.radius * body.radius));
            }
        });
    }
    found.into_iter().rev().min_by(|a, b| a.1.cmp(&b.1).then(a.2.total_cmp(&b.2))).map(|(thing, ..)| thing)
}

/// The things that are wholly within a band.
pub(super) fn within(sketch: &Sketch, band: Rect) -> impl Iterator<Item = Thing> {
    let is_within = move |figure: &&Figure| {
        figure.bounds.is_some_and(|bounds| band.contains(bounds.min) && band.contains(bounds.max))
    };
    sketch.figures.iter().filter(is_within).map(|figure| figure.thing)
}

fn is_scenery(sketch: &Sketch, thing: Thing) -> bool {
    matches!(thing, Thing::Group(index) if sketch.level.groups[index].kind.layer() != Layer::Play)
}

/// Whether a thing that was picked at a point is more there than water that it has a say in.
pub(super) fn is_solid_at(sketch: &Sketch, thing: Thing, point: Vec2) -> bool {
    let mut marks = sketch.figure(thing).into_iter().flat_map(|figure| &figure.marks);
    !is_scenery(sketch, thing) && !marks.any(|mark| mark.is_hollow() && mark.touches(point, 0.0))
}
