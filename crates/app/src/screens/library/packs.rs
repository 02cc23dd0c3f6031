//! The library's first page: a tile for each pack.

use plinkton_formats::pack::{Entry, Pack, Version};
use plinkton_text as words;

use super::sheet::{Anchor, Heading, Sheet, Tile};
use crate::command::{Act, Command, Reply};
use crate::dialog::FileDialog;
use crate::input::Intent;
use crate::screens::preview::Preview;
use crate::screens::{Backdrop, OpenScreen, View};
use crate::ui::{Hush, Ink, Page, Painter};

pub(crate) struct PacksPage {
    anchor: Anchor,
    preview: Preview<Version>,
}

impl PacksPage {
    /// With the focus on the pack of this name, or else on the first.
    pub(crate) fn at(pack: &str) -> Self {
        Self { anchor: Anchor::Name(pack.to_owned()), preview: Preview::default() }
    }

    fn chosen(&self, view: &View) -> usize {
        self.anchor.among(packs(view).iter().map(|pack| &pack.name))
    }

    fn sheet(&self, view: &View, page: &Page) -> Sheet {
        Sheet::new(page, packs(view).len(), self.chosen(view))
    }
}

fn packs<'a>(view: &View<'a>) -> &'a [Pack] {
    view.catalog.packs.as_deref().unwrap_or_default()
}

fn cover<'a>(view: &View<'a>, index: usize) -> Option<&'a Entry> {
    packs(view).get(index)?.levels.first()
}

impl OpenScreen for PacksPage {
    fn lay_out(&self, view: &View, page: &mut Page) {
        let heading = Heading {
            over: String::new(),
            title: words::library().to_owned(),
            note: (words::library_help().to_owned(), Ink::Muted),
            buttons: vec![
                (words::edit_new(), Command::NewLevel),
                (words::choose_to_install(), Command::Install),
            ],
        };
        self.sheet(view, page).lay_out(view, page, heading, |index| {
            let pack = &packs(view)[index];
            Tile {
                title: view.catalog.title(pack).to_owned(),
                byline: super::byline(view.catalog.author(pack)),
                medals: None,
                standing: (super::standing(view.progress, pack), Ink::Accent),
                cover: cover(view, index),
            }
        });
    }

    fn follow(&mut self, intent: Intent, view: &View, page: &Page) -> Option<Reply> {
        self.sheet(view, page).follow(intent, view)
    }

    fn choose(&mut self, command: Command, view: &View, page: &Page) -> Option<Reply> {
        Some(match command {
            Command::Section(sheet) => self.sheet(view, page).go_to(sheet, 0),
            Command::Tile(index) => Act::OpenPack(packs(view).get(index)?.name.clone()).into(),
            Command::Install => Act::ChooseFile(FileDialog::to_install()).into(),
            _ => return None,
        })
    }

    fn focused(&mut self, command: Command) {
        if let Command::Tile(index) = command {
            self.anchor = Anchor::Index(index);
        }
    }

    fn advance(&mut self, seconds: f32, view: &View) {
        self.preview.advance_in_library(cover(view, self.chosen(view)), seconds, view);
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
        self.sheet(view, page).shown().filter_map(|index| cover(view, index)).collect()
    }

    fn draw_pictures(&self, view: &View, page: &Page, painter: &mut Painter<'_>) {
        self.sheet(view, page).draw(view, page, &self.preview, |index| cover(view, index), painter);
    }
}
