//! The registered commands as clap sees them, for their arguments and their help.

use std::cell::RefCell;

use clap::{ArgMatches, Args};

use super::options::Options;
use crate::diagnostic::Diagnostic;
use crate::page::{Line, Page, Tone};
use crate::session::command::{Entry, Group, Syntax};
use crate::session::lines::ShellWord;
use crate::session::problem::SessionProblem;

const REPEAT: &str = "Run a command N times";
const WHILE: &str = "Repeat a command for as long as a test holds, as in `% while life < 60`";
const DEFINE: &str = "Take the lines up to `end` as the TOML of a file, in a script or at the prompt";

inventory::submit! { Entry::with_syntax("repeat N COMMAND", Group::Scripting, Syntax::Keyword { about: REPEAT }) }
inventory::submit! { Entry::with_syntax("while TEST", Group::Scripting, Syntax::Keyword { about: WHILE }) }
inventory::submit! { Entry::with_syntax("define", Group::Scripting, Syntax::Keyword { about: DEFINE }) }

pub fn grammar() -> clap::Command {
    let subcommands = Entry::all().iter().map(|entry| {
        let command = clap::Command::new(entry.name()).aliases(entry.aliases);
        match entry.syntax {
            Syntax::Arguments { describe, .. } => describe(command),
            Syntax::Prose { about, .. } | Syntax::Keyword { about } => {
                command.about(about).override_usage(entry.usage)
            }
        }
    });
    let examples = Entry::all().iter().filter_map(|entry| entry.example);
    let examples: String =
        examples.map(|(line, meaning)| format!("  dwemthy {line:32} {meaning}\n")).collect();
    Options::augment_args(clap::Command::new("dwemthy").subcommands(subcommands))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .version(env!("CARGO_PKG_VERSION"))
        .after_help(format!(
            "Examples:\n{examples}\nEvery command also works at the prompt, and most in a script."
        ))
        .disable_help_subcommand(true)
        .max_term_width(100)
}

pub(super) fn matches(words: &[ShellWord]) -> Result<ArgMatches, clap::Error> {
    thread_local! {
        // Building it takes far longer than using it, which a long script would feel.
        static GRAMMAR: RefCell<clap::Command> = RefCell::new(grammar().no_binary_name(true).bin_name("dwemthy"));
    }
    let words = words.iter().map(|word| word.exact.clone().unwrap_or_else(|| word.text.as_str().into()));
    GRAMMAR.with_borrow_mut(|grammar| grammar.try_get_matches_from_mut(words))
}

/// What clap has to say, in the manner of any other mistake.
pub(super) fn complaint(error: &clap::Error, command: &str) -> Diagnostic {
    let rendered = error.render().to_string();
    let mut paragraphs =
        rendered.split("\n\n").map(|text| text.split_whitespace().collect::<Vec<_>>().join(" "));
    let message = paragraphs.next().unwrap_or_default().trim_start_matches("error: ").to_owned();
    let tip =
        paragraphs.find_map(|text| text.strip_prefix("tip: a similar").map(|tip| format!("a similar{tip}")));
    let usage = format!("`help {command}` shows its usage; words that belong together go in quotes");
    Diagnostic::from(SessionProblem::Usage(message)).help(tip.unwrap_or(usage))
}

/// Help as clap lays it out, with its headings picked out.
pub fn usage_page(text: &str) -> Page {
    let mut page = Page::default();
    for line in text.lines() {
        page.draw(if line.ends_with(':') && !line.starts_with(' ') {
            Tone::Strong.of(line)
        } else {
            Line::from(line)
        });
    }
    page
}
