//! A shot tunes the stars that it passes to one high note, which makes them small.

use super::{Act, BAR_TICKS, Gene};

pub(super) const GENE: Gene = Gene { tick, ..Gene::IDLE };

fn tick(act: &mut Act) {
    let note = act.by_rank(14.0, 10.0);
    let reach = act.by_rank(110.0, 170.0);
    act.each_shot(|act, shot| {
        let at = act.body(shot).at;
        act.each_threat(at, reach, |act, index| {
            let body = *act.body(index);
            let is_plain =
                act.step.context.traits(&body).spiked && act.step.life.actors.get(body.id).is_none();
            // A target that shrank would be missed by the very shot that was aimed at it.
            let is_aimed_at = act.step.goals.tally.shatter.left() > 0
                && act.step.goals.counts[usize::from(body.group)]
                && (body.at - at).dot(act.body(shot).velocity) > 0.0;
            if is_plain && !is_aimed_at && body.radius > note {
                act.body(index).radius = note;
                act.daze(index, BAR_TICKS as u16);
                act.show(body.at, body.radius);
            }
        });
    });
}
