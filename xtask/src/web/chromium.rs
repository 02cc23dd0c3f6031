//! Headless Chromium, driven through its DevTools protocol over a pipe.

use std::cell::{Cell, RefCell};
use std::io::{BufRead, BufReader, Write};

use std::process::{ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::packages;
use crate::shell::{self, Process};

const FLAGS: &str = "--headless --remote-debugging-pipe --no-first-run --disable-quic --disable-sync \
    --disable-background-networking --disable-component-update --window-size=960,680 --lang=en-US --accept-lang=en-US";
/// WebGL2 and WebGPU with no GPU.
const IMITATING: &str = "--use-angle=swiftshader --enable-unsafe-swiftshader --enable-unsafe-webgpu \
    --use-webgpu-adapter=swiftshader --enable-features=Vulkan --use-vulkan=swiftshader";
/// Ubuntu lets only the first have its sandbox.
const NAMES: [&str; 3] = ["google-chrome", "chromium", "chromium-browser"];

pub(crate) struct Chromium {
    pipe: RefCell<ChildStdin>,
    messages: Receiver<Value>,
    calls: Cell<u64>,
    /// What its pages have thrown, or logged as an error.
    pub(super) errors: RefCell<Vec<String>>,
    process: Process,
    pub(super) folder: TempDir,
}

pub(crate) struct Tab<'a> {
    pub(super) browser: &'a Chromium,
    session: Value,
}

impl Chromium {
    /// With nothing stored.
    pub(crate) fn start(imitates_gpu: bool) -> Result<Self> {
        let find = || NAMES.into_iter().find(|name| Command::new(name).arg("--version").output().is_ok());
        if find().is_none() {
            packages::install(&["chromium"])?;
        }
        let folder = TempDir::new()?;
        let mut command = Command::new("sh");
        // It reads from descriptor 3, and writes to 4.
        command.args(["-c", r#"exec "$0" "$@" 3<&0 4>&1 </dev/null >/dev/null"#]);
        command.stderr(std::fs::File::create(folder.path().join("log"))?);
        command.arg(find().context("there is no Chromium on the PATH")?).args(FLAGS.split_whitespace());
        command.args(if imitates_gpu { IMITATING } else { "--disable-gpu" }.split_whitespace());
        // It refuses to start as root otherwise.
        command.args(shell::is_root()?.then_some("--no-sandbox"));
        command.arg(format!("--user-data-dir={}", folder.path().join("profile").display()));
        let mut process =
            Process::start(command.env_remove("DISPLAY").stdin(Stdio::piped()).stdout(Stdio::piped()))?;
        let (pipe, answers) = process.0.stdin.take().zip(process.0.stdout.take()).context("no pipe")?;
        let (sender, messages) = channel();
        std::thread::spawn(move || {
            let parsed =
                BufReader::new(answers).split(0).map_while(|bytes| serde_json::from_slice(&bytes.ok()?).ok());
            parsed.for_each(|message| _ = sender.send(message));
        });
        Ok(Self {
            pipe: pipe.into(),
            messages,
            calls: Cell::new(0),
            errors: RefCell::default(),
            process,
            folder,
        })
    }

    pub(super) fn call(&self, method: &str, params: Value) -> Result<Value> {
        self.send(json!({ "method": method, "params": params }))
    }

    fn send(&self, mut call: Value) -> Result<Value> {
        call["id"] = self.calls.replace(self.calls.get() + 1).into();
        write!(self.pipe.borrow_mut(), "{call}\0")?;
        loop {
            let message = self.messages.recv_timeout(shell::PATIENCE);
            let mut message = message.with_context(|| {
                let log = std::fs::read_to_string(self.folder.path().join("log")).unwrap_or_default();
                format!("Chromium did not answer {}. It said:\n{log}", call["method"])
            })?;
            if message["id"] == call["id"] {
                ensure!(message["error"].is_null(), "{}: {}", call["method"], message["error"]);
                return Ok(message["result"].take());
            } else if message["method"] == "Page.javascriptDialogOpening" {
                // It asks whether to leave the page. Nobody waits for the answer to this.
                let leave = json!({ "id": -1, "method": "Page.handleJavaScriptDialog", "params": { "accept": true }, "sessionId": message["sessionId"] });
                write!(self.pipe.borrow_mut(), "{leave}\0")?;
            } else if message["method"] == "Runtime.exceptionThrown" || message["params"]["type"] == "error" {
                self.errors.borrow_mut().push(message["params"].to_string());
            }
        }
    }

    /// A blank one, in front.
    pub(crate) fn new_tab(&self) -> Result<Tab<'_>> {
        let target = self.call("Target.createTarget", json!({ "url": "about:blank" }))?["targetId"].take();
        let session =
            self.call("Target.attachToTarget", json!({ "targetId": target, "flatten": true }))?["sessionId"]
                .take();
        let tab = Tab { browser: self, session };
        ["Runtime.enable", "Page.enable"]
            .iter()
            .try_for_each(|method| tab.call(method, json!({})).map(drop))?;
        Ok(tab)
    }
}

impl Drop for Chromium {
    fn drop(&mut self) {
        // So that its helpers go too, before their folder does.
        if self.call("Browser.close", json!({})).is_ok() {
            let _ = self.process.0.wait();
        }
    }
}

impl Tab<'_> {
    pub(super) fn call(&self, method: &str, params: Value) -> Result<Value> {
        self.browser.send(json!({ "method": method, "params": params, "sessionId": self.session }))
    }

    /// The value of an expression, or of the promise that it is.
    pub(crate) fn evaluate(&self, script: &str) -> Result<Value> {
        let params = json!({ "expression": script, "awaitPromise": true, "returnByValue": true });
        let mut answer = self.call("Runtime.evaluate", params)?;
        ensure!(answer["exceptionDetails"].is_null(), "{}", answer["exceptionDetails"]["exception"]);
        Ok(answer["result"]["value"].take())
    }

    /// Waits for an expression to be true, through any loading of the page.
    pub(super) fn wait_for(&self, script: &str) -> Result<()> {
        shell::wait_for(script, || {
            let errors = self.browser.errors.borrow().join("\n");
            ensure!(errors.is_empty(), "the page failed: {errors}");
            Ok(self.evaluate(&format!("Boolean({script})")).is_ok_and(|value| value == true))
        })
    }

    /// Loads the game, and waits for it to be seen.
    pub(crate) fn open(&self, address: &str) -> Result<()> {
        self.call("Page.bringToFront", json!({}))?;
        self.call("Page.navigate", json!({ "url": "about:blank" }))?;
        self.wait_for("location.href == 'about:blank'")?;
        self.call("Page.navigate", json!({ "url": address }))?;
        let state =
            || self.evaluate("[location.href, document.visibilityState, document.body.innerText].join(' ')");
        self.wait_for("plinkton.frames > 0 && document.getElementById('cover').hidden")
            .with_context(|| format!("the page is {}", state().unwrap_or_default()))
    }
}
