use crate::page::{Align, Page, Tone};
use crate::session::{Command, Done, Entry, Group, NumberedLines, Role, Selection, Session, execute_line};

inventory::submit! { Entry { role: Role::Enters, ..Entry::new::<Menu>("menu", Group::Games).scriptable() } }

/// Pick a game from a list
#[derive(clap::Args)]
struct Menu;

impl Command for Menu {
    fn run(&self, session: &mut Session) -> Done {
        let item = |((number, title, about), name): ((u8, _, _), &str)| match session.table.named(name) {
            Some(open) if open.game.outcome().is_none() => {
                (number, (title, "go on with yours"), format!("resume {name}"))
            }
            _ => (number, (title, about), name.to_owned()),
        };
        let mut entries: Vec<_> =
            Entry::all().iter().filter_map(|entry| Some(item((entry.menu?, entry.name())))).collect();
        let items: Vec<_> = entries.iter().map(|(_, item, _)| *item).collect();
        match session.choose(&items) {
            Selection::Picked(place) => execute_line(session, &entries[place].2),
            Selection::Closed => Ok(()),
            Selection::Unavailable => {
                // A person gets the games first, but a script relies on the numbers.
                entries.sort();
                let (items, lines): (Vec<_>, Vec<_>) =
                    entries.into_iter().map(|(_, item, line)| (item, line)).unzip();
                let row = |(number, (title, about)): (u8, (&str, _))| {
                    [Tone::Key.of(number), title.into(), Tone::Dim.of(about)]
                };
                let mut page = Page::default();
                page.table([Align::Left; 3], (1..).zip(items).map(row)).say("Type a number.");
                *session.notes.get() = NumberedLines(lines);
                session.say(page)
            }
        }
    }
}
