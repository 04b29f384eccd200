use indexmap::IndexMap;
use serde_json::{Value, json};

use crate::combat::{Battle, Body};
use crate::diagnostic::{Error, Passage, problems};
use crate::formula::Formula;
use crate::games::battle::{BattleGame, Pilot, Plan};
use crate::odds::OddsBudget;
use crate::session::{
    Done, Entry, Group, Operand, Role, Runnable, Session, Story, Syntax, ensure_open, test,
};
use crate::sim::Lookout;
use crate::text::{count, list, thousands};

const ABOUT: &str = "Play the battle out by a strategy, or `best` [default: the hero's own]";

inventory::submit! { Entry {
    role: Role::Plays,
    operand: Operand::Move(&["random", "best"]),
    ..Entry::with_syntax("auto [RULES]", Group::Scripting, Syntax::Prose { about: ABOUT, parse }).scriptable()
}}

problems! { enum AutoProblem { Invalid { NotABattle => "`auto` plays battles, and this is not one"; } }}

struct Auto(Plan);

fn parse(rules: Passage) -> Result<Box<dyn Runnable>, Error> {
    Ok(Box::new(Auto(Plan::parse(Some(rules).filter(|rules| !rules.text().is_empty()), OddsBudget::FULL)?)))
}

impl Runnable for Auto {
    fn run(&self, session: &mut Session) -> Done {
        self.play(session, None)
    }

    fn rehearse(&self, session: &mut Session) -> Done {
        session.open_game()?;
        Ok(self.0.autopilot(battle(session)?.position()).map(drop)?)
    }

    /// The test is made before every turn.
    fn run_while(&self, session: &mut Session, test: &Formula) -> Option<Done> {
        Some(self.play(session, Some(test)))
    }
}

impl Auto {
    fn play(&self, session: &mut Session, test: Option<&Formula>) -> Done {
        ensure_open(session.open_game()?.game.outcome())?;
        let pilot = self.0.pilot(battle(session)?.position(), &*session.context.watch)?;
        if matches!(self.0, Plan::Best(_)) {
            session.unrank();
        }
        let mut played = IndexMap::new();
        let position = battle(session)?.position();
        let moves_are_turns =
            position.is_a_duel() && position.hero.species().offered().all(|(_, it)| !it.is_free);
        let done = play_on(session, &pilot, test, &mut played);
        let turns: u64 = played.values().sum();
        if turns > Story::TURNS_IN_FULL {
            let keys =
                list(played.iter().map(|(key, times)| format!("{} of {key}", thousands(times))), "and");
            let fields = json!({ "turns": turns, "keys": Value::from_iter(played) });
            session.context.story.conclude(
                "summary",
                &format!("Played {}: {keys}.", count(turns, if moves_are_turns { "turn" } else { "move" })),
                fields,
            );
        }
        done
    }
}

/// Counts in `played` how often each key is used.
fn play_on(
    session: &mut Session,
    pilot: &Pilot,
    test: Option<&Formula>,
    played: &mut IndexMap<char, u64>,
) -> Done {
    let mut lookout = Lookout::new(battle(session)?.position());
    for turns in 0.. {
        let is_on = battle(session).is_ok_and(|battle| battle.outcome().is_none());
        if !is_on || !test.map_or(Ok(true), |test| test::holds(session, test))? {
            break;
        }
        // A test may be waiting for a number of turns.
        if test.is_none()
            && turns % lookout.stride == 0
            && lookout.sees_a_stalemate(battle(session)?.position(), pilot)
        {
            let words = "No life can change any more, so the battle stops here, unfinished.";
            session.context.story.conclude("stuck", words, json!({}));
            break;
        }
        let Some(order) = battle(session)?.choose(pilot)? else {
            session.context.story.conclude(
                "stuck",
                "No rule applies, so the battle stops here, unfinished.",
                json!({}),
            );
            break;
        };
        let position = battle(session)?.position();
        let (key, line) = (position.command(order).key, position.spell(order));
        session.context.story.abridge_after(turns);
        session.play(&line)?;
        *played.entry(key).or_default() += 1;
    }
    Ok(())
}

/// It may be one within a longer game.
fn battle(session: &Session) -> Result<&Battle, AutoProblem> {
    session.table.playing().map(|game: &BattleGame| &game.battle).ok_or(AutoProblem::NotABattle)
}
