//! Starting games, starting them again and returning to them.

use super::autosave;
use super::console::Selection;
use super::game::{Dealer, Game, Topic};
use super::problem::SessionProblem;
use super::seeds::SeedOrigin;
use super::state::{Done, Session};
use super::table::OpenGame;
use crate::page::Tone;

const START_OVER: (&str, &str) = ("Start over", "from the beginning");

pub fn start(session: &mut Session, mut dealer: impl Dealer + 'static) -> Done {
    session.draw();
    let deal = dealer.deal(session.table.seeds, &mut session.notes)?;
    let is_open = |open: &OpenGame| is_under_way(open) && is_same(&*open.game, &*deal.game);
    if deal.game.progress().is_some() && session.table.seeds.origin != SeedOrigin::Given {
        if !session.table.named(deal.game.name()).is_some_and(is_open) {
            if let Some(done) = offer_saves(session, &*deal.game) {
                return done;
            }
        } else if !may_start_over(session) {
            return resume(session, deal.game.name());
        }
    }
    session.table.begin(Box::new(dealer), deal);
    raise_the_curtain(session, Some(Topic::Opening))
}

pub fn restart(session: &mut Session) -> Done {
    session.draw();
    let Some(open) = session.table.current() else { return session.introduce(Some(Topic::Opening)) };
    let opening = open.game.progress().map(|_| Topic::Opening);
    if is_under_way(open) && !may_start_over(session) {
        return session.introduce(None);
    }
    let is_by_hand = session.is_by_hand();
    if let Some(open) = session.table.games.last_mut().filter(|_| is_by_hand) {
        open.dealer.consult(session.console)?;
    }
    session.deal_again()?;
    raise_the_curtain(session, opening)
}

fn raise_the_curtain(session: &mut Session, topic: Option<Topic>) -> Done {
    session.introduce(topic)?;
    session.table.games.last().into_iter().for_each(|open| open.game.prologue(&mut session.context.story));
    Ok(())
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
fn is_same(one: &dyn Game, other: &dyn Game) -> bool {
    let [one, other] = [one, other].map(|game| {
        let texts = game.recipe().definitions.into_iter().map(|(_, text)| text.trim().to_owned());
        (game.progress().map(|progress| progress.title), texts.collect::<Vec<_>>())
    });
    one == other
}

/// Asks first, if there is somebody to ask.
fn may_start_over(session: &mut Session) -> bool {
    let choices = [("Go on", "from where you are"), START_OVER];
    matches!(session.choose(&choices), Selection::Picked(1) | Selection::Unavailable)
}

/// Gives nothing if the fresh game is to be played.
fn offer_saves(session: &mut Session, fresh: &dyn Game) -> Option<Done> {
    let mut saves = autosave::unfinished(session, fresh);
    let first = saves.first()?.file.as_ref()?.0.file_stem()?.to_string_lossy().into_owned();
    let describe = |OpenGame { game, .. }: &OpenGame| {
        // A save holds its own copy of the file, which an author may since have edited.
        let whence =
            if is_same(&**game, fresh) { "from where you left off" } else { "as it was before it changed" };
        format!("{whence}: {}", game.progress().map(|it| it.summary).unwrap_or_default())
    };
    let descriptions: Vec<String> = saves.iter().map(describe).collect();
    let choices: Vec<_> = descriptions.iter().map(|about| ("Go on", &**about)).chain([START_OVER]).collect();
    match session.console.choose(&choices) {
        Selection::Picked(place) if place < saves.len() => {
            session.table.bring_forward(saves.swap_remove(place));
            return Some(session.introduce(Some(Topic::Recap)));
        }
        Selection::Picked(_) => {}
        Selection::Closed => {
            return Some(session.say(Tone::Dim.of("Another time, then. `menu` lists the games.")));
        }
        Selection::Unavailable => session.warn(SessionProblem::BeenHereBefore(first)),
    }
    None
}
