//! The options that go with any statement. The comments on the fields are their help.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::LazyLock;

use clap::{Args, ValueEnum, value_parser};

use crate::combat::Setting;
use crate::session::lines::ShellWord;
use crate::session::reply::Color;

const MOST_THREADS: u16 = 256;

#[derive(Args, Debug, Default)]
#[command(next_help_heading = "Options for any command")]
pub struct Options {
    /// The seed of the dice; later games' seeds follow from it
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
    /// Change a trait, as in life=100, enemy.life=5, enemy.all.life=5 or Dragon.life=5; repeatable
    #[arg(long = "set", global = true, value_name = "TRAIT=N")]
    pub settings: Vec<Setting>,
    /// Load a creature file, or a folder of them; repeatable
    #[arg(long, global = true, value_name = "PATH")]
    pub creatures: Vec<PathBuf>,
    /// Whose scores to keep [default: the login name]
    #[arg(long, global = true, value_name = "NAME")]
    pub player: Option<String>,
    /// The most turns in a simulated fight or for one line [default: 1000000]
    #[arg(long, global = true, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    pub max_turns: Option<u64>,
    /// The most threads to use; results are the same [default: one for each core]
    #[arg(long, global = true, value_name = "N", value_parser = value_parser!(u16).range(1..=i64::from(MOST_THREADS)))]
    pub threads: Option<u16>,
    /// When to use colour [default: auto]
    #[arg(long, global = true, value_name = "WHEN")]
    pub color: Option<Color>,
    /// Print one JSON object a line, and nothing else
    #[arg(long, global = true)]
    pub json: bool,
}

impl Options {
    /// The words that are options and their values, wherever they stand before a `--`; and the rest.
    pub(super) fn partition(words: &[ShellWord]) -> (Vec<ShellWord>, Vec<ShellWord>) {
        static OPTIONS: LazyLock<clap::Command> =
            LazyLock::new(|| Options::augment_args(clap::Command::new("")));
        let (mut is_value, mut has_ended) = (false, false);
        words.iter().cloned().partition(|word| {
            has_ended |= word.text == "--";
            let long =
                word.text.strip_prefix("--").and_then(|long| long.split('=').next()).filter(|_| !has_ended);
            let option = long.and_then(|long| OPTIONS.get_arguments().find(|it| it.get_long() == Some(long)));
            let takes_next =
                option.is_some_and(|it| it.get_action().takes_values() && !word.text.contains('='));
            std::mem::replace(&mut is_value, takes_next) || option.is_some()
        })
    }

    /// Picks out `--json`, `--color` and `--threads` before parsing, so that they hold even if that fails.
    pub fn scan_early(arguments: &[OsString]) -> Self {
        let words: Vec<&str> =
            arguments.iter().flat_map(|it| it.to_str().unwrap_or_default().splitn(2, '=')).collect();
        let value = |option| words.windows(2).rfind(|pair| pair[0] == option).map(|pair| pair[1]);
        Self {
            json: words.contains(&"--json"),
            color: value("--color").and_then(|it| Color::from_str(it, false).ok()),
            threads: value("--threads")
                .and_then(|it| it.parse().ok())
                .filter(|it| (1..=MOST_THREADS).contains(it)),
            ..Self::default()
        }
    }
}
