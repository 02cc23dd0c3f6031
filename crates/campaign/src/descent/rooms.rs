//! Fits a room's file to its place in a Descent.

use sim_core::{BAR_TICKS, Rules, TICK_RATE};
use toml::{Table, Value, toml};

use super::depths::{DEPTHS, Depth};
use super::{Plan, RoomKind};

const TOLL: f64 = 0.25;
const OUTGROW: f64 = 0.34;

/// A room's file, being changed.
pub(super) struct Draft {
    name: String,
    file: Table,
    pub(super) price: f64,
}

impl Draft {
    /// A room or a boss, by its name.
    pub(super) fn open(name: &str) -> Option<Self> {
        let spare_boss = [("bell-jelly", plinkton_assets::BELL_JELLY)];
        let mut files = plinkton_assets::ROOMS.iter().chain(plinkton_assets::LEVELS).chain(&spare_boss);
        let file = files.find(|(known, _)| *known == name)?.1.parse().ok()?;
        Some(Self { name: name.to_owned(), file, price: 0.0 })
    }

    pub(super) fn kind(&self) -> RoomKind {
        let groups = self.file.get("group").and_then(Value::as_array).into_iter().flatten();
        let asks = |key| self.file.get("goal").is_some_and(|goal| goal.get(key).is_some());
        let has_boss = groups.into_iter().any(|group| group.get("boss").is_some());
        RoomKind::given(has_boss, asks("shatter") || asks("shatter_from"), asks("survive"))
    }

    /// The boss above, as it looks from an octave lower: small enough to eat.
    pub(super) fn add_snacks(&mut self, boss: &str) {
        let sprite = boss.replace('-', "_");
        self.add(
            "group",
            toml! { kind = "collect" sprite = sprite total = 6 radius = 17 speed = [20, 40] lifetime = 14 },
        );
    }

    /// The `[[room]]` table, at a depth from 0.
    pub(super) fn finish(mut self, plan: &Plan, depth: u32, (step, reward): (u32, &str)) -> Table {
        let depth = &DEPTHS[depth as usize];
        self.fit_player(plan);
        self.add_strays(depth);
        if self.kind() == RoomKind::Boss {
            self.fit_boss(depth);
        } else {
            let [least, largest] = plan.species.sizes();
            self.price = (depth.price * (largest - least)).round();
            self.keep_time();
        }
        self.hurry(depth.pace);
        self.food().for_each(|group| scale(group, "radius", depth.food));
        self.file.remove("par");
        self.file.remove("timbre");
        self.file.insert("palette".into(), depth.palette.into());
        plan.laws().for_each(|law| law.apply(&mut self));
        toml! { name = (self.name) step = step reward = reward price = (self.price) level = (self.file) }
    }

    fn fit_player(&mut self, plan: &Plan) {
        let [least, largest] = plan.species.sizes();
        let player = self.table("player");
        // A boss that has to be outgrown leaves room for that.
        let needed = player
            .get("growth")
            .and_then(number)
            .filter(|&growth| growth > 3.0)
            .map_or(0.0, |growth| 18.0 * growth);
        player.remove("armor");
        player.extend(toml! { radius = least growth = (largest.max(needed) / least) health = 1 toll = TOLL outgrow = OUTGROW });
    }

    fn fit_boss(&mut self, depth: &Depth) {
        for group in self.groups("avoid").filter(|group| group.contains_key("boss")) {
            scale(group, "health", depth.boss);
            scale(group, "speed", depth.boss);
        }
        // Mutations break ammunition, or drag it into a shell.
        for group in self.groups("avoid").filter(|group| is_cue(group) && !group.contains_key("times")) {
            group.extend(toml! { times = 400 every = 20 lifetime = 22 });
        }
    }

    fn add_strays(&mut self, depth: &Depth) {
        let [total, health] = depth.strays;
        let mut strays = toml! {
            name = "strays"
            kind = "avoid"
            shape = "star"
            sides = 3
            radius = 21
            total = total
            speed = [100, 130]
            spin = 160
            chase = 60
            arrive = 3
            every = 8
            times = 400
            lifetime = 12
        };
        strays.extend((health > 1).then(|| ("health".into(), health.into())));
        self.add("group", strays);
    }

    /// Moves the waves of threats so that they land on bar lines.
    fn keep_time(&mut self) {
        let bar = BAR_TICKS as f64 / f64::from(TICK_RATE);
        let warning = f64::from(Rules::default().warning_ticks) / f64::from(TICK_RATE);
        let bars = |seconds: f64| (seconds / bar).round().max(1.0) * bar;
        let keeps_own_time =
            |group: &&mut Table| !["after", "from"].iter().any(|key| group.contains_key(*key));
        for group in self.groups("avoid").filter(keeps_own_time) {
            let arrive = group.get("arrive").and_then(number).filter(|&arrive| arrive > 0.0);
            let every = group.get("every").and_then(number);
            // A quicker rhythm is the room's own idea.
            if let Some(arrive) = arrive.filter(|_| every.is_none_or(|every| every >= 2.0 * bar)) {
                group.insert("arrive".into(), (bars(arrive + warning) - warning).into());
                group.extend(every.map(|every| ("every".into(), bars(every).into())));
            }
        }
    }

    pub(super) fn hurry(&mut self, pace: f64) {
        let threats = self.groups("avoid").filter(|group| !is_cue(group) && !group.contains_key("boss"));
        threats.for_each(|group| scale(group, "speed", pace));
    }

    /// The plain stars that are free to move.
    pub(super) fn hazards(&mut self) -> impl Iterator<Item = &mut Table> {
        self.groups("avoid")
            .filter(|group| is_free(group) && group.get("shape").and_then(Value::as_str) == Some("star"))
    }

    pub(super) fn food(&mut self) -> impl Iterator<Item = &mut Table> {
        self.groups("collect").filter(|group| is_free(group) && !group.contains_key("color"))
    }

    fn groups(&mut self, kind: &str) -> impl Iterator<Item = &mut Table> {
        let groups = self.file.get_mut("group").and_then(Value::as_array_mut).into_iter().flatten();
        groups
            .filter_map(Value::as_table_mut)
            .filter(move |group| group.get("kind").and_then(Value::as_str) == Some(kind))
    }

    pub(super) fn set(&mut self, table: &str, key: &str, value: f64) {
        self.table(table).insert(key.into(), value.into());
    }

    pub(super) fn add(&mut self, list: &str, table: Table) {
        let list = self.file.entry(list).or_insert(Value::Array(Vec::new())).as_array_mut();
        list.expect("a built-in room's lists are lists").push(table.into());
    }

    fn table(&mut self, key: &str) -> &mut Table {
        self.file
            .entry(key)
            .or_insert(Table::new().into())
            .as_table_mut()
            .expect("a built-in room's tables are tables")
    }
}

fn is_free(group: &Table) -> bool {
    !["anchored", "on", "path"].iter().any(|key| group.contains_key(*key))
}

fn is_cue(group: &Table) -> bool {
    group.get("name").and_then(Value::as_str) == Some("cues")
}

fn number(value: &Value) -> Option<f64> {
    value.as_float().or(value.as_integer().map(|whole| whole as f64))
}

/// Multiplies a number or a range, if the group gives it.
pub(super) fn scale(group: &mut Table, key: &str, factor: f64) {
    let values = match group.get_mut(key) {
        Some(Value::Array(range)) => &mut range[..],
        value => value.map_or(&mut [][..], std::slice::from_mut),
    };
    for value in values {
        *value = number(value).map_or(value.clone(), |number| (number * factor).round().into());
    }
}
