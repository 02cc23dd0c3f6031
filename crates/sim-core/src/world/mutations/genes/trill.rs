//! A second dash follows the first at once, and its end scatters sparks.

use super::{Act, BAR_TICKS, Gene};
use crate::world::player::Dash;

pub(super) const GENE: Gene = Gene { tick, ..Gene::IDLE };

fn tick(act: &mut Act) {
    let rest = act.by_rank(3, 2) * BAR_TICKS / 2;
    let has_just_ended = matches!(act.player().dash, Dash::Cooling { left, of } if left + 8 >= of);
    if act.is_rested(rest) && has_just_ended {
        act.player().refund_dash();
        act.rest(rest);
        let back = -act.player().heading;
        act.fire_fan(act.cell().at, back, 9.0, act.by_rank((2, 100.0), (4, 65.0)));
        act.show_on_cell();
    }
}
