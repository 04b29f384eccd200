use crate::diagnostic::problems;
use crate::page::Page;
use crate::registry::OtherFormat;
use crate::session::{Done, Entry, Group, Report, Runnable, Session};
use crate::text::excerpt;

inventory::submit! { Entry::new::<Schema>("schema", Group::Creatures).scriptable() }

problems! { enum SchemaProblem { Unknown {
    NoSuchKind(kind: String) => ("`{}` is no kind of file", excerpt(kind)), "try creature, gauntlet or adventure";
}}}

/// Print the JSON Schema of creature files, or of another kind
#[derive(clap::Args)]
struct Schema {
    /// creature, gauntlet or adventure
    #[arg(default_value = "creature")]
    kind: String,
}

impl Runnable for Schema {
    fn run(&self, session: &mut Session) -> Done {
        let json = match inventory::iter::<OtherFormat>().find(|format| format.command == self.kind) {
            Some(format) => (format.schema)(),
            None if self.kind == "creature" => crate::creature::schema(),
            None => return Err(SchemaProblem::NoSuchKind(self.kind.clone()).into()),
        };
        session.report(Report { page: Page::verbatim(&format!("{json:#}")), json })
    }
}
