//! The loop: events into the app, and its frames, sounds and requests out.

use std::fmt::Write;
use std::sync::Arc;
use std::time::{Duration, Instant};

use audio_api::Audio;
use plinkton_app::{App, Event, PadInput, Request};
use plinkton_formats::{LoadedLevel, WindowPlace};
use render_api::{Frame, WindowOptions};
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::{CursorGrabMode, Window, WindowId};

use crate::dialogs::Dialogs;
use crate::disk::{Delivery, Disk};
use crate::keys::Keys;
use crate::pacing::{self, IDLE};
use crate::pads::Pads;
use crate::renderers::{Renderers, Target};
use crate::typing::Typing;
use crate::{Error, log, signals, tell, window};

/// The window, and what has been applied to it.
struct Shown {
    window: Arc<Window>,
    title: String,
    hides_pointer: bool,
    confines_pointer: bool,
    fullscreen: bool,
    vsync: bool,
    /// The saved choice, which the command line and F2 override until it is changed.
    renderer: String,
    /// The display's millihertz, and when they were asked for.
    refresh: (Option<u32>, Instant),
    is_focused: bool,
    is_hidden: bool,
}

impl Shown {
    fn target(&self) -> Target {
        (self.window.clone(), WindowOptions::default().vsync(self.vsync))
    }
}

pub(crate) struct Host {
    app: App,
    audio: Box<dyn Audio>,
    renderers: Renderers,
    disk: Disk,
    dialogs: Dialogs,
    typing: Typing,
    shown: Option<Shown>,
    pub(crate) place: WindowPlace,
    keys: Keys,
    pads: Option<Pads>,
    frame: Frame,
    title: String,
    asked_renderer: Option<String>,
    frame_limit: Option<u64>,
    frames: u64,
    stepped: Instant,
    due: Instant,
    failure: Option<Error>,
}

impl Host {
    pub(crate) fn new(
        app: App,
        audio: Box<dyn Audio>,
        renderers: Renderers,
        disk: Disk,
        asked_renderer: Option<String>,
        frame_limit: Option<u64>,
    ) -> Self {
        Self {
            app,
            audio,
            renderers,
            disk,
            dialogs: Dialogs::default(),
            typing: Typing::default(),
            shown: None,
            place: WindowPlace::default(),
            keys: Keys::default(),
            pads: None,
            frame: Frame::default(),
            title: String::new(),
            asked_renderer,
            frame_limit,
            frames: 0,
            stepped: Instant::now(),
            due: Instant::now(),
            failure: None,
        }
    }

    pub(crate) fn app(&mut self) -> &mut App {
        &mut self.app
    }

    /// Saves whatever is unsaved, however the loop ended.
    pub(crate) fn finish(mut self) -> Result<(), Error> {
        // So that the app knows of every save that has failed.
        while let Some(delivery) = self.disk.next_delivery() {
            self.receive(delivery);
        }
        self.app.quit();
        self.app.requests().for_each(|request| self.disk.serve(request));
        self.failure.map_or(Ok(()), Err)
    }

    fn open(&mut self, events: &ActiveEventLoop) -> Result<(), Error> {
        let settings = self.app.settings();
        let window = window::open(events, self.place, settings.fullscreen)?;
        let shown = self.shown.insert(Shown {
            refresh: (
                window.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz()),
                Instant::now(),
            ),
            window,
            title: String::new(),
            hides_pointer: false,
            confines_pointer: false,
            fullscreen: settings.fullscreen,
            vsync: settings.vsync,
            renderer: settings.renderer.clone(),
            is_focused: false,
            is_hidden: false,
        });
        match &self.asked_renderer {
            Some(name) => self.renderers.start(name, &shown.target())?,
            None => self.renderers.prefer(&shown.renderer, &shown.target())?,
        }
        self.stepped = Instant::now();
        Ok(())
    }

    /// One turn of the game, drawn or not.
    fn step(&mut self, events: &ActiveEventLoop, draws: bool) -> Result<(), Error> {
        let Some(mut shown) = self.shown.take() else { return Ok(()) };
        let outcome = self.turn(events, &mut shown, draws);
        self.shown = Some(shown);
        outcome
    }

    fn turn(&mut self, events: &ActiveEventLoop, shown: &mut Shown, draws: bool) -> Result<(), Error> {
        if let Some(pads) = &mut self.pads {
            // Unlike keys, a pad is heard by every program at once.
            pads.poll(|event| {
                let is_plug =
                    matches!(event, Event::Pad { input: PadInput::Plugged | PadInput::Removed, .. });
                if shown.is_focused || is_plug {
                    self.app.input(event);
                }
            });
        }
        while let Some(delivery) = self.disk.next_delivery() {
            self.receive(delivery);
        }
        if let Some((dialog, chosen)) = self.dialogs.answer() {
            self.app.file_chosen(dialog, chosen);
        }
        let start = Instant::now();
        self.app.set_today(crate::today());
        self.app.update(start - std::mem::replace(&mut self.stepped, start));
        self.app.diagnostics().update_time = start.elapsed();

        self.app.cues().for_each(|cue| self.audio.play(cue));
        self.audio.update(&self.app.mix()).iter().for_each(|notice| log(&notice.to_string()));
        for request in self.app.requests().collect::<Vec<_>>() {
            match request {
                Request::Quit => events.exit(),
                Request::Copy(text) => self.typing.copy(text),
                Request::Paste => self.app.input(Event::Pasted(&self.typing.paste())),
                Request::NextRenderer => self.renderers.swap(&shown.target())?,
                Request::ChooseFile(dialog) => self.dialogs.show(dialog, &shown.window),
                request => self.disk.serve(request),
            }
        }
        self.apply_settings(shown)?;
        self.renderers.news.drain(..).for_each(|news| tell(&mut self.app, &news));

        let is_drawn = draws && self.draw(shown)?;
        if is_drawn && self.frame_limit.is_some_and(|limit| self.frames >= limit) {
            events.exit();
        }
        self.show_status(shown);
        let period = if is_drawn { pacing::period(shown.vsync, shown.refresh.0) } else { IDLE };
        self.due = pacing::next(if is_drawn { self.due } else { start }, Instant::now(), period);
        Ok(())
    }

    fn draw(&mut self, shown: &Shown) -> Result<bool, Error> {
        let start = Instant::now();
        self.frame.size = shown.window.inner_size().into();
        // X11 sends no event for a window that is minimised, but such a window never has the focus.
        let is_minimised = !shown.is_focused && shown.window.is_minimized() == Some(true);
        if shown.is_hidden || is_minimised || self.frame.size.contains(&0) {
            return Ok(false);
        }
        let (name, adapter) = self.renderers.current();
        let seen = self.app.diagnostics();
        name.clone_into(&mut seen.renderer);
        adapter.clone_into(&mut seen.adapter);
        self.app.draw(&mut self.frame);
        shown.window.pre_present_notify();
        let is_drawn = self.renderers.draw(&self.frame, &shown.target())?;
        self.app.diagnostics().frame_time = start.elapsed();
        self.frames += u64::from(is_drawn);
        // Looking for gamepads can be slow, so it waits until there is a picture.
        if is_drawn && self.frames == 1 {
            self.pads = Pads::open().inspect_err(|cause| log(&format!("no gamepads: {cause}"))).ok();
        }
        Ok(is_drawn)
    }

    fn apply_settings(&mut self, shown: &mut Shown) -> Result<(), Error> {
        let settings = self.app.settings();
        if std::mem::replace(&mut shown.fullscreen, settings.fullscreen) != settings.fullscreen {
            shown.window.set_fullscreen(window::fullscreen(settings.fullscreen));
        }
        let has_new_vsync = std::mem::replace(&mut shown.vsync, settings.vsync) != settings.vsync;
        if shown.renderer != settings.renderer {
            shown.renderer.clone_from(&settings.renderer);
            self.renderers.prefer(&shown.renderer, &shown.target())?;
        } else if has_new_vsync {
            self.renderers.prefer(self.renderers.current().0, &shown.target())?;
        }
        // The window may have been dragged to another display.
        if shown.refresh.1.elapsed() > Duration::from_secs(1) {
            let monitor = shown.window.current_monitor();
            shown.refresh = (monitor.and_then(|monitor| monitor.refresh_rate_millihertz()), Instant::now());
        }
        Ok(())
    }

    fn show_status(&mut self, shown: &mut Shown) {
        self.title.clear();
        if write!(self.title, "{}", self.app.status()).is_ok() && self.title != shown.title {
            shown.title.clone_from(&self.title);
            shown.window.set_title(&plinkton_formats::printable(&self.title));
        }
        if std::mem::replace(&mut shown.hides_pointer, self.app.hides_pointer()) != shown.hides_pointer {
            shown.window.set_cursor_visible(!shown.hides_pointer);
        }
        self.typing.show(self.app.pointer_and_caret(), &shown.window);
        let confines = self.app.confines_pointer() && shown.is_focused;
        if std::mem::replace(&mut shown.confines_pointer, confines) != confines {
            // macOS has no way to, and play goes on without.
            let _ = shown.window.set_cursor_grab(if confines {
                CursorGrabMode::Confined
            } else {
                CursorGrabMode::None
            });
        }
    }

    fn receive(&mut self, delivery: Delivery) {
        match delivery {
            Delivery::Message(message) => tell(&mut self.app, &message),
            Delivery::Answer(answer) => {
                answer.messages().iter().for_each(|message| log(message));
                self.app.receive(answer);
            }
            Delivery::Replay(replay) => self.app.drop_replay(*replay),
            Delivery::Level(level) => {
                self.app.drop_level(level).unwrap_or_else(|error| tell(&mut self.app, &error.to_string()));
            }
            Delivery::Pack(path) => self.app.drop_pack(path),
            Delivery::Reload(read) => {
                let report =
                    read.as_ref().map_or_else(|errors| errors, |level: &LoadedLevel| &level.warnings);
                if !report.is_empty() {
                    log(&format!("the level was saved\n{report}"));
                }
                self.app.reload(read.map_err(|errors| errors.brief().join("\n")));
            }
        }
    }

    fn stop_on(&mut self, events: &ActiveEventLoop, outcome: Result<(), Error>) {
        if let Err(error) = outcome {
            self.failure.get_or_insert(error);
            events.exit();
        }
    }
}

impl ApplicationHandler for Host {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if self.shown.is_none() {
            let outcome = self.open(events);
            self.stop_on(events, outcome);
        }
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(shown) = self.shown.as_mut().filter(|_| !events.exiting()) else { return };
        match event {
            WindowEvent::RedrawRequested => {
                let outcome = self.step(events, true);
                self.stop_on(events, outcome);
            }
            WindowEvent::CloseRequested if !self.app.may_quit() => {
                // The question has to be seen.
                shown.window.set_minimized(false);
            }
            WindowEvent::CloseRequested | WindowEvent::Destroyed => events.exit(),
            WindowEvent::DroppedFile(path)
                if self.app.is_editing()
                    && path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml")) =>
            {
                self.app.edit_file(path)
            }
            WindowEvent::DroppedFile(path) => self.disk.open(path),
            // A window that opens without the focus has not lost it.
            WindowEvent::Focused(is_focused) => {
                if std::mem::replace(&mut shown.is_focused, is_focused) && !is_focused {
                    self.app.input(Event::FocusLost);
                }
            }
            WindowEvent::Resized(_) | WindowEvent::Moved(_) => {
                window::follow(&mut self.place, &shown.window, &event)
            }
            WindowEvent::Occluded(is_hidden) => shown.is_hidden = is_hidden,
            event => {
                let typed = self.keys.typed(&event);
                let translated = self.keys.translate(&event, self.app.is_editing());
                translated.into_iter().chain(typed).for_each(|event| self.app.input(event));
            }
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        if signals::is_asked_to_end() {
            events.exit();
        }
        let Some(shown) = self.shown.as_ref().filter(|_| !events.exiting()) else { return };
        let now = Instant::now();
        if now >= self.due + IDLE {
            // Wayland holds back the redraws of a hidden window, and of one whose last frame was skipped.
            // Only the second can have the focus, and only drawing wakes it.
            let outcome = self.step(events, shown.is_focused);
            self.stop_on(events, outcome);
        } else if now >= self.due {
            shown.window.request_redraw();
        }
        events.set_control_flow(ControlFlow::WaitUntil(if now >= self.due {
            self.due + IDLE
        } else {
            self.due
        }));
    }

    /// A surface has to go before the connection to the display does.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.renderers.close();
        self.shown = None;
    }
}
