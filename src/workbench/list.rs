use serde_json::{Value, json};

use crate::creature::{Definition, Form, STATS};
use crate::games::battle::sheet::summary_json;
use crate::page::{Align, Page, Tone};
use crate::registry::Registry;
use crate::session::{Done, Entry, Group, Report, Runnable, Session};
use crate::text::{excerpt, thousands};

inventory::submit! { Entry::new::<List>("list", Group::Creatures).scriptable() }

/// List the creatures, and where each came from
#[derive(clap::Args)]
struct List;

impl Runnable for List {
    fn run(&self, session: &mut Session) -> Done {
        session.report(list(&session.registry, session.context.width))
    }
}

/// Below this, `list` gives a name a line to itself.
const ROOMY: usize = 72;

fn list(registry: &Registry, width: usize) -> Report {
    let all = registry.all();
    let rows = all.iter().map(|(draft, definition)| {
        let summary = match definition.as_deref() {
            None => Tone::Bad.of("broken: see `check`"),
            Some(Definition { form: Form::Group(lineup), .. }) => {
                let kind = if lineup.is_a_party() { "a party" } else { "an array" };
                format!("{kind} of {}", thousands(lineup.size())).into()
            }
            Some(parent) if parent.is_abstract() => Tone::Dim.of("abstract"),
            Some(creature) => creature
                .values()
                .take(STATS.len())
                .map(|(_, value)| format!(" {value:>4}"))
                .collect::<String>()
                .into(),
        };
        let parent = definition.as_ref().and_then(|definition| definition.parent.as_ref());
        let parent = parent.map(|parent| format!(", extends {parent}")).unwrap_or_default();
        [
            Tone::Strong.of(excerpt(&draft.name)),
            summary,
            Tone::Dim.of(format_args!("{}{parent}", draft.origin)),
        ]
    });
    let heading = ["", " life  str  cha  wpn", "from"].map(|title| Tone::Dim.of(title));
    let mut page = Page::default();
    if width >= ROOMY {
        page.table([Align::Left; 3], std::iter::once(heading).chain(rows));
    } else {
        let [_, stats, _] = heading;
        page.draw(stats);
        for [name, stats, origin] in rows {
            page.hang(2, name.plain("  ").then(origin)).draw(stats);
        }
    }
    let creatures = all.iter().map(|(draft, definition)| match definition {
        Some(definition) => summary_json(definition),
        None => json!({ "name": draft.name, "source": draft.origin.to_string(), "broken": true }),
    });
    Report { json: json!({ "creatures": creatures.collect::<Value>() }), page }
}
