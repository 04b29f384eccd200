use crate::page::Page;
use crate::session::{Done, Entry, Group, Report, Runnable, Session};

inventory::submit! { Entry::new::<Schema>("schema", Group::Creatures).scriptable() }

/// Print the JSON Schema of creature files
#[derive(clap::Args)]
struct Schema;

impl Runnable for Schema {
    fn run(&self, session: &mut Session) -> Done {
        let json = crate::creature::schema();
        session.report(Report { page: Page::verbatim(&format!("{json:#}")), json })
    }
}
