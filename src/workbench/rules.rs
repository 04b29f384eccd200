use crate::session::{Done, Entry, Group, Runnable, Session, Topic};

inventory::submit! { Entry {
    menu: Some((5, "Rules", "of the game in play")),
    ..Entry::new::<Rules>("rules", Group::ThisGame).scriptable()
}}

/// Explain the game
#[derive(clap::Args)]
struct Rules;

impl Runnable for Rules {
    fn run(&self, session: &mut Session) -> Done {
        let width = session.context.width;
        let page = session.peek(|game| game.page(Topic::Rules, width))?;
        session.say(page)
    }
}
