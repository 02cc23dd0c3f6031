//! `cargo xtask web --check`: the game, played in a real browser.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use serde_json::json;

use super::chromium::{Chromium, Tab};
use crate::shell;

const LEVEL: &str = include_str!("../../levels/straight-up.toml");
const NAME: &str = "Straight Up";

type Check = fn(&Tab, &str) -> Result<()>;

macro_rules! named {
    ($($check:ident),*) => { [$((stringify!($check), $check as Check)),*] };
}

/// Each gets a browser with nothing stored, and the game's address.
pub(super) fn run(folder: &Path, word: &str) -> Result<()> {
    let checks = named![
        a_medal_and_its_replay_outlast_a_reload,
        two_tabs_lose_nothing,
        saves_replays_and_packs_are_downloaded_and_opened,
        a_full_store_is_a_message,
        a_refused_store_is_a_message,
        a_save_from_a_newer_game_is_kept,
        links_name_and_carry_levels,
        a_level_is_opened_with_its_picture,
        a_hidden_tab_pauses,
        a_phone_plays_by_touch_upright,
        a_phone_plays_by_touch_sideways,
        a_pad_plays,
        the_editor_opens_saves_and_plays,
        sound_goes_on_while_the_page_is_stuck,
        the_browsers_language_is_spoken_and_its_font_comes_on_need,
        every_gpu_renderer_draws_and_recovers
    ];
    let address = super::serve(folder, 0)?;
    let chosen: Vec<_> = checks.iter().filter(|(name, _)| name.contains(word)).collect();
    ensure!(!chosen.is_empty(), "no check has `{word}` in its name");
    let mut failures = 0;
    for (name, check) in &chosen {
        let browser = Chromium::start(name.contains("gpu"))?;
        let tab = browser.new_tab()?;
        match check(&tab, &address).and_then(|()| tab.wait_for("true")) {
            Ok(()) => eprintln!("ok      {name}"),
            Err(error) => {
                eprintln!("FAILED  {name}: {error:#}");
                failures += 1;
            }
        }
    }
    ensure!(failures == 0, "{failures} of {} checks failed", chosen.len());
    Ok(())
}

fn upload_level(tab: &Tab, name: &str) -> Result<()> {
    let file = tab.browser.folder.path().join(format!("{name}.toml"));
    shell::write(&file, LEVEL.replace(NAME, name).as_bytes())?;
    tab.upload(&[&file])
}

fn win(tab: &Tab) -> Result<()> {
    tab.wait_until("it.ticks === 0")?;
    tab.hold("ArrowUp", true)?;
    tab.wait_for_title("Won")?;
    tab.hold("ArrowUp", false)?;
    tab.find("Share")?;
    tab.wait_for_saves()
}

/// From the title to the results.
fn install_and_win(tab: &Tab, name: &str) -> Result<()> {
    tab.click(&["Library"])?;
    upload_level(tab, name)?;
    tab.wait_for_message("is installed")?;
    tab.click(&[name, "Play"])?;
    win(tab)
}

fn find_medal(tab: &Tab, address: &str, name: &str) -> Result<()> {
    tab.open(address)?;
    tab.click(&["Library", name, name])?;
    tab.wait_until("it.elements.some(medal => medal.label == 'Finish' && medal.value == 'Earned')")
}

fn a_medal_and_its_replay_outlast_a_reload(tab: &Tab, address: &str) -> Result<()> {
    tab.open(address)?;
    tab.wait_until("it.renderer == 'cpu'")?;
    tab.wait_frames(40)?;
    tab.look("title")?;
    install_and_win(tab, NAME)?;
    find_medal(tab, address, NAME)?;
    tab.open(address)?;
    tab.click(&["Replays", NAME])?;
    tab.wait_until("document.title.endsWith('Replay') && it.ticks > 30")
}

fn two_tabs_lose_nothing(first: &Tab, address: &str) -> Result<()> {
    first.open(address)?;
    let second = first.browser.new_tab()?;
    second.open(address)?;
    second.click(&["Settings", "Comfort", "High contrast", "Back"])?;
    install_and_win(&second, "Second")?;
    first.call("Page.bringToFront", json!({}))?;
    first.click(&["Settings", "Comfort", "Reduced motion", "Back"])?;
    install_and_win(first, "First")?;
    ["First", "Second"].iter().try_for_each(|name| find_medal(first, address, name))?;
    first.open(address)?;
    first.click(&["Settings", "Comfort"])?;
    first.wait_until("it.elements.filter(setting => setting.value == 'On').length == 2")
}

fn saves_replays_and_packs_are_downloaded_and_opened(tab: &Tab, address: &str) -> Result<()> {
    let folder = tab.browser.folder.path().join("downloads");
    tab.browser
        .call("Browser.setDownloadBehavior", json!({ "behavior": "allow", "downloadPath": folder }))?;
    let download = |labels: &[&str], ending: &str| -> Result<PathBuf> {
        tab.open(address)?;
        tab.click(labels)?;
        let find =
            || shell::list(&folder).ok()?.into_iter().find(|file| file.to_string_lossy().ends_with(ending));
        shell::wait_for(ending, || Ok(find().is_some())).map(|()| find().unwrap_or_default())
    };
    tab.open(address)?;
    install_and_win(tab, NAME)?;
    let files = [
        (download(&["Files", "Download progress"], "progress.json")?, "were added to yours"),
        (download(&["Files", "Download settings"], "settings.json")?, "are now in use"),
        (download(&["Library", NAME, "Share…"], ".zip")?, "is installed"),
    ];
    let replay = download(&["Replays", NAME, "Save as a file"], ".replay")?;

    let elsewhere = Chromium::start(false)?;
    let tab = elsewhere.new_tab()?;
    tab.open(address)?;
    for (file, news) in files {
        tab.upload(&[&file])?;
        tab.wait_for_message(news)?;
    }
    tab.wait_for_saves()?;
    find_medal(&tab, address, NAME)?;
    tab.upload(&[&replay])?;
    tab.wait_for_title("Replay")
}

fn a_full_store_is_a_message(tab: &Tab, address: &str) -> Result<()> {
    tab.open(address)?;
    tab.evaluate(
        "globalThis.put = IDBObjectStore.prototype.put;
         IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }",
    )?;
    tab.click(&["Settings", "Comfort", "High contrast"])?;
    tab.wait_for_message("settings.json could not be saved: the browser's storage is full")?;
    // The game tries again by itself.
    tab.evaluate("IDBObjectStore.prototype.put = function (...given) { globalThis.isSaved = true; return put.apply(this, given) }")?;
    tab.wait_for("isSaved")?;
    tab.wait_for_saves()?;
    tab.open(address)?;
    tab.click(&["Settings", "Comfort"])?;
    tab.wait_until("it.elements.some(setting => setting.value == 'On')")
}

fn a_refused_store_is_a_message(tab: &Tab, address: &str) -> Result<()> {
    tab.prepare("IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }")?;
    tab.open(address)?;
    tab.wait_for_message("lets the game store nothing")?;
    install_and_win(tab, NAME)
}

fn a_save_from_a_newer_game_is_kept(tab: &Tab, address: &str) -> Result<()> {
    let with_files = |act: &str| {
        tab.evaluate(&format!(
"new Promise(done => indexedDB.open('plinkton').onsuccess = opened => {{
               const files = opened.target.result.transaction('files', 'readwrite').objectStore('files');
               files.{act}.onsuccess = event => files.transaction.oncomplete = () => done(event.target.result) }})"
))
    };
    tab.open(address)?;
    tab.click(&["Settings", "Comfort", "High contrast"])?;
    tab.wait_for_saves()?;
    with_files(
        "put({ path: 'plinkton/settings.json', bytes: new TextEncoder().encode('{\"format\": 99}'), modified: 0 })",
    )?;
    tab.open(address)?;
    tab.wait_for_message("from a newer game")?;
    tab.click(&["Settings", "Comfort", "Reduced motion"])?;
    tab.wait_for_saves()?;
    let files = with_files("getAllKeys()")?.to_string();
    ensure!(files.contains("settings.json.newer-1"), "the browser has only {files}");
    Ok(())
}

fn links_name_and_carry_levels(tab: &Tab, address: &str) -> Result<()> {
    tab.prepare(
        "if (navigator.clipboard) navigator.clipboard.writeText = async text => globalThis.copied = text",
    )?;
    tab.open(&format!("{address}#level=carom&seed=7"))?;
    tab.wait_for_title("Carom")?;
    tab.evaluate("location.hash = 'level=<b>'")?;
    tab.wait_for_message("there is no level named <b>")?;
    upload_level(tab, NAME)?;
    tab.wait_for_title(NAME)?;
    win(tab)?;
    tab.click(&["Share", "Copy link"])?;
    let link = tab.evaluate("copied")?.as_str().unwrap_or_default().to_owned();
    tab.open(&link[..link.len().saturating_sub(3)])?;
    tab.wait_for_message("damaged or cut short")?;
    tab.open(&link)?;
    win(tab)
}

fn a_level_is_opened_with_its_picture(tab: &Tab, address: &str) -> Result<()> {
    let level = tab.browser.folder.path().join("pictured.toml");
    shell::write(&level, LEVEL.replace("speed = 0", "speed = 0, sprite = 'art/level-1.png'").as_bytes())?;
    tab.open(address)?;
    tab.upload(&[&level, &shell::root().join("tests/samples/level-1.png")])?;
    win(tab)
}

fn a_hidden_tab_pauses(tab: &Tab, address: &str) -> Result<()> {
    tab.open(&format!("{address}#level=first-light"))?;
    tab.hold("ArrowUp", true)?;
    tab.wait_until("it.ticks > 10")?;
    tab.browser.new_tab()?;
    tab.wait_for("document.hidden")?;
    tab.call("Page.bringToFront", json!({}))?;
    tab.wait_for_title("Paused")
}

fn a_phone_plays_by_touch_upright(tab: &Tab, address: &str) -> Result<()> {
    play_by_touch(tab, address, [390, 760])
}

fn a_phone_plays_by_touch_sideways(tab: &Tab, address: &str) -> Result<()> {
    play_by_touch(tab, address, [844, 390])
}

fn play_by_touch(tab: &Tab, address: &str, [width, height]: [u32; 2]) -> Result<()> {
    let screen = json!({ "width": width, "height": height, "deviceScaleFactor": 2, "mobile": true });
    tab.call("Emulation.setDeviceMetricsOverride", screen)?;
    tab.call("Emulation.setTouchEmulationEnabled", json!({ "enabled": true, "maxTouchPoints": 5 }))?;
    tab.open(address)?;
    tab.tap("Play")?;
    let [thumb, slid] = [[90, height - 100], [130, height - 120]].map(|at| json!(at));
    tab.touch("Start", &[thumb])?;
    tab.touch("Move", std::slice::from_ref(&slid))?;
    tab.touch("Start", &[slid, tab.find_as("Text", "Dash")?])?;
    tab.wait_until("it.ticks > 60")?;
    tab.look(&format!("phone-{width}"))?;
    tab.touch("End", &[])?;
    tab.tap("Pause")?;
    tab.wait_for_title("Paused")?;
    upload_level(tab, NAME)?;
    tab.wait_for_title(NAME)?;
    tab.touch("Start", &[json!([120, 300])])?;
    tab.touch("Move", &[json!([120, 220])])?;
    tab.wait_for_title("Won")
}

fn a_pad_plays(tab: &Tab, address: &str) -> Result<()> {
    tab.prepare(
        "globalThis.pad = { index: 0, mapping: 'standard', axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
         navigator.getGamepads = () => [pad, null]",
    )?;
    tab.open(address)?;
    tab.evaluate("pad.buttons[0].pressed = true")?;
    tab.wait_for_title("First Light")?;
    upload_level(tab, NAME)?;
    tab.wait_for_title(NAME)?;
    tab.evaluate("pad.buttons[0].pressed = false; pad.axes = [0, -1]")?;
    tab.wait_for_title("Won")
}

fn the_editor_opens_saves_and_plays(tab: &Tab, address: &str) -> Result<()> {
    tab.open(address)?;
    tab.click(&["Editor"])?;
    tab.wait_for_title("Editor")?;
    upload_level(tab, NAME)?;
    tab.wait_for_title("Straight Up · Editor")?;
    tab.wait_frames(10)?;
    tab.look("editor")?;
    tab.call(
        "Input.dispatchKeyEvent",
        json!({ "type": "keyDown", "code": "KeyS", "key": "s", "modifiers": 2 }),
    )?;
    tab.wait_for_message("Saved as")?;
    tab.press("F5")?;
    tab.wait_for_title(NAME)?;
    tab.open(address)?;
    tab.click(&["Library", "My levels", NAME])
}

fn sound_goes_on_while_the_page_is_stuck(tab: &Tab, address: &str) -> Result<()> {
    tab.open(address)?;
    tab.press("ArrowDown")?;
    tab.wait_for("plinkton.sound.node && plinkton.sound.context.currentTime > 4")?;
    // An analyser keeps the last two thirds of a second, all of which passes while no frame can run.
    let heard = tab.evaluate(
        "{ const { context, node } = plinkton.sound;
           const ear = new AnalyserNode(context, { fftSize: 32768 });
           node.connect(ear);
           const start = performance.now();
           while (performance.now() < start + 2000);
           const samples = new Float32Array(ear.fftSize);
           ear.getFloatTimeDomainData(samples);
           [Math.max(...samples), samples.filter(sample => sample == 0).length] }",
    )?;
    let (peak, silent) = (heard[0].as_f64().unwrap_or(0.0), heard[1].as_u64().unwrap_or(u64::MAX));
    ensure!((0.005..1.0).contains(&peak) && silent < 32, "it peaks at {peak}, with {silent} silent samples");
    Ok(())
}

fn the_browsers_language_is_spoken_and_its_font_comes_on_need(tab: &Tab, address: &str) -> Result<()> {
    let fonts = "performance.getEntriesByType('resource').filter(file => file.name.endsWith('.otf')).length";
    let speak = |tags| {
        tab.call("Emulation.setUserAgentOverride", json!({ "userAgent": "test", "acceptLanguage": tags }))
    };
    for (tags, spoken, count) in [("nl,ru", "ru", 0), ("ja", "ja", 1), ("zh-CN", "zh-Hans", 1)] {
        speak(tags)?;
        tab.open(address)?;
        tab.wait_frames(30)?;
        tab.look(spoken)?;
        tab.wait_for(&format!("document.documentElement.lang == '{spoken}' && {fonts} == {count}"))?;
    }
    Ok(())
}

fn every_gpu_renderer_draws_and_recovers(tab: &Tab, address: &str) -> Result<()> {
    tab.prepare(
        "if (globalThis.GPUAdapter) {
           const request = GPUAdapter.prototype.requestDevice;
           GPUAdapter.prototype.requestDevice = async function (wish) { return globalThis.device = await request.call(this, wish) }
         }",
    )?;
    tab.call(
        "Emulation.setDeviceMetricsOverride",
        json!({ "width": 640, "height": 360, "deviceScaleFactor": 1, "mobile": false }),
    )?;
    tab.open(&format!("{address}#level=carom"))?;
    // `auto` has passed over the two imitations.
    tab.wait_until("it.renderer == 'cpu'")?;
    let losses = [
        ("webgpu", "device.destroy()"),
        ("webgl", "canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()"),
    ];
    for (name, loss) in losses {
        tab.press("F2")?;
        tab.wait_for_message(&format!("Now drawing with {name} ("))?;
        tab.evaluate(&format!("globalThis.canvas = document.querySelector('canvas'); {loss}"))?;
        tab.wait_until(&format!("!canvas.isConnected && it.renderer == '{name}' && it.adapter"))?;
        tab.wait_frames(4)?;
        tab.look(name)?;
    }
    Ok(())
}
