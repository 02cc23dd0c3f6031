//! A pack: a tile for each of its levels.

use plinkton_formats::pack::{About, Entry, Kind, Pack, Version};
use plinkton_formats::printable;
use plinkton_text as words;

use super::Question;
use super::sheet::{Anchor, Heading, Sheet, Tile};
use crate::command::{Act, Command, Reply};
use crate::dialog::{FileDialog, Purpose};
use crate::input::Intent;
use crate::screens::preview::Preview;
use crate::screens::{Backdrop, OpenScreen, View};
use crate::ui::{Hush, Ink, Page, Painter, Type};

/// What the player's own pack is suggested to be shared as, since `mine` means nothing to a friend.
const OWN_ZIP: &str = "my-levels";

pub(crate) struct PackPage {
    name: String,
    anchor: Anchor,
    preview: Preview<Version>,
}

impl PackPage {
    /// With the focus on the level that is named `PACK/STEM`, or else on the first.
    pub(crate) fn at(pack: &str, level: &str) -> Self {
        Self { name: pack.to_owned(), anchor: Anchor::Name(level.to_owned()), preview: Preview::default() }
    }

    fn levels<'a>(&self, view: &View<'a>) -> &'a [Entry] {
        view.catalog.pack(&self.name).map_or(&[], |pack| &pack.levels)
    }

    fn chosen(&self, view: &View) -> usize {
        self.anchor.among(self.levels(view).iter().map(|level| &level.name))
    }

    fn sheet(&self, view: &View, page: &Page) -> Sheet {
        Sheet::new(page, self.levels(view).len(), self.chosen(view))
    }
}

impl OpenScreen for PackPage {
    fn lay_out(&self, view: &View, page: &mut Page) {
        let sheet = self.sheet(view, page);
        let pack = view.catalog.pack(&self.name);
        let heading = pack.map_or_else(|| Heading::plain(&self.name), |pack| heading(view, pack));
        let about = pack.map(|pack| pack.about.clone()).unwrap_or_default();
        sheet.lay_out(view, page, heading, |index| tile(view, &about, &self.levels(view)[index]));
        if let Some(pack) = pack.filter(|pack| pack.levels.is_empty()) {
            let [first, second] =
                sheet.tiles.rows([page.line(Type::LARGE) + 12.0, 4.0 * page.line(Type::SMALL)]);
            let help = words::no_levels_help(printable(&pack.folder.to_string_lossy()));
            page.text(first, words::no_levels_yet(), Type::LARGE.centred());
            page.paragraph(second.narrowed(page.roomy(620.0)), help, Type::SMALL.centred());
        }
    }

    fn follow(&mut self, intent: Intent, view: &View, page: &Page) -> Option<Reply> {
        self.sheet(view, page).follow(intent, view)
    }

    fn choose(&mut self, command: Command, view: &View, page: &Page) -> Option<Reply> {
        let pack = view.catalog.pack(&self.name)?;
        Some(match command {
            Command::Section(sheet) => self.sheet(view, page).go_to(sheet, 0),
            Command::Tile(index) => Act::OpenLevel(pack.levels.get(index)?.name.clone()).into(),
            Command::Share => {
                let stem = if pack.kind == Kind::Own { OWN_ZIP } else { &pack.name };
                Act::ChooseFile(FileDialog::to_share(stem, Purpose::SharePack(pack.name.clone()))).into()
            }
            Command::Remove => {
                Act::Question(Question::to_uninstall(pack, view.catalog.title(pack)).into()).into()
            }
            _ => return None,
        })
    }

    fn focused(&mut self, command: Command) {
        if let Command::Tile(index) = command {
            self.anchor = Anchor::Index(index);
        }
    }

    fn advance(&mut self, seconds: f32, view: &View) {
        self.preview.advance_in_library(self.levels(view).get(self.chosen(view)), seconds, view);
    }

    fn scrolls(&self) -> bool {
        true
    }

    fn hush(&self) -> Hush {
        super::HUSH
    }

    fn backdrop(&self) -> Option<&dyn Backdrop> {
        Some(&super::Water)
    }

    fn shown_levels<'a>(&self, view: &View<'a>, page: &Page) -> Vec<&'a Entry> {
        self.levels(view)[self.sheet(view, page).shown()].iter().collect()
    }

    fn draw_pictures(&self, view: &View, page: &Page, painter: &mut Painter<'_>) {
        let levels = self.levels(view);
        self.sheet(view, page).draw(view, page, &self.preview, |index| levels.get(index), painter);
    }
}

fn heading(view: &View, pack: &Pack) -> Heading {
    let facts = [super::standing(view.progress, pack), super::byline(view.catalog.author(pack))];
    let facts: Vec<_> =
        facts.into_iter().filter(|fact| !fact.is_empty() && !pack.levels.is_empty()).collect();
    let note = match (&pack.problem, pack.kind) {
        (Some(problem), _) => (problem.to_string(), Ink::Bad),
        (None, Kind::Own) => (words::my_levels_help().to_owned(), Ink::Muted),
        (None, Kind::Loose) => (words::loose_levels_help().to_owned(), Ink::Muted),
        (None, Kind::Installed) => (pack.about.phrasebook.title(&pack.about.description), Ink::Text),
    };
    let mut buttons =
        Vec::from_iter((pack.kind == Kind::Own).then(|| (words::edit_new(), Command::NewLevel)));
    buttons.extend((!pack.levels.is_empty()).then(|| (words::share(), Command::Share)));
    buttons.extend((pack.kind == Kind::Installed).then(|| (words::remove(), Command::Remove)));
    Heading { over: facts.join(words::and()), title: view.catalog.title(pack).to_owned(), note, buttons }
}

fn tile<'a>(view: &View, pack: &About, level: &'a Entry) -> Tile<'a> {
    let bare = |standing: &str, ink| Tile {
        title: level.stem().to_owned(),
        byline: String::new(),
        medals: None,
        standing: (standing.to_owned(), ink),
        cover: Some(level),
    };
    match view.catalog.glimpse(level) {
        None => bare("", Ink::Muted),
        Some(Err(_)) => bare(words::cannot_be_played(), Ink::Bad),
        Some(Ok(details)) => Tile {
            title: pack.phrasebook.title(&details.title),
            byline: super::byline(details.author_or(&pack.author)),
            medals: Some(view.progress.pack_level(&details.version).medals),
            standing: (super::best(view.progress, details), Ink::Muted),
            cover: Some(level),
        },
    }
}
