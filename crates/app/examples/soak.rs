//! Plays with random input over all levels, arenas and menus, alone and in company, and fails on a panic, a number that is not finite, a body
//! that escapes, a replay that does not verify, or memory that grows.
//!
//! `cargo run --release -p plinkton-app --example soak -- [MINUTES] [SEED]`. It is two hours unless told.

use std::{alloc::System, collections::HashSet, error::Error, time::Duration};

use fastrand::Rng;
use plinkton_app::{App, Button, Event, PadInput, Request, Role, Screen};
use plinkton_campaign::{Arena, Date, Plan, daily, endless, stages};
use plinkton_formats::{LevelSource, LoadedLevel, Replay, Settings, Store};
use render_api::{Frame, Vec2};
use sim_core::level::{Edge, Game, Layer};
use sim_core::{Mutation, Obstacle, Rect, World};
use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// The time is divided into rounds, each of which visits every level and ends in the same state.
const ROUNDS: u32 = 4;
/// What the heap may gain after the first round: saved progress, and buffers that have met a busier frame.
const MOST_GROWTH: isize = 1 << 20;
/// Runs with more bodies than this are not played again to verify them, which would double the soak.
const MOST_BODIES_VERIFIED: u32 = 2000;
/// The visits of each round that go to the Descent: half to whole rooms, and half to rooms that end at once.
const DESCENTS: u32 = 6;
const SIZES: [[u32; 2]; 6] = [[1280, 720], [1280, 800], [3440, 1440], [600, 900], [1, 1], [0, 0]];
const SWIMMING: [&str; 9] =
    ["KeyW", "KeyA", "KeyS", "KeyD", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Space"];
const KEYS: [&str; 13] = [
    "Enter",
    "Escape",
    "KeyR",
    "KeyP",
    "KeyX",
    "Tab",
    "PageUp",
    "F2",
    "F3",
    "F11",
    "ShiftLeft",
    "Comma",
    "BracketRight",
];
const BUTTONS: [&str; 9] =
    ["South", "East", "North", "Start", "DPadUp", "DPadDown", "DPadLeft", "DPadRight", "RightTrigger"];

struct Soak {
    app: App,
    frame: Frame,
    store: Store,
    random: Rng,
    screens: HashSet<Screen>,
    verified: u32,
    in_company: u32,
    /// How many gamepads are being worked.
    pads: usize,
}

fn main() -> Outcome {
    let mut arguments = std::env::args().skip(1);
    let minutes: f64 =
        arguments.next().map_or(Ok(120.0), |text| text.parse()).map_err(|_| "MINUTES is no number")?;
    let seed: u64 =
        arguments.next().map_or(Ok(0), |text| text.parse()).map_err(|_| "SEED is no whole number")?;
    let home = tempfile::tempdir()?;
    let mut soak = Soak {
        app: App::new(Settings::default(), Default::default(), &["wgpu", "cpu"], seed, 20_000),
        frame: Frame::new(SIZES[0]),
        store: Store::in_folder(home.path()),
        random: Rng::with_seed(seed),
        screens: HashSet::new(),
        verified: 0,
        in_company: 0,
        pads: 1,
    };
    let mut levels: Vec<LoadedLevel> = stages().iter().map(|stage| stage.loaded().clone()).collect();
    levels.extend([endless(seed), daily(Date::from_days(20_000))]);
    levels.extend(Arena::all().zip(Game::ALL.iter().cycle()).map(|(arena, &game)| arena.load(game)));
    let visit = Duration::try_from_secs_f64(minutes * 60.0)? / ROUNDS / (levels.len() as u32 + DESCENTS);

    let mut first_heap = None;
    for round in 1..=ROUNDS {
        for level in &levels {
            let blame =
                |error| format!("{error} (seed {seed}, round {round}, after starting {})", level.level.name);
            soak.visit(Some(level), visit).map_err(blame)?;
        }
        for number in 0..DESCENTS {
            let hasty = (number % 2 == 0).then(|| hasty_descent(&mut soak.random)).transpose()?;
            let blame = |error| format!("{error} (seed {seed}, round {round}, Descent {number})");
            soak.visit(hasty.as_ref(), visit).map_err(blame)?;
        }
        let heap = soak.resting_heap()?;
        let growth = heap - *first_heap.get_or_insert(heap);
        println!("round {round} of {ROUNDS}: heap {} KiB ({:+} KiB)", heap / 1024, growth / 1024);
        if growth > MOST_GROWTH {
            return Err("memory grows".into());
        }
    }
    let levels = levels.len();
    let screens = soak.screens.len();
    let Soak { verified, in_company, .. } = soak;
    println!(
        "{minutes} minutes over {levels} levels and {screens} screens, with {verified} replays verified, {in_company} of them of several players: no fault"
    );
    Ok(())
}

/// A Descent with a random build, whose rooms are won by lasting two seconds, so that random input meets its choices.
fn hasty_descent(random: &mut Rng) -> Outcome<LoadedLevel> {
    let mut plan = Plan::new(random.u64(..));
    plan.pressure = random.u8(..=5);
    plan.mutations =
        (0..random.u32(..=8)).map(|_| Mutation::ALL[random.usize(..Mutation::ALL.len())]).collect();
    // The text is what a replay holds, so the change is made there.
    let mut file: toml::Table = plan.load().source.text().parse()?;
    for room in file["room"].as_array_mut().ok_or("a Descent has no rooms")? {
        room["level"]["goal"] = toml::toml! { survive = 2 }.into();
    }
    Ok(LevelSource::from_text("hasty.toml", &file.to_string()).load()?)
}

impl Soak {
    /// Starts a level, or with none the game's own Descent.
    fn start(&mut self, level: Option<&LoadedLevel>) -> Outcome {
        match level {
            Some(level) => self.app.play(level.clone(), Some(self.random.u64(..)))?,
            None => self.app.play_descent(),
        }
        Ok(())
    }

    /// Plays for most of the time, and then blunders about wherever that leads.
    fn visit(&mut self, level: Option<&LoadedLevel>, length: Duration) -> Outcome {
        self.pads = self.pick(&[1, 1, 2, 5]);
        self.start(level)?;
        let mut elapsed = Duration::ZERO;
        let mut frames = 0;
        while elapsed < length {
            let is_blundering = elapsed > length * 2 / 3;
            if self.app.status().screen != Screen::Play || is_blundering {
                self.blunder();
            }
            let goes_on = self.app.world().and_then(World::descent).is_some_and(|run| run.choice().is_some());
            let is_astray = self.app.status().screen != Screen::Play && !goes_on;
            if is_astray && !is_blundering && self.random.u32(..60) == 0 {
                self.start(level)?;
            }
            self.swim();
            let step = Duration::from_secs(1) / self.pick(&[30, 60, 60, 144, 240]);
            self.app.update(if self.random.u32(..2000) == 0 { step * 500 } else { step });
            elapsed += step;
            frames += 1;
            self.serve()?;
            self.app.world().map_or(Ok(()), check_world)?;
            if frames % 16 == 0 {
                self.draw()?;
            }
        }
        Ok(())
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.usize(..choices.len())]
    }

    fn point(&mut self) -> Vec2 {
        Vec2::new(self.random.f32(), self.random.f32()) * 2.0 - 1.0
    }

    fn swim(&mut self) {
        let event = match self.random.u32(..30) {
            0 | 1 => Event::Key { name: self.pick(&SWIMMING), label: "", down: self.random.u32(..3) == 0 },
            2 => Event::PointerMoved(
                (self.point() * 0.55 + 0.5) * Vec2::from(self.frame.size.map(|side| side as f32)),
            ),
            3 => Event::Pad { id: self.random.usize(..self.pads), input: PadInput::Stick(self.point()) },
            5 => Event::Pad {
                id: self.random.usize(..self.pads),
                input: PadInput::Button { name: "South", down: self.random.bool() },
            },
            4 => Event::PointerButton { button: Button::Primary, down: self.random.bool() },
            _ => return,
        };
        self.app.input(event);
    }

    fn blunder(&mut self) {
        let key = self.pick(&KEYS);
        let button = self.pick(&BUTTONS);
        let id = self.random.usize(..self.pads);
        let events = match self.random.u32(..60) {
            0..3 => [true, false].map(|down| Event::Key { name: key, label: "é", down }),
            3..6 => {
                [true, false].map(|down| Event::Pad { id, input: PadInput::Button { name: button, down } })
            }
            6 => [
                Event::Wheel(self.point().x * 3.0),
                self.pick(&[Event::FocusLost, Event::Pad { id, input: PadInput::Removed }]),
            ],
            7 => [true, false].map(|down| Event::PointerButton { button: Button::Secondary, down }),
            8..20 => {
                self.app.draw(&mut self.frame);
                let controls = self.app.elements().filter(|element| element.role == Role::Control);
                let Some(area) = self.random.choice(controls.map(|control| control.area).collect::<Vec<_>>())
                else {
                    return;
                };
                let at = area.min + area.size() * self.point().abs();
                self.app.input(Event::PointerMoved(at));
                [true, false].map(|down| Event::PointerButton { button: Button::Primary, down })
            }
            20 => return self.frame.size = self.pick(&SIZES),
            _ => return,
        };
        events.into_iter().for_each(|event| self.app.input(event));
    }

    fn serve(&mut self) -> Outcome {
        self.screens.insert(self.app.status().screen);
        if self.app.cues().any(|cue| !(cue.pan + cue.strength).is_finite())
            || !self.app.mix().intensity.is_finite()
        {
            return Err("a sound is not finite".into());
        }
        for request in self.app.requests().collect::<Vec<_>>() {
            match request {
                Request::Shelve(replay) => {
                    let groups = replay.level().level.groups.iter();
                    if groups.map(|group| group.total).sum::<u32>() <= MOST_BODIES_VERIFIED {
                        replay.verify()?;
                        self.verified += 1;
                        self.in_company += u32::from(replay.summary().together);
                    }
                    self.store.shelve(&replay)?;
                }
                Request::SaveSettings(settings)
                    if Settings::from_bytes(&settings.to_bytes())? != settings =>
                {
                    return Err(format!("these settings do not read back: {settings:?}").into());
                }
                Request::ListReplays => self.app.show_replays(self.store.replays()),
                Request::OpenReplay(path) => self.app.play_replay(Replay::open(path)?)?,
                Request::FindBest(_) => self.app.receive(plinkton_app::serve(&mut self.store, request)),
                Request::SaveDescent(_)
                | Request::LoadDescent
                | Request::ResumeDescent(_)
                | Request::Index(_) => {
                    let answer = plinkton_app::serve(&mut self.store, request);
                    if let Some(message) = answer.messages().first() {
                        return Err(message.as_str().into());
                    }
                    self.app.receive(answer);
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn draw(&mut self) -> Outcome {
        self.app.draw(&mut self.frame);
        let mut sprites = self.frame.layers().into_iter().flat_map(|layer| &layer.sprites);
        match sprites.find(|sprite| !(sprite.centre + sprite.half_size + sprite.rotation).is_finite()) {
            Some(sprite) => {
                Err(format!("a sprite is not finite at {:?}: {sprite:?}", self.frame.size).into())
            }
            None => Ok(()),
        }
    }

    /// The bytes in use with the first level just started. The frame is the host's, and is left out.
    fn resting_heap(&mut self) -> Outcome<isize> {
        self.app.play(stages()[0].loaded().clone(), None)?;
        self.serve()?;
        self.frame = Frame::new(SIZES[0]);
        let stats = ALLOCATOR.stats();
        Ok(stats.bytes_allocated as isize - stats.bytes_deallocated as isize)
    }
}

fn check_world(world: &World) -> Outcome {
    let arena = world.level().arena;
    let wraps = Vec2::from(arena.edges.map(|edge| f32::from(edge == Edge::Wrap)));
    let is_within = |at: Vec2, margin: Vec2| Rect { min: -margin, max: arena.size + margin }.contains(at);
    if let Some(player) = world
        .present_players()
        .find(|player| !is_within(player.at(), Vec2::ZERO) || !player.velocity().is_finite())
    {
        return Err(format!("a player is lost at tick {}: {player:?}", world.ticks()).into());
    }
    // A body wraps once it is wholly out, which the fastest may overshoot by a tick's travel. If its new place is
    // taken, it is pushed out by its width until it drifts in.
    let travel = sim_core::limits::MAX_SPEED * sim_core::TICK_SECONDS;
    let largest = world.level().radius_range().map_or(0.0, |radii| radii.high);
    let margin = |body: &Obstacle| match &world.obstacles().groups()[body.group].source {
        // A part goes where its parent has it, so a tail may hang over an edge.
        Some(source) if source.is_joined() => arena.size / 2.0,
        _ => wraps * (3.0 * largest.max(body.radius) + travel),
    };
    let mut bodies = world.obstacles().layer(Layer::Play);
    match bodies.find(|body| !is_within(body.at, margin(body)) || !(body.velocity + body.radius).is_finite())
    {
        Some(body) => {
            Err(format!("a body has escaped at tick {} of {}: {body:?}", world.ticks(), world.level().name)
                .into())
        }
        None => Ok(()),
    }
}
