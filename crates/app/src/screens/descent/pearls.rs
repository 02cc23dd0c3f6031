//! The choice of a mutation, after a room.

use audio_api::Cue;
use plinkton_scene::Art;
use plinkton_text as words;
use sim_core::Command::{Pass, Pick};
use sim_core::{Descent, Pearl, World};

use super::tanks::Tanks;
use super::{between, parts};
use crate::command::{Command, Reply};
use crate::input::Intent;
use crate::play::Demo;
use crate::screens::{OpenScreen, View};
use crate::ui::{Area, Hush, Icon, Ink, Page, Painter, Type, Widget};

pub(crate) struct Pearls {
    tanks: Tanks,
}

impl Pearls {
    pub(crate) fn new(art: &Art, world: &World) -> Self {
        let palette = world.level().style.palette;
        let demo = |pearl: &Pearl| Demo::of_mutation(art, pearl.mutation, pearl.rank, palette);
        Self { tanks: Tanks::new(offered(world).iter().map(demo)) }
    }
}

fn offered(world: &World) -> &[Pearl] {
    world.descent().map_or(&[], Descent::pearls)
}

/// The control with the focus, which at first is the first pearl that can be afforded.
fn focus(view: &View, world: &World) -> Command {
    let first = offered(world).iter().position(|pearl| world.can_afford(pearl));
    view.chosen.unwrap_or(Command::Decide(first.map_or(Pass, |index| Pick(index as u8))))
}

fn index(command: Command) -> Option<usize> {
    if let Command::Decide(Pick(index)) = command { Some(index.into()) } else { None }
}

impl OpenScreen for Pearls {
    fn lay_out(&self, view: &View, page: &mut Page) {
        let Some(world) = view.world() else { return };
        let pearls = offered(world);
        let cleared = words::room_cleared(view.say(&world.level().name));
        let mut rest = between::frame(view, page, cleared, words::choose_pearl());
        let strip = rest.cut_bottom(page.roomy(76.0));
        rest.cut_bottom(8.0);
        let cards = between::cards(page, rest, pearls.len(), [page.roomy(380.0), page.roomy(440.0)]);
        for ((index, pearl), area) in (0..).zip(pearls).zip(cards) {
            card(page, area, world, pearl, Command::Decide(Pick(index)));
        }

        let focus = focus(view, world);
        let eyed = index(focus).and_then(|index| pearls.get(index)).filter(|pearl| world.can_afford(pearl));
        let middle = between::player_strip(page, strip, world, eyed.map_or(0.0, |pearl| pearl.price));
        page.button(middle.within(page.roomy(200.0), page.roomy(48.0)), words::pass(), Command::Decide(Pass));
        page.preferred = Some(focus);
    }

    fn follow(&mut self, intent: Intent, view: &View, _: &Page) -> Option<Reply> {
        between::follow(intent, view)
    }

    fn choose(&mut self, command: Command, view: &View, _: &Page) -> Option<Reply> {
        let world = view.world()?;
        (!world.can_afford(offered(world).get(index(command)?)?)).then_some(Reply::Nothing)
    }

    fn advance(&mut self, seconds: f32, view: &View) {
        self.tanks.advance(seconds, view.world().and_then(|world| index(focus(view, world))), view);
    }

    fn cue(&mut self) -> Option<Cue> {
        self.tanks.cue()
    }

    fn hush(&self) -> Hush {
        Hush { dimming: 0.5, clearing: 1.0 }
    }

    fn draw_over(&self, page: &Page, painter: &mut Painter<'_>) {
        self.tanks.draw(page, painter);
    }
}

fn card(page: &mut Page, area: Area, world: &World, pearl: &Pearl, command: Command) {
    let mutation = pearl.mutation;
    let is_affordable = world.can_afford(pearl);
    let least = world.player().map_or(0.0, |player| player.sizes().low);
    let mass = least + world.purse();
    let (price, ink) = match pearl.price {
        price if !is_affordable => (words::too_light((least + price - mass).ceil() as u32), Ink::Bad),
        price if price > 0.0 => (words::price(parts::whole(price), parts::whole(mass - price)), Ink::Gold),
        _ => (words::free().to_owned(), Ink::Good),
    };
    let tint = if is_affordable { Ink::Family(mutation.family()) } else { Ink::Muted };
    page.control(area, Widget::Card { tint, is_chosen: false }, parts::title(mutation), command).value =
        price.clone().into();

    let body = Type::BODY.scaled(0.86);
    let [plate, _, text, rank, _, mut cost] =
        parts::tank(page, area, world.level().style.palette, words::demonstration()).rows([
            page.line(Type::LARGE) + page.line(Type::SMALL) + 6.0,
            4.0,
            page.line(body) * if pearl.rank > 1 { 2.2 } else { 3.1 },
            if pearl.rank > 1 { page.line(body) } else { 0.0 },
            4.0,
            page.line(Type::BODY) + 4.0,
        ]);
    parts::name_plate(page, plate, mutation, pearl.rank);
    if pearl.rank > 1 {
        page.paragraph(text, parts::text(mutation), body.ink(Ink::Muted));
        page.text(rank, parts::second_rank(mutation), body);
    } else {
        page.paragraph(text, parts::text(mutation), body);
    }
    if !is_affordable {
        page.icon(cost.cut_left(18.0), Icon::Lock, ink);
        cost.cut_left(10.0);
    }
    page.text(cost, price, body.ink(ink));
}
