//! Turning pages into sprites.

use glam::{Vec2, vec2};
use plinkton_formats::Settings;
use plinkton_scene::{Colors, family_color, seat_color};
use render_api::{Align, Anchor, Color, Font, Frame, LayerId, Sprite};
use sim_core::Family;

use super::page::Item;
use super::{Area, Motion, Page, Type};

/// How far an item rises as it enters.
const RISE: f32 = 16.0;
/// The distance over which a body fades as it goes behind a page.
const CLEARING_EDGE: f32 = 90.0;

/// The part that a colour plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ink {
    Text,
    Muted,
    Accent,
    Good,
    Gold,
    Bad,
    Family(Family),
    Seat(usize),
}

/// A palette as the player's settings have it.
pub(crate) struct Theme {
    pub(crate) colors: Colors,
    pub(crate) is_stark: bool,
    pub(crate) is_still: bool,
}

impl Theme {
    pub(crate) fn new(colors: &Colors, settings: &Settings) -> Self {
        let mut colors = if settings.high_contrast { colors.high_contrast() } else { *colors };
        if settings.high_contrast {
            colors.text = Color::WHITE;
            colors.muted = Color::WHITE.brighten(0.88);
            (colors.accent, colors.panel) =
                (colors.accent.mix(Color::WHITE, 0.4), colors.panel.brighten(0.3));
        }
        Self { colors, is_stark: settings.high_contrast, is_still: settings.reduced_motion }
    }

    pub(crate) fn ink(&self, ink: Ink) -> Color {
        match ink {
            Ink::Text => self.colors.text,
            Ink::Muted => self.colors.muted,
            Ink::Accent => self.colors.accent,
            Ink::Good => self.colors.food[0],
            Ink::Gold => self.colors.gold,
            Ink::Bad => self.colors.threat[0].mix(Color::WHITE, 0.3),
            Ink::Family(family) => family_color(family),
            Ink::Seat(seat) => seat_color(seat),
        }
    }

    /// The ground of a plate: this opaque, or wholly so in high contrast.
    pub(crate) fn ground(&self, opacity: f32) -> Color {
        self.colors.panel.fade(if self.is_stark { 1.0 } else { opacity })
    }

    /// The rim of a plate at rest.
    pub(crate) fn edge(&self, opacity: f32) -> Color {
        self.colors.accent.fade(if self.is_stark { 0.9 } else { opacity })
    }
}

/// Draws in a page's units.
pub(crate) struct Painter<'a> {
    pub(crate) frame: &'a mut Frame,
    pub(crate) theme: &'a Theme,
    pub(crate) layer: LayerId,
    pub(crate) opacity: f32,
    pub(super) motion: &'a Motion,
    font: &'a Font,
    /// Pixels to a unit.
    pub(crate) unit: f32,
    pub(super) shift: Vec2,
}

impl<'a> Painter<'a> {
    pub(crate) fn new(
        frame: &'a mut Frame,
        font: &'a Font,
        theme: &'a Theme,
        unit: f32,
        motion: &'a Motion,
    ) -> Self {
        Self { frame, theme, layer: LayerId::Interface, opacity: 1.0, motion, font, unit, shift: Vec2::ZERO }
    }

    /// The time that decoration moves by. With reduced motion it stands still.
    pub(crate) fn seconds(&self) -> f32 {
        if self.theme.is_still { 1.0 } else { self.motion.clock }
    }

    /// How far the screen has entered, from 0 to 1.
    pub(crate) fn entered(&self) -> f32 {
        self.motion.entered(0.5)
    }

    pub(crate) fn put(&mut self, mut sprite: Sprite) {
        sprite.centre += self.shift;
        self.frame.push(self.layer, sprite.fade(self.opacity).scaled(self.unit));
    }

    pub(super) fn plate(area: Area, corner: f32) -> Sprite {
        Sprite::rounded_box(area.centre(), area.size() / 2.0, corner)
    }

    pub(super) fn text(&mut self, area: Area, words: &str, kind: Type) {
        let x = match kind.align {
            Align::Left => area.min.x,
            Align::Centre => area.centre().x,
            Align::Right => area.max.x,
        };
        let style = kind.style(self.unit, self.theme.ink(kind.ink).fade(self.opacity)).anchor(Anchor::Middle);
        self.frame.text(
            self.layer,
            self.font,
            words,
            (vec2(x, area.centre().y) + self.shift) * self.unit,
            &style,
        );
    }

    /// Hushes the water behind a page as its screen asks, and darkens it further by `veil`.
    pub(crate) fn clear_the_way(&mut self, page: &Page, veil: f32) {
        let hush = self.motion.hush;
        let extent = page.extent();
        if hush.clearing > 0.004 {
            for sprite in &mut self.frame.play.sprites {
                let outside =
                    ((sprite.centre / self.unit - extent.centre()).abs() - extent.size() / 2.0).max_element();
                *sprite = sprite.fade(1.0 - hush.clearing * (1.0 - outside / CLEARING_EDGE).clamp(0.0, 1.0));
            }
        }
        let dark = 1.0 - (1.0 - veil) * (1.0 - hush.dimming);
        if dark > 0.004 {
            // The floating layer is coarse, which makes covering the whole frame cheap.
            let cover =
                Self::plate(page.canvas.inset(-20.0, -20.0), 0.0).fill(self.theme.colors.panel.fade(dark));
            self.frame.push(LayerId::Floating, cover.scaled(self.unit));
        }
    }

    /// The screen, as far as it has entered.
    pub(crate) fn page(&mut self, page: &Page, opacity: f32) {
        let height = page.canvas.size().y;
        for item in &page.items {
            let (entered, rise) = self.entry(item.area, height);
            self.item(item, height, entered * opacity, rise);
        }
    }

    /// How far what is in this area has entered, and how far it has yet to rise.
    pub(super) fn entry(&self, area: Area, page_height: f32) -> (f32, f32) {
        let entered = self.motion.entered(area.centre().y / page_height);
        (entered, if self.theme.is_still { 0.0 } else { RISE * (1.0 - entered) })
    }

    /// The screen before, as far as it has not left.
    pub(crate) fn leaving_page(&mut self, page: &Page) {
        self.whole_page(page, self.motion.lingering());
    }

    pub(crate) fn whole_page(&mut self, page: &Page, opacity: f32) {
        page.items.iter().for_each(|item| self.item(item, page.canvas.size().y, opacity, 0.0));
    }

    fn item(&mut self, item: &Item, page_height: f32, opacity: f32, rise: f32) {
        let offset = item.drift.offset;
        // What drifts is gone before it reaches the heading or the prompts.
        let from_edge = page_height / 2.0 - (item.area.centre().y + offset - page_height / 2.0).abs();
        let clear = if offset == 0.0 { 1.0 } else { ((from_edge - 60.0) / 40.0).clamp(0.0, 1.0) };
        self.opacity = opacity * clear * (1.0 - item.drift.faded);
        self.shift = vec2(0.0, rise + offset);
        if self.opacity > 0.004 {
            self.widget(item);
        }
        self.opacity = 1.0;
        self.shift = Vec2::ZERO;
    }
}
