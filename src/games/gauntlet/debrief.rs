//! Goes over a whole run: what each floor cost against good play, and the decisions that cost the most.

use super::advice::{Adviser, Effort, best};
use super::floors::Path;
use super::game::GauntletGame;
use super::run::{Run, Situation};
use super::view::{self, FloorAccount, Regret};
use crate::combat::Creature;
use crate::crew;
use crate::diagnostic::Error;
use crate::games::battle::BattleGame;
use crate::games::campaign::Encounter;
use crate::odds::Hindsight;
use crate::session::{Context, Playthrough, Report};
use crate::sorting::Arrange;
use crate::watch::Watch;

const REGRETS_SHOWN: usize = 3;
/// In a longer run, only the last are judged.
const MOST_JUDGED: usize = 300;
/// A decision that costs less than this share of the hero's life is within the noise of the advice.
const TRIFLE: f64 = 0.045;

/// Nothing, unless the game is a run with a floor behind it.
pub fn debrief(game: &Playthrough, unheard: Context) -> Result<Option<Report>, Error> {
    let Some(GauntletGame { run, .. }) =
        game.downcast().filter(|it: &&GauntletGame| !it.run.trail.is_empty())
    else {
        return Ok(None);
    };
    let (watch, width, mut decisions) = (unheard.watch.clone(), unheard.width, Vec::new());
    game.retrace(unheard, |game, played| {
        let before = game.downcast().map(|it: &GauntletGame| &it.run);
        let past = before.filter(|before| before.has_begun() && before.floor < run.trail.len());
        decisions.extend(past.map(|before| (before.clone(), played.to_owned())));
    })?;
    let entrances =
        decisions.iter().map(|(before, _)| before).filter(|it| matches!(it.situation, Situation::Paths));
    let floors = crew::map(entrances, |entrance| account(entrance, run, &*watch));
    let floors = floors.into_iter().collect::<Result<Vec<_>, _>>()?;

    let judged = &decisions[decisions.len().saturating_sub(MOST_JUDGED)..];
    let regrets = crew::map(judged, |(before, played)| regret(before, played, run, &*watch));
    let mut regrets: Vec<Regret> =
        regrets.into_iter().filter_map(Result::transpose).collect::<Result<_, _>>()?;
    regrets.arrange_by(|one, other| other.cost.total_cmp(&one.cost));
    regrets.truncate(REGRETS_SHOWN);
    regrets.arrange_by_key(|regret| (regret.floor, regret.turn.unwrap_or(u64::MAX)));
    Ok(Some(view::debrief(run, &floors, &regrets, width)))
}

/// Of the floor that the hero of `entrance` is about to choose a path on.
fn account(entrance: &Run, end: &Run, watch: &dyn Watch) -> Result<FloorAccount, Error> {
    let (floor, life) = (entrance.floor, entrance.hero.life().now);
    let path = &end.floors[floor].paths[end.route[floor]];
    let lost = life - end.trail[floor].now;
    let good_play = match path {
        Path::Fight(_, foes) => {
            let (position, _) = entrance.hero.facing(entrance.fighter(), foes)?;
            let toll = Hindsight::WIDE
                .pricing_a_draw(entrance.price_of_a_draw(path.kind()))
                .toll(&position, watch)?;
            // What the player did can be done, whatever the search has found.
            Some((toll.life.round() as i64).min(life - i64::from(!toll.is_fatal())).min(lost))
        }
        _ => None,
    };
    Ok(FloorAccount {
        floor: floor + 1,
        kind: path.kind().name(),
        name: if let Path::Fight(_, foes) = path { foes.to_string() } else { String::new() },
        life,
        lost,
        good_play,
    })
}

fn regret(before: &Run, played: &str, end: &Run, watch: &dyn Watch) -> Result<Option<Regret>, Error> {
    let regret = match &before.situation {
        Situation::Challenge(Encounter::Battle(game)) => in_battle(game, played, before.floor, watch)?,
        Situation::Challenge(_) => None,
        _ => among_choices(before, played, end, watch)?,
    };
    Ok(regret.filter(|regret| regret.cost >= TRIFLE * before.hero.life().full as f64))
}

fn in_battle(
    game: &BattleGame,
    played: &str,
    floor: usize,
    watch: &dyn Watch,
) -> Result<Option<Regret>, Error> {
    let (position, mut next) = (game.position(), game.battle.clone());
    let (Ok(order), Ok(events)) = (position.read(played), next.play(played)) else { return Ok(None) };
    let order = events.first().map_or(order, |first| position.target_in(order, first));
    let tolls = game.tolls(watch)?;
    let (Some(&(_, toll)), (better, least)) = (tolls.iter().find(|(it, _)| *it == order), tolls[0]) else {
        return Ok(None);
    };
    Ok((!least.is_fatal()).then(|| Regret {
        floor: floor + 1,
        turn: Some(game.battle.turns() + 1),
        played: position.describe(order),
        better: position.describe(better),
        reason: view::what_it_does(position, better),
        cost: toll.life.min(position.hero.life() as f64 + 1.0) - least.life,
        was_fatal: toll.is_fatal(),
    }))
}

fn among_choices(before: &Run, played: &str, end: &Run, watch: &dyn Watch) -> Result<Option<Regret>, Error> {
    let Some(place) = played.parse().ok().and_then(|number: usize| number.checked_sub(1)) else {
        return Ok(None);
    };
    // Advice has to reckon with a riddle going wrong, and a player who then solved it knew better.
    let is_a_gamble = |path: &Path| matches!(path, Path::Riddle { .. } | Path::Lock);
    if let (Situation::Paths, Some(path)) = (&before.situation, before.paths().get(place))
        && is_a_gamble(path)
        && before.hero.life().now - end.trail[before.floor].now == before.fee(path.kind())
    {
        return Ok(None);
    }
    let weighed = Adviser { run: before, effort: Effort::HINT, watch }.weigh()?;
    let (better, names) = (best(&weighed), view::choices(before));
    // A reward's merit is for all the floors to come, and a path's counts some life three times.
    let share = match before.situation {
        Situation::Paths => 0.4,
        _ => 0.5 * (end.floor - before.floor) as f64 / (end.floors.len() - before.floor) as f64,
    };
    let name = |place: usize| match before.situation {
        Situation::Crowded(_) => format!("giving up {}", names[place].name),
        Situation::Paths if !matches!(before.paths()[place], Path::Fight(..)) => {
            format!("the {}", names[place].kind)
        }
        _ => names[place].name.clone(),
    };
    Ok(Some(Regret {
        floor: before.floor + 1,
        turn: None,
        played: name(place),
        better: name(better),
        reason: view::grounds(before, better, &weighed[better].grounds),
        cost: share * (weighed[better].merit - weighed[place].merit),
        was_fatal: false,
    }))
}
