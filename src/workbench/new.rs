use std::path::{Path, PathBuf};

use serde_json::json;

use super::show::one_creature;
use crate::creature::{Form, schema};
use crate::diagnostic::{Error, problems};
use crate::host::Host;
use crate::limits;
use crate::page::{Line, Page, Tone};
use crate::registry::{Draft, starter};
use crate::session::{
    Done, Entry, Group, Operand, Report, Runnable, Session, execute_line, merged, quote, write_atomically,
    write_new,
};
use crate::text::{fold, is_device};

const SCHEMA_FILE: &str = "creature.schema.json";

inventory::submit! { Entry {
    operand: Operand::Creature,
    example: Some(("new Goblin", "write creatures/goblin.toml")),
    ..Entry::new::<New>("new NAME", Group::Creatures)
}}

/// Write a working creature file into ./creatures
#[derive(clap::Args)]
struct New {
    name: String,
    /// Inherit from this creature
    #[arg(long, value_name = "PARENT", value_hint = clap::ValueHint::Other)]
    extends: Option<String>,
}

impl Runnable for New {
    fn run(&self, session: &mut Session) -> Done {
        if let Some(line) = self.game_wanted(session) {
            return execute_line(session, line);
        }
        let (name, host) = (&self.name, &*session.host.clone());
        let parent = self.extends.as_ref().map(|parent| one_creature(session, parent)).transpose()?;
        if let Some(parent) = &parent {
            if matches!(parent.form, Form::Group(_)) {
                return Err(NewProblem::ArrayAsParent(parent.name.clone()).into());
            }
            // The new file will know its parent only by name.
            one_creature(session, &parent.name)?;
        }
        let (text, folder) = (starter(name, parent.as_deref())?, Path::new("creatures"));
        let path = folder.join(file_name(name));
        let namesake = Draft::read_all(host, folder)
            .unwrap_or_default()
            .into_iter()
            .find(|it| fold(&it.name) == fold(name));
        if let Some(taken) =
            namesake.map(|it| it.origin.to_string()).or(host.has(&path).then(|| path.display().to_string()))
        {
            return Err(NewProblem::Exists(taken).into());
        }
        write_new(host, &path, &format!("#:schema ./{SCHEMA_FILE}\n{text}"))?;
        write_schema(host, &folder.join(SCHEMA_FILE))?;
        let is_override = session.registry.find(name).is_some();
        session.registry.reload(host)?;
        let name = quote(name.trim());
        let mut page = Page::from(Line::from(format!("Wrote {}. Edit it, then:", path.display())));
        page.commands([
            (format!("battle {name}"), "fight it"),
            (format!("battle {name} Rabbit"), "be it"),
            (format!("sim Rabbit {name}"), "see whether the fight is fair"),
            ("reload".to_owned(), "pick up your edits, at the prompt"),
        ]);
        if is_override {
            page.say(
                Tone::Notice.of(format_args!("In this folder, it now takes the place of the other {name}.")),
            );
        }
        session.report(Report { page, json: json!({ "created": path.to_string_lossy() }) })
    }

    fn forbidden_deed(&self) -> Option<&'static str> {
        Some("write files")
    }
}

impl New {
    /// In a game, `new game` asks for no creature.
    fn game_wanted(&self, session: &Session) -> Option<&str> {
        let game = &session.table.current().filter(|_| self.extends.is_none())?.game;
        let is_this_one =
            ["game", "one", "board", "word", "round", "run", game.name()].iter().any(|it| self.name == *it)
                || self.name.eq_ignore_ascii_case("game");
        is_this_one.then_some("restart").or_else(|| Entry::games().find(|name| *name == self.name))
    }
}

problems! { enum NewProblem { Invalid {
    ArrayAsParent(name: String) => "{name} is an array or a party, and only a creature can be extended";
    Exists(file: String) => "{file} already exists, and `new` never overwrites";
}}}

/// Keeps the schema that editors read up to date, unless the file is somebody's own.
fn write_schema(host: &dyn Host, path: &Path) -> Result<(), Error> {
    const NOTICE: &str = "Written by `dwemthy new`, which replaces it for as long as this line stands.";
    if host.read(path, limits::TOML_BYTES).map_or(host.has(path), |old| !old.contains(NOTICE)) {
        return Ok(());
    }
    write_atomically(host, path, &format!("{:#}\n", merged(json!({ "$comment": NOTICE }), schema())))
}

/// `Cave Troll` lives in `cave-troll.toml`.
fn file_name(name: &str) -> PathBuf {
    let words: Vec<&str> =
        name.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem = if words.is_empty() { "creature".to_owned() } else { words.join("-").to_lowercase() };
    // The folder may be shared with somebody on Windows.
    if is_device(&stem) { format!("{stem}-creature.toml") } else { format!("{stem}.toml") }.into()
}
