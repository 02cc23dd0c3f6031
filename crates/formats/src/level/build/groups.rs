//! Groups, and their places.

use sim_core::{
    Vec2,
    level::{Group, Kind, Outline, Placement, Severity, Span},
};

use super::{Builder, ignore_list, overlay};
use crate::level::{
    geometry, life,
    origins::PLACEMENT_KEYS,
    tables::GroupTable,
    value::{Direction, Sprite},
};

const RING_TOTAL: u32 = 8;

impl Builder<'_> {
    pub(super) fn group(&mut self, mut table: GroupTable) -> Group {
        let spans = std::mem::take(&mut table.spans);
        let remedy = "add kind = \"collect\", \"avoid\", \"background\" or \"floating\"";
        spans.require(&["kind"], "this group has no `kind`", remedy, self.log);
        spans.at_most_one_of(&PLACEMENT_KEYS, self.log);
        spans.needs("every", "`times`", table.times.is_some(), self.log);
        if table.shape != Some(Outline::Polygon) {
            spans.at_most_one_of(&["shape", "vertices"], self.log);
        }

        let mut group = Group::new(table.kind.unwrap_or(Kind::Collect));
        group.source = life::source(&table, &spans, self.log);
        let stands_still = table.anchored == Some(true) && table.path.is_none();
        if stands_still || table.rack.is_some() {
            group.speed = 0.0.into();
        }
        if group.is_part() || table.face.is_some() {
            group.spin = 0.0.into();
            group.angle = 0.0.into();
        }
        if stands_still && table.speed.is_some_and(|speed| speed.high > 0.0) {
            let cause = "`speed` has no effect, because the group is `anchored`";
            self.log.add(Severity::Warning, spans.of("speed"), cause, "remove one of them");
        }
        overlay!(group, table, sides, radius, speed, angle, spin, turn, chase, anchored, timbre);
        overlay!(group, table, points, health, outgrow);
        group.weakness = table.hurt_by.unwrap_or_default();
        match table.direction {
            Some(Direction::Arc(arc)) => group.direction = arc,
            Some(Direction::Bearing(bearing)) => group.bearing = Some(bearing),
            None => {}
        }
        spans.at_most_one_of(&["radius", "note"], self.log);
        life::set_notes(&mut group, table.note.as_deref().unwrap_or_default());
        group.behaviours = life::behaviours(&mut table, group.radius.high);
        overlay!(group.wave, table, arrive, every, times, lifetime);
        if let Some(points) = table.line.take_if(|points| points.len() < 2) {
            let cause = format!("`line` has {} of the two points that it needs", points.len());
            self.log.error(spans.of("line"), cause, "write it like [[200, 450], [1400, 450]]");
        }
        let notes = table.note.as_ref().map(|notes| notes.len() as u32).filter(|&notes| notes != 1);
        if table.links.is_none() && table.at.is_none() && table.grid.is_none() && table.rack.is_none() {
            table.total = table.total.or(notes.filter(|&notes| notes > 0));
        }
        let middle = if group.source.is_some() { Vec2::ZERO } else { self.arena.size / 2.0 };
        (group.total, group.placement) = self.placement(&table, group.radius.high, middle);
        let (wanted, what) = table.links.map_or((group.total, "places"), |links| (links, "links"));
        if let Some(notes) = notes.filter(|&notes| notes != wanted) {
            let cause = format!("`note` lists {notes} notes, but the number of {what} is {wanted}");
            self.log.error(spans.of("note"), cause, "give one note for all, or one for each");
        }
        life::lay_chains(&mut group, &mut self.places_left);
        overlay!(group, table, after, until, boss);
        group.name = table.name.unwrap_or_default();
        group.outline = table.vertices.map(Outline::Vertices).or(table.shape).unwrap_or(group.outline);
        group.ignore = ignore_list(table.ignore);
        group.colors = table.color.unwrap_or_default();
        group.picture = table.sprite.and_then(|sprite| match sprite {
            Sprite::BuiltIn(picture) => Some(picture),
            Sprite::File(name) => self.gallery.picture(&name, spans.of("sprite"), self.log),
        });
        group
    }

    /// A group's total and placement, for obstacles of at most `radius`.
    fn placement(&mut self, table: &GroupTable, radius: f32, middle: Vec2) -> (u32, Placement) {
        let mut formation = |count: u64, places: &dyn Fn() -> Vec<Vec2>| {
            let Some(left) = self.places_left.checked_sub(count) else {
                // The level's own check names the limit that this total is past.
                return (count.try_into().unwrap_or(u32::MAX), Placement::Anywhere);
            };
            self.places_left = left;
            (table.total.unwrap_or(count as u32), Placement::At(places()))
        };
        if let Some(places) = &table.at {
            formation(places.len() as u64, &|| places.clone())
        } else if let Some(points) = &table.line {
            let total = table.total.unwrap_or(points.len() as u32);
            formation(total.into(), &|| geometry::line(points, total))
        } else if let Some(ring) = &table.ring {
            let total = table.total.unwrap_or(RING_TOTAL);
            let arc = ring.arc.unwrap_or(Span::new(0.0, 360.0));
            let at = ring.at.unwrap_or(middle);
            let radius = ring.radius.unwrap_or(200.0);
            formation(total.into(), &|| geometry::ring(at, radius, arc, total))
        } else if let Some(grid) = &table.grid {
            let cells = [grid.columns.unwrap_or(3), grid.rows.unwrap_or(3)];
            let spacing = grid.spacing.map_or(Vec2::splat(3.0 * radius), |spacing| spacing.0);
            let count = u64::from(cells[0]) * u64::from(cells[1]);
            formation(count, &|| geometry::grid(grid.at.unwrap_or(middle), cells, spacing))
        } else if let Some(rack) = &table.rack {
            let rows = rack.rows.unwrap_or(3);
            let spacing = rack.spacing.unwrap_or(2.0 * radius + 1.0);
            let at = rack.at.unwrap_or(middle);
            let angle = rack.angle.unwrap_or(0.0);
            formation(u64::from(rows) * (u64::from(rows) + 1) / 2, &|| {
                geometry::rack(at, rows, angle, spacing)
            })
        } else {
            (table.total.unwrap_or(1), table.area.map_or(Placement::Anywhere, Placement::Area))
        }
    }
}
