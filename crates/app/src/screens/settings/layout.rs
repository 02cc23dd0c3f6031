//! Where everything is on the settings screen.

use plinkton_formats::{Action, Settings};
use plinkton_text::{self as words, Language};

use super::{Listening, SettingsScreen};
use crate::command::Command;
use crate::input::{Device, bindings};
use crate::options::{Field, Setting, Tab};
use crate::screens::View;
use crate::screens::chrome::{self, Prompt};
use crate::ui::{Area, Icon, Ink, Page, Type, Widget, Words};

const WIDTH: f32 = 820.0;
const GAP: f32 = 6.0;

pub(super) fn action_name(action: Action) -> &'static str {
    match action {
        Action::Up => words::swim_up(),
        Action::Down => words::swim_down(),
        Action::Left => words::swim_left(),
        Action::Right => words::swim_right(),
        Action::Dash => words::dash(),
        Action::Pause => words::pause(),
        _ => words::retry(),
    }
}

pub(super) fn lay_out(screen: &SettingsScreen, view: &View, page: &mut Page) {
    if let Some(listening) = screen.listening {
        return ask_for_control(page, listening);
    }
    // Widths do not follow the text size, or its slider would move under the pointer that drags it.
    let mut rest = chrome::footer(view, page, &[Prompt::Choose, Prompt::Turn(words::tab()), Prompt::Back])
        .narrowed(WIDTH);
    let heading = chrome::header(page, &mut rest);
    page.text(heading, words::settings(), Type::HEADING);
    tabs(screen.tab, page, rest.cut_top(46.0));
    rest.cut_top(14.0);

    let mut settings = screen.tab.settings().to_vec();
    // A page always waits for the display.
    settings.retain(|&setting| !(view.is_in_browser && setting == Setting::Vsync));
    let device = screen.tab.device();
    let count = settings.len() + device.map_or(0, |_| Action::ALL.len() + 1);
    let help_height = page.line(Type::SMALL) * if page.is_narrow() { 2.0 } else { 1.0 } + 18.0;
    let list = rest.cut_top((count as f32 * (page.roomy(54.0) + GAP) - GAP).min(rest.size().y - help_height));
    let mut rows = list.grid(1, count, GAP);
    // `Setting::field` lends a place to change, and a screen changes nothing.
    let mut copy = view.settings.clone();
    for (&setting, area) in settings.iter().zip(&mut rows) {
        setting_row(page, area, setting, &mut copy);
    }
    if let Some(device) = device {
        for (&action, area) in Action::ALL.iter().zip(&mut rows) {
            binding_row(view, page, area, device, action);
        }
        for area in rows {
            page.control(area, Widget::Row, words::reset(), Command::ResetBindings(device));
            page.text(area.inset(22.0, 0.0), words::reset(), Type::BODY.ink(Ink::Accent));
        }
    }
    let help = match view.chosen {
        Some(Command::Set(setting)) => setting.words().1,
        Some(Command::Rebind(Device::Pad, _)) => words::rebind_pad_help(),
        Some(Command::Rebind(..)) => words::rebind_keys_help(),
        Some(Command::ResetBindings(_)) => words::reset_help(),
        _ => "",
    };
    rest.cut_top(12.0);
    let (help, kind): (Words, _) = match &screen.remark {
        Some(remark) => (remark.clone().into(), Type::SMALL.ink(Ink::Gold)),
        None => (help.into(), Type::SMALL),
    };
    page.paragraph(rest.cut_top(help_height - 12.0).inset(8.0, 0.0), help, kind.centred());
}

fn tabs(chosen: Tab, page: &mut Page, mut area: Area) {
    const PADDING: f32 = 22.0;
    let widths = Tab::ALL.map(|tab| page.width(tab.label(), Type::BODY));
    let room = area.size().x - PADDING * widths.len() as f32;
    let wanted = widths.iter().sum::<f32>();
    let share = (room / wanted).min(1.0);
    let spare = (room - wanted * share) / widths.len() as f32;
    for (tab, width) in Tab::ALL.into_iter().zip(widths) {
        let cell = area.cut_left(width * share + PADDING + spare);
        let is_chosen = tab == chosen;
        page.control(cell, Widget::Tab { is_chosen }, tab.label(), tab.into()).is_pointer_only = !is_chosen;
        let ink = if is_chosen { Ink::Text } else { Ink::Muted };
        page.text(cell, tab.label(), Type::BODY.scaled(share).ink(ink).centred());
    }
}

fn setting_row(page: &mut Page, area: Area, setting: Setting, settings: &mut Settings) {
    let label = setting.words().0;
    let field = setting.field(settings);
    let value: Words = match &field {
        Field::Slider(slider) => words::percent((*slider.value * 100.0).round()).into(),
        Field::Switch(is_on) => if **is_on { words::on() } else { words::off() }.into(),
        Field::Renderer(name) => name.to_string().into(),
        Field::Language(tag) => {
            Language::named(tag).map_or(words::language_of_system(), Language::name).into()
        }
    };
    page.control(area, Widget::Row, label, Command::Set(setting)).value = value.clone();
    let mut name = area.inset(22.0, 0.0);
    let mut right = name.cut_right(name.size().x * 0.52);
    page.text(name, label, Type::BODY);
    let kind = Type::BODY.ink(Ink::Accent);
    match field {
        Field::Slider(slider) => {
            page.text(right.cut_right(82.0), value, kind.right());
            right.cut_right(6.0);
            page.add(
                right.inset(6.0, 0.0).within(f32::INFINITY, 20.0),
                Widget::Slider(slider.share()),
                label,
            );
        }
        Field::Switch(is_on) => {
            page.text(right.cut_right(82.0), value, kind.right());
            right.cut_right(6.0);
            page.add(right.cut_right(68.0).within(56.0, 28.0), Widget::Switch(*is_on), label);
        }
        Field::Renderer(_) | Field::Language(_) => {
            let mut choice = right.cut_right(210.0);
            page.icon(choice.cut_left(16.0), Icon::Left, Ink::Muted);
            page.icon(choice.cut_right(16.0), Icon::Right, Ink::Muted);
            page.text(choice.inset(6.0, 0.0), value, kind.centred());
        }
    }
}

fn binding_row(view: &View, page: &mut Page, area: Area, device: Device, action: Action) {
    let controls = bindings(view.settings, device).controls(action);
    let names: Vec<_> = controls.iter().map(|control| view.devices.names.of(control)).collect();
    page.control(area, Widget::Row, action_name(action), Command::Rebind(device, action)).value =
        names.join(words::comma()).into();
    let mut name = area.inset(22.0, 0.0);
    let mut caps = name.cut_right(name.size().x * 0.62).within(f32::INFINITY, area.size().y - 12.0);
    page.text(name, action_name(action), Type::BODY);
    let height = caps.size().y.min(page.line(Type::SMALL) + 10.0);
    let most = caps.size().x / names.len() as f32 - 8.0;
    for name in names.into_iter().rev() {
        let width = (page.width(name, Type::SMALL) + 22.0).max(height + 4.0).min(most);
        chrome::keycap(page, caps.cut_right(width).within(width, height), name, Type::SMALL);
        caps.cut_right(8.0);
    }
}

fn ask_for_control(page: &mut Page, listening: Listening) {
    let heights = [page.line(Type::SPACED), page.line(Type::HEADING) + 16.0, 34.0, page.line(Type::SMALL)];
    let panel =
        page.canvas.inset(chrome::MARGIN, 0.0).within(page.roomy(480.0), heights.iter().sum::<f32>() + 72.0);
    page.add(panel, Widget::Panel, "");
    let [action, ask, wait, way_out] = panel.inset(32.0, 0.0).rows(heights);
    let (asking, cancel) = match listening.device {
        Device::Pad => (words::press_button(), words::cancel_by_pad()),
        _ => (words::press_key(), words::cancel_by_keys()),
    };
    page.text(action, action_name(listening.action), Type::SPACED.centred());
    page.text(ask, asking, Type::HEADING.centred());
    page.add(wait.within(260.0, 4.0), Widget::Bar(listening.seconds_left / Listening::SECONDS), "");
    page.text(way_out, cancel, Type::SMALL.centred());
}
