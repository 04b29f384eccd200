//! What the games share.

use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Difficulty {
    /// As it would be typed.
    pub fn as_option(self) -> [String; 2] {
        ["--difficulty", ["easy", "normal", "hard"][self as usize]].map(String::from)
    }
}

/// The fingerprint of the first four games: these values, with 0 for one that is lacking. Released
/// saves depend on the list, even where a name is some creature's trait, and on no game gaining one.
pub fn first_fingerprint(value: impl Fn(&str) -> Option<i64>) -> Vec<i64> {
    let vital = ["rank", "life", "enemy.rank", "enemy.life", "lives", "hidden", "home", "blank", "place"];
    vital.map(|name| value(name).unwrap_or(0)).into()
}

/// Finds a value by its name. Of two with one name, the first counts.
pub fn among(values: Vec<(String, i64)>) -> impl Fn(&str) -> Option<i64> {
    move |name| values.iter().find(|(known, _)| known == name).map(|(_, value)| *value)
}

/// Adds one if `is_so`. Anybody can edit the scores, and no number there may overflow.
pub fn tally(count: &mut u64, is_so: bool) {
    *count = count.saturating_add(is_so.into());
}

/// Each player, with each title in that player's record and what stands under it.
pub fn by_title<R, T>(
    records: &BTreeMap<String, R>,
    titles: fn(&R) -> &BTreeMap<String, T>,
) -> Vec<(&String, &String, &T)> {
    let each = records
        .iter()
        .map(|(player, record)| titles(record).iter().map(move |(title, it)| (player, title, it)));
    each.flatten().collect()
}
