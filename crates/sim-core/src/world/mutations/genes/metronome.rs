//! A spark flies at a threat on the bar line.

use super::{Act, BAR_TICKS, Gene};

pub(super) const GENE: Gene = Gene { tick, ..Gene::IDLE };

fn tick(act: &mut Act) {
    let period = act.by_rank(2, 1) * BAR_TICKS;
    let since = act.now() % period;
    act.organ().charge = since as f32 / period as f32;
    if since == 0 && act.fire_at_target(act.cell().at, 500.0, 10.0) {
        act.show_on_cell();
    }
}
