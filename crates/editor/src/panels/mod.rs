//! The panels round the canvas. They edit the draft themselves, and leave all else to [`Action`]s.

mod bar;
mod color;
pub(crate) mod edit;
mod fields;
pub(crate) mod inspector;
mod outline;
mod palette;
mod questions;
mod report;
mod timeline;
mod widgets;

use egui::{CentralPanel, Color32, Frame, Panel, RichText, Ui};

use crate::actions::Action;
use crate::bench::Bench;
use crate::gui::theme;

pub(crate) fn show(ui: &mut Ui, bench: &mut Bench, actions: &mut Vec<Action>) {
    let frame = Frame::new().fill(theme::PANEL).inner_margin(8);
    Panel::top("bar").resizable(false).frame(frame).show(ui, |ui| bar::show(ui, bench, actions));
    if bench.filing.theirs.is_some() {
        Panel::top("conflict")
            .resizable(false)
            .frame(frame)
            .show(ui, |ui| questions::conflict_strip(ui, bench, actions));
    }
    Panel::left("palette").resizable(false).exact_size(196.0).frame(frame).show(ui, |ui| {
        egui::ScrollArea::vertical()
            .max_height(ui.available_height() - 120.0)
            .show(ui, |ui| palette::show(ui, bench, actions));
        outline::show(ui, bench, actions);
    });
    Panel::right("inspector").default_size(316.0).size_range(316.0..=520.0).frame(frame).show(ui, |ui| {
        report::show(ui, bench, actions);
        inspector::show(ui, bench, actions);
    });
    Panel::bottom("timeline")
        .default_size(146.0)
        .size_range(64.0..=320.0)
        .frame(frame)
        .show(ui, |ui| timeline::show(ui, bench, actions));
    Panel::bottom("hint").resizable(false).frame(frame).show(ui, |ui| palette::hint(ui, bench));
    CentralPanel::no_frame().show(ui, |ui| bench.canvas.show(ui, &mut bench.draft, &bench.preview));
    questions::show(ui, bench, actions);
}

/// Starts a part of a panel.
fn heading(ui: &mut Ui, words: &str) {
    ui.add_space(2.0);
    ui.label(RichText::new(words).small().color(theme::ACCENT));
}

fn note(ui: &mut Ui, words: &str, color: Color32) -> egui::Response {
    ui.add(egui::Label::new(RichText::new(words).small().color(color)).wrap())
}

/// A shortcut as this system names it.
fn keys(rest: &str) -> String {
    format!("{}+{rest}", if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" })
}

fn clock(ticks: u64) -> String {
    plinkton_text::Clock(ticks / u64::from(sim_core::TICK_RATE)).to_string()
}
