//! Waves and phases over time, as the stand-in met them, and the moment that is shown.

use egui::{Align2, Button, Color32, FontId, Rangef, Rect, ScrollArea, Sense, Stroke, Ui, pos2, vec2};
use plinkton_formats::printable;
use plinkton_text as words;
use sim_core::level::Kind;
use sim_core::{Outcome, TICK_RATE};

use super::clock;
use crate::actions::Action;
use crate::bench::Bench;
use crate::draft::{Draft, Thing};
use crate::gui::theme;
use crate::rehearsal::{LONGEST, Rehearsal, SAMPLE};

const NAMES: f32 = 196.0;
const ROW: f32 = 17.0;
/// Any more of one group would run together.
const MOST_WAVES: usize = 100;
const SECOND: u64 = TICK_RATE as u64;

/// Where ticks lie across the panel.
#[derive(Clone, Copy)]
struct Axis {
    across: Rangef,
    ticks: u64,
}

impl Axis {
    fn x(self, tick: u64) -> f32 {
        self.across.min + self.across.span() * (tick as f32 / self.ticks as f32).min(1.0)
    }

    fn tick(self, x: f32) -> u64 {
        (((x - self.across.min) / self.across.span()).clamp(0.0, 1.0) * self.ticks as f32) as u64
    }
}

fn small() -> FontId {
    FontId::proportional(12.0)
}

pub(super) fn show(ui: &mut Ui, bench: &mut Bench, actions: &mut Vec<Action>) {
    let Bench { preview, draft, .. } = bench;
    let area = ui.max_rect();
    let axis =
        Axis { across: Rangef::new(area.left() + NAMES, area.right() - 22.0), ticks: span(ui, preview) };
    let ruler = ui.horizontal(|ui| {
        let label = if preview.is_running { words::edit_stop() } else { words::edit_run() };
        let run = ui.add_sized([50.0, 24.0], Button::new(label)).on_hover_text(words::edit_run_help());
        actions.extend(run.clicked().then_some(Action::RunOrStop));
        let mut is_piloted = !preview.is_idle;
        if ui
            .checkbox(&mut is_piloted, words::edit_pilot_plays())
            .on_hover_text(words::edit_pilot_plays_help())
            .changed()
        {
            preview.is_idle = !is_piloted;
            draft.document.outdate();
        }
    });
    let ruler = Rect::from_x_y_ranges(axis.across, ruler.response.rect.y_range());
    draw_ruler(ui, axis, ruler);

    ui.spacing_mut().item_spacing.y = 0.0;
    ScrollArea::vertical().id_salt("tracks").auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
        for (place, &(thing, _)) in
            preview.rehearsal.iter().flat_map(|rehearsal| rehearsal.tracks.iter().enumerate())
        {
            let (name, response) = ui.allocate_exact_size(vec2(NAMES - 10.0, ROW), Sense::CLICK);
            actions.extend(response.clicked().then_some(Action::Reveal(draft.room(), Some(thing))));
            let color = if draft.selection.contains(&thing) { theme::ACCENT } else { theme::MUTED };
            ui.painter_at(name).text(
                name.left_center(),
                Align2::LEFT_CENTER,
                track_name(draft, thing),
                small(),
                color,
            );
            let lane = Rect::from_x_y_ranges(axis.across, name.y_range().shrink(4.0));
            ui.painter().rect_filled(lane, 4.0, theme::WELL);
            preview
                .rehearsal
                .iter()
                .for_each(|rehearsal| draw_bars(ui, axis, lane, rehearsal, place, track_color(draft, thing)));
        }
    });

    let lanes = Rect::from_x_y_ranges(axis.across.expand(8.0), area.y_range());
    if let Some(pointer) = ui.interact(lanes, ui.scope_id().with("scrub"), Sense::DRAG).interact_pointer_pos()
    {
        preview.is_running = false;
        preview.scrub(axis.tick(pointer.x));
    }
    preview.rehearsal.iter().for_each(|rehearsal| draw_events(ui, axis, lanes, rehearsal, !preview.is_idle));
    let x = axis.x(preview.moment);
    ui.painter().vline(x, lanes.y_range(), Stroke::new(2.0, theme::TEXT));
    let knob = Rect::from_center_size(pos2(x, ruler.top() + 8.0), vec2(40.0, 17.0));
    ui.painter().rect_filled(knob, 8.0, theme::TEXT);
    ui.painter().text(knob.center(), Align2::CENTER_CENTER, clock(preview.moment), small(), theme::WELL);
}

/// The ticks that the ruler spans. It holds still under the pointer, and while an edit is being rehearsed.
fn span(ui: &Ui, preview: &crate::preview::Preview) -> u64 {
    let id = ui.scope_id().with("span");
    let before = ui.data(|data| data.get_temp(id)).unwrap_or(30 * SECOND);
    let wanted = match &preview.rehearsal {
        _ if ui.input(|input| input.pointer.any_down()) => before,
        Some(rehearsal) if rehearsal.end.is_some() => {
            rehearsal.length().max(last_arrival(rehearsal)) + SECOND
        }
        Some(rehearsal) => {
            before.max(rehearsal.length().min(preview.moment + 60 * SECOND)).max(preview.moment + 10 * SECOND)
        }
        None => before,
    };
    let span = wanted.next_multiple_of(10 * SECOND).min(LONGEST);
    ui.data_mut(|data| data.insert_temp(id, span));
    span
}

fn draw_ruler(ui: &Ui, axis: Axis, ruler: Rect) {
    let steps = [1, 2, 5, 10, 15, 30, 60, 120].map(|seconds| seconds * SECOND);
    let step = steps.into_iter().find(|&step| axis.x(step) - axis.x(0) >= 52.0).unwrap_or(LONGEST);
    for tick in (0..=axis.ticks).step_by(step as usize) {
        ui.painter().vline(
            axis.x(tick),
            ruler.bottom() - 5.0..=ruler.bottom(),
            Stroke::new(1.0, theme::MUTED),
        );
        ui.painter().text(
            pos2(axis.x(tick), ruler.top() + 8.0),
            Align2::CENTER_CENTER,
            clock(tick),
            small(),
            theme::MUTED,
        );
    }
}

fn draw_bars(ui: &Ui, axis: Axis, lane: Rect, rehearsal: &Rehearsal, track: usize, color: Color32) {
    let is_there = |sample: &u64| sample >> track & 1 == 1;
    let mut tick = 0;
    for stretch in rehearsal.record.samples.chunk_by(|a, b| is_there(a) == is_there(b)) {
        let end = (tick + stretch.len() as u64 * SAMPLE).min(rehearsal.length());
        if is_there(&stretch[0]) && tick < axis.ticks {
            ui.painter().rect_filled(
                Rect::from_x_y_ranges(axis.x(tick)..=axis.x(end), lane.y_range()),
                4.0,
                color,
            );
        }
        tick = end;
    }
    for wave in rehearsal.waves(track).take_while(|&wave| wave <= axis.ticks).take(MOST_WAVES) {
        ui.painter().circle(pos2(axis.x(wave), lane.center().y), 3.5, theme::WELL, Stroke::new(1.5, color));
    }
}

/// The tick by which the first wave of every group is due.
fn last_arrival(rehearsal: &Rehearsal) -> u64 {
    (0..rehearsal.tracks.len()).filter_map(|track| rehearsal.waves(track).next()).max().unwrap_or(0)
}

/// Where each phase ends, and the level.
fn draw_events(ui: &Ui, axis: Axis, lanes: Rect, rehearsal: &Rehearsal, is_piloted: bool) {
    let phases = rehearsal
        .record
        .phases
        .iter()
        .map(|(tick, name)| (*tick, words::edit_gone(printable(name)), theme::GOLD));
    let end = match rehearsal.end {
        Some(Outcome::Won) if is_piloted && last_arrival(rehearsal) > rehearsal.length() => {
            Some((rehearsal.length(), words::edit_waves_left().into(), theme::GOOD))
        }
        Some(Outcome::Won) => Some((rehearsal.length(), words::edit_goal_met().into(), theme::GOOD)),
        Some(Outcome::Lost) => Some((rehearsal.length(), words::state_lost().into(), theme::BAD)),
        _ => None,
    };
    for (row, (tick, label, color)) in phases.chain(end).filter(|(tick, ..)| *tick <= axis.ticks).enumerate()
    {
        let x = axis.x(tick);
        ui.painter().vline(x, lanes.top() + 20.0..=lanes.bottom(), Stroke::new(1.5, color));
        let galley = ui.painter().layout_no_wrap(label, small(), color);
        let corner =
            pos2((x + 5.0).min(lanes.right() - galley.size().x), lanes.bottom() - ROW * (1 + row % 2) as f32);
        ui.painter().rect_filled(
            Rect::from_min_size(corner, galley.size()).expand2(vec2(3.0, 1.0)),
            4.0,
            theme::PANEL,
        );
        ui.painter().galley(corner, galley, color);
    }
}

fn track_name(draft: &Draft, thing: Thing) -> String {
    let name = draft.label(thing);
    draft.word(thing, "after").map_or(name.clone(), |after| words::edit_after(name, printable(after)))
}

fn track_color(draft: &Draft, thing: Thing) -> Color32 {
    match thing {
        Thing::Group(_) if draft.kind(thing) == Kind::Avoid => theme::BAD,
        Thing::Group(_) => theme::GOOD,
        Thing::Wall(_) => theme::MUTED,
        _ => theme::ACCENT,
    }
}
