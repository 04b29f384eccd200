use crate::page::{Align, Page, Tone};
use crate::session::{
    AUTOMATIC, Choice, Done, Entry, Group, NumberedLines, Role, Runnable, Selection, Session, execute_line,
    quote,
};
use crate::sorting::Arrange;

inventory::submit! { Entry { role: Role::Enters, ..Entry::new::<Menu>("menu", Group::Games).scriptable() } }

/// Pick a game from a list
#[derive(clap::Args)]
struct Menu;

/// A title, a few words, and the line that it stands for.
type MenuChoice = (String, &'static str, String);

/// So that each has a digit.
const MOST_SAVES: usize = 9;

impl Runnable for Menu {
    fn run(&self, session: &mut Session) -> Done {
        let entries = Entry::all().iter().filter_map(|entry| Some((entry.menu?, *entry)));
        let mut sections: Vec<_> =
            entries.map(|((_, title, about), entry)| (title, about, rows(entry, session))).collect();
        let saves = saves(session);
        let games = sections.len().min(Entry::games().count());
        sections.splice(
            games..games,
            (!saves.is_empty()).then_some(("Continue", "a game that you saved", saves)),
        );
        offer(session, sections)
    }
}

/// A title, a few words, and the choices under it.
type Section = (&'static str, &'static str, Vec<MenuChoice>);

/// Closing a section's choices leads back here.
fn offer(session: &mut Session, sections: Vec<Section>) -> Done {
    let titles = sections.iter().map(|&(title, about, _)| Choice::new(title, about)).collect();
    session.choose(titles, move |session, selection| {
        let rows = match selection {
            Selection::Picked(place) => sections[place].2.clone(),
            Selection::Closed => return Ok(()),
            Selection::Unavailable => return list(session),
        };
        if let [(.., line)] = &rows[..] {
            return execute_line(session, line);
        }
        let titles = rows.iter().map(|(title, about, _)| Choice::new(title, *about)).collect();
        session.choose(titles, move |session, selection| match selection {
            Selection::Picked(place) => execute_line(session, &rows[place].2),
            Selection::Closed => offer(session, sections),
            Selection::Unavailable => Ok(()),
        })
    })
}

/// The first is what a bare choice means.
fn rows(entry: &Entry, session: &Session) -> Vec<MenuChoice> {
    let name = entry.name();
    let open = session.table.named(name).filter(|open| open.game.outcome().is_none());
    let resume =
        open.map(|_| ("Go on".to_owned(), "with the one that you have open", format!("resume {name}")));
    let variants =
        entry.variants.iter().map(|&(title, about, line)| (title.to_owned(), about, line.to_owned()));
    let rows: Vec<MenuChoice> = resume.into_iter().chain(variants).collect();
    if rows.is_empty() { vec![(name.to_owned(), "", name.to_owned())] } else { rows }
}

/// Less the automatic saves, which each long game offers when it starts.
fn saves(session: &Session) -> Vec<MenuChoice> {
    let names = session
        .home
        .saves()
        .into_iter()
        .filter(|name| !name.starts_with(AUTOMATIC) && !name.starts_with('-'))
        .take(MOST_SAVES);
    names.map(|name| (name.clone(), "", format!("load {}", quote(&name)))).collect()
}

/// For a script or a pipe, which rely on its numbers.
fn list(session: &mut Session) -> Done {
    let mut entries: Vec<_> =
        Entry::all().iter().filter_map(|entry| Some((entry.menu?, entry.name()))).collect();
    entries.arrange_by(Ord::cmp);
    let (mut rows, mut lines) = (Vec::new(), Vec::new());
    for ((number, title, about), name) in entries {
        let is_open = session.table.named(name).is_some_and(|open| open.game.outcome().is_none());
        rows.push([
            Tone::Key.of(number),
            title.into(),
            Tone::Dim.of(if is_open { "go on with yours" } else { about }),
        ]);
        lines.push(if is_open { format!("resume {name}") } else { name.to_owned() });
    }
    let mut page = Page::default();
    page.table([Align::Left; 3], rows).say("Type a number.");
    *session.notes.get() = NumberedLines(lines);
    session.say(page)
}
