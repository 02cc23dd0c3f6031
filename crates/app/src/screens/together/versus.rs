//! The choice of a game and an arena.

use plinkton_campaign::Arena;
use plinkton_text as words;
use sim_core::World;
use sim_core::level::Game;

use super::seats::skill_name;
use crate::command::{Command, Reply};
use crate::input::{Hand, Intent};
use crate::screens::chrome::{self, Prompt};
use crate::screens::preview::{draw_miniature, miniature};
use crate::screens::{OpenScreen, View};
use crate::ui::{Hush, Ink, Page, Painter, Token, Type, Widget};

const GAP: f32 = 12.0;

pub(crate) struct Versus {
    game: Game,
    arenas: Vec<(Arena, World)>,
}

impl Versus {
    pub(crate) fn new(game: Game) -> Self {
        let arenas = Arena::all().filter_map(|arena| Some((arena, miniature(&arena.load(game).level)?)));
        Self { game, arenas: arenas.collect() }
    }
}

pub(super) fn title(game: Game) -> &'static str {
    if game == Game::Pockets { words::pockets() } else { words::last_cell() }
}

impl OpenScreen for Versus {
    fn lay_out(&self, view: &View, page: &mut Page) {
        let prompts = [Prompt::Choose, Prompt::Turn(words::versus_game()), Prompt::Back];
        let mut rest = chrome::footer(view, page, &prompts).narrowed(page.roomy(1000.0));
        let mut heading = chrome::header(page, &mut rest);
        let tabs = heading.cut_right(heading.size().x * 0.6).within(f32::INFINITY, page.roomy(48.0));
        page.text(heading, words::versus(), Type::HEADING);
        for ((index, &game), area) in Game::ALL.iter().enumerate().zip(tabs.grid(Game::ALL.len(), 1, GAP)) {
            page.control(
                area,
                Widget::Tab { is_chosen: game == self.game },
                title(game),
                Command::Section(index),
            );
            page.text(area.inset(12.0, 2.0), title(game), Type::BODY.centred());
        }
        let rule = if self.game == Game::Pockets { words::pockets_help() } else { words::last_cell_help() };
        let lines = if page.is_narrow() { 2.0 } else { 1.0 };
        page.paragraph(rest.cut_top(lines * page.line(Type::BODY)), rule, Type::BODY.scaled(0.9).centred());
        page.paragraph(
            rest.cut_top(lines * page.line(Type::SMALL) + 8.0),
            line_up(view, self.game),
            Type::SMALL.ink(Ink::Accent).centred(),
        );

        let rows = if page.is_narrow() { 3 } else { 2 };
        for ((arena, world), card) in
            self.arenas.iter().zip(rest.inset(0.0, 10.0).lines(self.arenas.len(), rows, GAP))
        {
            let level = world.level();
            let command = Command::Fight(*arena, self.game);
            page.control(
                card,
                Widget::Card { tint: Ink::Accent, is_chosen: false },
                view.say(&level.name),
                command,
            );
            page.preferred.get_or_insert(command);
            let mut inner = card.inset(10.0, 10.0);
            page.text(
                inner.cut_bottom(page.line(Type::SMALL) + 2.0),
                view.say(&level.style.description),
                Type::SMALL.scaled(0.9).centred(),
            );
            page.text(
                inner.cut_bottom(page.line(Type::BODY) + 2.0),
                view.say(&level.name),
                Type::BODY.centred(),
            );
            page.add(
                inner.narrowed(inner.size().y * 1.72),
                Widget::Token(Token::Tank(level.style.palette)),
                "",
            );
        }
    }

    fn follow(&mut self, intent: Intent, _: &View, _: &Page) -> Option<Reply> {
        let Intent::Turn(steps) = intent else { return None };
        Some(Reply::Choose(Command::Section(
            (self.game as isize + steps).rem_euclid(Game::ALL.len() as isize) as usize,
        )))
    }

    fn choose(&mut self, command: Command, _: &View, _: &Page) -> Option<Reply> {
        let Command::Section(index) = command else { return None };
        *self = Self::new(*Game::ALL.get(index)?);
        Some(Reply::Sound(audio_api::Sound::MenuMove))
    }

    fn hush(&self) -> Hush {
        Hush { dimming: 0.5, clearing: 1.0 }
    }

    fn draw_pictures(&self, _: &View, page: &Page, painter: &mut Painter<'_>) {
        for ((_, world), area) in self.arenas.iter().zip(page.tanks()) {
            draw_miniature(world, area, 1.0, painter);
        }
    }
}

/// Who plays whom, with the bots that would fill the seats.
fn line_up(view: &View, game: Game) -> String {
    let hands = view.party.hands(Some(game));
    let name = |seat: usize| {
        Some(match hands[seat]? {
            Hand::Bot(skill) => words::bot_of_skill(skill_name(skill)),
            Hand::Anyone | Hand::Person => words::player_number(seat + 1),
        })
    };
    let seats = || 0..hands.len();
    let side = |side: usize| {
        seats().filter(|&seat| game.side(seat) == side).filter_map(name).reduce(words::and_also)
    };
    seats().filter_map(side).reduce(words::against).unwrap_or_default()
}
