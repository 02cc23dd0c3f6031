//! The loop: events into the app, and its frames, sounds and requests out.

use std::time::{Duration, Instant};

use audio_api::Audio;
use plinkton_app::{App, Event, PadInput, Renderers, Request};
use plinkton_formats::{LoadedLevel, Store, WindowPlace};
use render_api::Frame;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::WindowId;

use crate::awake::Awake;
use crate::backends::RendererList;
use crate::dialogs::Dialogs;
use crate::disk::{Delivery, Disk};
use crate::keys::Keys;
use crate::pacing::{self, IDLE};
use crate::pads::Pads;
use crate::shown::Shown;
use crate::surface::{WindowSurface, error_of};
use crate::{Error, log, signals, tell, window};

/// Windows stops the loop while the window is held by its frame. A stop as long as this pauses the run.
const HELD: Duration = Duration::from_millis(500);

/// What the command line has asked of the loop.
pub(crate) struct Wishes {
    pub(crate) renderer: Option<String>,
    pub(crate) frames: Option<u64>,
}

pub(crate) struct Host {
    app: App,
    audio: Box<dyn Audio>,
    backends: RendererList,
    renderers: Renderers,
    /// The saved choice of renderer, which the command line and F2 override until it is changed.
    chosen_renderer: String,
    vsync: bool,
    disk: Disk,
    store: Option<Store>,
    dialogs: Dialogs,
    shown: Option<Shown>,
    place: WindowPlace,
    saved_place: WindowPlace,
    keys: Keys,
    pads: Option<Pads>,
    awake: Awake,
    frame: Frame,
    wishes: Wishes,
    frames: u64,
    stepped: Instant,
    due: Instant,
    has_wound_up: bool,
    pub(crate) failure: Option<Error>,
}

impl Host {
    pub(crate) fn new(
        app: App,
        audio: Box<dyn Audio>,
        backends: RendererList,
        disk: Disk,
        store: Option<Store>,
        wishes: Wishes,
    ) -> Self {
        let (place, notices) = store.as_ref().map(Store::load_window).unwrap_or_default();
        notices.iter().for_each(|notice| log(&notice.to_string()));
        Self {
            chosen_renderer: app.settings().renderer.clone(),
            vsync: app.settings().vsync,
            app,
            audio,
            backends,
            renderers: Renderers::default(),
            disk,
            store,
            dialogs: Dialogs::default(),
            shown: None,
            place,
            saved_place: place,
            keys: Keys::default(),
            pads: None,
            awake: Awake::default(),
            frame: Frame::default(),
            wishes,
            frames: 0,
            stepped: Instant::now(),
            due: Instant::now(),
            has_wound_up: false,
            failure: None,
        }
    }

    pub(crate) fn app(&mut self) -> &mut App {
        &mut self.app
    }

    /// Saves whatever is unsaved, and waits for that, however the loop ends.
    pub(crate) fn wind_up(&mut self) {
        if std::mem::replace(&mut self.has_wound_up, true) {
            return;
        }
        // So that the app knows of every save that has failed.
        self.receive();
        self.app.quit();
        self.app.requests().for_each(|request| self.disk.serve(request));
        self.disk.close();
        if let Some(store) = self.store.as_ref().filter(|_| self.place != self.saved_place) {
            store.save_window(self.place).iter().for_each(|notice| log(&notice.to_string()));
        }
    }

    fn open(&mut self, events: &ActiveEventLoop) -> Result<(), Error> {
        let is_fullscreen = self.app.settings().fullscreen;
        let mut shown = Shown::new(window::open(events, self.place, is_fullscreen)?, is_fullscreen);
        let asked = self.wishes.renderer.clone();
        let name = asked.clone().unwrap_or(self.chosen_renderer.clone());
        let (renderers, mut surface) = self.surface(events, &mut shown);
        if asked.is_some() {
            renderers.start(&name, &mut surface)?
        } else {
            renderers.prefer(&name, &mut surface)?
        }
        self.shown = Some(shown);
        self.stepped = Instant::now();
        self.due = self.stepped;
        Ok(())
    }

    fn surface<'a>(
        &'a mut self,
        events: &'a ActiveEventLoop,
        shown: &'a mut Shown,
    ) -> (&'a mut Renderers, WindowSurface<'a>) {
        let surface =
            WindowSurface { backends: &self.backends, events, shown, place: self.place, vsync: self.vsync };
        (&mut self.renderers, surface)
    }

    /// One turn of the game, drawn or not.
    fn step(&mut self, events: &ActiveEventLoop, draws: bool) -> Result<(), Error> {
        let Some(mut shown) = self.shown.take() else { return Ok(()) };
        let outcome = self.turn(events, &mut shown, draws);
        self.shown = Some(shown);
        outcome
    }

    fn turn(&mut self, events: &ActiveEventLoop, shown: &mut Shown, draws: bool) -> Result<(), Error> {
        if cfg!(windows) && self.due.elapsed() > HELD {
            self.app.input(Event::FocusLost);
        }
        self.poll_pads(shown.is_focused);
        self.receive();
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
                Request::Copy(text) => shown.typing.copy(text),
                Request::Paste => self.app.input(Event::Pasted(&shown.typing.paste())),
                Request::NextRenderer => {
                    let (renderers, mut surface) = self.surface(events, shown);
                    renderers.swap(&mut surface)?;
                }
                Request::ChooseFile(dialog) => self.dialogs.show(dialog, &shown.window),
                request => self.disk.serve(request),
            }
        }
        shown.keep_fullscreen(&mut self.app);
        self.keep_renderer(events, shown)?;

        let is_drawn = draws && self.draw(events, shown)?;
        self.renderers.notes.drain(..).for_each(|note| log(&note));
        self.renderers.news.drain(..).for_each(|news| tell(&mut self.app, &news));
        if is_drawn && self.wishes.frames.is_some_and(|limit| self.frames >= limit) {
            events.exit();
        }
        shown.show_status(&self.app);
        let period = if is_drawn { pacing::period(self.vsync, shown.millihertz()) } else { IDLE };
        self.due = pacing::next(if is_drawn { self.due } else { start }, Instant::now(), period);
        Ok(())
    }

    fn poll_pads(&mut self, is_focused: bool) {
        let Some(pads) = &mut self.pads else { return };
        // Unlike keys, a pad is heard by every program at once.
        pads.poll(|event| {
            let is_plug = matches!(event, Event::Pad { input: PadInput::Plugged | PadInput::Removed, .. });
            // A stick at rest still trembles.
            let is_idle = is_plug
                || matches!(event, Event::Pad { input: PadInput::Stick(to), .. } if to.length() < 0.5);
            if is_focused && !is_idle {
                self.awake.stir();
            }
            if is_focused || is_plug {
                self.app.input(event);
            }
        });
    }

    fn draw(&mut self, events: &ActiveEventLoop, shown: &mut Shown) -> Result<bool, Error> {
        let start = Instant::now();
        self.frame.size = shown.window.inner_size().into();
        if !shown.can_be_seen() || self.frame.size.contains(&0) {
            return Ok(false);
        }
        let (name, adapter) = self.renderers.current();
        let seen = self.app.diagnostics();
        name.clone_into(&mut seen.renderer);
        adapter.clone_into(&mut seen.adapter);
        self.app.draw(&mut self.frame);
        shown.window.pre_present_notify();
        let mut surface =
            WindowSurface { backends: &self.backends, events, shown, place: self.place, vsync: self.vsync };
        let is_drawn = self.renderers.draw(&self.frame, &mut surface).map_err(error_of)?;
        self.app.diagnostics().frame_time = start.elapsed();
        self.frames += u64::from(is_drawn);
        // Looking for gamepads can be slow, so it waits until there is a picture.
        if is_drawn && self.frames == 1 {
            self.pads = Pads::open().inspect_err(|cause| log(&format!("no gamepads: {cause}"))).ok();
        }
        Ok(is_drawn)
    }

    /// Starts another renderer when its settings have changed.
    fn keep_renderer(&mut self, events: &ActiveEventLoop, shown: &mut Shown) -> Result<(), Error> {
        let settings = self.app.settings();
        let has_new_vsync = std::mem::replace(&mut self.vsync, settings.vsync) != settings.vsync;
        let name = if self.chosen_renderer != settings.renderer {
            self.chosen_renderer.clone_from(&settings.renderer);
            settings.renderer.clone()
        } else if has_new_vsync {
            self.renderers.current().0.to_owned()
        } else {
            return Ok(());
        };
        let (renderers, mut surface) = self.surface(events, shown);
        Ok(renderers.prefer(&name, &mut surface)?)
    }

    /// Takes all that the disk has for the app.
    fn receive(&mut self) {
        while let Some(delivery) = self.disk.next_delivery() {
            match delivery {
                Delivery::Answer(answer) => {
                    answer.messages().iter().for_each(|message| log(message));
                    self.app.receive(answer);
                }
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

    fn window_event(&mut self, events: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        // A window that has been replaced still has its last events.
        let Some(shown) = self.shown.as_mut().filter(|shown| shown.window.id() == id && !events.exiting())
        else {
            return;
        };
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
            WindowEvent::DroppedFile(path) => self.app.open_file(path),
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

    /// After Cmd+Q the process ends as soon as this returns.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        // A surface has to go before the connection to the display does.
        self.renderers.close();
        self.shown = None;
        self.wind_up();
    }
}
