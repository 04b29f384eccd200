//! `sim HERO PACK`: one hero against each creature of a file or a folder.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::caption::manner;
use super::scenario::Scenario;
use super::sharing::share_out;
use super::sim_report::{note_unfinished, totals_json};
use crate::combat::{Position, Setting};
use crate::creature::Lineup;
use crate::diagnostic::{Error, problems};
use crate::formula::Strategy;
use crate::games::battle::{Plan, bar};
use crate::page::{Align, Line, Page, Tone};
use crate::registry::{Called, Draft};
use crate::session::{Report, Session, merged};
use crate::sim::{Totals, percent};
use crate::sorting::Arrange;
use crate::text::{count, excerpt};
use crate::watch::Watch;

problems! { pub enum PackProblem { Invalid {
    Varied => "`--vary` goes with one foe, and this is a pack", "load the pack with `--creatures`, and name one";
    Empty(path: PathBuf) => ("there are no creatures to fight in {}", path.display());
}}}

pub struct Pack {
    hero: Lineup,
    foes: Vec<Lineup>,
    settings: Vec<Setting>,
    answer: Option<Strategy>,
}

/// The hardest foe comes first, and those that could not be fought come last.
pub struct Ranking<'a> {
    hero: &'a Lineup,
    /// Each with the figures of a `sim`.
    foes: Vec<(String, Result<Value, Error>)>,
    is_interrupted: bool,
}

impl Pack {
    /// Nothing, unless the foe is a folder or a file of several creatures.
    pub fn named(scenario: &Scenario, session: &Session) -> Result<Option<Self>, Error> {
        let ([hero, foe], folder) = (scenario.sides.texts(), session.folder());
        let path = folder.locate(foe);
        let holds_several = || {
            folder.host.has_file(&path) && Draft::read_all(folder.host, &path).is_ok_and(|it| it.len() > 1)
        };
        if session.registry.find(foe).is_some()
            || foe.is_empty()
            || !folder.host.has_folder(&path) && !holds_several()
        {
            return Ok(None);
        }
        let called = [Called::Lineup(hero), Called::Files(path.clone())];
        let mustered = session.registry.clone().muster(&called, folder)?;
        let form = |lineup: Result<Lineup, Error>| Ok(lineup?.into_party_if(scenario.sides.party)?);
        let mut foes = mustered.into_iter().flatten().map(form).collect::<Result<Vec<_>, Error>>()?;
        let pack = Self {
            hero: foes.remove(0),
            foes,
            settings: session.scope.settings.clone(),
            answer: scenario.answer()?,
        };
        for setting in &pack.settings {
            setting.ensure_it_fits_any(
                pack.foes.iter().filter_map(|foe| Position::opening(&pack.hero, foe).ok()),
            )?;
        }
        if pack.foes.is_empty() { Err(PackProblem::Empty(path).into()) } else { Ok(Some(pack)) }
    }

    /// It fails only if every fight does.
    pub fn rank(
        &self,
        watch: &dyn Watch,
        play: &(dyn Fn(&Position, &dyn Watch) -> Result<Totals, Error> + Sync),
    ) -> Result<Ranking<'_>, Error> {
        let played = share_out(("playing each foe", self.foes.len()), watch, |foe, watch| {
            play(&self.opening(&self.foes[foe])?, watch).map(|totals| totals_json(&totals))
        });
        let mut foes: Vec<_> =
            self.foes.iter().zip(played).filter_map(|(foe, it)| Some((foe.to_string(), it?))).collect();
        let rate =
            |result: &Result<Value, Error>| result.as_ref().map_or(f64::MAX, |json| figure(json, "win_rate"));
        foes.arrange_by(|(_, one), (_, other)| rate(one).total_cmp(&rate(other)));
        match foes.first() {
            Some((_, Err(error))) => Err(error.clone()),
            _ => Ok(Ranking { hero: &self.hero, foes, is_interrupted: watch.interrupted() }),
        }
    }

    fn opening(&self, foe: &Lineup) -> Result<Position, Error> {
        let mut opening = Position::opening(&self.hero, foe)?;
        Setting::apply_where_they_fit(&self.settings, &mut opening)?;
        self.answer.iter().try_fold(opening, |opening, answer| opening.answered_by(answer))
    }
}

impl Ranking<'_> {
    pub fn report(&self, plan: &Plan, width: usize) -> Report {
        use Align::{Left, Right};
        let (hero, foes) = (excerpt(&self.hero.to_string()), count(self.foes.len(), "foe"));
        let mut page = Page::from(
            Tone::Dim.of(format_args!("{hero} against {foes}, {}, the hardest first", manner(plan))),
        );
        let played = || self.foes.iter().filter_map(|(name, result)| Some((name, result.as_ref().ok()?)));
        let has_draws = played().any(|(_, json)| json["draws"] != 0);
        let heading =
            ["", "won", if has_draws { "drawn" } else { "" }, "turns", ""].map(|word| Tone::Dim.of(word));
        let rows = played().map(|(name, json)| {
            let (rate, each) =
                (figure(json, "win_rate"), |field| figure(json, field) / figure(json, "battles"));
            let drawn = if has_draws { percent(each("draws")).into() } else { Line::default() };
            let bar = bar(rate, width.saturating_sub(44).min(20), Tone::Notice);
            [
                bar,
                percent(rate).into(),
                drawn,
                format!("{:.1}", each("turns")).into(),
                Tone::Strong.of(excerpt(name)),
            ]
        });
        page.table([Left, Right, Right, Right, Left], [heading].into_iter().chain(rows));
        let unfinished: f64 = played().map(|(_, json)| figure(json, "unfinished")).sum();
        note_unfinished(&mut page, unfinished as u64);
        let mut failures = Vec::new();
        for (name, error) in
            self.foes.iter().filter_map(|(name, result)| Some((name, result.as_ref().err()?)))
        {
            page.say(Tone::Notice.of(format_args!("{name} could not be fought: {}.", error.message())));
            failures.push(json!({ "foe": name, "code": error.kind(), "error": error.message() }));
        }
        if self.is_interrupted {
            page.say(Tone::Notice.of("Interrupted: these are the foes played so far."));
        }
        let foes: Value =
            played().map(|(name, json)| merged(json!({ "name": name }), json.clone())).collect();
        Report {
            page,
            json: json!({ "hero": self.hero.to_string(), "foes": foes, "failures": failures, "interrupted": self.is_interrupted }),
        }
    }

    pub fn rows(&self) -> impl Iterator<Item = Value> {
        self.foes.iter().map(|(name, result)| {
            merged(json!({ "hero": self.hero.to_string(), "foe": name }), result.clone().unwrap_or_default())
        })
    }
}

fn figure(json: &Value, field: &str) -> f64 {
    json[field].as_f64().unwrap_or_default()
}
