//! What an ordinary shot cannot hurt: ramming it, fitting its size, and baiting it into spikes.

use glam::Vec2;
use sim_core::level::Weakness;
use sim_core::{Strike, TICK_SECONDS};

use crate::carom::Stroke;
use crate::mark::Mark;
use crate::sight::Seen;
use crate::{Moment, cheapest, slim};

/// The gap to keep to what is to be rammed, and to a spike that is hidden behind.
const RAM_GAP: f32 = 85.0;
const BAIT_GAP: f32 = 110.0;
/// Where mass is health, the radius above the least that a duel needs.
const FRAIL: f32 = 10.0;

/// The nearest wanted threat that needs one of these tactics.
fn foe(now: Moment<'_>) -> Option<&Seen> {
    let is_special = |threat: &&Seen| {
        matches!(threat.weakness, Some(Weakness::Size(_) | Weakness::Carom | Weakness::Spikes))
    };
    now.sight.threats.iter().filter(|threat| threat.is_wanted).find(is_special)
}

fn is_too_heavy(now: Moment<'_>, foe: &Seen) -> bool {
    matches!(foe.weakness, Some(Weakness::Size(sizes)) if !foe.can_ram && now.player.radius() > sizes.high)
}

/// Whether the player has to eat before it can hurt its foe, or dares to.
pub(crate) fn must_grow(now: Moment<'_>) -> bool {
    let is_too_light =
        |foe: &Seen| foe.weakness != Some(Weakness::Spikes) && !foe.can_ram && !is_too_heavy(now, foe);
    let is_frail = now.world.level().player.toll.is_some()
        && now.player.radius() < now.player.sizes().low + FRAIL
        && !is_sized(now);
    foe(now).is_some_and(|foe| is_frail || is_too_light(foe))
}

/// Whether its foe needs the player to be of one size.
pub(crate) fn is_sized(now: Moment<'_>) -> bool {
    foe(now).is_some_and(|foe| matches!(foe.weakness, Some(Weakness::Size(_))))
}

pub(crate) fn must_shed(now: Moment<'_>) -> bool {
    foe(now).is_some_and(|foe| is_too_heavy(now, foe))
}

/// Where to wait for the next move, if there is one to wait for.
pub(crate) fn post(now: Moment<'_>) -> Option<Mark> {
    let foe = foe(now).filter(|foe| foe.is_full && !must_grow(now))?;
    let at = now.player.at();
    if foe.weakness != Some(Weakness::Spikes) {
        let gap = if foe.can_ram { RAM_GAP } else { 3.0 * RAM_GAP };
        let out = (at - foe.at).normalize_or(Vec2::X) * (foe.radius + now.player.radius() + gap);
        return Some(Mark { at: foe.at + out, ..foe.mark() });
    }
    let spikes = now.sight.threats.iter().filter(|threat| threat.is_anchored && threat.is_spiked);
    let hides = spikes.map(|spike| {
        let behind = spike.at + (spike.at - foe.at).normalize_or_zero() * (spike.radius + BAIT_GAP);
        (behind.distance(at) + 0.3 * spike.at.distance(foe.at), behind)
    });
    cheapest(hides).map(|(_, behind)| Mark::fixed(behind))
}

/// A dash into the foe that the aim line agrees with, or one that sheds weight.
pub(crate) fn dash(now: Moment<'_>) -> Option<Stroke> {
    let foe = foe(now)?;
    if is_too_heavy(now, foe) {
        return slim::dash(now, foe.at);
    }
    let at = now.player.at();
    let rules = now.world.setup().rules;
    let offset = foe.after(now.wits.reaction_seconds()) - at;
    let reach = 0.8 * rules.dash_speed * f32::from(rules.dash_ticks) * TICK_SECONDS;
    let direction = offset
        .try_normalize()
        .filter(|_| foe.can_ram && offset.length() < foe.radius + now.player.radius() + reach)?;
    let (struck, strike) = now.aim(at, direction).strike?;
    (struck == foe.id && strike != Strike::Hurts).then(|| Stroke::plain(direction))
}
