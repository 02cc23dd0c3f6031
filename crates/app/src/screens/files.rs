//! A browser's way to open files, and to take saves elsewhere.

use plinkton_text as words;

use super::share::{self, Row};
use super::{OpenScreen, View};
use crate::command::{Command, Download};
use crate::ui::Page;

pub(super) struct Files;

impl OpenScreen for Files {
    fn lay_out(&self, view: &View, page: &mut Page) {
        let rows = vec![
            Row::new(words::open_file(), words::open_file_help(), Command::OpenFile),
            Row::new(
                words::download_progress(),
                words::download_progress_help(),
                Command::Download(Download::Progress),
            ),
            Row::new(
                words::download_settings(),
                words::download_settings_help(),
                Command::Download(Download::Settings),
            ),
        ];
        share::lay_out_rows(view, page, words::files(), rows, words::files_help());
    }
}
