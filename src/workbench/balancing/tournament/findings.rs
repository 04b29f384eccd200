//! What the results mean, in words.

use serde::Serialize;

use super::entrants::Entrant;
use super::pairs::{PairResults, Pairs};
use crate::creature::Definition;
use crate::games::battle::Plan;
use crate::text::{count, list, list_at_most, thousands};

const CIRCLES_SHOWN: usize = 3;
const NAMES_SHOWN: usize = 6;

#[derive(Serialize)]
pub struct Finding<'a> {
    pub kind: Kind,
    /// The entrants that it is about.
    pub names: Vec<&'a str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub commands: Vec<&'a str>,
    pub text: String,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    BeatsEverybody,
    LosesToEverybody,
    Circle,
    Unneeded,
    Undecided,
    NoStrategy,
    NoAnswer,
    Unfinished,
    FirstMove,
}

pub struct Observations<'a> {
    entrants: &'a [Entrant],
    results: &'a PairResults,
    pub all: Vec<Finding<'a>>,
    /// Only the clearest have a finding.
    pub circles: usize,
}

impl<'a> Observations<'a> {
    pub fn new(&Pairs { entrants, ref plan, .. }: &Pairs<'a>, results: &'a PairResults) -> Self {
        let mut findings = Self { entrants, results, all: Vec::new(), circles: 0 };
        findings.of_rank();
        findings.of_circles();
        findings.weigh_commands();
        findings.find_unused_commands(plan);
        findings.of_seats();
        findings
    }

    pub fn of_kind(&self, kind: Kind) -> impl Iterator<Item = &Finding<'a>> {
        self.all.iter().filter(move |finding| finding.kind == kind)
    }

    fn of_rank(&mut self) {
        let standings = &self.results.standings;
        self.about(
            Kind::BeatsEverybody,
            |it| standings.beats_everybody(it),
            |who| format!("{who} beats everybody."),
        );
        self.about(
            Kind::LosesToEverybody,
            |it| standings.loses_to_everybody(it),
            |who| format!("{who} loses to everybody."),
        );
    }

    fn of_circles(&mut self) {
        let circles;
        (circles, self.circles) = self.results.standings.circles(CIRCLES_SHOWN);
        for (number, circle) in (1..).zip(circles) {
            let names @ [first, second, third] = circle.map(|entrant| &*self.entrants[entrant].name);
            let which = if self.circles == 1 {
                "A circle".to_owned()
            } else {
                format!("Circle {number} of {}", thousands(self.circles))
            };
            let text = format!("{which}: {first} beats {second}, which beats {third}, which beats {first}.");
            self.all.push(Finding { kind: Kind::Circle, names: names.into(), commands: Vec::new(), text });
        }
    }

    fn weigh_commands(&mut self) {
        let (suspects, foes) = (&self.results.suspects, self.entrants.len());
        for (Entrant { name, .. }, suspects) in self.entrants.iter().zip(suspects) {
            let spare = || suspects.iter().filter(|suspect| suspect.is_spare(foes));
            let Some(solved) = spare().map(|suspect| suspect.spared_in).min() else { continue };
            let commands: Vec<&str> = spare().map(|suspect| &*suspect.name).collect();
            let quoted = list(commands.iter().map(|command| format!("`{command}`")), "or");
            let text = match commands.len() {
                1 => format!("Best play never needs {name}'s {quoted}"),
                _ => format!("Best play never needs any one of {name}'s {quoted}"),
            };
            let reach = match solved {
                _ if spare().all(|suspect| suspect.contested == 0) => {
                    ", but none of its fights is close".to_owned()
                }
                _ if solved < foes => format!(", in the {solved} of its {foes} fights that were solved"),
                _ => String::new(),
            };
            self.all.push(Finding {
                kind: Kind::Unneeded,
                names: vec![name],
                commands,
                text: format!("{text}{reach}."),
            });
        }
        let is_undecided =
            |entrant: usize| suspects[entrant].iter().any(|it| !it.is_spare(foes) && it.spared_in < foes);
        self.about(Kind::Undecided, is_undecided, |who| {
            format!("Too large to tell whether every command is needed: {who}. `--budget` tries harder.")
        });
    }

    /// A creature whose file does not say how to use its commands looks weaker than it is.
    fn find_unused_commands(&mut self, plan: &Plan) {
        let entrants = self.entrants;
        let is_so = |entrant: usize, test: fn(&Definition) -> bool| {
            entrants[entrant].lineup.only().is_some_and(|only| test(only))
        };
        let plays_at_random = |it: &Definition| {
            it.strategy().is_none() && it.commands().iter().filter(|(_, it)| !it.is_hidden()).count() > 1
        };
        self.about(
            Kind::NoStrategy,
            |entrant| matches!(plan, Plan::Innate) && is_so(entrant, plays_at_random),
            |who| format!("No `strategy`, so random play as the hero: {who}."),
        );
        let lacks_an_answer = |it: &Definition| it.answer().is_none() && it.file.commands.is_some();
        self.about(
            Kind::NoAnswer,
            |entrant| is_so(entrant, lacks_an_answer),
            |who| format!("No `answer`, so only the plain blow as a foe: {who}."),
        );
    }

    fn of_seats(&mut self) {
        let (entrants, standings) = (self.entrants, &self.results.standings);
        let unfinished =
            |hero: usize| standings.0[hero].iter().flatten().map(|record| record.unfinished()).sum::<u64>();
        let battles = count((0..entrants.len()).map(unfinished).sum::<u64>(), "battle");
        self.about(
            Kind::Unfinished,
            |hero| unfinished(hero) > 0,
            |who| format!("Unfinished, and so won by nobody: {battles}, with {who} as the hero."),
        );
        if let Some(rate) = standings.mirror_rate() {
            let text = format!("The hero's seat wins {:.0}% of mirror matches.", 100.0 * rate);
            self.all.push(Finding { kind: Kind::FirstMove, names: Vec::new(), commands: Vec::new(), text });
        }
    }

    /// One finding for all the entrants that pass a test, if any does.
    fn about(&mut self, kind: Kind, test: impl Fn(usize) -> bool, words: impl FnOnce(String) -> String) {
        let names: Vec<&str> =
            (0..).zip(self.entrants).filter(|&(it, _)| test(it)).map(|(_, it)| &*it.name).collect();
        let who = list_at_most(NAMES_SHOWN, &names);
        if !names.is_empty() {
            self.all.push(Finding { kind, names, commands: Vec::new(), text: words(who) });
        }
    }
}
