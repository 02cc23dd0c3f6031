//! A stone comes up from the sea bed, lined up between the player and a target. Striking it costs no mass.

use super::{Act, BAR_TICKS, BEAT_TICKS, Gene};
use crate::event::{Event, EventKind};
use crate::world::player::Dash;

pub(super) const GENE: Gene = Gene { tick, answer };

const AHEAD: f32 = 80.0;

fn answer(act: &mut Act, event: Event) {
    let is_stone = event.subject.is_some_and(|subject| act.step.mutations.shots.owns(subject.group));
    if event.kind == EventKind::Carom && is_stone && !act.must_fast() {
        let shed = act.step.context.rules.shed;
        act.player().digest(shed);
    }
}

fn tick(act: &mut Act) {
    let rest = act.by_rank(2, 1) * BAR_TICKS;
    if !act.is_rested(rest) || act.player().dash != Dash::Ready || !act.now().is_multiple_of(BEAT_TICKS) {
        return;
    }
    let cell = act.cell();
    let radius = act.by_rank(22.0, 30.0);
    let gap = cell.radius + radius + AHEAD;
    let Some(target) = act
        .best_target(&act.stone(cell.at, radius), 900.0, |target| target.at.distance(cell.at) > gap + 60.0)
    else {
        return;
    };
    let way = (target.at - cell.at).normalize_or_zero();
    let is_clear = act.step.view().cast(None, cell.at, way * gap, radius).is_none();
    if is_clear && act.lay_stone(cell.at + way * gap, radius, 3 * BAR_TICKS as u16).is_some() {
        act.rest(rest);
        act.show(cell.at + way * gap, radius);
    }
}
