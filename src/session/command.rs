//! The registry of commands. Each submits an [`Entry`] from its own file, and the grammar, help,
//! the menu, completion and what a script may do all follow from the entries.

use std::sync::LazyLock;

use super::dealer::Dealer;
use super::state::{Done, Session};
use crate::diagnostic::{Error, Passage};
use crate::formula::Formula;
use crate::sorting::Arrange;

/// A command with its arguments.
pub trait Runnable {
    fn run(&self, session: &mut Session) -> Done;

    /// What `check` does in place of running it. A command that is slow, or whose success depends
    /// on how play has gone, does no more than validate.
    fn rehearse(&self, session: &mut Session) -> Done {
        self.run(session)
    }

    /// For a command that makes the test of a `while` itself, in place of being repeated.
    fn run_while(&self, _session: &mut Session, _test: &Formula) -> Option<Done> {
        None
    }

    /// Whether it would give away something about the game in play, though the player may not expect that.
    fn is_help(&self, _session: &Session) -> bool {
        false
    }

    /// What it would do with these arguments that no script may, such as "write files".
    fn forbidden_deed(&self) -> Option<&'static str> {
        None
    }
}

pub struct Entry {
    /// Its name, then any arguments that are worth showing in the overview.
    pub usage: &'static str,
    pub aliases: &'static [&'static str],
    pub syntax: Syntax,
    pub group: Group,
    pub role: Role,
    /// Scripts may come from strangers, so a command is barred from them unless it says otherwise.
    pub in_scripts: bool,
    /// Whether it has a use for `--set`.
    pub takes_settings: bool,
    /// What Tab offers for its arguments, and for an option with the value hint `Other`.
    pub operand: Operand,
    /// A line that has one of these stays out of the history, and its link cannot be read at a glance.
    pub secret_words: &'static [&'static str],
    /// Its place in the menu, and what is said of it there.
    pub menu: Option<(u8, &'static str, &'static str)>,
    /// What the menu then offers: each a title, a few words and a line. With none, it is the bare command.
    pub variants: &'static [(&'static str, &'static str, &'static str)],
    /// A line for the program's help, and what that line does.
    pub example: Option<(&'static str, &'static str)>,
    /// The fields of its answer that tests can read, behind its own name and a dot.
    pub results: &'static [&'static str],
    /// For the one game that is played when none has been asked for.
    pub unasked: Option<Unasked>,
}

inventory::collect!(Entry);

type Unasked = fn(&Session) -> Result<Box<dyn Dealer>, Error>;
type Parsed<E> = Result<Box<dyn Runnable>, E>;

pub enum Syntax {
    Arguments {
        describe: fn(clap::Command) -> clap::Command,
        parse: fn(&mut clap::ArgMatches) -> Parsed<clap::Error>,
    },
    /// It takes the rest of the line as one text.
    Prose { about: &'static str, parse: fn(Passage) -> Parsed<Error> },
    /// It is part of the grammar, and is here for the sake of help.
    Keyword { about: &'static str },
}

/// The rows of the overview that `help` gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    Games,
    ThisGame,
    Creatures,
    Questions,
    Scripting,
    Other,
}

impl Group {
    pub fn title(self) -> &'static str {
        ["Games", "This game", "Creatures", "Questions", "Scripting", "And"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It starts the game of its name. From the shell, the prompt follows.
    Starts,
    /// It leads into some game. From the shell, the prompt follows.
    Enters,
    /// It makes moves in the game in play.
    Plays,
    /// It works on the game in play, opening the usual one if there is none.
    Inspects,
    /// Its `--seed` and `--max-turns` leave no mark on the games to come.
    Asks,
    Other,
}

#[derive(Clone, Copy)]
pub enum Operand {
    Nothing,
    Creature,
    Save,
    Command,
    /// The words of the game in play, and these.
    Move(&'static [&'static str]),
}

impl Entry {
    /// Its help is the doc comments of `C`.
    pub const fn new<C: Runnable + clap::Args + 'static>(usage: &'static str, group: Group) -> Self {
        let parse = |matches: &mut clap::ArgMatches| Ok(Box::new(C::from_arg_matches_mut(matches)?) as _);
        Self::with_syntax(usage, group, Syntax::Arguments { describe: C::augment_args, parse })
    }

    pub const fn with_syntax(usage: &'static str, group: Group, syntax: Syntax) -> Self {
        Self {
            usage,
            aliases: &[],
            syntax,
            group,
            role: Role::Other,
            in_scripts: false,
            takes_settings: false,
            operand: Operand::Nothing,
            secret_words: &[],
            menu: None,
            variants: &[],
            example: None,
            results: &[],
            unasked: None,
        }
    }

    /// Says that a script may use it.
    pub const fn scriptable(self) -> Self {
        Self { in_scripts: true, ..self }
    }

    pub fn name(&self) -> &'static str {
        self.usage.split_once(' ').map_or(self.usage, |(name, _)| name)
    }

    /// Whether this is among any command's [`Self::secret_words`], alone or with a value after `=`.
    pub fn is_secret(word: &str) -> bool {
        let name = word.split_once('=').map_or(word, |(name, _)| name);
        Self::all().iter().any(|entry| entry.secret_words.contains(&name))
    }

    /// By group, then as in the menu, then by name. An inventory has no order of its own.
    pub fn all() -> &'static [&'static Self] {
        static ALL: LazyLock<Vec<&Entry>> = LazyLock::new(|| {
            let mut all: Vec<&Entry> = inventory::iter::<Entry>().collect();
            all.arrange_by_key(|entry| {
                (entry.group, entry.menu.map_or(u8::MAX, |(place, ..)| place), entry.usage)
            });
            all
        });
        &ALL
    }

    pub fn names() -> impl Iterator<Item = &'static str> {
        Self::all().iter().map(|entry| entry.name())
    }

    pub fn games() -> impl Iterator<Item = &'static str> {
        Self::all().iter().filter(|entry| entry.role == Role::Starts).map(|entry| entry.name())
    }

    pub fn find(word: &str) -> Option<&'static Self> {
        let is_word = |name: &str| name.eq_ignore_ascii_case(word);
        Self::all()
            .iter()
            .copied()
            .find(|entry| is_word(entry.name()) || entry.aliases.iter().any(|it| is_word(it)))
    }
}
