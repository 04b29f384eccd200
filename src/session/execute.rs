//! Carries out one statement.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use serde_json::json;

use super::command::{Entry, Role, Runnable};
use super::language::{Options, Statement, usage_page};
use super::lines::Chunk;
use super::notes::NumberedLines;
use super::problem::SessionProblem;
use super::rank::Rank;
use super::reply::Part;
use super::scope::Caller;
use super::seeds::{SeedOrigin, Seeds};
use super::state::{Answer, Done, Halt, Session};
use super::{replay, test};
use crate::creature::Origin;
use crate::crew::Crew;
use crate::diagnostic::{Error, ErrorKind, Source};
use crate::formula::Formula;
use crate::limits;
use crate::registry::Draft;
use crate::text::{fold, list};

/// The texts that were defined in place and are not creatures, by folded name.
#[derive(Default)]
pub struct Documents(pub HashMap<String, Source>);

/// Loops and scripts each have their own limit, but 64 of one in each of 64 of the other would overrun the stack.
const DEEPEST: usize = 4 * limits::NESTING;

pub fn execute(session: &mut Session, statement: &Statement, caller: Caller) -> Done {
    if session.scope.depth == DEEPEST {
        return Err(SessionProblem::DeepLoops(DEEPEST).into());
    }
    session.scope.depth += 1;
    (session.scope.caller, session.reply.answer) = (caller, Answer::Game);
    let done = dispatch(session, statement);
    session.scope.depth -= 1;
    done
}

fn dispatch(session: &mut Session, statement: &Statement) -> Done {
    if session.scope.rehearsal.is_some() { rehearse(session, statement) } else { perform(session, statement) }
}

/// Executes what a chunk was parsed as. Where that is no valid use of a command, the line may be the game's.
pub(super) fn execute_chunk(
    session: &mut Session,
    chunk: &Chunk,
    statement: Result<Statement, Error>,
    caller: Caller,
) -> Done {
    let is_a_command = statement.as_ref().map_or(true, |it| matches!(it, Statement::Command(..)));
    let line = chunk.span.text().trim();
    match statement.map_err(Halt::from).and_then(|statement| execute(session, &statement, caller)) {
        Err(Halt::Error(error))
            if is_a_command
                && matches!(error.kind(), ErrorKind::Syntax | ErrorKind::Unknown | ErrorKind::Io)
                && session.table.current().is_some_and(|open| open.game.could_mean(line)) =>
        {
            execute(session, &Statement::Move(line.to_owned()), caller)
        }
        done => done,
    }
}

/// A command that the program types for the player.
pub fn execute_line(session: &mut Session, line: &str) -> Done {
    execute(session, &Statement::typed(line)?, Caller::Nested)
}

fn perform(session: &mut Session, statement: &Statement) -> Done {
    let numbered = session.numbered_lines();
    *session.notes.get() = NumberedLines::default();
    match statement {
        Statement::Nothing => Ok(()),
        Statement::With(options, body) => with_options(session, options, body),
        Statement::Command(entry, command) => {
            allow(session, entry, &**command)?;
            if session.scope.rehearsal.is_some() {
                return command.rehearse(session);
            }
            let is_at_stake =
                session.table.current().is_some_and(|open| open.rank == Rank::Ranked && open.game.is_a_run());
            let question = (is_at_stake && command.is_help(session))
                .then_some("That is help, and leaves this run unranked. Go ahead?");
            let command = command.clone();
            session.if_sure(question, move |session| command.run(session))
        }
        Statement::Usage(text) => session.say(usage_page(text)),
        Statement::Move(line) => {
            let listed = line.parse().ok().and_then(|it: usize| numbered.get(it.checked_sub(1)?));
            if let Some(command) = listed.cloned().or_else(|| session.command_meant_by(line)) {
                return execute_line(session, &command);
            }
            let (question, line) =
                (session.table.current().and_then(|open| open.game.second_thoughts(line)), line.clone());
            session.if_sure(question, move |session| session.play_typed(&line))
        }
        Statement::Repeat(times, body) => go_round(session, 0, Repetition::Times(*times), body),
        Statement::While(body, test) => repeat_while(session, body, test),
        Statement::Define { alias, toml } => define(session, alias.as_deref(), toml.clone()),
        Statement::Format(format) => replay::open(session, *format),
        Statement::Replay { checks, moves } => replay::replay(session, checks, moves),
        Statement::End => replay::close(session),
    }
}

/// As [`perform`], but a loop goes round once and no move is made.
fn rehearse(session: &mut Session, statement: &Statement) -> Done {
    let role = statement.role();
    let done = match statement {
        Statement::Repeat(_, body) => return execute(session, body, Caller::Nested),
        Statement::While(body, test) => {
            test::readings(session, test)?;
            return execute(session, body, Caller::Nested);
        }
        _ if matches!(role, Role::Plays | Role::Inspects) && session.has_lost_track() => Ok(()),
        Statement::Replay { moves, .. } => {
            session.open_game().map(|open| open.replayed += moves.len() as u64).map_err(Halt::from)
        }
        _ => perform(session, statement),
    };
    if let Some(rehearsal) =
        session.scope.rehearsal.as_mut().filter(|_| matches!(role, Role::Starts | Role::Enters))
    {
        rehearsal.is_game_missing = done.is_err();
    }
    let Some(open) = session.table.games.last_mut() else { return done };
    open.has_skipped_moves |= role == Role::Plays;
    match done {
        Err(Halt::Error(error)) if error.kind() == ErrorKind::Refused && open.has_skipped_moves => Ok(()),
        done => done,
    }
}

fn allow(session: &Session, entry: &Entry, command: &dyn Runnable) -> Done {
    match command.forbidden_deed().or((!entry.in_scripts).then_some("use this command")) {
        Some(deed) if session.scope.is_scripted() => Err(SessionProblem::BarredFromScripts(deed).into()),
        _ => Ok(()),
    }
}

fn with_options(session: &mut Session, options: &Options, body: &Statement) -> Done {
    let scope = &session.scope;
    let (seeds, turn_limit, settings) = (session.table.seeds, scope.turn_limit, scope.settings.len());
    let done = Crew::of(options.threads.map(usize::from)).assist(|| {
        adopt(session, options, body)?;
        dispatch(session, body)
    });
    let is_question = body.role() == Role::Asks;
    session.after(done, move |session, done| {
        session.scope.settings.truncate(settings);
        // A question leaves no mark on the games to come, and nor does a mistake.
        if (is_question || done.is_err()) && session.table.seeds.origin == SeedOrigin::Given {
            session.table.seeds = seeds;
        }
        if is_question {
            session.scope.turn_limit = turn_limit;
        }
        done
    })
}

fn adopt(session: &mut Session, options: &Options, body: &Statement) -> Done {
    session.reply.json |= options.json;
    let is_loop = matches!(body, Statement::Repeat(..) | Statement::While(..));
    let plays_on = matches!(body.role(), Role::Plays | Role::Inspects);
    let current = session.table.current().filter(|_| plays_on);
    // Until its first move, a game can be dealt again with other options.
    let fresh = current.filter(|open| open.game.history.len() == 0 && !open.has_skipped_moves);
    let fresh = fresh.filter(|open| options.seed.is_none() || open.seed_origin == SeedOrigin::Chance);
    let is_too_late = current.is_some() && fresh.is_none();
    let fresh = fresh.map(|open| Seeds { next: open.seed, origin: open.seed_origin });
    let takes_settings =
        if plays_on { !is_too_late } else { is_loop || body.entry().is_some_and(|it| it.takes_settings) };
    if !options.settings.is_empty() && !takes_settings {
        let takers = Entry::all().iter().filter(|entry| entry.takes_settings).map(|entry| entry.name());
        return Err(SessionProblem::MisplacedSet(takers.collect()).into());
    }
    if options.seed.is_some() && is_too_late && !is_loop {
        return Err(SessionProblem::SeededAlready.into());
    }
    if let Some(max_turns) = options.max_turns {
        if !session.scope.is_scripted() {
            session.context.set_limit(max_turns);
        } else if max_turns > session.scope.max_turns() {
            return Err(SessionProblem::RaisedLimit(session.scope.max_turns()).into());
        }
        session.scope.turn_limit = Some(max_turns);
    }
    for path in &options.creatures {
        let located = session.folder().locate(path);
        let drafts = session.registry.load_from(&*session.host, &located)?;
        if drafts.iter().all(|draft| draft.other.is_some()) {
            session.warn_of_line(SessionProblem::NoCreaturesIn(path.clone()).into());
        } else if session.host.has_file(&located) && drafts.iter().all(|draft| draft.is_unreadable()) {
            session.warn_of_line(SessionProblem::BrokenCreaturesIn(path.clone()).into());
        }
    }
    options.player.iter().try_for_each(|player| session.scope.set_player(player))?;
    options.color.into_iter().for_each(|color| session.emit(Part::Color(color)));
    session.scope.settings.extend_from_slice(&options.settings);
    let fresh = fresh.filter(|_| options.seed.is_some() || !options.settings.is_empty());
    session.table.seeds = options.seed.map(Seeds::given).or(fresh).unwrap_or(session.table.seeds);
    Ok(fresh.map_or(Ok(()), |_| session.deal_again())?)
}

fn repeat_while(session: &mut Session, body: &Rc<Statement>, test: &Formula) -> Done {
    if let Statement::Command(entry, command) = &**body {
        allow(session, entry, &**command)?;
        if let Some(done) = command.run_while(session, test) {
            return done;
        }
    }
    go_round(session, 0, Repetition::While(test.clone()), body)
}

enum Repetition {
    Times(u64),
    While(Formula),
}

/// Runs a loop from round `first`.
fn go_round(session: &mut Session, first: u64, repetition: Repetition, body: &Rc<Statement>) -> Done {
    for round in first.. {
        match &repetition {
            Repetition::Times(times) if round == *times => break,
            Repetition::Times(times) if has_run_out(session, body) => {
                session.context.story.tell_dropped(times - round, "repeat");
                break;
            }
            Repetition::While(test) if !test::holds(session, test)? || has_run_out(session, body) => break,
            _ => {}
        }
        session.context.spend_repeat()?;
        if body.role() == Role::Plays {
            session.context.story.abridge_after(round);
        }
        let done = execute(session, body, Caller::Nested);
        if done.is_err() {
            let body = body.clone();
            return session.after(done, move |session, done| {
                done.and_then(|()| go_round(session, round + 1, repetition, &body))
            });
        }
    }
    Ok(())
}

/// Whether `body` is moves, and the game has no more use for any.
fn has_run_out(session: &Session, body: &Statement) -> bool {
    body.role() == Role::Plays && session.table.current().is_some_and(|open| open.game.outcome().is_some())
}

fn define(session: &mut Session, alias: Option<&str>, toml: Source) -> Done {
    let drafts = match alias {
        None => Draft::parse_all(toml, Origin::Defined),
        Some(_) => vec![Draft::parse(toml, Origin::Defined).known_as(alias)],
    };
    let names = list(drafts.iter().map(|draft| &draft.name), "and");
    for draft in drafts {
        let draft = match &draft.other {
            Some((_, source)) => {
                session.notes.get::<Documents>().0.insert(fold(&draft.name), source.clone());
                Arc::new(draft)
            }
            None => session.registry.add(draft)?,
        };
        // What a save defines is checked by being used, and is gone at its `end`.
        if !session.scope.is_in_a_save() {
            session.scope.rehearsal.iter_mut().for_each(|it| it.defined.push(draft.clone()));
        }
    }
    session.confirm(&format!("Defined {names}."), json!({ "defined": names }))
}
