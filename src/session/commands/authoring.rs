//! `show`, `new`, `define`, `reload` and `schema`.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::json;

use crate::creature::{self, Definition, Form, Origin};
use crate::diagnostic::{Diagnostic, Error, Source};
use crate::games::battle;
use crate::modes::Report;
use crate::page::{Line, Page, Tone};
use crate::registry::Draft;
use crate::session::game::Setup;
use crate::session::language::quote;
use crate::session::reply::{Done, diagnostics_json};
use crate::session::state::Session;
use crate::session::store::write_new;
use crate::text::{count, fold};

impl Session<'_> {
    fn one_creature(&self, name: &str) -> Result<Arc<Definition>, Error> {
        let lineup = self.registry.lineup(name, self.folder())?;
        lineup.only().cloned().ok_or_else(|| Error::new("expected one name or one file, not a lineup"))
    }

    pub(super) fn show_creature(&mut self, name: &str) -> Done {
        self.report(battle::show(&*self.one_creature(name)?));
        Ok(())
    }

    pub(super) fn new_creature(&mut self, name: &str, parent: Option<&str>) -> Done {
        let parent = parent.map(|parent| self.one_creature(parent)).transpose()?;
        if let Some(parent) = &parent {
            if matches!(parent.form, Form::Array(_)) {
                return Err(Error::new(format_args!(
                    "{} is an array, and only a creature can be extended",
                    parent.name
                ))
                .into());
            }
            // The new file will know its parent only by name.
            self.one_creature(&parent.name)?;
        }
        let text = crate::registry::starter(name, parent.as_deref())?;
        let folder = Path::new("creatures");
        let path = folder.join(file_name(name));
        let namesake = Draft::read_all(folder)
            .unwrap_or_default()
            .into_iter()
            .find(|draft| fold(&draft.name) == fold(name));
        let exists = |path: &dyn std::fmt::Display| {
            Error::new(format_args!("{path} already exists, and `new` never overwrites"))
        };
        if let Some(namesake) = namesake {
            return Err(exists(&namesake.origin).into());
        }
        write_new(&path, &text).map_err(|error| match error.kind() {
            ErrorKind::AlreadyExists if path.exists() => exists(&path.display()),
            _ => Error::new(format_args!("cannot write {}: {error}", path.display())),
        })?;
        let is_override = self.registry.find(name).is_some();
        self.registry.reload()?;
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
        self.report(Report { page, json: json!({ "created": path.to_string_lossy() }) });
        Ok(())
    }

    pub(super) fn define(&mut self, alias: Option<&str>, toml: Source) -> Done {
        let draft = Draft::parse(toml, Origin::Defined).known_as(alias);
        let name = draft.name.clone();
        match draft.other {
            Some((_, adventure)) => drop(self.adventures.insert(fold(&name), adventure)),
            None => drop(self.registry.add(draft)?),
        }
        self.confirm(&format!("Defined {name}."), json!({ "defined": name }));
        Ok(())
    }

    pub(super) fn reload(&mut self) -> Done {
        let mut diagnostics = self.registry.reload()?;
        let mut page =
            Page::from(Line::from(format!("Reloaded: {}.", count(self.registry.names().len(), "creature"))));
        for game in &mut self.games {
            let Setup::Battle { matchup, request: Some((sides, folder)) } = &mut game.setup else { continue };
            match sides.resolve(&self.registry, folder, &matchup.settings) {
                Ok(fresh) if fresh.record() == matchup.record() => {}
                Ok(fresh) => {
                    *matchup = fresh;
                    page.say("The open battle keeps its creatures until you `restart` it.");
                }
                Err(error) => {
                    diagnostics.extend(error.into_diagnostics());
                    diagnostics.push(Diagnostic::warning(
                        "the open battle keeps the last good version of its creatures",
                    ));
                }
            }
        }
        diagnostics.iter().for_each(|diagnostic| self.console.report(diagnostic));
        self.remark(Report { page, json: json!({ "diagnostics": diagnostics_json(&diagnostics) }) });
        Ok(())
    }

    pub(super) fn schema(&mut self) -> Done {
        let json = creature::schema();
        self.report(Report { page: Page::verbatim(&format!("{json:#}")), json });
        Ok(())
    }
}

/// `Cave Troll` lives in `cave-troll.toml`.
fn file_name(name: &str) -> PathBuf {
    let words: Vec<&str> =
        name.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem = if words.is_empty() { "creature".to_owned() } else { words.join("-").to_lowercase() };
    format!("{stem}.toml").into()
}
