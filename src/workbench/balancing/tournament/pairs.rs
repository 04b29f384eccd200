//! Plays every pair, and then asks which commands matter.

use super::entrants::Entrant;
use super::problem::TournamentProblem;
use crate::combat::{Creature, Position, Setting};
use crate::crew::Crew;
use crate::diagnostic::Error;
use crate::games::battle::Plan;
use crate::odds::{Suspect, suspects};
use crate::sim::{PairResult, SampleSize, Simulation, Standings};
use crate::sorting::Arrange;
use crate::watch::Watch;
use crate::workbench::balancing::sharing::share_out;

#[derive(Clone)]
pub struct Pairs<'a> {
    pub entrants: &'a [Entrant],
    /// Each holds in the battles that have somebody for it to reach.
    pub settings: Vec<Setting>,
    pub plan: Plan,
    /// Every pair meets the same dice, which are those that `sim` would give it.
    pub seed: u64,
    pub size: SampleSize,
    pub max_turns: u64,
    /// The work that the solver may spend on one entrant's commands.
    pub work: u64,
    pub tuning: Option<Tuning>,
}

/// A value of one trait for each entrant that has it.
#[derive(Clone, PartialEq, Eq)]
pub struct Tuning {
    pub name: String,
    pub values: Vec<Option<i64>>,
}

pub struct PairResults {
    pub standings: Standings,
    pub failures: Vec<Failure>,
    /// By entrant.
    pub suspects: Vec<Vec<Suspect>>,
    pub is_interrupted: bool,
}

/// A pair that could not be played.
pub struct Failure {
    pub hero: usize,
    pub foe: usize,
    pub error: Error,
}

impl Pairs<'_> {
    /// If none of so many battles ends, the pair is given up.
    const PROBE: u64 = 32;

    /// Every setting must do for somebody.
    pub fn validate(&self) -> Result<(), Error> {
        let mirrors = || self.entrants.iter().filter_map(|it| Position::opening(&it.lineup, &it.lineup).ok());
        self.settings.iter().try_for_each(|setting| setting.ensure_it_fits_any(mirrors()))
    }

    /// When interrupted, it gives what it has.
    pub fn play_all(&self, watch: &dyn Watch) -> PairResults {
        let (standings, failures) = self.standings(watch);
        let studied = share_out(("weighing the commands", self.entrants.len()), watch, |hero, watch| {
            self.study(hero, &standings, watch)
        });
        let suspects = studied.into_iter().map(Option::unwrap_or_default).collect();
        PairResults { standings, failures, suspects, is_interrupted: watch.interrupted() }
    }

    pub fn standings(&self, watch: &dyn Watch) -> (Standings, Vec<Failure>) {
        let size = self.entrants.len();
        let played = share_out(("playing every pair", size * size), watch, |pair, watch| {
            self.play(pair / size, pair % size, watch)
        });
        let (mut standings, mut failures) = (Standings(vec![vec![None; size]; size]), Vec::new());
        for (pair, result) in played.into_iter().enumerate() {
            let (hero, foe) = (pair / size, pair % size);
            match result.transpose() {
                Ok(record) => standings.0[hero][foe] = record,
                Err(error) => failures.push(Failure { hero, foe, error }),
            }
        }
        (standings, failures)
    }

    pub fn opening(&self, hero: usize, foe: usize) -> Result<Position, Error> {
        let mut opening = Position::opening(&self.entrants[hero].lineup, &self.entrants[foe].lineup)?;
        Setting::apply_where_they_fit(&self.settings, &mut opening)?;
        if let Some(Tuning { name, values }) = &self.tuning {
            for (side, value) in [("", values[hero]), ("enemy.", values[foe])] {
                value
                    .iter()
                    .try_for_each(|&it| Setting::new(&format!("{side}{name}"), it).apply(&mut opening))?;
            }
        }
        Ok(opening)
    }

    pub fn play(&self, hero: usize, foe: usize, watch: &dyn Watch) -> Result<PairResult, Error> {
        let (opening, seed, max_turns) = (&self.opening(hero, foe)?, self.seed, self.max_turns);
        let pilot = self.plan.pilot(opening, watch)?;
        let run = |budget| {
            Crew::Alone.assist(|| pilot.simulate(&Simulation { opening, seed, budget, max_turns }, watch))
        };
        match run(SampleSize::Battles(Self::PROBE))?.0 {
            probe if probe.unfinished() < probe.battles() => Ok(PairResult::from(&run(self.size)?.0)),
            probe if probe.stalemates > probe.stuck + probe.cut_off => {
                Err(TournamentProblem::Stalemate.into())
            }
            probe if probe.stuck > probe.cut_off => {
                Err(TournamentProblem::Stuck(opening.hero.name().into()).into())
            }
            _ => Err(TournamentProblem::Endless(max_turns).into()),
        }
    }

    /// The closest fights come first, since a command is likeliest to matter in those.
    fn study(&self, hero: usize, standings: &Standings, watch: &dyn Watch) -> Vec<Suspect> {
        if self.entrants[hero].lineup.only().is_none_or(|only| only.file.commands.is_none()) {
            return Vec::new();
        }
        let mut foes: Vec<usize> = (0..self.entrants.len()).collect();
        let distance = |foe: usize| standings.rate(hero, foe).map_or(1.0, |rate| (rate - 0.5).abs());
        foes.arrange_by(|&one, &other| distance(one).total_cmp(&distance(other)));
        suspects(foes.into_iter().filter_map(|foe| self.opening(hero, foe).ok()), self.work, watch)
    }
}
