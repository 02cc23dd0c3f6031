//! What editing costs the thread that draws, in a small level and in the largest. Run it with `--release`.

use std::fmt::Write;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use glam::Vec2;
use plinkton_editor::{Button, Done, Editor, Input, Subject, Wish};
use plinkton_scene::{Art, Look};
use render_api::Frame;

const FRAME: Duration = Duration::from_micros(16_667);
/// Every level has its player here, to be dragged.
const HEAD: &str =
    "format = 2\ngoal.endless = true\narena.size = [8000, 4500]\nplayer = { at = [200, 200], radius = 60 }\n";

struct Host {
    editor: Editor,
    frame: Frame,
    done: (Sender<Done>, Receiver<Done>),
    has_played: bool,
}

impl Host {
    /// Milliseconds that a frame took to update and fill. It then waits for the next, as a window would.
    fn frame(&mut self, inputs: &[Input]) -> f32 {
        let start = Instant::now();
        inputs.iter().for_each(|&input| self.editor.input(input));
        self.done.1.try_iter().for_each(|done| self.editor.finish(done));
        self.editor.update(FRAME.as_secs_f32(), self.frame.size, 1.0);
        self.has_played |= self.editor.wishes().any(|wish| matches!(wish, Wish::Play(_)));
        self.frame.clear();
        self.editor.draw(&Look::default(), &mut self.frame);
        let spent = start.elapsed();
        for job in self.editor.jobs() {
            let done = self.done.0.clone();
            std::thread::spawn(move || done.send(job.run(None)));
        }
        std::thread::sleep(FRAME.saturating_sub(spent));
        spent.as_secs_f32() * 1000.0
    }

    /// The median of 120 frames.
    fn median(&mut self, input: impl Fn(f32) -> Input<'static>) -> f32 {
        let mut times: Vec<_> = (0..120).map(|index| self.frame(&[input(index as f32)])).collect();
        times.sort_by(f32::total_cmp);
        times[60]
    }

    fn press(&mut self, name: &'static str, command: bool) -> f32 {
        let key = |down| Input::Key { name, label: "", down };
        self.frame(&[Input::Modifiers { shift: false, command, alt: false }, key(true), key(false)])
    }

    /// Milliseconds from F5 to a world to play.
    fn play(&mut self) -> f32 {
        let start = Instant::now();
        self.has_played = false;
        self.press("F5", false);
        while !self.has_played {
            self.frame(&[]);
        }
        start.elapsed().as_secs_f32() * 1000.0
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut walls = HEAD.to_owned();
    for index in 0..10_000 {
        write!(
            walls,
            "\n[[wall]]\nat = [{}, {}]\nsize = [40, 12]\n",
            500 + index % 125 * 58,
            400 + index / 125 * 50
        )?;
    }
    let crowd = |total| format!("{HEAD}[[group]]\nkind = 'collect'\nradius = [3, 5]\ntotal = {total}\n");
    println!("Milliseconds      At rest  Dragging  Letting go  Nudging all  Undo  F5 after an edit  F5");
    for (name, text) in
        [("30 bodies", crowd(30)), ("10,000 walls", walls), ("100,000 bodies", crowd(100_000))]
    {
        let editor = Editor::new(&Art::new()?, Subject::Text(text).open(None)?, 0);
        let mut host = Host { editor, frame: Frame::new([1920, 1080]), done: channel(), has_played: false };
        host.play();
        let player = host.editor.pixel_of(Vec2::splat(200.0));
        let rest = host.median(|_| Input::Pointer(player));
        host.frame(&[Input::Button(Button::Primary, true)]);
        let drag = host.median(|frames| Input::Pointer(player + Vec2::X * 2.0 * frames));
        let release = host.frame(&[Input::Button(Button::Primary, false)]);
        let stale = host.play();
        let current = host.play();
        host.press("KeyA", true);
        let nudge = host.press("ArrowRight", false);
        let undo = host.press("KeyZ", true);
        println!(
            "{name:<16}{rest:>9.1}{drag:>10.1}{release:>12.1}{nudge:>13.1}{undo:>6.1}{stale:>18.0}{current:>4.0}"
        );
    }
    Ok(())
}
