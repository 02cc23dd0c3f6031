//! What holds for creatures of any legal make and number.

use sim_core::{Setup, World};

use crate::{play::*, support::scripted};

/// Seeded choices.
struct Dice(u64);

impl Dice {
    fn below(&mut self, count: usize) -> usize {
        self.0 = xxhash_rust::xxh3::xxh3_64(&self.0.to_le_bytes());
        (self.0 % count as u64) as usize
    }

    /// One of the choices between bars.
    fn pick<'a>(&mut self, choices: &'a str) -> &'a str {
        choices.split('|').nth(self.below(choices.split('|').count())).unwrap()
    }
}

#[track_caller]
fn assert_finite(world: &World, text: &str) {
    for body in world.obstacles().iter() {
        let vectors = [body.at, body.step, body.velocity, body.rotation(0.0), body.rotation(0.5)];
        assert!(
            vectors.iter().all(|vector| vector.is_finite()) && body.radius.is_finite(),
            "{body:?} in\n{text}"
        );
    }
    assert!(world.players().iter().all(|player| player.at().is_finite()), "{text}");
}

#[test]
fn links_keep_their_length_at_any_size_and_speed() {
    for seed in 0..120 {
        let dice = &mut Dice(seed);
        let text = format!(
            "arena = {{ size = {}, edges = '{}' }}\nplayer = {{ health = 1000 }}
            group = [{{ name = 'head', kind = 'avoid', at = [2000, 2000], radius = {}, speed = {}, direction = {}, turn = {} }},
            {{ name = 'link', kind = 'avoid', on = 'head', links = {}, radius = {} }}]",
            dice.pick("4000|20000"),
            dice.pick("bounce|wrap"),
            dice.pick("1|30|2000"),
            dice.pick("0|100|3000|3000"),
            dice.pick("0|33"),
            dice.pick("0|0|90|3600"),
            dice.pick("1|7|100"),
            dice.pick("1|5|[1, 2000]|2000"),
        );
        let mut world = start(&text);
        for _ in 0..200 {
            wait(&mut world, 1);
            assert_finite(&world, &text);
            for pair in [named(&world, "head"), named(&world, "link")].concat().windows(2) {
                let length = 0.88 * (pair[0].radius + pair[1].radius);
                assert!((pair[0].at.distance(pair[1].at) - length).abs() < 0.05, "{pair:?} in\n{text}");
            }
        }
    }
}

/// Each line is a choice of keys. `@` stands for the name of an earlier group.
const GROUP_KEYS: &str = "radius = 1|radius = [8, 60]|note = 'B4'|radius = 120
speed = 0|speed = 3000|speed = [40, 400]
shape = 'star'|shape = 'circle'|vertices = [[9, 0], [-9, 1], [-9, -1]]
total = 6|ring = { radius = 70 }|at = [[0, 0], [0, 0]]|at = [100000, 0]
on = @|on = @, links = 5|on = @, links = 3, cradle = true|on = @, swing = { angle = 360, period = 0.1 }|from = @, times = 9, every = 0.3|left_by = @
on = @|from = @|left_by = @|times = 5, every = 0.5
after = @|until = @|lifetime = 1
anchored = true|turn = 3600|spin = 3600
direction = 'player'|direction = 'outward'|direction = 'ahead'
health = 2|health = 'unbreakable'|boss = 'B'|outgrow = 10
hurt_by = 'bank'|hurt_by = 'spikes'|hurt_by = 'carom'|hurt_by = 'E5'|returns = true
path = [300, 450]|path = [[0, 0], [1600, 900]]|flock = 3600|hunt = 200
forage = 300|block = 3000|lunge = { every = 2, speed = 3000 }
face = 'player'|face = { toward = 'inward', rate = 3600 }|points = 100000
swell = { to = 450, period = 0.1 }|swell = { to = 1 }|inhale = { speed = 3000, period = 1 }
eat = {}|eat = { growth = 10, largest = 450 }";

const OTHER_KEYS: &str = "arena = { gravity = [0, 3000], settle = 0 }|arena = { edges = 'wrap', gravity = [-90, 9] }|
player = { health = 99, outgrow = 1, armor = 1 }|player = { at = [260, 450], health = 99 }
goal = { endless = true }|goal = { score = 900000 }|goal = { shatter = 1 }|goal = { collect = 9 }|goal = { survive = 3 }
wall = { at = [500, 450], size = [300, 9], flip = 180, bounce = 10 }|wall = { at = [300, 300], radius = 99, bounce = 0, arrive = 1, until = 'g1' }|
current = { swirl = 900, after = 'g1' }|";

/// A level of groups that each have as many keys as can be added to it without an error.
fn random_level(dice: &mut Dice) -> String {
    let mut text: String = OTHER_KEYS.lines().map(|line| format!("{}\n", dice.pick(line))).collect();
    text += &format!(
        "group = [{CUE}, {{ name = 'g0', kind = 'collect', total = 20 }}, {{ name = 'g1', kind = 'avoid', total = 2 }}"
    );
    for number in 2..7 {
        text += &format!(",\n{{ name = 'g{number}', kind = '{}'", dice.pick("avoid|avoid|avoid|collect"));
        for line in GROUP_KEYS.lines() {
            let keys = dice.pick(line).replace('@', &format!("'g{}'", dice.below(number)));
            if dice.below(5) < 2 && try_load(&format!("{text}, {keys} }}]")).is_ok() {
                text += &format!(", {keys}");
            }
        }
        text += " }";
    }
    text + "]"
}

#[test]
fn any_legal_mix_of_keys_stays_finite_bounded_and_deterministic() {
    let mut played = 0;
    for seed in 0..50 {
        let text = random_level(&mut Dice(seed));
        let Ok(Ok(mut world)) = try_load(&text).map(|loaded| World::new(loaded.level, Setup::new(seed)))
        else {
            continue;
        };
        let mut twin = World::new(world.level().clone(), world.setup()).unwrap();
        // Beside the level's own there are pellets, and what comes back for a goal.
        let most = world.level().groups.iter().map(|group| group.supply() as usize).sum::<usize>() + 30;
        for input in (0..600).map(scripted) {
            assert!(world.tick(input) == twin.tick(input), "{text}");
            assert_finite(&world, &text);
            assert!(world.obstacles().counts().0 <= most, "{text}");
            assert!(world.boss().is_none_or(|boss| (1..=boss.full_health).contains(&boss.health)), "{text}");
        }
        assert_eq!(world.hash(), twin.hash(), "{text}");
        played += 1;
    }
    assert!(played > 40, "{played}");
}

fn groups(count: usize, keys: impl Fn(usize) -> String) -> String {
    (0..count).map(|number| format!("{{ kind = 'avoid', radius = 2, {} }},\n", keys(number))).collect()
}

#[test]
fn the_most_sources_of_one_name_play_and_more_are_refused() {
    let level = |parents, children| {
        let parents = groups(parents, |_| "name = 'a'".into());
        let children = groups(children, |_| "from = 'a', times = 20, every = 0.1".into());
        format!("arena = {{ size = 9000 }}\ngroup = [{parents}{children}]")
    };
    let mut world = start(&level(5000, 256));
    wait(&mut world, 60);
    assert_eq!(world.obstacles().counts().0, 5000 + 5 * 256);
    assert!(try_load(&level(5000, 5000)).unwrap_err().brief()[0].contains("limit of 256"));
}

#[test]
fn the_most_chains_that_a_file_can_ask_for_are_refused() {
    let chains = groups(9999, |_| "on = 'a', links = 100, ring = {}, total = 50".into());
    assert!(try_load(&format!("group = [{{ kind = 'avoid', name = 'a' }}, {chains}]")).is_err());
}

#[test]
fn the_most_creatures_play() {
    let mut world = start(
        "arena = { size = 6000 }
        group = [{ name = 'a', kind = 'avoid', radius = 5, total = 250, forage = 99, eat = {}, lunge = {}, inhale = {} },
        { kind = 'avoid', radius = 4, on = 'a', links = 9 }, { kind = 'collect', radius = 4, total = 2500, flock = 99 }]",
    );
    wait(&mut world, 240);
    assert_finite(&world, "");
}

#[test]
fn the_longest_chain_of_phases_moves_on() {
    let chain = groups(9999, |number| format!("name = '{}', after = '{number}', lifetime = 0.1", number + 1));
    let mut world = start(&format!("group = [{chain} {{ name = '0', ROCK, lifetime = 0.1 }}]"));
    wait(&mut world, 600);
    assert!(world.is_gone("3") && !world.is_gone("4"));
}
