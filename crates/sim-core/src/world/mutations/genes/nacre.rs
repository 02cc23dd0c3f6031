//! Bites grow a shell, which takes one hit.

use super::{Act, Gene};
use crate::event::{Event, EventKind};

pub(super) const GENE: Gene = Gene { tick, answer };

fn tick(act: &mut Act) {
    if act.player().has_shell {
        act.organ().charge = 1.0;
    } else if act.has_counted(act.by_rank(8, 4)) {
        act.organ().count = 0;
        act.player().has_shell = true;
        act.show_on_cell();
    }
}

fn answer(act: &mut Act, event: Event) {
    if event.kind == EventKind::Collect && !act.player().has_shell {
        act.organ().count += 1;
    }
}
