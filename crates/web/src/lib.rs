//! Not an API: Plinkton's host in a browser. The scripts in `page/` hear the browser's events, and call a [`Game`].

mod canvas;
mod files;
mod fonts;
mod input;
mod page;
mod sound;
mod store;

use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

use plinkton_app::{App, Pointer, Renderers, Request, Stop};
use plinkton_formats::{Replay, Store, printable};
use plinkton_text::Language;
use render_api::{AUTO, Frame};
use wasm_bindgen::prelude::*;
use web_time::{Instant, SystemTime};

use crate::canvas::Canvas;
use crate::page::{Page, log};
use crate::store::Errands;
pub use crate::store::{forget_files, put_file};

/// How long a frame goes on with the editor's and the viewer's thinking, which has no thread of its own.
const THINKING: Duration = Duration::from_millis(4);
/// The text size to begin with on a small screen.
const PHONE_TEXT_SIZE: f32 = 1.3;

/// The game, once the stored files have been [put](store::put_file) in place.
#[wasm_bindgen]
pub struct Game {
    app: App,
    page: Rc<Page>,
    canvas: Canvas,
    renderers: Renderers,
    frame: Frame,
    /// The frame's pixels to one of the page's.
    scale: f32,
    errands: Errands,
    thoughts: VecDeque<Request>,
    devices: input::Devices,
    /// The saved choice of renderer, which F2 overrides until it is changed.
    chosen_renderer: String,
    is_fullscreen: bool,
    stepped: Instant,
}

#[wasm_bindgen]
impl Game {
    /// `languages` are the browser's, and `address` is the page's without its fragment.
    #[wasm_bindgen(constructor)]
    pub fn new(page: Page, address: &str, languages: Vec<String>, is_phone: bool) -> Result<Self, String> {
        std::panic::set_hook(Box::new(|panic| page::log_error(&panic.to_string())));
        let store = Store::in_folder(store::STORED).with_downloads(files::DOWNLOADS);
        let errands = Errands::new(store.clone());
        let system = Language::preferred(languages);
        store.speak_or(system);
        let (mut settings, of_settings) = store.load_settings();
        let (progress, of_progress) = store.load_progress();
        if is_phone && store.peek_settings().is_none() {
            settings.text_size = PHONE_TEXT_SIZE;
        }
        // A page may fill the screen only when it is asked to.
        settings.fullscreen = false;
        let chosen_renderer = settings.renderer.clone();
        let mut app = App::new(settings, progress, &canvas::NAMES, unix_time().as_millis() as u64, today());
        app.set_languages(system, None);
        app.live_at(address);
        app.wait_for_first_input();
        of_settings.iter().chain(&of_progress).for_each(|notice| app.notify(&notice.to_string()));
        app.receive(plinkton_app::serve(&mut store.clone(), Request::LoadDescent));
        if is_phone {
            input::show_touch(&mut app);
        }

        let page = Rc::new(page);
        let mut game = Self {
            app,
            canvas: Canvas::new(page.clone()),
            page,
            renderers: Renderers::default(),
            frame: Frame::default(),
            scale: 1.0,
            errands,
            thoughts: VecDeque::new(),
            devices: input::Devices::default(),
            chosen_renderer,
            is_fullscreen: false,
            stepped: Instant::now(),
        };
        game.start_chosen_renderer()?;
        Ok(game)
    }

    /// Lets time pass and draws, on a page of this size. Says whether a frame was shown.
    pub fn frame(&mut self, width: f32, height: f32, pixel_ratio: f32) -> Result<bool, String> {
        let start = Instant::now();
        self.app.set_today(today());
        self.app.update(start - std::mem::replace(&mut self.stepped, start));
        self.app.diagnostics().update_time = start.elapsed();
        self.act()?;

        let start = Instant::now();
        let (name, adapter) = self.renderers.current();
        self.scale = canvas::scale(name, width * height, pixel_ratio);
        self.frame.size = [width, height].map(|side| (side * self.scale).round() as u32);
        let seen = self.app.diagnostics();
        name.clone_into(&mut seen.renderer);
        adapter.clone_into(&mut seen.adapter);
        self.app.draw(&mut self.frame);
        let drawn = self.renderers.draw(&self.frame, &mut self.canvas).map_err(|stop| match stop {
            Stop::NotStarted(cause) => cause,
            Stop::Failed(error) => error.to_string(),
        });
        self.app.diagnostics().frame_time = start.elapsed();
        self.renderers.notes.drain(..).for_each(|note| log(&note));
        self.renderers.news.drain(..).for_each(|news| self.app.notify(&news));
        self.show_status();
        self.think();
        drawn
    }

    /// Does what the app has asked for. Some of it a browser allows only in answer to an event.
    pub fn act(&mut self) -> Result<(), String> {
        for request in self.app.requests().collect::<Vec<_>>() {
            match request {
                // The browser pastes by itself.
                Request::Quit | Request::Paste => {}
                Request::Copy(text) => self.page.copy(&text),
                Request::NextRenderer => {
                    self.canvas.is_choosy = false;
                    self.renderers.swap(&mut self.canvas)?;
                }
                Request::ChooseFile(dialog) => self.choose_file(dialog),
                request if request.is_thought() => self.thoughts.push_back(request),
                request => self.errands.add(request),
            }
        }
        let settings = self.app.settings();
        if std::mem::replace(&mut self.is_fullscreen, settings.fullscreen) != settings.fullscreen {
            self.page.set_fullscreen(settings.fullscreen);
        }
        if self.chosen_renderer != settings.renderer {
            self.chosen_renderer.clone_from(&settings.renderer);
            self.start_chosen_renderer()?;
        }
        Ok(())
    }

    /// The page has begun or ceased to fill the screen, or has been refused.
    #[wasm_bindgen(js_name = followFullscreen)]
    pub fn follow_fullscreen(&mut self, is_fullscreen: bool) {
        if std::mem::replace(&mut self.is_fullscreen, is_fullscreen) != is_fullscreen {
            self.app.follow_fullscreen(is_fullscreen);
            // The browser has taken the Esc that would have paused.
            self.blur();
        }
    }

    /// Plays what the address names after its `#`.
    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(&mut self, fragment: &str) {
        self.app.open_link(fragment);
    }

    /// Whether closing the tab now would lose something, or is likely to be a slip.
    #[wasm_bindgen(js_name = shouldStay)]
    pub fn should_stay(&self) -> bool {
        // The second player dashes with Ctrl, and the first swims with W.
        let is_slip = self.devices.is_command_down && self.app.status().screen == plinkton_app::Screen::Play;
        is_slip || self.app.would_lose_something() || self.has_errand()
    }

    /// The tab is hidden, and may never be shown again. If it `is_closing`, the run ends as it would on a desktop.
    pub fn hide(&mut self, is_closing: bool) -> Result<(), String> {
        self.blur();
        if is_closing {
            self.app.quit()
        } else {
            self.app.autosave()
        }
        self.act()
    }

    /// What is on the screen, as JSON, for a bug report or a test.
    pub fn describe(&self) -> String {
        let (renderer, adapter) = self.renderers.current();
        let elements = self.app.elements().map(|element| {
            let centre = element.area.min.midpoint(element.area.max) / self.scale;
            let role = format!("{:?}", element.role);
serde_json::json!({ "role": role, "label": element.label, "value": element.value, "at": centre.to_array() })
        });
        let state = serde_json::json!({
            "renderer": renderer,
            "adapter": adapter,
            "ticks": self.app.world().map(|world| world.ticks()),
            "messages": Vec::from_iter(self.app.messages()),
            "elements": Vec::from_iter(elements),
        });
        state.to_string()
    }
}

impl Game {
    fn start_chosen_renderer(&mut self) -> Result<(), String> {
        // A desktop's settings may name its own.
        let known = canvas::NAMES.into_iter().find(|&name| name == self.chosen_renderer);
        self.canvas.is_choosy = known.is_none();
        self.renderers.prefer(known.unwrap_or(AUTO), &mut self.canvas)
    }

    fn show_status(&self) {
        let (pointer, caret) = self.app.pointer_and_caret();
        let cursor = match pointer {
            _ if self.app.hides_pointer() => "none",
            Pointer::Arrow => "default",
            Pointer::Hand => "pointer",
            Pointer::Text => "text",
            Pointer::Cross => "crosshair",
            Pointer::Move => "move",
            Pointer::Sideways => "ew-resize",
            Pointer::UpAndDown => "ns-resize",
        };
        let title = printable(&self.app.status().to_string());
        self.page.show_status(&title, Language::spoken().tag(), cursor, caret.is_some());
    }

    fn think(&mut self) {
        let start = Instant::now();
        while start.elapsed() < THINKING
            && let Some(request) = self.thoughts.pop_front()
        {
            self.app.receive(plinkton_app::serve(&mut None::<Store>, request));
        }
    }
}

/// Plays a replay through, and gives the hash that it ends with.
#[wasm_bindgen]
pub fn verify(replay: &[u8]) -> Result<String, String> {
    let world =
        Replay::from_bytes(replay).and_then(|replay| replay.verify()).map_err(|error| error.to_string())?;
    Ok(format!("{:016x}", world.hash()))
}

fn unix_time() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

fn today() -> u32 {
    (unix_time().as_secs() / 86_400) as u32
}
