//! Filling a frame: the world, and the menus and messages over it.

use glam::Vec2;
use plinkton_editor::Editor;
use plinkton_formats::Settings;
use plinkton_scene::{Art, Colors, Controls, Look, Stats};
use plinkton_text as words;
use render_api::{Frame, LayerId};
use sim_core::Steer;
use sim_core::level::VIEW;

use crate::menu::Menu;
use crate::messages::Messages;
use crate::pace::Pace;
use crate::play::{Mode, Show};
use crate::screens::{self, Facts};
use crate::ui::{Painter, Theme, ease};
use crate::{Diagnostics, Screen};

/// Seconds in which new water comes up out of the dark.
const CUT_SECONDS: f32 = 0.25;
/// Cuts that follow closer than this are not veiled, so that hammering Retry cannot make the screen flash.
const LEAST_CUT_INTERVAL: f32 = 0.5;

pub(crate) struct Display {
    pub(crate) art: Art,
    /// The size of the last frame that had one.
    pub(crate) size: [u32; 2],
    pub(crate) diagnostics: Diagnostics,
    /// Seconds since the water behind the menus last changed.
    pub(crate) since_cut: f32,
    look: Look,
    /// Kept so that naming the keys in a hint allocates nothing.
    swim_words: String,
}

impl Display {
    pub(crate) fn new() -> Self {
        Self {
            art: Art::new().expect("the embedded art is tested with every build"),
            size: [1280, 720],
            diagnostics: Diagnostics::default(),
            since_cut: 0.0,
            look: Look::default(),
            swim_words: String::with_capacity(64),
        }
    }

    pub(crate) fn pixels(&self) -> Vec2 {
        Vec2::from(self.size.map(|side| side as f32))
    }

    /// Veils a change of the water.
    pub(crate) fn cut(&mut self) {
        if self.since_cut >= LEAST_CUT_INTERVAL {
            self.since_cut = 0.0;
        }
    }

    pub(crate) fn toggle_debug(&mut self) {
        self.look.debug = if self.look.debug.is_some() { None } else { Some(Stats::default()) };
    }

    /// The page must be laid out.
    pub(crate) fn fill(
        &mut self,
        frame: &mut Frame,
        facts: Facts,
        menu: &Menu,
        messages: &Messages,
        pace: &Pace,
        editor: Option<&mut Editor>,
    ) {
        let settings = &facts.profile.settings;
        self.keep_look(settings, menu.screen(), messages, pace);
        self.look.waiting =
            menu.screen() == Screen::Play && facts.mode.run().is_some_and(|run| run.is_waiting);
        self.look.phrasebook.clone_from(facts.mode.phrasebook());
        frame.render_scale = settings.render_scale;
        if let Some(editor) = editor {
            editor.draw(&self.look, frame);
            let theme = Theme::new(&Colors::of(Default::default()), settings);
            let painter = &mut Painter::new(frame, self.art.font(), &theme, menu.page.unit, &menu.motion);
            return screens::draw_messages(messages, menu, painter);
        }
        let backdrop = menu.top().backdrop();
        let mut veil = 1.0 - ease(self.since_cut / CUT_SECONDS);
        let colors = match (backdrop, facts.mode) {
            (Some(backdrop), _) => backdrop.colors(),
            (None, Mode::Attract(attract)) => {
                veil = veil.max(ease(attract.ending() * 3.0 - 2.0));
                if self.look.debug.is_none() {
                    covering(frame, |frame| self.draw_world(&attract.show, Steer::None, facts, frame));
                } else {
                    self.draw_world(&attract.show, Steer::None, facts, frame);
                }
                *attract.show.scene.colors()
            }
            (None, mode) => {
                let Some(show) = mode.show() else { return };
                let steer = match menu.screen() {
                    Screen::Replay => show.steer,
                    Screen::Play if show.world.players().len() == 1 => {
                        facts.devices.steer(settings.dead_zone, |at| show.scene.to_world(at, self.size))
                    }
                    _ => Steer::None,
                };
                self.draw_world(show, steer, facts, frame);
                *show.scene.colors()
            }
        };

        let theme = Theme::new(&colors, settings);
        let painter = &mut Painter::new(frame, self.art.font(), &theme, menu.page.unit, &menu.motion);
        if let Some(backdrop) = backdrop {
            backdrop.draw_behind(&self.art, &menu.page, painter);
        }
        painter.clear_the_way(&menu.page, veil);
        painter.leaving_page(&menu.leaving);
        painter.page(&menu.page, menu.top().opacity(&menu.view(facts)));
        menu.top().draw_pictures(&menu.view(facts), &menu.page, painter);
        menu.top().draw_over(&menu.page, painter);
        screens::draw_messages(messages, menu, painter);
    }

    fn draw_world(&mut self, show: &Show, steer: Steer, facts: Facts, frame: &mut Frame) {
        let Facts { devices, profile, .. } = facts;
        let (swim, dash) = devices.names.for_hints(devices.in_use, &profile.settings, &mut self.swim_words);
        let (swim, dash) = if facts.party.is_shared() {
            (words::move_in_company(), words::dash_in_company())
        } else if devices.is_touched() {
            (words::move_by_touch(), words::dash_by_touch())
        } else {
            (swim, dash)
        };
        let ghost = if let Mode::Playing(run) = facts.mode { run.ghost.as_ref() } else { None };
        let worlds = (&show.world, ghost.map(|ghost| &ghost.world));
        show.scene.draw_race(worlds, show.lag(), &self.look, &Controls::new(steer, swim, dash), frame);
    }

    fn keep_look(&mut self, settings: &Settings, screen: Screen, messages: &Messages, pace: &Pace) {
        let look = &mut self.look;
        look.text_scale = settings.text_size;
        look.reduced_motion = settings.reduced_motion;
        look.high_contrast = settings.high_contrast;
        look.hud = matches!(screen, Screen::Play | Screen::Replay);
        // Both are along the bottom, and one line at a time is enough to read.
        let has_messages = messages.level_error.is_some() || messages.toasts().next().is_some();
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
            follow(&mut stats.tick_ms, pace.tick_cost);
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
