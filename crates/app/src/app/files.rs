//! Files and links that the player hands over, and those that they ask for.

use std::path::PathBuf;

use plinkton_editor::Subject;
use plinkton_formats::{Dropped, Link, Linked};
use plinkton_text as words;

use super::App;
use crate::command::Download;
use crate::play::Origin;
use crate::share::{Export, Gauge};
use crate::{Medium, Request};

impl App {
    /// Not offered: plays, shows, installs or takes in a file, whichever kind it is. The editor edits a level.
    #[doc(hidden)]
    pub fn open_file(&mut self, path: PathBuf) {
        if self.is_editing() && path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml")) {
            self.open_in_editor(Subject::File(path));
        } else {
            self.outbox.requests.push(Request::Open(path));
        }
    }

    pub(super) fn take_dropped(&mut self, file: &str, dropped: Dropped) {
        match dropped {
            Dropped::Replay(replay) => self.drop_replay(*replay),
            Dropped::Level(level) => {
                self.drop_level(level).unwrap_or_else(|error| self.notify(&error.to_string()))
            }
            Dropped::Pack(path) => self.drop_pack(path),
            Dropped::Progress(progress) => {
                self.merge_progress(&progress);
                self.outbox.requests.push(Request::SaveProgress(self.profile.progress.clone()));
                self.notify(&words::opened_progress(file));
            }
            Dropped::Settings(opened) => {
                self.profile.change_settings(|settings| *settings = *opened);
                self.speak();
                self.notify(&words::opened_settings(file));
            }
        }
    }

    pub(super) fn download(&mut self, what: Download) {
        self.outbox.requests.extend(match what {
            Download::Progress => Some(Request::Download("progress", self.profile.progress.to_bytes())),
            Download::Settings => Some(Request::Download("settings", self.profile.settings.to_bytes())),
            Download::Replay => self.mode.viewer().map(|viewer| {
                let replay = viewer.replay.clone();
                Request::Export(Export { medium: Medium::Replay, replay, gauge: Gauge::default() }.into())
            }),
        });
    }

    /// Not offered: plays the level in what follows the `#` of a link, if there is one, or says why not.
    #[doc(hidden)]
    pub fn open_link(&mut self, fragment: &str) {
        if let Err(cause) =
            Link::read(fragment).and_then(|link| link.map_or(Ok(()), |link| self.play_link(link)))
        {
            self.notify(&words::link_not_opened(cause));
        }
    }

    fn play_link(&mut self, Link { level, seed }: Link) -> Result<(), String> {
        let level = match level {
            Linked::BuiltIn(name) if seed.is_none() && self.play_mode(&name) => return Ok(()),
            Linked::BuiltIn(name) => plinkton_campaign::built_in(&name, seed, self.today)
                .ok_or_else(|| words::link_no_such_level(name))?,
            Linked::Carried(source) => {
                source.load().map_err(|errors| errors.brief().into_iter().next().unwrap_or_default())?
            }
        };
        self.play(level, seed).map_err(|error| error.to_string())
    }

    /// Starts the mode of this name as the title would, and says whether there is one.
    fn play_mode(&mut self, name: &str) -> bool {
        match &*name.to_lowercase() {
            "endless" => self.play_endless(),
            "daily" => self.play_daily(),
            "descent" => self.play_descent(),
            _ => return false,
        }
        true
    }

    pub(super) fn copy_link(&mut self) {
        let Some((run, address)) = self.mode.run().zip(self.profile.address.as_ref()) else { return };
        let level = match run.origin {
            Origin::Stage(stage) => Linked::BuiltIn(stage.name().into()),
            Origin::Daily(date) if date == self.today => Linked::BuiltIn("daily".into()),
            _ => Linked::Carried(run.level.source.clone()),
        };
        let seed = run.seed.filter(|&seed| seed != run.level.level.seed);
        match (Link { level, seed }).write() {
            Ok(fragment) => {
                self.outbox.requests.push(Request::Copy(format!("{address}{fragment}")));
                self.notify(words::copied_link());
            }
            Err(cause) => self.notify(&words::link_not_made(cause)),
        }
    }
}
