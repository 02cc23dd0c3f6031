//! The groups that bodies move to when they change their nature: a part that comes loose, and a threat that has
//! been outgrown; and the spares that come back for a goal. They have no waves, and follow the level's own.

use std::collections::BTreeSet;

use crate::level::{Group, Health, Kind, Level, Outline, Problem};
use crate::obstacles::groups::{Groups, Traits};
use crate::terrain::Terrain;

/// Adds the level's groups and their twins.
pub(super) fn add_groups(level: &Level, terrain: &mut Terrain) -> Result<Groups, Problem> {
    let mut groups = Groups::default();
    let offspring = level.offspring();
    let parts: Vec<&Group> = level.groups.iter().filter(|group| group.is_part()).collect();
    for (group, offspring) in level.groups.iter().zip(&offspring) {
        let has_parts = offspring.iter().any(|&child| level.groups[child].is_part());
        let ignore = [group.ignore.clone(), carriers(group, &parts)].concat();
        let index = groups.add(group.clone(), Traits::ignoring(group, &ignore, terrain))?;
        groups.traits[index].is_tough |= offspring.iter().any(|&child| level.groups[child].is_cradle());
        groups.traits[index].wraps &= !has_parts;
        groups.traits[index].is_parent = !offspring.is_empty();
    }
    for (index, group) in level.groups.iter().enumerate() {
        if group.comes_loose() {
            let loose = plain(group, group.kind, group.outline.clone());
            groups.traits[index].loose =
                Some(groups.add(loose.clone(), Traits::of_group(&loose, terrain))? as u16);
        }
        if let Some(share) = group
            .outgrow
            .or(level.player.outgrow.filter(|_| is_small_fry(level, group, &groups.traits[index])))
        {
            let food = Group { colors: Vec::new(), ..plain(group, Kind::Collect, Outline::Circle) };
            let traits = Traits::of_group(&food, terrain);
            groups.traits[index].outgrown = Some((share, groups.add(food, traits)? as u16));
            groups.has_outgrowable = true;
        }
    }
    if !level.goal.endless {
        add_spares(level, terrain, &mut groups)?;
    }
    Ok(groups)
}

/// A group cannot come back itself if it needs a parent, if its phase is over, or if that would hold up a phase.
fn add_spares(level: &Level, terrain: &mut Terrain, groups: &mut Groups) -> Result<(), Problem> {
    let awaited: BTreeSet<&str> = level.awaited_names().map(|(_, _, name)| name).collect();
    for (index, group) in level.groups.iter().enumerate() {
        let holds_up = group.is_ammunition() && awaited.contains(group.name.as_str());
        let may_run_out = group.source.is_some() || group.until.is_some();
        if (holds_up || may_run_out) && group.health != Health::Unbreakable {
            let Group { speed, weakness, anchored, .. } = *group;
            let mut spare =
                Group { speed, weakness, anchored, ..plain(group, group.kind, group.outline.clone()) };
            if group.source.is_none() {
                spare.placement = group.placement.clone();
            }
            let traits = Traits::of_group(&spare, terrain);
            groups.traits[index].spare = Some(groups.add(spare, traits)? as u16);
        }
    }
    Ok(())
}

/// The names of all that carry a group, however indirectly. A part that met one would push itself along.
fn carriers<'a>(group: &'a Group, parts: &[&'a Group]) -> Vec<String> {
    let mut names = BTreeSet::new();
    let mut open = vec![group];
    while let Some(part) = open.pop() {
        if let Some(source) = part.source.as_ref().filter(|source| source.is_joined())
            && names.insert(source.name())
        {
            open.extend(parts.iter().filter(|other| other.name == source.name()));
        }
    }
    names.into_iter().map(str::to_owned).collect()
}

/// Whether the player's own `outgrow` applies: not to what a goal or another group needs, nor to anything tough.
fn is_small_fry(level: &Level, group: &Group, traits: &Traits) -> bool {
    let is_needed = level.goal.shatter.is_some() && (level.goal.counts(group) || group.is_ammunition());
    group.kind == Kind::Avoid && !(is_needed || group.is_tough() || group.is_part() || traits.is_parent)
}

/// A group with another's name, look, worth and end, and nothing else of it.
fn plain(group: &Group, kind: Kind, outline: Outline) -> Group {
    let Group { name, sides, radius, ignore, colors, timbre, picture, points, until, .. } = group.clone();
    Group {
        name,
        total: 0,
        outline,
        sides,
        radius,
        ignore,
        colors,
        timbre,
        picture,
        points,
        until,
        ..Group::new(kind)
    }
}
