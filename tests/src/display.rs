//! Display servers of a test's own.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use render_api::Picture;
use tempfile::TempDir;

use crate::{Process, eventually, output};

/// Xvfb with no window manager, and just large enough for the game to open at 1280 × 720 in its corner.
pub struct X11 {
    name: String,
    _server: Process,
}

impl X11 {
    /// Starts one on a free number.
    pub fn start() -> Self {
        let mut command = Command::new("Xvfb");
        command.args("-displayfd 1 -screen 0 1440x810x24 -nolisten tcp -noreset".split(' '));
        let mut server = Process::start(command.stdout(Stdio::piped()).stderr(Stdio::null()));
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        assert!(!number.is_empty(), "Xvfb did not start");
        Self { name: format!(":{}", number.trim()), _server: server }
    }

    /// Points a command at this display.
    pub fn host<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command.env("DISPLAY", &self.name)
    }

    /// Runs a program here with its arguments split at spaces. Gives what it prints, if it succeeds.
    pub fn try_run(&self, program: &str, args: &str) -> Option<Vec<u8>> {
        output(self.host(Command::new(program).args(args.split(' ')).env("LC_ALL", "C.UTF-8")))
    }

    /// Sends real events, in xdotool's words.
    #[track_caller]
    pub fn send(&self, events: &str) {
        assert!(self.try_run("xdotool", events).is_some(), "xdotool {events} failed");
    }

    /// What is in that corner.
    pub fn picture(&self) -> Picture {
        let png = self
            .try_run("import", "-silent -window root -crop 1280x720+0+0 -depth 8 -quality 10 png:-")
            .expect("import failed");
        Picture::from_png(&png).unwrap()
    }
}

/// A headless Weston.
pub struct Wayland {
    _server: Process,
    folder: TempDir,
}

impl Wayland {
    /// Starts one in a folder of its own.
    pub fn start() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut command = Command::new("weston");
        command
            .args("--backend=headless-backend.so --use-pixman --debug --no-config --socket=test".split(' '));
        command.args(["--width=1280", "--height=720"]).env("XDG_RUNTIME_DIR", folder.path());
        let server = Process::start(command.stdout(Stdio::null()).stderr(Stdio::null()));
        eventually(|| folder.path().join("test").exists().then_some(())).expect("Weston did not start");
        Self { _server: server, folder }
    }

    /// Points a command at this display.
    pub fn host<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command.env("XDG_RUNTIME_DIR", self.folder.path()).env("WAYLAND_DISPLAY", "test")
    }

    /// What is on the screen.
    pub fn picture(&self) -> Picture {
        let shots = tempfile::tempdir().unwrap();
        let mut command = Command::new("weston-screenshooter");
        command.current_dir(shots.path()).env("XDG_PICTURES_DIR", shots.path());
        output(self.host(&mut command)).expect("weston-screenshooter failed");
        let file = shots.path().read_dir().unwrap().next().expect("no screenshot").unwrap().path();
        Picture::from_png(&std::fs::read(file).unwrap()).unwrap()
    }
}
