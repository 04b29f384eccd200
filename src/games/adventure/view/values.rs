//! The names that a test can use.

use crate::games::adventure::journey::Journey;
use crate::games::campaign::Encounter;

/// All but the facts, of which there are as many as places. Of two with one name the first counts, so a
/// battle's `life` hides the life that it began with.
pub fn values(journey: &Journey, encounter: Option<&Encounter>) -> Vec<(String, i64)> {
    let tally = journey.tally;
    let counts = [
        ("place", journey.here() as i64),
        ("challenges", (tally.ended() + tally.choices) as i64),
        ("challenged", encounter.is_some().into()),
    ];
    let counts = counts.into_iter().chain(tally.values()).map(|(name, count)| (name.to_owned(), count));
    let inner = encounter.iter().flat_map(|encounter| encounter.game().values());
    let secrets = ("secrets".to_owned(), journey.secrets.len() as i64);
    counts.chain(inner).chain(journey.hero.values()).chain([secrets]).collect()
}
