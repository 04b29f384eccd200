//! A script's lines go through the same code as typed ones, whether it is run or only checked.

use std::path::Path;

use super::execute::execute_chunk;
use super::language::Statement;
use super::lines::{Chunk, script_chunks};
use super::problem::SessionProblem;
use super::scope::{Caller, Rehearsal, Script};
use super::state::{Done, Halt, Session};
use crate::diagnostic::{Diagnostic, Error, Source, Span};
use crate::limits;
use crate::registry::Registry;

/// Gives the text that it ran.
pub fn run_file(session: &mut Session, path: &Path, caller: Caller) -> Done<Source> {
    let source = Source::read(&*session.host, path, limits::SCRIPT_BYTES).map_err(|error| {
        if session.home.saves().iter().any(|name| Path::new(name) == path) {
            return error.help(format_args!("`load {}` opens the save of that name", path.display()));
        }
        error
    })?;
    if caller == Caller::Nested {
        session.context.spend_reading(source.text.len())?;
    }
    let neighbours = session.registry.borrow_beside(&*session.host, path);
    let done = run_script(session, &source, path.parent().unwrap_or(Path::new("")), caller);
    session.registry.forget(&neighbours);
    done.map(|()| source)
}

pub(super) fn run_script(session: &mut Session, source: &Source, folder: &Path, caller: Caller) -> Done {
    let (wants_json, scope) = (session.wants_json(), &mut session.scope);
    if scope.scripts.len() == limits::NESTING {
        return Err(SessionProblem::DeepScripts.into());
    }
    let outside = (scope.player.clone(), scope.turn_limit, std::mem::replace(&mut scope.json, wants_json));
    scope.scripts.push(Script {
        folder: folder.to_owned(),
        settings: scope.settings.len(),
        before_save: None,
    });
    let mut done = script_chunks(source).try_for_each(|chunk| {
        let done = chunk.map_err(Halt::from).and_then(|chunk| run_chunk(session, &chunk, caller));
        match (done, &mut session.scope.rehearsal) {
            // The script that is being checked has all its mistakes found at once.
            (Err(Halt::Error(error)), Some(Rehearsal { findings, .. })) if caller != Caller::Nested => {
                findings.keep::<()>(Err(error));
                if findings.is_full() || session.context.watch.interrupted() {
                    Err(Halt::Quit)
                } else {
                    Ok(())
                }
            }
            (done, _) => done,
        }
    });
    let scope = &mut session.scope;
    if let Some(registry) = scope.scripts.pop().and_then(|script| script.before_save) {
        session.registry = registry;
        done = done.and(Err(SessionProblem::SaveCutShort(source.name.clone().unwrap_or_default()).into()));
    }
    session.reply.json |= scope.json;
    (scope.player, scope.turn_limit, scope.json) = outside;
    // A stranger's script may end itself, but not the sitting.
    if matches!(done, Err(Halt::Quit)) { Ok(()) } else { done }
}

fn run_chunk(session: &mut Session, chunk: &Chunk, caller: Caller) -> Done {
    let budget = match caller {
        Caller::Shell | Caller::Prompt => {
            session.begin_line();
            session.context.watch.check().map_err(Error::from)
        }
        Caller::Nested => session.context.spend_repeat(),
    };
    let done = budget.map_err(Halt::from).and_then(|()| {
        let statement = Statement::parse(chunk, &mut |line| session.game_claims(line));
        execute_chunk(session, chunk, statement, Caller::Nested)
    });
    match done {
        Ok(()) if caller == Caller::Shell || session.reply.json && !session.scope.json => {
            session.answer(&done, true)
        }
        _ => session.draw(),
    }
    done.map_err(|halt| halt.map(|error| error.within(&chunk.span)))
}

/// What is wrong with a script, found by a rehearsal in an empty session.
pub fn check(session: &Session, path: &Path, registry: Registry) -> Vec<Diagnostic> {
    session.backstage(registry, |twin| {
        twin.scope.rehearsal = Some(Rehearsal::default());
        let done = run_file(twin, path, Caller::Prompt);
        let Rehearsal { mut findings, defined, .. } = twin.scope.rehearsal.take().unwrap_or_default();
        if let Err(Halt::Error(error)) = done {
            findings.keep::<()>(Err(error));
        }
        twin.registry.check(&defined).into_iter().for_each(|diagnostic| findings.add(diagnostic));
        // A creature's faults turn up again in each game that names it.
        let mut diagnostics = findings.into_sorted();
        diagnostics.dedup_by_key(|it| (it.message(), it.span.as_ref().map(Span::line)));
        diagnostics
    })
}
