use crate::diagnostic::{Diagnostic, problems};
use crate::page::{Align, Page, Tone};
use crate::session::{Caller, Done, Entry, Group, Operand, Runnable, Session, Topic, grammar, usage_page};
use crate::text::excerpt;

inventory::submit! { Entry {
    aliases: &["?"],
    operand: Operand::Command,
    ..Entry::new::<Help>("help", Group::Other).scriptable()
}}

const EVERYTHING: &str = "all";

/// List what can be typed, or explain one command
#[derive(clap::Args)]
struct Help {
    /// A command, or `all` to list every one
    command: Option<String>,
}

impl Runnable for Help {
    fn run(&self, session: &mut Session) -> Done {
        let topic = self.command.as_deref().map(str::to_lowercase);
        let mut grammar = grammar().term_width(session.context.width);
        let is_a_move = |topic: &String| {
            let is_keys = topic.chars().all(|it| it.is_ascii_punctuation());
            session.table.current().is_some_and(|open| is_keys || open.game.vocabulary().contains(topic))
        };
        let page = match &topic {
            None if session.scope.caller == Caller::Shell => usage_page(&grammar.render_help().to_string()),
            Some(topic) if topic == EVERYTHING => overview(),
            Some(topic) if let Some(command) = grammar.find_subcommand(topic) => {
                usage_page(&command.clone().term_width(session.context.width).render_help().to_string())
            }
            Some(topic) if !is_a_move(topic) => {
                return Err(Diagnostic::from(HelpProblem::NotACommand(topic.clone()))
                    .suggest(topic, Entry::names())
                    .into());
            }
            _ => match session.table.current() {
                Some(open) => in_a_game(open.game.page(Topic::Help, session.context.width)),
                None => overview(),
            },
        };
        session.say(page)
    }
}

problems! { enum HelpProblem { Unknown { NotACommand(word: String) => ("`{}` is not a command", excerpt(word)); } }}

fn in_a_game(mut page: Page) -> Page {
    let commands = Entry::all().iter().filter(|entry| entry.group == Group::ThisGame).map(usage);
    let commands: Vec<String> = commands.chain(["menu", "quit"].map(String::from)).collect();
    page.gap().table([Align::Left; 2], [["Also".into(), Tone::Key.of(commands.join("  "))]]);
    page.say(Tone::Dim.of("`help all` lists the other games and the workbench. Tab completes."));
    page
}

fn overview() -> Page {
    let groups = Entry::all().chunk_by(|one, other| one.group == other.group).map(|entries| {
        let usages: Vec<String> = entries.iter().map(usage).collect();
        [entries[0].group.title().into(), Tone::Key.of(usages.join("  "))]
    });
    let mut page = Page::default();
    page.table([Align::Left; 2], groups).say(Tone::Dim.of("`help COMMAND` explains one. Tab completes."));
    page
}

fn usage(entry: &&Entry) -> String {
    entry.usage.replace(' ', "\u{a0}")
}
