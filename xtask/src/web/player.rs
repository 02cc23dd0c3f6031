//! What a player does in a tab, by real events.

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use resvg::tiny_skia::Pixmap;
use serde_json::{Value, json};

use super::chromium::Tab;
use crate::shell;

const STATE: &str = "JSON.parse(plinkton.game.describe())";

impl Tab<'_> {
    /// Waits for an expression about `it`, which is the game's description of itself.
    pub(super) fn wait_until(&self, test: &str) -> Result<()> {
        let seen = self.wait_for(&format!("(it => {test})({STATE})"));
        let shown = format!(
            "(it => [document.title, ...it.messages, ...it.elements.map(each => each.label)].join('|'))({STATE})"
        );
        seen.with_context(|| format!("the game shows {}", self.evaluate(&shown).unwrap_or_default()))
    }

    pub(super) fn wait_for_title(&self, ending: &str) -> Result<()> {
        self.wait_until(&format!("document.title.endsWith({})", json!(ending)))
    }

    pub(super) fn wait_for_message(&self, part: &str) -> Result<()> {
        self.wait_until(&format!("it.messages.join().includes({})", json!(part)))
    }

    pub(super) fn wait_for_saves(&self) -> Result<()> {
        self.wait_frames(2)?;
        self.wait_for("!plinkton.game.hasErrand()")
    }

    pub(super) fn wait_frames(&self, count: u64) -> Result<()> {
        self.wait_for(&format!("plinkton.frames >= {} + {count}", self.evaluate("plinkton.frames")?))
    }

    /// Has a script run before the page's own.
    pub(super) fn prepare(&self, script: &str) -> Result<()> {
        self.call("Page.addScriptToEvaluateOnNewDocument", json!({ "source": script })).map(drop)
    }

    pub(super) fn hold(&self, key: &str, down: bool) -> Result<()> {
        let kind = if down { "keyDown" } else { "keyUp" };
        self.call("Input.dispatchKeyEvent", json!({ "type": kind, "code": key, "key": key })).map(drop)
    }

    pub(super) fn press(&self, key: &str) -> Result<()> {
        [true, false].into_iter().try_for_each(|down| self.hold(key, down))?;
        self.wait_frames(1)
    }

    /// Where the control with this label is, once there is one.
    pub(super) fn find(&self, label: &str) -> Result<Value> {
        self.find_as("Control", label)
    }

    pub(super) fn find_as(&self, role: &str, label: &str) -> Result<Value> {
        let found =
            format!("elements.findLast(each => each.label == {} && each.role == '{role}')", json!(label));
        self.wait_until(&format!("it.{found}"))?;
        self.evaluate(&format!("{STATE}.{found}.at"))
    }

    pub(super) fn click(&self, labels: &[&str]) -> Result<()> {
        for label in labels {
            let at = self.find(label)?;
            for (kind, buttons) in [("mouseMoved", 0), ("mousePressed", 1), ("mouseReleased", 0)] {
                let event =
                    json!({ "type": kind, "x": at[0], "y": at[1], "buttons": buttons, "button": "left" });
                self.call("Input.dispatchMouseEvent", event)?;
            }
            self.wait_frames(2)?;
        }
        Ok(())
    }

    /// `kind` is `Start`, `Move` or `End`, and a finger's number is its place in the list.
    pub(super) fn touch(&self, kind: &str, fingers: &[Value]) -> Result<()> {
        let points: Vec<_> =
            (0..).zip(fingers).map(|(id, at)| json!({ "id": id, "x": at[0], "y": at[1] })).collect();
        self.call(
            "Input.dispatchTouchEvent",
            json!({ "type": format!("touch{kind}"), "touchPoints": points }),
        )?;
        self.wait_frames(2)
    }

    pub(super) fn tap(&self, label: &str) -> Result<()> {
        self.touch("Start", &[self.find(label)?])?;
        self.touch("End", &[])
    }

    /// As if they had been chosen in the browser's dialog.
    pub(super) fn upload(&self, files: &[&Path]) -> Result<()> {
        let chooser =
            self.call("Runtime.evaluate", json!({ "expression": "chooser.value = '', chooser" }))?;
        let files = json!({ "files": files, "objectId": chooser["result"]["objectId"] });
        self.call("DOM.setFileInputFiles", files).map(drop)
    }

    /// Saves what is on the screen in `target/web-check`, and fails if that is blank.
    pub(super) fn look(&self, name: &str) -> Result<()> {
        let shot = self.call("Page.captureScreenshot", json!({}))?;
        let png = BASE64_STANDARD.decode(shot["data"].as_str().unwrap_or_default())?;
        shell::write(&shell::root().join(format!("target/web-check/{name}.png")), &png)?;
        let picture = Pixmap::decode_png(&png)?;
        let colours: HashSet<_> = picture.data().chunks(4).collect();
        ensure!(colours.len() > 2000, "the picture `{name}` has only {} colours", colours.len());
        Ok(())
    }
}
