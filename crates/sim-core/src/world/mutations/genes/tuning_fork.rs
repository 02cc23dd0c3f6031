//! A shot tunes the stars that it passes to one high note, which makes them small and dazes them.

use super::{Act, BAR_TICKS, Gene};

pub(super) const GENE: Gene = Gene { tick, ..Gene::IDLE };

fn tick(act: &mut Act) {
    let note = act.by_rank(14.0, 10.0);
    let reach = act.by_rank(110.0, 170.0);
    act.each_shot(|act, shot| {
        let at = act.body(shot).at;
        act.each_threat(at, reach, |act, index| {
            let body = *act.body(index);
            // A target that shrank would be missed by the very shot that was aimed at it.
            let is_aimed_at = act.step.goals.tally.shatter.left() > 0
                && act.step.goals.counts[usize::from(body.group)]
                && (body.at - at).dot(act.body(shot).velocity) > 0.0;
            if !act.step.context.traits(&body).spiked || is_aimed_at {
                return;
            }
            // A creature keeps its size, on which its parts and links depend.
            let shrinks = body.radius > note && act.step.life.actors.get(body.id).is_none();
            if shrinks {
                act.body(index).radius = note;
            }
            if act.daze(index, BAR_TICKS as u16) || shrinks {
                act.show(body.at, body.radius);
            }
        });
    });
}
