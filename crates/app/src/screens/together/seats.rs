//! The four seats: who is in each, and what to play.

use plinkton_formats::Action;
use plinkton_pilot::Skill;
use plinkton_text as words;
use sim_core::limits::MAX_PLAYERS;

use crate::Screen;
use crate::command::{Command, Reply};
use crate::input::{Controller, Occupant};
use crate::screens::chrome::{self, Prompt};
use crate::screens::{OpenScreen, View};
use crate::ui::{Area, Ink, Page, Token, Type, Widget};

const GAP: f32 = 14.0;

pub(crate) struct Together;

impl OpenScreen for Together {
    fn lay_out(&self, view: &View, page: &mut Page) {
        let mut rest =
            chrome::footer(view, page, &[Prompt::Choose, Prompt::Back]).narrowed(page.roomy(1000.0));
        let heading = chrome::header(page, &mut rest);
        page.text(heading, words::together(), Type::HEADING);
        let lines = if page.is_narrow() { 2 } else { 1 };
        let [seats, _, help, _, ways] = rest.rows([
            lines as f32 * page.roomy(if page.is_narrow() { 270.0 } else { 300.0 }),
            GAP,
            lines as f32 * page.line(Type::BODY),
            2.0 * GAP,
            lines as f32 * page.roomy(54.0),
        ]);

        let buttons = if view.mode.run().is_some() {
            vec![(words::done(), Command::Close)]
        } else {
            vec![
                (words::levels(), Command::Open(Screen::Map)),
                (words::descent(), Command::Open(Screen::Descent)),
                (words::endless(), Command::Endless),
                (words::library(), Command::Open(Screen::Library)),
                (words::versus(), Command::Open(Screen::Versus)),
            ]
        };
        let row = ways.narrowed(page.roomy(260.0) * buttons.len() as f32).lines(buttons.len(), lines, GAP);
        for ((label, command), area) in buttons.into_iter().zip(row) {
            page.button(area, label, command);
        }
        for (seat, area) in seats.lines(MAX_PLAYERS, lines, GAP).enumerate() {
            lay_out_seat(view, page, area, seat);
        }
        let [left, right] = [Controller::LeftKeys, Controller::RightKeys].map(|half| dash_key(view, half));
        if view.party.has_room() {
            page.paragraph(help, words::join_help(left, right), Type::BODY.scaled(0.9).centred());
        }
    }

    fn choose(&mut self, command: Command, _: &View, _: &Page) -> Option<Reply> {
        (command == Command::Close).then_some(Reply::Do(Command::Back))
    }
}

fn lay_out_seat(view: &View, page: &mut Page, mut card: Area, seat: usize) {
    let occupant = view.party.seats[seat].as_ref();
    let button = card.cut_bottom(page.roomy(40.0));
    card.cut_bottom(8.0);
    let (name, detail, change) = match occupant {
        None => (words::press_to_join(), String::new(), words::add_bot()),
        Some(Occupant::Bot(Skill::Expert)) => {
            (words::bot(), skill_name(Skill::Expert).into(), words::remove_bot())
        }
        Some(&Occupant::Bot(skill)) => (words::bot(), skill_name(skill).into(), words::change_bot()),
        Some(Occupant::Person { is_unplugged: true, .. }) => {
            (words::unplugged(), words::unplugged_help().into(), words::leave_seat())
        }
        Some(&Occupant::Person { controller, .. }) => {
            let (name, detail) = describe(view, controller);
            (name, detail, words::leave_seat())
        }
    };
    let number = words::player_number(seat + 1);
    let look = Widget::Card {
        tint: if occupant.is_some() { Ink::Seat(seat) } else { Ink::Muted },
        is_chosen: occupant.is_some(),
    };
    if occupant.is_none() && view.party.seat_of(Controller::Mouse).is_none() {
        page.control(card, look, number.clone(), Command::Sit(seat)).is_pointer_only = true;
    } else {
        page.add(card, look, number.clone()).value = name.into();
    }
    let [top, picture, _, first, second] = card.inset(10.0, 10.0).rows([
        page.line(Type::SPACED),
        120.0,
        12.0,
        page.line(Type::BODY),
        page.line(Type::SMALL),
    ]);
    page.text(top, number, Type::SPACED.ink(Ink::Seat(seat)).centred());
    let token = if occupant.is_some() { Token::Seat(seat) } else { Token::Socket { is_locked: false } };
    page.add(picture.inset(0.0, 4.0), Widget::Token(token), "");
    page.text(first, name, Type::BODY.ink(if occupant.is_some() { Ink::Text } else { Ink::Muted }).centred());
    page.text(second, detail, Type::SMALL.centred());
    page.control(button, Widget::Button, words::seat_button(change, seat + 1), Command::ChangeSeat(seat));
    page.text(button.inset(16.0, 2.0), change, Type::SMALL.ink(Ink::Text).centred());
}

pub(super) fn skill_name(skill: Skill) -> &'static str {
    let key = match skill {
        Skill::Novice => "novice",
        Skill::Expert => "expert",
        _ => "steady",
    };
    words::bot_skill(key).unwrap_or_default()
}

/// What it is called, and how it swims and dashes.
fn describe(view: &View, controller: Controller) -> (&'static str, String) {
    let keys = |swim: &str| words::half_of_keyboard(swim, dash_key(view, controller));
    match controller {
        Controller::Mouse => (words::mouse(), words::mouse_help().into()),
        Controller::Pad(_) => {
            let dash = view.devices.names.first(&view.settings.pad, Action::Dash);
            (words::gamepad(), words::half_of_keyboard(words::left_stick(), dash))
        }
        Controller::RightKeys => (words::right_keys(), keys(words::arrow_keys())),
        Controller::LeftKeys => {
            let ways = [Action::Up, Action::Left, Action::Down, Action::Right];
            (
                words::left_keys(),
                keys(
                    &ways
                        .map(|way| view.devices.names.of(Controller::left_key(way, view.settings)))
                        .join(" "),
                ),
            )
        }
    }
}

fn dash_key<'a>(view: &View<'a>, half: Controller) -> &'a str {
    view.devices.names.of(if half == Controller::RightKeys {
        "Enter"
    } else {
        Controller::left_key(Action::Dash, view.settings)
    })
}
