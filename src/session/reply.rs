//! What passes between a session and its front end.

use std::fmt::Write;

use serde::Serialize;
use serde_json::Value;

use crate::diagnostic::Diagnostic;
use crate::page::Page;

/// What a [`Session`](crate::Session) says to a line.
///
/// A front end that wants more than plain text serializes it, and gets `parts` and a `prompt`. Each part is an
/// object with one of these keys. Later releases may add others, to be passed over.
///
/// | Key | Value |
/// |---|---|
/// | `text` | Lines. Each has `spans`, which are pairs of a tone and a text, and the `indent` at which it goes on if it is wrapped: null for a line that must stay whole. |
/// | `position` | The same, for the game as it now stands. |
/// | `data` | An object, as `--json` prints it. |
/// | `diagnostic` | An error or a warning, as in the `diagnostics` of `--json`. |
/// | `history` | A line that is fit to be recalled, since it gives no secret away. |
/// | `color` | What `--color` asked for. |
///
/// The tones are `plain`, `strong`, `dim`, `good`, `bad`, `notice`, `magick`, `picture` and `key`. The prompt has a `kind`:
///
/// | Kind | The next line is |
/// |---|---|
/// | `command` | a move or a command. Its `label` names the game. |
/// | `more` | the next of a definition or a long quote. |
/// | `choice` | the number, from 1, of one of its `choices`, which have a `title` and an `about`. |
/// | `confirm` | `y` or `yes`, or anything else for no, to its `question`. |
/// | `secret` | the answer to its `question`, which should not be shown. |
/// | `rows` | more of a list, such as the boards of `solve -`. Its `label` says what. |
/// | `closed` | not expected, since the player has quit. |
#[derive(Debug, Serialize)]
pub struct Reply {
    pub(crate) parts: Vec<Part>,
    pub(crate) prompt: Prompt,
}

impl Reply {
    /// All its words, errors and any question included. They are not wrapped, and hold no control code but line ends.
    pub fn text(&self) -> String {
        let mut text = String::new();
        for part in &self.parts {
            let _ = match part {
                Part::Text(page) | Part::Position(page) => writeln!(text, "{page}"),
                Part::Diagnostic(diagnostic) => writeln!(text, "{}", diagnostic.render(false, None)),
                Part::Data(_) | Part::History(_) | Part::Superseded | Part::Color(_) => Ok(()),
            };
        }
        match &self.prompt {
            Prompt::Choice { choices } => {
                for (number, Choice { title, about }) in (1..).zip(choices) {
                    let _ = writeln!(text, "{number} {title}  {about}");
                }
            }
            Prompt::Secret { question } => _ = writeln!(text, "{question}:"),
            Prompt::Confirm { question } => _ = writeln!(text, "{question} [y/N]"),
            _ => {}
        }
        text.lines().map(|line| crate::text::printable(line) + "\n").collect()
    }

    /// The object that `--json` prints, or the last if there are several. A line that is blank, or that has
    /// only led to a question so far, has none.
    pub fn data(&self) -> Option<&Value> {
        self.parts
            .iter()
            .rev()
            .find_map(|part| if let Part::Data(object) = part { Some(object) } else { None })
    }

    /// Whether the player has quit.
    pub fn is_last(&self) -> bool {
        matches!(self.prompt, Prompt::Closed { .. })
    }
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Part {
    Text(Page),
    /// A game as it stands, which may be drawn over the last one.
    Position(Page),
    Data(Value),
    Diagnostic(Diagnostic),
    History(String),
    /// For a terminal alone: the last position is out of date, and another is coming.
    Superseded,
    /// What `--color` asks for.
    Color(Color),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Color {
    Auto,
    Always,
    Never,
}

/// What the session takes next.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Prompt {
    Command {
        label: &'static str,
        #[serde(skip)]
        shortcuts: Shortcuts,
        /// A move will be drawn in place of the last position.
        #[serde(skip)]
        redraws: bool,
    },
    More,
    Choice {
        choices: Vec<Choice>,
    },
    Confirm {
        question: &'static str,
    },
    Secret {
        question: &'static str,
    },
    /// Any number of lines, so that all that have arrived can be worked on at once.
    Rows {
        label: &'static str,
        /// The lines so far may be all that their sender meant, so a long silence is an answer too.
        #[serde(skip)]
        heeds_silence: bool,
    },
    Closed {
        #[serde(skip)]
        status: Status,
    },
}

#[derive(Clone, Debug, Serialize)]
pub struct Choice {
    pub title: String,
    pub about: String,
}

impl Choice {
    pub fn new(title: impl Into<String>, about: impl Into<String>) -> Self {
        Self { title: title.into(), about: about.into() }
    }
}

/// The keys that need no Enter, on an empty line.
#[derive(Clone, Copy, Debug, Default)]
pub struct Shortcuts {
    pub arrows: bool,
    /// The digits from 1 to this.
    pub digits: usize,
}

/// The program's exit status.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Status {
    /// Whoever won.
    #[default]
    Done = 0,
    /// An `expect` failed, or `check` found errors.
    Failed = 1,
    /// Bad usage or unusable input.
    Unusable = 2,
}

/// What a front end gets at a [`Prompt`].
#[derive(Debug)]
pub enum Input {
    /// A paste is one text with line ends in it.
    Line(String),
    /// A line that could not be taken, and why.
    Unreadable(Diagnostic),
    /// By Ctrl-C, or by closing a list.
    Cancelled,
    /// A list could not be shown, or no row has come for a while.
    Unanswered,
    End,
}
