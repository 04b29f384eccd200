//! What the games share.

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
