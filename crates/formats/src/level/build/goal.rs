//! The goal, with "all" counted.

use sim_core::level::{Goal, Group, Health, Kind};

use super::overlay;
use crate::level::{tables::GoalTable, value::Amount};

pub(super) fn goal(table: GoalTable, groups: &[Group]) -> Goal {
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
