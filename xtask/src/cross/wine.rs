//! The Windows program, under Wine.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use crate::shell::{self, Process, wait_for};
use crate::target::Target;
use crate::{packages, test};

/// Rust's programs need this library, and Wine 8 lacks it. Its one function has a twin under another name.
const MISSING_LIBRARY: &str = "LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n";

struct Wine {
    display: String,
    folder: TempDir,
    _server: Process,
}

pub(super) fn check() -> Result<()> {
    packages::install(&[test::PACKAGES, &["gcc-mingw-w64-x86-64-win32", "wine", "wine64"]].concat())?;
    let target = Target::prepare("x86_64-pc-windows-gnu")?;
    shell::run(&mut target.cargo("build -p plinkton -p plinkton-console"))?;
    let program = shell::read(&target.built("debug/plinkton.exe"))?;
    let version: Vec<_> = "ProductVersion".bytes().flat_map(|byte| [byte, 0]).collect();
    ensure!(program.windows(version.len()).any(|bytes| bytes == version), "the program has no resources");

    let wine = Wine::start()?;
    shell::write(&wine.path("plinkton.exe"), &program)?;
    fs::copy(target.built("debug/plinkton-console.exe"), wine.path("plinkton.com"))?;
    wine.play()?;
    let said = wine.verify(&wine.path("saves/replays/run-000001.replay"))?;
    ensure!(said.contains("won"), "the run's replay gave {said}");
    eprintln!("It has played, swapped renderers, saved, and verified its run");
    wine.fail_at_start()?;
    super::verify_all(|replay| wine.verify(replay))
}

impl Wine {
    fn start() -> Result<Self> {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args("-displayfd 1 -screen 0 800x600x24 -nolisten tcp -noreset".split(' '));
        let mut server = Process::start(xvfb.stdout(Stdio::piped()).stderr(Stdio::null()))?;
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().context("no pipe")?).read_line(&mut number)?;
        let wine = Self { display: format!(":{}", number.trim()), folder: TempDir::new()?, _server: server };
        shell::write(&wine.path("missing.def"), MISSING_LIBRARY.as_bytes())?;
        shell::run(&mut wine.command("x86_64-w64-mingw32-gcc -shared -o bcryptprimitives.dll missing.def"))?;
        shell::run(wine.command("wineboot -i").stderr(Stdio::null()))?;
        Ok(wine)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// A line that is split at spaces.
    fn command(&self, line: &str) -> Command {
        let mut words = line.split(' ');
        let mut command = Command::new(words.next().unwrap_or_default());
        command
            .args(words)
            .current_dir(self.folder.path())
            .env("DISPLAY", &self.display)
            .env("LC_ALL", "C.UTF-8");
        command
            .env("WINEPREFIX", self.path("prefix"))
            .env("WINEDEBUG", "-all")
            .env("WINEDLLOVERRIDES", "mscoree,mshtml=");
        command.env("PLINKTON_HOME", "saves").env("XDG_RUNTIME_DIR", self.folder.path());
        command
    }

    /// Through the console's twin, as a terminal would.
    fn verify(&self, replay: &Path) -> Result<String> {
        shell::output(self.command("wine plinkton.com verify").arg(replay))
    }

    /// Waits for a window whose title matches, gives it the focus, and gives its id.
    fn focus(&self, title: &str) -> Result<String> {
        let mut window = String::new();
        wait_for(&format!("the window `{title}`"), || {
            let found = self.command("xdotool search --onlyvisible --name").arg(title).output()?.stdout;
            window = String::from_utf8(found)?.lines().last().unwrap_or_default().to_owned();
            Ok(!window.is_empty()
                && self.command("xdotool windowfocus").arg(&window).output()?.status.success())
        })?;
        Ok(window)
    }

    fn send(&self, events: &str) -> Result<()> {
        shell::output(&mut self.command(&format!("xdotool {events}"))).map(drop)
    }

    /// What is on the screen, which is also saved in `target/cross`.
    fn look(&self, name: &str) -> Result<Vec<u8>> {
        let png = self.command("import -silent -window root -strip png:-").output()?.stdout;
        shell::write(&shell::root().join(format!("target/cross/{name}.png")), &png)?;
        Ok(png)
    }

    fn play(&self) -> Result<()> {
        shell::write(&self.path("level.toml"), include_bytes!("../../levels/straight-up.toml"))?;
        let mut command = self.command("wine plinkton.exe level.toml --renderer cpu");
        let mut game = Process::start(command.stderr(File::create(self.path("log"))?))?;
        let log = || fs::read_to_string(self.path("log")).unwrap_or_default();
        let mut steps = || {
            let mut window = self.focus("Straight Up")?;
            for renderer in ["wgpu", "cpu"] {
                self.send("sleep 1 key F2")?;
                wait_for(renderer, || Ok(log().contains(&format!("Now drawing with {renderer}"))))?;
                let before = std::mem::replace(&mut window, self.focus("Straight Up")?);
                ensure!(window != before, "{renderer} has no window of its own");
                let first = self.look(renderer)?;
                wait_for("the picture move", || Ok(self.look(renderer)? != first))?;
            }
            wait_for("a win", || {
                self.focus("Straight Up")?;
                let title = shell::output(&mut self.command(&format!("xdotool getwindowname {window}")))?;
                // The change of window has paused it.
                self.send(if title.contains("Paused") {
                    "key Escape"
                } else {
                    "keydown Up sleep 1 keyup Up"
                })?;
                Ok(title.contains("Won"))
            })?;
            self.send("key F11 sleep 1")?;
            wait_for("saved settings", || Ok(self.path("saves/settings.json").exists()))?;
            self.focus("Straight Up")?;
            self.send("key alt+F4")?;
            wait_for("the game end", || Ok(game.0.try_wait()?.is_some()))?;
            ensure!(game.0.wait()?.success(), "the game failed");
            Ok(())
        };
        steps().with_context(|| format!("the game said:\n{}", log()))
    }

    /// Started as a click starts it, with nowhere to write to.
    fn fail_at_start(&self) -> Result<()> {
        let _game = Process::start(&mut self.command("wine start plinkton.exe nowhere.toml"))?;
        self.focus("^Plinkton$")?;
        self.send("sleep 1")?;
        self.look("message")?;
        self.send("key Return")?;
        eprintln!("A failure at the start shows a message");
        Ok(())
    }
}

impl Drop for Wine {
    fn drop(&mut self) {
        // It ends only what runs in this prefix.
        let _ = self.command("wineserver -k").status();
    }
}
