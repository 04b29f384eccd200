//! Starting games, starting them again and returning to them.

use super::autosave;
use super::dealer::{Deal, Dealer};
use super::game::Topic;
use super::playthrough::Playthrough;
use super::problem::SessionProblem;
use super::question::Selection;
use super::reply::Choice;
use super::seeds::SeedOrigin;
use super::state::{Done, Session};
use super::table::OpenGame;
use crate::outcome::Outcome;
use crate::page::Tone;

pub fn start(session: &mut Session, dealer: impl Dealer + 'static) -> Done {
    start_boxed(session, Box::new(dealer))
}

fn start_boxed(session: &mut Session, mut dealer: Box<dyn Dealer>) -> Done {
    session.draw();
    session.record_owed_scores();
    let deal = dealer.deal(session.table.seeds, &mut session.notes)?;
    let is_open = |open: &OpenGame| is_under_way(open) && is_same(&open.game, &deal.game);
    let name = deal.game.name();
    if deal.game.progress().is_none() || session.table.seeds.origin == SeedOrigin::Given {
        begin(session, dealer, deal)
    } else if session.table.named(name).is_some_and(is_open) {
        ask_to_start_over(session, move |session, starts_over| {
            if starts_over { begin(session, dealer, deal) } else { resume(session, name) }
        })
    } else {
        offer_saves(session, dealer, deal)
    }
}

fn begin(session: &mut Session, dealer: Box<dyn Dealer>, deal: Deal) -> Done {
    session.table.begin(dealer, deal);
    introduce_with_prologue(session, Some(Topic::Opening))
}

pub fn restart(session: &mut Session) -> Done {
    session.draw();
    let Some(open) = session.table.current() else { return session.introduce(Some(Topic::Opening)) };
    let opening = open.game.progress().map(|_| Topic::Opening);
    let deal_again = move |session: &mut Session| {
        session.deal_again()?;
        introduce_with_prologue(session, opening)
    };
    match open.dealer.secret_question().filter(|_| session.is_by_hand()) {
        Some(question) => session.ask_secret(question, move |session, secret| {
            session.open_game()?.dealer.take_secret(secret)?;
            deal_again(session)
        }),
        None if is_under_way(open) => ask_to_start_over(session, move |session, starts_over| {
            if starts_over { deal_again(session) } else { session.introduce(None) }
        }),
        None => deal_again(session),
    }
}

/// The level after the one that has just been won.
pub fn advance(session: &mut Session) -> Done {
    session.draw();
    let open =
        session.table.current().filter(|open| open.game.is_a_run()).ok_or(SessionProblem::NothingFollows)?;
    if open.game.outcome() != Some(Outcome::Won) {
        return Err(SessionProblem::NotWonYet.into());
    }
    let mut dealer = open.dealer.after_a_win()?;
    let deal = dealer.deal(session.table.seeds, &mut session.notes)?;
    begin(session, dealer, deal)
}

pub fn introduce_with_prologue(session: &mut Session, topic: Option<Topic>) -> Done {
    session.introduce(topic)?;
    let fresh = session.table.games.last().filter(|open| open.game.history.len() == 0);
    fresh.into_iter().for_each(|open| open.game.prologue(&mut session.context.story));
    Ok(())
}

/// The name of the game that was in play before this one.
pub fn last_left(session: &Session) -> Done<String> {
    let open = session.table.games.iter().nth_back(1).ok_or(SessionProblem::NoOtherGame)?;
    Ok(open.game.name().to_owned())
}

pub fn resume(session: &mut Session, name: &str) -> Done {
    session.draw();
    let games = &mut session.table.games;
    let place = games.iter().position(|open| open.game.name() == name);
    games[place.ok_or_else(|| SessionProblem::NotOpen(name.to_owned()))?..].rotate_left(1);
    session.introduce(None)
}

/// A long game with something in it to lose.
fn is_under_way(open: &OpenGame) -> bool {
    open.game.progress().is_some() && open.game.outcome().is_none() && open.game.history.len() > 0
}

/// Whether they have one title, and none of the texts that they are made of differs.
fn is_same(one: &Playthrough, other: &Playthrough) -> bool {
    let [one, other] = [one, other].map(|game| {
        let texts = game.recipe().definitions.into_iter().map(|(_, text)| text.trim().to_owned());
        (game.progress().map(|progress| progress.title), texts.collect::<Vec<_>>())
    });
    one == other
}

fn start_over() -> Choice {
    Choice::new("Start over", "from the beginning")
}

/// With nobody to ask, the answer is yes.
fn ask_to_start_over(session: &mut Session, then: impl FnOnce(&mut Session, bool) -> Done + 'static) -> Done {
    session.choose(vec![Choice::new("Go on", "from where you are"), start_over()], |session, selection| {
        then(session, matches!(selection, Selection::Picked(1) | Selection::Unavailable))
    })
}

/// Offers the runs that could go on in place of this fresh one.
fn offer_saves(session: &mut Session, dealer: Box<dyn Dealer>, fresh: Deal) -> Done {
    let mut saves = autosave::unfinished(session, &fresh.game);
    let name = |open: &OpenGame| Some(open.file.as_ref()?.0.file_stem()?.to_string_lossy().into_owned());
    let Some(first) = saves.first().and_then(name) else { return begin(session, dealer, fresh) };
    let latest = autosave::latest(&*session.host, &saves);
    let go_on = |OpenGame { game, file, .. }: &OpenGame| {
        // A save holds its own copy of the file, which an author may since have edited.
        let whence = if !is_same(game, &fresh.game) {
            "as it was before it changed"
        } else if file.as_ref().map(|(path, _)| path) == latest.as_ref() {
            "from where you left off"
        } else {
            "from an earlier try"
        };
        Choice::new(
            "Go on",
            format!("{whence}: {}", game.progress().map(|it| it.summary).unwrap_or_default()),
        )
    };
    let choices = saves.iter().map(go_on).chain([start_over()]).collect();
    session.offer(choices, move |session, selection| match selection {
        Selection::Picked(place) if place < saves.len() => {
            session.table.bring_forward(saves.swap_remove(place));
            session.introduce(Some(Topic::Recap))
        }
        Selection::Picked(_) => begin(session, dealer, fresh),
        Selection::Closed => session.say(Tone::Dim.of("Another time, then. `menu` lists the games.")),
        Selection::Unavailable => {
            session.warn(SessionProblem::BeenHereBefore(first));
            begin(session, dealer, fresh)
        }
    })
}
