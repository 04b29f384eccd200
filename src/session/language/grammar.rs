//! The commands and their options. The comments here are the program's help.

use std::cell::RefCell;
use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::LazyLock;

use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum, value_parser};

use crate::combat::Setting;
use crate::diagnostic::Diagnostic;
use crate::games::battle::{Sides, SimOptions};
use crate::games::hangman::HangmanOptions;
use crate::games::puzzle::PuzzleOptions;
use crate::modes::ModeName;

const EXAMPLES: &str = "\
Examples:
  dwemthy                                  face the Array as the Rabbit
  dwemthy battle ScubaArgentine --seed 7   a repeatable fight in the grotto
  dwemthy new Goblin                       write creatures/goblin.toml
  dwemthy sim Rabbit Goblin                is that fight fair?
  dwemthy run tests.dw --json              play a script, for a program to read

Every command also works at the prompt and in a script.";

/// Dwemthy's Array: a rabbit, four keys and a queue of monsters. Also hangman, a sliding puzzle,
/// and an adventure that joins the three.
#[derive(Parser, Debug)]
#[command(name = "dwemthy", version, disable_help_subcommand = true, after_help = EXAMPLES, max_term_width = 100)]
pub struct Invocation {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub options: Options,
}

#[derive(Args, Debug, Default)]
#[command(next_help_heading = "Options for any command")]
pub struct Options {
    /// The seed of the dice; later games' seeds follow from it
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
    /// Change the creature that stands first, as in life=100 or enemy.life=5; repeatable
    #[arg(long = "set", global = true, value_name = "TRAIT=N")]
    pub settings: Vec<Setting>,
    /// Load a creature file, or a folder of them; repeatable
    #[arg(long, global = true, value_name = "PATH")]
    pub creatures: Vec<PathBuf>,
    /// Whose scores to keep [default: the login name]
    #[arg(long, global = true, value_name = "NAME")]
    pub player: Option<String>,
    /// The most turns in a simulated battle or for one line [default: 1000000]
    #[arg(long, global = true, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    pub max_turns: Option<u64>,
    /// When to use colour [default: auto]
    #[arg(long, global = true, value_name = "WHEN")]
    pub color: Option<Color>,
    /// Print one JSON object a line, and nothing else
    #[arg(long, global = true)]
    pub json: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Color {
    Auto,
    Always,
    Never,
}

#[derive(Subcommand, Debug)]
pub enum Command {
    /// Fight [default: the Rabbit against DwemthysArray]
    Battle(Sides),
    /// Guess a word, letter by letter
    Hangman(HangmanOptions),
    /// Slide numbered tiles into order
    Puzzle(PuzzleOptions),
    /// Take the long way round to the Array
    Adventure {
        /// An adventure in TOML [default: the built-in one]
        file: Option<String>,
    },
    /// Return to a game left open
    Resume {
        #[arg(ignore_case = true)]
        mode: ModeName,
    },
    /// Pick a game from a list
    Menu,
    /// List what can be typed, or explain one command
    #[command(alias = "?")]
    Help { command: Option<String> },
    /// Explain the game
    Rules,
    /// Show the game as it stands
    Status,
    /// Begin again, with the same options and the next seed
    Restart,
    /// Take back a move, dice and all
    Undo,
    /// Suggest a move
    Hint,
    /// Leave
    Quit,
    /// List the creatures, and where each came from
    List,
    /// Show a creature's stats and commands
    Show {
        #[arg(required = true)]
        name: Vec<String>,
    },
    /// Write a working creature file into ./creatures
    New {
        name: String,
        /// Inherit from this creature
        #[arg(long, value_name = "PARENT")]
        extends: Option<String>,
    },
    /// Find the mistakes in creature files, scripts and adventures [default: every creature]
    Check {
        /// Files or folders
        #[arg(value_name = "PATH")]
        paths: Vec<PathBuf>,
    },
    /// Read the creature files again
    Reload,
    /// Print the JSON Schema of creature files
    Schema,
    /// Play the battle out by a strategy, or `best` [default: the hero's own]
    Auto { rules: Vec<String> },
    /// Run a command N times
    Repeat {
        #[arg(value_name = "N")]
        times: u64,
        #[arg(required = true)]
        command: Vec<String>,
    },
    /// Fail unless a test holds, such as `won and turns < 9`
    Expect {
        #[arg(required = true, allow_negative_numbers = true)]
        test: Vec<String>,
    },
    /// Run scripts or saves
    Run {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Save the game; a NAME with a slash or ending in .dw is a path
    Save { name: String },
    /// Go on with a saved game
    Load { name: String },
    /// Play a battle many times and report the win rate [default: the battle in progress]
    Sim {
        #[command(flatten)]
        question: Question,
        #[command(flatten)]
        options: SimOptions,
    },
    /// Work out the odds of each command and of winning [default: the battle in progress]
    Odds(Question),
    /// Solve a sliding puzzle [default: the one in progress]
    Solve {
        /// Row by row, with 0 for the blank; or - to read a board a line
        tiles: Vec<String>,
        /// Find the fewest moves, however long that takes
        #[arg(long)]
        optimal: bool,
    },
    /// List the stored word lists, or fetch one
    Words {
        #[command(subcommand)]
        action: Option<WordsCommand>,
    },
    /// Show the leaderboard and each player's record
    Scores,
    /// Say who is playing
    Player { name: Vec<String> },
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Args, Debug)]
pub struct Question {
    #[command(flatten)]
    pub sides: Sides,
    /// How the hero plays, such as "% if life < 60; *; ^", or `random`, or `best`
    #[arg(long, value_name = "RULES")]
    pub strategy: Option<String>,
}

#[derive(Subcommand, Debug)]
pub enum WordsCommand {
    /// Store a word service's list, for `hangman --words NAME`
    Fetch {
        /// It must answer with a JSON array or a word a line
        url: String,
        name: String,
        /// How long to wait
        #[arg(long, value_name = "SECONDS", default_value_t = 15, value_parser = value_parser!(u64).range(1..=3600))]
        timeout: u64,
    },
}

impl Invocation {
    pub fn names() -> &'static [String] {
        static NAMES: LazyLock<Vec<String>> = LazyLock::new(|| {
            Invocation::command().get_subcommands().map(|command| command.get_name().to_owned()).collect()
        });
        &NAMES
    }

    pub fn is_command(word: &str) -> bool {
        Command::has_subcommand(word) || word == "?"
    }

    /// The words after the program's name.
    pub fn from_words(words: impl IntoIterator<Item = OsString>) -> Result<Self, clap::Error> {
        thread_local! {
            // Building it takes far longer than using it, which a long script would feel.
            static GRAMMAR: RefCell<clap::Command> = RefCell::new(Invocation::command().no_binary_name(true).bin_name("dwemthy"));
        }
        let mut words: Vec<OsString> = words.into_iter().collect();
        command_first(&mut words);
        Self::from_arg_matches_mut(
            &mut GRAMMAR.with_borrow_mut(|grammar| grammar.try_get_matches_from_mut(words))?,
        )
    }
}

/// Given `--set` both before and after a command, clap would keep only those after.
fn command_first(words: &mut [OsString]) {
    let mut place = 0;
    while let Some(option) = words.get(place).and_then(|word| word.to_str()?.strip_prefix("--")) {
        place += if option.contains('=') || ["json", "help", "version"].contains(&option) { 1 } else { 2 };
    }
    if let Some(command) =
        words.get_mut(place).filter(|word| Invocation::is_command(&word.to_string_lossy().to_lowercase()))
    {
        command.make_ascii_lowercase();
        words[..=place].rotate_right(1);
    }
}

impl Command {
    pub fn allow_in_script(&self) -> Result<(), Diagnostic> {
        let deed = match self {
            Self::Save { .. } | Self::New { .. } => "write files",
            Self::Words { action: Some(WordsCommand::Fetch { .. }) } => "use the network",
            Self::Hangman(HangmanOptions { word: Some(None), .. }) => "ask for a word",
            Self::Solve { tiles, .. } if *tiles == ["-"] => "read standard input",
            _ => return Ok(()),
        };
        let error = Diagnostic::error(format_args!("a script cannot {deed}"));
        Err(error.help("scripts may come from strangers; type this at the prompt, or pipe it in"))
    }

    /// Whether the prompt takes over when this is run from the shell.
    pub fn opens_the_prompt(&self) -> bool {
        matches!(
            self,
            Self::Battle(_)
                | Self::Hangman(_)
                | Self::Puzzle(_)
                | Self::Adventure { .. }
                | Self::Resume { .. }
                | Self::Menu
                | Self::Load { .. }
        )
    }
}
