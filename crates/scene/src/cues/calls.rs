//! When creatures call.

use audio_api::{Cue, Priority, Sound, Voice};
use sim_core::level::{Group, Kind, Species};
use sim_core::{Event, EventKind, World};

use crate::fight::species;

/// The least ticks from one call of a voice to the next: for a cry or a lunge, for anything else, and for
/// the voices that last.
const URGENT_TICKS: u64 = 18;
const IDLE_TICKS: u64 = 120;
const LONG_TICKS: u64 = 360;

/// Keeps a shoal or a chain from calling once for each of its bodies.
#[derive(Clone, Debug, Default)]
pub(super) struct Calls {
    /// The tick of each voice's last call.
    last: [Option<u64>; Voice::ALL.len()],
}

impl Calls {
    /// The call of the creature that an event happened to.
    pub(super) fn answer(&mut self, world: &World, event: &Event) -> Option<Cue> {
        // The level's own groups come first. What has come loose or turned to food has no voice any more.
        let group = world.level().groups.get(event.subject?.group)?;
        let (strength, is_urgent) = match event.kind {
            EventKind::Lunge | EventKind::Wound | EventKind::Shatter => (1.0, true),
            EventKind::Warning | EventKind::Outgrow => (0.8, false),
            // Food comes with no warning.
            EventKind::Arrive if group.kind == Kind::Collect => (0.8, false),
            EventKind::Swell | EventKind::Swallow | EventKind::Deflect | EventKind::Collect => (0.5, false),
            _ => return None,
        };
        Some(self.call(world, group, is_urgent)?.strength(strength))
    }

    pub(super) fn call(&mut self, world: &World, group: &Group, is_urgent: bool) -> Option<Cue> {
        let voice = voice(group)?;
        let last = &mut self.last[Voice::ALL.iter().position(|other| *other == voice)?];
        let rest = match (is_urgent, voice) {
            (true, _) => URGENT_TICKS,
            (false, Voice::Song | Voice::Toll) => LONG_TICKS,
            (false, _) => IDLE_TICKS,
        };
        if last.is_some_and(|last| world.ticks() < last + rest) {
            return None;
        }
        *last = Some(world.ticks());
        let cue = Cue::new(Sound::Call(voice));
        Some(if group.boss.is_some() { cue.priority(Priority::Essential) } else { cue })
    }
}

pub(super) fn voice(group: &Group) -> Option<Voice> {
    Some(match species(group)? {
        Species::Puffer => Voice::Puff,
        Species::Eel => Voice::Slither,
        Species::Clam => Voice::Knock,
        Species::Crab => Voice::Clack,
        Species::Minnow => Voice::Flutter,
        Species::Rival => Voice::Chirp,
        Species::Hermit => Voice::Grumble,
        Species::Siphonophore => Voice::Chime,
        Species::Angler => Voice::Growl,
        Species::BellJelly => Voice::Toll,
        Species::Whale => Voice::Song,
        _ => return None,
    })
}
