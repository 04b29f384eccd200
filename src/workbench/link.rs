use serde_json::json;

use crate::page::{Page, Tone};
use crate::session::{Done, Entry, Group, Operand, Role, Runnable, Session, SessionProblem, fragment, link};

inventory::submit! { Entry {
    role: Role::Asks,
    operand: Operand::Command,
    ..Entry::new::<Link>("link", Group::ThisGame).scriptable()
}}

/// Print a link that a friend can open on the page, or with `load` [default: the game as it stands]
#[derive(clap::Args)]
struct Link {
    /// The same game from its beginning
    #[arg(long)]
    start: bool,
    /// The address of the page [default: DWEMTHY_SITE]
    #[arg(long, value_name = "URL")]
    site: Option<String>,
    /// Another game, as in `link hangman --word otter`
    #[arg(value_name = "GAME", trailing_var_arg = true, allow_hyphen_values = true)]
    line: Vec<String>,
}

impl Runnable for Link {
    fn run(&self, session: &mut Session) -> Done {
        let other = (!self.line.is_empty()).then(|| link::game_of_line(session, &self.line)).transpose()?;
        let open = other.as_ref().or(session.table.current()).ok_or(SessionProblem::NothingToSave)?;
        let site = self.site.clone().or_else(|| session.host.site());
        let link = fragment::at_site(
            site.as_deref().unwrap_or_default(),
            &link::fragment_of(session, open, !self.start)?,
        );
        let mut page = Page::default();
        page.draw(Tone::Key.of(&link));
        session.remark(page, json!({ "link": link }))
    }

    fn rehearse(&self, _: &mut Session) -> Done {
        Ok(())
    }
}
