//! Games sent as links. A link runs as a script from a stranger, among the built-in creatures alone.

use std::path::Path;

use super::command::{Entry, Role};
use super::fragment::{self, Content};
use super::game::Recipe;
use super::language::Statement;
use super::lines::spell;
use super::problem::SessionProblem;
use super::rank::Rank;
use super::save::{begin_from_recipe, opening};
use super::scope::Caller;
use super::script::run_script;
use super::state::{Done, Session};
use super::table::OpenGame;
use crate::diagnostic::{Error, Source};
use crate::registry::Registry;

/// The fragment of a link to a game as it stands, or as it began.
pub fn fragment_of(session: &Session, open: &OpenGame, with_moves: bool) -> Done<String> {
    let recipe = briefest(session, open);
    let has_moves = with_moves && open.game.history.len() > 0;
    let has_secret = recipe.command.iter().any(|word| Entry::is_secret(word));
    if !has_moves && !has_secret && recipe.definitions.is_empty() {
        return Ok(fragment::of_line(&recipe.command, open.game.occasion.is_none().then_some(open.seed)));
    }
    let mut transcript = begin_from_recipe(session, &recipe, open.seed, Registry::built_in())?;
    let script = if has_moves {
        transcript.catch_up(&open.game, session.context.watch.clone())?
    } else {
        transcript.text()?
    };
    Ok(fragment::of_script(&script)?)
}

/// The least of its recipe that deals the very same game from what is built in.
fn briefest(session: &Session, open: &OpenGame) -> Recipe {
    let whole = open.game.recipe();
    // An occasion's few words would mean another game tomorrow.
    if open.game.occasion.is_some() {
        return whole;
    }
    let first_words = (1..=whole.command.len())
        .map(|length| Recipe { definitions: Vec::new(), command: whole.command[..length].to_vec() });
    let built_in = Registry::built_in();
    let known: Vec<String> =
        built_in.all().into_iter().filter_map(|(_, it)| Some(it?.to_toml(None))).collect();
    let own = whole.definitions.iter().filter(|(_, text)| !known.contains(text)).cloned().collect();
    let deals_it = |recipe: &Recipe| {
        let script = Source::typed(opening(recipe, open.seed) + "end");
        run_among_built_ins(session, script).is_ok_and(|dealt| dealt.game.recipe() == whole)
    };
    let brief =
        first_words.chain([Recipe { definitions: own, command: whole.command.clone() }]).find(deals_it);
    brief.unwrap_or(whole)
}

/// The game that a typed line would start, with the seed that the next game is due.
pub fn game_of_line(session: &Session, words: &[String]) -> Done<OpenGame> {
    let line = spell(words);
    ensure_starts(&line)?;
    let script = Source::typed(format!("{line} --seed {}", session.table.seeds.next));
    run_unseen(session, &script, session.registry.clone())
}

/// The game in a link. It is played out of sight, so a failure changes nothing.
pub fn open(session: &Session, link: &str) -> Done<OpenGame> {
    let script = match fragment::read(link)? {
        Content::Line(line) => ensure_starts(&line).map(|()| line)?,
        Content::Script(script) => script,
    };
    let open = run_among_built_ins(session, Source::named("the link", script))?;
    Ok(OpenGame { rank: Rank::Unranked, ..open })
}

fn ensure_starts(line: &str) -> Result<(), Error> {
    let starts = !line.contains(['\n', '\r']) && Statement::typed(line)?.role() == Role::Starts;
    if starts { Ok(()) } else { Err(SessionProblem::NoGameInLink(line.into()).into()) }
}

fn run_among_built_ins(session: &Session, script: Source) -> Done<OpenGame> {
    run_unseen(session, &script, Registry::built_in())
}

fn run_unseen(session: &Session, script: &Source, registry: Registry) -> Done<OpenGame> {
    session.backstage(registry, |twin| {
        // All its lines share one budget, so a link cannot keep the program busy for ever.
        twin.context = session.context.muted();
        run_script(twin, script, Path::new(""), Caller::Nested)?;
        Ok(twin.table.games.pop().ok_or(SessionProblem::EmptyLink)?)
    })
}
