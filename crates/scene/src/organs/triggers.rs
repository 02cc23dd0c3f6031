//! What each mutation looks like as it goes off.

use glam::Vec2;
use sim_core::limits::MAX_ORGANS;
use sim_core::{Event, EventKind, Mutation, Rect, World};

use super::figures::family_color;
use super::motifs::Flourish;
use super::motifs::Motif::{
    self, Beads, Bow, Bubbles, Cloud, Dial, Fan, Gather, Notes, Petals, Rays, Shiver, Shock, Sign, Snow,
    Splash, Stream, Swirl,
};
use crate::dice::Dice;
use crate::drawing::Drawing;
use crate::effects::Recent;

const SECONDS: f32 = 0.75;
/// One organ shows no more often than this in one place, so that nothing flashes over three times a second.
const REST_SECONDS: f32 = 0.34;
const ONE_PLACE: f32 = 110.0;
/// How far an effect stands off from the body that it is about.
const STAND_OFF: f32 = 46.0;
/// The most that show at once of one organ, which keeps the water clear.
const MOST_ALIKE: usize = 4;

/// The times that organs went off lately.
#[derive(Clone, Debug)]
pub(crate) struct Triggers {
    /// For each organ, when it last lit up.
    moments: [f32; MAX_ORGANS],
    recent: Recent<Event, { MAX_ORGANS * MOST_ALIKE }>,
}

impl Triggers {
    pub(crate) fn new() -> Self {
        Self { moments: [f32::MIN; MAX_ORGANS], recent: Recent::default() }
    }

    pub(crate) fn observe(&mut self, world: &World, sight: Rect, clock: f32) {
        for event in world.events().iter().filter(|event| event.kind == EventKind::Trigger) {
            let slot = world.organs().iter().position(|organ| Some(organ.mutation) == event.mutation);
            if let Some(slot) = slot.filter(|&slot| clock - self.moments[slot] >= REST_SECONDS) {
                self.moments[slot] = clock;
            }
            let alike =
                || self.recent.younger(clock, SECONDS).filter(|(_, it)| it.mutation == event.mutation);
            let is_repeat =
                alike().any(|(age, it)| age < REST_SECONDS && it.at.distance(event.at) < ONE_PLACE);
            if !is_repeat
                && alike().count() < MOST_ALIKE
                && sight.grown(400.0 + event.radius).contains(event.at)
            {
                self.recent.add(clock, *event);
            }
        }
    }

    /// When the organ in this slot last lit up.
    pub(crate) fn moment(&self, slot: usize) -> f32 {
        self.moments[slot]
    }

    pub(crate) fn draw(&self, drawing: &mut Drawing) {
        for (age, event) in self.recent.younger(drawing.clock, SECONDS) {
            let Some(mutation) = event.mutation else { continue };
            let cell = crate::seats::nearest(drawing.world, event.at).filter(|_| follows_cell(mutation));
            let at = cell.map_or(event.at, |cell| cell.at() - cell.step() * drawing.lag);
            let mut flourish = Flourish {
                drawing,
                mutation,
                at,
                dice: Dice::new(event.at.x.to_bits()),
                reach: event.radius + if has_reach(mutation) { 0.0 } else { STAND_OFF },
                ahead: event.direction.normalize_or(Vec2::X),
                color: family_color(mutation.family()),
                done: age / SECONDS,
            };
            motifs(mutation).iter().for_each(|&motif| flourish.draw(motif));
        }
    }
}

/// Whether it acts over an area, and not on one body.
fn has_reach(mutation: Mutation) -> bool {
    use Mutation as M;
    let is_blast = matches!(mutation, M::Gong | M::Downbeat | M::Breach | M::Ink);
    is_blast || matches!(mutation, M::Tide | M::Piccolo | M::Fermata | M::Upwelling | M::Lullaby)
}

fn follows_cell(mutation: Mutation) -> bool {
    use Mutation as M;
    matches!(mutation, M::Tide | M::GraceNote | M::Nacre | M::Metronome | M::Remora)
}

/// What happens away from the cell bears its organ's sign.
fn motifs(mutation: Mutation) -> &'static [Motif] {
    use Mutation as M;
    match mutation {
        M::Ballast => &[Petals(4), Sign],
        M::Gong => &[Shock(4)],
        M::Tide => &[Swirl(6)],
        M::Baleen => &[Stream(7)],
        M::Keel => &[Bow(3), Sign],
        M::Wake => &[Fan(3, 0), Sign],
        M::Piccolo => &[Dial(24), Notes(3)],
        M::GraceNote => &[Notes(2), Shiver(1)],
        M::Spit => &[Fan(5, 14)],
        M::Mitosis => &[Petals(3), Beads(2)],
        M::Glissando => &[Shiver(2), Notes(2)],
        M::Trill => &[Fan(6, 60), Shiver(3)],
        M::Cushion => &[Splash(1), Sign],
        M::Cradle => &[Beads(5), Sign],
        M::English => &[Swirl(2), Sign],
        M::Draw => &[Gather(2), Stream(3), Sign],
        M::Fracture => &[Rays(3), Sign],
        M::Tether => &[Beads(12), Sign],
        M::Sympathy => &[Shiver(3), Sign],
        M::Arpeggio => &[Fan(3, 20), Notes(5)],
        M::Downbeat => &[Shock(1), Rays(16)],
        M::Echo => &[Shock(3), Sign],
        M::TuningFork => &[Gather(3), Notes(1), Sign],
        M::Fermata => &[Gather(1), Dial(12)],
        M::Sounding => &[Splash(2), Bubbles(6)],
        M::Breach => &[Shock(2), Beads(18), Sign],
        M::Snowfall => &[Snow(5)],
        M::Dredge => &[Splash(3), Bubbles(4), Sign],
        M::Shadow => &[Splash(4), Bubbles(9)],
        M::Upwelling => &[Swirl(5), Bubbles(12)],
        M::Nacre => &[Petals(12), Gather(1)],
        M::Ink => &[Cloud(16), Shock(1)],
        M::Metronome => &[Rays(4), Dial(4)],
        M::Remora => &[Gather(2), Bubbles(2)],
        M::Lullaby => &[Dial(40), Notes(6)],
        M::Overtone => &[Petals(7), Rays(7), Sign],
        _ => &[Sign],
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::organs::figures::figure;

    #[test]
    fn every_mutation_has_an_organ_and_an_effect_of_its_own() {
        for (index, &one) in Mutation::ALL.iter().enumerate() {
            assert_ne!(motifs(one), [Sign], "{one:?}");
            for &other in &Mutation::ALL[..index] {
                assert!(figure(one) != figure(other) && motifs(one) != motifs(other), "{one:?}, {other:?}");
            }
        }
    }
}
