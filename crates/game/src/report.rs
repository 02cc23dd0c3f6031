//! What `simulate` and `verify` print.

use std::io::{self, BufWriter, Write};

use audio_api::Tuning;
use serde::{Serialize, Serializer};
use sim_core::level::Kind;
use sim_core::{Contest, EventKind, Outcome, Phase, TICK_RATE, World, degrees};

#[derive(Serialize)]
struct State<'a> {
    tick: u64,
    outcome: &'static str,
    score: u64,
    hash: String,
    player: Option<Player>,
    players: Vec<Player>,
    #[serde(serialize_with = "obstacles")]
    obstacles: &'a World,
    events: &'a [Event],
    #[serde(skip_serializing_if = "Option::is_none")]
    descent: Option<Descent<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    versus: Option<Versus>,
}

#[derive(Serialize)]
struct Versus {
    game: &'static str,
    winner: Option<usize>,
    goals: Vec<u32>,
}

impl Versus {
    fn of(contest: &Contest) -> Self {
        let goals = contest.pockets().iter().map(|pocket| pocket.goals).collect();
        Self { game: contest.game().name(), winner: contest.winner(), goals }
    }
}

#[derive(Serialize)]
struct Descent<'a> {
    depth: u32,
    rooms: Vec<&'a str>,
    mutations: Vec<&'static str>,
    ranks: Vec<u8>,
}

impl<'a> Descent<'a> {
    fn of(world: &'a World) -> Option<Self> {
        let descent = world.descent()?;
        Some(Self {
            depth: descent.depth(),
            rooms: descent.rooms().map(|room| room.name.as_str()).collect(),
            mutations: world.organs().iter().map(|organ| organ.mutation.name()).collect(),
            ranks: world.organs().iter().map(|organ| organ.rank).collect(),
        })
    }
}

#[derive(Serialize)]
struct Player {
    at: [f32; 2],
    velocity: [f32; 2],
    radius: f32,
    health: u32,
    seat: usize,
}

impl Player {
    fn of(player: &sim_core::Player) -> Self {
        Self {
            at: player.at().into(),
            velocity: player.velocity().into(),
            radius: player.radius(),
            health: player.health(),
            seat: player.seat(),
        }
    }
}

#[derive(Serialize)]
struct Obstacle<'a> {
    id: u32,
    group: &'a str,
    kind: &'static str,
    at: [f32; 2],
    velocity: [f32; 2],
    radius: f32,
    angle: f32,
    exploding: bool,
}

#[derive(Serialize)]
struct Event {
    tick: u64,
    #[serde(rename = "type")]
    kind: &'static str,
    radius: f32,
    at: [f32; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<String>,
}

/// The events of a run, kept only if JSON is wanted.
pub(crate) struct Journal(Option<Vec<Event>>);

impl Journal {
    pub(crate) fn new(json: bool) -> Self {
        Self(json.then(Vec::new))
    }

    pub(crate) fn note(&mut self, world: &World) {
        let Some(events) = &mut self.0 else { return };
        for event in world.events() {
            let kind = match event.kind {
                EventKind::Collect => "collect",
                EventKind::Hit => "hit",
                EventKind::Dash => "dash",
                EventKind::Carom => "carom",
                EventKind::Shatter => "shatter",
                EventKind::Win if world.outcome() != Outcome::Won => "clear",
                EventKind::Win => "win",
                EventKind::Lose => "lose",
                EventKind::Fling => "fling",
                EventKind::Revive => "revive",
                EventKind::Goal => "goal",
                _ => continue,
            };
            let note = (event.kind == EventKind::Collect).then(|| Tuning::note(event.radius).to_string());
            events.push(Event { tick: world.ticks(), kind, radius: event.radius, at: event.at.into(), note });
        }
    }

    pub(crate) fn print(&self, world: &World) -> io::Result<()> {
        let outcome = match world.outcome() {
            Outcome::Playing => "playing",
            Outcome::Won => "won",
            Outcome::Lost => "lost",
        };
        let tick = world.ticks();
        let score = world.score();
        let hash = format!("{:016x}", world.hash());
        let mut out = BufWriter::new(io::stdout().lock());
        if let Some(events) = &self.0 {
            serde_json::to_writer(
                &mut out,
                &State {
                    tick,
                    outcome,
                    score,
                    hash,
                    player: world.player().map(Player::of),
                    players: world.present_players().map(Player::of).collect(),
                    obstacles: world,
                    events,
                    descent: Descent::of(world),
                    versus: world.contest().map(Versus::of),
                },
            )?;
        } else if let Some(contest) = world.contest() {
            let verdict = match contest.winner() {
                Some(side) => format!("won by the side of player {}", side + 1),
                None => if world.outcome() == Outcome::Lost { "drawn" } else { outcome }.to_owned(),
            };
            let seconds = f64::from(world.tally().survive.done) / f64::from(TICK_RATE);
            write!(out, "{verdict} after {seconds:.1} s; hash {hash} at tick {tick}")?;
        } else if let Some(descent) = world.descent() {
            let seconds = tick as f64 / f64::from(TICK_RATE);
            let hits = descent.hits_before() + world.tally().hits;
            write!(out, "{outcome} after {seconds:.1} s: score {score}, depth {}, ", descent.depth())?;
            write!(out, "room {} of {}, hits {hits}; ", descent.room().step, descent.steps())?;
            write!(out, "hash {hash} at tick {tick}")?;
        } else {
            let tally = world.tally();
            // The player's clock stops at the outcome, and ticks go on through the explosions.
            let played = if world.outcome() == Outcome::Playing { tick } else { tally.survive.done.into() };
            let seconds = played as f64 / f64::from(TICK_RATE);
            let bites = tally.collect.done;
            let shatters = tally.shatter.done;
            let hits = tally.hits;
            write!(out, "{outcome} after {seconds:.1} s: score {score}, ")?;
            write!(out, "bites {bites}, shatters {shatters}, hits {hits}; hash {hash} at tick {tick}")?;
        }
        writeln!(out)?;
        out.flush()
    }
}

/// Streamed, since there may be two million.
fn obstacles<S: Serializer>(world: &&World, serializer: S) -> Result<S::Ok, S::Error> {
    let obstacles = world.obstacles();
    serializer.collect_seq(obstacles.iter().map(|obstacle| Obstacle {
        id: obstacle.id,
        group: &obstacles.groups()[obstacle.group].name,
        kind: match obstacle.kind {
            Kind::Collect => "collect",
            Kind::Avoid => "avoid",
            Kind::Floating => "floating",
            _ => "background",
        },
        at: obstacle.at.into(),
        velocity: obstacle.velocity.into(),
        radius: obstacle.radius,
        angle: degrees(obstacle.rotation(0.0)),
        exploding: matches!(obstacle.phase, Phase::Exploding(_)),
    }))
}
