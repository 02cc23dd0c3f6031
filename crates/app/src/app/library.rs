//! Installing, sharing and playing the levels of the library.

use std::path::{Path, PathBuf};

use plinkton_campaign::stages;
use plinkton_editor::Subject;
use plinkton_formats::pack::{Placed, Version};
use plinkton_formats::{LoadedLevel, Replay};
use plinkton_text as words;
use sim_core::StartError;

use super::App;
use crate::command::Act;
use crate::dialog::{Chosen, FileDialog, Purpose};
use crate::library::{Consent, Done, Job, Parcel, pack_of};
use crate::play::Origin;
use crate::screens::library::{LevelPage, PackPage, PacksPage, Question};
use crate::{Request, Screen, career};

impl App {
    /// Not offered: starts a level of the library, which counts toward its bests.
    #[doc(hidden)]
    pub fn play_placed(&mut self, placed: Placed, seed: Option<u64>) -> Result<(), StartError> {
        let run = self.new_run(Origin::Custom, placed.level, seed)?;
        self.begin(run.placed(placed.place));
        self.messages.level_error = None;
        Ok(())
    }

    /// Not offered: opens the library, and asks whether to install a zip or a folder.
    #[doc(hidden)]
    pub fn offer_pack(&mut self, path: PathBuf) {
        self.leave();
        self.open(Screen::Library);
        self.ask(Job::Install(Parcel::At(path), Consent::NotYet));
    }

    /// Not offered: installs a zip or a folder that was dropped on the window, and asks first if that replaces a pack.
    #[doc(hidden)]
    pub fn drop_pack(&mut self, path: PathBuf) {
        self.ask(Job::Install(Parcel::At(path), Consent::UnlessItReplaces));
    }

    /// Not offered: plays a level that was dropped on the window, or in the library installs it.
    #[doc(hidden)]
    pub fn drop_level(&mut self, level: LoadedLevel) -> Result<(), StartError> {
        if !self.menu.is_open(Screen::Library) {
            return self.play(level, None);
        }
        self.ask(Job::Install(Parcel::Level(level.source), Consent::UnlessItReplaces));
        Ok(())
    }

    /// Not offered: answers [`Request::ChooseFile`].
    #[doc(hidden)]
    pub fn file_chosen(&mut self, dialog: FileDialog, chosen: Chosen) {
        let path = match chosen {
            Chosen::File(path) => path,
            Chosen::Nothing => return,
            Chosen::NoDialog => return self.notify(words::no_dialog()),
        };
        match dialog.purpose {
            Purpose::Install => self.drop_pack(path),
            Purpose::Open => self.open_file(path),
            Purpose::Edit => self.open_in_editor(Subject::File(path)),
            Purpose::SaveLevel => self.with_editor(|editor| editor.save_as(path)),
            Purpose::SharePack(name) => self.ask(Job::SharePack { name, to: path }),
            Purpose::ShareLevel(file) => self.ask(Job::ShareLevel { file, to: path }),
        }
    }

    /// Asks where to save a zip of the level in this file, and saves it.
    pub(super) fn share_level(&mut self, file: &Path) {
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        self.choose_file(FileDialog::to_share(&stem, Purpose::ShareLevel(file.to_owned())));
    }

    pub(super) fn choose_file(&mut self, dialog: FileDialog) {
        self.outbox.requests.push(Request::ChooseFile(dialog));
    }

    /// Lists the packs anew, after which the levels on screen are read anew.
    pub(super) fn refresh_library(&mut self) {
        self.ask(Job::List);
    }

    /// Goes to the library, and in it to the level that is named `PACK/STEM`.
    pub(super) fn show_in_library(&mut self, level: &str) {
        let pack = pack_of(level);
        self.leave();
        self.refresh_library();
        self.push(Screen::Library, Box::new(PacksPage::at(pack)));
        self.push(Screen::Library, Box::new(PackPage::at(pack, level)));
    }

    fn ask(&mut self, job: Job) {
        if let Job::Install(..) = job {
            self.notify(words::installing());
        }
        self.outbox.requests.push(job.into());
    }

    pub(super) fn act(&mut self, act: Act) {
        match act {
            Act::OpenPack(name) => self.push(Screen::Library, Box::new(PackPage::at(&name, ""))),
            Act::OpenLevel(name) => self.push(Screen::Library, Box::new(LevelPage::new(name))),
            Act::ChooseFile(dialog) => self.choose_file(dialog),
            Act::ShareLevel(file) => self.share_level(&file),
            Act::Question(question) => self.push(Screen::Question, question),
            Act::Ask(job) => self.ask(job),
            Act::Edit(subject) => self.ask_to_edit(subject),
            Act::Answer(job) => {
                self.close();
                // The page beneath is that of what is removed.
                if matches!(job, Job::Uninstall { .. } | Job::RemoveLevel(_)) {
                    self.close();
                }
                self.ask(job);
            }
        }
    }

    /// Asks for what the page lacks of the levels that it shows. It must be laid out.
    pub(super) fn look_at_shown_levels(&mut self) {
        if self.menu.screen() == Screen::Library {
            let (facts, menu, _) = self.lend();
            let shown = menu.top().shown_levels(&menu.view(facts), &menu.page).into_iter().cloned().collect();
            self.outbox.requests.extend(self.profile.catalog.look_at(shown).map(Request::from));
        }
    }

    pub(super) fn take_from_library(&mut self, done: Done) {
        if matches!(done, Done::Offered(_) | Done::Installed { .. } | Done::Failed) {
            self.messages.withdraw(words::installing());
        }
        // The player may have gone elsewhere while a level was being read.
        let is_awaited = matches!(self.menu.screen(), Screen::Library | Screen::Results | Screen::Replay)
            || self.next_ghost.is_some();
        match done {
            Done::Listed(packs) => self.profile.catalog.take_listing(packs),
            Done::Glimpsed(glimpses) => self.profile.catalog.take_glimpses(glimpses),
            Done::Opened(..) | Done::Unknown(..) if !is_awaited => {}
            Done::Opened(placed, seed) => {
                self.play_placed(placed, seed).unwrap_or_else(|error| self.notify(&error.to_string()));
            }
            Done::Unknown(level, seed) => self.start_or_tell(Origin::Custom, level, seed),
            Done::Offered(offer) => {
                self.stop_for_absence();
                let is_in_library = self.menu.is_open(Screen::Library);
                self.push(Screen::Question, Box::new(Question::of_offer(offer, is_in_library)));
            }
            Done::Installed { pack, news } => {
                if matches!(self.menu.screen(), Screen::Title | Screen::Library) {
                    self.show_in_library(&pack);
                } else {
                    self.refresh_library();
                }
                self.notify(&news);
            }
            Done::Changed(news) => {
                self.refresh_library();
                self.notify(&news);
            }
            Done::Failed => self.refresh_library(),
        }
    }

    pub(super) fn play_next_in_pack(&mut self) {
        if let Some(next) = self.mode.run().and_then(|run| run.place.as_ref()?.next.clone()) {
            self.ask(Job::Open(next));
        }
    }

    pub(super) fn add_run_to_library(&mut self) {
        if let Some(source) = self.mode.run().map(|run| run.level.source.clone()) {
            self.ask(Job::Install(Parcel::Level(source), Consent::UnlessItReplaces));
        }
    }

    /// Plays the level of a replay. It counts if the player has that very level, whatever the replay says.
    pub(super) fn play_level_of(&mut self, replay: &Replay) {
        let level = replay.level().clone();
        let seed = Some(replay.setup().seed).filter(|&seed| seed != level.level.seed);
        if let Some(Version { key, .. }) = Version::of_shelf_key(&replay.summary().key) {
            return self.ask(Job::Recognise { key, level, seed });
        }
        let stage = stages().iter().find(|stage| stage.loaded().source.text() == level.source.text());
        match stage.filter(|stage| career::is_open(&self.profile.progress, stage)) {
            Some(stage) => self.start_or_tell(Origin::Stage(stage), stage.loaded().clone(), seed),
            None if seed.is_none()
                && plinkton_campaign::daily(self.today).source.text() == level.source.text() =>
            {
                self.play_daily()
            }
            None => self.start_or_tell(Origin::Custom, level, seed),
        }
    }

    pub(super) fn start_or_tell(&mut self, origin: Origin, level: LoadedLevel, seed: Option<u64>) {
        self.start(origin, level, seed).unwrap_or_else(|error| self.notify(&error.to_string()));
    }
}
