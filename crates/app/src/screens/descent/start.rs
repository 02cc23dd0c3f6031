//! Where a Descent is begun or continued.

use audio_api::Mix;
use plinkton_campaign::{Law, Plan, Species};
use plinkton_scene::{Art, Colors};
use plinkton_text as words;
use sim_core::Mutation;

use super::parts;
use crate::Screen;
use crate::command::{Command, Reply};
use crate::play::Course;
use crate::screens::chrome::{self, Prompt};
use crate::screens::{Backdrop, OpenScreen, View, trench};
use crate::ui::{Area, Hush, Icon, Ink, Page, Painter, Token, Type, Widget};
use crate::unlocks::Unlock;

const GAP: f32 = 12.0;
/// The view sinks by this much of a depth for each Pressure, and closes on that at this rate a second.
const DEPTH_OF_PRESSURE: f32 = 0.6;
const SINKING_RATE: f32 = 5.0;

pub(crate) struct Start {
    species: Species,
    pressure: u8,
    depth: f32,
}

impl Start {
    /// With what was chosen last.
    pub(crate) fn new(last: Course) -> Self {
        let (species, pressure) = match last {
            Course::Chosen(species, pressure) => (species, pressure),
            Course::Daily(_) => Default::default(),
        };
        Self { species, pressure, depth: DEPTH_OF_PRESSURE * f32::from(pressure) }
    }

    fn species_card(&self, view: &View, page: &mut Page, area: Area, species: Species) {
        let unlock = Unlock::Species(species);
        let is_open = unlock.is_open(view.progress);
        let is_chosen = species == self.species;
        let tint = if is_open { Ink::Accent } else { Ink::Muted };
        page.control(area, Widget::Card { tint, is_chosen }, unlock.title(), Command::Species(species))
            .value = state(is_open, is_chosen).into();
        let [portrait, name, text] =
            area.inset(12.0, 8.0).rows([76.0, page.line(Type::BODY) + 2.0, 3.1 * page.line(Type::SMALL)]);
        page.text(
            name,
            unlock.title(),
            Type::BODY.ink(if is_open { Ink::Text } else { Ink::Muted }).centred(),
        );
        if !is_open {
            parts::socket(page, portrait.inset(0.0, 6.0), true);
            page.paragraph(text, unlock.help(view.progress), Type::SMALL.centred());
            return;
        }
        let side = portrait.size().y;
        let organ = if species.mutation().is_some() { 0.55 * side } else { 0.0 };
        let mut row = portrait.narrowed(side + organ);
        let size = match species {
            Species::Tuba => 0.92,
            Species::Fife => 0.42,
            Species::Duet => 0.52,
            _ => 0.68,
        };
        page.add(row.cut_left(side), Widget::Token(Token::Cell(size)), "");
        if let Some(mutation) = species.mutation() {
            parts::emblem(page, row, mutation, 1);
        }
        page.paragraph(text, words::species_text(species.name()).unwrap_or_default(), Type::SMALL.centred());
    }

    /// Every law up to the chosen one holds, and is ticked.
    fn pressure_card(&self, view: &View, page: &mut Page, area: Area, pressure: u8) {
        let unlock = Unlock::Pressure(pressure);
        let is_open = unlock.is_open(view.progress);
        let is_chosen = pressure == self.pressure;
        let holds = (1..=self.pressure).contains(&pressure);
        let tint = if is_open { Ink::Gold } else { Ink::Muted };
        page.control(area, Widget::Card { tint, is_chosen }, unlock.title(), Command::Pressure(pressure))
            .value = state(is_open, is_chosen).into();
        let small = Type::SMALL.scaled(0.92);
        let [mut name, text] =
            area.inset(14.0, 6.0).rows([page.line(Type::SMALL) + 4.0, 3.05 * page.line(small)]);
        let sign = name.cut_right(16.0);
        name.cut_right(4.0);
        if !is_open {
            page.icon(sign, Icon::Lock, Ink::Muted);
        } else if holds {
            page.icon(sign, Icon::Check, Ink::Gold);
        }
        page.text(name, unlock.title(), Type::SMALL.ink(if is_open { Ink::Text } else { Ink::Muted }));
        let law = pressure.checked_sub(1).map(|index| Law::PRESSURES[usize::from(index)]);
        page.paragraph(
            text,
            law.map_or(words::no_law(), law_text),
            small.ink(if holds { Ink::Text } else { Ink::Muted }),
        );
    }

    fn ways_in(&self, view: &View, page: &mut Page, row: Area) {
        let course = Course::Chosen(self.species, self.pressure);
        let descend = (
            words::descend(),
            record(view, course).unwrap_or_else(|| course.title()),
            Command::Descend(course),
        );
        let saved = view
            .saved
            .map(|saved| (words::continue_run(), parts::standing_of_saved(view, saved), Command::Continue));
        let ways: Vec<_> = saved.into_iter().chain([descend]).collect();
        page.preferred = Some(ways[0].2);
        let areas = row.narrowed(page.roomy(400.0) * ways.len() as f32).grid(ways.len(), 1, GAP);
        for ((label, detail, command), area) in ways.into_iter().zip(areas) {
            let widget = if page.preferred == Some(command) { Widget::MainButton } else { Widget::Button };
            chrome::detailed_button(page, area, widget, label, detail, command);
        }
    }
}

fn state(is_open: bool, is_chosen: bool) -> &'static str {
    match (is_open, is_chosen) {
        (false, _) => words::locked(),
        (true, true) => words::chosen(),
        (true, false) => "",
    }
}

fn law_text(law: Law) -> &'static str {
    words::law_text(law.name()).unwrap_or_default()
}

/// The best that has been done on a course, if it has been tried.
fn record(view: &View, course: Course) -> Option<String> {
    let record = course.record(view.progress);
    match record.bests.score().filter(|_| record.won) {
        Some(best) => Some(words::won_with(chrome::best_score(best))),
        None => (record.room > 1).then(|| words::furthest_room(record.room)),
    }
}

impl OpenScreen for Start {
    fn lay_out(&self, view: &View, page: &mut Page) {
        let mut rest =
            chrome::footer(view, page, &[Prompt::Choose, Prompt::Back]).narrowed(page.roomy(1040.0));
        let [heading, gist] =
            chrome::header(page, &mut rest).rows([page.line(Type::HEADING), page.line(Type::SMALL)]);
        page.text(heading, words::the_descent(), Type::HEADING);
        page.text(gist, words::descent_gist(), Type::SMALL.ink(Ink::Accent));

        let columns = if page.is_narrow() { 3 } else { 6 };
        let button = page.line(Type::BODY) + page.line(Type::SMALL) + 24.0;
        let [species, _, pressures, _, main, _, others] = rest.inset(0.0, 4.0).rows([
            page.roomy(190.0),
            GAP + 4.0,
            (6 / columns) as f32 * (page.roomy(100.0) + GAP) - GAP,
            2.0 * GAP,
            button + 8.0,
            GAP + 4.0,
            button,
        ]);
        for (&species, area) in Species::ALL.iter().zip(species.grid(Species::ALL.len(), 1, GAP)) {
            self.species_card(view, page, area, species);
        }
        for (pressure, area) in (0..=Course::TOP_PRESSURE).zip(pressures.grid(columns, 6 / columns, GAP)) {
            self.pressure_card(view, page, area, pressure);
        }
        self.ways_in(view, page, main);

        let daily = Course::Daily(view.today);
        let plan = Plan::daily(view.today);
        let law = plan.laws().map(|law| law_text(law).to_owned());
        let today: Vec<_> = law.chain(record(view, daily).filter(|_| !page.is_narrow())).collect();
        let found = Mutation::ALL.iter().filter(|mutation| view.progress.has_found(mutation.name())).count();
        let mut others = others.narrowed(page.roomy(800.0));
        let collection = others.cut_right(others.size().x * 0.33);
        others.cut_right(GAP);
        chrome::detailed_button(
            page,
            others,
            Widget::Button,
            words::daily_descent(),
            today.join(words::and()),
            Command::Descend(daily),
        );
        let count = words::found_of(found, Mutation::ALL.len());
        chrome::detailed_button(
            page,
            collection,
            Widget::Button,
            words::collection(),
            count,
            Command::Open(Screen::Collection),
        );
    }

    fn choose(&mut self, command: Command, view: &View, _: &Page) -> Option<Reply> {
        match command {
            Command::Species(species) if Unlock::Species(species).is_open(view.progress) => {
                self.species = species
            }
            Command::Pressure(pressure) if Unlock::Pressure(pressure).is_open(view.progress) => {
                self.pressure = pressure
            }
            Command::Pressure(_) => return Some(Reply::Notify(words::pressure_help())),
            _ => return None,
        }
        Some(Reply::Nothing)
    }

    fn advance(&mut self, seconds: f32, view: &View) {
        let share = if view.settings.reduced_motion { 1.0 } else { 1.0 - (-SINKING_RATE * seconds).exp() };
        self.depth += (DEPTH_OF_PRESSURE * f32::from(self.pressure) - self.depth) * share;
    }

    fn hush(&self) -> Hush {
        Hush { dimming: 0.15, clearing: 0.0 }
    }

    fn backdrop(&self) -> Option<&dyn Backdrop> {
        Some(self)
    }
}

impl Backdrop for Start {
    fn colors(&self) -> Colors {
        trench::colors(self.depth)
    }

    fn mix(&self) -> Mix {
        Mix::default()
    }

    fn draw_behind(&self, art: &Art, page: &Page, painter: &mut Painter<'_>) {
        trench::draw(art, page.canvas.size(), self.depth, painter);
    }
}
