//! Each bank renews a shot, a little faster.

use super::{Act, Gene, SHOT_SPEED};
use crate::event::Event;

pub(super) const GENE: Gene = Gene { answer, ..Gene::IDLE };

fn answer(act: &mut Act, event: Event) {
    if event.is_bank()
        && let Some(index) = act.shot(event.subject)
        && act.try_use(index, act.by_rank(2, 5))
    {
        let way = act.body(index).velocity.normalize_or_zero();
        act.renew(index, way * SHOT_SPEED * (1.0 + 0.05 * f32::from(act.uses(index))));
        act.show(event.at, event.radius);
    }
}
