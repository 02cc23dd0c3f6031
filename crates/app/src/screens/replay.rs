//! The controls of a replay.

use glam::{Vec2, vec2};
use plinkton_text as words;
use render_api::Sprite;
use sim_core::{Outcome, TICK_RATE};

use super::chrome::{self, Prompt};
use super::{OpenScreen, View};
use crate::command::{Command, Download, Reply};
use crate::input::Intent;
use crate::play::{Ghost, MarkKind, Viewer};
use crate::ui::{Area, Hush, Icon, Ink, Page, Painter, Type, Widget, ease};

const BUTTON: f32 = 42.0;
const GAP: f32 = 8.0;
/// How far left and right go along the bar.
const WIND_TICKS: i64 = 5 * TICK_RATE as i64;

pub(super) struct ReplayScreen;

impl OpenScreen for ReplayScreen {
    fn lay_out(&self, view: &View, page: &mut Page) {
        lay_out(view, page);
    }

    fn follow(&mut self, intent: Intent, view: &View, _: &Page) -> Option<Reply> {
        let is_on_bar = view.chosen == Some(Command::Position);
        Some(Reply::Choose(match intent {
            Intent::Move(way) if is_on_bar && !way.is_vertical() => {
                return Some(Reply::Do(Command::Wind(way.sign() as i64 * WIND_TICKS)));
            }
            Intent::Accept if is_on_bar => Command::PlayOrPause,
            Intent::Step(frames) => Command::Step(frames),
            Intent::Skip(way) => Command::Skip(way),
            Intent::Pause => Command::PlayOrPause,
            Intent::Retry => Command::Retry,
            Intent::Turn(1..) => Command::Faster,
            Intent::Turn(_) => Command::Slower,
            _ => return None,
        }))
    }

    fn choose(&mut self, command: Command, _: &View, _: &Page) -> Option<Reply> {
        (command == Command::Back).then_some(Reply::Do(Command::StopWatching))
    }

    fn hush(&self) -> Hush {
        Hush::default()
    }

    /// The marks over the bar. Each kind has a shape of its own.
    fn draw_pictures(&self, view: &View, page: &Page, painter: &mut Painter<'_>) {
        let Some((viewer, track)) = view.mode.viewer().zip(page.track(Command::Position)) else { return };
        let track = track.inset(track.size().y / 2.0, 0.0);
        let place = |tick: u64| {
            vec2(
                track.min.x + track.size().x * tick as f32 / viewer.replay.summary().ticks.max(1) as f32,
                track.min.y - 5.0,
            )
        };
        let theme = painter.theme;
        painter.opacity = painter.entered() * self.opacity(view);
        if viewer.index.reach < viewer.replay.summary().ticks {
            painter.put(
                Sprite::line(place(viewer.index.reach), place(viewer.replay.summary().ticks), 1.0)
                    .fill(theme.edge(0.3)),
            );
        }
        for mark in &viewer.index.marks {
            let at = place(mark.tick);
            painter.put(match mark.kind {
                MarkKind::Hit => Sprite::polygon(at, 5.0, 3).rotation(Vec2::Y).fill(theme.colors.threat[0]),
                MarkKind::Shot => Sprite::star(at, 6.0, 5, 0.5).rotation(Vec2::NEG_Y).fill(theme.colors.gold),
                MarkKind::Room => {
                    Sprite::line(at + Vec2::Y * 6.0, at + Vec2::Y * 22.0, 2.0).fill(theme.colors.text)
                }
                MarkKind::Pick => Sprite::circle(at + Vec2::Y * 24.0, 3.2).fill(theme.colors.food[0]),
            });
        }
        painter.opacity = 1.0;
    }

    /// The controls get out of the replay's way while they are not used.
    fn opacity(&self, view: &View) -> f32 {
        const SECONDS_SHOWN: f32 = 3.0;
        let idle = view.motion.since_input.min(view.motion.since_entry) - SECONDS_SHOWN;
        if view.mode.viewer().is_some_and(Viewer::is_running) { 1.0 - ease(idle * 2.0) } else { 1.0 }
    }
}

fn lay_out(view: &View, page: &mut Page) {
    let Some(viewer) = view.mode.viewer() else { return };
    let mut rest = chrome::footer(view, page, &[Prompt::Choose, Prompt::Step, Prompt::Skip, Prompt::Back]);
    let is_stacked = rest.size().x < 560.0 + page.roomy(480.0);
    let rows = if is_stacked { 3.0 } else { 2.0 };
    let panel = rest.cut_bottom(rows * (BUTTON + GAP / 2.0) + GAP).narrowed(1200.0);
    page.add(panel, Widget::Panel, "");
    let mut inner = panel.inset(14.0, GAP * 0.75);
    lay_out_bar(page, inner.cut_top(BUTTON), viewer);
    let mut row = inner.cut_bottom(BUTTON);
    let ways = if is_stacked {
        inner.inset(0.0, GAP / 2.0)
    } else {
        row.cut_right(page.roomy(480.0)).inset(0.0, 2.0)
    };
    lay_out_transport(page, if is_stacked { row } else { row.cut_left(row.size().x - 3.0 * GAP) }, viewer);

    let is_open = viewer.show.world.outcome() == Outcome::Playing && viewer.replay.setup().player;
    let offers = [
        (is_open, words::take_over(), Command::TakeOver),
        (Ghost::can_be(&viewer.replay), words::race(), Command::Race),
        (true, words::play_this_level(), Command::PlayWatched),
    ];
    for ((applies, label, command), area) in offers.into_iter().zip(ways.grid(offers.len(), 1, GAP)) {
        if applies {
            page.control(area, Widget::Button, label, command);
            page.text(area.inset(14.0, 2.0), label, Type::SMALL.ink(Ink::Text).centred());
        }
    }
}

fn lay_out_bar(page: &mut Page, mut row: Area, viewer: &Viewer) {
    let summary = viewer.replay.summary();
    let time = chrome::out_of(chrome::clock(viewer.position()), Some(chrome::clock(summary.ticks)));
    let save = Command::Download(Download::Replay);
    page.icon_button(row.cut_right(BUTTON).inset(0.0, 2.0), Icon::Download, words::save_replay(), save);
    row.cut_right(GAP);
    let figures = row.cut_right(page.roomy(150.0));
    let [name, clock] = figures.inset(6.0, 0.0).rows([page.line(Type::SMALL); 2]);
    let title = if viewer.is_seeking() {
        words::seeking().into()
    } else {
        chrome::marked(words::Phrasebook::BUILT_IN.title(&summary.level), summary.assisted)
    };
    page.text(name, title, Type::SMALL.right());
    page.text(clock, time.clone(), Type::SMALL.ink(Ink::Text).right());
    let row = row.inset(0.0, 2.0);
    page.control(row, Widget::Row, words::position(), Command::Position).value = time.into();
    let track = row.inset(14.0, 3.0).cut_bottom(16.0);
    page.add(track, Widget::Slider(viewer.position() as f32 / summary.ticks.max(1) as f32), "");
}

fn lay_out_transport(page: &mut Page, mut row: Area, viewer: &Viewer) {
    let (toggle, verb) =
        if viewer.is_running() { (Icon::Pause, words::pause()) } else { (Icon::Play, words::play()) };
    for (icon, label, command) in [
        (Icon::Left, words::back(), Command::Back),
        (Icon::Restart, words::restart(), Command::Retry),
        (Icon::Skip(-1), words::previous_mark(), Command::Skip(-1)),
        (Icon::Step(-1), words::step_back(), Command::Step(-1)),
        (toggle, verb, Command::PlayOrPause),
        (Icon::Step(1), words::step_on(), Command::Step(1)),
        (Icon::Skip(1), words::next_mark(), Command::Skip(1)),
    ] {
        page.icon_button(row.cut_left(BUTTON), icon, label, command);
        row.cut_left(GAP);
    }
    page.preferred = Some(Command::PlayOrPause);
    page.icon_button(row.cut_right(BUTTON), Icon::Plus, words::faster(), Command::Faster);
    let speed = row.cut_right(page.roomy(64.0)).inset(4.0, 0.0);
    page.text(speed, words::times(viewer.speed()), Type::SMALL.ink(Ink::Text).centred());
    page.icon_button(row.cut_right(BUTTON), Icon::Minus, words::slower(), Command::Slower);
}
