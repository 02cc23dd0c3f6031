//! The choice of the next room.

use audio_api::Mix;
use plinkton_campaign::RoomKind;
use plinkton_scene::{Art, Colors};
use plinkton_text as words;
use sim_core::Command::Enter;
use sim_core::Descent;
use sim_core::level::{Reward, Room};

use super::tanks::Tanks;
use super::{between, parts};
use crate::command::{Command, Reply};
use crate::input::Intent;
use crate::play::{Demo, Show};
use crate::screens::{Backdrop, OpenScreen, View, trench};
use crate::ui::{Area, Hush, Icon, Ink, Page, Painter, Token, Type, Widget, ease};

/// The view sinks by this much of a depth for each room, in so many seconds.
const SINKING: f32 = 0.25;
const SINKING_SECONDS: f32 = 2.0;

pub(crate) struct Doors {
    tanks: Tanks,
    /// The run's own music goes on.
    mix: Mix,
    /// In depths from the surface: where the view is, and where it comes to rest.
    depth: f32,
    goal: f32,
    seconds: f32,
}

impl Doors {
    pub(crate) fn new(art: &Art, Show { world, scene, .. }: &Show) -> Self {
        let doors = world.descent().map_or(&[][..], Descent::doors);
        let goal = world.descent().map_or(0.0, |descent| {
            let rooms = descent.rooms().rev().take_while(|room| !room.has_boss()).count();
            (depth_ahead(descent) - 1) as f32 + (rooms.min(3) as f32 - 2.0) * SINKING / 2.0
        });
        let tanks = Tanks::new(doors.iter().map(|room| Demo::of_room(art, room, world)));
        Self { tanks, mix: scene.mix(world), depth: goal - SINKING, goal, seconds: 0.0 }
    }
}

fn depth_ahead(descent: &Descent) -> u32 {
    descent.depth() + u32::from(descent.room().has_boss())
}

impl OpenScreen for Doors {
    fn lay_out(&self, view: &View, page: &mut Page) {
        let Some((world, descent)) = view.world().and_then(|world| Some((world, world.descent()?))) else {
            return;
        };
        let doors = descent.doors();
        let step = descent.room().step;
        let heading = match doors {
            [only] if only.has_boss() => words::boss_ahead(),
            [_] => words::one_door(),
            _ => words::choose_door(),
        };
        let place = words::place_in_run(depth_ahead(descent), step + 1, descent.steps());
        let mut rest = between::frame(view, page, place, heading);
        parts::route(page, rest.cut_top(28.0).narrowed(620.0), descent, step);
        let strip = rest.cut_bottom(page.roomy(76.0));
        let cards =
            between::cards(page, rest.inset(0.0, 10.0), doors.len(), [page.roomy(440.0), page.roomy(440.0)]);
        for ((index, room), area) in (0..).zip(doors).zip(cards) {
            card(view, page, area, room, room.step == descent.steps(), Command::Decide(Enter(index)));
        }
        between::player_strip(page, strip, world, 0.0);
    }

    fn follow(&mut self, intent: Intent, view: &View, _: &Page) -> Option<Reply> {
        between::follow(intent, view)
    }

    fn advance(&mut self, seconds: f32, view: &View) {
        self.seconds += seconds;
        let sunk = if view.settings.reduced_motion { 1.0 } else { ease(self.seconds / SINKING_SECONDS) };
        self.depth = self.goal - SINKING * (1.0 - sunk);
        self.tanks.advance(seconds, None, view);
    }

    fn hush(&self) -> Hush {
        Hush { dimming: 0.2, clearing: 0.0 }
    }

    fn backdrop(&self) -> Option<&dyn Backdrop> {
        Some(self)
    }

    fn draw_over(&self, page: &Page, painter: &mut Painter<'_>) {
        self.tanks.draw(page, painter);
    }
}

impl Backdrop for Doors {
    fn colors(&self) -> Colors {
        trench::colors(self.depth)
    }

    fn mix(&self) -> Mix {
        self.mix
    }

    fn draw_behind(&self, art: &Art, page: &Page, painter: &mut Painter<'_>) {
        trench::draw(art, page.canvas.size(), self.depth, painter);
    }
}

fn card(view: &View, page: &mut Page, area: Area, room: &Room, is_last: bool, command: Command) {
    let level = &room.level;
    let (kind, tint) = match RoomKind::of(room) {
        RoomKind::Boss => (words::boss(), Ink::Bad),
        RoomKind::Feast => (words::room_feast(), Ink::Good),
        RoomKind::Storm => (words::room_storm(), Ink::Accent),
        _ => (words::room_hunt(), Ink::Gold),
    };
    let (reward, picture) = reward(room, is_last);
    page.control(area, Widget::Card { tint, is_chosen: false }, view.say(&level.name), command).value =
        reward.clone().into();
    let body = Type::BODY.scaled(0.86);
    let lines = if page.is_narrow() { 2.1 } else { 1.3 };
    let [name, kind_line, text, _, mut prize] =
        parts::tank(page, area, level.style.palette, words::glimpse()).rows([
            page.line(Type::LARGE),
            page.line(Type::SMALL) + 2.0,
            lines * page.line(body),
            4.0,
            page.line(Type::BODY) + 8.0,
        ]);
    page.text(name, view.say(&level.name), Type::LARGE);
    page.text(kind_line, kind, Type::SMALL.ink(tint));
    page.paragraph(text, view.say(&level.style.description), body.ink(Ink::Muted));
    let side = prize.size().y.min(28.0);
    page.add(prize.cut_left(side).within(side, side), picture, "");
    prize.cut_left(10.0);
    page.text(prize, reward, body);
}

fn reward(room: &Room, is_last: bool) -> (String, Widget) {
    let pearl = |ink| Widget::Token(Token::Pearl(ink));
    match room.reward {
        _ if is_last => (words::reward_last().into(), Widget::Icon(Icon::Star, Ink::Gold)),
        Reward::Mass => (words::reward_mass().into(), Widget::Token(Token::Cell(0.9))),
        Reward::Ranks => (words::reward_ranks().into(), Widget::Icon(Icon::Plus, Ink::Gold)),
        Reward::Family(family) => {
            let [title, gist] = [words::family_title, words::family_gist]
                .map(|words| words(family.name()).unwrap_or_default());
            (words::reward_family(title, gist), pearl(Ink::Family(family)))
        }
        _ if room.price == 0.0 => (words::reward_free().into(), pearl(Ink::Text)),
        _ => (words::reward_pearls().into(), pearl(Ink::Text)),
    }
}
