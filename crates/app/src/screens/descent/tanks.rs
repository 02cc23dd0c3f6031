//! The demonstrations that a screen shows, one in each of its page's tanks.

use std::collections::VecDeque;

use audio_api::Cue;
use plinkton_scene::{Controls, Look};
use sim_core::level::VIEW;

use crate::play::Demo;
use crate::screens::View;
use crate::ui::{Page, Painter};

const LOUDNESS: f32 = 0.4;
const MOST_WAITING: usize = 4;
/// The units of a world that are left out at each edge, so that its own border is.
const TRIM: f32 = 4.0;

#[derive(Default)]
pub(super) struct Tanks {
    demos: Vec<Option<Demo>>,
    sounds: VecDeque<Cue>,
}

impl Tanks {
    pub(super) fn new(demos: impl IntoIterator<Item = Option<Demo>>) -> Self {
        Self { demos: demos.into_iter().collect(), sounds: VecDeque::new() }
    }

    /// Only the one that is looked at is heard, and with reduced motion only that one moves.
    pub(super) fn advance(&mut self, seconds: f32, looked_at: Option<usize>, view: &View) {
        for (index, demo) in self.demos.iter_mut().enumerate() {
            let is_looked_at = looked_at == Some(index);
            let Some(demo) = demo.as_mut().filter(|_| is_looked_at || !view.settings.reduced_motion) else {
                continue;
            };
            demo.advance(seconds);
            if is_looked_at {
                self.sounds.extend(demo.heard.iter().map(|cue| cue.strength(cue.strength * LOUDNESS)));
                self.sounds.truncate(MOST_WAITING);
            }
        }
    }

    pub(super) fn cue(&mut self) -> Option<Cue> {
        self.sounds.pop_front()
    }

    pub(super) fn draw(&self, page: &Page, painter: &mut Painter<'_>) {
        let mut look = Look::default();
        look.hud = false;
        look.shake = 0.0;
        look.high_contrast = painter.theme.is_stark;
        look.reduced_motion = painter.theme.is_still;
        for (demo, area) in self.demos.iter().zip(page.tanks()) {
            let Some(demo) = demo else { continue };
            let area = area.inset(2.0, 2.0);
            let zoom = (area.size() * page.unit / (demo.extent() - 2.0 * TRIM)).max_element();
            let size = (VIEW * zoom).round();
            let show = &demo.show;
            if size.min_element() >= 1.0 {
                painter.porthole(page, area, demo.opacity(), size, |frame| {
                    show.scene.draw(&show.world, show.lag(), &look, &Controls::steering(show.steer), frame);
                });
            }
        }
    }
}
