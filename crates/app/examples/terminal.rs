//! A host with no window: the game's words on a terminal, played by typing.
//!
//! `cargo run -p plinkton-app --example terminal -- FOLDER`, where FOLDER keeps its saves. Each line is one of:
//!
//! | Line | Effect |
//! |---|---|
//! | `Enter`, `ArrowDown`, `Escape`… | Taps a key |
//! | `KeyD 1.5` | Holds it for so many seconds |

use std::error::Error;
use std::io::{self, BufRead, Write};
use std::time::Duration;

use plinkton_app::{App, Event, Request};
use plinkton_formats::{Storage, Store};
use render_api::Frame;

const FRAME: Duration = Duration::from_millis(20);
/// Long enough after a key for a new screen to come in.
const SETTLE_SECONDS: f32 = 0.5;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = std::env::args_os().nth(1).ok_or("name a folder for the saves")?;
    Ok(play(&mut Store::in_folder(folder), io::stdin().lock(), io::stdout())?)
}

pub(crate) fn play(storage: &mut dyn Storage, typed: impl BufRead, mut out: impl Write) -> io::Result<()> {
    let (settings, of_settings) = storage.load_settings();
    let (progress, of_progress) = storage.load_progress();
    let mut app = App::new(settings, progress, &[], 0, 0);
    of_settings.iter().chain(&of_progress).for_each(|notice| app.notify(&notice.to_string()));
    let mut frame = Frame::new([1280, 720]);

    let mut lines = typed.lines();
    while pass(&mut app, storage, SETTLE_SECONDS) {
        app.draw(&mut frame);
        print(&app, &frame, &mut out)?;
        let Some(line) = lines.next().transpose()? else {
            app.quit();
            continue;
        };
        let (name, seconds) = line.trim().split_once(' ').unwrap_or((line.trim(), "0"));
        let Some(seconds) = seconds.parse().ok().filter(|seconds| (0.0..=600.0).contains(seconds)) else {
            writeln!(out, "A key is held for 0 to 600 seconds.")?;
            continue;
        };
        app.input(Event::Key { name, label: "", down: true });
        if !pass(&mut app, storage, seconds) {
            break;
        }
        app.input(Event::Key { name, label: "", down: false });
    }
    Ok(())
}

/// Lets time pass and serves the app's requests. Says whether the game goes on.
fn pass(app: &mut App, storage: &mut dyn Storage, seconds: f32) -> bool {
    for _ in 0..=(seconds / FRAME.as_secs_f32()) as u32 {
        app.update(FRAME);
        // A host with sound hands these to its `Audio`, with `app.mix()`.
        app.cues().for_each(drop);
        for request in app.requests().collect::<Vec<_>>() {
            match request {
                Request::Quit => return false,
                request => app.receive(plinkton_app::serve(storage, request)),
            }
        }
    }
    true
}

/// Prints the frame's texts, a row of the screen to a line.
fn print(app: &App, frame: &Frame, out: &mut impl Write) -> io::Result<()> {
    let row = |text: &render_api::Text| (text.min.y.midpoint(text.max.y) / 24.0) as i32;
    let mut texts: Vec<_> = frame.texts().collect();
    texts.sort_by_key(|text| (row(text), text.min.x as i32));
    writeln!(out, "\n== {}", app.status())?;
    for texts in texts.chunk_by(|a, b| row(a) == row(b)) {
        writeln!(out, "{}", texts.iter().map(|text| text.string).collect::<Vec<_>>().join("  "))?;
    }
    app.elements()
        .filter(|element| element.focused)
        .try_for_each(|element| writeln!(out, "> {}", element.label))
}
