//! From events to sounds.

use audio_api::{Cue, Mix, Mood, Priority, Scale, Sound, Timbre};
use sim_core::level::{self, Palette};
use sim_core::{Event, EventKind, Outcome, Rect, TICK_RATE, World};

/// The most cues for one kind of event in a tick. The mixer would merge any more.
const MOST_ALIKE: u8 = 8;
/// A bounce slower than this is silent, and one at `LOUD_BOUNCE` is at full strength.
const QUIET_BOUNCE: f32 = 25.0;
const LOUD_BOUNCE: f32 = 500.0;
/// Bounces sound at most once in this many ticks on average, and this many in a row.
const BOUNCE_TICKS: u32 = 20;
const BOUNCE_BURST: u32 = 3;
/// The least ticks between two warnings.
const WARNING_TICKS: u64 = 60;
/// The clock is heard for this many seconds before it runs out.
pub(crate) const LAST_SECONDS: u32 = 5;
/// The multiplier at which the music is thickest.
const FULL_RUN: u32 = 8;

/// Decides what is heard.
#[derive(Clone, Debug)]
pub(crate) struct Ear {
    scale: Scale,
    /// Ticks saved up toward the next bounces.
    bounce_credit: u32,
    next_warning: u64,
}

impl Ear {
    pub(crate) fn new(world: &World, scale: Scale) -> Self {
        let radii = world.level().radius_range();
        let scale = radii.map_or(scale, |radii| scale.including(radii.low).including(radii.high));
        Self { scale, bounce_credit: BOUNCE_TICKS * BOUNCE_BURST, next_warning: 0 }
    }

    /// Adds the cues of the last tick. `sight` is the part of the world on screen.
    pub(crate) fn listen(&mut self, world: &World, sight: Rect, cues: &mut Vec<Cue>) {
        let mut hardest: Option<&Event> = None;
        let mut heard = [0; 32];
        for event in world.events() {
            if event.kind == EventKind::Bounce {
                if event.speed > hardest.map_or(QUIET_BOUNCE, |other| other.speed) && sight.contains(event.at)
                {
                    hardest = Some(event);
                }
            } else if let Some(count @ ..MOST_ALIKE) = heard.get_mut(event.kind as usize)
                && let Some(cue) = self.cue(world, event, sight)
            {
                *count += 1;
                cues.push(self.placed(cue, event, sight));
            }
        }
        self.bounce_credit = (self.bounce_credit + 1).min(BOUNCE_TICKS * BOUNCE_BURST);
        // A hard bounce, such as a bank shot's, may use up what gentle ones must leave.
        let cost = |event: &Event| BOUNCE_TICKS * if event.speed < LOUD_BOUNCE / 2.0 { 2 } else { 1 };
        if let Some(event) = hardest.filter(|event| self.bounce_credit >= cost(event)) {
            self.bounce_credit -= BOUNCE_TICKS;
            cues.push(self.placed(bounce(world, event), event, sight));
        }
        cues.extend(clock_tick(world));
    }

    fn cue(&mut self, world: &World, event: &Event, sight: Rect) -> Option<Cue> {
        let timbre = timbre(world, event);
        let nearness = if sight.grown(event.radius).contains(event.at) { 1.0 } else { 0.5 };
        Some(match event.kind {
            EventKind::Collect => Cue::new(Sound::Eat(timbre)),
            EventKind::Reclaim => Cue::new(Sound::Eat(Timbre::Drop)).strength(0.4),
            EventKind::Hit => Cue::new(Sound::Hurt),
            EventKind::Bump => {
                let sound = event.subject.map_or(Sound::WallBounce, |_| Sound::Bounce(timbre));
                Cue::new(sound).strength(force(event)).priority(Priority::Player)
            }
            EventKind::Dash => Cue::new(Sound::Dash),
            EventKind::DashReady => Cue::new(Sound::DashReady),
            EventKind::Carom => Cue::new(Sound::Carom),
            EventKind::Thud => Cue::new(Sound::WallBounce).priority(Priority::Essential),
            EventKind::Shatter => Cue::new(Sound::Shatter).strength(nearness),
            EventKind::Explode => Cue::new(Sound::Explode(timbre)).strength(nearness),
            EventKind::Warning if world.ticks() >= self.next_warning && nearness == 1.0 => {
                self.next_warning = world.ticks() + WARNING_TICKS;
                Cue::new(Sound::Warning)
            }
            EventKind::Win => Cue::new(Sound::Win),
            EventKind::Lose => Cue::new(Sound::Lose),
            _ => return None,
        })
    }

    fn placed(&self, cue: Cue, event: &Event, sight: Rect) -> Cue {
        let pan = ((event.at.x - sight.min.x) / sight.size().x * 2.0 - 1.0).clamp(-1.0, 1.0);
        let is_jingle = matches!(cue.sound, Sound::Win | Sound::Lose);
        cue.note(self.scale.note(event.radius)).pan(if is_jingle { 0.0 } else { pan })
    }
}

/// An event does not say what a body bounced off, but one that still touches a wall bounced off that.
fn bounce(world: &World, event: &Event) -> Cue {
    let body = event.subject.and_then(|subject| world.obstacles().get(subject.id));
    let is_at_wall = body.is_some_and(|body| !world.fits(Some(body.group), body.at, body.radius + 1.0));
    Cue::new(if is_at_wall { Sound::WallBounce } else { Sound::Bounce(timbre(world, event)) })
        .strength(force(event))
}

fn force(event: &Event) -> f32 {
    (event.speed / LOUD_BOUNCE).sqrt().min(1.0)
}

fn clock_tick(world: &World) -> Option<Cue> {
    let tally = world.tally();
    let to_limit = tally.time_limit.map_or(0, |limit| limit.saturating_sub(tally.survive.done));
    let is_due =
        |left: u32| left.is_multiple_of(TICK_RATE) && (1..=LAST_SECONDS).contains(&(left / TICK_RATE));
    let is_running = world.player().is_some() && world.outcome() == Outcome::Playing;
    (is_running && (is_due(to_limit) || is_due(tally.survive.left()))).then(|| Cue::new(Sound::ClockTick))
}

/// The voice of an event's group, or else of the level.
fn timbre(world: &World, event: &Event) -> Timbre {
    let own = event.subject.and_then(|subject| world.obstacles().groups().get(subject.group)?.timbre);
    own.map_or_else(|| voice(world).1, instrument)
}

fn voice(world: &World) -> (Mood, Timbre) {
    let style = &world.level().style;
    let (mood, timbre) = match style.palette {
        Palette::Kelp => (Mood::Drifting, Timbre::Marimba),
        Palette::Twilight => (Mood::Deep, Timbre::Pluck),
        Palette::Abyss => (Mood::Radiant, Timbre::Glass),
        _ => (Mood::Sunlit, Timbre::Bell),
    };
    (mood, style.timbre.map_or(timbre, instrument))
}

fn instrument(timbre: level::Timbre) -> Timbre {
    match timbre {
        level::Timbre::Glass => Timbre::Glass,
        level::Timbre::Marimba => Timbre::Marimba,
        level::Timbre::Pluck => Timbre::Pluck,
        level::Timbre::Drop => Timbre::Drop,
        _ => Timbre::Bell,
    }
}

pub(crate) fn mix(world: &World) -> Mix {
    let mut mix = Mix::default();
    (mix.mood, mix.timbre) = voice(world);
    if world.outcome() != Outcome::Lost {
        mix.intensity = ((world.streak().multiplier() - 1) as f32 / (FULL_RUN - 1) as f32).min(1.0);
    }
    mix
}
