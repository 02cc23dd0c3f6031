//! A frame's work: letting time pass, and drawing.

use glam::Vec2;
use plinkton_scene::Controls;
use render_api::{Frame, LayerId};
use sim_core::Steer;
use sim_core::level::VIEW;

use super::App;
use crate::input::Intent;
use crate::ui::{Painter, Theme, ease};
use crate::{Screen, screens};

/// Seconds in which new water comes up out of the dark.
const CUT_SECONDS: f32 = 0.25;
/// Cuts that follow closer than this are not veiled, so that hammering Retry cannot make the screen flash.
const LEAST_CUT_INTERVAL: f32 = 0.5;

impl App {
    pub(super) fn cut(&mut self) {
        if self.since_cut >= LEAST_CUT_INTERVAL {
            self.since_cut = 0.0;
        }
    }

    pub(super) fn advance(&mut self, seconds: f64) {
        let brief = seconds as f32;
        self.since_cut += brief;
        self.messages.advance(brief);
        self.menu.motion.advance(brief);
        self.menu.wheel.1 += brief;
        self.menu.listening.take_if(|listening| {
            listening.seconds_left -= brief;
            listening.seconds_left <= 0.0
        });
        if let Some(direction) = self.menu.repeat.advance(brief) {
            self.follow(Intent::Move(direction));
        }

        self.keep_attracting();
        let ticks = |app: &Self| app.show().map_or(0, |show| show.world.ticks());
        let (before, screen, is_still) = (ticks(self), self.menu.screen(), self.settings.reduced_motion);
        if let Some(viewer) = &mut self.viewer {
            if let Err(divergence) = viewer.advance(seconds, &mut self.cues) {
                self.notify(&plinkton_assets::words::menus::replay_stopped(divergence));
            }
        } else if self.run.is_some() {
            if matches!(screen, Screen::Play | Screen::Results) {
                self.advance_run(seconds);
            }
        } else if screen == Screen::Map {
            self.descent.advance(brief, is_still);
        } else if let Some(attract) = self.attract.as_mut().filter(|_| !is_still) {
            attract.advance(seconds, (screen == Screen::Title).then_some(&mut self.cues));
        }
        self.ticks_in_update = ticks(self).saturating_sub(before);
    }

    pub(super) fn lay_out(&mut self) {
        // The screens read the whole app, so the page is lent out while they fill it.
        let blank = self.menu.page.blank();
        let mut page = std::mem::replace(&mut self.menu.page, blank);
        page.begin(self.frame_size(), self.settings.text_size);
        screens::lay_out(self, &mut page);
        self.menu.page = page;
    }

    pub(super) fn fill(&mut self, frame: &mut Frame) {
        self.keep_attracting();
        self.lay_out();
        self.keep_look();
        frame.render_scale = self.settings.render_scale;
        let (screen, unit) = (self.menu.screen(), self.menu.page.unit);
        let colors = self.show().map_or_else(|| self.descent.colors(), |show| *show.scene.colors());
        let theme = Theme::new(&colors, &self.settings);
        if self.watched().is_none() && self.look.debug.is_none() {
            covering(frame, |frame| self.draw_world(frame));
        } else {
            self.draw_world(frame);
        }

        let (focus, hovered) = (self.menu.focus(), self.hovered());
        self.menu.motion.show(focus, hovered, screens::hush(screen));

        let mut painter = Painter::new(frame, self.art.font(), &theme, unit, &self.menu.motion);
        if screen == Screen::Map {
            self.descent.draw(&self.art, &self.menu.page, &mut painter);
        }
        let ending = self.attract.as_ref().filter(|_| self.watched().is_none() && screen != Screen::Map);
        let leaving = ending.map_or(0.0, |attract| ease(attract.ending() * 3.0 - 2.0));
        painter.clear_the_way(&self.menu.page, leaving.max(1.0 - ease(self.since_cut / CUT_SECONDS)));
        painter.leaving_page(&self.menu.leaving);
        painter.page(&self.menu.page, screens::opacity(self));
        if screen == Screen::Map {
            self.descent.draw_preview(&self.menu.page, &mut painter);
        }
        screens::draw_messages(self, &mut painter);
    }

    fn draw_world(&mut self, frame: &mut Frame) {
        let mut buffer = std::mem::take(&mut self.swim_words);
        if let Some(show) = self.show() {
            let steer = match (&self.viewer, self.menu.screen()) {
                (Some(viewer), _) => viewer.steer,
                (_, Screen::Play) => {
                    self.devices.steer(self.settings.dead_zone, |at| show.scene.to_world(at, self.size))
                }
                _ => Steer::None,
            };
            let (swim, dash) = self.names.for_hints(self.devices.in_use, &self.settings, &mut buffer);
            show.scene.draw(&show.world, show.lag(), &self.look, &Controls::new(steer, swim, dash), frame);
        }
        self.swim_words = buffer;
    }

    fn keep_look(&mut self) {
        let (look, settings, screen) = (&mut self.look, &self.settings, self.menu.screen());
        (look.text_scale, look.reduced_motion) = (settings.text_size, settings.reduced_motion);
        look.high_contrast = settings.high_contrast;
        look.hud = matches!(screen, Screen::Play | Screen::Replay);
        // Both are along the bottom, and one line at a time is enough to read.
        let has_messages = self.messages.level_error.is_some() || self.messages.toasts().next().is_some();
        look.hints = screen == Screen::Play && !has_messages;
        look.shake = if look.hud { settings.shake } else { 0.0 };
        if let Some(stats) = &mut look.debug {
            let measured = &self.diagnostics;
            stats.renderer.clone_from(&measured.renderer);
            stats.adapter.clone_from(&measured.adapter);
            // Smoothed, or the figures would change too fast to read.
            let follow = |shown: &mut f32, seconds: f32| {
                *shown += (seconds * 1000.0 - *shown) * if *shown == 0.0 { 1.0 } else { 0.05 };
            };
            follow(&mut stats.frame_ms, measured.frame_time.as_secs_f32());
            if self.ticks_in_update > 0 {
                follow(&mut stats.tick_ms, measured.update_time.as_secs_f32() / self.ticks_in_update as f32);
            }
        }
    }
}

/// Draws a view large enough to cover a frame of any shape, so that no edge of an arena runs through a menu.
fn covering(frame: &mut Frame, draw: impl FnOnce(&mut Frame)) {
    const OVERSCAN: f32 = 1.03;
    let size = Vec2::from(frame.size.map(|side| side as f32));
    let cover = VIEW * (size / VIEW).max_element() * OVERSCAN;
    let own = std::mem::replace(&mut frame.size, cover.to_array().map(|side| side as u32));
    draw(frame);
    frame.size = own;
    for layer in [LayerId::Background, LayerId::Play, LayerId::Floating] {
        frame.layer_mut(layer).sprites.iter_mut().for_each(|sprite| sprite.centre -= (cover - size) / 2.0);
    }
}
