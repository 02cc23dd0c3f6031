//! What play leaves behind for a moment: ripples, shards, trails and pop-ups.
//!
//! Only an effect's cause is kept. Its pieces are worked out from its age each time that it is drawn.

mod bursts;
mod impact;
mod pieces;
mod popups;

use arrayvec::ArrayVec;
pub(crate) use impact::Impact;
pub(crate) use popups::{Feat, Popup};
use sim_core::limits::MAX_PLAYERS;
use sim_core::{Event, EventKind, Obstacle, Phase, Rect, World};

use crate::armor::Armor;
use crate::drawing::Drawing;
use crate::hud::is_last_chance;
use crate::seats::swimmers;

/// The most bursts that one tick starts, apart from the player's own.
const MOST_A_TICK: u32 = 2;
/// In a flood, only about one burst starts in this many ticks.
const FLOOD_TICKS: u32 = 5;
/// A ringing body leaves an echo once in this many ticks.
const ECHO_TICKS: u64 = 3;
/// A bounce slower than this makes no spark.
const SPARK_SPEED: f32 = 70.0;

/// The latest `N` of something, each with the moment that it began.
#[derive(Clone, Debug)]
pub(crate) struct Recent<T, const N: usize> {
    items: ArrayVec<(f32, T), N>,
    oldest: usize,
}

impl<T, const N: usize> Default for Recent<T, N> {
    fn default() -> Self {
        Self { items: ArrayVec::new(), oldest: 0 }
    }
}

impl<T, const N: usize> Recent<T, N> {
    pub(crate) fn add(&mut self, clock: f32, item: T) {
        if let Err(full) = self.items.try_push((clock, item)) {
            self.items[self.oldest] = full.element();
            self.oldest = (self.oldest + 1) % N;
        }
    }

    /// Those that are not yet `seconds` old, each with its age.
    pub(crate) fn younger(&self, clock: f32, seconds: f32) -> impl Iterator<Item = (f32, &T)> {
        let aged = self.items.iter().map(move |(born, item)| ((clock - born).max(0.0), item));
        aged.filter(move |(age, _)| *age < seconds)
    }
}

/// When each of these last happened, on the effects' clock.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Moments {
    pub(crate) bite: f32,
    pub(crate) shatter: f32,
    /// A hit cost health.
    pub(crate) hit: f32,
    /// The armour took a hit.
    pub(crate) parry: f32,
    /// The armour closed.
    pub(crate) armored: f32,
    /// The dash came back.
    pub(crate) ready: f32,
}

impl Moments {
    fn note(&mut self, kind: EventKind, is_parried: bool, clock: f32) {
        match kind {
            EventKind::Collect | EventKind::Reclaim => self.bite = clock,
            EventKind::Shatter | EventKind::Wound | EventKind::Goal => self.shatter = clock,
            EventKind::Hit if is_parried => self.parry = clock,
            EventKind::Hit => self.hit = clock,
            EventKind::DashReady => self.ready = clock,
            _ => {}
        }
    }
}

impl Default for Moments {
    fn default() -> Self {
        Self {
            bite: f32::MIN,
            shatter: f32::MIN,
            hit: f32::MIN,
            parry: f32::MIN,
            armored: f32::MIN,
            ready: f32::MIN,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Effects {
    /// Those of all players together, and of each seat.
    pub(crate) moments: Moments,
    pub(crate) moments_of: [Moments; MAX_PLAYERS],
    pub(crate) popups: Recent<Popup, 16>,
    /// Bounces in sight, for sparks and for the diagnostic overlay.
    pub(crate) contacts: Recent<Event, 64>,
    bursts: Recent<Event, 64>,
    /// Ticks that bursts have run ahead of the pace of a flood.
    burst_debt: u32,
    /// The ids of the bodies that ring, and where they have been.
    ringing: ArrayVec<u32, 8>,
    echoes: Recent<Obstacle, 96>,
}

impl Effects {
    pub(crate) fn observe(&mut self, world: &World, sight: Rect, armor: &Armor, clock: f32) {
        // A window may show more than what is sure to be in sight.
        let near = sight.grown(400.0);
        let mut started = 0;
        let mut contacts = 0;
        self.burst_debt = self.burst_debt.saturating_sub(1);
        for player in armor.gained(world) {
            self.moments_of[player.seat()].armored = clock;
            self.popups.merge(clock, Popup::above(player.at(), player.reach() + 26.0, 0, Feat::Armored));
        }
        for event in world.events() {
            if event.kind == EventKind::Bounce {
                if contacts < MOST_A_TICK && sight.contains(event.at) {
                    contacts += 1;
                    self.contacts.add(clock, *event);
                }
                continue;
            }
            // The armour shows its own breaking.
            let is_parried = armor.parried(event);
            let is_for = |seat: usize| event.seat.is_none_or(|own| usize::from(own) == seat);
            let own = self.moments_of.iter_mut().enumerate().filter(|(seat, _)| is_for(*seat));
            for moments in own.map(|(_, moments)| moments).chain([&mut self.moments]) {
                moments.note(event.kind, is_parried, clock);
            }
            self.note(world, event, sight, clock);
            let may_flood = matches!(
                event.kind,
                EventKind::Collect
                    | EventKind::Shatter
                    | EventKind::Explode
                    | EventKind::Dissolve
                    | EventKind::Arrive
                    | EventKind::Outgrow
                    | EventKind::Swallow
                    | EventKind::Deflect
                    | EventKind::Swell
            ) && !bursts::is_boss_falling(world, event);
            let has_room =
                started < MOST_A_TICK && self.burst_debt < FLOOD_TICKS * 24 && near.contains(event.at);
            if bursts::lasts(event.kind) > 0.0 && !is_parried && (has_room || !may_flood) {
                started += 1;
                self.burst_debt += FLOOD_TICKS;
                self.bursts.add(clock, *event);
            }
        }
        self.ringing.retain(|id| {
            let body = world.obstacles().get(*id).filter(|body| matches!(body.phase, Phase::Ringing(_)));
            if let Some(body) = body.filter(|_| world.ticks().is_multiple_of(ECHO_TICKS)) {
                self.echoes.add(clock, body);
            }
            body.is_some()
        });
    }

    fn note(&mut self, world: &World, event: &Event, sight: Rect, clock: f32) {
        if matches!(event.kind, EventKind::Carom | EventKind::Flip | EventKind::Wound | EventKind::Launch) {
            // What a mutation made has a tail instead.
            let subject = event.subject.filter(|subject| !world.is_friendly(subject.group));
            let body = subject.and_then(|subject| world.obstacles().get(subject.id));
            let id = body.filter(|body| matches!(body.phase, Phase::Ringing(_))).map(|body| body.id);
            self.ringing.extend(id.filter(|id| !self.ringing.contains(id) && !self.ringing.is_full()));
        }
        if matches!(event.kind, EventKind::Hit | EventKind::Bump | EventKind::Carom | EventKind::Thud) {
            self.contacts.add(clock, *event);
        }
        let is_unseen = event.kind == EventKind::Outgrow && !sight.contains(event.at);
        if let Some(popup) = Popup::of(world, event).filter(|_| !is_unseen) {
            self.popups.merge(clock, popup);
        }
    }

    /// Draws what lies under the bodies.
    pub(crate) fn draw_beneath(&self, drawing: &mut Drawing) {
        if !drawing.look.reduced_motion {
            for (age, body) in self.echoes.younger(drawing.clock, bursts::ECHO_SECONDS) {
                bursts::draw_echo(drawing, body, age);
            }
        }
    }

    /// Draws what lies over them. It is thin or faint, and hides no threat.
    pub(crate) fn draw_above(&self, drawing: &mut Drawing) {
        for (age, event) in self.contacts.younger(drawing.clock, bursts::SPARK_SECONDS) {
            if event.speed > SPARK_SPEED && event.radius > 6.0 {
                bursts::draw_spark(drawing, event, age);
            }
        }
        for (age, event) in self.bursts.younger(drawing.clock, f32::MAX) {
            drawing.as_seat(event.seat.map(usize::from), |drawing| bursts::draw(drawing, event, age));
        }
        // Between rivals, a hit is nobody's bad news but its victim's.
        let world = drawing.world;
        let sting =
            if world.contest().is_some() { 0.0 } else { drawing.after(self.moments.hit, 0.55).powi(2) };
        let is_dire =
            swimmers(world).count() == 1 && swimmers(world).all(|player| is_last_chance(world, player));
        let sting = if is_dire { sting.max(0.45) } else { sting };
        let vignette = &mut drawing.frame.backdrop.vignette;
        *vignette = vignette.mix(drawing.colors.threat[0].brighten(0.42).fade(0.8), sting * 0.8);
    }
}
