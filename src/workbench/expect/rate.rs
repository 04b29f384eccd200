//! `expect rate 45%..55%`, and the same for any figure that has a fraction.

use crate::diagnostic::{Diagnostic, Passage, problems};
use crate::formula::{Name, spell_word};
use crate::odds::{Basis, Chance};
use crate::session::{Figure, Figures, Session};
use crate::sim::{parse_rate, percent};

problems! { pub enum RateProblem {
    Syntax { NotABand => "expected a range of rates, such as `45%..55%`, `45%..` or `..55%`"; NotANumber => "expected a number, as in `5..9.5`"; }
    Invalid {
        Backwards => "this range runs backwards", "write each end as a percentage, the lower first";
        NoRate => "there is no win rate to test", "a `sim` or an `odds` must come first, with no `tournament` since";
    }
}}

/// The chance to win that the last `sim` or `odds` gave.
#[derive(Clone, Copy, Default)]
pub struct LatestRate(pub Option<Chance>);

/// Both ends are included.
pub struct Band {
    /// Nothing for `rate`.
    figure: Option<Name>,
    /// As they were written, since a share and a mean are read differently.
    ends: [Passage; 2],
}

impl Band {
    /// Nothing for a formula, in which `rate` is a trait like any other.
    pub fn parse(test: &Passage) -> Option<Result<Self, Diagnostic>> {
        let (word, range) = test.split_word();
        let figure =
            Some(Name { path: spell_word(word.text()), passage: word }).filter(|it| it.path != "rate");
        let is_a_band = match &figure {
            None => range.text().contains("..") || range.text().ends_with('%'),
            Some(figure) => Figures::publisher(&figure.path).is_some() && range.text().contains(".."),
        };
        is_a_band.then(|| Self::of(figure, &range))
    }

    fn of(figure: Option<Name>, range: &Passage) -> Result<Self, Diagnostic> {
        let dots = range.text().find("..").filter(|_| range.text() != ".." && !range.text().contains("..."));
        let dots = dots.ok_or_else(|| range.blame(RateProblem::NotABand))?;
        let band = Self { figure, ends: [range.part(0..dots).trim(), range.rest(dots + 2).trim()] };
        match band.ends(band.figure.is_none() || range.text().contains('%'))? {
            [low, high] if low <= high => Ok(band),
            _ => Err(range.blame(RateProblem::Backwards)),
        }
    }

    fn ends(&self, are_shares: bool) -> Result<[f64; 2], Diagnostic> {
        let end = |end: &Passage, open: f64| match end.text() {
            "" => Ok(open),
            rate if are_shares => parse_rate(rate).map_err(|problem| end.blame(problem)),
            number => number.replace('_', "").parse().map_err(|_| end.blame(RateProblem::NotANumber)),
        };
        Ok([end(&self.ends[0], f64::MIN)?, end(&self.ends[1], f64::MAX)?])
    }

    /// What was found, in words, if it lies outside.
    pub fn miss(&self, session: &mut Session, test: &Passage) -> Result<Option<String>, Diagnostic> {
        let figure = self.figure.as_ref().and_then(|name| Some((name, Figures::of(session).read(name)?)));
        let Some((name, figure)) = figure else {
            let LatestRate(latest) = *session.notes.get();
            let chance = latest.ok_or_else(|| test.blame(RateProblem::NoRate))?;
            return Ok((!holds(chance, self.ends(true)?)).then(|| format!("the rate is {chance}")));
        };
        let (value, words, [low, high]) = match figure? {
            Figure::Share(share) => (share, percent(share), self.ends(true)?),
            Figure::Mean(mean) => (mean, format!("{mean:.2}"), self.ends(false)?),
            // A rehearsal takes every figure for a whole number.
            Figure::Whole(number) => {
                (number as f64, number.to_string(), self.ends(false).or_else(|_| self.ends(true))?)
            }
        };
        Ok((value < low - ROUNDING || high + ROUNDING < value).then(|| format!("{} is {words}", name.path)))
    }
}

/// An exact half must not miss `50%..` by this.
const ROUNDING: f64 = 5e-6;

fn holds(chance: Chance, [low, high]: [f64; 2]) -> bool {
    let [least, most] = chance.interval;
    match chance.basis {
        Basis::Exact => low <= most && least <= high,
        _ if chance.is_unknown() => low <= least && most <= high,
        _ => (low..=high).contains(&chance.value),
    }
}
