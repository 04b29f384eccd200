use crate::diagnostic::{Diagnostic, problems};
use crate::page::{Align, Page, Tone};
use crate::session::{Caller, Command, Done, Entry, Group, Operand, Session, Topic, grammar, usage_page};
use crate::text::excerpt;

inventory::submit! { Entry {
    aliases: &["?"],
    operand: Operand::Command,
    ..Entry::new::<Help>("help", Group::Other).scriptable()
}}

/// List what can be typed, or explain one command
#[derive(clap::Args)]
struct Help {
    command: Option<String>,
}

impl Command for Help {
    fn run(&self, session: &mut Session) -> Done {
        let topic = self.command.as_deref().map(str::to_lowercase);
        let mut grammar = grammar().term_width(session.context.width);
        let is_a_move = |topic: &String| {
            let is_keys = topic.chars().all(|it| it.is_ascii_punctuation());
            session.table.current().is_some_and(|open| is_keys || open.game.vocabulary().contains(topic))
        };
        let page = match &topic {
            None if session.scope.caller == Caller::Shell => usage_page(&grammar.render_help().to_string()),
            Some(topic) if let Some(command) = grammar.find_subcommand(topic) => {
                usage_page(&command.clone().term_width(session.context.width).render_help().to_string())
            }
            Some(topic) if !is_a_move(topic) => {
                return Err(Diagnostic::from(HelpProblem::NotACommand(topic.clone()))
                    .suggest(topic, Entry::names())
                    .into());
            }
            _ => overview(session),
        };
        session.say(page)
    }
}

problems! { enum HelpProblem { Unknown { NotACommand(word: String) => ("`{}` is not a command", excerpt(word)); } }}

fn overview(session: &Session) -> Page {
    let mut page = Page::default();
    if let Some(open) = session.table.current() {
        page.append(open.game.page(Topic::Help, session.context.width)).gap();
    }
    let groups = Entry::all().chunk_by(|one, other| one.group == other.group).map(|entries| {
        let usages: Vec<String> = entries.iter().map(|entry| entry.usage.replace(' ', "\u{a0}")).collect();
        [entries[0].group.title().into(), Tone::Key.of(usages.join("  "))]
    });
    page.table([Align::Left; 2], groups).say(Tone::Dim.of("`help COMMAND` explains one. Tab completes."));
    page
}
