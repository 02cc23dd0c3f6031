//! Long work, on threads apart from the one that saves. The library has one to read and one to write, so that an
//! install holds up no preview, and each of the editor's jobs has its own.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use plinkton_app::{Answer, Errand, Request};
use plinkton_formats::Store;

/// How long quitting waits for any one install or zip. One that is cut off leaves things as they were.
const PATIENCE: Duration = Duration::from_secs(20);

struct Worker {
    errands: Sender<Errand>,
    answers: Receiver<Answer>,
    under_way: usize,
}

impl Worker {
    fn start(mut store: Option<Store>) -> Self {
        let (errands, queue) = channel();
        let (outbox, answers) = channel();
        std::thread::spawn(move || {
            for errand in queue {
                let _ = outbox.send(plinkton_app::serve(&mut store, Request::Library(errand)));
            }
        });
        Self { errands, answers, under_way: 0 }
    }

    fn answer(&mut self, patience: Duration) -> Option<Answer> {
        self.under_way.checked_sub(1)?;
        self.answers.recv_timeout(patience).ok().inspect(|_| self.under_way -= 1)
    }
}

pub(crate) struct Errands {
    reader: Worker,
    writer: Worker,
    thoughts: (Sender<Answer>, Receiver<Answer>),
}

impl Errands {
    pub(crate) fn start(store: Option<Store>) -> Self {
        Self { reader: Worker::start(store.clone()), writer: Worker::start(store), thoughts: channel() }
    }

    pub(crate) fn send(&mut self, errand: Errand) {
        let worker = if errand.writes() { &mut self.writer } else { &mut self.reader };
        match worker.errands.send(errand) {
            Ok(()) => worker.under_way += 1,
            Err(_) => crate::log("the library can no longer be read or changed"),
        }
    }

    /// Serves a request that needs no storage, and that nobody will miss at the end. The editor has a few at a time.
    pub(crate) fn think(&mut self, request: Request) {
        let answers = self.thoughts.0.clone();
        std::thread::spawn(move || _ = answers.send(plinkton_app::serve(&mut None::<Store>, request)));
    }

    pub(crate) fn next_answer(&mut self) -> Option<Answer> {
        let library = self.reader.answer(Duration::ZERO).or_else(|| self.writer.answer(Duration::ZERO));
        library.or_else(|| self.thoughts.1.try_recv().ok())
    }
}

impl Drop for Errands {
    fn drop(&mut self) {
        while let Some(answer) = self.writer.answer(PATIENCE) {
            answer.messages().iter().for_each(|message| crate::log(message));
        }
        if self.writer.under_way > 0 {
            crate::log("a change to the library was taking too long, and was given up");
        }
    }
}
