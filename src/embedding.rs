//! What a program that embeds a battle gets from the layers above the rules: files, simulation and odds.

use std::path::Path;

use crate::combat::{Battle, Event, Position};
use crate::diagnostic::{Error, Passage};
use crate::games::battle::Plan;
use crate::host::Folder;
use crate::limits;
use crate::odds::{Basis, Memory, OddsBudget, Question};
use crate::outcome::Outcome;
use crate::registry::Registry;
use crate::sim::{SampleSize, Simulation};
use crate::watch::Unwatched;

/// How the hero plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strategy<'a> {
    /// By the `strategy` in its file, or at random if it has none.
    Own,
    /// Best play. Each call works it out afresh, on all cores, which may take seconds or even minutes.
    Best,
    /// Rules such as `% if life < 60; *; ^`, of which the first that applies is played.
    Rules(&'a str),
}

/// What [`Battle::simulate`] has seen.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sample {
    /// The battles that the hero won.
    pub wins: u64,
    /// The battles that it lost.
    pub losses: u64,
    /// The battles that nobody won, because the last of a side left.
    pub draws: u64,
    /// Those in which no rule applied, or that lasted a million moves.
    pub unfinished: u64,
    /// The share of all the battles that it won.
    pub win_rate: f64,
    /// The 95% interval of that share.
    pub interval: [f64; 2],
}

/// What [`Battle::odds`] has worked out.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Odds {
    /// The hero's chance to win.
    pub win: f64,
    /// Whether that is right to within 0.0001. If not, it is an estimate.
    pub is_exact: bool,
    /// The chance is proved to lie between these.
    pub bounds: [f64; 2],
    /// The chance of a draw, by the same play.
    pub draw: f64,
}

impl Strategy<'_> {
    fn plan(self, battle: &Battle) -> Result<Plan, Error> {
        match self {
            // There is nothing left to solve.
            Self::Best if battle.outcome().is_some() => Ok(Plan::Innate),
            Self::Own => Ok(Plan::Innate),
            Self::Best => Ok(Plan::Best(OddsBudget::FULL)),
            Self::Rules(rules) => Plan::parse(Some(Passage::typed(rules)), OddsBudget::FULL),
        }
    }
}

/// The library reads the files of the machine that it is on. WebAssembly has none.
fn working_folder() -> Folder<'static> {
    Folder {
        #[cfg(not(target_family = "wasm"))]
        host: &crate::cli::Machine,
        ..Folder::default()
    }
}

impl Registry {
    /// Adds a creature file, or every `.toml` file in and beneath a folder.
    pub fn load(&mut self, path: impl AsRef<Path>) -> Result<(), Error> {
        self.load_from(working_folder().host, path.as_ref()).map(drop)
    }
}

impl Battle {
    /// A lineup is a name, a path to a `.toml` file, `Name:1000` for many, or several of these
    /// with commas between.
    pub fn new(registry: &Registry, hero: &str, foe: &str, seed: u64) -> Result<Self, Error> {
        Self::between(registry, [hero, foe], false, seed)
    }

    /// As [`Self::new`], but each lineup is a party, whose members all fight at once.
    ///
    /// ```
    /// use dwemthy::{Battle, Creature, Registry, Side};
    ///
    /// let mut registry = Registry::built_in();
    /// registry.define("name = 'Hare'\nextends = 'Rabbit'\nlife = 500")?;
    /// let mut battle = Battle::party(&registry, "Hare,Rabbit", "ScubaArgentine:3", 1)?;
    /// assert_eq!(battle.hero().name(), "Hare");
    ///
    /// battle.play("bomb 3")?;
    /// let lives: Vec<i64> = battle.places(Side::Enemy).map(|(foe, _)| foe.life()).collect();
    /// assert!(lives[2] < lives[0]);
    /// assert_eq!(battle.hero().name(), "Rabbit");
    /// # Ok::<(), dwemthy::Error>(())
    /// ```
    pub fn party(registry: &Registry, heroes: &str, foes: &str, seed: u64) -> Result<Self, Error> {
        Self::between(registry, [heroes, foes], true, seed)
    }

    fn between(registry: &Registry, lineups: [&str; 2], as_parties: bool, seed: u64) -> Result<Self, Error> {
        let [hero, foe] = lineups.map(|text| registry.side(text, as_parties, working_folder()));
        Self::with_history(Position::opening(&hero?, &foe?)?, seed)
    }

    /// Plays by a strategy until the battle ends, no rule applies or `most_moves` have been made. After
    /// an error the battle is as it was.
    ///
    /// ```
    /// use dwemthy::{Battle, Outcome, Registry, Strategy};
    ///
    /// let mut battle = Battle::new(&Registry::built_in(), "WereRabbit", "ScubaArgentine", 1)?;
    /// battle.play_by(Strategy::Rules("lettuce"), 1)?;
    /// assert_eq!(battle.turns(), 1);
    ///
    /// battle.play_by(Strategy::Own, 1_000)?;
    /// assert_eq!(battle.outcome(), Some(Outcome::Won));
    /// # Ok::<(), dwemthy::Error>(())
    /// ```
    pub fn play_by(&mut self, strategy: Strategy, most_moves: u64) -> Result<Vec<Event>, Error> {
        let pilot = strategy.plan(self)?.pilot(self.position(), &Unwatched)?;
        let (mut battle, mut events) = (self.clone(), Vec::new());
        for _ in 0..most_moves {
            if battle.outcome().is_some() {
                break;
            }
            let Some(order) = battle.choose(&pilot)? else { break };
            events.extend(battle.play(&battle.position().spell(order))?);
        }
        *self = battle;
        Ok(events)
    }

    /// Plays copies of the battle out from where it stands, on all cores. The result follows from `seed`.
    ///
    /// ```
    /// use dwemthy::{Battle, Registry, Strategy};
    ///
    /// let battle = Battle::new(&Registry::built_in(), "Rabbit", "ScubaArgentine", 1)?;
    /// let sample = battle.simulate(Strategy::Rules("% if life < 60; *; ^"), 20_000, 7)?;
    /// assert_eq!(sample.wins + sample.losses, 20_000);
    /// assert!((0.43..0.46).contains(&sample.win_rate));
    /// # Ok::<(), dwemthy::Error>(())
    /// ```
    pub fn simulate(&self, strategy: Strategy, battles: u64, seed: u64) -> Result<Sample, Error> {
        let (opening, budget) = (self.position(), SampleSize::Battles(battles));
        let simulation = Simulation { opening, seed, budget, max_turns: limits::TURNS };
        let (totals, _) =
            strategy.plan(self)?.pilot(opening, &Unwatched)?.simulate(&simulation, &Unwatched)?;
        let rate = totals.win_rate();
        Ok(Sample {
            wins: totals.wins(),
            losses: totals.losses(),
            draws: totals.draws(),
            unfinished: totals.unfinished(),
            win_rate: rate.value(),
            interval: rate.interval(),
        })
    }

    /// The chance to win from where the battle stands. One that is too large to solve gets an estimate,
    /// which may take ten seconds and 512 MB.
    ///
    /// ```
    /// use dwemthy::{Battle, Registry, Strategy};
    ///
    /// let battle = Battle::new(&Registry::built_in(), "Rabbit", "ScubaArgentine", 1)?;
    /// let odds = battle.odds(Strategy::Best)?;
    /// assert!(odds.is_exact && (odds.win - 0.5793).abs() < 0.0002);
    /// assert!(battle.odds(Strategy::Own)?.win < odds.win);
    /// # Ok::<(), dwemthy::Error>(())
    /// ```
    pub fn odds(&self, strategy: Strategy) -> Result<Odds, Error> {
        let autopilot = strategy.plan(self)?.autopilot(self.position())?;
        if let Some(ending) = self.ending() {
            let win = f64::from(ending.outcome() == Outcome::Won);
            return Ok(Odds { win, is_exact: true, bounds: [win; 2], draw: ending.is_a_draw().into() });
        }
        let question = Question {
            position: self.position(),
            strategy: autopilot.as_ref(),
            wants_endings: self.position().cast().has_exits,
            seed: 0,
            max_turns: limits::TURNS,
            budget: OddsBudget::FULL,
            watch: &Unwatched,
        };
        let forecast = question.answer(Vec::new(), &Memory::default())?;
        let (win, proved, draw) =
            (forecast.win, forecast.proved, forecast.endings.map_or(0.0, |it| it.draw()));
        Ok(Odds {
            win: win.value,
            is_exact: win.basis == Basis::Exact,
            bounds: [proved.low, proved.high],
            draw,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::{Battle, Strategy};
    use crate::diagnostic::ErrorKind;
    use crate::registry::Registry;

    #[test]
    fn a_battle_that_is_over_keeps_its_result() {
        for (hero, foe, win) in [("Dragon", "Rabbit", 1.0), ("Rabbit", "Dragon", 0.0)] {
            let mut battle = Battle::new(&Registry::built_in(), hero, foe, 1).unwrap();
            battle.play_by(Strategy::Own, 1_000).unwrap();
            assert!(
                battle.play_by(Strategy::Best, 1).unwrap().is_empty() && battle.usable().unwrap().is_empty()
            );
            assert_eq!(battle.odds(Strategy::Best).unwrap().bounds, [win; 2]);
            assert_eq!(battle.simulate(Strategy::Best, 10, 1).unwrap().win_rate, win);
        }
    }

    #[test]
    fn a_fault_halfway_takes_back_the_moves_before_it() {
        let mut battle = Battle::new(&Registry::built_in(), "WereRabbit", "Rabbit:9", 1).unwrap();
        let error = battle.play_by(Strategy::Rules("* if 1 / bombs"), 9).unwrap_err();
        assert_eq!((error.kind(), battle.turns()), (ErrorKind::Arithmetic, 0));
    }
}
