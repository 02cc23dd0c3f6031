//! The state of the map: the level that is chosen, and how deep the view has sunk toward it.

use audio_api::{Mix, Mood};
use plinkton_campaign::{Stage, stages};
use plinkton_scene::{Art, Colors};
use sim_core::level::Palette;

use super::map::Chart;
use super::preview::Preview;
use super::sea;
use crate::ui::{Page, Painter};

/// The water of each chapter.
pub(super) const PALETTES: [Palette; 4] = [Palette::Lagoon, Palette::Kelp, Palette::Twilight, Palette::Abyss];
/// The stiffness of the spring that pulls the view, in radians a second.
const PULL: f32 = 9.0;

#[derive(Default)]
pub(crate) struct Descent {
    chosen: usize,
    /// In chapters from the surface.
    pub(super) depth: f32,
    sinking: f32,
    preview: Preview,
}

impl Descent {
    pub(crate) fn stage(&self) -> &'static Stage {
        &stages()[self.chosen]
    }

    pub(crate) fn select(&mut self, stage: usize) {
        self.chosen = stage.min(stages().len() - 1);
    }

    /// Opens the map a little above a level, to sink to it.
    pub(crate) fn arrive_at(&mut self, stage: usize) {
        self.select(stage);
        (self.depth, self.sinking) = (self.goal() - 0.2, PULL * 0.15);
    }

    fn goal(&self) -> f32 {
        self.stage().chapter().index() as f32
    }

    pub(crate) fn advance(&mut self, seconds: f32, is_still: bool) {
        // A critically damped spring, solved exactly, so that it is the same at any frame rate.
        let (gap, decay) = (self.depth - self.goal(), (-PULL * seconds).exp());
        let drift = (self.sinking + PULL * gap) * seconds;
        (self.depth, self.sinking) =
            (self.goal() + (gap + drift) * decay, (self.sinking - PULL * drift) * decay);
        if is_still || (self.depth - self.goal()).abs() < 0.0005 {
            (self.depth, self.sinking) = (self.goal(), 0.0);
        }
        self.preview.advance(self.stage(), seconds, is_still);
    }

    /// The colours of the water at this depth.
    pub(crate) fn colors(&self) -> Colors {
        let depth = self.depth.max(0.0);
        let at = |chapter: usize| Colors::of(PALETTES[chapter.min(PALETTES.len() - 1)]);
        let (mut colors, below, share) = (at(depth as usize), at(depth as usize + 1), depth.fract());
        let Colors { water, light, accent, muted, panel, stone, food, .. } = &mut colors;
        let singles = [light, accent, muted, panel, stone, &mut food[0]];
        let singles_below = [below.light, below.accent, below.muted, below.panel, below.stone, below.food[0]];
        for (color, deeper) in water.iter_mut().zip(below.water).chain(singles.into_iter().zip(singles_below))
        {
            *color = color.mix(deeper, share);
        }
        colors
    }

    pub(crate) fn mix(&self) -> Mix {
        let mut mix = Mix::default();
        mix.mood = Mood::ALL.get(self.stage().chapter().index()).copied().unwrap_or_default();
        mix
    }

    /// Draws what lies behind the map's page.
    pub(crate) fn draw(&self, art: &Art, page: &Page, painter: &mut Painter<'_>) {
        sea::draw(art, &Chart::new(page), self.depth, painter);
    }

    /// Draws the chosen level in the map's card.
    pub(crate) fn draw_preview(&self, page: &Page, painter: &mut Painter<'_>) {
        if let Some(card) = Chart::new(page).card {
            self.preview.draw(Chart::porthole(card), painter);
        }
    }
}
