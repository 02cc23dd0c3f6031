//! A press, a drag and a release of the first button.

use glam::Vec2;
use sim_core::{Rect, degrees};

use super::{Canvas, Knob, Tool, picking};
use crate::draft::handles::Handle;
use crate::draft::measures::{self, Measure, Motion};
use crate::draft::{Draft, Thing};
use crate::preview::Preview;

/// Points that the pointer has to go for a press to be a drag.
const DRAG_SLACK: f32 = 4.0;
/// The degrees that a turn snaps to.
pub(crate) const TURN_STEP: f32 = 15.0;
/// With more numbers than this to set, the document changes only at the end of a drag.
const MOST_LIVE: usize = 1000;

#[derive(Debug)]
pub(super) struct Gesture {
    /// Where it began, in the world.
    pub(super) from: Vec2,
    pub(super) is_drag: bool,
    pub(super) aim: Aim,
}

#[derive(Debug)]
pub(super) enum Aim {
    /// These two have the thing that a mere click would select.
    Band(Option<Thing>),
    Move(Option<Thing>, Vec<Measure>),
    /// About a point.
    Turn(Vec2, Vec<Measure>),
    Scale(Vec2, Vec<Measure>),
    Handle(Handle),
    /// The tool's own work.
    Make,
}

impl Gesture {
    pub(super) fn band(&self, to: Vec2) -> Rect {
        Rect { min: self.from.min(to), max: self.from.max(to) }
    }
}

impl Canvas {
    pub(super) fn press(&mut self, draft: &mut Draft, preview: &Preview) {
        // Currents and scenery lie behind everything, so a drag on one is a band until it is selected.
        let is_solid = |thing| picking::is_solid_at(&preview.sketch, thing, self.pointer.at);
        let is_in_box =
            self.selection_box(draft, &preview.sketch).is_some_and(|area| area.contains(self.pointer.at));
        let aim = match (self.knob_under_pointer().cloned(), self.hovered) {
            _ if self.tool != Tool::Select => Aim::Make,
            (Some(Knob::Own(_, handle)), _) => Aim::Handle(handle),
            (Some(Knob::Turn(_, middle)), _) => Aim::Turn(middle, draft.measures()),
            (Some(Knob::Scale(_, middle)), _) => Aim::Scale(middle, draft.measures()),
            (None, Some(thing))
                if !self.pointer.adds && (draft.selection.contains(&thing) || is_solid(thing)) =>
            {
                if !draft.selection.contains(&thing) {
                    draft.select([thing]);
                }
                Aim::Move(Some(thing), draft.measures())
            }
            (None, thing) if !self.pointer.adds && is_in_box => Aim::Move(thing, draft.measures()),
            (None, thing) => Aim::Band(thing),
        };
        self.gesture = Some(Gesture { from: self.pointer.at, is_drag: false, aim });
    }

    pub(super) fn drag(&mut self, draft: &mut Draft, preview: &Preview) {
        let Some(mut gesture) = self.gesture.take() else { return };
        gesture.is_drag |= gesture.from.distance(self.pointer.at) * self.camera.zoom > DRAG_SLACK;
        if let Some((measures, motion)) = self.motion(&gesture) {
            self.ghost.get_or_insert_with(|| (preview.sketch.clone(), motion)).1 = motion;
            if measures.len() <= MOST_LIVE {
                measures::apply(measures, motion, &mut draft.document);
            }
        } else if let (Aim::Handle(handle), true) = (&gesture.aim, gesture.is_drag) {
            let to = handle.at + self.pointer.at - gesture.from;
            draft.drag(&handle.grip, to, self.pitch().map(|_| self.snapped(to)));
        }
        self.gesture = Some(gesture);
    }

    /// What a drag has done to the selection so far.
    fn motion<'a>(&self, gesture: &'a Gesture) -> Option<(&'a [Measure], Motion)> {
        let from = gesture.from;
        let to = self.pointer.at;
        match &gesture.aim {
            _ if !gesture.is_drag => None,
            Aim::Move(_, measures) => {
                let anchor = measures::anchor(measures)?;
                Some((measures, Motion::shift(self.snapped(anchor + to - from) - anchor)))
            }
            &Aim::Turn(pivot, ref measures) => {
                let step = if self.pitch().is_some() { TURN_STEP } else { 1.0 };
                let turned = (degrees(to - pivot) - degrees(from - pivot) + 180.0).rem_euclid(360.0) - 180.0;
                Some((measures, Motion { pivot, degrees: (turned / step).round() * step, ..Motion::NONE }))
            }
            &Aim::Scale(pivot, ref measures) => {
                let step = if self.pitch().is_some() { 0.05 } else { 0.01 };
                let scale = to.distance(pivot) / from.distance(pivot).max(1.0);
                Some((
                    measures,
                    Motion { pivot, scale: (scale / step).round().max(1.0) * step, ..Motion::NONE },
                ))
            }
            Aim::Band(_) | Aim::Handle(_) | Aim::Make => None,
        }
    }

    /// Where the tool's work begins and ends.
    pub(super) fn span(&self, gesture: &Gesture) -> [Vec2; 2] {
        [gesture.from, if gesture.is_drag { self.pointer.at } else { gesture.from }]
            .map(|end| self.snapped(end))
    }

    pub(super) fn release(&mut self, draft: &mut Draft, preview: &Preview) {
        let Some(gesture) = self.gesture.take() else { return };
        if let Some((measures, motion)) = self.motion(&gesture) {
            return measures::apply(measures, motion, &mut draft.document);
        }
        let [from, to] = self.span(&gesture);
        match gesture.aim {
            Aim::Make if self.tool.takes_points() => self.add_points(from, to, draft),
            Aim::Make => {
                self.tool.make(self.formation, from, to, draft);
                if !self.pointer.adds {
                    self.tool = Tool::Select;
                }
            }
            Aim::Band(_) if preview.sketch.counts != draft.counts() => {}
            Aim::Band(_) if gesture.is_drag => {
                draft.selection.retain(|_| self.pointer.adds);
                draft.selection.extend(picking::within(&preview.sketch, gesture.band(self.pointer.at)));
            }
            Aim::Band(Some(thing)) if self.pointer.adds => {
                if !draft.selection.remove(&thing) {
                    draft.selection.insert(thing);
                }
            }
            Aim::Band(thing) => draft.select(thing),
            Aim::Move(thing, _) if !gesture.is_drag => {
                // A second click goes from a creature to its part.
                let world = preview.shown.as_ref().map(|shown| &shown.world);
                let part = picking::pick(&preview.sketch, world, gesture.from, 0.0)
                    .filter(|_| self.pointer.is_double);
                draft.select(part.or(thing));
            }
            Aim::Move(..) | Aim::Turn(..) | Aim::Scale(..) | Aim::Handle(_) => {}
        }
        draft.forget_the_missing();
    }

    /// One drag is a whole wall. Clicks make one of many points, until one falls on the last or the first.
    fn add_points(&mut self, from: Vec2, to: Vec2, draft: &mut Draft) {
        let is_on = |point: &&Vec2| point.distance(to) * self.camera.zoom <= super::REACH;
        if self.points.is_empty() && from != to {
            self.points = vec![from, to];
        } else if self.points.last().filter(is_on).is_none() {
            let first = self.points.first().filter(is_on).filter(|_| self.points.len() > 2).copied();
            match first {
                Some(first) => self.points.extend((self.tool == Tool::Wall).then_some(first)),
                None => return self.points.push(to),
            }
        }
        self.finish_drawing(draft);
    }
}
