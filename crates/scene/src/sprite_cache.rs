//! What each of a level's groups is drawn with: its colours and pictures, worked out once.

use std::f32::consts::PI;

use glam::Vec2;
use render_api::{Atlas, Color, Image};
use sim_core::World;
use sim_core::level::{self, Group, Kind, Layer, Placement, Rgb};

use crate::{Art, Colors};

/// How many colours a gradient is cut into.
const SHADES: usize = 8;
/// How many deep scenery is drawn at the most.
const DEEPEST: f32 = 3.0;
/// About how many of a layer's scenery are drawn on one screen at the most. More would only be a haze.
const MOST_ON_SCREEN: f32 = 50_000.0;
/// A level's pictures are scaled down to about a square of this side in all, so that it starts at once.
const PICTURE_BUDGET: f32 = 1024.0;
/// How many points along each side of a picture are looked at to find its extent.
const SAMPLES: u32 = 64;

/// One group's look.
#[derive(Clone, Debug)]
pub(crate) struct GroupStyle {
    shades: [Color; SHADES],
    pub(crate) picture: Option<level::Picture>,
    /// Whether the level chose its colours.
    pub(crate) is_dyed: bool,
    /// Whether it counts toward a goal that others of its kind do not, and so needs marking.
    pub(crate) is_singled_out: bool,
    /// Scenery is fainter the more of it overlaps.
    pub(crate) opacity: f32,
    /// Of scenery that lies too deep to see through or too thick to tell apart, only one in this many is drawn.
    pub(crate) thinning: u32,
}

impl GroupStyle {
    /// The colour this far (0 to 1) along its gradient.
    #[inline]
    pub(crate) fn color(&self, shade: f32) -> Color {
        self.shades[(shade * SHADES as f32) as i32 as usize % SHADES]
    }
}

/// Every group's look, and the atlas with the level's own pictures.
#[derive(Clone, Debug)]
pub(crate) struct SpriteCache {
    pub(crate) styles: Vec<GroupStyle>,
    pub(crate) atlas: Atlas,
    /// `None` where there was no room.
    pub(crate) images: Vec<Option<Image>>,
    /// For each, the share of a body's radius to draw it at.
    pub(crate) fits: Vec<f32>,
}

impl SpriteCache {
    pub(crate) fn new(art: &Art, world: &World, colors: &Colors) -> Self {
        let level = world.level();
        let mut atlas = art.atlas().clone();
        let side = (PICTURE_BUDGET / (level.style.images.len() as f32).sqrt()) as u32;
        let add = |level::Image { width, height, rgba }: &level::Image| {
            let pixels = rgba.as_chunks().0;
            let is_whole =
                !pixels.is_empty() && pixels.len() as u64 == u64::from(*width) * u64::from(*height);
            is_whole.then(|| atlas.add_pixels([*width, *height], pixels, side).ok())?
        };
        let images = level.style.images.iter().map(add).collect();
        let fits = level.style.images.iter().map(fit).collect();

        let of_kind = |kind| level.groups.iter().filter(move |group| group.kind == kind && group.total > 0);
        let has_extras = |kind| of_kind(kind).any(|group| !level.goal.counts(group));
        let extras = [Kind::Collect, Kind::Avoid].map(|kind| (kind, has_extras(kind)));
        let sum = |kind, of: fn(&Group, &level::Level) -> f32| {
            of_kind(kind).map(|group| of(group, level)).sum::<f32>()
        };
        let behind = (sum(Kind::Background, coverage), sum(Kind::Background, on_screen));
        let before = (2.0 * sum(Kind::Floating, coverage), sum(Kind::Floating, on_screen));
        let style = |group: &Group| {
            let (depth, crowd) = if group.kind.layer() == Layer::Floating { before } else { behind };
            let depth = depth.max(1.0);
            // A few large things are not what makes a crowd.
            let surplus =
                if on_screen(group, level) > MOST_ON_SCREEN / 100.0 { crowd / MOST_ON_SCREEN } else { 0.0 };
            let thinning = (depth / DEEPEST).max(surplus).ceil().min(group.total.max(1) as f32);
            GroupStyle {
                shades: std::array::from_fn(|index| shade(group, colors, index as f32 / (SHADES - 1) as f32)),
                picture: group.picture,
                is_dyed: !group.colors.is_empty(),
                is_singled_out: extras.contains(&(group.kind, true)) && level.goal.counts(group),
                opacity: (thinning / depth).min(1.0),
                thinning: thinning as u32,
            }
        };
        Self { styles: world.obstacles().groups().iter().map(style).collect(), atlas, images, fits }
    }
}

/// 1, unless what is opaque in the picture's corners would then reach beyond a body's radius.
fn fit(image: &level::Image) -> f32 {
    let size = Vec2::new(image.width as f32, image.height as f32);
    let is_opaque = |at: Vec2| {
        let index = at.y as usize * image.width as usize + at.x as usize;
        image.rgba.get(4 * index + 3).is_some_and(|&alpha| alpha > 127)
    };
    let sample =
        |index| (Vec2::new((index % SAMPLES) as f32, (index / SAMPLES) as f32) + 0.5) / SAMPLES as f32 * size;
    let opaque = (0..SAMPLES * SAMPLES).map(sample).filter(|&at| is_opaque(at));
    opaque.map(|at| size.max_element() / (2.0 * at - size).length()).fold(1.0, f32::min)
}

/// How many deep a group of scenery lies where it starts.
fn coverage(group: &Group, level: &level::Level) -> f32 {
    // Kelp is mostly gaps.
    let solidity = if group.picture == Some(level::Picture::Kelp) { 0.05 } else { 1.0 };
    let disc = PI * ((group.radius.low + group.radius.high) / 2.0).powi(2);
    let least = if matches!(group.placement, Placement::Area(_)) { disc * 4.0 } else { 0.0 };
    group.total as f32 * disc * solidity / room(group, level).max(least)
}

/// How many of a group of scenery one screen shows where it starts.
fn on_screen(group: &Group, level: &level::Level) -> f32 {
    let screen = level::Arena::default().size.element_product();
    group.total as f32 * (screen / room(group, level)).min(1.0)
}

fn room(group: &Group, level: &level::Level) -> f32 {
    match &group.placement {
        Placement::Area(area) => area.size().element_product().abs(),
        _ => level.arena.layer_rect(group.kind.layer()).size().element_product(),
    }
}

fn shade(group: &Group, colors: &Colors, along: f32) -> Color {
    let color = |Rgb([r, g, b]): Rgb| Color::from_bytes([r, g, b, 255]);
    let Some(last) = group.colors.len().checked_sub(1) else {
        let [from, to] = match group.kind {
            Kind::Collect => colors.food,
            Kind::Avoid => colors.threat,
            _ => colors.life,
        };
        return from.mix(to, along);
    };
    let place = along * last as f32;
    let stop = |index: usize| color(group.colors[index.min(last)]);
    stop(place as usize).mix(stop(place as usize + 1), place.fract())
}
