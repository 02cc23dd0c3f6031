//! What many screens share: the heading, the prompts, and the way figures are written.

use plinkton_formats::{Action, Bests, Marked, Medals};
use plinkton_text as words;
use sim_core::TICK_RATE;

use super::View;
use crate::command::Command;
use crate::input::{Device, bindings};
use crate::ui::{Area, Icon, Ink, Medal, Page, Type, Widget, Words};

pub(super) const MARGIN: f32 = 20.0;
pub(super) const HEADER_HEIGHT: f32 = 92.0;
pub(super) const FOOTER_HEIGHT: f32 = 58.0;

/// A control that the foot of a screen names.
#[derive(Clone, Copy)]
pub(super) enum Prompt {
    Choose,
    Back,
    Pause,
    Resume,
    Retry,
    /// Turning to the next of these.
    Turn(&'static str),
    /// Going through a replay by frames, and by marks.
    Step,
    Skip,
}

impl Prompt {
    /// The control on the device in use, if it has one, and what it does.
    fn words<'a>(self, view: &View<'a>) -> Option<(&'a str, &'static str)> {
        let device = view.devices.in_use;
        let per_device =
            |names: [&'static str; 3]| Some(names[device as usize]).filter(|name| !name.is_empty());
        let named = |key, button| match device {
            Device::Mouse => None,
            Device::Keyboard => Some(view.devices.names.of(key)),
            Device::Pad => Some(view.devices.names.of(button)),
        };
        let back = || named("Escape", "East").unwrap_or(words::right_click());
        let retry = || {
            (device != Device::Mouse)
                .then(|| view.devices.names.first(bindings(view.settings, device), Action::Retry))
        };
        Some(match self {
            Self::Choose => (named("Enter", "South").unwrap_or(words::click()), words::choose()),
            Self::Back => (back(), words::back()),
            Self::Pause => (back(), words::pause()),
            Self::Resume => (back(), words::resume()),
            Self::Retry => (retry()?, words::retry()),

            Self::Step => (per_device(["", words::step_by_keys(), words::step_by_pad()])?, words::frame()),
            Self::Skip => (per_device(["", words::skip_by_keys(), words::skip_by_pad()])?, words::mark()),
            Self::Turn(what) => (per_device(["", words::turn_by_keys(), words::turn_by_pad()])?, what),
        })
    }
}

/// Lays out prompts at the foot of the page, and gives the area above them.
pub(super) fn footer(view: &View, page: &mut Page, prompts: &[Prompt]) -> Area {
    const PADDING: f32 = 9.0;
    const GAP: f32 = 26.0;
    let mut rest = page.canvas.inset(MARGIN, 0.0);
    let strip = rest.cut_bottom(FOOTER_HEIGHT).within(f32::INFINITY, page.line(Type::SMALL) + 8.0);
    if view.devices.is_touched() {
        return rest;
    }
    let prompts = prompts.iter().filter_map(|prompt| prompt.words(view));
    let widths =
        |(control, verb)| [control, verb].map(|words| page.width(words, Type::SMALL) + 2.0 * PADDING);
    let widths: Vec<[f32; 2]> = prompts.clone().map(widths).collect();
    let wanted = widths.iter().map(|[cap, verb]| cap + verb + GAP).sum::<f32>() - GAP;
    let mut row = strip.narrowed(wanted);
    let share = row.size().x / wanted;
    page.add(row.inset(-18.0, -8.0), Widget::Shade, "");
    for ((control, verb), [cap, width]) in prompts.zip(widths) {
        keycap(page, row.cut_left(cap * share), control, Type::SMALL.scaled(share));
        page.text(row.cut_left(width * share), verb, Type::SMALL.scaled(share).centred());
        row.cut_left(GAP * share);
    }
    rest
}

pub(super) fn keycap(page: &mut Page, area: Area, name: &str, kind: Type) {
    page.add(area, Widget::Keycap, "");
    page.text(area.inset(4.0, 0.0), name.to_owned(), kind.ink(Ink::Text).centred());
}

/// Lays out the way back at the top of `rest`, and gives the room beside it for a heading.
pub(super) fn header(page: &mut Page, rest: &mut Area) -> Area {
    let mut strip = rest.cut_top(HEADER_HEIGHT).inset(0.0, 6.0);
    page.icon_button(strip.cut_left(48.0), Icon::Left, words::back(), Command::Back).is_pointer_only = true;
    strip.cut_left(18.0);
    strip
}

/// Takes from the right of a heading the arrows that turn its sheets, if there are several.
pub(super) fn pager(page: &mut Page, heading: &mut Area, shown: usize, count: usize) {
    if count < 2 {
        return;
    }
    let next = (shown + 1) % count;
    let previous = (shown + count - 1) % count;
    page.icon_button(heading.cut_right(44.0), Icon::Right, words::next_page(), Command::Section(next))
        .is_pointer_only = true;
    let place = out_of(shown + 1, Some(count));
    page.text(heading.cut_right(page.roomy(96.0)).inset(6.0, 0.0), place, Type::SMALL.centred());
    // With two sheets it is the same place as the next, and two controls cannot share a command.
    if previous != next {
        let area = heading.cut_right(44.0);
        page.icon_button(area, Icon::Left, words::previous_page(), Command::Section(previous))
            .is_pointer_only = true;
    }
}

pub(super) fn medal_disc(page: &mut Page, area: Area, medal: Medal, is_earned: bool) {
    let side = area.size().min_element();
    let disc =
        page.add(area.within(side, side), Widget::Medal { medal, is_earned, delay: 0.0 }, medal.label());
    disc.value = earned(is_earned).into();
}

/// A row for each of a level's medals, with what earns it.
pub(super) fn medal_goals(page: &mut Page, area: Area, medals: Medals, par: Option<u64>) {
    let par_help = match par {
        Some(par) => words::par_help(words::Number(par)),
        None => words::no_par_help().to_owned(),
    };
    let goals = [words::finish_help().to_owned(), words::unhurt_help().to_owned(), par_help];
    for ((medal, goal), mut row) in Medal::ALL.into_iter().zip(goals).zip(area.grid(1, 3, 6.0)) {
        let is_earned = medal.is_in(medals);
        medal_disc(page, row.cut_left(row.size().y), medal, is_earned);
        row.cut_left(12.0);
        page.text(row, goal, Type::SMALL.ink(if is_earned { Ink::Text } else { Ink::Muted }));
    }
}

/// Two rows with a level's best score and time. Says whether it has them.
pub(super) fn bests(page: &mut Page, area: Area, bests: Bests) -> bool {
    let Some((best, fastest)) = bests.score().zip(bests.fastest()) else { return false };
    let [score, time] = area.rows([area.size().y / 2.0; 2]);
    let kind = Type::SMALL.ink(Ink::Text);
    figure(page, score, words::best_score(), best_score(best), kind);
    figure(page, time, words::fastest(), marked(clock(fastest.value), fastest.assisted), kind);
    true
}

/// A button with a line of detail under its name.
pub(super) fn detailed_button(
    page: &mut Page,
    area: Area,
    widget: Widget,
    label: &'static str,
    detail: String,
    command: Command,
) {
    page.control(area, widget, label, command).value = detail.clone().into();
    let (name, small) = match widget {
        Widget::MainButton => (Type::LARGE, Type::SMALL.ink(Ink::Good)),
        _ => (Type::BODY, Type::SMALL),
    };
    let [top, bottom] = area.inset(14.0, 6.0).rows([page.line(name), page.line(small)]);
    page.text(top, label, name.centred());
    page.text(bottom, detail, small.centred());
}

/// A name on the left and its figure on the right.
pub(super) fn figure(
    page: &mut Page,
    mut area: Area,
    name: impl Into<Words>,
    value: impl Into<Words>,
    kind: Type,
) {
    let taken = page.text(area.cut_right(area.size().x * 0.6), value, kind.right());
    area.max.x = taken.min.x - 12.0;
    page.text(area, name, kind.ink(Ink::Muted));
}

pub(super) fn clock(ticks: u64) -> String {
    words::Clock(ticks / u64::from(TICK_RATE)).to_string()
}

pub(super) fn number(value: u64) -> String {
    words::Number(value).to_string()
}

/// `7 / 12`, or `7` where there is no goal.
pub(super) fn out_of<T: ToString>(done: T, goal: Option<T>) -> String {
    goal.map_or_else(|| done.to_string(), |goal| words::out_of(done.to_string(), goal.to_string()))
}

/// `12,480 (assisted)`, or the figure alone.
pub(super) fn marked(figure: String, assisted: bool) -> String {
    if assisted { words::marked_assisted(figure) } else { figure }
}

pub(super) fn earned(is_earned: bool) -> &'static str {
    if is_earned { words::earned() } else { words::not_earned() }
}

/// A best score, marked if it was assisted.
pub(super) fn best_score(best: Marked) -> String {
    marked(number(best.value), best.assisted)
}
