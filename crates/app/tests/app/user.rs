//! Someone at the game with one device, who finds controls by their labels. It is also the app's host.

use std::time::Duration;

use plinkton_app::{App, Button, Event, PadInput, Request, Role, Screen};
use plinkton_formats::{LevelSource, LoadedLevel, Progress, Recorder, Settings, Storage, Store};
use plinkton_pilot::{Pilot, Skill};
use render_api::{Frame, Vec2};
use sim_core::{Outcome, Rect, Setup, Steer, World};
use tempfile::TempDir;

/// 4 October 2024.
pub(crate) const TODAY: u32 = 20_000;
pub(crate) const FRAME: Duration = Duration::from_nanos(16_666_667);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Device {
    Mouse,
    Keys,
    Pad,
}

pub(crate) struct User {
    pub(crate) app: App,
    pub(crate) frame: Frame,
    pub(crate) device: Device,
    pub(crate) store: Store,
    /// Everything that the app has asked for.
    pub(crate) requests: Vec<Request>,
    _home: TempDir,
}

/// A level from the text that follows its format.
pub(crate) fn level(text: &str) -> LoadedLevel {
    let text = format!("format = 2\nname = 'Pond'\n{text}");
    LevelSource::from_text("pond.toml", &text).load().unwrap_or_else(|errors| panic!("{:?}", errors.brief()))
}

/// A run of four rooms that are won by waiting: one, a choice of two, a boss, and a last that holds `finale`.
/// `start` has keys of its `[player]`.
pub(crate) fn short_descent(start: &str, finale: &str) -> LoadedLevel {
    let room = |name: &str, keys: &str, bodies: &str| {
        format!(
            "[[room]]\n{keys}\n[room.level]\nname = '{name}'\ngoal.survive = 1\ngroup = [{bodies}]\n\
             description = 'Sink a shot in each, and take all the pearls'\n\
             player = {{ radius = 18, growth = 3, health = 1, toll = 0.25 }}\n"
        )
    };
    let boss = "{ kind = 'avoid', boss = 'Limpet', health = 2, at = [200, 200], speed = 0 }";
    let rooms = [
        room("Shallows", "price = 8", ""),
        room("Shooting Gallery", "step = 2\nreward = 'harmony'\nprice = 30", ""),
        room("Larder", "step = 2\nreward = 'mass'", ""),
        room("Lair", "", boss),
        room("Bottom", "", finale),
    ];
    level(&format!("[player]\n{start}\n{}", rooms.concat()))
}

/// A bite that comes to a player who waits.
pub(crate) const MORSEL: &str =
    "{ kind = 'collect', at = [880, 450], radius = 10, speed = 200, direction = 180 }";

impl User {
    /// Quits nothing and saves nothing, as in a crash, and starts the game again from its files.
    pub(crate) fn restart(&mut self) -> Vec<String> {
        let progress = self.store.load_progress().0;
        self.app = App::new(self.app.settings().clone(), progress, &["wgpu", "cpu"], 2, TODAY);
        let answer = plinkton_app::serve(&mut self.store, Request::LoadDescent);
        let messages = answer.messages().to_vec();
        self.app.receive(answer);
        self.send(Event::PointerMoved(Vec2::new(640.0, 5.0)));
        messages
    }

    /// Goes to the title of a game in which this level is the saved Descent, at its start.
    pub(crate) fn find_saved(&mut self, level: &LoadedLevel) {
        let world = World::new(level.level.clone(), Setup::new(3)).unwrap();
        let run = Recorder::new(level, &world).filed_under("mode:descent:cell:0").finish(&world);
        assert_eq!(self.store.save_descent(Some(&run)), []);
        self.restart();
    }

    /// Waits for a screen, and then until it takes presses.
    pub(crate) fn wait_for(&mut self, screen: Screen) {
        for _ in 0..40 {
            let is_there = self.screen() == screen;
            self.wait(0.5);
            if is_there {
                return;
            }
        }
        panic!("{:?} came in place of {screen:?}", self.screen());
    }

    pub(crate) fn with(device: Device, settings: Settings, progress: Progress) -> Self {
        let home = tempfile::tempdir().unwrap();
        let app = App::new(settings, progress, &["wgpu", "cpu"], 1, TODAY);
        let store = Store::in_folder(home.path());
        let mut user =
            Self { app, frame: Frame::new([1280, 720]), device, store, requests: Vec::new(), _home: home };
        user.send(Event::PointerMoved(Vec2::new(640.0, 5.0)));
        user
    }

    /// Writes files in the data folder.
    pub(crate) fn write(&self, files: &[(&str, &str)]) {
        for (name, text) in files {
            let path = self.store.data_folder().join(name);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, text).unwrap();
        }
    }

    /// Does what the app has asked for, and draws. A file dialog stays open.
    pub(crate) fn serve(&mut self) {
        for request in self.app.requests().collect::<Vec<_>>() {
            if let Request::ChooseFile(_) = request {
                self.requests.push(request);
                continue;
            }
            let answer = plinkton_app::serve(&mut self.store, request.clone());
            let may_speak =
                matches!(request, Request::Export(_) | Request::Download(..) | Request::FindBest(_));
            assert!(may_speak || answer.messages().is_empty(), "{:?}", answer.messages());
            self.app.receive(answer);
            self.requests.push(request);
        }
        self.app.draw(&mut self.frame);
    }

    pub(crate) fn send(&mut self, event: Event<'_>) {
        self.app.input(event);
        self.serve();
    }

    pub(crate) fn wait(&mut self, seconds: f32) {
        (0..(seconds * 60.0).round() as u32).for_each(|_| self.app.update(FRAME));
        self.serve();
    }

    /// Presses or releases a key, or on a gamepad a button.
    pub(crate) fn hold(&mut self, name: &str, down: bool) {
        let is_pad = self.device == Device::Pad;
        self.send(if is_pad {
            Event::PadButton { name, down }
        } else {
            Event::Key { name, label: "", down }
        });
    }

    pub(crate) fn tap(&mut self, name: &str) {
        self.hold(name, true);
        self.hold(name, false);
    }

    /// Presses and releases a button of one pad of several.
    pub(crate) fn tap_on(&mut self, id: usize, name: &str) {
        for down in [true, false] {
            self.send(Event::Pad { id, input: PadInput::Button { name, down } });
        }
    }

    pub(crate) fn click(&mut self, button: Button) {
        self.send(Event::PointerButton { button, down: true });
        self.send(Event::PointerButton { button, down: false });
    }

    /// Presses whichever of these is on the device.
    fn press(&mut self, button: Button, key: &str, pad: &str) {
        match self.device {
            Device::Mouse => self.click(button),
            Device::Keys => self.tap(key),
            Device::Pad => self.tap(pad),
        }
    }

    pub(crate) fn back(&mut self) {
        self.press(Button::Secondary, "Escape", "East");
    }

    pub(crate) fn pause(&mut self) {
        self.press(Button::Secondary, "Escape", "Start");
    }

    /// `Up`, `Down`, `Left` or `Right`.
    pub(crate) fn step(&mut self, way: &str) {
        self.tap(&format!("{}{way}", if self.device == Device::Pad { "DPad" } else { "Arrow" }));
    }

    pub(crate) fn screen(&self) -> Screen {
        self.app.status().screen
    }

    pub(crate) fn world(&self) -> &World {
        self.app.world().expect("nothing is being played")
    }

    pub(crate) fn area(&self, role: Role, label: &str) -> Rect {
        let found = self.app.elements().find(|element| (element.role, element.label) == (role, label));
        let labels = || self.app.elements().map(|element| element.label).collect::<Vec<_>>();
        found.unwrap_or_else(|| panic!("no {role:?} `{label}` among {:?}", labels())).area
    }

    /// Brings the pointer or the focus to a control.
    pub(crate) fn go_to(&mut self, label: &str) {
        let target = self.area(Role::Control, label);
        let goal = target.min.midpoint(target.max);
        if self.device == Device::Mouse {
            return self.send(Event::PointerMoved(goal));
        }
        for _ in 0..20 {
            let focus = self.app.elements().find(|element| element.focused).expect("nothing has the focus");
            match focus.area {
                _ if focus.label == label => return,
                area if goal.y < area.min.y => self.step("Up"),
                area if goal.y > area.max.y => self.step("Down"),
                area if goal.x < area.min.x => self.step("Left"),
                _ => self.step("Right"),
            }
        }
        panic!("`{label}` is out of reach of {:?}", self.device);
    }

    /// Chooses these controls in turn.
    pub(crate) fn choose(&mut self, labels: &[&str]) {
        for label in labels {
            self.go_to(label);
            self.press(Button::Primary, "Enter", "South");
        }
    }

    /// Wins the campaign's last level, by playing an easy one under its name.
    pub(crate) fn win_the_campaign(&mut self) {
        let mut last = plinkton_campaign::stages().last().unwrap().loaded().clone();
        last.level = level("goal.survive = 1").level;
        self.app.play(last, None).unwrap();
        self.wait(5.0);
    }

    /// Plays on to the results, pushing the stick as the autopilot would.
    pub(crate) fn play_out(&mut self) {
        let mut pilot = Pilot::new(Skill::Expert, 1);
        let dead_zone = self.app.settings().dead_zone;
        while self.world().outcome() == Outcome::Playing {
            assert!(self.world().ticks() < 30_000, "the level goes on for ever");
            let input = pilot.input(self.world());
            let push = match input.steer {
                Steer::Along(push) => Vec2::from(push.map(f32::from)) / 127.0,
                Steer::Toward(to) => {
                    (Vec2::from(to.map(f32::from)) - self.world().player().unwrap().at()) / 60.0
                }
                _ => Vec2::ZERO,
            };
            let reach = dead_zone + (1.0 - dead_zone) * push.length().min(1.0);
            self.app.input(Event::Stick(push.normalize_or_zero() * reach));
            self.app.input(Event::PadButton { name: "RightTrigger2", down: input.dash });
            self.app.update(FRAME / 2);
        }
        self.app.input(Event::Stick(Vec2::ZERO));
        self.app.input(Event::PadButton { name: "RightTrigger2", down: false });
        self.wait(4.0);
    }
}
