//! One level of the library in full: its picture, medals and bests, or its errors.

use plinkton_editor::Subject;
use plinkton_formats::pack::{Entry, Kind, Pack, Version};
use plinkton_formats::printable;
use plinkton_text as words;

use super::Question;
use crate::command::{Act, Command, Reply};
use crate::library::{Details, Job};
use crate::screens::chrome::{self, Prompt};
use crate::screens::preview::{self, Preview};
use crate::screens::{Backdrop, OpenScreen, View};
use crate::ui::{Area, Hush, Ink, Page, Painter, Type, Widget};

const WIDTH: f32 = 1140.0;
const PADDING: f32 = 24.0;
const GAP: f32 = 12.0;
/// More would have to be set too small to read.
const MOST_ERRORS: usize = 4;

pub(crate) struct LevelPage {
    /// `PACK/STEM`.
    name: String,
    preview: Preview<Version>,
}

impl LevelPage {
    pub(crate) fn new(name: String) -> Self {
        Self { name, preview: Preview::default() }
    }

    fn entry<'a>(&self, view: &View<'a>) -> Option<&'a Entry> {
        view.catalog.level(&self.name).map(|(_, level)| level)
    }
}

impl OpenScreen for LevelPage {
    fn lay_out(&self, view: &View, page: &mut Page) {
        let mut rest = chrome::footer(view, page, &[Prompt::Choose, Prompt::Back]).narrowed(WIDTH);
        let top = chrome::header(page, &mut rest);
        let Some((pack, level)) = view.catalog.level(&self.name) else { return };
        let details = view.catalog.details(level);
        let byline = super::byline(details.map_or("", |details| details.author_or(&pack.about.author)));
        let phrasebook = &pack.about.phrasebook;
        let name = details.map_or(level.stem(), |details| phrasebook.say(&details.title));
        let facts = [view.catalog.title(pack), &byline];
        let facts: Vec<_> = facts.into_iter().filter(|fact| !fact.is_empty() && *fact != name).collect();
        let [over, title] = top.inset(0.0, 2.0).rows([page.line(Type::SPACED), page.line(Type::HEADING)]);
        page.text(over, facts.join(words::and()), Type::SPACED);
        page.text(title, name.to_owned(), Type::HEADING);

        // A message of one line stays below the buttons.
        rest.cut_bottom(PADDING);
        let panel = rest.inset(0.0, GAP).within(f32::INFINITY, if page.is_narrow() { 820.0 } else { 560.0 });
        page.add(panel, Widget::Panel, "");
        let mut inner = panel.inset(PADDING, PADDING);
        lay_out_buttons(page, inner.cut_bottom(page.roomy(52.0)), &buttons(pack, details.is_some()));
        inner.cut_bottom(PADDING);
        match view.catalog.glimpse(level) {
            Some(Ok(details)) => {
                lay_out_details(view, page, inner, level, details, phrasebook.say(&details.description))
            }
            Some(Err(errors)) => lay_out_errors(page, inner, level, errors),
            None => {}
        }
    }

    fn choose(&mut self, command: Command, view: &View, _: &Page) -> Option<Reply> {
        let level = self.entry(view)?;
        let title = view.catalog.details(level).map_or(level.stem(), |details| &details.title);
        let act = match command {
            Command::PlayLevel => Act::Ask(Job::Open(level.name.clone())),

            Command::Edit => Act::Edit(Subject::File(level.file.clone())),
            Command::Share => Act::ShareLevel(level.file.clone()),
            Command::Remove => Act::Question(Question::to_remove(level, title).into()),
            Command::Close => return Some(Reply::Do(Command::Back)),
            _ => return None,
        };
        Some(act.into())
    }

    fn advance(&mut self, seconds: f32, view: &View) {
        self.preview.advance_in_library(self.entry(view), seconds, view);
    }

    fn hush(&self) -> Hush {
        super::HUSH
    }

    fn backdrop(&self) -> Option<&dyn Backdrop> {
        Some(&super::Water)
    }

    fn shown_levels<'a>(&self, view: &View<'a>, _: &Page) -> Vec<&'a Entry> {
        self.entry(view).into_iter().collect()
    }

    fn draw_pictures(&self, view: &View, page: &Page, painter: &mut Painter<'_>) {
        let world = self.entry(view).and_then(|level| self.preview.world_of(level, view));
        if let Some((world, area)) = world.zip(page.tanks().next()) {
            preview::draw_miniature(world, area, 1.0, painter);
        }
    }
}

fn buttons(pack: &Pack, can_play: bool) -> Vec<(&'static str, Command)> {
    let mut buttons = if can_play {
        vec![(words::play(), Command::PlayLevel), (words::share(), Command::Share)]
    } else {
        vec![(words::close(), Command::Close)]
    };
    // An installed pack stays as its author made it, or goes whole.
    buttons.insert(
        1,
        (if pack.kind == Kind::Installed { words::edit_copy() } else { words::edit() }, Command::Edit),
    );
    buttons.extend((pack.kind != Kind::Installed).then(|| (words::remove(), Command::Remove)));
    buttons
}

fn lay_out_buttons(page: &mut Page, row: Area, buttons: &[(&'static str, Command)]) {
    let cells = row.narrowed(page.roomy(240.0) * buttons.len() as f32).grid(buttons.len(), 1, GAP);
    for (&(label, command), area) in buttons.iter().zip(cells) {
        let widget = if command == Command::PlayLevel { Widget::MainButton } else { Widget::Button };
        page.control(area, widget, label, command);
        page.text(area.inset(16.0, 2.0), label, Type::BODY.centred());
    }
}

fn lay_out_details(
    view: &View,
    page: &mut Page,
    mut area: Area,
    level: &Entry,
    details: &Details,
    told: &str,
) {
    let line = page.line(Type::SMALL);
    let about = Type::SMALL.ink(Ink::Text);
    let width = if page.is_narrow() { area.size().x } else { area.size().x * 0.36 };
    let room = glam::vec2(width, line * if page.is_narrow() { 2.0 } else { 6.0 });
    let description_height = match told {
        "" => 0.0,
        description => page.paragraph_size(room, description, about).y + GAP,
    };
    let heights = [description_height, GAP, 3.0 * (line + GAP), GAP, 2.0 * line + 8.0];
    let side = if page.is_narrow() {
        area.cut_bottom(heights.iter().sum::<f32>().min(area.size().y * 0.7))
    } else {
        let side = area.cut_right(width);
        area.cut_right(PADDING);
        side
    };
    super::porthole(
        view,
        page,
        area.within(area.size().y * 16.0 / 9.0, area.size().x * 9.0 / 16.0),
        Some(level),
    );

    let [description, _, medals, _, bests] = side.rows(heights);
    let progress = view.progress.pack_level(&details.version);
    page.paragraph(description, told.to_owned(), about);
    chrome::medal_goals(page, medals, progress.medals, details.par);
    if !chrome::bests(page, bests, progress.bests) {
        let old = view.progress.old_best(&details.version);
        let note =
            old.map_or(words::not_finished().into(), |old| words::old_best_help(chrome::best_score(old)));
        page.paragraph(bests, note, Type::SMALL.ink(Ink::Accent));
    }
}

fn lay_out_errors(page: &mut Page, mut area: Area, level: &Entry, errors: &[String]) {
    let file = printable(&level.file.to_string_lossy());
    page.paragraph(area.cut_bottom(3.0 * page.line(Type::SMALL)), file, Type::SMALL.centred());
    page.text(
        area.cut_top(page.line(Type::LARGE) + GAP),
        words::cannot_be_played(),
        Type::LARGE.ink(Ink::Bad),
    );
    let more = (errors.len() > MOST_ERRORS).then(words::more_errors);
    let lines: Vec<_> = errors.iter().take(MOST_ERRORS).map(String::as_str).chain(more).collect();
    let kind = Type::BODY.scaled(0.9);
    let text = lines.join("\n\n");
    let height = page.paragraph_size(area.size(), &text, kind).y;
    page.paragraph(area.cut_top(area.size().y.min(height + GAP)), text, kind);
}
