//! Long work, on threads apart from the one that saves. The library has one to read and one to write, so that an
//! install holds up no preview. Exports have one, and each of the editor's jobs and of a replay's index has its own.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use plinkton_app::{Answer, Maker, Request};
use plinkton_formats::Store;
use plinkton_text::Language;

/// How long quitting waits for any one install, zip or export. One that is cut off leaves things as they were.
const PATIENCE: Duration = Duration::from_secs(20);

/// A request on its way to another thread, with the language to answer it in.
pub(crate) struct Job {
    pub(crate) request: Request,
    language: Language,
}

impl From<Request> for Job {
    fn from(request: Request) -> Self {
        Self { request, language: Language::spoken() }
    }
}

impl Job {
    pub(crate) fn take_up(self) -> Request {
        self.language.speak();
        self.request
    }
}

struct Worker {
    errands: Sender<Job>,
    answers: Receiver<Answer>,
    under_way: usize,
}

impl Worker {
    fn start(mut store: Option<Store>, maker: Option<Maker>) -> Self {
        let (errands, queue) = channel();
        let (outbox, answers) = channel();
        std::thread::spawn(move || {
            for errand in queue.into_iter().map(Job::take_up) {
                let _ = outbox.send(match errand {
                    Request::Export(export) => export.run(store.as_ref(), maker),
                    errand => plinkton_app::serve(&mut store, errand),
                });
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
    exporter: Worker,
    thoughts: (Sender<Answer>, Receiver<Answer>),
}

impl Errands {
    pub(crate) fn start(store: Option<Store>, maker: Option<Maker>) -> Self {
        let [reader, writer, exporter] = std::array::from_fn(|_| Worker::start(store.clone(), maker));
        Self { reader, writer, exporter, thoughts: channel() }
    }

    pub(crate) fn send(&mut self, errand: Job) {
        let worker = match &errand.request {
            Request::Library(errand) if errand.writes() => &mut self.writer,
            Request::Library(_) => &mut self.reader,
            _ => &mut self.exporter,
        };
        match worker.errands.send(errand) {
            Ok(()) => worker.under_way += 1,
            Err(_) => crate::log("the library can no longer be read or changed, or runs exported"),
        }
    }

    /// Serves a request that needs no storage, and that nobody will miss at the end. The editor has a few at a time.
    pub(crate) fn think(&mut self, job: Job) {
        let answers = self.thoughts.0.clone();
        std::thread::spawn(move || _ = answers.send(plinkton_app::serve(&mut None::<Store>, job.take_up())));
    }

    pub(crate) fn next_answer(&mut self) -> Option<Answer> {
        let mut workers = [&mut self.reader, &mut self.writer, &mut self.exporter].into_iter();
        workers.find_map(|worker| worker.answer(Duration::ZERO)).or_else(|| self.thoughts.1.try_recv().ok())
    }

    /// Waits for what is being written.
    pub(crate) fn close(&mut self) {
        for (worker, work) in
            [(&mut self.writer, "a change to the library"), (&mut self.exporter, "an export")]
        {
            while let Some(answer) = worker.answer(PATIENCE) {
                answer.messages().iter().for_each(|message| crate::log(message));
            }
            if std::mem::take(&mut worker.under_way) > 0 {
                crate::log(&format!("{work} was taking too long, and was given up"));
            }
        }
    }
}
