//! From the tables of a file to a [`Level`]: defaults filled in, and shorthand written out.

use sim_core::{
    Rect, Vec2,
    level::{
        Arena, Current, Flow, Goal, Group, Health, Hint, Kind, Level, Outline, PLAYER_NAME, Placement,
        Severity, Span, Sway, Timing, Until, Wall,
    },
    limits::{MAX_GROUPS, MAX_OBSTACLES, MAX_VERTICES, MAX_WALLS},
};

use super::{
    geometry, hint,
    images::Gallery,
    life,
    origins::{Origins, PLACEMENT_KEYS, WALL_OUTLINE_KEYS},
    report::Log,
    tables::{CurrentTable, GoalTable, GroupTable, HintTable, LevelTable, OrBare, WallTable},
    value::{Amount, Direction, Sprite},
};
use crate::text::spells;

const HINT_SECONDS: f32 = 5.0;
const RING_TOTAL: u32 = 8;
const WALL_THICKNESS: f32 = 20.0;
/// Corners and names that the copies of walls may add up to: room for the most walls that a level can have.
const MAX_COPIED: usize = MAX_WALLS * (MAX_VERTICES + 16);

/// Sets each field of `target` for which `table` has a value of the same name.
macro_rules! overlay {
    ($target:expr, $table:expr, $($key:ident),*) => {
        $(if let Some(value) = $table.$key {
            $target.$key = value.into();
        })*
    };
}

macro_rules! timing {
    ($table:expr) => {{
        let mut timing = Timing::default();
        overlay!(timing, $table, after, until, arrive, lifetime);
        timing
    }};
}

pub(super) struct Builder<'a> {
    log: &'a mut Log,
    gallery: Gallery<'a>,
    arena: Arena,
    // A few bytes of shorthand can ask for billions of anything, so what it makes is rationed.
    places_left: u64,
    copies_left: usize,
}

impl<'a> Builder<'a> {
    pub(super) fn new(log: &'a mut Log, gallery: Gallery<'a>) -> Self {
        Self {
            log,
            gallery,
            arena: Arena::default(),
            places_left: MAX_OBSTACLES as u64,
            copies_left: MAX_COPIED,
        }
    }

    pub(super) fn level(mut self, file: LevelTable, default_name: &str) -> (Level, Origins) {
        let mut level = Level::default();
        let mut origins = Origins { level: file.spans, ..Origins::default() };
        level.name =
            file.name.filter(|name| !name.trim().is_empty()).unwrap_or_else(|| default_name.to_owned());
        overlay!(level, file, seed);
        overlay!(level.style, file, palette, timbre, par, author, description);
        level.style.is_silent = file.music == Some(false);
        level.style.hints =
            file.hint.into_iter().flatten().filter_map(|OrBare(hint)| self.hint(hint)).collect();

        let arena = file.arena.unwrap_or_default();
        overlay!(self.arena, arena, settle, gravity);
        self.arena.size = arena.size.map_or(self.arena.size, |size| size.0);
        if let Some(OrBare(edges)) = arena.edges {
            self.arena.edges =
                [edges.x.unwrap_or(self.arena.edges[0]), edges.y.unwrap_or(self.arena.edges[1])];
        }
        level.arena = self.arena;
        origins.arena = arena.spans;

        let player = file.player.unwrap_or_default();
        overlay!(level.player, player, at, radius, health, growth, outgrow, armor);
        origins.player = player.spans;

        // One past a limit is enough for the level's own check to refuse it.
        let mut uncounted = Vec::new();
        for (index, table) in file.group.into_iter().flatten().take(MAX_GROUPS + 1).enumerate() {
            uncounted.extend(
                (table.times.is_none() && (table.on.is_some() || table.left_by.is_some())).then_some(index),
            );
            origins.groups.push(table.spans.clone());
            level.groups.push(self.group(table));
        }
        life::count_waves(&mut level.groups, uncounted);
        for table in file.wall.into_iter().flatten().take(MAX_WALLS + 1) {
            let spans = table.spans.clone();
            level.walls.extend(self.walls(table));
            origins.walls.resize(level.walls.len(), spans);
        }
        for table in file.current.into_iter().flatten() {
            origins.currents.push(table.spans.clone());
            level.currents.push(self.current(table));
        }

        let table = file.goal.unwrap_or_default();
        origins.goal = table.spans.clone();
        level.goal = goal(table, &level.groups);
        level.style.images = self.gallery.into_images();
        (level, origins)
    }

    fn hint(&mut self, table: HintTable) -> Option<Hint> {
        if table.text.is_none() {
            table.spans.require(&["text"], "this hint has no `text`", "add text = \"…\"", self.log);
        }
        let text = hint::with_placeholders(&table.text?, table.spans.of("text"), self.log);
        let mut hint = Hint::new(text, table.until.unwrap_or(Until::Seconds(HINT_SECONDS)));
        hint.after = table.after;
        Some(hint)
    }

    fn group(&mut self, mut table: GroupTable) -> Group {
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

    /// One wall for each place in `at`.
    fn walls(&mut self, mut table: WallTable) -> Vec<Wall> {
        let mut wall = Wall::default();
        wall.parts = self.wall_parts(&mut table);
        overlay!(wall, table, name, angle, spin, bounce, flip, color);
        wall.timing = timing!(table);
        wall.ignore = ignore_list(table.ignore);
        wall.sway = table.sway.map(|table| {
            let mut sway =
                Sway::new(if table.angle.is_some() { Vec2::ZERO } else { Vec2::new(100.0, 0.0) }, 4.0);
            overlay!(sway, table, reach, period, phase, angle);
            sway
        });

        let mut places = table.at.unwrap_or(vec![Vec2::ZERO]);
        if places.is_empty() {
            self.log.error(table.spans.of("at"), "`at` lists no places", "write it like [800, 450]");
        }
        let size = wall.parts.iter().map(|part| part.len().max(1)).sum::<usize>().max(4) + wall.ignore.len();
        match self.copies_left.checked_sub(size.saturating_mul(places.len().saturating_sub(1))) {
            Some(left) => self.copies_left = left,
            None => {
                let cause = format!("these copies take the level past the limit of {MAX_WALLS} walls");
                self.log.error(table.spans.of("at"), cause, "use fewer places, parts or names to ignore");
                places.truncate(1);
            }
        }
        let copy = |at| {
            let mut wall = wall.clone();
            wall.at = at;
            wall
        };
        places.into_iter().map(copy).collect()
    }

    fn wall_parts(&mut self, table: &mut WallTable) -> Vec<Vec<Vec2>> {
        let spans = &table.spans;
        let remedy = "add one of `size`, `vertices`, `parts`, `path` and `radius`";
        spans.require(&WALL_OUTLINE_KEYS, "this wall has no outline", remedy, self.log);
        spans.at_most_one_of(&WALL_OUTLINE_KEYS, self.log);
        spans.at_most_one_of(&["arc", "sides"], self.log);
        spans.needs("arc", "`radius`", table.radius.is_some(), self.log);
        spans.needs("sides", "`radius`", table.radius.is_some(), self.log);
        spans.needs("thickness", "`path` or `arc`", table.path.is_some() || table.arc.is_some(), self.log);
        let lengths = [("size", table.size.map(|size| size.0.min_element())), ("radius", table.radius)];
        for (key, length) in lengths.into_iter().chain([("thickness", table.thickness)]) {
            if length.is_some_and(|length| length < 0.0) {
                self.log.error(spans.of(key), format!("`{key}` is negative"), "remove the minus sign");
            }
        }
        let sides = table.sides.unwrap_or(if self.log.is_format_1 { 24 } else { 32 });
        let allowed_sides = sides.clamp(3, MAX_VERTICES as u32);
        if sides != allowed_sides {
            self.log.error(
                spans.of("sides"),
                format!("`sides` is {sides}"),
                format!("use 3 to {MAX_VERTICES}"),
            );
        }

        let thickness = table.thickness.unwrap_or(WALL_THICKNESS);
        let step = |radius| {
            if self.log.is_format_1 {
                geometry::COARSEST_STEP
            } else {
                geometry::fine_step(radius, thickness)
            }
        };
        let curve =
            table.radius.zip(table.arc).map(|(radius, arc)| geometry::curve(radius, arc, step(radius)));
        if let Some(path) = table.path.take().or(curve) {
            geometry::thick_path(&path, thickness)
        } else if let Some(radius) = table.radius {
            vec![geometry::ring(Vec2::ZERO, radius, 0.0.into(), allowed_sides)]
        } else if let Some(size) = table.size {
            vec![geometry::rectangle(size.0)]
        } else {
            table.vertices.take().map(|corners| vec![corners]).or(table.parts.take()).unwrap_or_default()
        }
    }

    fn current(&mut self, table: CurrentTable) -> Current {
        let whirl_key =
            ["at", "radius", "swirl", "pull"].into_iter().find(|key| table.spans.get(key).is_some());
        let mut current = Current::new(if let Some(whirl_key) = whirl_key {
            for stream_key in ["area", "velocity"] {
                table.spans.at_most_one_of(&[whirl_key, stream_key], self.log);
            }
            Flow::Whirl {
                at: table.at.unwrap_or(self.arena.size / 2.0),
                radius: table.radius.unwrap_or(300.0),
                swirl: table.swirl.unwrap_or(150.0),
                pull: table.pull.unwrap_or(0.0),
            }
        } else {
            Flow::Stream {
                area: table.area.unwrap_or(Rect::sized(self.arena.size)),
                velocity: table.velocity.unwrap_or(Vec2::new(100.0, 0.0)),
            }
        });
        current.timing = timing!(table);
        current.ignore = ignore_list(table.ignore);
        current
    }
}

fn goal(table: GoalTable, groups: &[Group]) -> Goal {
    let mut goal = Goal::default();
    overlay!(
        goal,
        table,
        collect_from,
        order,
        shatter_from,
        survive,
        score,
        time_limit,
        endless,
        leftovers_drift
    );
    let count = |amount, kind, names: &[String]| match amount {
        Amount::Exactly(count) => count,
        Amount::All => {
            let names: std::collections::BTreeSet<_> = names.iter().collect();
            let counts = |group: &&Group| {
                group.kind == kind
                    && (names.is_empty() || names.contains(&group.name))
                    && group.health != Health::Unbreakable
            };
            let supply = groups.iter().filter(counts).map(Group::supply).fold(0, u64::saturating_add);
            // With nothing there, asking for one gets the error that says so.
            supply.clamp(1, u32::MAX.into()) as u32
        }
    };
    // Naming the groups that count, and no number, means all of them.
    let or_all =
        |amount: Option<Amount>, names: &[String]| amount.or((!names.is_empty()).then_some(Amount::All));
    let collect = or_all(table.collect, &goal.collect_from);
    let shatter = or_all(table.shatter, &goal.shatter_from);
    goal.collect = collect.map(|amount| count(amount, Kind::Collect, &goal.collect_from));
    goal.shatter = shatter.map(|amount| count(amount, Kind::Avoid, &goal.shatter_from));
    goal
}

fn ignore_list(names: Option<Vec<String>>) -> Vec<String> {
    let keyword = |name: String| if spells(&name, PLAYER_NAME) { PLAYER_NAME.to_owned() } else { name };
    names.into_iter().flatten().map(keyword).collect()
}
