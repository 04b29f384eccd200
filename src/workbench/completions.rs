use serde_json::json;

use crate::page::Page;
use crate::session::{Done, Entry, Group, Report, Runnable, Session, grammar};

inventory::submit! { Entry::new::<CompletionsCommand>("completions", Group::Other).scriptable() }

/// Print a completion script for a shell
#[derive(clap::Args)]
#[command(after_help = "\
To use it, add a line to your shell's start-up file:
  ~/.bashrc     source <(dwemthy completions bash)
  ~/.zshrc      autoload -U compinit; compinit; source <(dwemthy completions zsh)
  config.fish   dwemthy completions fish | source")]
struct CompletionsCommand {
    shell: clap_complete::Shell,
}

impl Runnable for CompletionsCommand {
    fn run(&self, session: &mut Session) -> Done {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut grammar(), "dwemthy", &mut script);
        let script = String::from_utf8_lossy(&script);
        session.report(Report { page: Page::verbatim(&script), json: json!({ "script": script }) })
    }
}
