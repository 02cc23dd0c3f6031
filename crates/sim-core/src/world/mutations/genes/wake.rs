//! What a dash passes is dragged along with it, ringing.

use super::{Act, Gene, SHOT_SPEED};

pub(super) const GENE: Gene = Gene { tick, ..Gene::IDLE };

fn tick(act: &mut Act) {
    if !act.player().is_dashing() {
        return;
    }
    let cell = act.cell();
    let ahead = act.player().heading;
    act.each_threat(cell.at, cell.radius + act.by_rank(70.0, 130.0), |act, index| {
        let body = *act.body(index);
        // What is still ahead may be meant for a carom.
        let is_passed = (body.at - cell.at).dot(ahead) < 0.4 * (cell.radius + body.radius);
        if is_passed && act.ring(index, ahead * SHOT_SPEED) {
            act.show(body.at, body.radius);
        }
    });
}
