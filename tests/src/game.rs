//! The game as a process, with folders of its own.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};

use plinkton_formats::{Replay, Store};
use tempfile::{NamedTempFile, TempDir};

use crate::{Process, X11, eventually};

/// A scratch folder that is a program's working folder and holds its saves.
pub struct Home {
    program: PathBuf,
    folder: TempDir,
}

impl Home {
    /// An empty one, for running `program` in.
    pub fn new(program: &str) -> Self {
        Self { program: program.into(), folder: tempfile::tempdir().unwrap() }
    }

    /// The path of a file in it.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Writes a file in it.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    /// The game's saves.
    pub fn store(&self) -> Store {
        Store::in_folder(self.path("saves"))
    }

    /// The run that was shelved last, once there is one.
    pub fn last_run(&self) -> (PathBuf, Replay) {
        let path = eventually(|| self.store().replays().into_iter().next()).expect("no run was shelved").path;
        (path.clone(), Replay::open(path).unwrap())
    }

    /// The program with its arguments split at spaces, cut off from the real display and sound devices.
    pub fn command(&self, args: &str) -> Command {
        let mut command = Command::new(&self.program);
        command.args(args.split_whitespace()).current_dir(self.folder.path()).stdin(Stdio::null());
        for name in [
            "DISPLAY",
            "WAYLAND_DISPLAY",
            "WAYLAND_SOCKET",
            "WGPU_BACKEND",
            "LANGUAGE",
            "LC_ALL",
            "LC_MESSAGES",
        ] {
            command.env_remove(name);
        }
        command.env("LANG", "C.UTF-8");
        command.env("PLINKTON_HOME", self.path("saves")).env("XDG_RUNTIME_DIR", self.folder.path());
        command.env("ALSA_CONFIG_PATH", "/dev/null").env("WINIT_X11_SCALE_FACTOR", "1");
        command
    }
}

/// The game, running.
pub struct Game {
    process: Process,
    messages: NamedTempFile,
}

impl Game {
    /// Starts it, and keeps its messages.
    pub fn start(command: &mut Command) -> Self {
        let messages = NamedTempFile::new().unwrap();
        let file = File::options().append(true).open(messages.path()).unwrap();
        Self { process: Process::start(command.stderr(file)), messages }
    }

    /// Starts it on a display, and gives its window the focus.
    pub fn open(display: &X11, command: &mut Command) -> Self {
        let game = Self::start(display.host(command));
        game.wait_for_title(display, "Plinkton");
        display.send(&format!("windowfocus --sync {}", game.window(display)));
        game
    }

    /// The X11 id of its window.
    pub fn window(&self, display: &X11) -> String {
        let search = format!("search --all --onlyvisible --pid {} --class plinkton", self.process.0.id());
        let found = self.wait_until("a window", || display.try_run("xdotool", &search));
        String::from_utf8_lossy(&found).trim().to_owned()
    }

    /// Its window's title.
    pub fn title(&self, display: &X11) -> String {
        let title = display.try_run("xdotool", &format!("getwindowname {}", self.window(display)));
        String::from_utf8_lossy(&title.unwrap_or_default()).trim().to_owned()
    }

    /// Waits for the title to hold `part`.
    #[track_caller]
    pub fn wait_for_title(&self, display: &X11, part: &str) {
        self.wait_until(&format!("a title with `{part}`"), || {
            self.title(display).contains(part).then_some(())
        });
    }

    /// Waits until it has said `part` so many times.
    #[track_caller]
    pub fn wait_for_message(&self, part: &str, times: usize) {
        self.wait_until(&format!("{times} of `{part}`"), || {
            (self.messages().matches(part).count() >= times).then_some(())
        });
    }

    /// Waits for `look` to find something. Fails with the game's messages if it dies or time runs out.
    #[track_caller]
    pub fn wait_until<T>(&self, what: &str, mut look: impl FnMut() -> Option<T>) -> T {
        let status = Path::new("/proc").join(self.process.0.id().to_string()).join("status");
        let has_ended = || fs::read_to_string(&status).is_ok_and(|status| status.contains("State:\tZ"));
        let found = eventually(|| {
            let has_ended = has_ended();
            look().map(Some).or(has_ended.then_some(None))
        });
        found.flatten().unwrap_or_else(|| panic!("never saw {what}. The game said:\n{}", self.messages()))
    }

    /// Wins [`TWO_BITES`](crate::TWO_BITES) with the key in the place of W, and then the mouse.
    #[track_caller]
    pub fn win_two_bites(&self, display: &X11) {
        // A slow machine may need more than one go. The mouse then lines up the next.
        self.wait_until("a win", || {
            display.send("keydown 25 sleep 1.5 keyup 25 mousemove 1240 680 mousemove 1250 690 sleep 3.5");
            let has_won = self.title(display).ends_with("Won");
            if !has_won {
                display.send("mousemove 640 400 sleep 3");
            }
            has_won.then_some(())
        });
    }

    /// All that it has written to standard error.
    pub fn messages(&self) -> String {
        fs::read_to_string(self.messages.path()).unwrap()
    }

    /// Sends it a signal, named as `kill` names it.
    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.process.0.id());
        crate::output(Command::new("sh").args(["-c", &kill])).expect("kill failed");
    }

    /// Waits for it to end by itself.
    #[track_caller]
    pub fn end(&mut self) -> ExitStatus {
        let status = eventually(|| self.process.0.try_wait().unwrap());
        status.unwrap_or_else(|| panic!("the game did not end. It said:\n{}", self.messages()))
    }
}
