//! The names that a test can use.

use crate::games::gauntlet::run::Run;

/// Of two with one name the first counts, so a battle's `life` hides the life that it began with.
pub fn values(run: &Run) -> Vec<(String, i64)> {
    let counts = [
        ("floor", run.floor as i64 + 1),
        ("floors", run.floors.len() as i64),
        ("score", run.score as i64),
        ("challenged", run.encounter().is_some().into()),
    ];
    let mut values: Vec<(String, i64)> = counts.map(|(name, count)| (name.to_owned(), count)).into();
    values.extend(run.challenge().iter().flat_map(|(_, encounter)| encounter.game().values()));
    values.extend(run.hero.values());
    values.push(("level".to_owned(), run.course.level as i64));
    let held = run.items.iter().map(|&item| (run.reward(item), 1));
    let all =
        run.course.contenders.iter().flat_map(|contender| &contender.rewards).map(|reward| (&**reward, 0));
    values.extend(held.chain(all).map(|(reward, is_held)| (reward.item.flag.clone(), is_held)));
    values
}
