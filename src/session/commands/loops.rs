//! `auto`, `repeat`, `while` and `expect`.

use indexmap::IndexMap;
use serde_json::{Value, json};

use super::dispatch::Caller;
use crate::combat::Battle;
use crate::diagnostic::{Diagnostic, Error};
use crate::formula::{Formula, Name};
use crate::games::battle::Plan;
use crate::modes::{Stage, Weight, ensure_open};
use crate::outcome::Outcome;
use crate::page::Tone;
use crate::session::language::Statement;
use crate::session::reply::{Done, Halt};
use crate::session::state::Session;
use crate::text::{count, excerpt, list, thousands};

/// After this many turns of a loop, only the milestones are told.
const TURNS_IN_FULL: u64 = 12;

impl Session<'_> {
    /// The battle being fought, which may be one within an adventure.
    pub(super) fn battle(&self) -> Option<&Battle> {
        match self.games.last()?.mode.stage() {
            Stage::Battle(battle) => Some(battle),
            Stage::Puzzle(_) | Stage::Other => None,
        }
    }

    pub(super) fn auto(&mut self, plan: &Plan, test: Option<&Formula>) -> Done {
        self.game()?;
        let battle = self.battle().ok_or_else(|| Error::new("`auto` plays battles, and this is not one"))?;
        ensure_open(battle.outcome())?;
        let pilot = plan.pilot(battle.position(), &*self.context.watch)?;
        self.game()?.is_ranked &= !matches!(plan, Plan::Best);
        let mut played: IndexMap<char, u64> = IndexMap::new();
        let mut play_on = || -> Done {
            for turns in 0.. {
                let Some(battle) = self.battle().filter(|battle| battle.outcome().is_none()) else { break };
                if !test.map_or(Ok(true), |test| self.holds(test))? {
                    break;
                }
                let Some(key) = battle.choose(&pilot)? else {
                    self.notice("stuck", "No rule applies, so the battle stops here, unfinished.", json!({}));
                    break;
                };
                self.abridge_after(turns);
                self.play(key.encode_utf8(&mut [0; 4]))?;
                *played.entry(key).or_default() += 1;
            }
            Ok(())
        };
        let done = play_on();
        let turns: u64 = played.values().sum();
        if turns > TURNS_IN_FULL {
            let keys =
                list(played.iter().map(|(key, times)| format!("{} of {key}", thousands(times))), "and");
            let fields = json!({ "turns": turns, "keys": played.iter().map(|(key, times)| (key.to_string(), *times)).collect::<Value>() });
            self.notice("summary", &format!("Played {}: {keys}.", count(turns, "turn")), fields);
        }
        done
    }

    pub(super) fn repeat(&mut self, times: u64, body: &Statement) -> Done {
        for round in 0..times {
            if self.has_run_out(body) {
                let left = times - round;
                self.notice(
                    "dropped",
                    &format!("The game is over: {} dropped.", count(left, "repeat")),
                    json!({ "keys": left }),
                );
                break;
            }
            self.go_round(round, body)?;
        }
        Ok(())
    }

    pub(super) fn repeat_while(&mut self, body: &Statement, test: &Formula) -> Done {
        if let Statement::Auto(plan) = body {
            return self.auto(plan, Some(test));
        }
        self.open_for(test)?;
        for round in 0.. {
            if !self.holds(test)? || self.has_run_out(body) {
                break;
            }
            self.go_round(round, body)?;
        }
        Ok(())
    }

    fn go_round(&mut self, round: u64, body: &Statement) -> Done {
        self.context.spend_repeat()?;
        if body.is_play() {
            self.abridge_after(round);
        }
        self.execute(body, Caller::Nested)
    }

    fn abridge_after(&mut self, turns: u64) {
        if turns == TURNS_IN_FULL {
            self.context.story.abridge();
        }
    }

    /// Whether `body` is moves, and the game has no more use for any.
    fn has_run_out(&self, body: &Statement) -> bool {
        body.is_play() && self.games.last().is_some_and(|game| game.mode.outcome().is_some())
    }

    fn notice(&mut self, kind: &str, text: &str, mut fields: Value) {
        fields["type"] = kind.into();
        self.context.story.tell(Weight::Conclusion, || (fields, Tone::Notice.of(text).into()));
    }

    /// A test that is about a game needs one to be open.
    fn open_for(&mut self, test: &Formula) -> Result<(), Error> {
        if test.names().iter().any(|name| !name.path.starts_with("sim.")) {
            self.game()?;
        }
        Ok(())
    }

    pub(super) fn expect(&mut self, test: &Formula) -> Done {
        self.open_for(test)?;
        if self.holds(test)? {
            self.confirm(&format!("Yes: {}.", test.text()), json!({ "expect": test.text() }));
            return Ok(());
        }
        let values = self.test_values();
        let mut names: Vec<&Name> = test.names();
        let mut seen = std::collections::HashSet::new();
        names.retain(|name| seen.insert(&name.path));
        let actual = names
            .iter()
            .filter_map(|name| Some(format!("{} is {}", name.path, value_of(name, &values).ok()?)));
        let mut failure = format!("expected `{}`", excerpt(test.text()));
        if !names.is_empty() {
            failure += &format!(", but {}", list(actual, "and"));
        }
        Err(Halt::Failure(test.passage().error(failure).into()))
    }

    fn holds(&self, test: &Formula) -> Result<bool, Error> {
        let values = self.test_values();
        Ok(test.compute(|name| value_of(name, &values))? != 0)
    }

    /// Every name that a test may use now.
    fn test_values(&self) -> Vec<(String, i64)> {
        let mut values = Vec::new();
        if let Some(game) = self.games.last() {
            let is = |outcome| i64::from(game.mode.outcome() == Some(outcome));
            values.extend([("won".to_owned(), is(Outcome::Won)), ("lost".to_owned(), is(Outcome::Lost))]);
            values.extend(game.mode.values());
        }
        if let Some(tally) = &self.last_simulation {
            let counts = [tally.battles(), tally.wins, tally.losses, tally.unfinished(), tally.turns];
            let names =
                ["battles", "wins", "losses", "unfinished", "turns"].map(|name| format!("sim.{name}"));
            values.extend(names.into_iter().zip(counts.map(|count| count as i64)));
        }
        values
    }
}

pub fn unknown_in_test<'a>(name: &Name, known: impl IntoIterator<Item = &'a String>) -> Diagnostic {
    name.passage.error(format_args!("nothing here has `{}`", excerpt(&name.path))).suggest(&name.path, known)
}

fn value_of(name: &Name, values: &[(String, i64)]) -> Result<i64, Diagnostic> {
    values.iter().find(|(known, _)| *known == name.path).map(|(_, value)| *value).ok_or_else(|| {
        let error = unknown_in_test(name, values.iter().map(|(known, _)| known));
        if name.path.starts_with("sim.") {
            return error.help(
                "after a `sim` there are sim.battles, sim.wins, sim.losses, sim.unfinished and sim.turns",
            );
        }
        error.help(format_args!(
            "a test can use {}…",
            values.iter().take(6).map(|(known, _)| format!("{known}, ")).collect::<String>()
        ))
    })
}
