use crate::diagnostic::Diagnostic;
use crate::session::{
    AUTOMATIC, Done, Entry, Group, Operand, Role, Runnable, Session, SessionProblem, Topic,
};
use crate::session::{autosave, execute_line, fragment, link, save, spell, start};
use crate::text::list_at_most;

inventory::submit! { Entry {
    role: Role::Enters,
    operand: Operand::Save,
    ..Entry::new::<Load>("load NAME", Group::ThisGame).scriptable()
}}

/// Go on with a saved game, or open a link
#[derive(clap::Args)]
struct Load {
    /// [default: the last that you saved]
    name: Option<String>,
}

impl Runnable for Load {
    fn run(&self, session: &mut Session) -> Done {
        let name = self.name.clone().or_else(|| latest(session)).ok_or(SessionProblem::NoSaves)?;
        if fragment::is_link(&name) {
            return open_link(session, &name);
        }
        let path = session.home.save_path(&name, session.folder())?;
        if !session.host.has(&path) {
            let saves = session.home.saves();
            let mut error = Diagnostic::from(SessionProblem::NoSuchSave(path)).suggest(&name, &saves);
            if !saves.is_empty() {
                error = error.help(format_args!("there is {}", list_at_most(20, &saves)));
            }
            return Err(error.into());
        }
        session.draw();
        let open = save::restore(session, &path, session.scope.caller)?;
        session.table.bring_forward(open);
        session.introduce(Some(Topic::Recap))
    }
}

fn open_link(session: &mut Session, address: &str) -> Done {
    session.draw();
    let open = link::open(session, address)?;
    let is_untouched = open.game.history.len() == 0;
    // An occasion is the same for everybody, so the player gets a try of their own at it.
    if is_untouched && open.game.occasion.is_some() {
        return execute_line(session, &spell(&open.game.recipe().command));
    }
    session.table.bring_forward(open);
    start::introduce_with_prologue(session, Some(if is_untouched { Topic::Opening } else { Topic::Recap }))
}

/// A script must say which it means.
fn latest(session: &Session) -> Option<String> {
    let saves =
        autosave::latest_saves(session, |name| !name.starts_with(AUTOMATIC) && !session.scope.is_scripted());
    Some(saves.first()?.file_stem()?.to_str()?.to_owned())
}
