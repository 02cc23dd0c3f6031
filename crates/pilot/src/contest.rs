//! Versus: getting behind a pearl, guarding a pocket, and going for rivals.

use glam::Vec2;
use sim_core::level::Game;
use sim_core::{Contest, Obstacle, Phase, Player, Pocket, Strike, TICK_SECONDS, World};

use crate::mark::Mark;
use crate::route::Route;
use crate::sight::Seen;
use crate::{Moment, cheapest, compass, distance_to_segment};

/// Ticks between searches of the water for the ways through it.
const SURVEY_TICKS: u64 = 60;
/// The gap to leave behind a pearl.
const STAND_OFF: f32 = 50.0;
/// How far a pearl can be counted on to fly.
const RANGE: f32 = 1500.0;
/// How far from its pocket a keeper stands, and how near a pearl must be for any clearance to do.
const KEEPER_GAP: f32 = 150.0;
const DANGER: f32 = 420.0;
/// The radius above the least below which food comes before fighting.
const FRAIL: f32 = 7.0;

/// Where to swim, and the dash that is on.
#[derive(Clone, Copy)]
pub(crate) struct Tactic {
    pub(crate) place: Mark,
    pub(crate) dash: Option<Vec2>,
}

/// The seconds for which a pearl cannot hurt this player.
pub(crate) fn pearl_wait(world: &World, player: &Player, pearl: &Obstacle) -> f32 {
    let is_rivals = world.contest().is_some_and(|contest| {
        contest.game() == Game::LastCell && !contest.pearls().any(|it| it == (pearl.id, Some(player.seat())))
    });
    if is_rivals && matches!(pearl.phase, Phase::Ringing(_)) { 0.0 } else { f32::INFINITY }
}

/// The ticks for which it holds the aim line. There is less time for that than in a level.
pub(crate) fn hold(now: Moment<'_>) -> u64 {
    1 + now.wits.reaction / 3
}

pub(crate) fn tactic(now: Moment<'_>, contest: &Contest, route: &mut Route) -> Tactic {
    if now.world.ticks() % SURVEY_TICKS < now.wits.period {
        route.survey(now);
    }
    let pearls = now.sight.threats.iter().filter(|seen| contest.pearls().any(|(id, _)| id == seen.id));
    let tactic = match *contest.pockets() {
        [even, odd] => {
            let sides = if now.player.seat().is_multiple_of(2) { [even, odd] } else { [odd, even] };
            pearls.clone().next().map(|pearl| play_pockets(now, pearl, sides))
        }
        _ => play_last_cell(now, pearls),
    };
    tactic.unwrap_or(Tactic { place: Mark::fixed(now.player.at()), dash: None })
}

fn play_pockets(now: Moment<'_>, pearl: &Seen, [own, theirs]: [Pocket; 2]) -> Tactic {
    // An own goal is worth a long way round.
    let price = |way: Vec2| {
        let path = flight(now, pearl, way);
        let miss = |pocket: Pocket| nearest_approach(&path, pocket.at);
        let risk =
            if miss(own) < 1.5 * own.radius && way.dot(own.at - pearl.at) > 0.0 { 2000.0 } else { 0.0 };
        miss(theirs) + risk + 0.04 * path[0].distance(path[1]).min(path[0].distance(theirs.at))
    };
    let straight = (theirs.at - pearl.at).normalize_or(Vec2::X);
    let ways = || compass(36).map(|turn| turn.rotate(straight));
    let is_pressing = pearl.at.distance(own.at) < DANGER || !now.is_nearest_to(pearl.at);
    let will_do = |way: Vec2| price(way) < theirs.radius + 60.0 || is_pressing && way.dot(straight) > 0.5;
    let shots = ways().filter(|&way| is_lined_up(now, pearl, way) && will_do(way));
    let dash = cheapest(shots.map(|way| (price(way), way)))
        .map(|(_, way)| way)
        .filter(|&way| strikes(now, pearl, way));

    let keeper = Mark::fixed(own.at + (pearl.at - own.at).clamp_length_max(KEEPER_GAP));
    let distance = |player: &Player| player.at().distance(pearl.at - straight * STAND_OFF);
    let is_mate_nearer = now.others().any(|other| {
        other.seat() % 2 == now.player.seat() % 2
            && other.is_swimming()
            && distance(other) < distance(now.player)
    });
    let stances = ways().filter_map(|way| {
        let place = stance(now, pearl, way)?;
        Some((price(way) + 0.5 * place.at.distance(now.player.at()), place))
    });
    let attack = (!is_mate_nearer).then(|| cheapest(stances).map_or(pearl.mark(), |(_, place)| place));
    Tactic { place: attack.unwrap_or(keeper), dash }
}

fn play_last_cell<'a>(now: Moment<'a>, pearls: impl Iterator<Item = &'a Seen> + Clone) -> Option<Tactic> {
    let at = now.player.at();
    let rivals = || now.others().filter(|other| other.is_swimming());
    let lead = |rival: &Player, from: Vec2| {
        let velocity = now.wits.misjudge(rival.velocity(), rival.seat() as u32, now.world.ticks());
        let seconds = from.distance(rival.at()) / 1000.0 + hold(now) as f32 * TICK_SECONDS;
        rival.at() + velocity.clamp_length_max(400.0) * seconds.min(0.4) - from
    };
    let is_clear = |from: Vec2, travel: Vec2| now.world.cast(None, from, travel, 10.0).is_none();
    let shots = pearls.filter(|pearl| pearl.wait > 0.0).flat_map(|pearl| {
        let lines = rivals().map(|rival| lead(rival, pearl.at)).filter(|&line| is_clear(pearl.at, line));
        lines.filter_map(move |line| Some((pearl, line.try_normalize()?, line.length())))
    });
    let shots: Vec<_> = shots.collect();
    let is_on = |&&(pearl, way, length): &&(&Seen, Vec2, f32)| {
        length < 700.0 && is_lined_up(now, pearl, way) && strikes(now, pearl, way)
    };
    // A ram costs about what it takes, so it is for finishing a rival off, or for when it is free.
    let is_worth_ramming =
        |rival: &&Player| rival.grace() == 0 && (is_finished_by_a_ram(now, rival) || now.player.is_least());
    let ram = rivals()
        .filter(is_worth_ramming)
        .map(|rival| lead(rival, at))
        .find(|&line| line.length() < 0.8 * dash_length(now) + now.player.radius() && is_clear(at, line));
    let dash = shots.iter().find(is_on).map(|&(_, way, _)| way).or(ram.and_then(Vec2::try_normalize));

    let is_frail = now.player.radius() < now.player.sizes().low + FRAIL;
    let bites = now.sight.food.iter().take(8).map(|food| {
        (food.at.distance(at) * if is_frail { 0.4 } else { 1.6 } + 200.0 * food.wait, food.mark())
    });
    let stances = shots.iter().filter_map(|&(pearl, way, length)| {
        let place = stance(now, pearl, way)?;
        Some((place.at.distance(at) + 0.4 * length + 0.5 * pearl.velocity.length(), place))
    });
    let chases = rivals().map(|rival| {
        let price = rival.at().distance(at) + if is_finished_by_a_ram(now, rival) { 0.0 } else { 900.0 };
        (price, Mark { at: rival.at(), velocity: rival.velocity() })
    });
    Some(Tactic { place: cheapest(bites.chain(stances).chain(chases))?.1, dash })
}

fn is_finished_by_a_ram(now: Moment<'_>, rival: &Player) -> bool {
    rival.radius() * (1.0 - now.world.setup().rules.ram_toll) < rival.sizes().low
}

fn dash_length(now: Moment<'_>) -> f32 {
    let rules = now.world.setup().rules;
    rules.dash_speed * f32::from(rules.dash_ticks) * TICK_SECONDS
}

/// Whether a dash this way would meet the pearl, once it has been aimed.
fn is_lined_up(now: Moment<'_>, pearl: &Seen, way: Vec2) -> bool {
    let seconds = hold(now) as f32 * TICK_SECONDS + pearl.at.distance(now.player.at()) / 1500.0;
    let offset = pearl.after(seconds) - now.player.at();
    let girth = pearl.radius + now.player.radius();
    (0.0..girth + 0.8 * dash_length(now)).contains(&offset.dot(way))
        && way.perp_dot(offset).abs() < 0.7 * girth
}

/// Whether the aim line agrees.
fn strikes(now: Moment<'_>, pearl: &Seen, way: Vec2) -> bool {
    matches!(now.aim(now.player.at(), way).strike, Some((id, Strike::Rings(_))) if id == pearl.id)
}

/// The next place on the way to behind a pearl, if there is room there.
fn stance(now: Moment<'_>, pearl: &Seen, way: Vec2) -> Option<Mark> {
    let at = now.player.at();
    let girth = pearl.radius + now.player.radius();
    let mut behind = [STAND_OFF, 4.0].into_iter().map(|gap| pearl.at - way * (girth + gap));
    let behind = behind.find(|&place| now.world.fits(None, place, now.player.radius()))?;
    let is_in_the_way = distance_to_segment(pearl.at, at, behind) < girth && (at - pearl.at).dot(way) > 0.0;
    let side = way.perp() * way.perp_dot(at - pearl.at).signum();
    let round = pearl.at + (side - way * 0.4) * (girth + 30.0);
    Some(Mark { at: if is_in_the_way { round } else { behind }, ..pearl.mark() })
}

/// The corners of a pearl's way: its start, its bank and its end.
fn flight(now: Moment<'_>, pearl: &Seen, way: Vec2) -> [Vec2; 3] {
    let cast = |from: Vec2, travel: Vec2| now.world.cast(Some(pearl.group), from, travel, pearl.radius * 0.9);
    let Some(wall) = cast(pearl.at, way * RANGE) else {
        return [pearl.at, pearl.at + way * RANGE, pearl.at + way * RANGE];
    };
    let bank = pearl.at + way * wall.distance;
    let back = way.reflect(wall.normal);
    let left = RANGE - wall.distance;
    [pearl.at, bank, bank + back * cast(bank, back * left).map_or(left, |wall| wall.distance)]
}

fn nearest_approach(path: &[Vec2; 3], to: Vec2) -> f32 {
    distance_to_segment(to, path[0], path[1]).min(distance_to_segment(to, path[1], path[2]))
}
