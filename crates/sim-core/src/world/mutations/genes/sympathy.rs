//! A shatter cracks nearby threats of the same note.

use super::{Act, Gene};
use crate::event::{Event, EventKind};

pub(super) const GENE: Gene = Gene { answer, ..Gene::IDLE };

fn answer(act: &mut Act, event: Event) {
    // What it cracks itself rings too faintly to go on.
    if event.kind != EventKind::Shatter || event.mutation == Some(act.organ().mutation) {
        return;
    }
    let mut left = act.by_rank(1, 3);
    let reach = act.by_rank(280.0, 360.0);
    act.each_threat(event.at, reach, |act, index| {
        let body = *act.body(index);
        let is_in_tune = body.radius.max(event.radius) <= 1.15 * body.radius.min(event.radius);
        if left > 0 && is_in_tune && !act.is_spare(&body) && act.shatter(index, event.at) {
            left -= 1;
            act.mark([event.at, body.at], body.radius, 30);
            act.show(body.at, body.radius);
        }
    });
}
