//! Under the inspector: what the pilots found, and what is wrong with the level.

use egui::{Button, Frame, Panel, ProgressBar, RichText, ScrollArea, Sense, Sides, Ui};
use plinkton_text as words;

use super::{clock, heading, note};
use crate::actions::Action;
use crate::bench::Bench;
use crate::document::Address;
use crate::gui::theme;
use crate::trial::{GAMES, Results, Verdict};

pub(super) fn show(ui: &mut Ui, bench: &mut Bench, actions: &mut Vec<Action>) {
    let panel = |id| {
        Panel::bottom(id)
            .resizable(false)
            .frame(Frame::new().inner_margin(egui::Margin { top: 6, ..Default::default() }))
    };
    if bench.tryout.is_some() {
        panel("pilots").show(ui, |ui| pilots(ui, bench, actions));
    }
    let count = bench.preview.sketch.findings.len();
    if count > 0 {
        panel("findings")
            .exact_size(if count == 1 { 96.0 } else { 140.0 })
            .show(ui, |ui| findings(ui, bench, actions));
    }
}

fn findings(ui: &mut Ui, bench: &mut Bench, actions: &mut Vec<Action>) {
    let findings = &bench.preview.sketch.findings;
    heading(ui, &words::edit_findings(findings.len()));
    let format = Address::default().key("format");
    let is_too_old = bench.draft.document.number(&format) == Some(1.0)
        && findings.iter().any(|finding| finding.text.contains("format 2"));
    if is_too_old && ui.button(words::edit_raise_format()).clicked() {
        bench.draft.document.set(&format, i64::from(plinkton_formats::LEVEL_FORMAT));
    }
    ScrollArea::vertical().id_salt("findings").auto_shrink(false).show(ui, |ui| {
        for finding in findings {
            let thing = finding.thing.filter(|_| finding.room == bench.draft.room());
            let text = thing.map_or(finding.text.clone(), |thing| {
                format!("{}: {}", bench.draft.label(thing), finding.text)
            });
            let line = note(ui, &text, theme::of_severity(finding.severity)).interact(Sense::CLICK);
            if line.on_hover_cursor(egui::CursorIcon::PointingHand).clicked() {
                actions.push(Action::Reveal(finding.room, finding.thing));
            }
        }
    });
}

fn pilots(ui: &mut Ui, bench: &mut Bench, actions: &mut Vec<Action>) {
    let Some(tryout) = &bench.tryout else { return };
    let results = &tryout.results;
    let title = |ui: &mut Ui| match results.is_finished() {
        true => _ = ui.heading(verdict(results.verdict())),
        false => _ = ui.label(words::edit_trying()),
    };
    let close = if results.is_finished() { words::edit_close() } else { words::edit_stop() };
    let ((), is_closed) = Sides::new().show(ui, title, |ui| ui.add(Button::new(close).small()).clicked());
    if !results.is_finished() {
        ui.add(
            ProgressBar::new(results.played() as f32 / GAMES as f32).desired_height(6.0).fill(theme::ACCENT),
        );
    }
    lines(results).iter().for_each(|line| _ = note(ui, line, theme::TEXT));
    if tryout.of != bench.preview.sketch.of {
        note(ui, words::edit_trial_old(), theme::GOLD);
    }
    if let Some(par) = results.par().filter(|_| results.is_finished()) {
        let is_set = bench.preview.sketch.level.style.par == Some(par);
        let button = Button::new(words::edit_use_par(words::Number(par)));
        actions.extend(ui.add_enabled(!is_set, button).clicked().then_some(Action::SetPar(par)));
    }
    bench.tryout.take_if(|_| is_closed);
}

fn verdict(verdict: Verdict) -> RichText {
    let (key, color) = match verdict {
        Verdict::Easy => ("easy", theme::GOOD),
        Verdict::Fair => ("fair", theme::GOOD),
        Verdict::Hard => ("hard", theme::GOLD),
        Verdict::Brutal => ("brutal", theme::GOLD),
        Verdict::Unwon => ("unwon", theme::BAD),
        Verdict::Endless => ("endless", theme::ACCENT),
    };
    RichText::new(words::edit_verdict(key).unwrap_or_default()).color(color)
}

fn lines(results: &Results) -> Vec<String> {
    let (wins, games) = results.wins();
    let is_endless = results.verdict() == Verdict::Endless;
    let expert = if results.did_expert_win() { words::edit_expert_won() } else { words::edit_expert_lost() };
    let length = |ticks| {
        if is_endless { words::edit_run_lasts(clock(ticks)) } else { words::edit_win_takes(clock(ticks)) }
    };
    [
        (results.played() > 0 && !is_endless).then(|| expert.into()),
        (games > 0 && !is_endless).then(|| words::edit_human_wins(wins, games)),
        results.ticks().map(length),
        (results.stalls() > 0).then(|| words::edit_stalls(results.stalls())),
        (games > 0).then(|| match results.hits() {
            0.0 if results.hurts.is_empty() => words::edit_unhurt().into(),
            hits => words::edit_hurts((f64::from(hits) * 10.0).round() / 10.0),
        }),
    ]
    .into_iter()
    .flatten()
    .collect()
}
