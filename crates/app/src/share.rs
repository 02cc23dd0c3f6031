//! Making files of a run, to send to someone.

use std::io::Write;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use plinkton_formats::{AtomicFile, Replay, Store, printable};
use plinkton_text as words;

use crate::Answer;

/// Not offered: what a run can be made into.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// Its best shot.
    Gif,
    /// How it ended.
    Wav,
    Replay,
}

impl Medium {
    fn ending(self) -> &'static str {
        ["gif", "wav", "replay"][self as usize]
    }
}

/// Not offered: writes a GIF or a WAV, which takes back ends that the app knows nothing of. It tells how far it has
/// come, from 0 to 1.
#[doc(hidden)]
pub type Maker = fn(Medium, &Replay, &mut AtomicFile, &dyn Fn(f32)) -> Result<(), String>;

/// How the making of a file stands.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Making {
    #[default]
    Waiting,
    Going(f32),
    Saved(PathBuf),
    Failed,
}

/// That, as the screen and the thread that does the work share it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Gauge(Arc<Mutex<Making>>);

impl Gauge {
    pub(crate) fn read(&self) -> Making {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    fn set(&self, making: Making) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = making;
    }
}

/// Not offered: a file to make of a run.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct Export {
    pub(crate) medium: Medium,
    pub(crate) replay: Replay,
    pub(crate) gauge: Gauge,
}

impl Export {
    /// It takes seconds, so a host with threads calls it on one of its own.
    pub fn run(self, store: Option<&Store>, maker: Option<Maker>) -> Answer {
        let saved = self.save(store, maker);
        self.gauge.set(saved.clone().map_or(Making::Failed, Making::Saved));
        tell_of(saved)
    }

    fn save(&self, store: Option<&Store>, maker: Option<Maker>) -> Result<PathBuf, String> {
        let summary = self.replay.summary();
        let versus = self.replay.level().level.versus.as_ref();
        let detail = versus.map_or(summary.score.to_string(), |versus| versus.game.name().to_owned());
        let title = format!("{} {} {detail}", words::game(), summary.level);
        save_for_player(store, &title, self.medium.ending(), |file| match self.medium {
            Medium::Replay => file.write_all(&self.replay.to_bytes()).map_err(|cause| cause.to_string()),
            medium => {
                let tell = |share: f32| self.gauge.set(Making::Going(share.clamp(0.0, 1.0)));
                maker.ok_or(words::cannot_export())?(medium, &self.replay, file, &tell)
            }
        })
    }
}

/// Puts a copy of a save among the downloads.
pub(crate) fn download(store: Option<&Store>, name: &str, bytes: &[u8]) -> Answer {
    let title = format!("{} {name}", words::game());
    tell_of(save_for_player(store, &title, "json", |file| {
        file.write_all(bytes).map_err(|cause| cause.to_string())
    }))
}

fn save_for_player(
    store: Option<&Store>,
    title: &str,
    ending: &str,
    fill: impl FnOnce(&mut AtomicFile) -> Result<(), String>,
) -> Result<PathBuf, String> {
    let path = store.ok_or(words::export_no_folder())?.place_for_export(title, ending);
    let shown = printable(&path.to_string_lossy());
    let unwritable = |cause: std::io::Error| words::pack_unwritable(shown.as_str(), cause.to_string());
    path.parent().map_or(Ok(()), plinkton_formats::fs::create_folder).map_err(unwritable)?;
    let mut file = AtomicFile::create(&path).map_err(unwritable)?;
    fill(&mut file)?;
    file.commit().map_err(unwritable)?;
    Ok(path)
}

fn tell_of(saved: Result<PathBuf, String>) -> Answer {
    Answer::told(
        saved.map_or_else(words::export_failed, |path| words::saved_as(printable(&path.to_string_lossy()))),
    )
}
