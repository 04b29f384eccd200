//! `help` and `completions`.

use clap::CommandFactory;
use serde_json::json;

use super::dispatch::Caller;
use crate::diagnostic::Diagnostic;
use crate::modes::{Report, Topic};
use crate::page::{Align, Page, Tone};
use crate::session::language::Invocation;
use crate::session::reply::Done;
use crate::session::state::Session;
use crate::text::excerpt;

const GROUPS: [(&str, &str); 6] = [
    ("This game", "rules  status  hint  undo  restart  save\u{a0}NAME  load\u{a0}NAME"),
    ("Games", "menu  battle\u{a0}[[HERO]\u{a0}FOE]  hangman  puzzle  adventure  resume\u{a0}MODE"),
    ("Creatures", "list  show\u{a0}NAME  new\u{a0}NAME  check  reload  schema"),
    ("Questions", "odds  sim  solve"),
    ("Scripting", "auto  repeat  while  expect  define  run\u{a0}FILE"),
    ("And", "scores  player\u{a0}NAME  words  completions  quit"),
];

/// The statements that the grammar of options does not hold.
const OTHER_TOPICS: [(&str, &str); 2] = [
    (
        "while",
        "COMMAND while TEST\n\nRepeats a command for as long as a test holds, as in `% while life < 60`.\nAfter `auto`, the test is made before every turn.",
    ),
    ("define", "define\n…\nend\n\nThe lines between are a creature or an adventure in TOML, as in a file."),
];

impl Session<'_> {
    pub(super) fn help(&mut self, topic: Option<&str>, caller: Caller) -> Done {
        let mut grammar = Invocation::command();
        let Some(topic) = topic.map(str::to_lowercase) else {
            return if caller == Caller::Shell {
                self.show_usage(&grammar.render_help().to_string())
            } else {
                self.overview()
            };
        };
        if let Some((_, text)) = OTHER_TOPICS.into_iter().find(|(name, _)| *name == topic) {
            return self.show_usage(text);
        }
        match grammar.find_subcommand_mut(&topic) {
            Some(command) => {
                self.show_usage(&command.clone().term_width(self.context.width).render_help().to_string())
            }
            None if self.games.last().is_some_and(|game| game.mode.vocabulary().contains(&topic)) => {
                self.overview()
            }
            None => Err(Diagnostic::error(format_args!("`{}` is not a command", excerpt(&topic)))
                .suggest(&topic, Invocation::names())
                .into()),
        }
    }

    fn overview(&mut self) -> Done {
        let mut page = Page::default();
        if let Some(game) = self.games.last() {
            page.append(game.mode.page(Topic::Help, self.context.width)).gap();
        }
        page.table([Align::Left; 2], GROUPS.map(|(group, commands)| [group.into(), Tone::Key.of(commands)]));
        page.say(Tone::Dim.of("`help COMMAND` explains one. Tab completes."));
        self.say(page);
        Ok(())
    }

    pub(super) fn completions(&mut self, shell: clap_complete::Shell) -> Done {
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut Invocation::command(), "dwemthy", &mut script);
        let script = String::from_utf8_lossy(&script);
        self.report(Report { page: Page::verbatim(&script), json: json!({ "script": script }) });
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::{GROUPS, OTHER_TOPICS};
    use crate::creature::RESERVED;
    use crate::session::language::Invocation;

    #[test]
    fn the_overview_names_every_command() {
        let named: Vec<&str> =
            GROUPS.iter().flat_map(|(_, commands)| commands.split_whitespace()).chain(["help"]).collect();
        for command in
            Invocation::names().iter().map(String::as_str).chain(OTHER_TOPICS.map(|(name, _)| name))
        {
            assert!(named.contains(&command), "{command}");
        }
    }

    /// A command that is added later must give way to a creature's own instead.
    #[test]
    fn no_creature_can_have_the_name_of_a_command() {
        for command in Invocation::names() {
            assert!(RESERVED.contains(&command.as_str()), "{command}");
        }
    }
}
