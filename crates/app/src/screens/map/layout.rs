//! Where everything is on the map.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use plinkton_campaign::{Chapter, Stage};
use plinkton_text as words;

use super::Map;
use crate::career;
use crate::command::Command;
use crate::screens::View;
use crate::screens::chrome::{self, FOOTER_HEIGHT, HEADER_HEIGHT, MARGIN, Prompt};
use crate::ui::{Area, Drift, Icon, Ink, Medal, NodeState, Page, Type, Widget};

const WIDTH: f32 = 1180.0;
const GAUGE_WIDTH: f32 = 48.0;
const STOP_PITCH: f32 = 84.0;
/// Swings of the line in a chapter. It is no whole number, so each chapter has a shape of its own.
const SWINGS: f32 = 1.12;

/// Where the parts of the map are.
pub(super) struct Chart {
    pub(super) canvas: Area,
    gauge: Area,
    list: Area,
    /// How far the line swings across.
    swing: f32,
    /// The chosen level in full, where there is room.
    pub(super) card: Option<Area>,
}

impl Chart {
    pub(super) fn new(page: &Page) -> Self {
        let mut list = page.canvas.inset(MARGIN, 0.0).narrowed(WIDTH);
        list.cut_top(HEADER_HEIGHT + 12.0);
        list.cut_bottom(FOOTER_HEIGHT + 12.0);
        let gauge = list.cut_left(GAUGE_WIDTH);
        let card = (list.size().x > 1000.0)
            .then(|| list.cut_right(page.roomy(370.0)).within(f32::INFINITY, page.roomy(470.0)));
        let list = list.inset(if page.is_narrow() { 10.0 } else { 36.0 }, 0.0);
        let swing = (list.size().x - Self::node_width(page)).clamp(0.0, 300.0);
        Self { canvas: page.canvas, gauge, list, swing, card }
    }

    fn node_width(page: &Page) -> f32 {
        100.0 + 250.0 * page.text_size
    }

    /// Where the line is across the page, at a depth in chapters.
    pub(super) fn line_x(&self, depth: f32) -> f32 {
        self.list.min.x + Widget::NODE_INSET + self.swing * (0.5 - 0.5 * (TAU * SWINGS * (depth - 0.1)).cos())
    }

    /// The middle of a chapter's stop on the gauge.
    pub(super) fn stop(&self, chapter: f32) -> Vec2 {
        self.gauge.centre() + Vec2::Y * STOP_PITCH * (chapter - (Chapter::all().len() - 1) as f32 / 2.0)
    }

    /// The part of the card that shows the level itself.
    pub(super) fn porthole(card: Area) -> Area {
        let mut inner = card.inset(18.0, 18.0);
        inner.cut_top(inner.size().x * 9.0 / 16.0)
    }
}

fn numeral(chapter: Chapter) -> &'static str {
    words::chapter_numeral(chapter.key()).unwrap_or_default()
}

pub(super) fn lay_out(map: &Map, view: &View, page: &mut Page) {
    let chart = Chart::new(page);
    let chosen = map.chosen;
    let prompts = [Prompt::Choose, Prompt::Turn(words::chapter()), Prompt::Back];
    let mut rest = chrome::footer(view, page, &prompts).narrowed(WIDTH);
    let mut heading = chrome::header(page, &mut rest);
    let (medals, all) = career::medal_count(view.progress, chosen.chapter().stages());
    let count = page.text(
        heading.cut_right(page.roomy(110.0)),
        chrome::out_of(medals as usize, Some(all)),
        Type::BODY.right(),
    );
    heading.max.x = count.min.x - 8.0;
    page.add(
        heading.cut_right(28.0).within(28.0, 28.0),
        Widget::Medal { medal: Medal::Par, is_earned: true, delay: 0.0 },
        "",
    );
    let [over, title] = heading.inset(0.0, 2.0).rows([page.line(Type::SPACED), page.line(Type::HEADING)]);
    page.text(
        over,
        words::chapter_heading(numeral(chosen.chapter()), words::chapter_depth(chosen.chapter().key())),
        Type::SPACED,
    );
    page.text(title, chosen.chapter().title(), Type::HEADING);

    for chapter in Chapter::all() {
        let index = chapter.index();
        let is_chosen = chapter == chosen.chapter();
        let stop = Area::around(chart.stop(index as f32), Vec2::splat(GAUGE_WIDTH));
        page.control(stop, Widget::Stop { is_chosen }, chapter.title(), Command::Section(index))
            .is_pointer_only = true;
        let kind = Type::SMALL.ink(if is_chosen { Ink::Text } else { Ink::Muted }).centred();
        page.text(stop.inset(10.0, 12.0), numeral(chapter), kind);

        let away = index as f32 - map.depth;
        if is_chosen || away.abs() < 1.0 {
            page.drift = Drift { offset: away * page.canvas.size().y, is_passing: !is_chosen, faded: 0.0 };
            let rows = chart.list.grid(1, chapter.stages().len(), 4.0);
            chapter.stages().iter().zip(rows).for_each(|(stage, row)| node(view, page, &chart, stage, row));
            page.drift = Drift::default();
        }
    }
    page.preferred = Some(Command::Stage(chosen.index()));
    if let Some(area) = chart.card {
        card(view, page, area, chosen);
    }
}

fn node(view: &View, page: &mut Page, chart: &Chart, stage: &'static Stage, row: Area) {
    let progress = view.progress.level(stage.name());
    let (state, value) = match career::is_open(view.progress, stage) {
        false => (NodeState::Locked, words::locked().to_owned()),
        true if progress.medals.finish => (NodeState::Finished, words::medals_of(progress.medals.count(), 3)),
        true => (NodeState::Open, if stage.is_boss() { words::boss() } else { words::new() }.to_owned()),
    };
    let mut area = row.within(f32::INFINITY, page.roomy(76.0));
    let depth = stage.chapter().index() as f32 + area.centre().y / page.canvas.size().y;
    let orb = vec2(chart.line_x(depth), area.centre().y);
    area.min.x = orb.x - Widget::NODE_INSET;
    area.max.x = area.max.x.min(area.min.x + Chart::node_width(page));
    page.control(
        area,
        Widget::Node { state, is_boss: stage.is_boss() },
        stage.title(),
        Command::Stage(stage.index()),
    )
    .value = value.clone().into();

    area.cut_left(2.0 * Widget::NODE_INSET + 6.0);
    area.cut_right(20.0);
    let name_ink = if stage.is_boss() { Ink::Gold } else { Ink::Text };
    let [name, _, mut detail] =
        area.inset(0.0, 5.0).rows([page.line(Type::BODY), 2.0, page.line(Type::SMALL)]);
    if state == NodeState::Locked {
        page.icon(Area::around(orb, Vec2::splat(20.0)), Icon::Lock, Ink::Muted);
        page.text(area, stage.title(), Type::BODY.ink(Ink::Muted));
        return;
    }
    page.text(Area::around(orb, Vec2::splat(36.0)), (stage.index() + 1).to_string(), Type::BODY.centred());
    page.text(name, stage.title(), Type::BODY.ink(name_ink));
    for medal in Medal::ALL {
        chrome::medal_disc(page, detail.cut_left(detail.size().y), medal, medal.is_in(progress.medals));
        detail.cut_left(6.0);
    }
    detail.cut_left(6.0);
    page.text(detail, progress.bests.score().map_or(value, chrome::best_score), Type::SMALL);
}

fn card(view: &View, page: &mut Page, area: Area, stage: &'static Stage) {
    page.add(area, Widget::Panel, "");
    let mut rest = area.inset(26.0, 20.0);
    rest.min.y = Chart::porthole(area).max.y + 8.0;
    let progress = view.progress.level(stage.name());
    let line = page.line(Type::SMALL);
    let [name, medals, _, bests] =
        rest.rows([page.line(Type::LARGE) + 10.0, 3.0 * (line + 12.0), 12.0, 2.0 * line + 8.0]);
    page.text(name, stage.title(), Type::LARGE);
    chrome::medal_goals(page, medals, progress.medals, stage.loaded().level.style.par);
    if !chrome::bests(page, bests, progress.bests) {
        let note =
            if career::is_open(view.progress, stage) { words::not_finished() } else { words::locked_help() };
        page.paragraph(bests, note, Type::SMALL.ink(Ink::Accent));
    }
}
