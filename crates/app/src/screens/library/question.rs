//! The question before a pack is installed, replaced or removed.

use plinkton_formats::pack::{Clash, Entry, Pack};
use plinkton_text as words;

use crate::command::{Act, Command, Reply};
use crate::library::{Consent, Job, Offer};
use crate::screens::chrome::{self, Prompt};
use crate::screens::{Backdrop, OpenScreen, View};
use crate::ui::{Ink, Page, Type, Widget};

pub(crate) struct Question {
    heading: &'static str,
    /// What it is about.
    subject: String,
    help: String,
    /// What each button does, or with `None` that it cancels. The first has the focus, and so loses nothing.
    answers: Vec<(&'static str, Option<Job>)>,
    is_in_library: bool,
}

impl Question {
    pub(crate) fn of_offer(Offer { parcel, about, levels, replaces }: Offer, is_in_library: bool) -> Self {
        let install = |clash| Some(Job::Install(parcel.clone(), Consent::Given(clash)));
        let cancel = (words::cancel(), None);
        let (heading, help, answers) = match replaces {
            None => (
                words::ask_install(),
                about.phrasebook.title(&about.description),
                vec![(words::install(), install(Clash::KeepBoth)), cancel],
            ),
            Some(count) => (
                words::ask_replace(),
                words::ask_replace_help(words::level_count(count)),
                vec![
                    cancel,
                    (words::keep_both(), install(Clash::KeepBoth)),
                    (words::replace(), install(Clash::Replace)),
                ],
            ),
        };
        let facts =
            [about.phrasebook.title(&about.title), super::byline(&about.author), words::level_count(levels)];
        let facts: Vec<_> = facts.into_iter().filter(|fact| !fact.is_empty()).collect();
        Self { heading, subject: facts.join(words::and()), help, answers, is_in_library }
    }

    pub(super) fn to_uninstall(pack: &Pack, title: &str) -> Self {
        let job = Job::Uninstall { name: pack.name.clone(), title: title.to_owned() };
        Self::of_removal(words::ask_remove_pack(), title, words::ask_remove_pack_help(), job)
    }

    pub(super) fn to_remove(level: &Entry, title: &str) -> Self {
        let job = Job::RemoveLevel(level.name.clone());
        Self::of_removal(words::ask_remove_level(), title, words::ask_remove_level_help(), job)
    }

    fn of_removal(heading: &'static str, subject: &str, help: &str, job: Job) -> Self {
        let answers = vec![(words::cancel(), None), (words::remove(), Some(job))];
        Self { heading, subject: subject.to_owned(), help: help.to_owned(), answers, is_in_library: true }
    }
}

impl OpenScreen for Question {
    fn lay_out(&self, view: &View, page: &mut Page) {
        let rest = chrome::footer(view, page, &[Prompt::Choose, Prompt::Back]);
        let heights = [
            28.0,
            page.line(Type::HEADING),
            page.line(Type::BODY) + 16.0,
            if self.help.is_empty() { 0.0 } else { 2.6 * page.line(Type::BODY) },
            14.0,
            page.roomy(50.0),
            30.0,
        ];
        let panel = rest.within(page.roomy(640.0), heights.iter().sum());
        page.add(panel, Widget::Panel, "");
        let [_, heading, subject, help, _, row, _] = panel.inset(32.0, 0.0).rows(heights);
        page.text(heading, self.heading, Type::HEADING.centred());
        page.text(subject, self.subject.clone(), Type::BODY.ink(Ink::Accent).centred());
        page.paragraph(help, self.help.clone(), Type::BODY.scaled(0.9).centred());
        for (index, ((label, job), area)) in
            self.answers.iter().zip(row.grid(self.answers.len(), 1, 12.0)).enumerate()
        {
            page.button(area, label, if job.is_some() { Command::Answer(index) } else { Command::Back });
        }
    }

    fn choose(&mut self, command: Command, _: &View, _: &Page) -> Option<Reply> {
        let Command::Answer(index) = command else { return None };
        Some(Act::Answer(self.answers.get(index)?.1.clone()?).into())
    }

    fn backdrop(&self) -> Option<&dyn Backdrop> {
        self.is_in_library.then_some(&super::Water)
    }
}
