//! What is struck rains down round the player as food.

use super::{Act, Gene};
use crate::event::Event;
use crate::math::heading;

pub(super) const GENE: Gene = Gene { answer, ..Gene::IDLE };

const SPREAD: f32 = 70.0;

fn answer(act: &mut Act, event: Event) {
    if !event.is_blow() || act.must_fast() {
        return;
    }
    let cell = act.cell();
    for _ in 0..act.by_rank(1, 2) {
        // The golden angle spreads any number evenly.
        act.organ().count = (act.organ().count + 137) % 360;
        let way = heading(act.organ().count as f32);
        act.drop_food(cell.at, way * (cell.radius + SPREAD) * 3.0, 2.4);
    }
    act.show(event.at, event.radius);
}
