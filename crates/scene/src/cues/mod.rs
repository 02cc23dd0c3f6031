//! From events to sounds.

mod calls;
mod music;
mod tune;

use audio_api::{Cue, Note, Priority, Scale, Sound, Timbre, Tuning};
use calls::Calls;
pub(crate) use music::mix;
use sim_core::limits::MAX_ORGANS;
use sim_core::{Event, EventKind, Outcome, Rect, TICK_RATE, World};
pub(crate) use tune::Tune;

use crate::armor::Armor;
use crate::fight::{Fight, is_of_boss};
use crate::play::is_kick;
use crate::seats::{self, is_company};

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
/// The least ticks between two sounds of bumpers.
const BUMPER_TICKS: u64 = 8;
/// The least ticks between two sounds of one organ.
const ORGAN_TICKS: u64 = 30;

/// Decides what is heard.
#[derive(Clone, Debug)]
pub(crate) struct Ear {
    /// `None` is the fixed tuning.
    scale: Option<Scale>,
    calls: Calls,
    pub(crate) tune: Tune,
    has_met_boss: bool,
    /// Ticks saved up toward the next bounces.
    bounce_credit: u32,
    next_warning: u64,
    next_bumper: u64,
    next_organs: [u64; MAX_ORGANS],
}

impl Ear {
    pub(crate) fn tuned() -> Self {
        Self {
            scale: None,
            calls: Calls::default(),
            tune: Tune::default(),
            bounce_credit: BOUNCE_TICKS * BOUNCE_BURST,
            next_warning: 0,
            next_bumper: 0,
            next_organs: [0; MAX_ORGANS],
            has_met_boss: false,
        }
    }

    pub(crate) fn scaled(world: &World, scale: Scale) -> Self {
        let radii = world.level().radius_range();
        let scale = radii.map_or(scale, |radii| scale.including(radii.low).including(radii.high));
        Self { scale: Some(scale), ..Self::tuned() }
    }

    /// The same ear in the next room of a run.
    pub(crate) fn moved_on(&self) -> Self {
        Self { scale: self.scale, tune: self.tune.clone(), ..Self::tuned() }
    }

    pub(crate) fn add_bite(&mut self, radius: f32) {
        self.tune.add(self.note(radius));
    }

    /// Adds the cues of the last tick. `sight` is the part of the world on screen.
    pub(crate) fn listen(
        &mut self,
        world: &World,
        sight: Rect,
        fight: Option<&Fight>,
        armor: &Armor,
        cues: &mut Vec<Cue>,
    ) {
        let mut hardest: Option<&Event> = None;
        let mut heard = [0; 48];
        for event in world.events() {
            if event.kind == EventKind::Collect {
                self.add_bite(event.radius);
            }
            if is_kick(world, event) {
                if world.ticks() >= self.next_bumper && sight.contains(event.at) {
                    self.next_bumper = world.ticks() + BUMPER_TICKS;
                    cues.push(self.placed(
                        Cue::new(Sound::Bumper).strength(force(event).max(0.5)),
                        event,
                        sight,
                    ));
                }
            } else if event.kind == EventKind::Bounce {
                if event.speed > hardest.map_or(QUIET_BOUNCE, |other| other.speed) && sight.contains(event.at)
                {
                    hardest = Some(event);
                }
            } else if let Some(count @ ..MOST_ALIKE) = heard.get_mut(event.kind as usize) {
                let cue = self.cue(world, event, sight, armor);
                *count += u8::from(cue.is_some());
                let trick = event.trick.map(|_| Cue::new(Sound::Trick));
                cues.extend(cue.into_iter().chain(trick).map(|cue| self.placed(cue, event, sight)));
                cues.extend(self.call(world, event, sight));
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
        cues.extend(self.greet(world, fight));
        for player in armor.gained(world) {
            cues.push(Cue::new(Sound::Armor).note(self.note(player.radius())));
        }
    }

    /// A boss calls as its fight begins, even if it is out of sight or came with no warning.
    fn greet(&mut self, world: &World, fight: Option<&Fight>) -> Option<Cue> {
        let has_met = std::mem::replace(&mut self.has_met_boss, fight.is_some());
        let group = fight.filter(|_| !has_met)?.group(world);
        Some(self.calls.call(world, group, false)?.note(self.note(group.radius.high)))
    }

    /// What is out of sight keeps quiet, unless it is a boss.
    fn call(&mut self, world: &World, event: &Event, sight: Rect) -> Option<Cue> {
        if !is_in_sight(event, sight) && !is_of_boss(world, event) {
            return None;
        }
        let cue = self.calls.answer(world, event)?;
        // The radius of a swallow is the bite's.
        let eater = world.obstacles().get(event.subject?.id).filter(|_| event.kind == EventKind::Swallow);
        Some(self.placed(cue, event, sight).note(self.note(eater.map_or(event.radius, |body| body.radius))))
    }

    fn cue(&mut self, world: &World, event: &Event, sight: Rect, armor: &Armor) -> Option<Cue> {
        let timbre = timbre(world, event);
        let nearness = if is_in_sight(event, sight) { 1.0 } else { 0.5 };
        let has_voice =
            || event.subject.and_then(|it| calls::voice(&world.obstacles().groups()[it.group])).is_some();
        Some(match event.kind {
            EventKind::Collect => Cue::new(Sound::Eat(timbre)),
            EventKind::Reclaim => Cue::new(Sound::Eat(Timbre::Drop)).strength(0.4),
            EventKind::Hit if armor.parried(event) => Cue::new(Sound::Wound),
            EventKind::Hit => Cue::new(Sound::Hurt),
            EventKind::Bump => {
                let is_dull = event.subject.is_none() && !is_company(world);
                let sound = if is_dull { Sound::WallBounce } else { Sound::Bounce(timbre) };
                Cue::new(sound).strength(force(event)).priority(Priority::Player)
            }
            EventKind::Dash => Cue::new(Sound::Dash),
            EventKind::DashReady => Cue::new(Sound::DashReady),
            EventKind::Carom | EventKind::Flip | EventKind::Fling => Cue::new(Sound::Carom),
            EventKind::Join | EventKind::Revive => Cue::new(Sound::Eat(timbre)).priority(Priority::Essential),
            EventKind::Fall | EventKind::Leave => {
                Cue::new(Sound::Explode(timbre)).priority(Priority::Essential)
            }
            EventKind::Goal => Cue::new(Sound::Trick),
            EventKind::Thud | EventKind::Deflect => {
                Cue::new(Sound::WallBounce).strength(nearness).priority(Priority::Essential)
            }
            EventKind::Wound => Cue::new(Sound::Wound).strength(nearness),
            EventKind::Outgrow if nearness == 1.0 => Cue::new(Sound::Outgrow),
            EventKind::Swallow if nearness == 1.0 => {
                Cue::new(Sound::Eat(Timbre::Drop)).strength(0.35).priority(Priority::World)
            }
            EventKind::Shatter => Cue::new(Sound::Shatter).strength(nearness),
            EventKind::Explode => Cue::new(Sound::Explode(timbre)).strength(nearness),
            // A creature's call is its warning.
            EventKind::Warning | EventKind::Lunge if has_voice() => return None,
            EventKind::Warning | EventKind::Lunge
                if world.ticks() >= self.next_warning && nearness == 1.0 =>
            {
                self.next_warning = world.ticks() + WARNING_TICKS;
                Cue::new(Sound::Warning)
            }
            EventKind::Trigger => self.organ(world, event)?.strength(nearness),
            EventKind::Pick => {
                Cue::new(Sound::Organ(music::part(event.mutation?))).priority(Priority::Essential)
            }
            EventKind::Descend => Cue::new(Sound::Descend),
            EventKind::Win => Cue::new(Sound::Win),
            EventKind::Lose => Cue::new(Sound::Lose),
            _ => return None,
        })
    }

    fn organ(&mut self, world: &World, event: &Event) -> Option<Cue> {
        let mutation = event.mutation?;
        let next =
            &mut self.next_organs[world.organs().iter().position(|organ| organ.mutation == mutation)?];
        (world.ticks() >= *next).then(|| {
            *next = world.ticks() + ORGAN_TICKS;
            Cue::new(Sound::Organ(music::part(mutation)))
        })
    }

    fn note(&self, radius: f32) -> Note {
        self.scale.map_or_else(|| Tuning::note(radius), |scale| scale.note(radius))
    }

    fn placed(&self, cue: Cue, event: &Event, sight: Rect) -> Cue {
        let pan = ((event.at.x - sight.min.x) / sight.size().x * 2.0 - 1.0).clamp(-1.0, 1.0);
        let is_jingle = matches!(cue.sound, Sound::Win | Sound::Lose | Sound::Descend);
        cue.note(self.note(event.radius)).pan(if is_jingle { 0.0 } else { pan })
    }
}

fn is_in_sight(event: &Event, sight: Rect) -> bool {
    sight.grown(event.radius).contains(event.at)
}

/// A body that bounced off no other bounced off a wall or an edge.
fn bounce(world: &World, event: &Event) -> Cue {
    let sound = event.other.map_or(Sound::WallBounce, |_| Sound::Bounce(timbre(world, event)));
    Cue::new(sound).strength(force(event))
}

fn force(event: &Event) -> f32 {
    (event.speed / LOUD_BOUNCE).sqrt().min(1.0)
}

fn clock_tick(world: &World) -> Option<Cue> {
    let tally = world.tally();
    let to_limit = tally.time_limit.map_or(0, |limit| limit.saturating_sub(tally.survive.done));
    let is_due =
        |left: u32| left.is_multiple_of(TICK_RATE) && (1..=LAST_SECONDS).contains(&(left / TICK_RATE));
    let is_running = world.player().is_some() && world.room_outcome() == Outcome::Playing;
    let to_overtime = world.contest().and_then(|contest| contest.ticks_left()).unwrap_or(0) as u32;
    let is_paused = world.contest().is_some_and(|contest| contest.is_paused());
    (is_running && !is_paused && (is_due(to_limit) || is_due(to_overtime) || is_due(tally.survive.left())))
        .then(|| Cue::new(Sound::ClockTick))
}

/// In company, the voice of an event's player. Otherwise that of its group, or else of the level.
fn timbre(world: &World, event: &Event) -> Timbre {
    if let Some(seat) = event.seat.filter(|_| is_company(world)) {
        return seats::TIMBRES[usize::from(seat)];
    }
    let own = event.subject.and_then(|subject| world.obstacles().groups().get(subject.group)?.timbre);
    own.map_or_else(|| music::of_level(world).1, music::instrument)
}
