//! Shots swell, and so carry more mass.

use super::{Act, Gene};
use crate::event::Event;

pub(super) const GENE: Gene = Gene { answer, ..Gene::IDLE };

/// Any larger, and a shot would jam between walls that it has to pass.
const LARGEST: f32 = 56.0;

fn answer(act: &mut Act, event: Event) {
    if event.is_launch()
        && let Some(index) = act.shot(event.subject)
        && let Some(radius) =
            act.step.mutations.shots.flying.get(act.step.bodies.list[index].id).map(|shot| shot.radius)
        && act.step.life.actors.get(act.step.bodies.list[index].id).is_none()
    {
        let swollen = radius.max((radius * act.by_rank(1.5, 1.9)).min(LARGEST));
        act.body(index).radius = swollen;
        act.show(event.at, swollen);
    }
}
